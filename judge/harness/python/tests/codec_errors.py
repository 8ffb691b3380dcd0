"""The encoding of exceptions, for `codec`."""

import builtins
import sys
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from judge.harness import protocol

Bases = tuple[tuple[str, str], ...]  # the module and name of a type, and of each of its bases

# A solution must not raise their exceptions: a test that ends in `SkipTest` has not failed.
_TEST_RUNNERS = ("judge", "unittest", "_pytest", "hypothesis")
_MARK = "__rebuilt__"


def parts(error: Exception) -> tuple[Bases, tuple[object, ...], str]:
    try:
        text = str(error)
    except Exception:
        text = ""
    return tuple((kind.__module__, kind.__name__) for kind in type(error).__mro__), error.args, text


def rebuild(
    namespace: dict[str, Any], bases: Bases, arguments: tuple[object, ...], text: str
) -> Exception:
    """Return an exception of the nearest type that this side knows. No constructor is run."""
    name, text = bases[0][1], str(text)
    for base in _known_types(bases, namespace):
        subclass = type(name, (base,), {"__str__": lambda _: text})
        for kind in (base, subclass):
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


def _known_types(bases: Bases, namespace: dict[str, Any]) -> Iterator[type[Exception]]:
    for module, name in bases:
        for scope in (vars(sys.modules.get(module, builtins)), namespace):
            kind = scope.get(name)
            if isinstance(kind, type) and issubclass(kind, Exception) and not _controls_tests(kind):
                yield kind


def _controls_tests(kind: type) -> bool:
    homes = (base.__module__.partition(".")[0] for base in kind.__mro__)
    return issubclass(kind, protocol.ENDS_LOOPS) or any(home in _TEST_RUNNERS for home in homes)
