"""From the results of a package's cases to those of its groups, as the format's graders have it."""

from collections.abc import Callable, Mapping, Sequence
from math import fsum
from typing import NamedTuple

from judge.spec.package import Acceptance, Aggregate, Tier

_SLACK = 1e-9  # for the noise of binary fractions
_AGGREGATES: dict[Aggregate, Callable[[Sequence[float]], float]] = {
    Aggregate.SUM: fsum,
    Aggregate.AVG: lambda scores: fsum(scores) / len(scores),
    Aggregate.MIN: min,
    Aggregate.MAX: max,
}


class Standing(NamedTuple):
    is_accepted: bool
    score: float
    reached: tuple[str, ...] = ()  # the cases that were looked at
    breach: str = ""  # if the score is one that the package rules out


def standings(scheme: Tier, accepted: Mapping[str, float]) -> dict[str, Standing]:
    """Of each tier that is reached, by name. `accepted` has the scores of the accepted cases."""
    found: dict[str, Standing] = {}

    def of_case(name: str, tier: Tier) -> Standing:
        return Standing(name in accepted, accepted.get(name, tier.reject_score), (name,))

    def of_tier(tier: Tier) -> Standing:
        if not all(name in found and found[name].is_accepted for name in tier.requires):
            return found.setdefault(tier.name, Standing(False, 0.0))
        members = []
        for member in tier.members:
            members.append(of_tier(member) if isinstance(member, Tier) else of_case(member, tier))
            if tier.stops and not members[-1].is_accepted:
                break
        return found.setdefault(tier.name, _combined(tier, members))

    of_tier(scheme)
    return found


def _combined(tier: Tier, members: list[Standing]) -> Standing:
    reached = tuple(name for member in members for name in member.reached)
    counted = members[-1:] if tier.only_last else members
    passes = [member.is_accepted for member in counted]
    rules = {Acceptance.ALL: all(passes), Acceptance.ANY: any(passes), Acceptance.NONE: True}
    if not rules[tier.acceptance]:
        return Standing(False, 0.0, reached)
    if tier.aggregate is Aggregate.PASS_FAIL:
        return Standing(True, tier.highest, reached)
    score = _AGGREGATES[tier.aggregate]([member.score for member in counted] or [0.0])
    breach = ""
    if not tier.lowest - _SLACK <= score <= tier.highest + _SLACK:
        bound = f"above {tier.highest:g}" if score > tier.highest else f"below {tier.lowest:g}"
        breach = f"{tier.name or 'the problem'} scores {score:g}, which is {bound}"
    return Standing(True, score, reached, breach)
