"""The reader of values by their declared types. Each value is fresh, so aliases share none."""

from collections.abc import Iterable
from itertools import repeat
from pathlib import Path
from typing import Any

from judge import text
from judge.errors import SpecError
from judge.formats.native import bulk, grids
from judge.formats.native.expanding import (
    check_grid,
    expand,
    holds_text,
    is_bracketed,
    items_of,
    parse_bracketed,
)
from judge.formats.native.includes import Includes
from judge.model import links, types
from judge.model.types import CollectionKind, CollectionType, DictType, Scalar, TupleType, Type
from judge.toolkit import trees
from judge.yamlio.nodes import (
    IssueCollector,
    MappingNode,
    Node,
    ScalarNode,
    SequenceNode,
    Style,
    child,
    is_empty,
)
from judge.yamlio.parse import QUOTE_IT
from judge.yamlio.scalars import infer_type, read_scalar

Parameters = dict[str, Type | None]  # None where the declared type is faulty

_MAX_FAULTS = 20  # in one value
_ANY_TUPLE = CollectionType(CollectionKind.TUPLE, Scalar.ANY)
_FORMS = {
    types.GraphType: "each node's neighbours, such as [[2], [1]]",
    types.RandomListType: "each node's value and random index, such as [[7, null], [13, 0]]",
}
_UNQUOTED = (Style.PLAIN, Style.CELL)


class _Mismatch(SpecError):
    """A fault that says only that a whole value has another type."""


class ValueReader:
    """The reader of one file's values. Its methods raise `SpecError`."""

    def __init__(self, file: Path) -> None:
        self.includes = Includes(file)

    def read(self, node: Node, type_: Type, path: str, is_row: bool = False) -> Any:
        """Read a node as a type. In a row of a grid, text such as `0110` may stand for a list."""
        node = self.includes.resolve(node, path, is_text=type_ is Scalar.STR)
        if type_ is Scalar.ANY:
            type_ = _inferred_type(node, path)
        if isinstance(type_, Scalar):
            return _scalar(node, type_, path)
        if whole := bulk.read(node, type_, is_row):
            return whole
        if isinstance(type_, types.UnionType):
            return self._union(node, type_, path, is_row)
        if isinstance(type_, types.LinkedListType | types.TreeType):
            return self._linked(node, type_, path)
        if isinstance(type_, types.GraphType | types.RandomListType):
            return self._pointing(node, type_, path)
        if isinstance(type_, types.CallsType) and isinstance(node, SequenceNode):
            calls = enumerate(items_of(node, ()))
            return self.each(self._call(call, type_, child(path, n)) for n, call in calls)
        if isinstance(type_, CollectionType | TupleType):
            expanded = expand(node, type_, path, is_row) if isinstance(node, ScalarNode) else node
            return self._sequence(expanded or node, type_, path)
        if isinstance(type_, DictType) and isinstance(node, MappingNode):
            return self._dict(node, type_, path)
        raise _mismatch(node, type_, path)

    def each(self, entries: Iterable[tuple[Node, Type, str]], are_rows: bool = False) -> list[Any]:
        """Read several nodes, each with its type and path, and raise their faults together."""
        faults, values = IssueCollector(), []
        for node, type_, path in entries:
            try:
                values.append(self.read(node, type_, path, are_rows))
            except SpecError as error:
                faults.add(error)
                if len(faults.found) >= _MAX_FAULTS:
                    break
        faults.raise_any()
        return values

    def replies(self, node: Node, returns: list[Type], path: str) -> list[Any]:
        """Read a list with one reply of each type in `returns`."""
        items = items_of(node, returns) if isinstance(node, SequenceNode) else None
        if items is None or len(items) != len(returns):
            wanted = f"a list of {text.count(len(returns), 'item')}, one reply for each call"
            found = "" if items is None else f", found {len(items)}"
            raise node.error(path, f"expected {wanted} (null where there is none){found}")
        return self.each((item, returns[n], child(path, n)) for n, item in enumerate(items))

    def _linked(self, node: Node, type_: types.LinkedListType | types.TreeType, path: str) -> Any:
        if node.style is Style.PLAIN and node.text in ("null", "None", "~"):
            return []
        is_tree = isinstance(type_, types.TreeType)
        item = types.UnionType((type_.item, Scalar.NONE)) if is_tree else type_.item
        try:
            values = self.read(node, CollectionType(CollectionKind.LIST, item), path)
        except _Mismatch:
            raise _mismatch(node, f"the values of a {type_}, such as [1, 2, 3]", path) from None
        if (at := trees.orphan(values)) is not None:
            cause = f"{text.brief(values[at])} has no parent; in level order, null has no children"
            raise node.error(child(path, at), cause)
        return trees.trimmed(values)

    def _pointing(
        self, node: Node, type_: types.GraphType | types.RandomListType, path: str
    ) -> Any:
        if node.style is Style.PLAIN and node.text in ("null", "None", "~"):
            return []
        try:
            rows = list(map(list, self.read(node, type_.rows, path)))
        except _Mismatch:
            raise _mismatch(node, _FORMS[type(type_)], path) from None
        if fault := links.fault_of(rows, type_):
            raise node.error(path, fault)
        return rows

    def _call(self, node: Node, calls: types.CallsType, path: str) -> tuple[Node, Type, str]:
        """Check a call's method and number of arguments, and return its entry for `each`."""
        node = self.includes.resolve(node, path)
        if is_bracketed(node, Scalar.ANY):
            node = parse_bracketed(node, path)
        if not (
            isinstance(node, SequenceNode) and node.items and node.items[0].text.isidentifier()
        ):
            raise node.error(path, "expected a call, written as [method, argument, ...]")
        name, methods = node.items[0].text, calls.named
        if not (method := methods.get(name)):
            cause = f"unknown method {text.brief(name)}{text.suggestion(name, methods)}"
            raise node.error(path, cause)
        if (given := len(items_of(node, method.call.items)) - 1) != len(method.parameters):
            wanted = text.count(len(method.parameters), "argument")
            form = ", ".join([name, *dict(method.parameters)])
            raise node.error(path, f"{name} takes {wanted}, not {given}; write [{form}]")
        return node, method.call, path

    def _union(self, node: Node, type_: types.UnionType, path: str, is_row: bool) -> Any:
        options, errors = list(type_.options), []
        if node.style in _UNQUOTED:
            likeliest = infer_type(node.text)
            options.sort(key=lambda option: (option is Scalar.STR, option is not likeliest))
        elif isinstance(node, ScalarNode):
            options.sort(key=lambda option: option is not Scalar.STR)
        for option in options:
            try:
                return self.read(node, option, path, is_row)
            except SpecError as error:
                errors.append(error)
        detailed = (error for error in errors if not isinstance(error, _Mismatch))
        raise next(detailed, _mismatch(node, type_, path))

    def _sequence(self, node: Node, type_: CollectionType | TupleType, path: str) -> object:
        is_set = isinstance(type_, CollectionType) and type_.kind is CollectionKind.SET
        if is_set and isinstance(node, MappingNode) and _has_only(node, ("", "null")):
            node = SequenceNode(node.file, node.line, [key for key, _ in node.pairs])
        if not isinstance(node, SequenceNode):
            raise _mismatch(node, type_, path)
        if node.comment and holds_text(type_) and Style.PLAIN in (i.style for i in node.items):
            grids.check_comment(node, path)
        item_types = repeat(type_.item) if isinstance(type_, CollectionType) else type_.items
        items = items_of(node, item_types)
        if isinstance(type_, TupleType) and len(items) != len(type_.items):
            raise node.error(path, f"expected {type_}, found {text.count(len(items), 'item')}")
        # `[10, 20]` is no grid, but `["10", "20"]` and a block list of such rows are.
        scalars = (item for item in items if isinstance(item, ScalarNode))
        rows = [item for item in scalars if not node.flow or item.style is Style.QUOTED]
        if isinstance(type_, CollectionType) and isinstance(type_.item, CollectionType | TupleType):
            check_grid(rows, type_.item, path)
        paths = (f"{path}[{index}]" for index in range(len(items)))
        are_rows = len(rows) == len(items) or not node.flow
        values = self.each(zip(items, item_types, paths, strict=False), are_rows)
        if is_set:
            _check_distinct(items, values, path)
        return tuple(values) if isinstance(type_, TupleType) else type_.kind.builder()(values)

    def _dict(self, node: MappingNode, type_: DictType, path: str) -> object:
        entries: list[tuple[Node, Type, str]] = []
        for name, (key, value) in node.named().items():
            entries += (key, type_.key, child(path, name)), (value, type_.value, child(path, name))
        values = self.each(entries)
        _check_distinct([key for key, _ in node.pairs], values[::2], path)
        return dict(zip(values[::2], values[1::2], strict=True))


def _inferred_type(node: Node, path: str) -> Type:
    """Return the type of a value that is declared as `Any`."""
    if isinstance(node, MappingNode):
        if node.pairs and _has_only(node, ("",)):
            return CollectionType(CollectionKind.SET, Scalar.ANY)
        return DictType(Scalar.ANY, Scalar.ANY)
    if isinstance(node, SequenceNode):
        return _ANY_TUPLE if node.is_tuple else CollectionType(CollectionKind.LIST, Scalar.ANY)
    if node.style not in _UNQUOTED:
        return Scalar.STR
    if not node.text:
        raise _mismatch(node, Scalar.ANY, path)  # more likely forgotten than meant as None
    is_tuple = node.text.startswith("(") and node.text.endswith(")") and "," in node.text
    return _ANY_TUPLE if is_tuple else infer_type(node.text)


def _has_only(node: MappingNode, texts: tuple[str, ...]) -> bool:
    return all(value.style is Style.PLAIN and value.text in texts for _, value in node.pairs)


def _scalar(node: Node, type_: Scalar, path: str) -> object:
    if not isinstance(node, ScalarNode) or (is_empty(node) and type_ is not Scalar.NONE):
        raise _mismatch(node, type_, path)
    if type_ is Scalar.STR or not node.text:
        grids.check_comment(node, path)
        grids.check_unwrapped(node, path, allows_prose=True)
        if node.style is Style.PLAIN and node.text.startswith(("\u201c", "\u2018")):
            raise node.error(path, "YAML does not take curly quotes for quotes; use straight ones")
    if type_ is Scalar.BOOL and node.style is Style.CELL and node.text in ("0", "1"):
        return node.text == "1"
    try:
        return read_scalar(node.text, type_)
    except ValueError:
        raise _mismatch(node, type_, path) from None


def _check_distinct(nodes: list[Node], values: list[Any], path: str) -> None:
    lines: dict[object, int] = {}
    for node, value in zip(nodes, values, strict=True):
        try:
            if value not in lines:
                lines[value] = node.line
                continue
            cause = f"is given twice, on line {lines[value]} and line {node.line}"
        except TypeError:
            cause = "cannot be a set's item or a dict's key"
        raise node.error(path, f"{text.brief(value)} {cause}")


def _mismatch(node: Node, type_: Type | str, path: str) -> SpecError:
    if not isinstance(node, ScalarNode):
        found = "a list" if isinstance(node, SequenceNode) else "a mapping"
    elif is_empty(node) and node.comment:
        found = f"only the comment {text.brief(node.comment, 24)}; if that is data, {QUOTE_IT}"
    else:
        found = "nothing" if is_empty(node) else text.brief(node.text)
    return _Mismatch(node.error(path, f"expected {type_}, found {found}").faults)
