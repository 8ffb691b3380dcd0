"""A page's constraints as the bounds of a spec, assertions, and the lines that were not read."""

import math
from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

from judge.formats.leetcode import phrases
from judge.formats.leetcode.comparisons import Comparisons, Interval
from judge.formats.leetcode.starter import Signature
from judge.formats.leetcode.terms import Part, Terms, Unreadable
from judge.model.types import CALLS, CollectionKind, CollectionType, Scalar

_LONGEST_LINE = 300
_USUAL_LENGTH = 100_000  # a length needs both ends, and a few constraints give only the least

BoundsKeys = dict[str, Any]


class Rules(NamedTuple):
    bounds: dict[str, BoundsKeys]  # by parameter
    assertions: dict[str, str]  # the constraint that each one states
    unread: list[str]


def read_constraints(lines: Sequence[str], statement: str, signature: Signature) -> Rules:
    parameters = {name: type_ for it in signature.members for name, type_ in it.parameters}
    if signature.constructor:
        parameters[CALLS] = CollectionType(CollectionKind.LIST, Scalar.ANY)
    terms, bounds = Terms(parameters), defaultdict[str, BoundsKeys](dict)
    comparisons = Comparisons(terms, set(signature.parameters))
    comparisons.name_columns("\n".join([statement, *lines]))

    def is_read(line: str) -> bool:
        plain = phrases.with_node_values(line.rstrip(". "), terms)
        try:
            if stated := phrases.as_comparisons(plain, parameters):
                for comparison in stated:
                    comparisons.add(comparison, line)
                return True
            comparisons.add(plain, line)
        except Unreadable:
            try:
                settings = phrases.settings_in(plain, terms)
            except Unreadable:
                return False
            for name, key, value in settings:
                bounds[name].setdefault(key, value)
            return bool(settings)
        return True

    unread = list(lines)
    for _ in range(2):  # a line may use a name that a later one gives
        unread = [line for line in unread if len(line) > _LONGEST_LINE or not is_read(line)]
    for part, interval in _tightest(comparisons).items():
        _put(bounds[part.parameter], part, interval, is_grid=part.parameter in comparisons.grids)
    return Rules(
        {it: bounds[it] for it in parameters if bounds[it]}, comparisons.assertions, unread
    )


def _tightest(comparisons: Comparisons) -> dict[Part, Interval]:
    found: dict[Part, Interval] = {}
    for part, (low, high) in comparisons.intervals():
        part = part if part.is_length else part._replace(depth=0)
        old = found.get(part, (low, high))
        found[part] = max(old[0], low), min(old[1], high)
    return found


def _put(keys: BoundsKeys, part: Part, interval: Interval, *, is_grid: bool) -> None:
    low, high = interval
    if not part.is_length:
        keys |= {key: end for key, end in (("min", low), ("max", high)) if math.isfinite(end)}
        return
    if interval == (-math.inf, math.inf) and not is_grid:
        return
    least, most = max(low, 0), high if math.isfinite(high) else max(low, _USUAL_LENGTH)
    span = least if least == most else [least, most]
    if is_grid and part.depth < 2:
        keys["columns" if part.depth else "rows"] = span
        return
    for _ in range(part.depth):
        keys = keys.setdefault("each", {})
    keys["length"] = span
