"""Authors in order of their points."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from math import fsum

from judge.grading.results import Result

_DIGITS = 6  # thirds that add up to the same total must tie


@dataclass(frozen=True)
class Standing:
    """An author's place. Equal scores share a rank; a judge error leaves both None."""

    rank: int | None
    author: str
    name: str
    score: float | None


@dataclass(frozen=True)
class Unmatched:
    """A file that was not judged, and why."""

    file: str
    reason: str


@dataclass(frozen=True)
class Change:
    """A mark that differs from the one last stored, and why."""

    author: str
    problem: str
    before: float | None
    after: float | None
    reason: str


@dataclass(frozen=True)
class Likeness:
    """Two files that share much code: `shares` is how much of each one's own, from 0 to 1."""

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
    similar: tuple[Likeness, ...] | None = None  # None where nobody asked


def standings(results: Iterable[Result]) -> tuple[Standing, ...]:
    scores = defaultdict(list)
    for result in results:
        scores[result.author].append(result.score)
    totals = {
        author: round(fsum(filter(None, marks)), _DIGITS)
        for author, marks in scores.items()
        if None not in marks
    }
    rank_of: dict[float, int] = {}
    ranked = []
    for place, author in enumerate(sorted(totals, key=lambda a: (-totals[a], a.casefold(), a)), 1):
        rank = rank_of.setdefault(totals[author], place)
        ranked.append(Standing(rank, author, author, totals[author]))
    unranked = [Standing(None, author, author, None) for author in sorted(scores.keys() - totals)]
    return (*ranked, *unranked)
