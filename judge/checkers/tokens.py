"""Compares printed answers word by word, with the flags of Kattis's default validator."""

import math
import re
from collections.abc import Iterable, Iterator
from itertools import compress, count, islice
from operator import ne
from typing import NamedTuple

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
    switches, tolerances = set(), {}
    words = iter(arguments)
    for word in words:
        if word in _SWITCHES:
            switches.add(word)
            continue
        if word not in _TOLERANCES:
            raise ValueError(f"unknown flag {word!r}{suggestion(word, [*_SWITCHES, *_TOLERANCES])}")
        tolerance = as_float(next(words, "").encode(errors="replace"))
        if tolerance is None or tolerance < 0:
            raise ValueError(f"{word} needs a number after it, such as 1e-6, and not below 0")
        for kind in _TOLERANCES[word]:
            if kind in tolerances and not may_repeat:
                raise ValueError(f"the {kind} tolerance is given twice")
            tolerances[kind] = tolerance
    case_sensitive, space_change_sensitive = (switch in switches for switch in _SWITCHES)
    return Flags(case_sensitive, space_change_sensitive, **tolerances)


class Difference(NamedTuple):
    """Where two outputs part. The offsets are in bytes, and may be the end of their text."""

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


def check_tokens(spec: Tokens, case: Case, got: str) -> tuple[str, ...]:
    if found := first_difference(to_bytes(got), to_bytes(case.expected), flags_for(spec, case)):
        raise Rejected(found.message)
    return ()


def differing_part(printed: str, other: str, flags: Flags) -> str:
    """Quote a short answer whole, and a long one from where it parts from the other."""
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
    unequal = (at for at in _unequal(ours, theirs) if not _is_close(ours[at], theirs[at], flags))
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


def _unequal(ours: list[bytes], theirs: list[bytes]) -> Iterator[int]:
    return compress(count(), map(ne, ours, theirs))


def _is_close(token: bytes, wanted: bytes, flags: Flags) -> bool:
    if (numbers := _numbers(token, wanted, flags)) is None:
        return False
    error = abs(numbers[0] - numbers[1])
    return error <= max(flags.absolute or 0, (flags.relative or 0) * abs(numbers[1]))


def _numbers(token: bytes, wanted: bytes, flags: Flags) -> tuple[float, float] | None:
    if flags.absolute is None and flags.relative is None:
        return None
    ours, theirs = as_float(token), as_float(wanted)
    return None if ours is None or theirs is None else (ours, theirs)


def _mismatch(token: bytes, wanted: bytes, flags: Flags) -> str:
    skip = 0
    if max(len(token), len(wanted)) > _SHOWN and not _numbers(token, wanted, flags):
        pair = (text if flags.case_sensitive else text.lower() for text in (token, wanted))
        shared = next(compress(count(), map(ne, *pair)), min(len(token), len(wanted)))
        skip = max(0, shared - _SHOWN // 4)
    ours, theirs = (_shown(b"..." * bool(skip) + text[skip:]) for text in (token, wanted))
    if numbers := _numbers(token, wanted, flags):
        return f"expected {theirs}, got {ours}, which is off by {abs(numbers[0] - numbers[1]):.3g}"
    return f"expected {theirs}, got {ours}"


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
