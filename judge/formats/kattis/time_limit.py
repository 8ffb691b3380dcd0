"""Derives a package's time limit from its own submissions, on this machine.

The format's rule is a multiple of the slowest accepted run. Juries time Python with PyPy, so under
CPython that rule could give a limit which lets the too-slow submissions through. Python therefore
gets less headroom, and only as much of that as the too-slow submissions leave.
"""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from judge.errors import NoTimeLimit, ProblemError
from judge.formats.kattis.model import TimeLimitRule
from judge.formats.kattis.timing_runs import OUTCOMES, ExampleSubmission, TimingRuns, slowest
from judge.model.record import Record
from judge.verdicts import Verdict

PATIENCE = 30.0  # seconds for a case, while there is no limit yet
_PYTHON_MULTIPLIER = 2.0


class Limit(NamedTuple):
    seconds: float
    source: str


class Time(NamedTuple):
    seconds: float
    name: str
    is_python: bool = False


def bounding(
    entrants: Sequence[ExampleSubmission],
) -> tuple[list[ExampleSubmission], list[ExampleSubmission]]:
    """Those that the limit must leave room for, and those that it must stop."""
    return (
        [e for e in entrants if any(demand.bounds_below for demand in e.example.demands)],
        [e for e in entrants if any(demand.bounds_above for demand in e.example.demands)],
    )


def derive(
    trials: TimingRuns, entrants: Sequence[ExampleSubmission], timing: TimeLimitRule
) -> Limit:
    fast, slow = bounding(entrants)
    times = list(_passing(fast, trials.time(fast, PATIENCE)))
    if not times:
        raise NoTimeLimit(
            f"no accepted submission of {trials.problem.id} runs and passes here, so no time limit "
            "can be derived; give one with --time-limit"
        )
    limit = wanted_by(times, timing)
    if limit.seconds <= _firm(times, timing):
        return limit
    too_slow = _finishing(slow, trials.run(slow, limit.seconds * timing.margin))
    return lowered(limit, times, min(too_slow, default=None), timing)


def wanted_by(times: Sequence[Time], timing: TimeLimitRule) -> Limit:
    """Python sets the pace only where nothing else does."""
    is_mixed = not all(time.is_python for time in times)

    def factor(time: Time) -> float:
        is_damped = is_mixed and time.is_python
        return min(timing.multiplier, _PYTHON_MULTIPLIER) if is_damped else timing.multiplier

    time = max(times, key=lambda time: time.seconds * factor(time))
    source = f"{factor(time):g} times the {time.seconds:.3f} s of {time.name}, rounded up"
    return Limit(_rounded_up(time.seconds * factor(time), timing), source)


def lowered(
    limit: Limit, times: Sequence[Time], too_slow: Time | None, timing: TimeLimitRule
) -> Limit:
    """To keep the safety margin; or, where Python would then fail, to part the two at least."""
    if too_slow is None:
        return limit
    safe = _rounded_down(too_slow.seconds / timing.margin, timing)
    needed = _rounded_up(max(times).seconds, timing)
    seconds = max(safe, _firm(times, timing), needed if needed < too_slow.seconds else 0)
    if seconds >= limit.seconds:
        return limit
    reason = f"lowered from {limit.seconds:g} s to stop {too_slow.name} ({too_slow.seconds:.2f} s)"
    return Limit(seconds, f"{limit.source}, and {reason}")


def _firm(times: Sequence[Time], timing: TimeLimitRule) -> float:
    """What the format's rule gives without Python."""
    others = (time.seconds for time in times if not time.is_python)
    return _rounded_up(max(others, default=0) * timing.multiplier, timing)


def _rounded_up(seconds: float, timing: TimeLimitRule) -> float:
    return round(max(1, math.ceil(round(seconds / timing.resolution, 9))) * timing.resolution, 9)


def _rounded_down(seconds: float, timing: TimeLimitRule) -> float:
    return round(math.floor(round(seconds / timing.resolution, 9)) * timing.resolution, 9)


def _passing(entrants: Sequence[ExampleSubmission], records: Sequence[Record]) -> Iterator[Time]:
    """One that does not get what it should proves nothing."""
    for entrant, record in zip(entrants, records, strict=True):
        _refuse_judge_error(entrant, record)
        for demand in filter(lambda demand: demand.bounds_below, entrant.example.demands):
            got = {OUTCOMES.get(case.verdict) for case in record.cases if case.name in demand.cases}
            if got <= demand.permitted:
                yield Time(slowest(record, demand.cases), entrant.example.name, entrant.is_python)


def _finishing(entrants: Sequence[ExampleSubmission], records: Sequence[Record]) -> Iterator[Time]:
    for entrant, record in zip(entrants, records, strict=True):
        _refuse_judge_error(entrant, record)
        for demand in filter(lambda demand: demand.bounds_above, entrant.example.demands):
            got = {case.verdict for case in record.cases if case.name in demand.cases}
            if got.isdisjoint({Verdict.TLE, Verdict.SKIP}):
                yield Time(slowest(record, demand.cases), entrant.example.name)


def _refuse_judge_error(entrant: ExampleSubmission, record: Record) -> None:
    if record.verdict is Verdict.JE:
        cause = record.redacted(reveal=True).message
        raise ProblemError(f"while timing {entrant.example.name}: {cause}")
