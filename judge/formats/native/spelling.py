"""Values as YAML. The reader has the last word on whether a spelling means what it should."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from judge.errors import SpecError, UsageError
from judge.formats.native.includes import Includes
from judge.formats.native.values import ValueReader
from judge.model.types import Type
from judge.text import brief
from judge.yamlio.nodes import IssueCollector, MappingNode
from judge.yamlio.parse import parse

_LONGEST_DECIMAL_BITS = 10_000  # Python refuses to print much longer ones
_LONGEST_IMPLICIT_KEY = 200  # YAML wants a `?` before a key of 1,024 bytes
_PLAIN = re.compile(r"[A-Za-z_]([\w .-]*\w)?", re.ASCII)
_KEYWORDS = ("true", "false", "yes", "no", "on", "off", "null")
_CELL = re.compile(r"[!-~]+")


def spell(value: Any, type_: Type, *, blocks: bool = True) -> str:
    """What follows `key: `. The rows of a block are indented by two spaces."""
    exact = flow(value, tagged=True)
    forms = [*(_grids(value) if blocks else ()), flow(value), exact]
    readings = []
    for form in dict.fromkeys(forms):
        for reading in _read(form, type_):
            if flow(reading, tagged=True) == exact:
                return form
            readings.append((form, reading))
    for form, reading in readings:
        if reading == value:  # such as 1 for a float
            return form
    raise UsageError(f"no YAML reads back as {brief(value)} where {type_} is declared")


def word(text: str) -> str:
    """A name or a key, quoted only where it must be."""
    return text if _PLAIN.fullmatch(text) and text.lower() not in _KEYWORDS else flow(text)


def flow(value: Any, *, tagged: bool = False) -> str:
    """On one line. With `tagged`, tuples and sets show their kind, as `Any` needs."""

    def each(items: Any) -> list[str]:
        return [flow(item, tagged=tagged) for item in items]

    match value:
        case None:
            return "null"
        case bool():
            return str(value).lower()
        case int() if value.bit_length() > _LONGEST_DECIMAL_BITS:
            return hex(value)
        case str():
            return '"' + "".join(map(_escaped, value)) + '"'
        case dict():
            pairs = zip(each(value), each(value.values()), strict=True)
            return "{" + ", ".join(f"{_key(key)}: {item}" for key, item in pairs) + "}"
        case set() | frozenset():
            items = sorted(each(value))
            if tagged:
                return "!!set {" + ", ".join(map(_key, items)) + "}"
            return f"[{', '.join(items)}]"
        case list() | tuple():
            tag = "!!python/tuple " if tagged and isinstance(value, tuple) else ""
            return f"{tag}[{', '.join(each(value))}]"
    return repr(value)


def _key(text: str) -> str:
    return f"? {text}" if len(text) > _LONGEST_IMPLICIT_KEY else text


def _escaped(character: str) -> str:
    if character == '"':
        return '\\"'
    is_clear = character.isprintable() and character != "\\"
    return character if is_clear else character.encode("unicode_escape").decode()


def _grids(value: Any) -> Iterator[str]:
    """Literal blocks that may spell the value, the tightest first."""
    if not isinstance(value, list | tuple) or not value:
        return
    # A tuple is a record, and (1, 0) as the row 10 would be taken for ten.
    if not all(isinstance(row, list | str) and row for row in value):
        return
    rows = [[_cell(cell) for cell in row] for row in value]
    if not all(_CELL.fullmatch(cell) for row in rows for cell in row):
        return
    for gap in ("", " "):
        yield "|" + "".join(f"\n  {gap.join(row)}" for row in rows)


def _cell(value: Any) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return str(int(value))
    return flow(value) if isinstance(value, int | float) else ""


def _read(form: str, type_: Type) -> Iterator[Any]:
    """The value that the reader makes of a spelling, unless it refuses."""
    faults = IssueCollector()
    try:
        root = parse(f"key: {form}\n", "", faults)
        faults.raise_any()
        assert isinstance(root, MappingNode)
        yield ValueReader(Includes(Path())).read(root.pairs[0][1], type_, "")
    except SpecError:
        return
