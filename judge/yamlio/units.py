"""Parsers for times and sizes such as `500ms` and `256 MiB`. Each raises `ValueError`."""

import re

from judge import text

_QUANTITY = re.compile(r"((?:[0-9]+(?:_[0-9]+)*\.?[0-9]*|\.[0-9]+)(?:e[-+]?[0-9]+)?)\s*([a-z]*)")
# Each unit is a pattern for its spellings.
_SHORT_TIMES = {"ms|msec|milliseconds?": 0.001, "s|secs?|seconds?": 1, "min|minutes?": 60}
_PERIODS = _SHORT_TIMES | {"m|mins": 60, "h|hours?": 3600, "d|days?": 86400}
_BYTES: dict[str, float] = {
    "b|bytes?": 1,
    "k|ki?b|kilobytes?": 1 << 10,
    "m|mi?b|megabytes?": 1 << 20,
    "g|gi?b|gigabytes?": 1 << 30,
}
_LONGEST_TIME = 3600
_LONGEST_PERIOD = 366 * 86400
_LARGEST_SIZE = 1 << 40
_LEAST_MEMORY = 16 << 20


def seconds(typed: str) -> float:
    amount = _amount(typed, _SHORT_TIMES | {"": 1}, "a time such as 500ms, 2s or 1.5")
    if not 0 < amount <= _LONGEST_TIME:
        raise ValueError(f"a time limit lies above 0 and within an hour, which {typed} does not")
    return amount


def period_in_seconds(typed: str) -> float:
    amount = _amount(typed, _PERIODS, "a period with a unit, such as 15min, 2h or 1 day")
    if amount > _LONGEST_PERIOD:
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


def _amount(typed: str, units: dict[str, float], wanted: str) -> float:
    match = _QUANTITY.fullmatch(typed.strip().lower()[:100])
    for unit, factor in units.items():
        if match and re.fullmatch(unit, match[2]):
            return float(match[1]) * factor
    raise ValueError(f"expected {wanted}, found {text.brief(typed)}")
