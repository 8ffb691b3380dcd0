"""Finds which items of two collections could be each other's, where their order is free."""

import math
from bisect import bisect_right
from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import groupby
from operator import itemgetter
from typing import Any

from judge.checkers.coerce import margin
from judge.checkers.pairing import Region, first_unpaired

_CONTAINERS = (list, tuple, set, frozenset, dict)
_FAR = 1e300  # coordinates end here, so that sums of them stay finite


def similar_groups(
    got: Collection[Any], expected: Collection[Any], tolerance: float, unordered: int
) -> Iterator[tuple[list[Any], list[Any]]]:
    """Yield groups of (got, expected) items, such that items of different groups cannot match.

    It sorts and never hashes, because an answer can be chosen so that all its hashes collide.
    """
    rounded = _rounding(expected, tolerance)
    entries = [(_key(item, unordered, rounded), 0, item) for item in got]
    entries += [(_key(item, unordered, rounded), 1, item) for item in expected]
    for _, group in groupby(sorted(entries, key=itemgetter(0)), key=itemgetter(0)):
        sides: tuple[list[Any], list[Any]] = [], []
        for _, side, item in group:
            sides[side].append(item)
        for items in sides:
            if len(items) > 1:
                items.sort(key=lambda item: _key(item, unordered, lambda number: number))
        yield sides


def unmatched(
    got: Sequence[Any],
    expected: Sequence[Any],
    match: Callable[[Any, Any], bool],
    tolerance: float,
    unordered: int,
) -> list[Any]:
    """Pair the equally long sides of a group. Return an item that has no partner, or no item."""
    failed = next(([a] for a, b in zip(got, expected, strict=True) if not match(a, b)), [])
    if not failed or len(got) == 1:
        return failed
    points = [_coordinates(item, unordered, 0) for item in got]
    if not points[0]:  # with no number in them, the items of a side are all alike
        return failed
    regions = [
        Region(_coordinates(item, unordered, -tolerance), _coordinates(item, unordered, tolerance))
        for item in expected
    ]
    odd = first_unpaired(points, regions, lambda ours, theirs: match(got[ours], expected[theirs]))
    return [] if odd is None else [got[odd]]


def _coordinates(value: Any, unordered: int, tolerance: float) -> list[float]:
    """Return the numbers in a value, with each float moved by its margin under `tolerance`.

    Where order is free they are sorted: numbers that are close in pairs are so in sorted order too.
    """
    kind = type(value)
    if kind is float and math.isfinite(value):
        value += margin(value, tolerance)
    if kind in (int, float):
        return [float(min(max(value, -_FAR), _FAR))] if value == value else []
    if kind not in _CONTAINERS:
        return []
    items = value.items() if kind is dict else value
    numbers = [it for item in items for it in _coordinates(item, unordered - 1, tolerance)]
    return numbers if kind in (list, tuple) and unordered <= 0 else sorted(numbers)


def _rounding(expected: Collection[Any], tolerance: float) -> Callable[[float], float]:
    """Return a function that maps all numbers near one run of close expected floats to one."""
    lows: list[float] = []
    highs: list[float] = []
    reaches = ((it, margin(it, tolerance)) for it in _finite_floats(expected))
    for low, high in sorted((number - reach, number + reach) for number, reach in reaches):
        if highs and low <= highs[-1]:
            highs[-1] = max(highs[-1], high)
        else:
            lows.append(low)
            highs.append(high)

    def rounded(number: float) -> float:
        run = bisect_right(lows, number) - 1
        return lows[run] if run >= 0 and number <= highs[run] else number

    return rounded


def _finite_floats(values: Collection[Any]) -> Iterator[float]:
    for value in values:
        if type(value) is float and math.isfinite(value):
            yield value
        elif type(value) in _CONTAINERS:
            yield from _finite_floats(value.items() if type(value) is dict else value)


def _key(value: Any, unordered: int, rounded: Callable[[float], float]) -> tuple[Any, ...]:
    """Return a sort key that puts all plain values in one order."""
    kind = type(value)
    if kind in (int, float):
        return ("number", rounded(value)) if value == value else ("nan",)
    if kind in (list, tuple) and unordered <= 0:
        return "list", [_key(item, 0, rounded) for item in value]
    if kind in (list, tuple, set, frozenset):
        return "set", sorted(_key(item, unordered - 1, rounded) for item in value)
    if kind is dict:
        pairs = ((_key(k, 0, rounded), _key(v, unordered - 1, rounded)) for k, v in value.items())
        return "dict", sorted(pairs)
    return ("none",) if value is None else (kind.__name__, value)
