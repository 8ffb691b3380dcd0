"""The exact, tolerance and unordered checkers: one comparison with two settings."""

import math
from collections.abc import Collection, Sequence
from itertools import zip_longest
from typing import Any

from judge.checkers.coerce import WHOLE_FLOAT, Call, Position, in_call, located, margin, with_type
from judge.checkers.pairing import similar_groups, unmatched
from judge.model import trees
from judge.model.cases import Case, pack
from judge.model.checking import Compare
from judge.model.types import RepliesType, TreeType, Type
from judge.text import brief, count
from judge.verdicts import Rejected

_FAMILIES: dict[type, type] = {tuple: list, frozenset: set, int: float}
_CONTAINERS = (list, tuple, dict, set, frozenset)  # in which `==` takes True for 1
_LARGEST_EXPLAINED_SURPLUS = 1000
_SHORT_TEXT = 40
_TEXT_CONTEXT = 10


def compare_answers(type_: Type, settings: Compare, case: Case, got: Any) -> tuple[str, ...]:
    """Compare as `compare` does, but place a difference by its call, or its way from the root."""
    tolerance, unordered = settings
    if isinstance(type_, RepliesType):
        return _compare_replies(got, case.expected, case.arguments[-1], settings)
    if isinstance(type_, TreeType) and not unordered:
        return _compare_trees(got, case.expected, tolerance)
    return compare(got, case.expected, tolerance=tolerance, unordered=unordered)


def compare(
    got: object, expected: object, *, tolerance: float = 0, unordered: int = 0
) -> tuple[str, ...]:
    """Return notes if two plain values match, or raise `Rejected` with the first difference."""
    comparison = _Comparison(tolerance)
    comparison.check(got, expected, unordered, ())
    return tuple(comparison.notes)


def _compare_replies(
    got: list[Any], expected: list[Any], calls: Sequence[Call], settings: Compare
) -> tuple[str, ...]:
    comparison = _Comparison(settings.tolerance)
    for index, (ours, theirs) in enumerate(zip(got, expected, strict=True)):
        if type(ours) is not type(theirs) or ours != theirs or isinstance(ours, _CONTAINERS):
            try:
                comparison.check(ours, theirs, settings.unordered, ())
            except Rejected as rejection:
                raise in_call(calls, index, rejection) from None
    return tuple(comparison.notes)


def _compare_trees(got: list[Any], expected: list[Any], tolerance: float) -> tuple[str, ...]:
    # Up to their first difference in level order, a position means the same in both.
    for position, (ours, theirs) in enumerate(zip_longest(got, expected)):
        if ours != theirs and not _Comparison(tolerance).matches(ours, theirs, 0):
            wanted, found = ("no node" if each is None else brief(each) for each in (theirs, ours))
            place = trees.place(trees.way_to(expected, position))
            raise Rejected(f"at {place}: expected {wanted}, got {found}")
    return ()


class _Comparison:
    def __init__(self, tolerance: float) -> None:
        self.tolerance = tolerance
        self.notes: set[str] = set()

    def check(self, got: Any, expected: Any, unordered: int, at: Position) -> None:
        family = _family(expected)
        if family is list and unordered > 0 and _family(got) is set:
            got = list(got)
        if _family(got) is not family:
            message = f"expected {with_type(expected)}, got {with_type(got)}"
            raise Rejected(located(at, message))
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
                if type(ours) is not type(theirs) or not _are_identical(ours, theirs):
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
        for ours, theirs in similar_groups(got, expected, self.tolerance, unordered):
            surplus = len(ours) > len(theirs)
            if len(ours) != len(theirs):
                if surplus not in faults:
                    faults[surplus] = _miscount(ours, theirs)
            elif not faults:
                for odd in unmatched(ours, theirs, lambda a, b: self.matches(a, b, unordered)):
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
        for ours, theirs in similar_groups(got.keys(), expected.keys(), self.tolerance, 0):
            for our_key, key in zip(ours, theirs, strict=True):
                self.check(got[our_key], expected[key], unordered, (*at, key))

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
    return got == expected and (type(got) in (int, str) or pack(got) == pack(expected))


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
    wanted, found = _excerpt(expected, index), _excerpt(got, index)
    return f"the text first differs at character {index}: expected {wanted}, got {found}"


def _excerpt(text: str, index: int) -> str:
    start, stop = max(0, index - _TEXT_CONTEXT), index + _TEXT_CONTEXT
    return "..." * (start > 0) + brief(text[start:stop]) + "..." * (stop < len(text))
