"""Banned modules at run time, for the imports that reading the source cannot see.

This keeps honest people to a rule. It is no barrier: a solution could undo it.
"""

import builtins
import sys
from collections.abc import Callable, Collection
from functools import partial
from typing import Any


def ban_on(name: str, banned: Collection[str]) -> str | None:
    """Return the ban that covers a dotted name, as a message should give it, or None.

    A ban on `heapq` covers `_heapq`, and one on `builtins.sorted` covers `sorted`.
    """
    dotted = f"{name.lstrip('_')}."
    for ban in banned:
        short = ban.removeprefix("builtins.")
        if dotted.startswith((f"{ban.lstrip('_')}.", f"{short.lstrip('_')}.")):
            return short
    return None


def enforce(banned: Collection[str], own_files: Collection[str]) -> None:
    """Make banned imports fail in `own_files`. `Counter.most_common` may still use heapq."""
    import importlib

    def check(name: str) -> None:
        caller = sys._getframe(2).f_code.co_filename
        is_own = caller in own_files or caller == "<string>"
        if is_own and (ban := ban_on(name, banned)):
            raise ImportError(f"{ban} is banned in this assignment")

    def guarded(load: Callable[..., Any], /, name: str, *more: Any, **named: Any) -> Any:
        if not (more[3:] and more[3]):  # a relative import gives its level there
            check(name)
        return load(name, *more, **named)

    def may_be_lazy(_importer: str, name: str, _members: object) -> bool:
        check(name)
        return True

    builtins.__import__ = partial(guarded, builtins.__import__)
    importlib.import_module = partial(guarded, importlib.import_module)
    if sys.version_info >= (3, 15):  # a lazy import of a loaded module would pass both guards
        sys.set_lazy_imports_filter(may_be_lazy)
