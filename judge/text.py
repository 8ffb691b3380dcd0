"""Decodes saved files, and formats values for messages."""

import os
import re
import reprlib
from codecs import BOM_UTF8
from collections.abc import Iterable

# Only the encodings that the manual lists: a free guess at a short file is often wrong.
_ENCODINGS = (
    *("ascii", "utf-8", "cp1252"),
    *("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
)
_LONGEST_INT_BITS = 1000
SURROGATE = "[\ud800-\udfff]"  # the pattern of a byte that `to_text` could not decode
_FORMULA_STARTS = tuple("=+-@\uff1d\uff0b\uff0d\uff20")  # also in their full-width forms


def encoding_of(saved: bytes) -> str:
    """Return the codec that gives a file's text, with any byte-order mark, and its bytes again."""
    # These leave nothing to detect, and loading chardet takes 0.1 s.
    if saved.startswith(BOM_UTF8) or (saved.isascii() and b"\0" not in saved):
        return "utf-8"
    import chardet

    found = chardet.detect(
        saved, max_bytes=len(saved) + 1, include_encodings=_ENCODINGS, compat_names=False
    )["encoding"]
    if found in ("utf-16", "utf-32"):  # these would write this machine's byte order
        return f"{found}-{'le' if saved[0] == 0xFF else 'be'}"
    return "utf-8" if found in (None, "ascii") else str(found)


def decode(saved: bytes, encoding: str = "") -> str:
    """Return the text of a saved file, with Unix line ends and no byte-order mark."""
    text = saved.decode(encoding or encoding_of(saved), errors="replace").lstrip("\ufeff")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def to_text(data: bytes) -> str:
    """Decode a program's input or output, so that `to_bytes` gives back every byte."""
    return data.decode(errors="surrogateescape")


def to_bytes(text: str) -> bytes:
    return text.encode(errors="surrogateescape")


class _Brief(reprlib.Repr):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.maxlevel = 3
        self.maxlist = self.maxtuple = self.maxset = self.maxdict = max(4, width // 8)
        self.maxstring = self.maxlong = self.maxother = width

    def repr_int(self, x: int, level: int) -> str:
        # Printing a huge integer takes quadratic time, and Python refuses to.
        if x.bit_length() > _LONGEST_INT_BITS:
            return f"<an integer of {x.bit_length()} bits>"
        return super().repr_int(x, level)

    def repr_frozenset(self, x: frozenset[object], level: int) -> str:
        return self.repr_set(set(x), level)


def brief(value: object, width: int = 60) -> str:
    """Return a value as Python writes it, in at most `width` characters."""
    return cut(_Brief(width).repr(value), width)


def cut(text: str, width: int) -> str:
    return text if len(text) <= width else text[: width - 3] + "..."


def printable(line: str) -> str:
    """Blank out control characters, which would drive a terminal, and lone surrogates."""
    return line if line.isprintable() else "".join(c if c.isprintable() else " " for c in line)


def count(number: float, noun: str) -> str:
    return f"{number:.12g} {noun}" if number == 1 else f"{number:.12g} {noun}s"


def size(number_of_bytes: int) -> str:
    for unit, shift in (("MB", 20), ("KB", 10)):
        if number_of_bytes >= 1 << shift:
            return f"{round(number_of_bytes / (1 << shift), 1):g} {unit}"
    return count(number_of_bytes, "byte")


def slug(name: str) -> str:
    """Return a name's words in lower case, with hyphens between them."""
    return "-".join(re.findall(r"[^\W_]+", name.lower()))


def squashed(name: str) -> str:
    """Return only a name's letters and digits, so that `Pow(x, n)` equals `powx-n`."""
    return re.sub(r"[\W_]+", "", name.casefold())


def suggestion(word: str, known: Iterable[str], *, otherwise: str = "") -> str:
    """Return a hint for an unknown word: the nearest known one, else `otherwise`, else all."""
    import difflib

    choices = sorted(known)
    if nearest := difflib.get_close_matches(word.lower(), choices, n=1):
        return f"; did you mean '{nearest[0]}'?"
    if otherwise:
        return f"; {otherwise}"
    return f"; known: {', '.join(choices)}" if choices else ""


def shown(path: os.PathLike[str]) -> str:
    """Return a path for a message, relative if it lies in the working folder."""
    return os.path.abspath(path).removeprefix(os.path.join(os.getcwd(), ""))


def escape_csv_cell(cell: str) -> str:
    """Escape a CSV cell, so that no spreadsheet runs it as a formula."""
    return f"'{cell}" if cell.lstrip().startswith(_FORMULA_STARTS) else cell
