"""Long lists of simple values, which are cut out of a document and read many times faster as JSON.

The patterns take only text that is valid YAML, and in which JSON and `scalars.py` read the same
values. All else is left to the parser, which so reports every fault.
"""

import json
import os
import re
from collections.abc import Callable
from functools import cache, cached_property
from typing import Any, NamedTuple

from judge.yamlio.nodes import Node, SequenceNode

MAX_HEIGHT = 4  # levels of nesting in one list
_MIN_LENGTH = 200  # characters
_LONGEST_KEY = 1024  # bytes; YAML refuses a longer key, and so must refuse its stub

# Repeated groups are atomic: in early releases of Python 3.11, `(?:...)*+` can match too much.
# The sizes keep a number finite as a float. JSON would drop the sign of -0.
NUMBER = r"(?:-?+[1-9][0-9]{0,99}+|0|-0(?=\.))(?:\.[0-9]{1,99}+|)(?:[eE][-+]?+[0-9]{1,2}+|)"
_CHARACTERS = r'[^"\\\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]*+'
_ESCAPE = r'\\(?:["\\bfnrt]|u(?![dD][89a-fA-F])[0-9a-fA-F]{4})'
_WORD = r"[A-Za-z][0-9A-Za-z_]*+|'[0-9A-Za-z_]++'"
_SCALAR = rf'{NUMBER}|"{_CHARACTERS}(?>{_ESCAPE}{_CHARACTERS})*+"|{_WORD}'
_NOT_OF_WORDS = str.maketrans(",'", "  ")


class ListText(NamedTuple):
    """A list as it is written, from its opening bracket or from its first line's start."""

    source: str
    start: int
    end: int

    @property
    def text(self) -> str:
        return self.source[self.start : self.end]

    @property
    def is_flow(self) -> bool:
        return self.source[self.start] == "["

    @property
    def indent(self) -> str:
        return self.source[self.start : self.source.index("-", self.start)]

    def stub(self, name: str) -> str:
        """Return a list of as many lines, whose only item is `name`."""
        lines = "\n" * self.source.count("\n", self.start, self.end)
        if self.is_flow:
            head = self.source[self.start : min(self.end - 1, self.start + _LONGEST_KEY)]
            return f"[{name}{lines}".ljust(len(head.encode())) + "]"
        return f'{self.indent}- "{name}"{lines}'  # in quotes, or a later line could continue it

    def in_brackets(self) -> str:
        if self.is_flow:
            return self.text
        dash = f"\n{self.indent}- "
        items = self.source[self.start + len(dash) - 1 : self.end]
        if not items.startswith("- "):
            return f"[{items.replace(dash, ',')}]"
        rows = items[2:].replace(f"{dash}- ", "],[").replace(f"\n{self.indent}  - ", ",")
        return f"[[{rows}]]"


class LongListNode(SequenceNode):
    """A list whose items become nodes only if they are asked for."""

    def __init__(
        self, stub: SequenceNode, written: ListText, parse_items: Callable[[], list[Node]]
    ) -> None:
        self.file, self.line, self.comment = stub.file, stub.line, stub.comment
        self.flow, self.is_tuple = stub.flow, stub.is_tuple
        self._written, self._parse_items = written, parse_items

    @cached_property
    def items(self) -> list[Node]:  # type: ignore[override]
        return self._parse_items()

    def as_json(self) -> list[Any]:
        """Return the items as JSON reads them, or raise `ValueError`."""
        items: list[Any] = json.loads(self._unedited(), parse_constant=int)  # it refuses NaN
        return items

    def as_words(self) -> list[str]:
        """Return the items' texts. Raise `ValueError` if one is a list or has double quotes."""
        inside = self._unedited()[1:-1]
        if '"' in inside or "[" in inside:
            raise ValueError("not a list of words")
        return inside.translate(_NOT_OF_WORDS).split()

    def _unedited(self) -> str:
        if "items" in vars(self):
            raise ValueError("whoever asked for the items may have changed them")
        return self._written.in_brackets()


def find(source: str, *, is_inner: bool = False) -> dict[str, ListText]:
    """Return what look like long lists, by names for their stubs. A string may hold one too.

    With `is_inner` the source is itself a list, and only those in brackets inside it are wanted.
    """
    if len(source) < _MIN_LENGTH:
        return {}
    spans = (match.span() for match in _pattern(is_inner).finditer(source, 1 if is_inner else 0))
    prefix = f"list{os.urandom(8).hex()}"  # which no document can spell
    return {
        f"{prefix}_{start}": ListText(source, start, end)
        for start, end in spans
        if end - start >= _MIN_LENGTH
    }


def with_stubs(source: str, lists: dict[str, ListText]) -> str:
    pieces, end = list[str](), 0
    for name, written in lists.items():
        pieces += source[end : written.start], written.stub(name)
        end = written.end
    return "".join([*pieces, source[end:]])


@cache
def _pattern(is_inner: bool) -> re.Pattern[str]:
    flow = _flow(MAX_HEIGHT)
    if is_inner:
        return re.compile(flow)
    cell = rf"(?:{_SCALAR})$"
    rows = rf"- {cell}(?>\n\1(?:- |  )- {cell})*+"  # as PyYAML writes a list of lists
    item = rf"(?:{_SCALAR}|{_flow(1, ' ')})$"
    return re.compile(rf"{flow}|^( *+)- (?:{rows}|{item}(?>\n\1- {item})*+)", re.MULTILINE)


def _flow(height: int, spaces: str = r"[ \n]") -> str:
    """Return the pattern of a list in brackets, nested at most `height` levels deep."""
    item = _SCALAR if height == 1 else f"{_flow(height - 1)}|{_SCALAR}"
    run = rf"(?>-?+[1-9][0-9]{{0,99}}+,{spaces}*+)*+"  # a shortcut for the commonest items
    return rf"\[{spaces}*+{run}(?>(?:{item})(?:,{spaces}*+{run}|{spaces}*+(?=\])))*+\]"
