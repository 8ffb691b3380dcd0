"""The limits that a problem puts on one argument."""

import math
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, islice
from operator import gt
from typing import Any, NamedTuple

from judge.text import brief
from judge.toolkit import trees


class Span(NamedTuple):
    """A range that includes both its ends."""

    least: int
    most: int

    def __str__(self) -> str:
        return str(self.least) if self.least == self.most else f"{self.least} to {self.most}"


class Tie(NamedTuple):
    """A limit that depends on another argument, such as `len(items) - 1`."""

    end: str  # min, max or values, or least or most of the length
    parameter: str
    is_length: bool = False
    offset: int = 0
    is_tree: bool = False  # then the length counts nodes

    def value(self, arguments: Mapping[str, Any]) -> Any:
        other = arguments[self.parameter]
        if self.end == "values":
            return tuple(value for value in other if value is not None)
        if self.is_length:
            other = len(other) - (other.count(None) if self.is_tree else 0)
        return other + self.offset


class Bounds(NamedTuple):
    """Limits on a value. The first four hold at every depth, the others only at the top."""

    min: float | None = None
    max: float | None = None
    values: tuple[object, ...] = ()  # they restrict only the scalars of their own types
    alphabet: str | None = None
    length: Span | None = None  # of a grid, the rows
    columns: Span | None = None
    is_grid: bool = False
    distinct: bool = False
    sorted: bool = False
    each: "Bounds | None" = None
    is_tree: bool = False  # then the limits are on its values from left to right
    has_pointers: bool = False  # each item is a value and an index; the limits are on the values
    methods: tuple["MethodBounds", ...] = ()  # of a list of calls
    ties: tuple[Tie, ...] = ()  # they take effect through `given`

    def given(self, arguments: Mapping[str, Any]) -> "Bounds":
        """Return the bounds that hold for these values of the other arguments."""
        if not (self.ties or self.each):  # fuzzing asks this for every input
            return self
        ends = {tie.end: tie.value(arguments) for tie in self.ties}
        length = self.length and self.length._replace(
            **{end: ends.pop(end) for end in Span._fields if end in ends}
        )
        return self._replace(**ends, length=length, each=self.each and self.each.given(arguments))

    def tied_to(self) -> set[str]:
        """Return the parameters on which it depends."""
        return {tie.parameter for tie in self.ties} | (self.each.tied_to() if self.each else set())

    def narrowed(self, by: "Bounds") -> "Bounds":
        """Return these bounds, with whatever `by` states in place of their own."""
        stated = {
            key: value
            for key, value in by._asdict().items()
            if value is not None and value is not False and value != ()
        }
        replaced = {*stated, *(tie.end for tie in by.ties), *Span._fields * bool(by.length)}
        stated["ties"] = (*(tie for tie in self.ties if tie.end not in replaced), *by.ties)
        if self.each and by.each:
            stated["each"] = self.each.narrowed(by.each)
        return self._replace(**stated)

    def for_keys(self) -> "Bounds":
        return Bounds(self.min, self.max, self.values, self.alphabet)

    def for_items(self) -> "Bounds":
        own = self.each or Bounds()
        return own._replace(
            min=self.min if own.min is None else own.min,
            max=self.max if own.max is None else own.max,
            values=own.values or self.values,
            alphabet=own.alphabet or self.alphabet,
            length=own.length or self.columns,
        )

    def choices(self, kind: type) -> list[object]:
        return [value for value in self.values if type(value) is kind]


class MethodBounds(NamedTuple):
    name: str
    arguments: tuple[tuple[str, Bounds], ...]  # each one's name and bounds


def untied_first(bounds: Mapping[str, Bounds]) -> list[str]:
    """Order parameters so that each follows those it is tied to. Raise `ValueError` at a cycle."""
    order = dict.fromkeys(name for name in bounds if not bounds[name].tied_to())
    while waiting := [name for name in bounds if name not in order]:
        ready = [name for name in waiting if bounds[name].tied_to().isdisjoint(waiting)]
        if not ready:
            raise ValueError(f"the bounds of {' and '.join(waiting)} depend on each other")
        order |= dict.fromkeys(ready)
    return list(order)


def breaches(name: str, value: Any, bounds: Bounds) -> Iterator[str]:
    """Yield each way in which the value leaves its bounds."""
    if bounds.is_tree:
        name, value = f"in_order({name})", trees.in_order(value)
    if bounds.has_pointers:
        value = [item for item, _ in value]
    if bounds.values and (choices := bounds.choices(type(value))) and value not in choices:
        yield f"{name} must be one of {brief(choices)}, not {brief(value)}"
    if type(value) in (int, float):
        if bounds.min is not None and not value >= bounds.min:
            yield f"{name} must be at least {brief(bounds.min)}, not {brief(value)}"
        if bounds.max is not None and not value <= bounds.max:
            yield f"{name} must be at most {brief(bounds.max)}, not {brief(value)}"
    elif isinstance(value, str | list | tuple | set | frozenset | dict):
        if bounds.length and not bounds.length.least <= len(value) <= bounds.length.most:
            yield f"the length of {name} must be {bounds.length}, not {len(value)}"
        yield from _content_breaches(name, value, bounds)
        yield from _arrangement_breaches(name, value, bounds)


def _content_breaches(name: str, value: Any, bounds: Bounds) -> Iterator[str]:
    if isinstance(value, str):
        if bounds.alphabet and (strays := set(value) - set(bounds.alphabet)):
            yield f"{name} must keep to the alphabet {brief(bounds.alphabet)}, not {min(strays)!r}"
        return
    if bounds.methods:
        yield from _call_breaches(name, value, dict(bounds.methods))
        return
    inside = bounds.for_items()
    if not isinstance(value, dict) and _all_plainly_fit(value, inside):
        return
    entries: Iterable[tuple[object, object]] = enumerate(value)
    if isinstance(value, dict):
        entries, keys = value.items(), bounds.for_keys()
        yield from chain.from_iterable(breaches(f"a key of {name}", key, keys) for key in value)
    for index, item in entries:
        if next(breaches(name, item, inside), None):  # naming every item would be slow
            yield from breaches(f"{name}[{brief(index, 20)}]", item, inside)
            return


def _all_plainly_fit(items: Any, bounds: Bounds) -> bool:
    """Return True if a few samples prove it, which is much quicker than a look at each item."""
    if not items or bounds == Bounds():
        return True
    if bounds.is_tree or bounds.has_pointers or bounds.methods:
        return False
    kind, *others = kinds = set(map(type, items))
    if others:
        alike = ([item for item in items if type(item) is each] for each in kinds)
        return all(_all_plainly_fit(part, bounds) for part in alike)
    if kind in (list, tuple) or (kind is str and not bounds.values):
        return _rows_plainly_fit(items, kind, bounds)
    if not bounds.values and (kind is int or (kind is float and not math.isnan(sum(items)))):
        samples = {min(items), max(items)}
    elif kind in (int, float, str, bool, type(None)):
        samples = set(items)
    else:
        return False
    return not any(next(breaches("", sample, bounds), None) for sample in samples)


def _rows_plainly_fit(rows: Any, kind: type, bounds: Bounds) -> bool:
    if span := bounds.length:
        lengths = set(map(len, rows))
        if not span.least <= min(lengths) <= max(lengths) <= span.most:
            return False
    if kind is str:
        if bounds.alphabet and "".join(rows).strip(bounds.alphabet):  # then a stray is left
            return False
    elif not _all_plainly_fit(list(chain.from_iterable(rows)), bounds.for_items()):
        return False
    try:
        return not (
            bounds.is_grid
            or (bounds.distinct and sum(map(len, map(set, rows))) < sum(map(len, rows)))
            or (bounds.sorted and not all(map(_is_sorted, rows)))
        )
    except TypeError:  # their items cannot be hashed or ordered
        return False


def _call_breaches(
    name: str, calls: list[Any], methods: dict[str, tuple[tuple[str, Bounds], ...]]
) -> Iterator[str]:
    for method, arguments in methods.items():
        own = [call for call in calls if call[0] == method]
        for position, (argument, bounds) in enumerate(arguments, 1):
            column = [call[position] for call in own]
            for value in () if _all_plainly_fit(column, bounds) else column:
                for breach in breaches(argument, value, bounds):
                    yield f"in {name} of {method}, {breach}"


def _arrangement_breaches(name: str, value: Any, bounds: Bounds) -> Iterator[str]:
    if bounds.is_grid and len(set(map(len, value))) > 1:
        yield f"the rows of {name} must have one length"
    if bounds.distinct and not _are_distinct(value):
        yield f"the items of {name} must be distinct"
    if bounds.sorted and not _is_sorted(value):
        yield f"{name} must be sorted"


def _are_distinct(items: Any) -> bool:
    try:
        keys = set(map(tuple, items) if set(map(type, items)) == {list} else items)
    except TypeError:
        keys = set(map(hashable, items))
    return len(keys) == len(items)


def _is_sorted(items: Any) -> bool:
    return not any(map(gt, items, islice(items, 1, None)))


def hashable(value: Any) -> object:
    """Return a key that is equal for equal values."""
    if isinstance(value, list | tuple):
        return tuple(map(hashable, value))
    if isinstance(value, dict):
        return frozenset(map(hashable, value.items()))
    return frozenset(value) if isinstance(value, set) else value
