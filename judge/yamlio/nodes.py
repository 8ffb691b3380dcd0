"""YAML nodes with their positions. A scalar stays text until a declared type gives it a meaning."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from judge.errors import SpecError, SpecIssue


class Style(Enum):
    PLAIN = auto()
    QUOTED = auto()
    LITERAL = auto()  # `|`
    FOLDED = auto()  # `>`
    CELL = auto()  # cut from a row of a grid
    FILE = auto()  # the path after `!file`
    NOT_SCALAR = auto()


# Nodes have slots and are not frozen, because a large case has a million of them.
@dataclass(slots=True)
class Node:
    file: str
    line: int
    # Any node has these, so that a test of its style or text needs no test of its class.
    style, text, comment = Style.NOT_SCALAR, "", ""

    def error(self, path: str, cause: str) -> SpecError:
        return SpecError([SpecIssue(self.file, max(self.line, 1), path, cause)])

    def named(self) -> "dict[str, tuple[Node, Node]]":
        """Return each key and its value by the key's text. Only a mapping has any."""
        return {}


@dataclass(slots=True)
class ScalarNode(Node):
    text: str
    style: Style = Style.PLAIN
    comment: str = ""  # what YAML dropped after it, from the `#` on
    wrapped: bool = False  # YAML joined several lines into it


@dataclass(slots=True)
class SequenceNode(Node):
    items: list[Node]
    flow: bool = True
    is_tuple: bool = False
    comment: str = ""  # what YAML dropped after the opening bracket


@dataclass(slots=True)
class MappingNode(Node):
    pairs: list[tuple[Node, Node]]

    def named(self) -> dict[str, tuple[Node, Node]]:
        return {flow_text(key, quotes=False): (key, value) for key, value in self.pairs}


class Place(NamedTuple):
    """The position of a setting, kept for a fault that shows only later."""

    node: Node
    path: str

    def error(self, cause: str) -> SpecError:
        return self.node.error(self.path, cause)


def is_empty(node: Node) -> bool:
    return node.style is Style.PLAIN and not node.text


def flow_text(node: Node, *, quotes: bool = True) -> str:
    """Write a node in YAML's flow style."""
    if isinstance(node, SequenceNode):
        return f"[{', '.join(map(flow_text, node.items))}]"
    if isinstance(node, MappingNode):
        return "{" + ", ".join(f"{flow_text(k)}: {flow_text(v)}" for k, v in node.pairs) + "}"
    is_bare = node.style is Style.PLAIN or not quotes
    return node.text if is_bare else json.dumps(node.text, ensure_ascii=False)


def child(path: str, key: str | int) -> str:
    if isinstance(key, int):
        return f"{path}[{key}]"
    return f"{path}.{key}" if path else key


class IssueCollector:
    """A list of faults, so that one pass can report them all."""

    def __init__(self) -> None:
        self.found: list[SpecIssue] = []

    def add(self, error: SpecError) -> None:
        self.found += error.faults

    @contextmanager
    def gathering(self) -> Iterator[None]:
        try:
            yield
        except SpecError as error:
            self.add(error)

    def raise_any(self) -> None:
        if self.found:
            raise SpecError(self.found)
