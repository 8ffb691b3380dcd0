"""Which records stand under a provisional time limit."""

from pathlib import Path

import pytest

from judge.engine.fingerprint import shared_parts
from judge.engine.provisional import judge_provisionally
from judge.errors import JudgeError
from judge.model.interfaces import Stdio
from judge.model.job import JudgeOptions
from judge.model.problem import Problem
from judge.model.results import CaseResult, Record, Sample
from judge.model.runs import Failure
from judge.model.scoring import Group
from judge.sandbox.policy import Limits
from judge.verdicts import Verdict

PROBLEM = Problem(
    id="p",
    title="P",
    file=Path("p.yaml"),
    interface=Stdio(),
    limits=Limits(time=1),
    scoring=Group.flat([Group(name, all_or_nothing=name != "s") for name in "abs"]),
    is_provisional=True,
)
FIRST_TIMEOUT = JudgeOptions(max_timeouts=1)


def record(cases):
    """Read `a:AC b:WA~`, in which each case has a group, a verdict, and `~` if it was close."""
    return Record(
        tuple(
            CaseResult(str(at), Verdict[it[2:].strip("~")], near_limit="~" in it, group=it[0])
            for at, it in enumerate(cases.split())
        )
    )


def judged(first, final=3, options=FIRST_TIMEOUT):
    """Return the records, and what happened after the first pass. A second pass accepts."""
    steps = []

    def judge(problem, solutions):
        if problem.is_provisional:
            return [first[at] for at in solutions]
        steps.append((problem.limits.time, solutions))
        return [record("a:AC") for _ in solutions]

    def final_limit():
        steps.append("derived")
        return final

    return judge_provisionally(PROBLEM, range(len(first)), judge, options, final_limit), steps


@pytest.mark.parametrize(
    ("cases", "kept"),
    [
        ("a:AC b:AC", "a:AC b:AC"),
        ("a:WA a:RE b:MLE s:AC", "a:WA a:RE b:MLE s:AC"),
        ("a:AC a:WA a:AC~ a:TLE a:SKIP", "a:AC a:WA a:AC a:SKIP a:SKIP"),
        ("b:AC a:RE a:TLE", "b:AC a:RE a:SKIP"),
    ],
)
def test_what_holds_under_any_limit_needs_no_final_one(cases, kept):
    assert judged([record(cases)]) == ([record(kept)], [])


@pytest.mark.parametrize(
    "cases",
    [
        "a:AC a:TLE a:SKIP",
        "a:AC~",
        "a:WA~ a:TLE",
        "a:WA b:TLE",  # the other group may yet be won
        "a:WA a:TLE b:SKIP",
        "s:WA s:TLE",  # each case has its own points
        "a:WA a:JE",
    ],
)
def test_what_a_longer_limit_could_change_is_judged_again(cases):
    assert judged([record(cases)]) == ([record("a:AC")], ["derived", (3, [0])])


def test_a_failure_to_load_is_judged_again_only_if_it_is_a_timeout():
    late, broken = (Record((), load_failure=Failure(it, "")) for it in (Verdict.TLE, Verdict.CE))
    assert judged([broken]) == ([broken], [])
    assert judged([broken, late]) == ([broken, record("a:AC")], ["derived", (3, [1])])


def test_no_case_is_left_out_if_all_are_asked_for():
    assert judged([record("a:WA a:TLE")], options=JudgeOptions())[1] == ["derived", (3, [0])]


def test_nothing_runs_twice_if_the_final_limit_is_the_provisional_one():
    first = [record("a:TLE"), record("a:WA a:TLE")]
    assert judged(first, final=1) == (first, ["derived"])


def test_a_case_that_counts_as_not_run_leaves_no_evidence():
    first = record("a:WA a:TLE")._replace(samples=(Sample(0, "1"), Sample(1, None)))
    assert judged([first])[0][0].samples == (Sample(0, "1"),)


def test_no_result_is_stored_under_a_provisional_limit():
    with pytest.raises(JudgeError, match="provisional"):
        shared_parts(PROBLEM, FIRST_TIMEOUT)
    assert shared_parts(PROBLEM.with_time_limit(1), FIRST_TIMEOUT)["limits"]["time"] == 1
