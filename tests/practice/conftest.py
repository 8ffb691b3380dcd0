import pytest

from tests.support.commands import run_in_process
from tests.support.practice import INPUTS, RIGHT, SPEC


@pytest.fixture
def invoke(write, tmp_path, monkeypatch):
    """Run a command line in a folder that holds the problem `total`, with no progress yet."""
    monkeypatch.setenv("JUDGE_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.chdir(tmp_path)
    write("problems/total/problem.yaml", SPEC)
    write("problems/total/reference.py", RIGHT)
    write("problems/total/inputs.py", INPUTS)
    write("problems/total/statement.md", "Add the items up.")
    write("problems/total/editorial.md", "One pass is enough.")
    return run_in_process
