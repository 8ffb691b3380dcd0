"""Finds which items of two unordered collections could be the same.

It sorts and never hashes, because an answer can be chosen so that all its hashes collide.
"""

import math
from bisect import bisect_right
from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import groupby
from operator import itemgetter
from typing import Any

from judge.checkers.coerce import margin

Key = tuple[Any, ...]

_LARGEST_SEARCHED_GROUP = 100


def similar_groups(
    got: Collection[Any], expected: Collection[Any], tolerance: float, unordered: int
) -> Iterator[tuple[list[Any], list[Any]]]:
    """Yield groups of (got, expected) items, such that items of different groups cannot match."""
    rounded = _rounding(expected, tolerance)
    entries = [
        (_key(item, unordered, rounded), side, item)
        for side, items in enumerate((got, expected))
        for item in items
    ]
    entries.sort(key=itemgetter(0))
    for _, group in groupby(entries, key=itemgetter(0)):
        sides: tuple[list[Any], list[Any]] = [], []
        for _, side, item in group:
            sides[side].append(item)
        for items in sides:
            if len(items) > 1:
                items.sort(key=lambda item: _key(item, unordered, lambda number: number))
        yield sides


def unmatched(
    got: Sequence[Any], expected: Sequence[Any], match: Callable[[Any, Any], bool]
) -> list[Any]:
    """Pair two equally long lists. Return an item of `got` that has no partner, or no item."""
    failed = next(([a] for a, b in zip(got, expected, strict=True) if not match(a, b)), [])
    if not failed or len(got) > _LARGEST_SEARCHED_GROUP:
        return failed
    # Closeness is not transitive: where items hold several floats, sorting may pair them badly.
    choices = [[index for index, b in enumerate(expected) if match(a, b)] for a in got]
    partners: dict[int, int] = {}

    def place(index: int, tried: set[int]) -> bool:
        for choice in choices[index]:
            if choice not in tried:
                tried.add(choice)
                if choice not in partners or place(partners[choice], tried):
                    partners[choice] = index
                    return True
        return False

    return next(([item] for index, item in enumerate(got) if not place(index, set())), [])


def _rounding(expected: Collection[Any], tolerance: float) -> Callable[[float], float]:
    """Return a function that maps all numbers near one run of close expected floats to one."""
    lows: list[float] = []
    highs: list[float] = []
    for number in sorted(_finite_floats(expected)):
        reach = 2 * margin(number, tolerance)  # generous: the exact test comes after grouping
        if highs and number - reach <= highs[-1]:
            highs[-1] = number + reach
        else:
            lows.append(number - reach)
            highs.append(number + reach)

    def rounded(number: float) -> float:
        run = bisect_right(lows, number) - 1
        return lows[run] if run >= 0 and number <= highs[run] else number

    return rounded


def _finite_floats(values: Collection[Any]) -> Iterator[float]:
    for value in values:
        if type(value) is float and math.isfinite(value):
            yield value
        elif type(value) in (list, tuple, set, frozenset, dict):
            yield from _finite_floats(value.items() if type(value) is dict else value)


def _key(value: Any, unordered: int, rounded: Callable[[float], float]) -> Key:
    """Return a sort key that puts all plain values in one order."""
    kind = type(value)
    if kind in (int, float):
        return ("number", rounded(value)) if value == value else ("nan",)
    if kind in (list, tuple):
        keys = [_key(item, unordered - 1, rounded) for item in value]
        return "list", sorted(keys) if unordered > 0 else keys
    if kind in (set, frozenset):
        return "set", sorted(_key(item, unordered - 1, rounded) for item in value)
    if kind is dict:
        pairs = ((_key(k, 0, rounded), _key(v, unordered - 1, rounded)) for k, v in value.items())
        return "dict", sorted(pairs)
    return ("none",) if value is None else (kind.__name__, value)
