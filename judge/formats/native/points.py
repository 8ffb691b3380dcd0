"""Shares a problem's points among its groups."""

import math
from collections import Counter
from collections.abc import Iterable

from judge.model.spec import Case, GeneratedCase, Group
from judge.yamlio.schema import Section

DEFAULT_POINTS = 100.0


def read_groups(spec: Section, cases: Iterable[Case | GeneratedCase]) -> tuple[Group, ...]:
    """Groups with points take them; the other cases share the rest equally."""
    sizes = Counter(case.group for case in cases)
    groups = spec.section("groups")
    stated: dict[str, float] = {}
    for name in groups.entries:
        if (points := groups.section(name).get("points")) is not None:
            stated[name] = points
            if sizes and name not in sizes:
                groups.refuse(name, "has points, but no case is in this group")
    sharers = sum(size for name, size in sizes.items() if name not in stated)
    rest = _rest(spec, math.fsum(stated.values()), sharers) if sizes else 0
    return tuple(
        Group(
            name,
            stated[name] if name in stated else rest * (size / sharers),
            all_or_nothing=groups.section(name).get("scoring") == "all",
        )
        for name, size in sizes.items()
    )


def _rest(spec: Section, taken: float, sharers: int) -> float:
    total: float = spec.get("points", DEFAULT_POINTS if sharers else taken)
    if math.isclose(total, taken):
        return 0
    if taken > total or not sharers:
        cause = f"the groups' points add up to {taken:g}, but the problem's `points` are {total:g}"
        spec.refuse("points" if "points" in spec else "groups", cause)
    return total - taken
