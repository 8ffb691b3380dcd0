"""The results of judging. Hidden cases are already redacted, so no report can leak them."""

from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, NamedTuple

from judge.model.cases import Case
from judge.model.problem import Problem
from judge.model.runs import Failure, Run
from judge.sandbox import wire
from judge.text import brief
from judge.verdicts import Reason, Verdict

if TYPE_CHECKING:
    from datetime import datetime

MOST_FAILURES = 8  # that are kept as evidence


@dataclass(frozen=True, slots=True)
class CaseResult:
    """One submission on one case. Time and memory are None where it was not run, or is redacted."""

    name: str
    verdict: Verdict
    reason: Reason | None = None
    message: str = ""
    cpu_ms: float | None = None
    memory_kb: int | None = None
    hidden: bool = False
    near_limit: bool = False
    group: str = ""
    score: float | None = None  # its points, where a validator gave them
    judge_message: str = ""  # a validator's words for the judges; if revealed, they end `message`


def without_judge_message(case: CaseResult) -> CaseResult:
    """Remove a validator's words for the judges from a visible case, revealed or not."""
    if not case.judge_message:
        return case
    message = f": {case.message}".removesuffix(f": {case.judge_message}")[2:]
    return replace(case, message=message, judge_message="")


class Sample(NamedTuple):
    """What is kept of one run, cut to a bounded size."""

    case: int  # its place among the problem's cases
    answer: str | None  # in the wire format, which is JSON; None where the run gave none
    prints: str = ""
    traceback: str = ""

    @classmethod
    def of(cls, case: int, run: Run, most_bytes: int = 1 << 20) -> "Sample":
        if isinstance(run.outcome, Failure):
            return cls(case, None, run.prints, run.outcome.traceback)
        try:
            answer = wire.encode(run.outcome.value, most_bytes)
        except wire.TooLarge:
            stand_in = wire.Opaque(f"too long to keep: {brief(run.outcome.value)}")
            answer = wire.encode(stand_in, most_bytes)
        return cls(case, answer.decode(), run.prints)

    @property
    def answers(self) -> tuple[object, ...]:
        """Return the answer as the only item, or no item if there was none."""
        return () if self.answer is None else (wire.decode(self.answer.encode()),)


class Evidence(NamedTuple):
    """A case that may be shown, with what the solution did on it. Reports draw it."""

    problem: Problem  # redacted
    case: Case
    result: CaseResult
    sample: Sample


class Details(NamedTuple):
    """The parts of a result that only an HTML page shows."""

    title: str
    source: str
    evidence: tuple[Evidence, ...]  # the smallest failures, or else passes


@dataclass(frozen=True)
class Adjustment:
    """One step from the judged score to the mark: `kind` is weight, late, override or icpc."""

    kind: str
    before: float | None
    after: float | None
    reason: str


@dataclass(frozen=True)
class Result:
    """One submission on one problem. `score` is None where the judge itself failed."""

    problem: str
    author: str
    file: str | None
    verdict: Verdict
    message: str
    score: float | None
    max_score: float
    notes: tuple[str, ...] = ()
    cases: tuple[CaseResult, ...] = ()
    cpu_ms: float = 0.0  # of all cases together that are not redacted
    memory_kb: int = 0  # the highest of any case that is not redacted
    submitted: "datetime | None" = None
    adjustments: tuple[Adjustment, ...] = ()
    # The smallest failure. The other two are filled only if they are asked for.
    _evidence: Evidence | None = field(default=None, repr=False, compare=False)
    _passes: tuple[Evidence, ...] = field(default=(), repr=False, compare=False)
    _details: Details | None = field(default=None, repr=False, compare=False)


def adjusted(result: Result, kind: str, score: float, reason: str) -> Result:
    step = Adjustment(kind, result.score, score, reason)
    return replace(result, score=score, adjustments=(*result.adjustments, step))
