"""The reader of `bounds`, which checks each bound against the type that it is for."""

import math
import re
from dataclasses import dataclass
from functools import partial
from typing import Any

from judge import text
from judge.formats.native.values import Parameters, ValueReader
from judge.model import types
from judge.model.bounds import Bounds, MethodBounds, Span
from judge.model.types import CALLS, CollectionKind, CollectionType, Scalar, Type, options_of
from judge.yamlio.nodes import MappingNode, Node, SequenceNode
from judge.yamlio.schema import Section

_NUMBERS = {Scalar.INT, Scalar.FLOAT, Scalar.ANY}
_COLLECTIONS = (CollectionType, types.DictType, types.LinkedListType, types.TreeType)
_LONGEST_LEAST = 1_000_000
_RANGE = re.compile("[a-z]-[a-z]|[A-Z]-[A-Z]|[0-9]-[0-9]")


def read_bounds(owner: Section, parameters: Parameters, values: ValueReader) -> dict[str, Bounds]:
    """Read the bounds of a spec or a method. Those of the methods become part of `calls`."""
    section, found = owner.section("bounds"), {}
    for name in section.entries:
        if name not in parameters:
            section.refuse(name, f"unknown parameter{text.suggestion(name, parameters)}")
        elif type_ := parameters[name]:
            with section.faults.gathering():
                found[name] = _Reader(section.section(name), type_, values).read()
    if isinstance(calls := parameters.get(CALLS), types.CallsType):
        section, methods, are_stated = owner.section("methods"), [], False
        for key, method in zip(section.entries, calls.methods, strict=True):
            own = read_bounds(section.section(key), dict(method.parameters), values)
            arguments = tuple((name, own.get(name, Bounds())) for name, _ in method.parameters)
            methods.append(MethodBounds(method.name, arguments))
            are_stated |= bool(own)
        if are_stated:  # or a problem without rules would seem to have some
            found[CALLS] = found.get(CALLS, Bounds())._replace(methods=tuple(methods))
    return found


@dataclass(frozen=True)
class _Reader:
    section: Section
    type: Type
    values: ValueReader

    def read(self) -> Bounds:
        node, path = self.section.node, self.section.path
        is_number = set(options_of(self.type)) - {Scalar.NONE} <= _NUMBERS
        if is_number and isinstance(node, SequenceNode) and len(node.items) == 2:
            bounds = Bounds(*(self._number(end, path) for end in node.items))
        elif isinstance(node, MappingNode):
            bounds = self._from_keys()
        else:
            form = "[1, 100] or {min: 1, max: 100}" if is_number else "{length: [1, 50]}"
            raise node.error(path, f"expected bounds such as {form}")
        for each in (bounds, bounds.for_items()):
            if each.min is not None and each.max is not None and each.min > each.max:
                cause = f"the least value, {each.min}, is above the greatest, {each.max}"
                raise node.error(path, cause)
        return bounds

    def _from_keys(self) -> Bounds:
        section, applies, given = self.section, _applicable_keys(self.type), {}
        for key in section.entries:
            if key not in applies:
                section.refuse(key, f"unknown key{text.suggestion(key, applies)}")
            elif not applies[key]:
                section.refuse(key, f"does not apply to {self.type}")
            elif (value := section.read(key, partial(self._value, key))) is not None:
                given[key] = value
        is_grid = "rows" in given or "columns" in given
        if "rows" in given and "length" in given:
            section.refuse("length", "says the same as `rows`; remove one of the two")
        given["length"] = given.pop("rows", given.get("length"))
        return Bounds(**given, is_grid=is_grid, is_tree=isinstance(self.type, types.TreeType))

    def _value(self, key: str, node: Node, path: str) -> Any:
        if key in ("min", "max"):
            return self._number(node, path)
        if key in ("length", "rows", "columns"):
            return self._span(node, path)
        if key in ("distinct", "sorted"):
            return self.values.read(node, Scalar.BOOL, path)
        if key == "each":
            return _Reader(self.section.section(key), _items(self.type)[0], self.values).read()
        if not (allowed := (self._choices if key == "values" else self._alphabet)(node, path)):
            raise node.error(path, "must not be empty")
        return allowed

    def _number(self, node: Node, path: str) -> Any:
        kind = Scalar.FLOAT if Scalar.FLOAT in _scalars(self.type) else Scalar.INT
        number = self.values.read(node, kind, path)
        if kind is Scalar.FLOAT and not math.isfinite(number):
            raise node.error(path, "must be finite; leave it out for no bound")
        return number

    def _span(self, node: Node, path: str) -> Span:
        ends = node.items if isinstance(node, SequenceNode) else [node, node]
        if len(ends) != 2 or isinstance(node, MappingNode):
            raise node.error(path, "expected a number, or the least and the most as in [1, 50]")
        span = Span(*(self.values.read(end, Scalar.INT, path) for end in ends))
        if span.least < 0:
            raise node.error(path, "cannot be negative")
        if span.least > _LONGEST_LEAST:
            raise node.error(path, f"the least can be at most {_LONGEST_LEAST:,}")
        if span.least > span.most:
            raise node.error(path, f"the least comes first: write [{span.most}, {span.least}]")
        return span

    def _choices(self, node: Node, path: str) -> tuple[object, ...]:
        scalars = _scalars(self.type)
        item = scalars[0] if len(scalars) == 1 else types.UnionType(scalars)
        kind = CollectionKind.SET if isinstance(node, MappingNode) else CollectionKind.LIST
        match choices := self.values.read(node, CollectionType(kind, item), path):
            case [int(low), int(high)] if high > low + 1 and isinstance(node, SequenceNode):
                fix = f"`min: {low}, max: {high}` for a range, or {{{low}, {high}}} for two values"
                raise node.error(path, f"can be read in two ways: write {fix}")
        return tuple(sorted(choices, key=repr) if kind is CollectionKind.SET else choices)

    def _alphabet(self, node: Node, path: str) -> str:
        if isinstance(node, SequenceNode):
            letters = self.values.read(node, CollectionType(CollectionKind.LIST, Scalar.STR), path)
        else:
            letters = _RANGE.sub(_expand_range, self.values.read(node, Scalar.STR, path))
        return "".join(dict.fromkeys("".join(letters)))


def _expand_range(span: re.Match[str]) -> str:
    return "".join(map(chr, range(ord(span[0][0]), ord(span[0][2]) + 1))) or span[0]


def _applicable_keys(type_: Type) -> dict[str, bool]:
    """Return, for each key of bounds, whether it applies to the type."""
    scalars, has_items = set(_scalars(type_)), bool(_items(type_))
    options: set[Type] = set(options_of(type_)) - {Scalar.NONE} or {type_}
    are_sequences = all(map(_is_sequence, options))
    can_sort = isinstance(type_, types.TreeType) or all(map(_is_ordered, options))
    return {
        **dict.fromkeys(("min", "max"), bool(scalars & _NUMBERS)),
        **dict.fromkeys(("rows", "columns"), all(map(_is_grid, options))),
        "values": bool(scalars),
        "alphabet": bool(scalars & {Scalar.STR, Scalar.ANY}),
        "length": has_items or Scalar.STR in options or isinstance(type_, types.CallsType),
        "distinct": are_sequences,
        "sorted": are_sequences and can_sort,
        "each": has_items,
    }


def _scalars(type_: Type) -> tuple[Scalar, ...]:
    parts = () if isinstance(type_, types.CallsType) else types.parts_of(type_)
    return tuple(dict.fromkeys(part for part in parts if isinstance(part, Scalar)))


def _items(type_: Type) -> list[Type]:
    """Return the type of the items, or of a dict's values, for each collection in a union."""
    found = (o for o in options_of(type_) if isinstance(o, _COLLECTIONS))
    return [each.value if isinstance(each, types.DictType) else each.item for each in found]


def _is_sequence(type_: Type) -> bool:
    if isinstance(type_, CollectionType):
        return type_.kind is not CollectionKind.SET
    return type_ is Scalar.STR or isinstance(type_, types.LinkedListType | types.TreeType)


def _is_grid(type_: Type) -> bool:
    if not isinstance(type_, CollectionType) or isinstance(type_.item, types.TreeType):
        return False
    return _is_sequence(type_) and _is_sequence(type_.item)


def _is_ordered(type_: Type) -> bool:
    if isinstance(type_, types.TupleType):
        return all(map(_is_ordered, type_.items))
    if isinstance(type_, CollectionType | types.LinkedListType):
        return _is_sequence(type_) and _is_ordered(type_.item)
    return type_ in (Scalar.INT, Scalar.FLOAT, Scalar.BOOL, Scalar.STR)
