"""Times a solution and the reference on growing inputs, and checks the answers.

A first pass finds the sizes that are quick enough, and rounds then repeat them.
"""

import math
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random
from time import monotonic, process_time
from typing import NamedTuple

from judge.engine.case import CaseJudge
from judge.engine.executor import Progress
from judge.engine.pool import announce_weak_isolation, policy_for
from judge.engine.reference import reference_answer, reference_policy, reference_program
from judge.engine.solutions import find_solutions
from judge.errors import ProblemError, UsageError
from judge.languages.registry import PYTHON, language_of
from judge.model.cases import Case
from judge.model.problem import Problem
from judge.model.runs import Failure, LoadError, Run
from judge.practice.complexity.classes import (
    Fit,
    Timing,
    best_timings,
    classify_rounds,
    for_compiled_code,
)
from judge.practice.complexity.inputs import Origin, SizedInputs, growing_inputs, needs_key
from judge.programs.prepare import prepare
from judge.programs.program import Program
from judge.programs.python_call import hosts_for
from judge.sandbox.sandbox import Sandbox
from judge.verdicts import Verdict

_STEPS = 16  # between the smallest size and the largest
_ENOUGH_SIZES = 11
_LONGEST_CALL = 0.15
_LONGEST_SIZE = 2 * _LONGEST_CALL  # including making the input and checking the answers
_FIRST_PASS_SECONDS = 4.0
_ROUNDS_SECONDS = 5.0  # no round starts later than this, once there are the fewest
_FEWEST_ROUNDS, _USUAL_ROUNDS, _MOST_ROUNDS = 3, 4, 10
_BUSY_FACTOR = 4  # how much longer than its CPU time measuring may last on a busy machine
_COLD_FACTOR, _COLD_SECONDS = 20, 1e-3  # how much cold memory may slow a first call
_SHORTEST_SECONDS = 1e-8  # a coarse clock may read zero


class CallTimes(NamedTuple):
    """The seconds of a process's first call, of its quickest call, and of all that it did."""

    first: float
    best: float
    total: float


class SizeFailure(NamedTuple):
    """How the solution failed on the input of one size."""

    size: int
    verdict: Verdict
    message: str


class Curve(NamedTuple):
    timings: tuple[Timing, ...]
    fit: Fit


class Complexity(NamedTuple):
    solution: Curve
    reference: Curve | None  # None if the problem has none: then no answer was compared
    inputs: SizedInputs
    failure: SizeFailure | None


def measure_growth(
    problem: Problem,
    file: Path,
    isolation: str = "ask",
    time_scale: float = 1.0,
    progress: Progress = lambda done, total: None,
) -> Complexity:
    """Time a file, and report rounds to `progress`. Raise `UsageError` if no input can grow."""
    inputs, submission = growing_inputs(problem), find_solutions(problem, [file])[0].read()
    policy, hosts = policy_for(isolation, [problem], [file]), hosts_for(timed=True)
    with (
        Sandbox(policy._replace(hosts=hosts)) as confined,
        Sandbox(reference_policy(problem)._replace(hosts=hosts)) as own,
    ):
        announce_weak_isolation(confined)
        try:
            program = prepare(confined, problem, submission, time_scale=time_scale, timed=True)
        except LoadError as error:
            raise UsageError(f"{file} cannot be timed: {error}") from None
        programs = [(program, confined)]
        if problem.reference:
            programs.append((reference_program(problem, own, timed=True), own))
        stopwatch = _Stopwatch(problem, inputs, programs)
        schedule = Schedule(inputs, stopwatch.measure, stopwatch.spent, time_scale)
        found = schedule.run(progress, has_reference=bool(problem.reference))
    if language_of(submission.name) is PYTHON:
        return found
    timings, fit = found.solution
    return found._replace(solution=Curve(timings, for_compiled_code(fit, timings)))


class _Stopwatch:
    """Times the solution and then any reference, each in a fresh box, on one size at a time."""

    def __init__(
        self, problem: Problem, inputs: SizedInputs, programs: list[tuple[Program, Sandbox]]
    ) -> None:
        self._problem, self._inputs, self._programs = problem, inputs, programs
        self._judge, self._sandbox = CaseJudge(problem), programs[0][1]
        self._checked: dict[int, Case] = {}
        self._wall_start, self._cpu_start, self._box_seconds = monotonic(), process_time(), 0.0

    def spent(self) -> float:
        """Return the CPU seconds used so far, or on a busy machine a share of the time passed."""
        cpu = process_time() - self._cpu_start + self._box_seconds
        return max(cpu, (monotonic() - self._wall_start) / _BUSY_FACTOR)

    def measure(self, size: int) -> list[CallTimes] | SizeFailure:
        """Return the solution's times and then any reference's, or how the solution failed."""
        new_case = self._problem.new_case
        case = self._checked.get(size) or new_case(f"n = {size}", self._inputs.make(size))
        runs = [run for program, sandbox in self._programs for run in program.run(sandbox, [case])]
        is_timed = all(run.timings for run in runs)
        if not (is_timed and size in self._checked) and (failure := self._check(size, case, *runs)):
            return failure
        if not is_timed:
            return SizeFailure(size, Verdict.SKIP, "the call could not be repeated and timed")
        self._checked[size] = case
        times = [CallTimes(*(max(time, _SHORTEST_SECONDS) for time in run.timings)) for run in runs]
        self._box_seconds += sum(each.total for each in times)
        return times

    def _check(
        self, size: int, case: Case, run: Run, reference: Run | None = None
    ) -> SizeFailure | None:
        problem, may_be_illegal = self._problem, self._inputs.origin is Origin.TYPES
        if reference:
            if may_be_illegal and isinstance(reference.outcome, Failure):
                raise needs_key(problem, "the reference fails on random ones of the declared types")
            case = reference_answer(problem, case, reference.outcome)
            result = self._judge.judge(self._sandbox, case, run).result
        else:
            result = self._judge.judge_alone(self._sandbox, case, run)
            if may_be_illegal and result.verdict in (Verdict.WA, Verdict.RE):
                why = f"random ones of the declared types may be illegal here ({result.message})"
                raise needs_key(problem, why)
        if result.verdict is Verdict.JE:
            raise ProblemError(f"on the growing input of size {size}: {result.message}")
        if result.verdict is Verdict.AC:
            return None
        return SizeFailure(size, result.verdict, result.message)


class Schedule:
    """Decides which size to measure next. It knows time only from `measure` and `spent`."""

    def __init__(
        self,
        inputs: SizedInputs,
        measure: Callable[[int], Sequence[CallTimes] | SizeFailure],
        spent: Callable[[], float],
        time_scale: float = 1.0,
    ) -> None:
        self._inputs, self._measure = inputs, measure
        self._spent: Callable[[], float] = lambda: spent() / time_scale
        self._longest_call = _LONGEST_CALL * time_scale
        self._readings: dict[int, list[Sequence[CallTimes]]] = {}  # by size, one for each round
        self._failure: SizeFailure | None = None

    def run(self, progress: Progress, *, has_reference: bool) -> Complexity:
        top = self._largest_size()
        # The sizes of the first pass are kept if they will do, since new inputs cost time.
        if top not in self._readings or len(self._readings) < _ENOUGH_SIZES:
            sizes = self._inputs.sizes(_STEPS, top) if top else []
            self._readings = {size: self._readings.get(size, []) for size in sizes}
        sizes = list(self._readings)
        for done in range(_MOST_ROUNDS):
            progress(done, max(_USUAL_ROUNDS, done + 1))
            if not self._readings or (done and self._is_over(done)):
                break
            # Each round has a new order, so that a slow spell does not look like growth.
            for size in Random(done).sample(sizes, len(sizes)):
                if size in self._readings and len(self._readings[size]) == done:
                    self._read(size)
        solution = self._curve(0)
        if self._is_wrong():
            solution = solution._replace(fit=Fit(reason="only a right solution has a class"))
        reference = self._curve(1) if has_reference else None
        return Complexity(solution, reference, self._inputs, self._failure)

    def _largest_size(self) -> int:
        """Measure rising sizes, and return the largest that is quick enough to repeat, or 0."""
        reached: list[Timing] = []
        cheapest = math.inf
        for size in self._inputs.sizes(_STEPS, self._inputs.most):
            if len(reached) > 1 and (limit := self._extrapolate(*reached[-2:])) < size:
                return limit
            start = self._spent()
            if not (readings := self._read(size)):
                break
            reached.append(Timing(size, max(reading.best for reading in readings)))
            cost = self._spent() - start
            cheapest = min(cheapest, cost)  # a fixed cost, which smaller sizes would not save
            if cost - cheapest > _LONGEST_SIZE or self._spent() > _FIRST_PASS_SECONDS:
                break
        return reached[-1].size if reached else 0

    def _extrapolate(self, before: Timing, last: Timing) -> int:
        """Return the size at which a call would get too long, if the last slope held."""
        slope = math.log(last.seconds / before.seconds) / math.log(last.size / before.size)
        room = max(1.0, self._longest_call / last.seconds)
        return int(last.size * room ** (1 / max(slope, 1)))

    def _read(self, size: int) -> Sequence[CallTimes]:
        """Measure a size. If the solution fails, drop that size and all larger ones."""
        if isinstance(readings := self._measure(size), SizeFailure):
            self._failure = self._failure if self._is_wrong() else readings
            self._readings = {less: self._readings[less] for less in self._readings if less < size}
            return ()
        self._readings.setdefault(size, []).append(readings)
        return readings

    def _is_wrong(self) -> bool:
        return bool(self._failure and self._failure.verdict in (Verdict.WA, Verdict.RE))

    def _is_over(self, rounds: int) -> bool:
        allowed = _ROUNDS_SECONDS * (1 if rounds >= _FEWEST_ROUNDS else 2)
        if self._is_wrong() or self._spent() > allowed:
            return True
        sides = range(len(self._readings[min(self._readings)][0]))
        return rounds >= _USUAL_ROUNDS and all(self._curve(side).fit.classes for side in sides)

    def _curve(self, side: int) -> Curve:
        """Return the curve of the solution, which is side 0, or of the reference."""
        series = {size: [one[side] for one in taken] for size, taken in self._readings.items()}
        rounds = [[one.best for one in turn] for turn in zip(*series.values(), strict=False)]
        timings = best_timings(series, rounds)
        if any(map(_is_cached, series.values())):
            reason = "it keeps answers outside its own modules, so a repeated call does no work"
            return Curve(timings, Fit(reason=reason))
        return Curve(timings, classify_rounds(list(series), rounds))


def _is_cached(readings: Sequence[CallTimes]) -> bool:
    return all(one.first > _COLD_FACTOR * one.best + _COLD_SECONDS for one in readings)
