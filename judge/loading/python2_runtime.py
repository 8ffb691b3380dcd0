"""What converted Python 2 code finds around it, where a rewrite of the text would not do."""

import functools
import itertools
import math
import operator
import sys
from collections.abc import Callable, Iterable
from typing import Any

# Converted code calls these by names that no source can spell.
DIVIDE = "<divide>"
SORT = "<sort>"
CLASSIC = "<classic>"

Function = Callable[..., Any]

# What the standard library has since lost: module, old name, and where it is now.
MOVED = {
    "sys": {"maxint": "sys.maxsize"},
    "fractions": {"gcd": "math.gcd"},
    "itertools": {
        "imap": "builtins.map",
        "izip": "builtins.zip",
        "ifilter": "builtins.filter",
        "ifilterfalse": "itertools.filterfalse",
        "izip_longest": "itertools.zip_longest",
    },
    "string": {
        "letters": "string.ascii_letters",
        "lowercase": "string.ascii_lowercase",
        "uppercase": "string.ascii_uppercase",
    },
}


def install(namespace: dict[str, Any]) -> None:
    """Call this before the module runs, so that its own definitions win."""
    namespace.update(_BUILTINS)


def _divide(left: Any, right: Any) -> Any:
    if hasattr(left, "__index__") and hasattr(right, "__index__") and not _has_floats(left, right):
        return left // right
    return left / right


def _has_floats(left: Any, right: Any) -> bool:
    """Every numpy array has `__index__`, whatever it holds."""
    if type(left) is int and type(right) is int:
        return False
    return any(hasattr(side, "dtype") and side.dtype.kind in "fc" for side in (left, right))


def _cmp(left: Any, right: Any) -> int:
    return 0 if left == right else -1 if left < right else 1


def _round(number: Any, ndigits: int = 0) -> float:
    """Halves go away from zero, and the result is a float."""
    number = float(number)
    if math.isfinite(number):
        numerator, denominator = number.as_integer_ratio()
        numerator *= 10 ** max(ndigits, 0)
        denominator *= 10 ** max(-ndigits, 0)
        if 2 * (numerator % denominator) == denominator:
            number = math.nextafter(number, math.copysign(math.inf, number))
    return float(round(number, ndigits))


def _sorted(
    items: Iterable[Any], cmp: Function | None = None, key: Any = None, reverse: Any = False
) -> list[Any]:
    if cmp is None:
        return sorted(items, key=key, reverse=reverse)
    by_cmp = functools.cmp_to_key(cmp)
    return sorted(items, key=(lambda item: by_cmp(key(item))) if key else by_cmp, reverse=reverse)


def _sort(items: Any, *arguments: Any, **keywords: Any) -> Any:
    if not isinstance(items, list):
        return items.sort(*arguments, **keywords)
    items[:] = _sorted(items, *arguments, **keywords)
    return None


def _map(function: Function | None, *iterables: Iterable[Any]) -> list[Any]:
    if len(iterables) == 1:
        return list(map(function, *iterables) if function else iterables[0])
    rows = itertools.zip_longest(*iterables)
    return list(itertools.starmap(function, rows) if function else rows)


def _filter(function: Function | None, items: Iterable[Any]) -> Any:
    kept = filter(function, items)
    if isinstance(items, str):
        return "".join(kept)
    return tuple(kept) if isinstance(items, tuple) else list(kept)


def _classic(cls: Any) -> Any:
    """Make a class's Python 2 special methods count."""
    own = set(vars(cls))
    if "__cmp__" in own:
        for name in {"__lt__", "__le__", "__eq__", "__ne__", "__ge__", "__gt__"} - own:
            setattr(cls, name, _comparison(getattr(operator, name), type_safe=name[2] in "en"))
    for old, new in (("__div__", "__truediv__"), ("__rdiv__", "__rtruediv__")):
        if old in own and new not in own:
            setattr(cls, new, getattr(cls, old))
    if cls.__hash__ is None:  # `__eq__` alone did not make a class unhashable
        cls.__hash__ = cls.__mro__[1].__hash__
    return cls


def _comparison(holds: Function, *, type_safe: bool) -> Function:
    def compare(self: Any, other: Any) -> Any:
        order = NotImplemented if type_safe and other is None else self.__cmp__(other)
        return order if order is NotImplemented else holds(order, 0)

    return compare


ONLY_IN_PYTHON2: dict[str, object] = {
    "StandardError": Exception,
    "basestring": str,
    "cmp": _cmp,
    "intern": sys.intern,
    "long": int,
    "raw_input": input,
    "reduce": functools.reduce,
    "unichr": chr,
    "unicode": str,
    "xrange": range,
}
_BUILTINS = ONLY_IN_PYTHON2 | {
    DIVIDE: _divide,
    SORT: _sort,
    CLASSIC: _classic,
    "filter": _filter,
    "map": _map,
    "range": lambda *bounds: list(range(*bounds)),
    "round": _round,
    "sorted": _sorted,
    "zip": lambda *iterables: list(zip(*iterables, strict=False)),
}
