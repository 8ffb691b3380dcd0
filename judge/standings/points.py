"""The scoreboard, and the ranking of authors by their points."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from math import fsum
from typing import NamedTuple, Protocol

from judge.model.results import Result
from judge.verdicts import Verdict

_DIGITS = 6  # thirds that add up to the same total must tie
_MOST_ALIKE = 5
_FROZEN = "handed in after the scoreboard froze"


@dataclass(frozen=True)
class Try:
    """An attempt that counts in a contest, or may yet: a frozen one is PENDING."""

    problem: str
    file: str
    minute: int
    verdict: Verdict

    @property
    def is_rejected(self) -> bool:
        """Return whether the attempt costs a penalty. A file that does not load is free."""
        return self.verdict.is_failure and self.verdict not in (Verdict.CE, Verdict.JE)


@dataclass(frozen=True)
class Standing:
    """An author's place. Equals share a rank; one who lacks a mark has no rank, score or penalty.

    In a contest `score` is the number of problems solved, and `penalty` is in minutes.
    """

    rank: int | None
    author: str
    name: str
    score: float | None
    penalty: int | None = None
    tries: tuple[Try, ...] = ()

    @property
    def last_solve(self) -> int:
        return max((each.minute for each in self.tries if each.verdict is Verdict.AC), default=0)


@dataclass(frozen=True)
class Unmatched:
    """A file that was not judged, and why."""

    file: str
    reason: str
    author: str | None = None  # None if the file has no author


@dataclass(frozen=True)
class Change:
    """A mark that differs from the one last stored, and why."""

    author: str
    problem: str
    before: float | None
    after: float | None
    reason: str


@dataclass(frozen=True)
class SimilarPair:
    """Two files that share much code: `shares` is the shared fraction of each, from 0 to 1."""

    problem: str
    authors: tuple[str, str]
    files: tuple[str, str]
    shares: tuple[float, float]


@dataclass(frozen=True)
class Scoreboard:
    """A result for every author and problem, and the standings, best first."""

    results: tuple[Result, ...]
    standings: tuple[Standing, ...]
    unmatched: tuple[Unmatched, ...] = ()
    title: str = ""
    notices: tuple[str, ...] = ()
    reused: int = 0  # results that came from the database
    changes: tuple[Change, ...] = ()
    similar: tuple[SimilarPair, ...] | None = None  # None if files were not compared
    scoring: str = "points"  # or icpc
    # Only for a page: the author, name and text of each notebook that answers no problem.
    _notebooks: tuple[tuple[str, str, str], ...] = field(default=(), repr=False, compare=False)


class Absence(NamedTuple):
    """Why an author has no attempt at a problem. MISSING scores 0, and the others have no score."""

    verdict: Verdict
    message: str


NOT_HANDED_IN = Absence(Verdict.MISSING, "no file was handed in for this problem")
NOTHING_FITS = Absence(Verdict.MISSING, "work was handed in, but no file of it fits this problem")


class Scored(Protocol):
    """All that a scoreboard needs to know of a problem."""

    @property
    def id(self) -> str: ...

    @property
    def max_score(self) -> float: ...


def missing(problem: Scored, author: str, absence: Absence = NOT_HANDED_IN) -> Result:
    score = 0 if absence.verdict is Verdict.MISSING else None
    return Result(problem.id, author, None, *absence, score, problem.max_score)


def frozen(result: Result) -> Result:
    """Return what a frozen scoreboard knows of an attempt, which is only that it was made."""
    whose = result.problem, result.author, result.file or ""
    return Result(*whose, Verdict.PENDING, _FROZEN, 0, 1, submitted=result.submitted)


def collapse_unmatched(unmatched: Iterable[Unmatched]) -> list[Unmatched]:
    """Shorten a list of files: where an author has many for one reason, keep only the first."""
    alike = defaultdict(list)
    for item in unmatched:
        alike[item.author, item.reason].append(item)
    listed = []
    for first, *rest in alike.values():
        summary = replace(first, file=f"{first.file} (and {len(rest):,} more like it)")
        listed += [first, *rest] if len(rest) < _MOST_ALIKE else [summary]
    return listed


def standings(
    results: Iterable[Result], names: Mapping[str, str] | None = None
) -> tuple[Standing, ...]:
    """Rank authors by their totals. An author who lacks a score has no total."""
    scores = defaultdict(list)
    for result in results:
        scores[result.author].append(result.score)
    rows = []
    for author, own in scores.items():
        total = None if None in own else round(fsum(filter(None, own)), _DIGITS)
        rows.append(Standing(None, author, (names or {}).get(author) or author, total))
    return ranked(rows)


def ranked(rows: Iterable[Standing]) -> tuple[Standing, ...]:
    """Rank rows, the best first and equals by name. Rows without a score come last, unranked."""
    by_name = sorted(rows, key=lambda row: (row.name.casefold(), row.author))
    scored = sorted((row for row in by_name if row.score is not None), key=_merit)
    rank_of: dict[object, int] = {}
    places = (
        replace(row, rank=rank_of.setdefault(_merit(row), place))
        for place, row in enumerate(scored, 1)
    )
    return (*places, *(row for row in by_name if row.score is None))


def _merit(row: Standing) -> tuple[float, int, int]:
    return -(row.score or 0), row.penalty or 0, row.last_solve
