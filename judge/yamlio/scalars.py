"""The spellings of numbers, truth values and None."""

import math
import re
from decimal import Decimal

from judge.model.types import Scalar

_MAX_DIGITS = 100_000

_DIGITS = "[0-9]+(?:_[0-9]+)*"
_INTEGER = re.compile(rf"[-+]?{_DIGITS}")
_BASED = re.compile(r"[-+]?0(x[0-9a-f_]+|o[0-7_]+|b[01_]+)")
_DECIMAL = re.compile(rf"[-+]?({_DIGITS}(\.({_DIGITS})?)?|\.{_DIGITS})(e[-+]?[0-9]{{1,3}})?")
_SPECIAL = re.compile(
    r"""([-+]?)(?:\.|math\.|float\(["'])?([-+]?(?:inf(?:inity)?|nan))(?:["']\))?"""
)
_LEADING_ZERO = re.compile(r"[-+]?0[0-9]")
_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_NULLS = ("", "~", "null", "none")


def read_scalar(text: str, type_: Scalar) -> object:
    """Read text as a value of the type, or raise `ValueError`."""
    if type_ is Scalar.STR:
        return text
    word = _word(text)
    if type_ is Scalar.INT:
        return _integer(word)
    if type_ is Scalar.FLOAT:
        return _float(word)
    if type_ is Scalar.BOOL and word in _BOOLEANS:
        return _BOOLEANS[word]
    if type_ is Scalar.NONE and word in _NULLS:
        return None
    raise ValueError(text)


def infer_type(text: str) -> Scalar:
    """Return the type of unquoted text that has no declared one. `no` and `0110` are text."""
    word = _word(text)
    if word in _NULLS:
        return Scalar.NONE
    if word in ("true", "false"):
        return Scalar.BOOL
    if _LEADING_ZERO.match(word):
        return Scalar.STR
    if _INTEGER.fullmatch(word):
        return Scalar.INT
    return Scalar.FLOAT if _DECIMAL.fullmatch(word) or _SPECIAL.fullmatch(word) else Scalar.STR


def _word(text: str) -> str:
    return text.strip().lower().replace("\N{MINUS SIGN}", "-")


def _integer(word: str) -> int:
    if len(word) < 20 and _INTEGER.fullmatch(word):
        return int(word)
    if len(word) <= _MAX_DIGITS:
        if _BASED.fullmatch(word):
            return int(word, 0)
        # Decimal keeps 1e23 exact, and has no limit on digits as `int` has.
        if _DECIMAL.fullmatch(word) and (number := Decimal(word)) == int(number):
            return int(number)
    raise ValueError(word)


def _float(word: str) -> float:
    if special := _SPECIAL.fullmatch(word):
        return -float(special[2]) if special[1] == "-" else float(special[2])
    if _DECIMAL.fullmatch(word) and math.isfinite(number := float(word)):
        return number
    raise ValueError(word)
