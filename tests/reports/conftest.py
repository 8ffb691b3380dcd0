import textwrap

import pytest

from judge.engine.solutions import find_solutions, judge_files
from judge.formats.catalogue import load_problem
from judge.model.job import JudgeOptions


@pytest.fixture(scope="session")
def judge_sources(tmp_path_factory):
    """Judges sources by name, as for a page. Returns the problem, and the results by name."""

    def judge_sources(problem_id, spec, sources, *, reveal=False, **options):
        folder = tmp_path_factory.mktemp("work")
        (folder / problem_id).mkdir()
        (folder / problem_id / "problem.yaml").write_text(spec)
        for name, source in sources.items():
            (folder / f"{name}.py").write_text(textwrap.dedent(source), encoding="utf-8")
        problem = load_problem(folder / problem_id)
        files = find_solutions(problem, [folder / f"{name}.py" for name in sources])
        results = judge_files(
            problem, files, JudgeOptions(**options), "auto", 1, reveal=reveal, for_page=True
        )
        return problem, dict(zip(sources, results, strict=True))

    return judge_sources
