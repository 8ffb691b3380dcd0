"""Limits as people type them: `500ms`, `2 s`, `1.5`, `256 MiB`, `1GB`."""

import re
from collections.abc import Mapping

from judge import text

_QUANTITY = re.compile(r"((?:[0-9]+(?:_[0-9]+)*\.?[0-9]*|\.[0-9]+)(?:e[-+]?[0-9]+)?)\s*([a-z]*)")
_SECONDS = {
    **dict.fromkeys(("ms", "msec", "millisecond", "milliseconds"), 0.001),
    **dict.fromkeys(("", "s", "sec", "secs", "second", "seconds"), 1),
    **dict.fromkeys(("min", "minute", "minutes"), 60),
}
_PERIODS = {
    **{unit: seconds for unit, seconds in _SECONDS.items() if unit},
    **dict.fromkeys(("m", "mins"), 60),
    **dict.fromkeys(("h", "hour", "hours"), 3600),
    **dict.fromkeys(("d", "day", "days"), 86400),
}
_BYTES = {"b": 1, "byte": 1, "bytes": 1} | {
    spelling: 1 << shift
    for prefix, shift in (("kilo", 10), ("mega", 20), ("giga", 30))
    for spelling in (
        *(prefix[0] + end for end in ("", "b", "ib")),
        f"{prefix}byte",
        f"{prefix}bytes",
    )
}
_LONGEST_TIME = 3600
_LARGEST_SIZE = 1 << 40
_LEAST_MEMORY = 16 << 20


def seconds(typed: str) -> float:
    amount = _amount(typed, _SECONDS, "a time such as 500ms, 2s or 1.5")
    if not 0 < amount <= _LONGEST_TIME:
        raise ValueError(f"a time limit lies above 0 and within an hour, which {typed} does not")
    return amount


def period_in_seconds(typed: str) -> float:
    amount = _amount(typed, _PERIODS, "a period with a unit, such as 15min, 2h or 1 day")
    if amount > 366 * _PERIODS["day"]:
        raise ValueError(f"a period lies within a year, which {typed} does not")
    return amount


def size_in_bytes(typed: str) -> int:
    amount = _amount(typed, _BYTES, "a size with a unit, such as 64KB, 256MB or 1GB")
    if not 1 <= amount <= _LARGEST_SIZE:
        raise ValueError(f"a size limit lies above 0 and within 1024 GB, which {typed} does not")
    return round(amount)


def memory_in_bytes(typed: str) -> int:
    if (amount := size_in_bytes(typed)) < _LEAST_MEMORY:
        raise ValueError(f"{typed} is too little for Python itself; give at least 16MB")
    return amount


def _amount(typed: str, units: Mapping[str, float], wanted: str) -> float:
    match = _QUANTITY.fullmatch(typed.strip().lower()[:100])
    if not match or match[2] not in units:
        raise ValueError(f"expected {wanted}, found {text.brief(typed)}")
    return float(match[1]) * units[match[2]]
