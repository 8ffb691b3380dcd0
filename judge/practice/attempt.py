"""Judges a saved solution in stages, so that the commonest mistakes are the quickest to show."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from enum import StrEnum
from functools import cached_property, partial
from pathlib import Path
from typing import NamedTuple, Protocol

from judge.engine.inputs import Inputs
from judge.engine.local import judge_locally
from judge.engine.pool import SandboxPool, policy_for
from judge.engine.provisional import judge_provisionally
from judge.engine.review import review_all
from judge.errors import JudgeError, ProblemError, SandboxError
from judge.fuzzing.oracle import Oracle, Target, open_pool
from judge.fuzzing.search import Search, options_for
from judge.fuzzing.shrink import shrink
from judge.fuzzing.with_problem import remember, remembered
from judge.model.cases import Case
from judge.model.interfaces import TestSuite
from judge.model.job import Job, JudgeOptions
from judge.model.problem import Problem
from judge.model.results import Adjustment, Evidence, Record
from judge.model.review import Review
from judge.model.submission import Submission
from judge.practice.mistakes import LikelyCause, likely_cause
from judge.practice.repeats import RepeatedCall, repeated_call
from judge.verdicts import Verdict

FUZZ_SECONDS = 1.0
FUZZ_INPUTS = 2000
SHRINK_SECONDS = 2.0
_LARGE_INPUT = 2000  # bytes; above this, fuzzing for a small failure is quicker than shrinking
_NOT_SHRUNK = (Verdict.TLE, Verdict.JE)  # each step of a timeout would cost a time limit


class Stage(StrEnum):
    EXAMPLES = "examples"
    CASES = "cases"
    FUZZING = "fuzzing"
    SHRINKING = "shrinking"
    EXPLAINING = "explaining"


class PracticeOptions(NamedTuple):
    jobs: int | None = None
    time_scale: float = 1.0
    isolation: str = "ask"


class StageResult(NamedTuple):
    """The outcome of one stage. A failure has a case and its evidence, or else a message."""

    stage: Stage
    verdict: Verdict
    passed: int = 0
    skipped: int = 0
    total: int = 0
    cpu_ms: float = 0.0
    notes: tuple[str, ...] = ()
    message: str = ""
    case: Case | None = None
    evidence: Evidence | None = None
    adjustments: tuple[Adjustment, ...] = ()  # for the broken rules that only cost points


class PracticeAttempt(NamedTuple):
    stages: tuple[StageResult, ...]
    smaller: Evidence | None = None  # of an input that fails too, and is smaller than the case
    review: Review | None = None  # once every stage has passed
    not_fuzzed: str = ""  # why only the cases were passed, if so
    cause: LikelyCause | RepeatedCall | None = None  # of the failure

    @property
    def verdict(self) -> Verdict:
        return self.stages[-1].verdict


class Observer(Protocol):
    """The receiver of an attempt's progress. Any method may raise, to give the attempt up."""

    def advanced(self, stage: Stage, done: int, total: int | None) -> None: ...

    def finished(self, outcome: StageResult) -> None: ...

    def final_limit(self) -> float:
        """Find the time limit of a provisional problem, and show how that goes."""


class StagedRun:
    """One attempt at a problem. What follows the cases shares a pool, which opens on first use."""

    def __init__(
        self,
        problem: Problem,
        submission: Submission,
        file: Path,
        settings: PracticeOptions,
        observer: Observer,
    ) -> None:
        self._job = Job(problem, submission, JudgeOptions(1, time_scale=settings.time_scale))
        self._problem, self._file, self._observer = problem, str(file), observer
        self._policy, self._cores = policy_for(settings.isolation, [problem], [file]), settings.jobs
        self._obstacle, self._opened = _obstacle_to_fuzzing(problem), ExitStack()

    def examine(self) -> PracticeAttempt:
        """Run the stages until one fails, then shrink its input and look for its cause."""
        with self._opened:
            attempt = self._run_stages()
            if attempt.verdict is Verdict.AC:
                [review] = review_all([lambda: self._job], self._policy)
                return attempt._replace(review=review)
            last = attempt.stages[-1]
            smaller = cause = None
            with suppress(ProblemError, SandboxError):  # the verdict stands without a smaller input
                smaller = self._smaller(last)
            with suppress(JudgeError, OSError):  # or a cause
                cause = self._cause(smaller or last.evidence)
        return attempt._replace(smaller=smaller, cause=cause)

    def verdict_only(self) -> PracticeAttempt:
        """Run the stages until one fails, and look no further."""
        with self._opened:
            return self._run_stages()

    def examples_only(self) -> PracticeAttempt:
        judge = partial(self._judge, self._problem.examples)
        return PracticeAttempt((self._run_stage(Stage.EXAMPLES, judge),))

    def _run_stages(self) -> PracticeAttempt:
        examples, cases, outcomes = self._problem.examples, self._problem.cases, []
        stages: dict[Stage, Callable[[Stage], StageResult]] = {}
        if 0 < len(examples) < len(cases):
            stages[Stage.EXAMPLES] = partial(self._judge, examples)
        stages[Stage.CASES] = partial(self._judge, cases)
        if not self._obstacle:
            stages[Stage.FUZZING] = self._fuzz
        for stage, run in stages.items():
            outcomes.append(self._run_stage(stage, run))
            if outcomes[-1].verdict is not Verdict.AC:
                return PracticeAttempt(tuple(outcomes))
        why = self._obstacle or ("" if outcomes[-1].total else "no legal one could be made")
        return PracticeAttempt(tuple(outcomes), not_fuzzed=why)

    def _run_stage(self, stage: Stage, run: Callable[[Stage], StageResult]) -> StageResult:
        self._observer.advanced(stage, 0, None)
        try:
            outcome = run(stage)
        except (ProblemError, SandboxError) as error:
            outcome = StageResult(stage, Verdict.JE, message=str(error))
        self._observer.finished(outcome)
        return outcome

    @cached_property
    def _pool(self) -> SandboxPool:
        return self._opened.enter_context(open_pool(self._policy, self._cores, 1))

    @cached_property
    def _oracle(self) -> Oracle:
        return Oracle(self._pool, self._problem, [(self._file, self._job)])

    def _cause(self, shown: Evidence | None) -> LikelyCause | RepeatedCall | None:
        if not shown:
            return None
        tick = partial(self._observer.advanced, Stage.EXPLAINING, 0, None)
        tick()
        if (verdict := shown.result.verdict) is Verdict.TLE:
            return repeated_call(self._job, shown.case, self._policy)
        if verdict not in (Verdict.WA, Verdict.RE) or self._obstacle:
            return None
        oracle_for = partial(Oracle, self._pool, self._problem)
        return likely_cause(self._oracle, shown.case.packed_input, oracle_for, tick)

    def _judge(self, cases: Sequence[Case], stage: Stage) -> StageResult:
        """Judge the smallest case first, so that the one timeout is on the smallest input."""
        problem = self._problem.with_cases(sorted(cases, key=lambda case: case.size))
        progress, rules = partial(self._observer.advanced, stage), self._job.options

        def judge(limited: Problem, jobs: Sequence[Job]) -> list[Record]:
            jobs = [job._replace(problem=limited) for job in jobs]
            return judge_locally(jobs, self._policy, self._cores, progress)

        [record] = judge_provisionally(problem, [self._job], judge, rules, self._final_limit)
        result = record.result(problem, "", self._file, reveal=True)
        evidence = None if result.verdict is Verdict.JE else result._evidence
        return StageResult(
            stage,
            result.verdict,
            passed=sum(case.verdict is Verdict.AC for case in result.cases),
            skipped=sum(case.verdict is Verdict.SKIP for case in result.cases),
            total=len(cases),
            cpu_ms=result.cpu_ms,
            notes=result.notes,
            message=result.message,
            case=evidence and evidence.case,
            evidence=evidence,
            adjustments=result.adjustments,
        )

    def _final_limit(self) -> float:
        seconds = self._observer.final_limit()
        self._problem = self._problem.with_time_limit(seconds)
        self._job = self._job._replace(problem=self._problem)
        return seconds

    def _fuzz(self, stage: Stage) -> StageResult:
        """Search, with earlier failures first, so that a bug once shown cannot pass by luck."""
        [target] = self._oracle.loaded
        assert target  # there is no deadline to cut its loading off
        if not isinstance(target, Target):
            return StageResult(stage, target.verdict, message=target.message)
        options = options_for(None, FUZZ_SECONDS, FUZZ_INPUTS)._replace(
            first=remembered(self._problem),
            progress=lambda done, _: self._observer.advanced(stage, done, None),
        )
        search = Search(self._oracle, [target], options)
        tried = search.run()
        if not (trial := search.found.get(target)):
            return StageResult(stage, Verdict.AC, total=tried, notes=target.notes)
        if stage is Stage.FUZZING:
            remember(self._problem, [trial.case])
        found = self._oracle.counterexample(trial, target)
        return StageResult(
            stage, found.verdict, message=found.message, case=trial.case, evidence=found._evidence
        )

    def _smaller(self, outcome: StageResult) -> Evidence | None:
        if self._obstacle or not (start := outcome.case) or outcome.verdict in _NOT_SHRUNK:
            return None
        if not self._problem.is_plain(start):
            return None
        self._observer.advanced(Stage.SHRINKING, 0, None)
        failed = start.packed_input
        if start.size > _LARGE_INPUT and outcome.stage is not Stage.FUZZING:
            other = self._fuzz(Stage.SHRINKING)
            if other.case and other.verdict not in _NOT_SHRUNK and other.case.size < start.size:
                start = other.case
        [trial] = self._oracle.try_inputs([start.packed_input], self._oracle.targets)
        for target, failure in trial.failures.items():
            smallest, _ = shrink(self._oracle, target, trial, SHRINK_SECONDS)
            if smallest.case.size <= _LARGE_INPUT:  # a large one would use up the next search
                remember(self._problem, [smallest.case])
            if failure.verdict is not Verdict.JE and smallest.case.packed_input != failed:
                return self._oracle.counterexample(smallest, target)._evidence
        return None


def _obstacle_to_fuzzing(problem: Problem) -> str:
    """Say why no further input can be tried, unless the problem says what is legal and right.

    Types alone could reject a right solution on an input that the statement rules out.
    """
    if isinstance(problem.interface, TestSuite):
        return "its cases are tests, from which no input can be made"
    if not problem.reference:
        return "the problem has no reference to give the right answers"
    inputs = Inputs(problem)
    rules = {"generate", "validate"} if problem.interface.is_typed else {"generate"}
    has_rules = inputs.authoring.bounds or rules & inputs.functions.keys()
    return "" if has_rules else "the problem does not say which inputs are legal"
