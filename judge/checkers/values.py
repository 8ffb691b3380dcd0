"""The exact, tolerance and unordered checkers: one comparison with two settings."""

import math
from collections.abc import Collection, Sequence
from typing import Any

from judge.checkers.coerce import WHOLE_FLOAT, Position, located, with_type
from judge.checkers.pairing import lookalikes, margin, unmatched
from judge.model.spec import pack
from judge.text import brief, count
from judge.verdicts import Rejected

_FAMILIES: dict[type, type] = {tuple: list, frozenset: set, int: float}
_LARGEST_EXPLAINED_SURPLUS = 1000
_SHORT_TEXT = 40
_TEXT_CONTEXT = 10


def compare(
    got: object, expected: object, *, tolerance: float = 0, unordered: int = 0
) -> tuple[str, ...]:
    """Notes if two plain values match, else `Rejected`. The outer `unordered` levels are bags."""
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
            message = f"expected {with_type(expected)}, got {with_type(got)}"
            raise Rejected(located(at, message))
        if family is set or (family is list and unordered > 0):
            self._bags(got, expected, unordered - 1, at)
        elif family is list:
            self._sequences(got, expected, at)
        elif family is dict:
            self._tables(got, expected, unordered - 1, at)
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

    def _bags(
        self, got: Collection[Any], expected: Collection[Any], unordered: int, at: Position
    ) -> None:
        if len(got) == len(expected) and sorted(map(pack, got)) == sorted(map(pack, expected)):
            return
        if len(got) > len(expected) + _LARGEST_EXPLAINED_SURPLUS:
            raise Rejected(located(at, _sizes(got, expected)))
        faults: dict[bool, str] = {}  # the first surplus and the first lack
        for ours, theirs in lookalikes(got, expected, self.tolerance, unordered):
            surplus = len(ours) > len(theirs)
            if len(ours) != len(theirs):
                if surplus not in faults:
                    faults[surplus] = _miscount(ours, theirs)
            elif not faults:
                for odd in unmatched(ours, theirs, lambda a, b: self._match(a, b, unordered)):
                    faults[True] = f"{brief(odd)} is not expected"
        if faults:
            sizes = [_sizes(got, expected)] if len(got) != len(expected) else []
            raise Rejected(located(at, "; ".join([*sizes, *faults.values()])))

    def _tables(
        self, got: dict[Any, Any], expected: dict[Any, Any], unordered: int, at: Position
    ) -> None:
        try:
            self._bags(got.keys(), expected.keys(), 0, ())
        except Rejected as difference:
            raise Rejected(located(at, f"the keys differ: {difference}")) from None
        for ours, theirs in lookalikes(got.keys(), expected.keys(), self.tolerance, 0):
            for our_key, key in zip(ours, theirs, strict=True):
                self.check(got[our_key], expected[key], unordered, (*at, key))

    def _match(self, got: object, expected: object, unordered: int) -> bool:
        try:
            self.check(got, expected, unordered, ())
        except Rejected:
            return False
        return True


def _family(value: object) -> type:
    return _FAMILIES.get(type(value), type(value))


def _are_identical(got: object, expected: object) -> bool:
    """Unlike `==`, this tells True from 1 inside containers."""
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
