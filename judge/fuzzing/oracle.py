"""Runs programs on inputs, and judges their answers by the reference or else by each other."""

import math
import time
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple, TypeVar

from judge.checkers.checker import coerce_answer
from judge.checkers.tokens import differing_part, flags_for
from judge.engine.case import CaseJudge
from judge.engine.pool import SandboxPool, usable_cores
from judge.engine.reference import reference_answer, reference_policy, reference_program
from judge.errors import ProblemError
from judge.fuzzing.results import Counterexample
from judge.model.cases import Case
from judge.model.checking import Tokens
from judge.model.console import Session
from judge.model.job import Job
from judge.model.problem import Problem
from judge.model.results import CaseResult, Evidence, Sample
from judge.model.runs import Failure, LoadError, Returned, Run
from judge.programs.prepare import prepare
from judge.programs.program import MAX_BATCH_BYTES, Program
from judge.sandbox.box import Cancel, Cancelled, never
from judge.sandbox.policy import Policy
from judge.sandbox.sandbox import Sandbox
from judge.text import brief
from judge.verdicts import Verdict

T = TypeVar("T")

_CASE_NAME = "found by fuzzing"
_KEEPS_STATE = "it keeps state between calls, so each input was given a process of its own"
_SUSPECT_SECONDS = 0.5  # a run that is cut off after longer than this may have hung


@dataclass(eq=False)
class Target:
    """A program being fuzzed. Inputs share one process until it is seen to keep state."""

    name: str
    program: Program
    keeps_state: bool = False
    unfinished: Case | None = None  # an input on which the deadline left its verdict open

    @property
    def notes(self) -> tuple[str, ...]:
        return self.program.notes + (_KEEPS_STATE,) * self.keeps_state


class Trial(NamedTuple):
    """What some targets did on one input."""

    case: Case
    runs: dict[Target, Run]
    failures: dict[Target, CaseResult]
    sides: Sequence[list[Target]] = ()  # with no reference: those that agree, the most first

    def verdict(self, target: Target) -> Verdict:
        return self.failures[target].verdict if target in self.failures else Verdict.AC


def open_pool(policy: Policy, cores: int | None, programs: int) -> closing[SandboxPool]:
    """Return a pool in which that many programs and a reference can run side by side."""
    return closing(SandboxPool(policy, [None] * min(cores or usable_cores(), programs + 1)))


class Oracle:
    """Named jobs, loaded in a pool that nothing else uses while one of these methods runs.

    At `deadline`, on the monotonic clock, whatever is loading or running is cut off.
    """

    def __init__(
        self,
        pool: SandboxPool,
        problem: Problem,
        jobs: Sequence[tuple[str, Job]],
        deadline: float = math.inf,
    ) -> None:
        self.problem, self._pool, self._judge = problem, pool, CaseJudge(problem)
        self._sandbox = pool.sandboxes[0]  # for the checker, which works while no target does
        self._deadline, self._reference_policy = deadline, reference_policy(problem)
        first = [self._load_reference] if problem.reference else []
        work: list[Callable[[Sandbox], Target | Failure]]
        work = [*first, *(partial(_load, name, job) for name, job in jobs)]
        loaded = self.gather(work)
        self.reference = loaded[0] if first and isinstance(loaded[0], Target) else None
        # For each job, a failure if it does not load, and None if the time ran out first.
        self.loaded = loaded[len(first) :] if self.reference or not first else [None] * len(jobs)
        self.targets = [target for target in self.loaded if isinstance(target, Target)]

    def gather(
        self, work: Sequence[Callable[[Sandbox], T]], deadline: float = math.inf
    ) -> list[T | None]:
        """Do some work side by side. A part gives None if this deadline or the oracle's ends it."""
        end = min(deadline, self._deadline)
        futures = [self._pool.submit(partial(_until, end, action)) for action in work]
        return [future.result() for future in futures]

    def try_inputs(
        self,
        inputs: Sequence[bytes],
        targets: Sequence[Target],
        is_over: Cancel = never,
        *,
        are_edited: bool = False,
    ) -> list[Trial]:
        """Run and judge. If the inputs `are_edited`, skip those that the reference fails on."""
        everyone = [self.reference, *targets] if self.reference else targets
        cases = [self.problem.new_case(_CASE_NAME, packed) for packed in inputs]
        done = {target: list[Run]() for target in everyone}
        self.gather([partial(self._run, each, cases, is_over, done[each]) for each in done])
        trials = []
        for index, case in enumerate(cases):
            runs = {target: own[index] for target, own in done.items() if index < len(own)}
            if self.reference is None:
                trials.append(self._by_each_other(case, runs))
            elif self.reference in runs:
                try:
                    trials.append(self._by_reference(case, runs.pop(self.reference), runs))
                except ProblemError:
                    if not are_edited:
                        raise
        return trials

    def needed_for(self, target: Target) -> Sequence[Target]:
        """Return the targets that must run for this one to be judged."""
        return [target] if self.reference else self.targets

    def confirm(self, trial: Trial, target: Target) -> Trial:
        """Repeat a failure in fresh processes. If its verdict changes, note who keeps state."""
        needed = self.needed_for(target)
        [fresh] = self.try_inputs([trial.case.packed_input], needed) or [Trial(trial.case, {}, {})]
        if len(fresh.runs) < len(needed):  # the deadline came first
            for each in trial.failures.keys() & set(needed):
                each.unfinished = trial.case
            kept = {each: why for each, why in trial.failures.items() if each not in needed}
            return trial._replace(failures=kept)
        if fresh.verdict(target) is not trial.verdict(target):
            if self.reference and fresh.case != trial.case:
                self.reference.keeps_state = True
            for other in fresh.runs.keys() & trial.runs.keys():
                other.keeps_state |= not _same_outcome(trial.runs[other], fresh.runs[other])
        others = {each: why for each, why in trial.failures.items() if each not in fresh.runs}
        return fresh._replace(runs=trial.runs | fresh.runs, failures=others | fresh.failures)

    def agreeing(self, trial: Trial) -> Sequence[list[Target]]:
        """Group the targets that agree: with the reference, or in being wrong in the same way."""
        if not self.reference:
            return trial.sides
        right = [target for target in trial.runs if target not in trial.failures]
        wrong = {target: trial.runs[target] for target in trial.failures}
        return [[self.reference, *right], *_grouped(wrong, _same_outcome)]

    def counterexample(self, trial: Trial, target: Target) -> Counterexample:
        case, run, result = trial.case, trial.runs[target], trial.failures[target]
        expected, sides = None if case.packed_output is None else case.expected, []
        if result.verdict is Verdict.DIFF:
            for side in trial.sides:
                rival = trial.sides[side is trial.sides[0]][0]  # of the largest other side
                ours = self._describe(trial, side[0], rival)
                sides.append((tuple(each.name for each in side), ours))
                if target in side:
                    theirs = self._describe(trial, rival, side[0])
                    result = replace(result, message=f"{ours}, where {rival.name} {theirs}")
                    expected = _answer(trial.runs[rival])
        got = _answer(run)
        if isinstance(got, Session):
            got = coerce_answer(self.problem, got)[0]
        if isinstance(expected, Session):
            expected = coerce_answer(self.problem, expected)[0]
        arguments = dict(zip(self.problem.interface.parameters, case.arguments, strict=True))
        verdict = result.verdict, result.reason, result.message
        evidence = Evidence(self.problem.redacted, case, result, Sample.of(0, run))
        return Counterexample(arguments, expected, got, *verdict, tuple(sides), evidence)

    def _load_reference(self, sandbox: Sandbox) -> Target:
        own = sandbox.sibling(self._reference_policy)
        return Target("reference", reference_program(self.problem, own))

    def _run(
        self, target: Target, cases: list[Case], is_over: Cancel, runs: list[Run], place: Sandbox
    ) -> None:
        """Add to `runs`. Stop at a timeout, or once the answers take too much memory."""
        sandbox = place.sibling(self._reference_policy) if target is self.reference else place
        volume, share, started = 0, len(cases) > 1 and not target.keeps_state, time.monotonic()
        cancel = is_over if share else never
        with suppress(Cancelled):
            for run in target.program.run(sandbox, cases, share_process=share, cancel=cancel):
                runs.append(run)
                volume += run.volume
                is_slow = isinstance(run.outcome, Failure) and run.outcome.verdict is Verdict.TLE
                if is_slow or volume > MAX_BATCH_BYTES or (not share and is_over()):
                    return
        if (
            len(runs) < len(cases)
            and started + _SUSPECT_SECONDS < self._deadline < time.monotonic()
        ):
            target.unfinished = cases[len(runs)]

    def _by_reference(self, case: Case, reference: Run, runs: dict[Target, Run]) -> Trial:
        case = reference_answer(self.problem, case, reference.outcome)
        results = {t: self._judge.judge(self._sandbox, case, run).result for t, run in runs.items()}
        return Trial(case, runs, {t: r for t, r in results.items() if r.verdict is not Verdict.AC})

    def _by_each_other(self, case: Case, runs: dict[Target, Run]) -> Trial:
        failures = {t: fault for t, run in runs.items() if (fault := self._own_fault(case, run))}
        rest = {target: run for target, run in runs.items() if target not in failures}
        sides = sorted(_grouped(rest, partial(self._agree, case)), key=len, reverse=True)
        if len(sides) > 1:
            failures |= dict.fromkeys(rest, CaseResult(_CASE_NAME, Verdict.DIFF))
        return Trial(case, runs, failures, sides)

    def _own_fault(self, case: Case, run: Run) -> CaseResult | None:
        """Return what is wrong whatever the others do."""
        result = self._judge.judge_alone(self._sandbox, case, run)
        return result if result.verdict.is_failure else None

    def _agree(self, case: Case, one: Run, other: Run) -> bool:
        return self._judge.accepts(self._sandbox, case, _answer(one), instead_of=_answer(other))

    def _describe(self, trial: Trial, target: Target, rival: Target) -> str:
        """Say what a target did. Of printed text, quote the part where the rival's differs."""
        ours, theirs = trial.runs[target].outcome, _answer(trial.runs[rival])
        assert isinstance(ours, Returned)  # a file that gave no answer is on no side
        if not self.problem.interface.is_typed:
            checker = self.problem.checker
            flags = flags_for(checker if isinstance(checker, Tokens) else Tokens(), trial.case)
            texts = (coerce_answer(self.problem, it)[0] for it in (ours.value, theirs or ""))
            return f"printed {differing_part(next(texts), next(texts), flags)}"
        changed = f" and left {brief(list(ours.changed.values()))}" if ours.changed else ""
        verb = "printed" if self.problem.interface.is_printed else "returned"
        return f"{verb} {brief(ours.value)}{changed}"


def _until(deadline: float, action: Callable[[Sandbox], T], sandbox: Sandbox) -> T | None:
    is_abandoned = sandbox.is_abandoned or never
    sandbox.is_abandoned = lambda: is_abandoned() or time.monotonic() > deadline
    with suppress(Cancelled):
        return None if sandbox.is_abandoned() else action(sandbox)
    return None


def _load(name: str, job: Job, sandbox: Sandbox) -> Target | Failure:
    try:
        program = prepare(sandbox, job.problem, job.submission, time_scale=job.options.time_scale)
    except LoadError as error:
        return error.failure
    return Target(name, program)


def _grouped(runs: dict[Target, Run], agree: Callable[[Run, Run], bool]) -> list[list[Target]]:
    groups: dict[Target, list[Target]] = {}
    for target, run in runs.items():
        first = next((first for first in groups if agree(run, runs[first])), target)
        groups.setdefault(first, []).append(target)
    return list(groups.values())


def _same_outcome(one: Run, other: Run) -> bool:
    """Compare whole answers, or failures without their tracebacks, which name the file."""
    if isinstance(one.outcome, Failure) and isinstance(other.outcome, Failure):
        return one.outcome.message == other.outcome.message
    return one.outcome == other.outcome


def _answer(run: Run) -> object:
    return run.outcome.value if isinstance(run.outcome, Returned) else None
