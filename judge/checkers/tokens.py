"""Compares printed answers word by word, under flags for letter case, spacing and floats."""

import math
import re
from collections.abc import Iterable, Iterator
from itertools import compress, count, islice
from operator import ne
from typing import Any, NamedTuple

from judge.model.cases import Case
from judge.model.checking import Tokens
from judge.text import brief, suggestion, to_bytes, to_text
from judge.verdicts import Rejected

_SHOWN = 40  # characters of a token
_TOKEN = re.compile(rb"\S+")
_FLOAT = re.compile(rb"[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?")
_SWITCHES = ("case_sensitive", "space_change_sensitive")
_TOLERANCES = {
    "float_absolute_tolerance": ("absolute",),
    "float_relative_tolerance": ("relative",),
    "float_tolerance": ("absolute", "relative"),
}


class Flags(NamedTuple):
    """How tokens are compared. With neither tolerance, numbers are compared as text."""

    case_sensitive: bool = False
    space_change_sensitive: bool = False
    absolute: float | None = None
    relative: float | None = None


def as_float(token: bytes) -> float | None:
    """Read a finite decimal, and not `inf`, `nan`, `0x10` or `1_000`."""
    return number if _FLOAT.fullmatch(token) and math.isfinite(number := float(token)) else None


def read_flags(arguments: Iterable[str], *, may_repeat: bool = False) -> Flags:
    """Parse flags, or raise `ValueError`. With `may_repeat`, a later tolerance replaces one."""
    settings: dict[str, Any] = {}
    for word in (words := iter(arguments)):
        if word in _SWITCHES:
            settings[word] = True
            continue
        if word not in _TOLERANCES:
            raise ValueError(f"unknown flag {word!r}{suggestion(word, [*_SWITCHES, *_TOLERANCES])}")
        tolerance = as_float(next(words, "").encode(errors="replace"))
        if tolerance is None or tolerance < 0:
            raise ValueError(f"{word} needs a number after it, such as 1e-6, and not below 0")
        for kind in _TOLERANCES[word]:
            if kind in settings and not may_repeat:
                raise ValueError(f"the {kind} tolerance is given twice")
            settings[kind] = tolerance
    return Flags(**settings)


class Difference(NamedTuple):
    """The first difference of two outputs. Offsets are in bytes, and may be a text's end."""

    message: str
    in_got: int
    in_expected: int


def first_difference(got: bytes, expected: bytes, flags: Flags) -> Difference | None:
    """Return the first difference that the flags do not allow, or None."""
    if got == expected:
        return None
    difference = _in_tokens(got, expected, flags)
    return difference or (_in_spaces(got, expected) if flags.space_change_sensitive else None)


def flags_for(spec: Tokens, case: Case) -> Flags:
    """Return the case's own flags, or else the problem's. Their reader has checked them."""
    return read_flags(case.options.checker_arguments or spec.flags, may_repeat=True)


def check_tokens(spec: Tokens, case: Case, got: str) -> None:
    if found := first_difference(to_bytes(got), to_bytes(case.expected), flags_for(spec, case)):
        raise Rejected(found.message)


def differing_part(printed: str, other: str, flags: Flags) -> str:
    """Quote a short answer whole, and a long one from its first difference from the other."""
    ours = to_bytes(printed)
    if len(ours) <= _SHOWN or not (found := first_difference(ours, to_bytes(other), flags)):
        return _shown(ours)
    if not (rest := ours[found.in_got :]):
        return f"nothing after {_shown(b'...' + ours[-_SHOWN // 2 :])}"
    return f"{_shown(rest)} from {_place(ours, found.in_got)}"


def _in_tokens(got: bytes, expected: bytes, flags: Flags) -> Difference | None:
    ours, theirs = (
        (text if flags.case_sensitive else text.lower()).split() for text in (got, expected)
    )
    unequal = (at for at in _unequal(ours, theirs) if _excess(ours[at], theirs[at], flags) != 0)
    index = next(unequal, min(len(ours), len(theirs)))
    if index == len(ours) == len(theirs):
        return None
    (start, token), (wanted_start, wanted) = _token(got, index), _token(expected, index)
    if not ours:
        message = f"printed {'only blanks' if got else 'nothing'}, expected {_shown(wanted)}"
    elif not token:
        last = _place(got, _token(got, index - 1)[0])
        message = f"the output ends after {last}: expected {_shown(wanted)} next"
    elif not wanted:
        message = f"{_place(got, start)}: expected the end of the output, got {_shown(token)}"
    else:
        message = f"{_place(got, start)}: {_mismatch(token, wanted, flags)}"
    return Difference(message, start, wanted_start)


def _in_spaces(got: bytes, expected: bytes) -> Difference | None:
    # The tokens agree, so both have as many gaps: one before each token, and one at the end.
    ours, theirs = _TOKEN.split(got), _TOKEN.split(expected)
    for index in _unequal(ours, theirs):
        start, wanted_start = (
            _token(text, index)[0] - len(gaps[index])
            for text, gaps in ((got, ours), (expected, theirs))
        )
        where = f"after {_place(got, _token(got, index - 1)[0])}" if index else "at the start"
        message = f"the spacing {where} is {_shown(ours[index])}, expected {_shown(theirs[index])}"
        return Difference(message, start, wanted_start)
    return None


def _unequal(ours: Iterable[object], theirs: Iterable[object]) -> Iterator[int]:
    return compress(count(), map(ne, ours, theirs))


def _excess(token: bytes, wanted: bytes, flags: Flags) -> float | None:
    """Return how far off a number is: 0 within the tolerance, or None if it counts as text."""
    if flags.absolute is None and flags.relative is None:
        return None
    if (ours := as_float(token)) is None or (theirs := as_float(wanted)) is None:
        return None
    error = abs(ours - theirs)
    return error if error > max(flags.absolute or 0, (flags.relative or 0) * abs(theirs)) else 0


def _mismatch(token: bytes, wanted: bytes, flags: Flags) -> str:
    if error := _excess(token, wanted, flags):
        return f"expected {_shown(wanted)}, got {_shown(token)}, which is off by {error:.3g}"
    if max(len(token), len(wanted)) > _SHOWN:
        pair = (text if flags.case_sensitive else text.lower() for text in (token, wanted))
        shared = next(_unequal(*pair), min(len(token), len(wanted)))
        if (skip := shared - _SHOWN // 4) > 0:
            token, wanted = b"..." + token[skip:], b"..." + wanted[skip:]
    return f"expected {_shown(wanted)}, got {_shown(token)}"


def _token(text: bytes, index: int) -> tuple[int, bytes]:
    """Return a token's offset and bytes; past the last token, the text's end and no bytes."""
    found = next(islice(_TOKEN.finditer(text), index, None), None)
    return (found.start(), found[0]) if found else (len(text), b"")


def _place(text: bytes, offset: int) -> str:
    line, line_start = text.count(b"\n", 0, offset) + 1, text.rfind(b"\n", 0, offset) + 1
    return f"line {line}, word {len(text[line_start:offset].split()) + 1}"


def _shown(token: bytes) -> str:
    text = to_text(token[: 4 * _SHOWN])
    return brief(text if len(text) <= _SHOWN else f"{text[:_SHOWN]}...", 4 * _SHOWN)
