"""Jobs in one batch do not borrow from each other, and each of them ends."""

from dataclasses import replace

import judge
from judge.engine.collector import JudgeOptions
from judge.engine.fingerprint import Installed
from judge.engine.local import judge_all, policy_for
from judge.engine.solutions import lone_jobs
from judge.model.submission import Submission
from tests.conftest import DOUBLE


def verdicts(jobs):
    return [result.verdict for result in judge_all(jobs, JudgeOptions(), policy_for(jobs, "auto"))]


def test_two_versions_of_a_problem_keep_their_own_checkers(write):
    file = write("mine.py", "def double(n): return 5")
    write("lax/double/checker.py", "def check(input, got, expected): return got >= expected")
    problems = [write(f"{version}/double/problem.yaml", DOUBLE) for version in ("strict", "lax")]
    jobs = [job for path in problems for job in lone_jobs(judge.load_problem(path), [file])]
    assert verdicts(jobs) == ["WA", "AC"]


def test_a_job_with_no_cases_ends(write):
    problem = replace(judge.load_problem(write("double/problem.yaml", DOUBLE)), cases=())
    files = [write("right.py", "def double(n): return 4"), write("broken.py", "def (")]
    assert verdicts(lone_jobs(problem, files)) == ["AC", "CE"]


def test_a_package_counts_with_its_version_whatever_it_is_imported_as():
    import yaml

    used = Installed().used_by(Submission("mine.py", b"import yaml, json"))
    assert [each.lower() for each in used] == [f"pyyaml {yaml.__version__}"]
