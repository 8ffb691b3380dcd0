"""Exceptions on their way between a test and a solution."""

import builtins
import sys
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from judge.harness import protocol

Lineage = tuple[tuple[str, str], ...]  # the module and name of a type, and of each of its bases

# Their exceptions steer a test: one that ends in `unittest.SkipTest` has not failed.
_TEST_RUNNERS = ("judge", "unittest", "_pytest", "hypothesis")
_MARK = "__rebuilt__"


def parts(error: Exception) -> tuple[Lineage, tuple[object, ...], str]:
    try:
        text = str(error)
    except Exception:
        text = ""
    return tuple((kind.__module__, kind.__name__) for kind in type(error).__mro__), error.args, text


def rebuilt(
    namespace: dict[str, Any], lineage: Lineage, arguments: tuple[object, ...], text: str
) -> Exception:
    """Of the nearest type that this side knows too. No constructor is run."""
    name, text = lineage[0][1], str(text)
    for base in _known(lineage, namespace):
        namesake = type(name, (base,), {"__str__": lambda _: text})
        for kind in (base, namesake):
            make: Any = kind.__new__
            with suppress(Exception):
                error: Exception = make(kind, *arguments)
                error.args = arguments
                if kind.__name__ == name and str(error) == text:
                    vars(error)[_MARK] = True
                    return error
    raise ValueError("not an exception")


def is_rebuilt(error: BaseException) -> bool:
    return _MARK in vars(error)


def _known(lineage: Lineage, namespace: dict[str, Any]) -> Iterator[type[Exception]]:
    for module, name in lineage:
        for scope in (vars(sys.modules.get(module, builtins)), namespace):
            kind = scope.get(name)
            if isinstance(kind, type) and issubclass(kind, Exception) and not _steers(kind):
                yield kind


def _steers(kind: type) -> bool:
    homes = (base.__module__.partition(".")[0] for base in kind.__mro__)
    return issubclass(kind, protocol.ENDS_LOOPS) or any(home in _TEST_RUNNERS for home in homes)
