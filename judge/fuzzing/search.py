"""What the search has seen so far of each program."""

import math
import os
import time
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from functools import partial
from typing import Any, NamedTuple

from judge.engine.pool import SandboxPool, usable_cores
from judge.engine.reference import REFERENCE_POLICY, reference_program
from judge.fuzzing.generate import InputStream
from judge.fuzzing.oracle import FailedInput, Oracle, Trial
from judge.fuzzing.results import Counterexample, FuzzResult, Hunt
from judge.fuzzing.shrink import Shrinker
from judge.fuzzing.targets import Target, TargetRunner, timed_out
from judge.model.job import Job
from judge.model.problem import Problem
from judge.model.results import Evidence, Sample
from judge.model.runs import Failure, LoadError, Returned, Run
from judge.programs.prepare import prepare
from judge.programs.program import MAX_BATCH
from judge.sandbox.policy import Policy
from judge.sandbox.sandbox import Sandbox
from judge.verdicts import Verdict

REFERENCE = "reference"


class Statistics:
    def __init__(self, names: dict[Target, str], *, has_reference: bool) -> None:
        self.inputs: Counter[Target] = Counter()
        self.cpu: dict[Target, float] = dict.fromkeys(names, 0.0)
        self._names = names
        self._has_reference = has_reference
        self._line_ups: Counter[tuple[tuple[Target, int], ...]] = Counter()

    def add(self, trials: Iterable[Trial], running: Sequence[Target]) -> None:
        for trial in trials:
            self.inputs.update(trial.runs.keys())
            self._line_ups[tuple(trial.sides.items())] += 1
            if len(trial.runs) == len(running):
                for subject, run in trial.runs.items():
                    self.cpu[subject] += run.cpu

    def agreement(self) -> dict[str, dict[str, float]]:
        met: Counter[tuple[str, str]] = Counter()
        agreed: Counter[tuple[str, str]] = Counter()
        for line_up, times in self._line_ups.items():
            sides = [(self._names[subject], side) for subject, side in line_up]
            for name, side in sides:
                for other, other_side in [(REFERENCE, 0)] * self._has_reference + sides:
                    met[name, other] += times
                    agreed[name, other] += times * (side == other_side)
        table: dict[str, dict[str, float]] = {name: {} for name in self._names.values()}
        for (name, other), times in met.items():
            if name != other:
                table[name][other] = agreed[name, other] / times
        return table


_FIRST_BATCH = 16
_KEEPS_STATE = "it keeps state between calls, so each input was given a process of its own"
_NOT_MINIMAL = "shrinking reached its bound, so a smaller input may fail too"


class FuzzOptions(NamedTuple):
    """With neither bound, the search ends only when every file has failed."""

    seed: int
    seconds: float | None
    inputs: int | None
    time_scale: float = 1.0
    compare: bool = True  # keep running files that have failed, for the agreement table
    first: tuple[bytes, ...] = ()  # packed inputs to try before any other
    shrink: bool = True
    progress: Callable[[int, int | None], None] | None = None  # inputs tried, and their bound
    shrink_seconds: float | None = None  # by default, the shrinker's own bound

    @classmethod
    def asked_for(
        cls, seed: int | None, seconds: float | None, inputs: int | None, usual_seconds: float
    ) -> "FuzzOptions":
        """With a new seed if there is none, and `usual_seconds` if there is no bound."""
        seconds = usual_seconds if seconds is inputs is None else seconds
        return cls(new_seed() if seed is None else seed, seconds, inputs)


def new_seed() -> int:
    return int.from_bytes(os.urandom(3))


def hunt(
    problem: Problem,
    jobs: Sequence[tuple[str, Job]],
    search: FuzzOptions,
    policy: Policy,
    cores: int | None = None,
) -> Hunt:
    """Fuzz named jobs. All see one stream of inputs, so the result does not depend on the cores."""
    cores = cores or usable_cores()
    with (
        closing(SandboxPool(policy, [None] * min(cores, len(jobs)))) as pool,
        closing(SandboxPool(REFERENCE_POLICY, [None])) as trusted,
    ):
        panel, reference = TargetRunner(cores), None
        pool.warm_up()
        if problem.reference:
            reference = Target(
                trusted.submit(partial(reference_program, problem)).result(), trusted
            )
        loaded = panel.each(
            [(pool, partial(_load, job, pool, search.time_scale)) for _, job in jobs]
        )
        entrants = [(file, subject) for (file, _), subject in zip(jobs, loaded, strict=True)]
        names = {subject: file for file, subject in entrants if isinstance(subject, Target)}
        oracle = Oracle(problem, panel, names, reference, pool.sandboxes[0])
        hunter = _Searcher(problem, search, oracle, names)
        hunter.search()
        results = tuple(
            hunter.result(subject) if isinstance(subject, Target) else _unloadable(file, subject)
            for file, subject in entrants
        )
        agreement = hunter.records.agreement() if search.compare else {}
        return Hunt(search.seed, results, agreement, problem.redacted)


def _load(job: Job, pool: SandboxPool, time_scale: float, sandbox: Sandbox) -> Target | Failure:
    try:
        return Target(prepare(sandbox, job.problem, job.submission, time_scale=time_scale), pool)
    except LoadError as error:
        return error.failure


def _unloadable(file: str, failure: Failure) -> FuzzResult:
    return FuzzResult(
        file, 0, Counterexample(None, None, None, failure.verdict, None, failure.message)
    )


class _Searcher:
    def __init__(
        self, problem: Problem, search: FuzzOptions, referee: Oracle, names: dict[Target, str]
    ) -> None:
        self.records = Statistics(names, has_reference=referee.reference is not None)
        self._problem = problem
        self._search = search
        self._referee = referee
        self._names = names
        self._source = InputStream(problem, search.seed, search.first)
        self._running = list(names)
        self._found: dict[Target, FailedInput] = {}
        self._is_minimal: dict[Target, bool] = {}  # of those that have been shrunk

    def search(self) -> None:
        most, room = self._search.inputs, _FIRST_BATCH
        inputs = self._source.take(min(room, most or room))
        deadline = time.monotonic() + (self._search.seconds or math.inf)

        def is_over() -> bool:
            return time.monotonic() > deadline

        tried = 0
        while inputs and self._running:
            self._examine(self._referee.try_inputs(inputs, self._running, is_over))
            tried, room = tried + len(inputs), min(2 * room, MAX_BATCH)
            if self._search.progress:
                self._search.progress(tried, most)
            if len(self._found) == len(self._names) or is_over():
                break
            inputs = self._source.take(room if most is None else min(room, most - tried), is_over)

    def _examine(self, trials: list[Trial]) -> None:
        for subject in self._running:
            if subject not in self._found:
                self._confirm_smallest(trials, subject)
        self._source.learn(trial.case for trial in trials)
        self.records.add(trials, self._running)
        needed = self._search.compare or self._referee.reference is None
        slow = {
            subject for trial in trials for subject, run in trial.runs.items() if timed_out(run)
        }
        self._running = [
            subject
            for subject in self._running
            if subject not in self._found or (needed and subject not in slow)
        ]

    def _confirm_smallest(self, trials: list[Trial], subject: Target) -> None:
        """A failure that vanishes is replaced in `trials` by what a fresh process did."""
        failed = [number for number, trial in enumerate(trials) if subject in trial.findings]
        for number in sorted(failed, key=lambda number: len(trials[number].case.packed_input)):
            trials[number] = self._referee.again(trials[number], subject)
            if finding := trials[number].findings.get(subject):
                self._found[subject] = finding
                return

    def result(self, subject: Target) -> FuzzResult:
        counterexample, notes = None, list(subject.program.notes)
        if subject in self._found:
            if self._search.shrink and subject not in self._is_minimal:
                self._shrink(subject)
            notes += [] if self._is_minimal.get(subject, True) else [_NOT_MINIMAL]
            counterexample = self._counterexample(self._found[subject])
        notes += [_KEEPS_STATE] if subject.keeps_state else []
        cpu_ms = round(self.records.cpu[subject] * 1000, 1) if subject in self._running else None
        inputs = self.records.inputs[subject]
        return FuzzResult(self._names[subject], inputs, counterexample, tuple(notes), cpu_ms)

    def _shrink(self, subject: Target) -> None:
        """A difference is every side's finding, so it is shrunk once for them all."""
        shrinker = Shrinker(
            self._problem.interface, self._referee, self._source, subject, self._found[subject]
        )
        finding, is_minimal = shrinker.shrink(self._search.shrink_seconds)
        findings = {subject: finding}
        if finding.result.verdict is Verdict.DIFF:
            [trial] = self._referee.try_inputs([finding.case.packed_input], self._running)
            for other, theirs in trial.findings.items():
                earlier = self._found.get(other, theirs)
                if {earlier.result.verdict, theirs.result.verdict} == {Verdict.DIFF}:
                    findings[other] = theirs
        self._found |= findings
        self._is_minimal |= dict.fromkeys(findings, is_minimal)

    def _counterexample(self, finding: FailedInput) -> Counterexample:
        case, result = finding.case, finding.result
        return Counterexample(
            input=dict(zip(self._problem.interface.parameters, case.arguments, strict=True)),
            expected=_answer(finding.rival) if case.packed_output is None else case.expected,
            got=_answer(finding.run),
            verdict=result.verdict,
            reason=result.reason,
            message=result.message,
            sides=tuple((self._named(side), conduct) for side, conduct in finding.sides),
            case=case,
            _evidence=Evidence(self._problem.redacted, case, result, Sample.of(0, finding.run)),
        )

    def _named(self, subjects: Iterable[Target]) -> tuple[str, ...]:
        return tuple(self._names[subject] for subject in subjects)


def _answer(run: Run | None) -> Any:
    return run.outcome.value if run and isinstance(run.outcome, Returned) else None
