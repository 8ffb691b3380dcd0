"""Reads a node as its declared type. Every reading builds a fresh value, so aliases share none."""

from collections.abc import Iterable
from itertools import repeat
from typing import Any, TypeGuard

from judge import text
from judge.errors import SpecError
from judge.formats.native import grids
from judge.formats.native.includes import Includes
from judge.model import trees
from judge.model.types import (
    CallsType,
    CollectionKind,
    CollectionType,
    DictType,
    LinkedListType,
    Method,
    RepliesType,
    Scalar,
    TreeType,
    TupleType,
    Type,
    UnionType,
    options_of,
)
from judge.yamlio.builder import QUOTE_IT
from judge.yamlio.nodes import (
    IssueCollector,
    MappingNode,
    Node,
    ScalarNode,
    SequenceNode,
    Style,
    child,
    flow_text,
    is_empty,
)
from judge.yamlio.parse import parse_bracketed
from judge.yamlio.python_syntax import is_open_tuple, whole_tuple
from judge.yamlio.scalars import evident_type, read_scalar

MAX_FAULTS_IN_A_VALUE = 20

_UNQUOTED = (Style.PLAIN, Style.CELL)
_NO_NODES = ("null", "None", "~")


class ValueReader:
    def __init__(self, includes: Includes) -> None:
        self.includes = includes

    def read(self, node: Node, type_: Type, path: str, is_row: bool = False) -> Any:
        """Raises `SpecError`. In a row of a grid, text such as `0110` may stand for a list."""
        node = self.includes.resolve(node, path)
        if type_ is Scalar.ANY:
            type_ = _evident(node, path)
        if isinstance(type_, Scalar):
            return _scalar(node, type_, path)
        if isinstance(type_, UnionType):
            return self._either(node, type_, path, is_row)
        if isinstance(type_, LinkedListType | TreeType):
            return self._nodes(node, type_, path)
        if isinstance(type_, CallsType):
            return self._calls(node, type_, path)
        assert not isinstance(type_, RepliesType)  # their types depend on the calls: see `replies`
        if isinstance(node, ScalarNode):
            node = _unfolded(node, type_, path, is_row)
        if isinstance(type_, DictType):
            return self._table(node, type_, path)
        return self._sequence(node, type_, path)

    def each(self, entries: Iterable[tuple[Node, Type, str]], are_rows: bool = False) -> list[Any]:
        """Reads on past a mistake, in order to report the next one too."""
        faults, values = IssueCollector(), []
        for node, type_, path in entries:
            try:
                values.append(self.read(node, type_, path, are_rows))
            except SpecError as error:
                faults.add(error)
                if len(faults.found) >= MAX_FAULTS_IN_A_VALUE:
                    break
        faults.raise_any()
        return values

    def replies(self, node: Node, types: list[Type], path: str) -> list[Any]:
        """One for each call, and of that call's type."""
        node = self.includes.resolve(node, path)
        items = whole_items(node, types) if isinstance(node, SequenceNode) else None
        if items is None or len(items) != len(types):
            wanted = f"a list of {text.count(len(types), 'item')}, one reply for each call"
            found = "" if items is None else f", found {len(items)}"
            raise node.error(path, f"expected {wanted} (null where there is none){found}")
        paths = (child(path, index) for index in range(len(items)))
        return self.each(zip(items, types, paths, strict=True))

    def _nodes(self, node: Node, type_: LinkedListType | TreeType, path: str) -> list[Any]:
        if isinstance(node, ScalarNode) and node.style is Style.PLAIN and node.text in _NO_NODES:
            return []
        item = (
            type_.item
            if isinstance(type_, LinkedListType)
            else UnionType((type_.item, Scalar.NONE))
        )
        listed = CollectionType(CollectionKind.LIST, item)
        try:
            values = self.read(node, listed, path)
        except SpecError as error:
            if error.faults != _mismatch(node, listed, path).faults:
                raise
            raise _mismatch(node, f"the values of a {type_}, such as [1, 2, 3]", path) from None
        if (stray := trees.orphan(values)) is not None:
            cause = (
                f"{text.brief(values[stray])} has no parent; in level order, null has no children"
            )
            raise node.error(child(path, stray), cause)
        return trees.trimmed(values)

    def _calls(self, node: Node, type_: CallsType, path: str) -> list[Any]:
        if not isinstance(node, SequenceNode):
            raise _mismatch(node, type_, path)
        items = whole_items(node, repeat(Scalar.ANY))
        named = type_.named
        return self.each(
            self._call(item, named, child(path, index)) for index, item in enumerate(items)
        )

    def _call(self, node: Node, methods: dict[str, Method], path: str) -> tuple[Node, Type, str]:
        """What `each` needs to read one call."""
        node = self.includes.resolve(node, path)
        if isinstance(node, ScalarNode) and _is_bracketed(node, Scalar.ANY):
            node = parse_bracketed(node, path)
        first = node.items[0] if isinstance(node, SequenceNode) and node.items else None
        if not (
            isinstance(node, SequenceNode)
            and isinstance(first, ScalarNode)
            and first.text.isidentifier()
        ):
            raise node.error(path, "expected a call, written as [method, argument, ...]")
        name = first.text
        if name not in methods:
            cause = f"unknown method {text.brief(name)}{text.suggestion(name, methods)}"
            raise node.error(path, cause)
        method = methods[name]
        if (given := len(whole_items(node, method.call.items)) - 1) != len(method.parameters):
            wanted = text.count(len(method.parameters), "argument")
            form = ", ".join([name, *dict(method.parameters)])
            raise node.error(path, f"{name} takes {wanted}, not {given}; write [{form}]")
        return node, method.call, path

    def _either(self, node: Node, type_: UnionType, path: str, is_row: bool) -> Any:
        errors = []
        for option in _likeliest_first(node, type_.options):
            try:
                return self.read(node, option, path, is_row)
            except SpecError as error:
                if error.faults != _mismatch(node, option, path).faults:
                    errors.append(error)  # it says more than that the type differs
        raise errors[0] if errors else _mismatch(node, type_, path)

    def _sequence(self, node: Node, type_: CollectionType | TupleType, path: str) -> object:
        node = _as_items(node, type_, path)
        types = repeat(type_.item) if isinstance(type_, CollectionType) else type_.items
        items = whole_items(node, types)
        if isinstance(type_, TupleType) and len(items) != len(type_.items):
            raise node.error(path, f"expected {type_}, found {text.count(len(items), 'item')}")
        rows = [item for item in items if _is_row(item, node)]
        if isinstance(type_, CollectionType) and isinstance(type_.item, CollectionType | TupleType):
            _check_grid(rows, type_.item, path)
        entries = (
            (item, item_type, f"{path}[{index}]")
            for index, (item, item_type) in enumerate(zip(items, types, strict=False))
        )
        values = self.each(entries, are_rows=len(rows) == len(items) or not node.flow)
        if isinstance(type_, TupleType):
            return tuple(values)
        if type_.kind is CollectionKind.SET:
            _check_distinct(items, values, path)
        return type_.kind.builder()(values)

    def _table(self, node: Node, type_: DictType, path: str) -> object:
        if not isinstance(node, MappingNode):
            raise _mismatch(node, type_, path)
        entries: list[tuple[Node, Type, str]] = []
        for name, (key, value) in node.named().items():
            entries += (key, type_.key, child(path, name)), (value, type_.value, child(path, name))
        values = self.each(entries)
        _check_distinct([key for key, _ in node.pairs], values[::2], path)
        return dict(zip(values[::2], values[1::2], strict=True))


def whole_items(node: SequenceNode, types: Iterable[Type]) -> list[Node]:
    """The items of `[(0, 1), (1, 2)]` are two, unless the declared type says they are text."""
    if not node.flow or not any(map(is_open_tuple, node.items)):
        return node.items
    items, position, upcoming = [], 0, iter(types)
    while position < len(node.items):
        item, type_ = node.items[position], next(upcoming, Scalar.ANY)
        if is_open_tuple(item) and _may_be_collection(type_):
            item, position = whole_tuple(node.items, position)
        else:
            position += 1
        items.append(item)
    return items


def _evident(node: Node, path: str) -> Type:
    """The type of a value that is declared as `Any`."""
    if isinstance(node, SequenceNode):
        return CollectionType(
            CollectionKind.TUPLE if node.is_tuple else CollectionKind.LIST, Scalar.ANY
        )
    if isinstance(node, MappingNode):
        bare = node.pairs and all(is_empty(value) for _, value in node.pairs)
        return (
            CollectionType(CollectionKind.SET, Scalar.ANY)
            if bare
            else DictType(Scalar.ANY, Scalar.ANY)
        )
    assert isinstance(node, ScalarNode)
    if node.style not in _UNQUOTED:
        return Scalar.STR
    if not node.text:
        raise _mismatch(node, Scalar.ANY, path)  # more likely forgotten than meant as None
    if node.text.startswith("(") and node.text.endswith(")") and "," in node.text:
        return CollectionType(CollectionKind.TUPLE, Scalar.ANY)
    return evident_type(node.text)


def _likeliest_first(node: Node, options: tuple[Type, ...]) -> list[Type]:
    if not isinstance(node, ScalarNode):
        return list(options)
    if node.style not in _UNQUOTED:
        return sorted(options, key=lambda option: option is not Scalar.STR)
    evident = evident_type(node.text)
    return sorted(options, key=lambda option: (option is Scalar.STR, option is not evident))


def _scalar(node: Node, type_: Scalar, path: str) -> object:
    if not isinstance(node, ScalarNode) or (is_empty(node) and type_ is not Scalar.NONE):
        raise _mismatch(node, type_, path)
    if type_ is Scalar.STR or not node.text:
        grids.check_comment(node, path)
        grids.check_unwrapped(node, path, prose=True)
        if node.style is Style.PLAIN and node.text.startswith(("\u201c", "\u2018")):
            raise node.error(path, "YAML does not take curly quotes for quotes; use straight ones")
    if type_ is Scalar.BOOL and node.style is Style.CELL and node.text in ("0", "1"):
        return node.text == "1"
    try:
        return read_scalar(node.text, type_)
    except ValueError:
        raise _mismatch(node, type_, path) from None


def _unfolded(
    node: ScalarNode, type_: CollectionType | TupleType | DictType, path: str, is_row: bool
) -> Node:
    """The collection that a piece of text stands for."""
    if _is_bracketed(node, type_):
        return parse_bracketed(node, path)
    if node.text == "set()" and isinstance(type_, CollectionType):
        return SequenceNode(node.file, node.line, [])
    if is_empty(node) or isinstance(type_, DictType):
        raise _mismatch(node, type_, path)
    grids.check_unwrapped(node, path)
    parts = (type_.item,) if isinstance(type_, CollectionType) else type_.items
    is_flat = all(part is Scalar.ANY or not _may_be_collection(part) for part in parts)
    if node.style is Style.LITERAL or "\n" in node.text:
        return _block(node, path, is_flat=is_flat, of_text=_holds_text(type_), is_row=is_row)
    if not is_flat or not (is_row or (grids.is_separated(node) and not _holds_text(type_))):
        raise _mismatch(node, type_, path)
    if _holds_text(type_):
        grids.check_comment(node, path)
    return SequenceNode(node.file, node.line, grids.cells_of(node))


def _block(
    node: ScalarNode, path: str, *, is_flat: bool, of_text: bool, is_row: bool
) -> SequenceNode:
    rows = grids.rows_of(node, path)
    if is_flat and len(rows) == 1 and (is_row or not of_text):
        return SequenceNode(node.file, node.line, grids.cells_of(rows[0]))
    if is_flat and grids.is_drawing(rows):
        grids.check_rectangle(rows, [len(row.text) for row in rows], path)
    return SequenceNode(node.file, node.line, list(rows), flow=False)


def _is_bracketed(node: ScalarNode, type_: Type) -> bool:
    if node.style is Style.PLAIN:
        return node.text.startswith("(") and node.text.endswith(")")
    one_line = "\n" not in node.text.strip()
    return one_line and node.text.startswith(("(", "[")) and not _holds_text(type_)


def _is_row(item: Node, parent: SequenceNode) -> TypeGuard[ScalarNode]:
    """`[10, 20]` is no grid, but `["10", "20"]` and a block list of such rows are."""
    return isinstance(item, ScalarNode) and (not parent.flow or item.style is Style.QUOTED)


def _check_grid(rows: list[ScalarNode], row_type: CollectionType | TupleType, path: str) -> None:
    if any(row.style in (Style.FILE, Style.LITERAL) or row.wrapped for row in rows):
        return
    if _holds_text(row_type):
        faults = IssueCollector()
        for index, row in enumerate(rows):
            with faults.gathering():
                grids.check_comment(row, child(path, index))
        faults.raise_any()
    if all(row.text and not _is_bracketed(row, row_type) for row in rows):
        grids.check_rows(rows, path)


def _as_items(node: Node, type_: CollectionType | TupleType, path: str) -> SequenceNode:
    is_set = isinstance(type_, CollectionType) and type_.kind is CollectionKind.SET
    if is_set and isinstance(node, MappingNode) and all(_is_null(value) for _, value in node.pairs):
        return SequenceNode(node.file, node.line, [key for key, _ in node.pairs])
    if not isinstance(node, SequenceNode):
        raise _mismatch(node, type_, path)
    if node.comment and _holds_text(type_) and any(map(_is_plain, node.items)):
        grids.check_comment(node, path)
    return node


def _is_plain(node: Node) -> bool:
    return isinstance(node, ScalarNode) and node.style is Style.PLAIN


def _is_null(node: Node) -> bool:
    return flow_text(node) in ("", "null")


def _check_distinct(nodes: list[Node], values: list[Any], path: str) -> None:
    lines: dict[object, int] = {}
    for node, value in zip(nodes, values, strict=True):
        try:
            earlier = lines.get(value)
        except TypeError:
            cause = f"{text.brief(value)} cannot be a set's item or a dict's key"
            raise node.error(path, cause) from None
        if earlier is not None:
            cause = f"{text.brief(value)} is given twice, on line {earlier} and line {node.line}"
            raise node.error(path, cause)
        lines[value] = node.line


def _mismatch(node: Node, type_: Type | str, path: str) -> SpecError:
    if not isinstance(node, ScalarNode):
        found = "a list" if isinstance(node, SequenceNode) else "a mapping"
    elif not is_empty(node):
        found = text.brief(node.text)
    elif node.comment:
        found = f"only the comment {text.brief(node.comment, 24)}; if that is data, {QUOTE_IT}"
    else:
        found = "nothing"
    return node.error(path, f"expected {type_}, found {found}")


def _may_be_collection(type_: Type) -> bool:
    return any(o is Scalar.ANY or not isinstance(o, Scalar) for o in options_of(type_))


def _holds_text(type_: Type) -> bool:
    match type_:
        case CollectionType(_, item) | LinkedListType(item) | TreeType(item):
            return _holds_text(item)
        case TupleType(parts) | UnionType(parts):
            return any(map(_holds_text, parts))
    return type_ in (Scalar.STR, Scalar.ANY)
