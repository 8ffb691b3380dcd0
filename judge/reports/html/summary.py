"""How a class did. A judge error counts as neither a pass nor a failure."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from judge.model.results import CaseResult, Result
from judge.reports.terminal.style import points
from judge.standings.points import Scoreboard, Standing
from judge.verdicts import Verdict

_MOST_BINS = 10
_SUSPECT_SHARE, _FEWEST_RUNS_TO_SUSPECT = 0.2, 5


class Bin(NamedTuple):
    label: str
    students: int


class PassRate(NamedTuple):
    """Of the submissions that were run on a case, how many passed."""

    case: CaseResult  # anyone's, for its name
    passed: int
    run: int

    @property
    def is_suspect(self) -> bool:
        return self.run >= _FEWEST_RUNS_TO_SUSPECT and self.passed <= _SUSPECT_SHARE * self.run


class FailureCluster(NamedTuple):
    """Submissions that fail the same cases. With none, they failed before any case was run."""

    cases: tuple[str, ...]
    results: list[Result]


def students(board: Scoreboard) -> list[tuple[Standing, list[Result]]]:
    results = defaultdict(list)
    for result in board.results:
        results[result.author].append(result)
    return [(standing, results[standing.author]) for standing in board.standings]


def titles(board: Scoreboard) -> dict[str, str]:
    """By problem. Only work that was judged knows one."""
    known: dict[str, str] = {}
    for result in board.results:
        if result.problem not in known and (details := result._details):
            known[result.problem] = details.title
    return {result.problem: known.get(result.problem, result.problem) for result in board.results}


def distribution(scores: Sequence[float], most: float) -> list[Bin]:
    """Tenths of the full mark, which stands apart; or every score, where there can be few."""
    if most <= 0 or not scores:
        return []
    is_exact = most <= 2 * _MOST_BINS and all(score % 1 == 0 for score in (*scores, most))
    last = int(most) if is_exact else _MOST_BINS
    bins = Counter(min(int(round(score / most * last, 6)), last) for score in scores)
    return [
        Bin(points(most * place / last) + "+" * (place < last and not is_exact), bins[place])
        for place in range(last + 1)
    ]


def pass_rates(results: Sequence[Result]) -> list[PassRate]:
    """The lowest first."""
    rates = []
    marked = (result.cases for result in results if result.cases)
    for outcomes in zip(*marked, strict=True):
        verdicts = Counter(case.verdict for case in outcomes)
        run = len(outcomes) - verdicts[Verdict.SKIP] - verdicts[Verdict.JE]
        rates.append(PassRate(outcomes[0], verdicts[Verdict.AC], run))
    return sorted(rates, key=lambda rate: rate.passed / rate.run if rate.run else 2)


def clusters(results: Iterable[Result]) -> list[FailureCluster]:
    """The largest first."""
    alike = defaultdict(list)
    for result in results:
        if result.verdict.is_failure and result.verdict not in (Verdict.JE, Verdict.MISSING):
            failed = tuple(case.name for case in result.cases if case.verdict.is_failure)
            alike[failed].append(result)
    found = (FailureCluster(*pair) for pair in alike.items())
    return sorted(found, key=lambda cluster: (-len(cluster.results), len(cluster.cases)))
