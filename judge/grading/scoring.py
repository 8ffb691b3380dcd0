"""The points that a submission earns."""

from collections import defaultdict
from collections.abc import Sequence
from math import fsum
from typing import TYPE_CHECKING

from judge.grading.problem import Problem
from judge.grading.results import CaseResult
from judge.verdicts import Verdict

if TYPE_CHECKING:
    from judge.spec.standing import Standing


def standings_of(problem: Problem, results: Sequence[CaseResult]) -> dict[str, "Standing"]:
    """Of a package's groups, by name. Any other problem has none."""
    if not (package := problem.spec.package):
        return {}
    from judge.spec.standing import standings

    accepted = {
        case.name: (case.terms.worth or 0.0) if result.score is None else result.score
        for case, result in zip(problem.cases, results, strict=True)
        if result.verdict is Verdict.AC
    }
    return standings(package.scheme, accepted)


def breach(standings: dict[str, "Standing"]) -> str:
    """A score that its package rules out is the package's fault, and no mark."""
    return next((standing.breach for standing in standings.values() if standing.breach), "")


def score(problem: Problem, results: Sequence[CaseResult]) -> float:
    if package := problem.spec.package:
        return round(standings_of(problem, results)[package.scheme.name].score, 12)
    passes = defaultdict(list)
    for case, result in zip(problem.cases, results, strict=True):
        passes[case.group].append(result.verdict is Verdict.AC)
    earned = (
        group.points * sum(passed) / len(passed)
        for group in problem.spec.groups
        if (passed := passes[group.name]) and (all(passed) or not group.all_or_nothing)
    )
    return round(fsum(earned), 12)  # past that, it is only the noise of binary fractions
