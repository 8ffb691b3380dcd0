"""Derives a package's time limit from its own submissions, on this machine.

The format's rule is a multiple of the slowest accepted run. Contests time Python with PyPy, so
under CPython that rule could give a limit which lets the too-slow submissions through. Python
therefore gets less headroom, and only as much of that as the too-slow submissions leave.
"""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple, Protocol

from judge.errors import NoTimeLimit, ProblemError
from judge.formats.kattis.model import TimeLimitRule
from judge.formats.kattis.timing_runs import OUTCOMES, ExampleSubmission, slowest
from judge.model.problem import Problem
from judge.model.results import Record
from judge.sandbox.policy import UNTRUSTED_LIMITS
from judge.verdicts import Verdict

PROVISIONAL_SECONDS = 30.0  # for each case, while there is no limit yet
_PYTHON_MULTIPLIER = 2.0


class TimeLimit(NamedTuple):
    seconds: float
    source: str  # how it was arrived at, in words for the user


class SlowestRun(NamedTuple):
    """The time that a submission took on its slowest case."""

    seconds: float
    name: str
    is_python: bool = False


class Timer(Protocol):
    """A way to run a package's submissions, with `seconds` for each case."""

    problem: Problem

    def time(self, examples: Sequence[ExampleSubmission], seconds: float) -> list[Record]:
        """Run each on the cases where it may not time out, at least until it is left out."""

    def run(self, examples: Sequence[ExampleSubmission], seconds: float) -> list[Record]:
        """Run each on the cases where it must time out, at least until it does."""


def least_limit(rule: TimeLimitRule) -> TimeLimit:
    """Return the limit below which no derivation can end."""
    return TimeLimit(_rounded_up(0, rule), "the least that can be derived")


def bounding(
    examples: Sequence[ExampleSubmission],
) -> tuple[list[ExampleSubmission], list[ExampleSubmission]]:
    """Return the submissions that the limit must leave room for, and those that it must stop."""
    return (
        [each for each in examples if any(it.bounds_below for it in each.expectations)],
        [each for each in examples if any(it.bounds_above for it in each.expectations)],
    )


def derive(runs: Timer, examples: Sequence[ExampleSubmission], rule: TimeLimitRule) -> TimeLimit:
    """Time the submissions, and return the limit that follows."""
    fast, slow = bounding(examples)
    times = list(_passing(fast, runs.time(fast, PROVISIONAL_SECONDS)))
    if not times:
        raise NoTimeLimit(
            f"no accepted submission of {runs.problem.id} runs and passes here, so no time limit "
            "can be derived; give one with --time-limit"
        )
    limit = limit_for(times, rule)
    if not runs.problem.is_trusted and limit.seconds > UNTRUSTED_LIMITS.time:
        raise NoTimeLimit(
            f"an uploaded problem may have a time limit of at most {UNTRUSTED_LIMITS.time:g} s, "
            f"and that of {runs.problem.id} would be {limit.seconds:g} s: {limit.source}"
        )
    if limit.seconds <= _without_python(times, rule):
        return limit
    too_slow = min(_finishing(slow, runs.run(slow, limit.seconds * rule.margin)), default=None)
    return lowered(limit, times, too_slow, rule)


def limit_for(times: Sequence[SlowestRun], rule: TimeLimitRule) -> TimeLimit:
    """Derive a limit from accepted runs. Python's multiplier is capped unless all are Python."""
    is_mixed = not all(time.is_python for time in times)

    def factor(time: SlowestRun) -> float:
        is_capped = is_mixed and time.is_python
        return min(rule.multiplier, _PYTHON_MULTIPLIER) if is_capped else rule.multiplier

    time = max(times, key=lambda time: time.seconds * factor(time))
    source = f"{factor(time):g} times the {time.seconds:.3f} s of {time.name}, rounded up"
    return TimeLimit(_rounded_up(time.seconds * factor(time), rule), source)


def lowered(
    limit: TimeLimit, times: Sequence[SlowestRun], too_slow: SlowestRun | None, rule: TimeLimitRule
) -> TimeLimit:
    """Lower a limit to stop `too_slow`: by the safety margin, if accepted Python still passes."""
    if too_slow is None:
        return limit
    steps = math.floor(round(too_slow.seconds / rule.margin / rule.resolution, 9))
    safe, needed = round(steps * rule.resolution, 9), _rounded_up(max(times).seconds, rule)
    seconds = max(safe, _without_python(times, rule), needed if needed < too_slow.seconds else 0)
    if seconds >= limit.seconds:
        return limit
    reason = f"lowered from {limit.seconds:g} s to stop {too_slow.name} ({too_slow.seconds:.2f} s)"
    return TimeLimit(seconds, f"{limit.source}, and {reason}")


def _without_python(times: Sequence[SlowestRun], rule: TimeLimitRule) -> float:
    others = (time.seconds for time in times if not time.is_python)
    return _rounded_up(max(others, default=0) * rule.multiplier, rule)


def _rounded_up(seconds: float, rule: TimeLimitRule) -> float:
    return round(max(1, math.ceil(round(seconds / rule.resolution, 9))) * rule.resolution, 9)


def _passing(examples: Sequence[ExampleSubmission], records: list[Record]) -> Iterator[SlowestRun]:
    """Yield the times of the submissions that must fit the limit and got the expected verdicts."""
    for each, record in zip(examples, records, strict=True):
        _refuse_judge_error(each, record)
        for wanted in each.expectations:
            got = {OUTCOMES.get(case.verdict) for case in record.cases if case.name in wanted.cases}
            if wanted.bounds_below and got <= wanted.permitted:
                yield SlowestRun(slowest(record, wanted.cases), each.name, each.is_python)


def _finishing(
    examples: Sequence[ExampleSubmission], records: list[Record]
) -> Iterator[SlowestRun]:
    """Yield the times of the submissions that must time out and did not."""
    for each, record in zip(examples, records, strict=True):
        _refuse_judge_error(each, record)
        for wanted in each.expectations:
            got = {case.verdict for case in record.cases if case.name in wanted.cases}
            if wanted.bounds_above and got.isdisjoint({Verdict.TLE, Verdict.SKIP}):
                yield SlowestRun(slowest(record, wanted.cases), each.name)


def _refuse_judge_error(example: ExampleSubmission, record: Record) -> None:
    if record.verdict is Verdict.JE:
        raise ProblemError(f"while timing {example.name}: {record.redacted(reveal=True).message}")
