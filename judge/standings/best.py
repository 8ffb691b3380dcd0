"""Standings of a contest by points: the best score of each problem. Equal totals share a rank."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import timedelta

from judge.model.results import Result
from judge.standings.points import Scoreboard, Try, frozen, standings
from judge.verdicts import Verdict


def contest(
    attempts: Iterable[tuple[timedelta, Result]],
    unanswered: Iterable[Result],
    names: Mapping[str, str],
    freeze: timedelta | None = None,
) -> Scoreboard:
    """Score attempts, which are given as for `icpc.contest`. Of equal ones, the first counts."""
    best = {(result.author, result.problem): result for result in unanswered}
    tries = defaultdict(list)
    for time, result in sorted(attempts, key=lambda attempt: attempt[0]):
        if freeze is not None and time >= freeze:
            result = frozen(result)
        minute, whose = time // timedelta(minutes=1), (result.author, result.problem)
        tries[result.author].append(Try(result.problem, result.file or "", minute, result.verdict))
        if result.verdict is not Verdict.PENDING and _merit(result) > _merit(best[whose]):
            best[whose] = result
    rows = standings(best.values(), names)
    return Scoreboard(
        tuple(best.values()), tuple(replace(row, tries=tuple(tries[row.author])) for row in rows)
    )


def _merit(result: Result) -> tuple[float, bool, bool]:
    return result.score or 0, result.verdict is Verdict.AC, bool(result.file)
