"""When a package's time limit is derived, and how much work that takes."""

import json
from contextlib import contextmanager

import pytest

import judge
from judge.engine.local import LocalExecutor
from judge.errors import UsageError
from judge.formats.base import LoadOptions
from judge.formats.catalogue import load
from judge.formats.kattis import resumable
from judge.formats.kattis.load import read_package
from judge.formats.kattis.timing_runs import runnable_examples
from tests.support.packages import CURRENT, RIGHT, cases, failing, package

TIMING = "timing its submissions"
SLEEP = "__import__('time').sleep(20)"  # a timeout that costs no CPU
# The least limit is 0.3 s, and an accepted run of 0.1 s makes it 2 s or more.
STEEP = CURRENT + "limits: {time_resolution: 0.3, time_multipliers: {ac_to_time_limit: 20}}"


def busy(seconds):
    return f"from time import process_time as t\nend = t() + {seconds}\nwhile t() < end: pass\n"


def steep_package(write):
    files = {"submissions/accepted/a.py": busy(0.1) + RIGHT}
    return package(write, files, about=STEEP, data=cases(sample=[1], secret=[2]))


@pytest.fixture
def submitted_jobs(monkeypatch):
    """The names of the cases in each job that is started."""
    jobs, submit = [], LocalExecutor.submit

    def noting(self, job, on_case=None):
        jobs.append([case.name for case in job.problem.cases])
        return submit(self, job, on_case)

    monkeypatch.setattr(LocalExecutor, "submit", noting)
    return jobs


@pytest.mark.parametrize("command", [["run"], ["practice", "--once"]])
def test_only_a_slow_solution_waits_for_the_limit(write, cli, command):
    folder = steep_package(write)

    def outcome(source):
        ran = cli(*command, folder, write("work/mine.py", source), "-j", "1")
        return ran.returncode, TIMING in ran.stderr

    assert outcome(RIGHT) == (0, False)
    assert outcome(f"if input() == '2':\n    {SLEEP}\nprint(0)") == (1, False)
    assert outcome(busy(0.5) + RIGHT) == (0, True)
    assert outcome(busy(0.5) + RIGHT) == (0, False)


def test_a_timeout_is_under_the_derived_limit(write):
    files = {"submissions/accepted/a.py": busy(0.02) + RIGHT}
    folder = package(write, files, about=STEEP, data=cases(sample=[1], secret=[2]))
    [result] = judge.run(folder, write("work/mine.py", busy(20) + RIGHT), jobs=1)
    seconds = judge.load_problem(folder).limits.time
    assert seconds > 0.3
    assert (result.verdict, f"more than {seconds:g} s" in result.message) == ("TLE", True)


def test_show_does_not_wait_and_grade_does(write, cli):
    folder = steep_package(write)
    shown = cli("show", folder)
    assert ("at least 0.3 s" in shown.stdout, TIMING in shown.stderr) == (True, False)
    write("class/ada.py", RIGHT)
    graded = cli("grade", "class", "--problem", folder, "--isolation", "auto", "--format", "json")
    assert json.loads(graded.stdout)
    assert "accepted/a.py takes" in graded.stderr
    assert "at least" not in cli("show", folder).stdout


def test_with_nothing_to_time_a_quick_solution_still_needs_a_limit(write):
    with pytest.raises(UsageError, match="give one with --time-limit"):
        judge.run(package(write), write("work/mine.py", RIGHT))


def test_an_interrupted_derivation_goes_on_where_it_stopped(write, monkeypatch, submitted_jobs):
    @contextmanager
    def interrupting(label):
        def report(done, total):
            if done:
                raise KeyboardInterrupt

        yield report

    monkeypatch.setattr(resumable, "_SAVE_SECONDS", 0)
    # The largest case runs first, and is the slowest. The other outlasts the interruption.
    source = f"n = int(input())\nif n == 10: exec({busy(0.1)!r})\nelse: __import__('time').sleep(2)"
    files = {"submissions/accepted/a.py": source + "\nprint(2 * n)"}
    folder = package(write, files, about=STEEP, data=cases(secret=[1, 10]))
    with pytest.raises(KeyboardInterrupt):
        load(folder, LoadOptions(progress_bar=interrupting))
    assert judge.load_problem(folder).limits.time >= 2
    assert submitted_jobs == [["secret/10", "secret/1"], ["secret/1"]]


def test_a_derivation_that_found_no_limit_starts_afresh(write, submitted_jobs):
    folder = package(write, {"submissions/accepted/a.py": failing(2)}, data=cases(secret=[2]))
    for _ in range(2):
        with pytest.raises(UsageError, match="give one with --time-limit"):
            judge.load_problem(folder)
    assert len(submitted_jobs) == 2


def test_a_submission_runs_only_until_its_part_is_settled(write, submitted_jobs):
    files = {
        "submissions/accepted/wrong.py": failing(100),
        "submissions/time_limit_exceeded/slow.py": failing(100, how=SLEEP),
    }
    data = cases(sample=[1], secret=[1, 10, 100])  # the sample comes twice
    read = read_package(package(write, files, data=data) / "problem.yaml")
    timer = resumable.ResumableTimer(read, ("limit", b""), LoadOptions())
    wrong, slow = runnable_examples(read.examples)[0]
    records = *timer.time([wrong], 5), *timer.run([slow], 0.5)
    verdicts = [[case.verdict for case in record.cases] for record in records]
    assert verdicts == [["WA", "SKIP", "SKIP"], ["TLE", "SKIP", "SKIP"]]
    assert submitted_jobs == [["secret/100", "secret/10", "secret/1"]] * 2
    assert (*timer.time([wrong], 5), *timer.run([slow], 0.5)) == records
    assert len(submitted_jobs) == 2
