"""Text on its way in (saved bytes) and out (values and phrases in messages)."""

import codecs
import os
import reprlib
from collections.abc import Iterable

# UTF-32 first: its little-endian mark begins with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_LONGEST_INT_BITS = 1000
_FORMULA_STARTS = tuple("=+-@\uff1d\uff0b\uff0d\uff20")  # also in their full-width forms


def decode(saved: bytes) -> tuple[str, str]:
    """The text of a file as editors save it, with Unix line ends, and the encoding it had."""
    encoding = _encoding_of(saved)
    text = saved.decode(encoding, errors="replace").lstrip("\ufeff")
    return text.replace("\r\n", "\n").replace("\r", "\n"), encoding


def _encoding_of(saved: bytes) -> str:
    for mark, encoding in _MARKS:
        if saved.startswith(mark):
            return encoding
    head = saved[:200]
    for encoding, high_bytes in (("utf-16-le", head[1::2]), ("utf-16-be", head[::2])):
        if high_bytes.count(0) > len(head) / 4:
            return encoding
    try:
        saved.decode("utf-8")
    except UnicodeDecodeError:
        return "utf-8" if saved.startswith(codecs.BOM_UTF8) else "windows-1252"
    return "utf-8"


def to_text(data: bytes) -> str:
    """What a stream carries, as text from which `to_bytes` gives back every byte."""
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
    """A value as Python writes it, in at most `width` characters."""
    return cut(_Brief(width).repr(value), width)


def cut(text: str, width: int) -> str:
    return text if len(text) <= width else text[: width - 3] + "..."


def printable(line: str) -> str:
    """Control characters would drive the reader's terminal, and lone surrogates cannot be saved."""
    return line if line.isprintable() else "".join(c if c.isprintable() else " " for c in line)


def count(number: float, noun: str) -> str:
    return f"{number:.12g} {noun}" if number == 1 else f"{number:.12g} {noun}s"


def size(number_of_bytes: int) -> str:
    for unit, shift in (("MB", 20), ("KB", 10)):
        if number_of_bytes >= 1 << shift:
            return f"{round(number_of_bytes / (1 << shift), 1):g} {unit}"
    return count(number_of_bytes, "byte")


def suggestion(word: str, known: Iterable[str], *, otherwise: str = "") -> str:
    """Ends a message on an unknown word: the nearest known one, else `otherwise`, else all."""
    import difflib

    choices = sorted(known)
    if nearest := difflib.get_close_matches(word.lower(), choices, n=1):
        return f"; did you mean '{nearest[0]}'?"
    if otherwise:
        return f"; {otherwise}"
    return f"; known: {', '.join(choices)}" if choices else ""


def shown(path: os.PathLike[str]) -> str:
    """A path for a message: relative where it lies in the working folder."""
    return os.path.abspath(path).removeprefix(os.path.join(os.getcwd(), ""))


def as_text(cell: str) -> str:
    """A cell of a CSV file in a form that no spreadsheet runs."""
    return f"'{cell}" if cell.lstrip().startswith(_FORMULA_STARTS) else cell
