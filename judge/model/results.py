"""What judging gives back. Hidden cases are already redacted, so no report can leak them."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple, Protocol

from judge.verdicts import Reason, Verdict

if TYPE_CHECKING:
    from datetime import datetime

    from judge.reports.figures.case_view import CaseView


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


def for_the_team(case: CaseResult) -> CaseResult:
    """A visible case without the judges' message, whether or not that was revealed."""
    if not case.judge_message:
        return case
    message = f": {case.message}".removesuffix(f": {case.judge_message}")[2:]
    return replace(case, message=message, judge_message="")


class Evidence(NamedTuple):
    """A case that may be shown, cut to a size fit for reading."""

    case: CaseResult
    depiction: "CaseView"
    prints: str
    traceback: str


class Details:
    """What only a page has room for."""

    def __init__(self, title: str, source: str, draw: Callable[[], tuple[Evidence, ...]]) -> None:
        self.title, self.source, self._draw = title, source, draw

    @cached_property
    def evidence(self) -> tuple[Evidence, ...]:
        """The smallest failures, or else one pass."""
        return self._draw()


class Exhibits(Protocol):
    """What a result can show. Drawing is slow and drawings are large, so each is made when read."""

    @property
    def evidence(self) -> Evidence | None:
        """The smallest failure."""

    @property
    def passes(self) -> tuple[Evidence, ...]:
        """Only under `Rules.show_passes`."""

    @property
    def details(self) -> Details | None:
        """Only under `Rules.for_page`."""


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
    _exhibits: Exhibits | None = field(default=None, repr=False, compare=False)

    @property
    def _evidence(self) -> Evidence | None:
        return self._exhibits.evidence if self._exhibits else None

    @property
    def _passes(self) -> tuple[Evidence, ...]:
        return self._exhibits.passes if self._exhibits else ()

    @property
    def _details(self) -> Details | None:
        return self._exhibits.details if self._exhibits else None


def adjusted(result: Result, kind: str, score: float, reason: str) -> Result:
    step = Adjustment(kind, result.score, score, reason)
    return replace(result, score=score, adjustments=(*result.adjustments, step))
