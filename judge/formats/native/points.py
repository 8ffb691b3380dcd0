"""Shares a problem's points among its groups."""

import math
from collections import defaultdict
from collections.abc import Iterable

from judge.formats.native.cases import GeneratedCase
from judge.model.cases import Case
from judge.model.scoring import Group
from judge.yamlio.schema import Section

DEFAULT_POINTS = 100.0


def read_scoring(spec: Section, cases: Iterable[Case | GeneratedCase]) -> Group:
    """Groups with points take them; the other cases share the rest equally."""
    members = defaultdict(list)
    for case in cases:
        members[case.group].append(case.name)
    sizes = {name: len(own) for name, own in members.items()}
    groups = spec.section("groups")
    stated: dict[str, float] = {}
    for name in groups.entries:
        if (points := groups.section(name).get("points")) is not None:
            stated[name] = points
            if sizes and name not in sizes:
                groups.refuse(name, "has points, but no case is in this group")
    sharers = sum(size for name, size in sizes.items() if name not in stated)
    rest = _rest(spec, math.fsum(stated.values()), sharers) if sizes else 0
    found = []
    for name, own in members.items():
        points = stated[name] if name in stated else rest * (len(own) / sharers)
        if groups.section(name).get("scoring") == "all":
            found.append(Group(name, tuple(own), "pass-fail", "all", points, all_or_nothing=True))
        else:
            found.append(Group(name, tuple(own), "share", points=points))
    return Group.flat(found)


def _rest(spec: Section, taken: float, sharers: int) -> float:
    total: float = spec.get("points", DEFAULT_POINTS if sharers else taken)
    if math.isclose(total, taken):
        return 0
    if taken > total or not sharers:
        cause = f"the groups' points add up to {taken:g}, but the problem's `points` are {total:g}"
        spec.refuse("points" if "points" in spec else "groups", cause)
    return total - taken
