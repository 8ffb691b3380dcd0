"""The writer of values as YAML, which checks each spelling by reading it back."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from judge.errors import SpecError, UsageError
from judge.formats.native.values import ValueReader
from judge.model.types import NodeType, Type
from judge.text import brief
from judge.yamlio.parse import parse

_LONGEST_DECIMAL_BITS = 10_000  # Python refuses to print much longer ones
_LONGEST_IMPLICIT_KEY = 200  # YAML wants a `?` before a key of 1,024 bytes
_PLAIN = re.compile(r"[A-Za-z_]([\w .-]*\w)?", re.ASCII)
_KEYWORDS = ("true", "false", "yes", "no", "on", "off", "null")
_CELL = re.compile(r"[!-~]+")
# Lines that a literal block gives back as they are, and that no editor would trim.
_BLOCK = re.compile(r"\S(?:.*\S)?\n(?:\n*.*\S\n)*")


def spell(value: Any, type_: Type, *, blocks: bool = True) -> str:
    """Write a value as what follows `key: `. The rows of a block are indented by two spaces."""
    blocks &= not isinstance(type_, NodeType)  # a graph's rows are no drawing
    exact, equal = flow(value, tagged=True), []
    for form in dict.fromkeys([*(_grids(value) if blocks else ()), flow(value), exact]):
        with suppress(SpecError):
            node = parse(f"key: {form}\n", "").named()["key"][1]
            reading = ValueReader(Path()).read(node, type_, "")
            if flow(reading, tagged=True) == exact:
                return form
            if reading == value:  # such as 1 for a float
                equal.append(form)
    if equal:
        return equal[0]
    raise UsageError(f"no YAML reads back as {brief(value)} where {type_} is declared")


def spell_stream(text: str, *, blocks: bool) -> str:
    """Write a stream's text as what follows `key: `."""
    if blocks and _BLOCK.fullmatch(text) and text.replace("\n", "").isprintable():
        return "|" + "".join(f"\n  {line}".rstrip(" ") for line in text[:-1].split("\n"))
    return flow(text)


def word(text: str) -> str:
    """Write a name or a key, quoted only where it must be."""
    return text if _PLAIN.fullmatch(text) and text.lower() not in _KEYWORDS else flow(text)


def flow(value: Any, *, tagged: bool = False) -> str:
    """Write a value on one line. `tagged` marks tuples and sets, which `Any` needs."""

    def each(items: Any) -> list[str]:
        return [flow(item, tagged=tagged) for item in items]

    match value:
        case None | bool():
            return json.dumps(value)
        case int() if value.bit_length() > _LONGEST_DECIMAL_BITS:
            return hex(value)
        case str():
            return '"' + "".join(map(_escaped, value)) + '"'
        case dict():
            pairs = zip(each(value), each(value.values()), strict=True)
            return "{" + ", ".join(f"{_key(key)}: {item}" for key, item in pairs) + "}"
        case set() | frozenset():
            items = sorted(each(value))
            return f"!!set {{{', '.join(map(_key, items))}}}" if tagged else f"[{', '.join(items)}]"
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
    """Yield literal blocks that may spell the value, the tightest first."""
    rows = value if isinstance(value, list | tuple) else ()
    # A tuple is a record, and no row of a grid.
    if len(rows) < 2 or not all(isinstance(row, list | str) and row for row in rows):
        return
    cells = [[_cell(cell) for cell in row] for row in rows]
    is_text = all(isinstance(cell, str) for row in rows for cell in row)
    # A person would read the numbers 7 and 0 as seventy, and a column of numbers as a plain list.
    gaps = ("", " ") if is_text else (" ",) if all(len(row) > 1 for row in rows) else ()
    if all(_CELL.fullmatch(cell) for row in cells for cell in row):
        yield from ("|" + "".join(f"\n  {gap.join(row)}" for row in cells) for gap in gaps)


def _cell(value: Any) -> str:
    if isinstance(value, int | float):
        return flow(int(value) if isinstance(value, bool) else value)
    return value if isinstance(value, str) else ""
