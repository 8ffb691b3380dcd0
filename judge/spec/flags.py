"""The flags of the default validator, as the Kattis problem package format spells them."""

import math
import re
from collections.abc import Iterable
from typing import NamedTuple

from judge.text import suggestion

_FLOAT = re.compile(rb"[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?")
_SWITCHES = ("case_sensitive", "space_change_sensitive")
_TOLERANCES = {
    "float_absolute_tolerance": ("absolute",),
    "float_relative_tolerance": ("relative",),
    "float_tolerance": ("absolute", "relative"),
}


class Flags(NamedTuple):
    """With neither tolerance, numbers are compared as text."""

    case_sensitive: bool = False
    space_change_sensitive: bool = False
    absolute: float | None = None
    relative: float | None = None


def as_float(token: bytes) -> float | None:
    """Only finite decimals count: not `inf`, `nan`, `0x10` or `1_000`."""
    return number if _FLOAT.fullmatch(token) and math.isfinite(number := float(token)) else None


def read_flags(arguments: Iterable[str], *, may_repeat: bool = False) -> Flags:
    """Raises `ValueError`, with the cause. With `may_repeat`, a later tolerance replaces one."""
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
