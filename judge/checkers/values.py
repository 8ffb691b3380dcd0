"""The exact, tolerance and unordered checkers: one comparison with two settings."""

import math
from collections.abc import Collection, Sequence
from functools import partial
from itertools import zip_longest
from typing import Any

from judge.checkers.coerce import (
    CLASSES,
    WHOLE_FLOAT,
    Position,
    in_call,
    located,
    margin,
    with_type,
)
from judge.checkers.unordered import similar_groups, unmatched
from judge.model.cases import Case, pack
from judge.model.checking import Compare
from judge.model.types import GraphType, RandomListType, RepliesType, TreeType, Type
from judge.text import brief, count
from judge.toolkit import trees
from judge.verdicts import Rejected

_FAMILIES: dict[type, type] = {tuple: list, frozenset: set, int: float}
_LARGEST_EXPLAINED_SURPLUS = 1000
_SHORT_TEXT = 40
_TEXT_CONTEXT = 10


def compare_answers(type_: Type, settings: Compare, case: Case, got: Any) -> tuple[str, ...]:
    """Compare as `compare` does, but locate a difference by its call or its path in a tree."""
    comparison, expected = _Comparison(settings.tolerance), case.expected
    if isinstance(type_, RepliesType):
        for index, (ours, theirs) in enumerate(zip(got, expected, strict=True)):
            try:
                if not _are_identical(ours, theirs):
                    comparison.check(ours, theirs, settings.unordered, ())
            except Rejected as rejection:
                raise in_call(case.arguments[-1], index, rejection) from None
    elif isinstance(type_, TreeType) and not settings.unordered:
        # Up to their first difference in level order, a position means the same in both.
        for position, (ours, theirs) in enumerate(zip_longest(got, expected)):
            if ours != theirs and not comparison.matches(ours, theirs, 0):
                wanted, found = ("no node" if it is None else brief(it) for it in (theirs, ours))
                place = trees.place(trees.way_to(expected, position))
                raise Rejected(f"at {place}: expected {wanted}, got {found}")
    elif isinstance(type_, GraphType | RandomListType):
        _compare_rows(type_, got, expected)
    else:
        comparison.check(got, expected, settings.unordered, ())
    return tuple(comparison.notes)


def _compare_rows(type_: GraphType | RandomListType, got: list[Any], expected: list[Any]) -> None:
    if len(got) != len(expected):
        raise Rejected(f"expected {count(len(expected), 'node')}, got {len(got)}")
    for index, (ours, theirs) in enumerate(zip(got, expected, strict=True)):
        if isinstance(type_, GraphType):
            if sorted(ours) != sorted(theirs):
                raise Rejected(f"the neighbours of node {index + 1}: {_difference(ours, theirs)}")
        elif ours[0] != theirs[0]:
            raise Rejected(f"the value at index {index}: {_difference(ours[0], theirs[0])}")
        elif ours != theirs:
            wanted, found = ("null" if it is None else f"index {it}" for _, it in (theirs, ours))
            raise Rejected(f"`random` at index {index}: expected {wanted}, got {found}")


def compare(
    got: object, expected: object, *, tolerance: float = 0, unordered: int = 0
) -> tuple[str, ...]:
    """Return notes if two plain values match, or raise `Rejected` with the first difference."""
    comparison = _Comparison(tolerance)
    comparison.check(got, expected, unordered, ())
    return tuple(comparison.notes)


class _Comparison:
    def __init__(self, tolerance: float) -> None:
        self.tolerance = tolerance
        self.notes: set[str] = set()

    def check(self, got: Any, expected: Any, unordered: int, at: Position) -> None:
        family = _family(expected)
        if family is list and unordered > 0 and _family(got) is set:
            got = list(got)
        if _family(got) is not family:
            raise Rejected(located(at, f"expected {with_type(expected)}, got {with_type(got)}"))
        if family is set or (family is list and unordered > 0):
            self._unordered(got, expected, unordered - 1, at)
        elif family is list:
            self._sequences(got, expected, at)
        elif family is dict:
            self._dicts(got, expected, unordered - 1, at)
        elif not (self._are_close(got, expected) if family is float else got == expected):
            raise Rejected(located(at, _difference(got, expected)))

    def _are_close(self, got: float, expected: float) -> bool:
        if type(expected) is int:
            if type(got) is float and got == expected:
                self.notes.add(WHOLE_FLOAT)
            return got == expected
        if not math.isfinite(expected):
            return got == expected or (got != got and expected != expected)
        reach = margin(expected, self.tolerance)
        # No arithmetic on `got`, which may be an int too large for a float.
        return expected - reach <= got <= expected + reach and abs(got) != math.inf

    def _sequences(self, got: Sequence[Any], expected: Sequence[Any], at: Position) -> None:
        try:
            for index, (ours, theirs) in enumerate(zip(got, expected, strict=False)):
                if not _are_identical(ours, theirs):
                    self.check(ours, theirs, 0, (*at, index))
        except Rejected as first:
            if len(got) == len(expected):
                raise
            raise Rejected(f"{located(at, _sizes(got, expected))}; {first}") from None
        if len(got) != len(expected):
            end = min(len(got), len(expected))
            longer, fault = (got, "extra") if len(got) > end else (expected, "missing")
            first_odd = f"the first {fault} one is {brief(longer[end])}"
            raise Rejected(located(at, f"{_sizes(got, expected)}; {first_odd}"))

    def _unordered(
        self, got: Collection[Any], expected: Collection[Any], unordered: int, at: Position
    ) -> None:
        if len(got) == len(expected) and sorted(map(pack, got)) == sorted(map(pack, expected)):
            return
        if len(got) > len(expected) + _LARGEST_EXPLAINED_SURPLUS:
            raise Rejected(located(at, _sizes(got, expected)))
        faults: dict[bool, str] = {}  # the first surplus and the first lack
        match = partial(self.matches, unordered=unordered)
        for ours, theirs in similar_groups(got, expected, self.tolerance, unordered):
            surplus = len(ours) > len(theirs)
            if len(ours) != len(theirs):
                if surplus not in faults:
                    faults[surplus] = _miscount(ours, theirs)
            elif not faults:
                for odd in unmatched(ours, theirs, match, self.tolerance, unordered):
                    faults[True] = f"{brief(odd)} is not expected"
        if faults:
            sizes = [_sizes(got, expected)] if len(got) != len(expected) else []
            raise Rejected(located(at, "; ".join([*sizes, *faults.values()])))

    def _dicts(
        self, got: dict[Any, Any], expected: dict[Any, Any], unordered: int, at: Position
    ) -> None:
        try:
            self._unordered(got.keys(), expected.keys(), 0, ())
        except Rejected as difference:
            raise Rejected(located(at, f"the keys differ: {difference}")) from None

        def match(ours: Any, theirs: Any) -> bool:
            is_key = self.matches(ours, theirs, 0)
            return is_key and self.matches(got[ours], expected[theirs], unordered)

        for ours, theirs in similar_groups(got.keys(), expected.keys(), self.tolerance, 0):
            if len(ours) == 1:
                self.check(got[ours[0]], expected[theirs[0]], unordered, (*at, theirs[0]))
            elif odd := unmatched(ours, theirs, match, self.tolerance, 0):  # the keys are close
                raise Rejected(located((*at, *odd), f"{brief(got[odd[0]])} is not expected"))

    def matches(self, got: object, expected: object, unordered: int) -> bool:
        try:
            self.check(got, expected, unordered, ())
        except Rejected:
            return False
        return True


def _family(value: object) -> type:
    return _FAMILIES.get(type(value), type(value))


def _are_identical(got: object, expected: object) -> bool:
    """Compare as `==` does, but tell True from 1 inside containers."""
    is_equal = type(got) is type(expected) and got == expected
    return is_equal and (type(got) in CLASSES.values() or pack(got) == pack(expected))


def _sizes(got: Collection[Any], expected: Collection[Any]) -> str:
    return f"expected {count(len(expected), 'item')}, got {len(got)}"


def _miscount(ours: list[Any], theirs: list[Any]) -> str:
    if not ours:
        return f"{brief(theirs[0])} is missing"
    if not theirs:
        return f"{brief(ours[0])} is not expected"
    return f"{brief(ours[0])} appears {count(len(ours), 'time')}, not {len(theirs)}"


def _difference(got: Any, expected: Any) -> str:
    if type(got) is not str or max(len(got), len(expected)) <= _SHORT_TEXT:
        return f"expected {brief(expected)}, got {brief(got)}"
    pairs = enumerate(zip(got, expected, strict=False))
    index = next((index for index, (a, b) in pairs if a != b), min(len(got), len(expected)))
    start, stop = max(0, index - _TEXT_CONTEXT), index + _TEXT_CONTEXT
    wanted, found = (
        "..." * (start > 0) + brief(text[start:stop]) + "..." * (stop < len(text))
        for text in (expected, got)
    )
    return f"the text first differs at character {index}: expected {wanted}, got {found}"
