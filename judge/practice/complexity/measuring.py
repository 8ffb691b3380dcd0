"""Times a solution beside the reference: a climb finds the sizes, and rounds repeat them."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from time import monotonic, process_time
from typing import NamedTuple

from judge.engine.executor import Progress
from judge.errors import check_positive
from judge.model.problem import Problem
from judge.practice.complexity.classes import Fit, Timing, best_timings, classify_rounds
from judge.practice.complexity.inputs import Origin, SizedInputs, supply_for
from judge.practice.complexity.stopwatch import CallTimes, Failed, SizeFailure, open_stopwatch
from judge.verdicts import Verdict

_STEPS = 16  # between the smallest size and the largest
_ENOUGH_SIZES = 11
_LONGEST_CALL = 0.15
_DEAREST_SIZE = 2 * _LONGEST_CALL  # with the making of its input, and the checking
_CLIMB_SECONDS = 4.0
_SECONDS = 5.0  # after which no further round starts, once there are the fewest
_FEWEST_ROUNDS, _USUAL_ROUNDS, _MOST_ROUNDS = 3, 4, 10
_BUSY_FACTOR = 4  # how much longer than its work a survey may last on a busy machine
_MEMORY_GAIN, _MEMORY_SECONDS = 20, 1e-3  # what a first call may lose to cold memory

Measure = Callable[[int], Sequence[CallTimes]]  # the solution's, then any reference's


class Curve(NamedTuple):
    timings: tuple[Timing, ...]
    fit: Fit


@dataclass(frozen=True)
class Complexity:
    solution: Curve
    reference: Curve | None  # None if the problem has none: then no answer was checked
    origin: Origin
    unit: str
    largest: int  # the largest size on offer, which the timings may not have reached
    setback: SizeFailure | None = None


def measure_growth(
    problem: Problem,
    file: Path,
    *,
    isolation: str = "ask",
    time_scale: float = 1.0,
    progress: Progress | None = None,
) -> Complexity:
    """`progress` counts rounds. Raises `UsageError` if the problem has no growing inputs."""
    check_positive(time_scale=time_scale)
    problem.require_calls("measuring complexity")
    supply = supply_for(problem)
    with open_stopwatch(problem, file, supply, isolation, time_scale) as stopwatch:
        wall, cpu = monotonic(), process_time()

        def spent() -> float:
            work = process_time() - cpu + survey.in_boxes
            return max(work, (monotonic() - wall) / _BUSY_FACTOR)

        survey: Survey = Survey(supply, stopwatch.measure, spent, time_scale)
        survey.run(progress)
    return survey.complexity(has_reference=bool(problem.reference))


class Survey:
    """Decides what to measure next. All that it knows of time comes from its arguments."""

    def __init__(
        self,
        supply: SizedInputs,
        measure: Measure,
        spent: Callable[[], float],
        time_scale: float = 1.0,
    ) -> None:
        self.in_boxes = 0.0  # CPU seconds
        self._supply = supply
        self._measure = measure
        self._longest_call = _LONGEST_CALL * time_scale
        self._spent = spent
        self._time_scale = time_scale
        self._readings: dict[int, list[Sequence[CallTimes]]] = {}
        self._setback: SizeFailure | None = None

    def run(self, progress: Progress | None = None) -> None:
        sizes = self._sizes(self._climb())
        self._readings = {size: self._readings.get(size, []) for size in sizes}
        for done in range(_MOST_ROUNDS):
            if progress:
                progress(done, max(_USUAL_ROUNDS, done + 1))
            if self._is_over(done):
                break
            # In a new order each time, so that a slow spell does not look like growth.
            for size in Random(done).sample(sizes, len(sizes)):
                if size in self._readings and len(self._readings[size]) == done:
                    self._read(size)

    def complexity(self, *, has_reference: bool) -> Complexity:
        supply, solution = self._supply, self._curve(0)
        if self._is_wrong():
            solution = Curve(solution.timings, Fit(reason="only a right solution has a class"))
        reference = self._curve(1) if has_reference else None
        return Complexity(
            solution, reference, supply.origin, supply.unit, supply.most, self._setback
        )

    def _climb(self) -> int:
        """The largest size that is quick enough to repeat, or 0."""
        reached: list[Timing] = []
        cheapest = math.inf
        for size in self._supply.ladder(_STEPS, self._supply.most):
            if len(reached) > 1 and (limit := self._reach(*reached[-2:])) < size:
                return limit
            start = self._elapsed()
            if not (readings := self._read(size)):
                break
            reached.append(Timing(size, max(reading.best for reading in readings)))
            cost = self._elapsed() - start
            cheapest = min(cheapest, cost)  # smaller sizes would not spare us this much
            if cost - cheapest > _DEAREST_SIZE or self._elapsed() > _CLIMB_SECONDS:
                break
        return reached[-1].size if reached else 0

    def _sizes(self, top: int) -> list[int]:
        """Those of the climb if they will do, since new inputs must be made and checked."""
        if top in self._readings and len(self._readings) >= _ENOUGH_SIZES:
            return list(self._readings)
        return self._supply.ladder(_STEPS, top) if top else []

    def _reach(self, before: Timing, last: Timing) -> int:
        """Where a call would get too long, if the last slope held."""
        slope = math.log(last.seconds / before.seconds) / math.log(last.size / before.size)
        room = max(1.0, self._longest_call / last.seconds)
        return int(last.size * room ** (1 / max(slope, 1)))

    def _read(self, size: int) -> Sequence[CallTimes]:
        try:
            readings = self._measure(size)
        except Failed as failed:
            if not self._is_wrong():
                self._setback = failed.setback
            self._readings = {less: self._readings[less] for less in self._readings if less < size}
            return ()
        self.in_boxes += sum(reading.total for reading in readings)
        self._readings.setdefault(size, []).append(readings)
        return readings

    def _elapsed(self) -> float:
        return self._spent() / self._time_scale

    def _is_wrong(self) -> bool:
        return bool(self._setback and self._setback.verdict in (Verdict.WA, Verdict.RE))

    def _is_over(self, rounds: int) -> bool:
        if not rounds:
            return not self._readings
        if self._is_wrong() or not self._readings:
            return True
        if self._elapsed() > _SECONDS * (1 if rounds >= _FEWEST_ROUNDS else 2):
            return True
        sides = range(len(self._readings[min(self._readings)][0]))
        return rounds >= _USUAL_ROUNDS and all(self._curve(side).fit.classes for side in sides)

    def _curve(self, side: int) -> Curve:
        series = {size: [one[side] for one in taken] for size, taken in self._readings.items()}
        rounds = [[one.best for one in turn] for turn in zip(*series.values(), strict=False)]
        timings = best_timings(series, rounds)
        if any(map(_remembers, series.values())):
            reason = "it keeps answers outside its own modules, so a repeated call does no work"
            return Curve(timings, Fit(reason=reason))
        return Curve(timings, classify_rounds(list(series), rounds))


def _remembers(readings: Sequence[CallTimes]) -> bool:
    return all(one.first > _MEMORY_GAIN * one.best + _MEMORY_SECONDS for one in readings)
