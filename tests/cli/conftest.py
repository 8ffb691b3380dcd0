import pytest

from tests.support.commands import run_in_process


@pytest.fixture
def invoke(tmp_path, monkeypatch):
    """Run a command line in the test's folder. Use `cli` where the real streams matter."""
    monkeypatch.chdir(tmp_path)
    return run_in_process
