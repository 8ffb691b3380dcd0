"""The parser that turns YAML text into nodes, within fixed size limits."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import yaml

from judge import text
from judge.errors import SpecError
from judge.yamlio import long_lists, python_syntax
from judge.yamlio.long_lists import ListText, LongListNode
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

LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
LINE_BREAK = re.compile("\r\n|[\r\n\x85\u2028\u2029]")
QUOTE_IT = "put it in quotes, or write the grid as a literal block (`|`)"
MAX_FILE_BYTES = 16 << 20
_MAX_DEPTH = 64
_MAX_ALIASED = 4_000_000  # values plus characters that aliases may repeat
_MAX_REPARSED = 4_000_000  # characters; each repaired line costs one more parse

_STYLES = {"'": Style.QUOTED, '"': Style.QUOTED, "|": Style.LITERAL, ">": Style.FOLDED}
_TAG_STYLES = {
    "!file": Style.FILE,
    "tag:yaml.org,2002:str": Style.QUOTED,
    python_syntax.UNQUOTED_TAG: Style.PLAIN,
}
_STANDARD_TAG = re.compile(r"tag:yaml\.org,2002:(int|float|bool|null|seq|map|set|python/tuple)")
_BLOCK_COMMENT, _FLOW_COMMENT = re.compile(r"[ \t]*(#.*)"), re.compile(r"[\s,]*(#.*)")
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
_PRINTABLE = b"\t\n\r" + bytes(range(32, 127))  # to delete them is quicker than to search
# A no-break space in the layout shows that a web page replaced the spaces.
_WEB_LAYOUT = re.compile(r'^ *(-|(- )?\w+:)?\xa0|[^\s\[,:]",\xa0"', re.MULTILINE)
_HINTS = (
    (r"^```", "remove the Markdown fence around the spec"),
    (r"^ *\t|^\s*- *\t", "YAML allows no tab here: indent with spaces"),
    (r"[{,] *[Ii]nput: *\w+ *=", "write `input: name = value` on a line of its own, without { }"),
    (r"[\[,]\s*#\S", f"`#` starts a comment: {QUOTE_IT}"),
    (r"^\s*(- +|\w+: +)?[*&@%`|>!.]\S", f"if this is text, {QUOTE_IT}"),
    (r"[\[,:]\s*\(", "write tuples in square brackets"),
    (r"\w: [^{\[]*: ", "put text that holds `: ` in quotes"),
    (r"^\s*(- )?\w+:\S", "put a space after the colon"),
    (r"\t", "replace the tab with spaces"),
)


def read_text(file: Path, name: str) -> str:
    """Return a file's text, or raise `SpecError` for the file called `name`."""
    return text.decode(read_bytes(file, Node(name, 1), ""))


def read_bytes(file: Path, node: Node, path: str) -> bytes:
    """Return a file's bytes, or raise `SpecError` at `node`."""
    try:
        with file.open("rb") as stream:
            saved = stream.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise node.error(path, f"cannot read {file.name}: {error.strerror}") from None
    if len(saved) > MAX_FILE_BYTES:
        raise node.error(path, f"{file.name} is larger than {text.size(MAX_FILE_BYTES)}")
    return saved


def parse(source: str, file: str, faults: IssueCollector | None = None) -> Node:
    """Parse a document. Add to `faults` what leaves the rest readable, and raise any other."""
    may_have_control = not source.isascii() or source.encode().translate(None, _PRINTABLE)
    if may_have_control and (control := _CONTROL.search(source)):
        where = Node(file, source.count("\n", 0, control.start()) + 1)
        raise where.error("", f"the control character {control[0]!r} is not allowed in YAML")
    if "\xa0" in source and _WEB_LAYOUT.search(source):
        source = source.replace("\xa0", " ")
    allowance = _MAX_REPARSED
    while True:
        try:
            return _tree(source, file, 1, faults)
        except yaml.MarkedYAMLError as error:
            lines = LINE_BREAK.split(source)
            at = min(error.problem_mark.line if error.problem_mark else 0, len(lines) - 1)
            # A line that should have been a key is noticed only on the next one.
            key = error.context_mark if "simple key" in (error.context or "") else None
            source = python_syntax.repair_line(lines, key.line if key else at)
            if source == "\n".join(lines) or allowance < 0:
                raise _syntax_error(error, file, lines, at) from None
            allowance -= len(source)


def parse_flow(node: Node) -> Node | None:
    """Parse a scalar's text as a value on the scalar's line. Return None if it is invalid."""
    with suppress(yaml.YAMLError, SpecError):
        return _tree(python_syntax.with_brackets(node.text), node.file, node.line)
    return None


def _tree(
    source: str, file: str, line: int, faults: IssueCollector | None = None, is_inner: bool = False
) -> Node:
    """Parse text that starts on `line`, and leave its long lists for later if it has no fault."""
    lists = long_lists.find(source, is_inner=is_inner)
    with suppress(yaml.YAMLError, SpecError):
        for _ in range(2):  # the second time without what proved to be text, or part of a list
            if lists:
                builder = _TreeBuilder(long_lists.with_stubs(source, lists), file, line, lists)
                root = builder.build()
                if len(builder.long_lists_met) == len(lists):
                    return root
                lists = builder.long_lists_met
    return _TreeBuilder(source, file, line, {}).build(faults)


def _items(written: ListText, file: str, line: int) -> list[Node]:
    root = _tree(written.text, file, line, is_inner=True)
    assert isinstance(root, SequenceNode)
    return root.items


def _syntax_error(error: yaml.MarkedYAMLError, file: str, lines: list[str], at: int) -> SpecError:
    start = min(error.context_mark.line, at) if error.context_mark else at
    cause, suspects = f"invalid YAML: {error.problem}", [lines[at]]
    # An open bracket or quote is noticed late; the mistake is where it opened.
    if start < at and re.search("flow|quoted|simple key", error.context or ""):
        cause += f" on line {at + 1}, {error.context} that starts here"
        suspects, at = lines[start : at + 1][:20], start
    for pattern, hint in _HINTS:
        if any(re.search(pattern, line[:500]) for line in suspects):
            return Node(file, at + 1).error("", f"{cause}; {hint}")
    return Node(file, at + 1).error("", cause)


@dataclass
class _OpenCollection:
    event: Any
    children: list[Node] = field(default_factory=list)
    size: int = 1  # in values plus characters, with aliases expanded
    height: int = 0


class _TreeBuilder:
    """A consumer of PyYAML's events. PyYAML's own composer has no limits, and drops comments."""

    def __init__(self, source: str, file: str, first_line: int, lists: dict[str, ListText]) -> None:
        self._source, self._file, self._first_line = source, file, first_line
        self._long_lists, self.long_lists_met = lists, dict[str, ListText]()  # by their stubs
        self._has_comments = "#" in source
        self._faults = IssueCollector()
        self._stack = [_OpenCollection(None)]
        self._anchors: dict[str, tuple[Node, int, int]] = {}
        self._aliased = 0

    def build(self, faults: IssueCollector | None = None) -> Node:
        for event in yaml.parse(self._source, LOADER):
            if isinstance(event, yaml.ScalarEvent):
                self._add(self._scalar(event), 1 + len(event.value), 0, event.anchor)
            elif isinstance(event, yaml.CollectionStartEvent):
                self._check_depth(event, 1)
                self._stack.append(_OpenCollection(event))
            elif isinstance(event, yaml.CollectionEndEvent):
                done = self._stack.pop()
                node = self._collection(done.event, done.children)
                if isinstance(node, SequenceNode) and len(node.items) == 1:
                    node = self._unless_stub(node, done)
                self._add(node, done.size, done.height + 1, done.event.anchor)
            elif isinstance(event, yaml.AliasEvent):
                self._add_alias(event)
        documents = [node for node in self._stack[0].children if not is_empty(node)]
        for extra in documents[1:]:
            self._faults.add(extra.error("", "a second document starts here; remove the `---`"))
        if faults is None:
            self._faults.raise_any()
        else:
            faults.found += self._faults.found
        return documents[0] if documents else ScalarNode(self._file, 1, "")

    def _add(self, node: Node, size: int, height: int, anchor: str | None = None) -> None:
        parent = self._stack[-1]
        parent.children.append(node)
        parent.size += size
        if height > parent.height:
            parent.height = height
        if anchor:
            self._anchors[anchor] = node, size, height

    def _add_alias(self, event: Any) -> None:
        if event.anchor not in self._anchors:
            cause = f"*{event.anchor} names no finished anchor; if it is text, {QUOTE_IT}"
            raise self._error(event, cause)
        node, size, height = self._anchors[event.anchor]
        self._aliased += size
        if self._aliased > _MAX_ALIASED:
            cause = f"aliases expand to more than {_MAX_ALIASED:,} values and characters"
            raise self._error(event, cause)
        self._check_depth(event, height)
        self._add(node, size, height)

    def _scalar(self, event: Any) -> ScalarNode:
        style = _TAG_STYLES.get(event.tag) or _STYLES.get(event.style, Style.PLAIN)
        if event.tag and event.tag not in _TAG_STYLES:
            self._check_tag(event)
        start, end = event.start_mark, event.end_mark
        typed, comment = event.value, ""
        if self._has_comments and style is Style.PLAIN:
            is_flow = getattr(self._stack[-1].event, "flow_style", False)
            comment = self._match(_FLOW_COMMENT if is_flow else _BLOCK_COMMENT, end)
            if comment and not is_flow and start.line == end.line:
                whole = self._match(python_syntax.ASSIGNMENTS, start)
                if len(whole) > len(typed):  # YAML cut `s = "a #b"` inside the string
                    typed, comment = whole, ""
        wrapped = end.line > start.line and style is not Style.LITERAL and " " in typed
        return ScalarNode(self._file, start.line + self._first_line, typed, style, comment, wrapped)

    def _collection(self, event: Any, children: list[Node]) -> Node:
        line, flow = event.start_mark.line + self._first_line, bool(event.flow_style)
        self._check_tag(event)
        if isinstance(event, yaml.SequenceStartEvent):
            comment = self._match(_FLOW_COMMENT, event.end_mark) if flow else ""
            is_tuple = event.tag == python_syntax.TUPLE_TAG
            return SequenceNode(self._file, line, children, flow, is_tuple, comment)
        pairs = list(zip(children[::2], children[1::2], strict=True))
        pairs = python_syntax.join_tuple_pairs(pairs) if flow else pairs
        return MappingNode(self._file, line, self._merge(pairs))

    def _unless_stub(self, node: SequenceNode, done: _OpenCollection) -> Node:
        """Return a list of one item, or the long list for which it stands."""
        item = node.items[0]
        written = self._long_lists.get(item.text)
        if not written or node.flow != written.is_flow:
            return node
        self.long_lists_met[item.text] = written
        # These are upper bounds. If they break a limit, the document is parsed in full.
        done.size, done.height = written.end - written.start, long_lists.MAX_HEIGHT
        self._check_depth(done.event, done.height)
        return LongListNode(node, written, partial(_items, written, self._file, item.line))

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(match.end() for match in LINE_BREAK.finditer(self._source))]

    def _match(self, pattern: re.Pattern[str], mark: Any) -> str:
        """Return the first group of a pattern at a mark in a source with comments, or else ""."""
        if not self._has_comments or mark.line >= len(self._line_starts):
            return ""
        match = pattern.match(self._source, self._line_starts[mark.line] + mark.column)
        return match[1] if match else ""

    def _merge(self, pairs: list[tuple[Node, Node]]) -> list[tuple[Node, Node]]:
        """Return one pair for each key. A mapping's own keys outrank those of `<<`."""
        own: dict[str, tuple[Node, Node]] = {}
        for key, value in pairs:
            if (name := flow_text(key, quotes=False)) in own:
                cause = f"the key is given twice, on line {own[name][0].line} and line {key.line}"
                self._faults.add(key.error(child(self._path(), name), cause))
            own.setdefault(name, (key, value))
        inherited: dict[str, tuple[Node, Node]] = {}
        if "<<" in own and flow_text(own["<<"][0]) == "<<":
            key, sources = own.pop("<<")
            for source in sources.items if isinstance(sources, SequenceNode) else [sources]:
                if not isinstance(source, MappingNode):
                    self._faults.add(key.error(self._path(), "`<<` merges only mappings"))
                for name, pair in source.named().items():
                    inherited.setdefault(name, pair)
        return list((inherited | own).values())

    def _check_depth(self, event: Any, height: int) -> None:
        if len(self._stack) - 1 + height > _MAX_DEPTH:
            raise self._error(event, f"nested more than {_MAX_DEPTH} levels deep", levels=3)

    def _check_tag(self, event: Any) -> None:
        if event.tag and not _STANDARD_TAG.fullmatch(event.tag):
            cause = f"unknown tag {event.tag}; write `!file PATH`, or if it is text, {QUOTE_IT}"
            self._faults.add(self._error(event, cause))

    def _error(self, event: Any, cause: str, levels: int = _MAX_DEPTH) -> SpecError:
        where = Node(self._file, event.start_mark.line + self._first_line)
        return where.error(self._path(levels), cause)

    def _path(self, levels: int = _MAX_DEPTH) -> str:
        """Return the first levels of the path to the node that comes next."""
        path = ""
        for parent in self._stack[1 : levels + 1]:
            if isinstance(parent.event, yaml.SequenceStartEvent):
                path = child(path, len(parent.children))
            elif len(parent.children) % 2:
                path = child(path, flow_text(parent.children[-1], quotes=False))
        return path
