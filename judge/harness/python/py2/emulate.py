"""Python 2's builtins and behaviour, where a rewrite of the text cannot keep them."""

import functools
import itertools
import math
import operator
import sys
from collections.abc import Callable, Iterable
from types import BuiltinMethodType
from typing import Any

# Converted code calls these by names that no source can spell.
DIVIDE = "<divide>"
CALL_METHOD = "<call method>"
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
_SPECIAL_METHODS = {
    "__div__": "__truediv__",
    "__nonzero__": "__bool__",
    "__rdiv__": "__rtruediv__",
    "next": "__next__",
}
_ORDERINGS = ("__lt__", "__le__", "__ge__", "__gt__")


def install(namespace: dict[str, Any], classes: Iterable[object]) -> None:
    """Add Python 2's builtins to a module before it runs, and make `classes` act as its own do."""
    namespace.update(_BUILTINS)
    sys.set_int_max_str_digits(0)  # Python 2 has no such cap
    for cls in classes:
        _classic(cls)


def _divide(left: Any, right: Any) -> Any:
    if (type(left) is int and type(right) is int) or (_is_whole(left) and _is_whole(right)):
        return left // right
    return left / right


def _is_whole(number: Any) -> bool:
    return isinstance(number, int) or (hasattr(number, "dtype") and number.dtype.kind in "biu")


def _cmp(left: Any, right: Any) -> int:
    return 0 if left == right else -1 if left < right else 1


def _round(number: Any, ndigits: int = 0) -> float:
    """Round as Python 2 does: halves go away from zero, and the result is a float."""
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


def _sort(items: list[Any], *arguments: Any, **keywords: Any) -> None:
    items[:] = _sorted(items, *arguments, **keywords)


def _call_method(owner: Any, name: str, /, *arguments: Any, **keywords: Any) -> Any:
    """Call one of `OLD_METHODS`, unless the object has a method of its own by that name."""
    method = getattr(owner, name, None)
    is_built_in = isinstance(method, BuiltinMethodType) and isinstance(owner, (dict, list))
    if method is None or is_built_in:
        return OLD_METHODS[name](owner, *arguments, **keywords)
    return method(*arguments, **keywords)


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
        for name in {*_ORDERINGS, "__eq__", "__ne__"} - own:
            setattr(cls, name, _comparison(getattr(operator, name)))
    for old, new in _SPECIAL_METHODS.items():
        if old in own and new not in own:
            setattr(cls, new, getattr(cls, old))
    if cls.__hash__ is None:  # `__eq__` alone did not make a class unhashable
        cls.__hash__ = cls.__mro__[1].__hash__
    if _has_no_order(cls):
        cls.__lt__ = _by_address
    return cls


def _has_no_order(cls: type) -> bool:
    return all(getattr(cls, name) in (getattr(object, name), _by_address) for name in _ORDERINGS)


def _by_address(self: Any, other: Any) -> Any:
    """Order objects that define no order, as Python 2 did. That breaks ties in `(cost, node)`."""
    is_arbitrary = _has_no_order(type(self)) and _has_no_order(type(other))
    return id(self) < id(other) if is_arbitrary else NotImplemented


def _comparison(holds: Function) -> Function:
    def compare(self: Any, other: Any) -> Any:
        order = self.__cmp__(other)
        return order if order is NotImplemented else holds(order, 0)

    return compare


OLD_METHODS: dict[str, Function] = {
    "has_key": operator.contains,
    "items": lambda mapping: list(mapping.items()),
    "iteritems": lambda mapping: iter(mapping.items()),
    "iterkeys": iter,
    "itervalues": lambda mapping: iter(mapping.values()),
    "keys": lambda mapping: list(mapping.keys()),
    "next": next,
    "sort": _sort,
    "values": lambda mapping: list(mapping.values()),
    "viewitems": lambda mapping: mapping.items(),
    "viewkeys": lambda mapping: mapping.keys(),
    "viewvalues": lambda mapping: mapping.values(),
}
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
    CALL_METHOD: _call_method,
    CLASSIC: _classic,
    "filter": _filter,
    "input": lambda prompt="": eval(input(prompt).strip(), {}),
    "map": _map,
    "range": lambda *bounds: list(range(*bounds)),
    "round": _round,
    "sorted": _sorted,
    "zip": lambda *iterables: list(zip(*iterables, strict=False)),
}
