"""Shortcuts that read a whole collection at once, with no node for each item."""

import json
import re
from contextlib import suppress
from typing import Any

from judge.checkers.coerce import conform
from judge.formats.native import grids
from judge.model.types import (
    CallsType,
    CollectionKind,
    CollectionType,
    Scalar,
    TupleType,
    Type,
    UnionType,
    parts_of,
)
from judge.verdicts import Rejected
from judge.yamlio.long_lists import NUMBER, LongListNode
from judge.yamlio.nodes import Node, ScalarNode, Style

_NUMBERS = re.compile(rf"{NUMBER}(?P<gap>, ?| |\n){NUMBER}(?>(?P=gap){NUMBER})*+")
_WORDS = re.compile(r"\w++(?>\n\w++)++")
_DIGITS = re.compile("[0-9]+")


def read(node: Node, type_: Type, is_row: bool) -> Any:
    """Return just what `ValueReader` would give item by item, or else None. Report no fault."""
    if not isinstance(node, LongListNode | ScalarNode):
        return None
    if isinstance(type_, CollectionType) and type_.kind is CollectionKind.SET:
        items = read(node, CollectionType(CollectionKind.LIST, type_.item), is_row) or ()
        with suppress(TypeError):  # an item cannot be hashed
            return distinct if len(distinct := set(items)) == len(items) else None
        return None
    with suppress(ValueError, Rejected):
        if isinstance(node, LongListNode):
            items = _listed(node, type_)
        else:
            items = _cut(node, type_.item, is_row) if isinstance(type_, CollectionType) else None
        if items is not None:
            value, notes = conform(items, type_)
            return None if notes else value  # 1e23 is exact as an int, and not as a float
    return None


def _listed(node: LongListNode, type_: Type) -> list[Any] | None:
    if isinstance(type_, CollectionType) and type_.item is Scalar.STR:
        with suppress(ValueError):
            return node.as_words()
    return node.as_json() if all(map(_is_read_as_json, parts_of(type_))) else None


def _is_read_as_json(part: Type) -> bool:
    """Return whether JSON's choice is also ours. `list[int] | list[str]` reads ["1"] as [1]."""
    if isinstance(part, UnionType):
        return all(isinstance(it, Scalar) and it is not Scalar.ANY for it in part.options)
    return isinstance(part, Scalar | CollectionType | TupleType | CallsType)


def _cut(node: ScalarNode, item: Type, is_row: bool) -> list[Any] | None:
    """Return the items of a row, or of a text with one item on each line."""
    if node.wrapped:
        return None
    is_row = is_row and node.style in (Style.CELL, Style.QUOTED) and "\n" not in node.text
    if item is Scalar.STR:
        if is_row and node.text != "set()":
            return list(grids.split(node))
        return node.text.split() if _WORDS.fullmatch(node.text.strip("\n")) else None
    if item is Scalar.INT or item is Scalar.FLOAT:
        if is_row and _DIGITS.fullmatch(node.text):
            return list(map(int, node.text))
        if found := _NUMBERS.fullmatch(typed := re.sub("  +", " ", node.text.strip())):
            return list(json.loads(f"[{typed.replace(found['gap'], ',')}]"))
    return None
