"""Reads the `bounds` key, and holds each bound against the type that it is for."""

import math
import re
from collections.abc import Callable, Iterator
from typing import Any

from judge import text
from judge.formats.native.values import ValueReader
from judge.model.bounds import Bounds, Span
from judge.model.types import (
    CallsType,
    CollectionKind,
    CollectionType,
    DictType,
    LinkedListType,
    Scalar,
    TreeType,
    TupleType,
    Type,
    UnionType,
    options_of,
)
from judge.yamlio.nodes import MappingNode, Node, SequenceNode, child
from judge.yamlio.schema import Section

_NUMBERS = (Scalar.INT, Scalar.FLOAT, Scalar.ANY)
_TEXTS = (Scalar.STR, Scalar.ANY)
_LONGEST_LEAST = 1_000_000
_RANGE = re.compile("[a-z]-[a-z]|[A-Z]-[A-Z]|[0-9]-[0-9]")


def read_bounds(
    section: Section, parameters: dict[str, Type | None], values: ValueReader
) -> dict[str, Bounds]:
    found = {}
    for name in section.entries:
        if name not in parameters:
            section.refuse(name, f"unknown parameter{text.suggestion(name, parameters)}")
        elif type_ := parameters[name]:
            with section.faults.gathering():
                found[name] = _Reader(section, name, type_, values).read()
    return found


class _Reader:
    def __init__(self, parent: Section, key: str, type_: Type, values: ValueReader) -> None:
        self._section = parent.section(key)
        self._type = type_
        self._values = values

    def read(self) -> Bounds:
        section = self._section
        is_number = set(options_of(self._type)) - {Scalar.NONE} <= set(_NUMBERS)
        if is_number and isinstance(section.node, SequenceNode) and len(section.node.items) == 2:
            low, high = (self._number(end, section.path) for end in section.node.items)
            return self._consistent(Bounds(low, high))
        if not isinstance(section.node, MappingNode):
            form = "[1, 100] or {min: 1, max: 100}" if is_number else "{length: [1, 50]}"
            raise section.node.error(section.path, f"expected bounds such as {form}")
        given = {}
        for key, (_, node) in section.entries.items():
            if key not in _APPLIES:
                section.refuse(key, f"unknown key{text.suggestion(key, _APPLIES)}")
            elif not _APPLIES[key](self._type):
                section.refuse(key, f"does not apply to {self._type}")
            else:
                with section.faults.gathering():
                    given[key] = self._value(key, node, child(section.path, key))
        is_grid = "rows" in given or "columns" in given
        if "rows" in given:
            if "length" in given:
                section.refuse("length", "says the same as `rows`; remove one of the two")
            given["length"] = given.pop("rows")
        is_tree = isinstance(self._type, TreeType)
        return self._consistent(Bounds(**given, is_grid=is_grid, is_tree=is_tree))

    def _value(self, key: str, node: Node, path: str) -> Any:
        if key in ("min", "max"):
            return self._number(node, path)
        if key in ("length", "rows", "columns"):
            return self._span(node, path)
        if key == "values":
            return self._choices(node, path)
        if key == "alphabet":
            return self._alphabet(node, path)
        if key == "each":
            return _Reader(self._section, key, _items(self._type)[0], self._values).read()
        return self._values.read(node, Scalar.BOOL, path)

    def _number(self, node: Node, path: str) -> Any:
        kind = Scalar.FLOAT if Scalar.FLOAT in _leaves(self._type) else Scalar.INT
        number = self._values.read(node, kind, path)
        if kind is Scalar.FLOAT and not math.isfinite(number):
            raise node.error(path, "must be finite; leave it out for no bound")
        return number

    def _span(self, node: Node, path: str) -> Span:
        ends = node.items if isinstance(node, SequenceNode) else [node, node]
        if len(ends) != 2 or isinstance(node, MappingNode):
            raise node.error(path, "expected a number, or the least and the most as in [1, 50]")
        span = Span(*(self._values.read(end, Scalar.INT, path) for end in ends))
        if span.least < 0:
            raise node.error(path, "cannot be negative")
        if span.least > _LONGEST_LEAST:
            raise node.error(path, f"the least can be at most {_LONGEST_LEAST:,}")
        if span.least > span.most:
            raise node.error(path, f"the least comes first: write [{span.most}, {span.least}]")
        return span

    def _choices(self, node: Node, path: str) -> tuple[object, ...]:
        leaves = tuple(dict.fromkeys(_leaves(self._type)))
        leaf = leaves[0] if len(leaves) == 1 else UnionType(leaves)
        if isinstance(node, MappingNode):
            choices = sorted(
                self._values.read(node, CollectionType(CollectionKind.SET, leaf), path), key=repr
            )
        else:
            choices = self._values.read(node, CollectionType(CollectionKind.LIST, leaf), path)
        match choices:
            case []:
                raise node.error(path, "must not be empty")
            case [int(low), int(high)] if high > low + 1 and isinstance(node, SequenceNode):
                fix = f"`min: {low}, max: {high}` for a range, or {{{low}, {high}}} for two values"
                raise node.error(path, f"can be read in two ways: write {fix}")
        return tuple(choices)

    def _alphabet(self, node: Node, path: str) -> str:
        is_listed = isinstance(node, SequenceNode)
        typed = self._values.read(
            node, CollectionType(CollectionKind.LIST, Scalar.STR) if is_listed else Scalar.STR, path
        )
        letters = "".join(typed) if is_listed else _RANGE.sub(_spelled_out, typed)
        if not letters:
            raise node.error(path, "must not be empty")
        return "".join(dict.fromkeys(letters))

    def _consistent(self, bounds: Bounds) -> Bounds:
        for each in (bounds, bounds.for_items()):
            if each.min is not None and each.max is not None and each.min > each.max:
                cause = f"the least value, {each.min}, is above the greatest, {each.max}"
                raise self._section.node.error(self._section.path, cause)
        return bounds


def _spelled_out(span: re.Match[str]) -> str:
    return "".join(map(chr, range(ord(span[0][0]), ord(span[0][2]) + 1))) or span[0]


def _leaves(type_: Type) -> Iterator[Scalar]:
    for option in options_of(type_):
        if isinstance(option, Scalar):
            yield option
        else:
            keys = [option.key] if isinstance(option, DictType) else []
            parts = option.items if isinstance(option, TupleType) else [*keys, *_items(option)]
            yield from (leaf for part in parts for leaf in _leaves(part))


def _items(type_: Type) -> list[Type]:
    collections = (
        o
        for o in options_of(type_)
        if isinstance(o, CollectionType | DictType | LinkedListType | TreeType)
    )
    return [each.value if isinstance(each, DictType) else each.item for each in collections]


def _is_sequence(type_: Type) -> bool:
    if isinstance(type_, CollectionType):
        return type_.kind is not CollectionKind.SET
    return type_ is Scalar.STR or isinstance(type_, LinkedListType | TreeType)


def _is_grid(type_: Type) -> bool:
    if not isinstance(type_, CollectionType) or isinstance(type_.item, TreeType):
        return False
    return _is_sequence(type_) and _is_sequence(type_.item)


def _is_ordered(type_: Type) -> bool:
    if isinstance(type_, TupleType):
        return all(map(_is_ordered, type_.items))
    if isinstance(type_, CollectionType | LinkedListType):
        return _is_sequence(type_) and _is_ordered(type_.item)
    return type_ in (Scalar.INT, Scalar.FLOAT, Scalar.BOOL, Scalar.STR)


def _can_be_sorted(type_: Type) -> bool:
    return isinstance(type_, TreeType) or (_is_sequence(type_) and _is_ordered(type_))


def _has_length(type_: Type) -> bool:
    return bool(_items(type_)) or Scalar.STR in options_of(type_) or isinstance(type_, CallsType)


def _holds(scalars: tuple[Scalar, ...]) -> Callable[[Type], bool]:
    return lambda type_: any(leaf in scalars for leaf in _leaves(type_))


def _unless_none(test: Callable[[Type], bool]) -> Callable[[Type], bool]:
    return lambda type_: (
        type_ is not Scalar.NONE
        and all(option is Scalar.NONE or test(option) for option in options_of(type_))
    )


_APPLIES: dict[str, Callable[[Type], bool]] = {
    "min": _holds(_NUMBERS),
    "max": _holds(_NUMBERS),
    "values": _holds(tuple(Scalar)),
    "alphabet": _holds(_TEXTS),
    "length": _has_length,
    "rows": _unless_none(_is_grid),
    "columns": _unless_none(_is_grid),
    "distinct": _unless_none(_is_sequence),
    "sorted": _unless_none(_can_be_sorted),
    "each": lambda type_: bool(_items(type_)),
}
