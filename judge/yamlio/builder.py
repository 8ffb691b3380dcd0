"""Builds nodes from YAML's events, without recursion and within fixed bounds."""

import re
from dataclasses import dataclass, field
from typing import Any

import yaml

from judge.errors import SpecError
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
from judge.yamlio.python_syntax import ASSIGNMENTS, TUPLE_TAG, UNQUOTED_TAG, rejoined

MAX_DEPTH = 64
MAX_ALIASED = 4_000_000  # values plus characters that aliases may repeat
QUOTE_IT = "put it in quotes, or write the grid as a literal block (`|`)"

LINE_BREAK = re.compile("[\n\x85\u2028\u2029]")
LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_STYLES = {"'": Style.QUOTED, '"': Style.QUOTED, "|": Style.LITERAL, ">": Style.FOLDED}
_TAG_STYLES = {
    "!file": Style.FILE,
    "tag:yaml.org,2002:str": Style.QUOTED,
    UNQUOTED_TAG: Style.PLAIN,
}
_IDLE_TAGS = {
    f"tag:yaml.org,2002:{name}" for name in ("int", "float", "bool", "null", "seq", "map", "set")
}
_COMMENT = {False: re.compile(r"[ \t]*(#.*)"), True: re.compile(r"[\s,]*(#.*)")}


@dataclass
class _Open:
    """A collection whose end is still to come."""

    event: Any
    children: list[Node] = field(default_factory=list)
    weight: int = 1
    height: int = 0


class TreeBuilder:
    """Raises `yaml.YAMLError` for bad syntax and `SpecError` past a bound; gathers the rest."""

    def __init__(self, source: str, file: str, first_line: int = 1) -> None:
        self.faults = IssueCollector()
        self._source, self._file, self._first_line = source, file, first_line
        self._line_starts = [0, *(match.end() for match in LINE_BREAK.finditer(source))]
        self._has_comments = "#" in source
        self._stack = [_Open(None)]
        self._anchors: dict[str, tuple[Node, int, int]] = {}
        self._aliased = 0

    def build(self) -> Node:
        for event in yaml.parse(self._source, LOADER):
            if isinstance(event, yaml.ScalarEvent):
                self._add(self._text(event), 1 + len(event.value), 0, event.anchor)
            elif isinstance(event, yaml.CollectionStartEvent):
                self._check_depth(event, 1)
                self._stack.append(_Open(event))
            elif isinstance(event, yaml.CollectionEndEvent):
                self._close()
            elif isinstance(event, yaml.AliasEvent):
                self._repeat(event)
        documents = [node for node in self._stack[0].children if not is_empty(node)]
        for extra in documents[1:]:
            self.faults.add(extra.error("", "a second document starts here; remove the `---`"))
        return documents[0] if documents else ScalarNode(self._file, 1, "")

    def _add(self, node: Node, weight: int, height: int, anchor: str | None = None) -> None:
        parent = self._stack[-1]
        parent.children.append(node)
        parent.weight += weight
        if height > parent.height:
            parent.height = height
        if anchor:
            self._anchors[anchor] = node, weight, height

    def _text(self, event: Any) -> ScalarNode:
        style = _STYLES.get(event.style, Style.PLAIN)
        if event.tag in _TAG_STYLES:
            style = _TAG_STYLES[event.tag]
        elif event.tag:
            self._check_tag(event)
        start, end = event.start_mark, event.end_mark
        typed, comment = event.value, ""
        if self._has_comments and style is Style.PLAIN:
            parent = self._stack[-1].event
            flow = bool(parent and parent.flow_style)
            comment = self._comment_after(end, flow=flow)
            if comment and not flow and start.line == end.line:
                whole = ASSIGNMENTS.match(self._source, self._line_starts[end.line] + start.column)
                if whole and len(whole[0]) > len(typed):  # YAML cut `s = "a #b"` inside the string
                    typed, comment = whole[0], ""
        wrapped = end.line > start.line and style is not Style.LITERAL and " " in typed
        return ScalarNode(self._file, start.line + self._first_line, typed, style, comment, wrapped)

    def _comment_after(self, mark: Any, *, flow: bool) -> str:
        if mark.line >= len(self._line_starts):
            return ""
        match = _COMMENT[flow].match(self._source, self._line_starts[mark.line] + mark.column)
        return match[1] if match else ""

    def _close(self) -> None:
        done = self._stack.pop()
        event, children = done.event, done.children
        line, flow = event.start_mark.line + self._first_line, bool(event.flow_style)
        self._check_tag(event)
        node: Node
        if isinstance(event, yaml.SequenceStartEvent):
            comment = self._comment_after(event.end_mark, flow=True) if flow else ""
            node = SequenceNode(self._file, line, children, flow, event.tag == TUPLE_TAG, comment)
        else:
            pairs = list(zip(children[::2], children[1::2], strict=True))
            node = MappingNode(self._file, line, self._merged(rejoined(pairs) if flow else pairs))
        self._add(node, done.weight, done.height + 1, event.anchor)

    def _merged(self, pairs: list[tuple[Node, Node]]) -> list[tuple[Node, Node]]:
        """Each key once. A mapping's own keys outrank those that `<<` brings in."""
        own: dict[str, tuple[Node, Node]] = {}
        for key, value in pairs:
            name = flow_text(key, quotes=False)
            if name in own:
                cause = f"the key is given twice, on line {own[name][0].line} and line {key.line}"
                self.faults.add(key.error(child(self._path(), name), cause))
            own.setdefault(name, (key, value))
        if "<<" not in own or flow_text(own["<<"][0]) != "<<":
            return list(own.values())
        key, sources = own.pop("<<")
        inherited: dict[str, tuple[Node, Node]] = {}
        for source in sources.items if isinstance(sources, SequenceNode) else [sources]:
            if not isinstance(source, MappingNode):
                self.faults.add(key.error(self._path(), "`<<` merges only mappings"))
                continue
            for name, pair in source.named().items():
                inherited.setdefault(name, pair)
        return list((inherited | own).values())

    def _repeat(self, event: Any) -> None:
        if event.anchor not in self._anchors:
            cause = f"*{event.anchor} names no finished anchor; if it is text, {QUOTE_IT}"
            raise self._error(event, cause)
        node, weight, height = self._anchors[event.anchor]
        self._aliased += weight
        if self._aliased > MAX_ALIASED:
            cause = f"aliases expand to more than {MAX_ALIASED:,} values and characters"
            raise self._error(event, cause)
        self._check_depth(event, height)
        self._add(node, weight, height)

    def _check_depth(self, event: Any, height: int) -> None:
        if len(self._stack) - 1 + height > MAX_DEPTH:
            where = Node(self._file, event.start_mark.line + self._first_line)
            raise where.error(self._path(3), f"nested more than {MAX_DEPTH} levels deep")

    def _check_tag(self, event: Any) -> None:
        if event.tag and event.tag != TUPLE_TAG and event.tag not in _IDLE_TAGS:
            cause = f"unknown tag {event.tag}; write `!file PATH`, or if it is text, {QUOTE_IT}"
            self.faults.add(self._error(event, cause))

    def _error(self, event: Any, cause: str) -> SpecError:
        return Node(self._file, event.start_mark.line + self._first_line).error(self._path(), cause)

    def _path(self, levels: int = MAX_DEPTH) -> str:
        """The path to the node that comes next."""
        path = ""
        for parent in self._stack[1 : levels + 1]:
            if isinstance(parent.event, yaml.SequenceStartEvent):
                path = child(path, len(parent.children))
            elif len(parent.children) % 2:
                path = child(path, flow_text(parent.children[-1], quotes=False))
        return path
