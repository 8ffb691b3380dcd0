"""Notices a read of the clock, under whatever name and through whatever library it is made."""

import datetime
import gc
import os
import sys
import time
from collections.abc import Callable
from types import FrameType
from typing import Any

from judge.harness.python.comparing.loading import is_own_file
from judge.harness.python.comparing.messages import Origin

_CLOCKS = ("time", "clock_gettime", "monotonic", "perf_counter")  # each has a twin in nanoseconds
# These take the present moment unless they are given this many arguments.
_CONVERTERS = {"localtime": 1, "gmtime": 1, "ctime": 1, "asctime": 1, "strftime": 2}
# What these read is not the code's own doing: a library's import, a log's times, or a wait.
_INCIDENTAL = ("importlib", "_frozen_importlib", "logging", "asyncio", "threading", "queue")


class Clock:
    """The watcher of one box. `first_read` names the call and its place, until it is cleared."""

    def __init__(self, origin: Origin) -> None:
        self.first_read, self._origin = "", origin

    def watch(self) -> None:
        """Replace the functions that read the clock, before any code has imported them."""
        names = (*_CLOCKS, *(f"{it}_ns" for it in _CLOCKS), *_CONVERTERS)
        for name in filter(vars(time).__contains__, names):
            setattr(time, name, _Watched(name, getattr(time, name), self))
        classes = {"today": datetime.date, "now": datetime.datetime, "utcnow": datetime.datetime}
        for name, kind in classes.items():
            # A built-in class refuses `setattr`, and a subclass in its place would show in results.
            [members] = gc.get_referents(vars(kind))
            members[name] = classmethod(_Watched(name, members[name], self))

    def note(self, name: str) -> None:
        """Note a read that is under way, with the nearest line of the code under comparison."""
        frame: FrameType | None = sys._getframe(2)
        while frame and not self.first_read:
            if str(frame.f_globals.get("__name__")).partition(".")[0] in _INCIDENTAL:
                return
            if is_own_file(self._origin, file := frame.f_code.co_filename):
                self.first_read = f"{name}() in {os.path.basename(file)}, line {frame.f_lineno}"
            frame = frame.f_back
        self.first_read = self.first_read or f"{name}()"


class _Watched:
    """Stands in for a built-in function. Like that, it does not become a method in a class."""

    def __init__(self, name: str, function: Callable[..., Any], clock: Clock) -> None:
        self.__name__, self._function, self._clock = name, function, clock

    def __call__(self, *arguments: object, **keywords: object) -> Any:
        if not self._clock.first_read:
            given = sum(it is not None for it in arguments)
            if given < _CONVERTERS.get(self.__name__, sys.maxsize):
                self._clock.note(self.__name__)
        return self._function(*arguments, **keywords)

    def __deepcopy__(self, _: object) -> "_Watched":
        return self
