"""Points and ranks."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from math import fsum

from judge.grading.problem import Problem
from judge.grading.results import CaseResult, Result, Standing
from judge.verdicts import Verdict

_DIGITS = 6  # thirds that add up to the same total must tie


def score(problem: Problem, results: Sequence[CaseResult]) -> float:
    passes = defaultdict(list)
    for case, result in zip(problem.cases, results, strict=True):
        passes[case.group].append(result.verdict is Verdict.AC)
    earned = (
        group.points * sum(passed) / len(passed)
        for group in problem.spec.groups
        if (passed := passes[group.name]) and (all(passed) or not group.all_or_nothing)
    )
    return total(earned, digits=2 * _DIGITS)


def total(points: Iterable[float], digits: int = _DIGITS) -> float:
    return round(fsum(points), digits)


def standings(results: Iterable[Result]) -> tuple[Standing, ...]:
    scores = defaultdict(list)
    for result in results:
        scores[result.author].append(result.score)
    totals = {
        author: total(filter(None, marks)) for author, marks in scores.items() if None not in marks
    }
    rank_of: dict[float, int] = {}
    ranked = []
    for place, author in enumerate(sorted(totals, key=lambda a: (-totals[a], a.casefold(), a)), 1):
        rank = rank_of.setdefault(totals[author], place)
        ranked.append(Standing(rank, author, author, totals[author]))
    unranked = [Standing(None, author, author, None) for author in sorted(scores.keys() - totals)]
    return (*ranked, *unranked)
