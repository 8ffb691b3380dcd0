"""YAML as it was typed. No scalar has a meaning yet: the declared type will give it one."""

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


# Slots and no freezing, since a large case has a million of these.
@dataclass(slots=True)
class Node:
    file: str
    line: int

    def error(self, path: str, cause: str) -> SpecError:
        return SpecError([SpecIssue(self.file, max(self.line, 1), path, cause)])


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
        """Each key and its value, by the key's text."""
        return {flow_text(key, quotes=False): (key, value) for key, value in self.pairs}


class Place(NamedTuple):
    """Where a setting stands, for a fault that shows only later."""

    node: Node
    path: str

    def error(self, cause: str) -> SpecError:
        return self.node.error(self.path, cause)


def is_empty(node: Node) -> bool:
    return isinstance(node, ScalarNode) and node.style is Style.PLAIN and not node.text


def flow_text(node: Node, *, quotes: bool = True) -> str:
    """The node, written in YAML's flow style."""
    if isinstance(node, SequenceNode):
        return f"[{', '.join(map(flow_text, node.items))}]"
    if isinstance(node, MappingNode):
        return "{" + ", ".join(f"{flow_text(k)}: {flow_text(v)}" for k, v in node.pairs) + "}"
    assert isinstance(node, ScalarNode)
    if node.style is Style.PLAIN or not quotes:
        return node.text
    import json

    return json.dumps(node.text, ensure_ascii=False)


def child(path: str, key: str | int) -> str:
    if isinstance(key, int):
        return f"{path}[{key}]"
    return f"{path}.{key}" if path else key


class IssueCollector:
    """Gathers mistakes, so that one pass reports them all."""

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
