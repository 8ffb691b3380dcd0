"""Collections that YAML takes for text: tuples in parentheses, rows and blocks."""

from collections.abc import Iterable

from judge import text
from judge.formats.native import grids
from judge.model import types
from judge.model.types import CollectionType, Scalar, TupleType, Type
from judge.yamlio.nodes import (
    IssueCollector,
    Node,
    ScalarNode,
    SequenceNode,
    Style,
    child,
    is_empty,
)
from judge.yamlio.parse import parse_flow
from judge.yamlio.python_syntax import is_open_tuple, join_tuple


def items_of(node: SequenceNode, item_types: Iterable[Type]) -> list[Node]:
    """Return a list's items. Those of `[(0, 1), (1, 2)]` are two, unless their type is text."""
    if not node.flow or not any(map(is_open_tuple, node.items)):
        return node.items
    items, position, upcoming = [], 0, iter(item_types)
    while position < len(node.items):
        item, type_ = node.items[position], next(upcoming, Scalar.ANY)
        if is_open_tuple(item) and _may_be_collection(type_):
            item, position = join_tuple(node.items, position)
        else:
            position += 1
        items.append(item)
    return items


def parse_bracketed(node: Node, path: str) -> Node:
    """Parse a scalar such as `(0, 1)` as a collection."""
    if (root := parse_flow(node)) is None or isinstance(root, ScalarNode):
        raise node.error(path, f"cannot read the brackets of {text.brief(node.text)}")
    return root


def expand(
    node: ScalarNode, type_: CollectionType | TupleType, path: str, is_row: bool
) -> Node | None:
    """Return the collection that a piece of text stands for, or None if it is none."""
    if is_bracketed(node, type_):
        return parse_bracketed(node, path)
    if node.text == "set()" and isinstance(type_, CollectionType):
        return SequenceNode(node.file, node.line, [])
    if is_empty(node):
        return None
    grids.check_unwrapped(node, path)
    parts = (type_.item,) if isinstance(type_, CollectionType) else type_.items
    is_flat = all(part is Scalar.ANY or not _may_be_collection(part) for part in parts)
    is_text = holds_text(type_)
    if node.style is Style.LITERAL or "\n" in node.text:
        rows = grids.rows_of(node, path)
        if is_flat and len(rows) == 1 and (is_row or not is_text):
            return SequenceNode(node.file, node.line, grids.cells_of(rows[0]))
        if is_flat and grids.is_drawing(rows):
            grids.check_rectangle(rows, [len(row.text) for row in rows], path)
        return SequenceNode(node.file, node.line, list(rows), flow=False)
    if not is_flat or not (is_row or (grids.is_separated(node) and not is_text)):
        return None
    if is_text:
        grids.check_comment(node, path)
    return SequenceNode(node.file, node.line, grids.cells_of(node))


def is_bracketed(node: Node, type_: Type) -> bool:
    if node.style is Style.PLAIN:
        return node.text.startswith("(") and node.text.endswith(")")
    is_one_line = "\n" not in node.text.strip()
    return is_one_line and node.text.startswith(("(", "[")) and not holds_text(type_)


def check_grid(rows: list[ScalarNode], row_type: Type, path: str) -> None:
    if any(row.style in (Style.FILE, Style.LITERAL) or row.wrapped for row in rows):
        return
    faults = IssueCollector()
    for index, row in enumerate(rows if holds_text(row_type) else ()):
        with faults.gathering():
            grids.check_comment(row, child(path, index))
    faults.raise_any()
    if all(row.text and not is_bracketed(row, row_type) for row in rows):
        grids.check_rows(rows, path)


def _may_be_collection(type_: Type) -> bool:
    return any(o is Scalar.ANY or not isinstance(o, Scalar) for o in types.options_of(type_))


def holds_text(type_: Type) -> bool:
    match type_:
        case CollectionType(_, item) | types.LinkedListType(item) | types.TreeType(item):
            return holds_text(item)
        case TupleType(parts) | types.UnionType(parts):
            return any(map(holds_text, parts))
    return type_ in (Scalar.STR, Scalar.ANY)
