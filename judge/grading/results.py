"""What judging gives back. Hidden cases are already redacted, so no report can leak them."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from judge.verdicts import Reason, Verdict

if TYPE_CHECKING:
    from datetime import datetime

    from judge.checking.depiction import Depiction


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


class Evidence(NamedTuple):
    """A case that may be shown, cut to a size fit for reading."""

    case: CaseResult
    depiction: "Depiction"
    prints: str
    traceback: str


class Details(NamedTuple):
    """What only a page has room for."""

    title: str
    source: str
    evidence: tuple[Evidence, ...]  # the smallest failures, or else one pass


@dataclass(frozen=True)
class Adjustment:
    """One step from the judged score to the mark: `kind` is weight, late or override."""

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
    cpu_ms: float = 0.0  # of all cases together
    memory_kb: int = 0  # the highest of any case that is not redacted
    submitted: "datetime | None" = None
    adjustments: tuple[Adjustment, ...] = ()
    # The smallest failure; the passes, under `Rules.show_passes`; more, under `Rules.for_page`.
    _evidence: Evidence | None = field(default=None, repr=False, compare=False)
    _passes: tuple[Evidence, ...] = field(default=(), repr=False, compare=False)
    _details: Details | None = field(default=None, repr=False, compare=False)
