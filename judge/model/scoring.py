"""From the results of a package's cases to those of its groups, as the format's graders have it."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from math import fsum
from typing import TYPE_CHECKING, NamedTuple

from judge.formats.kattis.model import Acceptance, Aggregate, Tier
from judge.model.problem import Problem
from judge.model.results import CaseResult
from judge.verdicts import Verdict

_SLACK = 1e-9  # for the noise of binary fractions
_AGGREGATES: dict[Aggregate, Callable[[Sequence[float]], float]] = {
    Aggregate.SUM: fsum,
    Aggregate.AVG: lambda scores: fsum(scores) / len(scores),
    Aggregate.MIN: min,
    Aggregate.MAX: max,
}


class GroupResult(NamedTuple):
    is_accepted: bool
    score: float
    reached: tuple[str, ...] = ()  # the cases that were looked at
    breach: str = ""  # if the score is one that the package rules out


def group_results(scheme: Tier, accepted: Mapping[str, float]) -> dict[str, GroupResult]:
    """Of each tier that is reached, by name. `accepted` has the scores of the accepted cases."""
    found: dict[str, GroupResult] = {}

    def of_case(name: str, tier: Tier) -> GroupResult:
        return GroupResult(name in accepted, accepted.get(name, tier.reject_score), (name,))

    def of_tier(tier: Tier) -> GroupResult:
        if not all(name in found and found[name].is_accepted for name in tier.requires):
            return found.setdefault(tier.name, GroupResult(False, 0.0))
        members = []
        for member in tier.members:
            members.append(of_tier(member) if isinstance(member, Tier) else of_case(member, tier))
            if tier.stops and not members[-1].is_accepted:
                break
        return found.setdefault(tier.name, _combined(tier, members))

    of_tier(scheme)
    return found


def _combined(tier: Tier, members: list[GroupResult]) -> GroupResult:
    reached = tuple(name for member in members for name in member.reached)
    counted = members[-1:] if tier.only_last else members
    passes = [member.is_accepted for member in counted]
    rules = {Acceptance.ALL: all(passes), Acceptance.ANY: any(passes), Acceptance.NONE: True}
    if not rules[tier.acceptance]:
        return GroupResult(False, 0.0, reached)
    if tier.aggregate is Aggregate.PASS_FAIL:
        return GroupResult(True, tier.highest, reached)
    score = _AGGREGATES[tier.aggregate]([member.score for member in counted] or [0.0])
    breach = ""
    if not tier.lowest - _SLACK <= score <= tier.highest + _SLACK:
        bound = f"above {tier.highest:g}" if score > tier.highest else f"below {tier.lowest:g}"
        breach = f"{tier.name or 'the problem'} scores {score:g}, which is {bound}"
    return GroupResult(True, score, reached, breach)


if TYPE_CHECKING:
    pass


def group_results_of(problem: Problem, results: Sequence[CaseResult]) -> dict[str, "GroupResult"]:
    """Of a package's groups, by name. Any other problem has none."""
    if not (package := problem.spec.package):
        return {}

    accepted = {
        case.name: (case.terms.worth or 0.0) if result.score is None else result.score
        for case, result in zip(problem.cases, results, strict=True)
        if result.verdict is Verdict.AC
    }
    return group_results(package.scheme, accepted)


def breach(group_results: dict[str, "GroupResult"]) -> str:
    """A score that its package rules out is the package's fault, and no mark."""
    return next((standing.breach for standing in group_results.values() if standing.breach), "")


def score(problem: Problem, results: Sequence[CaseResult]) -> float:
    if package := problem.spec.package:
        return round(group_results_of(problem, results)[package.scheme.name].score, 12)
    passes = defaultdict(list)
    for case, result in zip(problem.cases, results, strict=True):
        passes[case.group].append(result.verdict is Verdict.AC)
    earned = (
        group.points * sum(passed) / len(passed)
        for group in problem.spec.groups
        if (passed := passes[group.name]) and (all(passed) or not group.all_or_nothing)
    )
    return round(fsum(earned), 12)  # past that, it is only the noise of binary fractions
