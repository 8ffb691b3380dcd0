"""Where PyYAML's marks lie in a text, for edits that leave the rest of it as it was typed."""

import codecs
import re
import textwrap
from collections.abc import Callable, Iterator, Mapping
from typing import Any

import yaml

from judge import text
from judge.yamlio.builder import LOADER

_LINE_BREAK = re.compile("\r\n|[\r\n\x85\u2028\u2029]")


class SourceMap:
    def __init__(self, source: str) -> None:
        body = source.lstrip("\ufeff")
        self.source = source
        self.legible = re.sub("[\udc80-\udcff]", "?", body.replace("\xa0", " "))  # to PyYAML
        self.starts = [len(source) - len(body), *(m.end() for m in _LINE_BREAK.finditer(source))]
        self.line_end: str = next(iter(re.findall("\r\n|\r|\n", source)), "\n")

    def place(self, mark: Any) -> int:
        return int(self.starts[mark.line] + mark.column)

    def line(self, number: int) -> str:
        bounds = [*self.starts[number : number + 2], len(self.source), len(self.source)]
        return self.source[bounds[0] : bounds[1]]


Spell = Callable[[bool], list[str]]  # the new items: in flow style, or else in block style
Insertion = tuple[int, str]

_OPENERS = (
    yaml.BlockMappingStartToken,
    yaml.BlockSequenceStartToken,
    yaml.FlowMappingStartToken,
    yaml.FlowSequenceStartToken,
)
_CLOSERS = (yaml.BlockEndToken, yaml.FlowMappingEndToken, yaml.FlowSequenceEndToken)
_UNSEEN = (yaml.BlockEndToken, yaml.StreamStartToken, yaml.StreamEndToken, yaml.DocumentEndToken)


def with_items(saved: bytes, spell: Spell) -> bytes:
    """Raises `yaml.YAMLError` or `UnicodeError` for a file that it cannot follow."""
    codec = _codec(saved)
    errors = "surrogateescape" if codec in ("utf-8", "windows-1252") else "surrogatepass"
    source = saved.decode(codec, errors)
    splicer = _Splicer(source)
    for place, new in sorted(splicer.insertions(spell), reverse=True):
        offset = len(source[:place].encode(codec, errors))
        # Only quoted text is not ASCII, and there Python's escapes are YAML's too.
        encoded = new.replace("\n", splicer.line_end).encode(codec, "backslashreplace")
        saved = saved[:offset] + encoded + saved[offset:]
    return saved


def _codec(saved: bytes) -> str:
    """One that neither drops a byte-order mark nor adds one."""
    encoding = text.decode(saved)[1]
    if encoding in ("utf-16", "utf-32"):
        return f"{encoding}-{'le' if saved.startswith(codecs.BOM_UTF16_LE) else 'be'}"
    return encoding


class _Splicer(SourceMap):
    def __init__(self, source: str) -> None:
        super().__init__(source)
        self._tokens: list[Any] = list(yaml.scan(self.legible, LOADER))

    def insertions(self, spell: Spell) -> list[Insertion]:
        tokens = list(self._cases())
        if not tokens:
            return self._new_key(spell)
        if isinstance(tokens[-1], yaml.FlowSequenceEndToken) and not self._dashes(tokens):
            return self._into_brackets(tokens, spell(True))
        indent = next(iter(self._dashes(tokens)), tokens[0].start_mark.column + 2)
        return [
            self._below(tokens[-1], indent, textwrap.indent("\n".join(spell(False)), " " * indent))
        ]

    def _cases(self) -> Iterator[Any]:
        """The visible tokens of the key `cases` and of its value."""
        depth, is_inside = 0, False
        for token, following in zip(self._tokens, self._tokens[1:], strict=False):
            if depth == 1 and isinstance(token, (yaml.KeyToken, yaml.FlowEntryToken, *_CLOSERS)):
                is_key = isinstance(token, yaml.KeyToken)
                is_inside = is_key and getattr(following, "value", None) == "cases"
            depth += isinstance(token, _OPENERS) - isinstance(token, _CLOSERS)
            if is_inside and not isinstance(token, _UNSEEN):
                yield token

    @staticmethod
    def _dashes(tokens: list[Any]) -> list[int]:
        return [t.start_mark.column for t in tokens if isinstance(t, yaml.BlockEntryToken)]

    def _new_key(self, spell: Spell) -> list[Insertion]:
        seen = [token for token in self._tokens if not isinstance(token, _UNSEEN)]
        keys = [token for token in self._tokens if isinstance(token, yaml.KeyToken)]
        if any(isinstance(token, yaml.FlowMappingStartToken) for token in seen[:2]) and not any(
            isinstance(token, yaml.BlockMappingStartToken) for token in seen
        ):
            return self._into_brackets(seen, [f"cases: [{', '.join(spell(True))}]"])
        block = "cases:\n" + textwrap.indent("\n".join(spell(False)), "  ")
        if not keys:
            return [self._at_line(len(self.starts), block)]
        indent = keys[0].start_mark.column
        return [self._below(seen[-1], indent, textwrap.indent(block, " " * indent))]

    def _into_brackets(self, tokens: list[Any], items: list[str]) -> list[Insertion]:
        last, bracket = tokens[-2:]
        end = self.place(last.end_mark)
        comma = "" if isinstance(last, (yaml.FlowEntryToken, *_OPENERS)) else ","
        if bracket.start_mark.line == last.end_mark.line:
            gap = "" if isinstance(last, _OPENERS) else " "
            return [(end, comma + gap + ", ".join(items))]
        indent = " " * (bracket.start_mark.column + 2)
        lines = ",\n".join(indent + item for item in items)
        return [(end, comma), self._at_line(bracket.start_mark.line, lines)]

    def _below(self, last: Any, indent: int, block: str) -> Insertion:
        """After a token's line, and after the comments that are indented as part of it."""
        line = last.end_mark.line + (last.end_mark.column > 0)
        if not getattr(last, "value", "").endswith("\n\n"):  # else the blank lines are data
            while not self.line(line - 1).strip():
                line -= 1
        for later in range(line, len(self.starts)):
            if re.match(rf"\s{{{indent + 1},}}#", self.line(later)):
                line = later + 1
            elif self.line(later).strip():
                break
        return self._at_line(line, block)

    def _at_line(self, line: int, block: str) -> Insertion:
        if line < len(self.starts):
            return self.starts[line], f"{block}\n"
        is_open = self.starts[-1] < len(self.source)
        return len(self.source), "\n" * is_open + f"{block}\n"


_Edit = tuple[int, int, str]


def with_keys(source: str, changes: Mapping[str, Mapping[str, str]]) -> str:
    """`changes` has keys and their values for each case, by its path such as `cases[3]`.

    Raises `yaml.YAMLError` for a text that it cannot follow. Aliases can spread a change, so the
    caller must read the result back.
    """
    layout = SourceMap(source)
    place = layout.place

    def edits(entry: Any, values: Mapping[str, str]) -> Iterator[_Edit]:
        own = {key.value: (key, value) for key, value in entry.value}
        beside = own.get("generate", entry.value[0])[0].start_mark
        gap = ", " if entry.flow_style else layout.line_end + " " * beside.column
        for name, spelt in values.items():
            if name in own:
                yield place(own[name][1].start_mark), place(own[name][1].end_mark), spelt
            else:
                yield place(beside), place(beside), f"{name}: {spelt}{gap}"

    root: Any = yaml.compose(layout.legible, LOADER)
    entries: list[Any] = next(
        (value.value for key, value in root.value if key.value == "cases"), []
    )
    found = [
        edit
        for index, entry in enumerate(entries)
        if (values := changes.get(f"cases[{index}]"))
        for edit in edits(entry, values)
    ]
    for start, end, new in sorted(found, reverse=True):
        source = source[:start] + new + source[end:]
    return source
