"""Describes a value so that each side can build its own copy; `messages.py` has the form."""

import enum
import sys
from types import ModuleType
from typing import Any

from judge.harness.python.comparing.loading import is_own, look_up
from judge.harness.python.comparing.messages import CALL, CODE, CONTAINERS, DICT, SCALARS, Origin

_MOST_VALUES = 5000
_CLOCK = ("hour", "minute", "second", "microsecond")
# The attributes that are a class's arguments.
_FIELDS = {
    "datetime.date": ("year", "month", "day"),
    "datetime.datetime": ("year", "month", "day", *_CLOCK, "tzinfo"),
    "datetime.time": (*_CLOCK, "tzinfo"),
    "datetime.timedelta": ("days", "seconds", "microseconds"),
    "fractions.Fraction": ("numerator", "denominator"),
    "builtins.complex": ("real", "imag"),
    "builtins.range": ("start", "stop", "step"),
}
_FROM_TEXT = {
    **{name: name for name in ("decimal.Decimal", "uuid.UUID")},
    **dict.fromkeys(("pathlib.PosixPath", "pathlib.WindowsPath"), "pathlib.Path"),
    **dict.fromkeys(("pathlib.PurePosixPath", "pathlib.PureWindowsPath"), "pathlib.PurePath"),
}


class Indescribable(Exception):
    """A value cannot be built again from a description."""


def library_name(kind: Any) -> str:
    """Return a class's name after that of its top-level package, as in `datetime.date`."""
    return f"{str(kind.__module__).partition('.')[0].lstrip('_')}.{kind.__qualname__}"


class Describer:
    """The describer of one side's values. `modules` says where each name that it used is from."""

    def __init__(self, origin: Origin, main: ModuleType) -> None:
        self.origin, self.main = origin, main
        self.modules: dict[str, str] = {}
        self._values_left = 0

    def name_of(self, thing: Any) -> str:
        """Return the name by which an argument refers to a class or a function."""
        name, module = getattr(thing, "__qualname__", "<"), getattr(thing, "__module__", None)
        try:
            if look_up(sys.modules[module or ""], name) != thing:
                raise Indescribable
        except (AttributeError, KeyError):
            raise Indescribable from None
        if module == "builtins":
            return name
        top, home = name.partition(".")[0], "" if module == self.main.__name__ else str(module)
        if is_own(self.origin, thing) and self.modules.setdefault(top, home) == home:
            return name
        self.modules[str(module)] = str(module)
        return f"{module}.{name}"

    def describe(self, value: object, most_values: int = _MOST_VALUES) -> object:
        self._values_left = most_values
        return self._describe(value)

    def _describe(self, value: Any) -> object:
        kind = type(value)
        self._values_left -= 1 + (len(value) // 20 if kind in (str, bytes) else 0)
        if self._values_left < 0:
            raise Indescribable
        if kind in SCALARS:
            return value
        if kind in CONTAINERS.values():
            return [kind.__name__, list(map(self._describe, value))]
        if kind is dict:
            return [DICT, [list(map(self._describe, pair)) for pair in value.items()]]
        if isinstance(value, enum.Enum) and str(value.name).isidentifier():
            return [CODE, f"{self.name_of(kind)}.{value.name}"]
        if callable(value):
            return [CODE, self.name_of(value)]
        return self._of_library(value, library_name(kind))

    def _of_library(self, value: Any, name: str) -> object:
        if name in _FIELDS:
            fields = [self._describe(getattr(value, field)) for field in _FIELDS[name]]
            return [CALL, name.removeprefix("builtins."), fields, {}]
        if name in _FROM_TEXT:
            return [CALL, _FROM_TEXT[name], [str(value)], {}]
        if name in ("datetime.timezone", "zoneinfo.ZoneInfo"):
            return [CODE, repr(value)]
        if name == "numpy.ndarray":
            dtype = [CODE, repr(str(value.dtype))]
            return [CALL, "numpy.array", [self._describe(value.tolist()), dtype], {}]
        if name in ("builtins.bytearray", "collections.deque"):
            content = bytes(value) if isinstance(value, bytearray) else list(value)
            return [CALL, name.removeprefix("builtins."), [self._describe(content)], {}]
        raise Indescribable
