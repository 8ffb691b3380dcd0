"""Banned modules at run time, for the imports that reading the source cannot see.

This keeps honest people to a rule. It is no barrier: a solution could undo it.
"""

import builtins
import sys
from collections.abc import Callable, Collection
from typing import Any


def ban_on(name: str, banned: Collection[str]) -> str | None:
    """The ban that covers a dotted name. `_heapq` is `heapq` by another name."""
    dotted = f"{name.lstrip('_')}."
    return next((ban for ban in banned if dotted.startswith(f"{ban.lstrip('_')}.")), None)


def enforce(banned: Collection[str], own_files: Collection[str]) -> None:
    """Only the author's code is held to it: `Counter.most_common` may still use heapq."""
    import importlib

    def guarded(load: Callable[..., Any]) -> Callable[..., Any]:
        def guarded_load(name: str, *more: Any, **named: Any) -> Any:
            caller = sys._getframe(1).f_code.co_filename
            is_own = caller in own_files or caller == "<string>"
            is_relative = bool(more[3:] and more[3])
            if is_own and not is_relative and (ban := ban_on(name, banned)):
                raise ImportError(f"{ban} is banned in this assignment")
            return load(name, *more, **named)

        return guarded_load

    builtins.__import__ = guarded(builtins.__import__)
    importlib.import_module = guarded(importlib.import_module)
