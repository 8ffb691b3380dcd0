"""Edits to the `cases` of a YAML text that leave the rest of it as it was typed.

They work on PyYAML's tokens, because its parser refuses some of what `parse` repairs. Each raises
`yaml.YAMLError` for a text without valid tokens. Aliases can spread or defeat an edit, so the
caller must read the result back.
"""

import math
import re
import textwrap
from collections.abc import Mapping, Sequence
from typing import Any

import yaml

from judge.yamlio.parse import LINE_BREAK, LOADER

_Tokens = list[Any]
_Edit = tuple[int, int, str]  # a range of the text, and its replacement

_BRACKETS = (yaml.FlowMappingStartToken, yaml.FlowSequenceStartToken)
_OPENERS = (*_BRACKETS, yaml.BlockMappingStartToken, yaml.BlockSequenceStartToken)
_CLOSERS = (yaml.BlockEndToken, yaml.FlowMappingEndToken, yaml.FlowSequenceEndToken)
_ITEM_STARTS = (yaml.BlockEntryToken, yaml.FlowSequenceStartToken, yaml.FlowEntryToken)
_INVISIBLE = (yaml.BlockEndToken, yaml.StreamStartToken, yaml.StreamEndToken, yaml.DocumentEndToken)


def with_items(source: str, block: str, flow: Sequence[str]) -> str:
    """Append to `cases` the lines of `block`, or the items of `flow` if it is in brackets."""
    document = _Document(source)
    visible = _visible(document.cases or document.tokens)
    if not document.cases:
        block, flow = "cases:\n" + textwrap.indent(block, "  "), [f"cases: [{', '.join(flow)}]"]
    if not visible:
        return document.edited([document.at_line(len(document.starts), block)])
    first = _first(visible, (*_OPENERS, yaml.BlockEntryToken))
    if isinstance(first, _BRACKETS):
        return document.edited(document.before_bracket(visible, flow))
    indent = first.start_mark.column if first else visible[0].start_mark.column + 2
    return document.edited([document.below(visible[-1], indent, block)])


def with_keys(source: str, changes: Mapping[str, Mapping[str, str]]) -> str:
    """Set keys in cases. `changes` has the keys and values by a case's path, as in `cases[3]`."""
    document, edits = _Document(source), []
    for index, case in enumerate(_entries(document.cases, _ITEM_STARTS)):
        values, fields = changes.get(f"cases[{index}]", {}), _fields(case)
        if values and not fields:  # an alias, which becomes a merge
            start, end = (document.offset(mark) for mark in (case[0].start_mark, case[0].end_mark))
            own = "".join(f", {key}: {value}" for key, value in values.items())
            edits.append((start, end, f"{{<<: {source[start:end]}{own}}}"))
            continue
        is_flow = isinstance(_first(case, _OPENERS), _BRACKETS)
        for key, value in values.items():
            if key in fields:
                start, end = fields[key][2].start_mark, _visible(fields[key])[-1].end_mark
                edits.append((document.offset(start), document.offset(end), value))
            else:
                beside = fields.get("generate", next(iter(fields.values())))[0].start_mark
                gap = ", " if is_flow else "\n" + " " * beside.column
                edits.append((at := document.offset(beside), at, f"{key}: {value}{gap}"))
    return document.edited(edits)


def _entries(tokens: _Tokens, starts: type | tuple[type, ...]) -> list[_Tokens]:
    """Split the outermost collection among the tokens at each token of the types `starts`."""
    entries: list[_Tokens] = []
    depth, level = 0, math.inf
    for token in tokens:
        depth += isinstance(token, _OPENERS)
        if isinstance(token, starts) and depth <= level:
            level = depth
            entries.append([])
        elif entries and (depth > level or not isinstance(token, (yaml.FlowEntryToken, *_CLOSERS))):
            entries[-1].append(token)
        depth -= isinstance(token, _CLOSERS)
    return entries


def _fields(tokens: _Tokens) -> dict[str, _Tokens]:
    """Return the tokens of each key of a mapping: the key, the colon, and those of the value."""
    return {getattr(own[0], "value", ""): own for own in _entries(tokens, yaml.KeyToken) if own}


def _first(tokens: _Tokens, types: tuple[type, ...]) -> Any:
    return next((token for token in tokens if isinstance(token, types)), None)


def _visible(tokens: _Tokens) -> _Tokens:
    return [token for token in tokens if not isinstance(token, _INVISIBLE)]


class _Document:
    def __init__(self, source: str) -> None:
        self._source, body = source, source.lstrip("\ufeff")
        self.starts = [len(source) - len(body), *(m.end() for m in LINE_BREAK.finditer(source))]
        scannable = re.sub("[\udc80-\udcff]", "?", body.replace("\xa0", " "))
        self.tokens: _Tokens = list(yaml.scan(scannable, LOADER))
        self.cases = _fields(self.tokens).get("cases", [])

    def offset(self, mark: Any) -> int:
        return int(self.starts[mark.line] + mark.column)

    def edited(self, edits: list[_Edit]) -> str:
        source = self._source
        line_end = next(iter(re.findall("\r\n|\r|\n", source)), "\n")
        for start, end, new in sorted(edits, reverse=True):
            source = source[:start] + new.replace("\n", line_end) + source[end:]
        return source

    def at_line(self, line: int, block: str) -> _Edit:
        if line < len(self.starts):
            return self.starts[line], self.starts[line], f"{block}\n"
        end = len(self._source)
        return end, end, "\n" * (self.starts[-1] < end) + f"{block}\n"

    def before_bracket(self, tokens: _Tokens, items: Sequence[str]) -> list[_Edit]:
        """Insert items before the closing bracket that is the last of the tokens."""
        last, bracket = tokens[-2], tokens[-1].start_mark
        end = self.offset(last.end_mark)
        comma = "" if isinstance(last, (yaml.FlowEntryToken, *_OPENERS)) else ","
        if bracket.line == last.end_mark.line:
            gap = "" if isinstance(last, _OPENERS) else " "
            return [(end, end, comma + gap + ", ".join(items))]
        lines = textwrap.indent(",\n".join(items), " " * (bracket.column + 2))
        return [(end, end, comma), self.at_line(bracket.line, lines)]

    def below(self, last: Any, indent: int, block: str) -> _Edit:
        """Insert a block after a token's line, and after the comments indented as part of it."""
        lines, at = LINE_BREAK.split(self._source), last.end_mark.line + (last.end_mark.column > 0)
        if not getattr(last, "value", "").endswith("\n\n"):  # else the blank lines are data
            while at <= len(lines) and not lines[at - 1].strip():
                at -= 1
        for later in range(at, len(lines)):
            if re.match(rf"\s{{{indent + 1},}}#", lines[later]):
                at = later + 1
            elif lines[later].strip():
                break
        return self.at_line(at, textwrap.indent(block, " " * indent))
