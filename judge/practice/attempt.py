"""One save, judged in stages, so that the commonest mistakes are the quickest to show."""

from collections.abc import Callable
from contextlib import suppress
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import NamedTuple, Protocol

from judge.engine.inputs import Inputs
from judge.engine.local import judge_locally
from judge.engine.pool import policy_for
from judge.errors import ProblemError, SandboxError
from judge.fuzzing.fuzz import earlier_finds, keep_finds
from judge.fuzzing.results import FuzzResult
from judge.fuzzing.search import FuzzOptions, hunt, new_seed
from judge.model.cases import Case
from judge.model.job import Job, JudgeOptions
from judge.model.problem import Problem
from judge.model.results import Evidence
from judge.model.submission import Submission
from judge.verdicts import Verdict

FUZZ_SECONDS = 1.0
FUZZ_INPUTS = 2000
SHRINK_SECONDS = 2.0
_LARGE_INPUT = 2000  # bytes; a small failure is sooner found anew than shrunk from more


class Stage(StrEnum):
    EXAMPLES = "examples"
    CASES = "cases"
    FUZZING = "fuzzing"
    SHRINKING = "shrinking"


class PracticeOptions(NamedTuple):
    jobs: int | None = None
    time_scale: float = 1.0
    isolation: str = "ask"


class StageResult(NamedTuple):
    """Of one stage. A failure has a case and its evidence, or else a message."""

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


class PracticeAttempt(NamedTuple):
    stages: tuple[StageResult, ...]
    smaller: Evidence | None = None  # of an input that fails too, and is smaller than the case

    @property
    def verdict(self) -> Verdict:
        return self.stages[-1].verdict


class Observer(Protocol):
    """Either method may raise, to give the attempt up."""

    def advanced(self, stage: Stage, done: int, total: int | None) -> None: ...

    def finished(self, outcome: StageResult) -> None: ...


class StagedRun:
    def __init__(
        self,
        problem: Problem,
        submission: Submission,
        file: Path,
        settings: PracticeOptions,
        observer: Observer,
    ) -> None:
        self._job = Job(
            problem, submission, JudgeOptions(max_timeouts=1, time_scale=settings.time_scale)
        )
        self._problem = problem
        self._file = str(file)
        self._settings = settings
        self._observer = observer
        self._policy = policy_for(settings.isolation, [problem], [file])
        self._may_fuzz = _may_fuzz(problem)

    def examine(self) -> PracticeAttempt:
        outcomes = []
        for stage, run in self._stages().items():
            self._observer.advanced(stage, 0, None)
            try:
                outcome = run()
            except (ProblemError, SandboxError) as error:
                outcome = StageResult(stage, Verdict.JE, message=str(error))
            self._observer.finished(outcome)
            outcomes.append(outcome)
            if outcome.verdict is not Verdict.AC:
                return PracticeAttempt(tuple(outcomes), self._smaller(outcome))
        return PracticeAttempt(tuple(outcomes))

    def _stages(self) -> dict[Stage, Callable[[], StageResult]]:
        examples, cases = self._problem.examples, self._problem.cases
        stages: dict[Stage, Callable[[], StageResult]] = {}
        if 0 < len(examples) < len(cases):
            stages[Stage.EXAMPLES] = partial(self._judge, Stage.EXAMPLES, examples)
        stages[Stage.CASES] = partial(self._judge, Stage.CASES, cases)
        if self._may_fuzz:
            stages[Stage.FUZZING] = partial(self._fuzz, Stage.FUZZING)
        return stages

    def _judge(self, stage: Stage, cases: tuple[Case, ...]) -> StageResult:
        """Smallest first, so that the one timeout worth waiting for is on the smallest input."""
        cases = tuple(sorted(cases, key=_size))
        job = self._job._replace(problem=self._problem.with_cases(cases))
        progress = partial(self._observer.advanced, stage)
        [record] = judge_locally([job], self._policy, self._settings.jobs, progress)
        result = record.result(job.problem, "", self._file, reveal=True)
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
        )

    def _fuzz(self, stage: Stage) -> StageResult:
        """Earlier finds go first, so a bug that was once shown cannot pass by luck."""
        seed, first = new_seed(), earlier_finds(self._problem)
        result = self._hunt(
            stage, FuzzOptions(seed, FUZZ_SECONDS, FUZZ_INPUTS, first=first, shrink=False)
        )
        found = result.counterexample
        if not found:
            return StageResult(stage, Verdict.AC, total=result.inputs, notes=result.notes)
        return StageResult(
            stage, found.verdict, message=found.message, case=found.case, evidence=found._evidence
        )

    def _smaller(self, failure: StageResult) -> Evidence | None:
        """A timeout is not shrunk: every step would cost the candidate a time limit."""
        if not (self._may_fuzz and failure.case and _is_shrinkable(failure)):
            return None
        start = failure.case
        with suppress(ProblemError, SandboxError):  # the verdict stands without a smaller input
            self._observer.advanced(Stage.SHRINKING, 0, None)
            if _size(start) > _LARGE_INPUT and failure.stage is not Stage.FUZZING:
                other = self._fuzz(Stage.SHRINKING)
                if other.case and _is_shrinkable(other):
                    start = min(start, other.case, key=_size)
            search = FuzzOptions(
                0, None, 1, first=(start.packed_input,), shrink_seconds=SHRINK_SECONDS
            )
            found = self._hunt(Stage.SHRINKING, search).counterexample
            if found and found.case and found.verdict is not Verdict.JE:
                is_new = found.case.packed_input != failure.case.packed_input
                return found._evidence if is_new else None
        return None

    def _hunt(self, stage: Stage, search: FuzzOptions) -> FuzzResult:
        search = search._replace(
            time_scale=self._settings.time_scale,
            progress=lambda done, _: self._observer.advanced(stage, done, None),
        )
        work = [(self._file, self._job)]
        found = hunt(self._problem, work, search, self._policy, self._settings.jobs)
        if stage is Stage.FUZZING or all(_size(case) <= _LARGE_INPUT for case in found._cases):
            keep_finds(found)  # not remains of large cases, which would use up the next moment
        return found.results[0]


def _may_fuzz(problem: Problem) -> bool:
    """Only where the problem says what is legal and what is right: types alone could reject a
    right solution on an input that the statement rules out."""
    rules = {"generate", "validate"} if problem.interface.is_typed else {"generate"}
    if not problem.reference:
        return False
    inputs = Inputs(problem)
    return bool(inputs.authoring.bounds or rules & inputs.functions.keys())


def _is_shrinkable(failure: StageResult) -> bool:
    return failure.verdict not in (Verdict.TLE, Verdict.JE)


def _size(case: Case) -> int:
    return len(case.packed_input)
