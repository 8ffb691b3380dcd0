"""Values on their way between a test and a solution, which live in two boxes.

The wire format forgives: there a generator is a list. An assertion must see what Python would have
shown it, so here a value keeps its type, and a container its identity. The text is JSON, in which
an array is `[tag, parts]`, or `[tag, parts, number]` for a container that can change.
"""

import builtins
import json
import sys
from collections import Counter, OrderedDict, deque
from collections.abc import Callable, ItemsView, Iterable, Iterator, KeysView, Mapping, ValuesView
from contextlib import suppress
from itertools import chain, islice
from operator import is_
from typing import Any

from judge.harness.python import tracebacks
from judge.harness.python.tests import codec_errors, codec_numpy
from judge.sandbox.wire import BYTES_PER_VALUE, TooLarge

_LARGEST_DECIMAL = 1 << 256
_FIXED_SIZE = frozenset({float, bool, type(None)})
_NUMPY, _ERROR = "numpy", "error"
_SAME = "same"  # a container that the other side already has
_FROZEN_DICT: Any = getattr(builtins, "frozendict", ())  # from 3.15; nothing is a subclass of ()
_from_json = json.JSONDecoder(parse_constant=float).decode  # one shared NaN would merge keys
# A subclass comes before its base.
_CONTAINERS: dict[str, type] = {
    kind.__name__: kind for kind in (list, Counter, OrderedDict, dict, set, deque, bytearray)
}


class OpaqueObject:
    """Stands in for an object that is not plain data. It is true or false, and equals nothing."""

    def __init__(self, name: str, truth: bool) -> None:
        self.name, self.truth = str(name)[:100], bool(truth)

    def __bool__(self) -> bool:
        return self.truth

    def __repr__(self) -> str:
        return f"<{self.name} object>"


class Drained(Iterator[Any]):
    """What an iterator gave, and then None or the error that it raised. It equals no list."""

    def __init__(self, *items: Any) -> None:
        *self._items, self._error = items
        self._rest = iter(self._items)

    def __next__(self) -> Any:
        for item in self._rest:
            return item
        error, self._error = self._error, None
        raise StopIteration if error is None else error

    def __repr__(self) -> str:
        return f"<an iterator over {self._items[:20]}>"


class ValueCodec:
    """One side's part in one call: the arguments go one way, and the outcome comes back."""

    def __init__(self, limit: int, namespace: dict[str, Any] | None = None) -> None:
        """An exception that is read takes its type from `namespace`, if that has a namesake."""
        self.errors: list[Exception] = []  # those in the latest text that was written or read
        self.strangers: list[str] = []  # the types that could not be written
        self._room = limit
        self._namespace = namespace or {}
        self._containers: list[Any] = []
        self._numbers: dict[int, int] = {}
        self._as_read: list[list[Any] | bytes] = []

    def write(self, value: object) -> str:
        """With every change to the containers that `read` gave. Raises `TooLarge`."""
        self.errors = []
        changes = [
            self._container(container)
            for container, before in list(zip(self._containers, self._as_read, strict=True))
            if not _is_as_before(container, before)
        ]
        return json.dumps([changes, self._flat(value)], ensure_ascii=False, separators=(",", ":"))

    def read(self, text: str) -> Any:
        """Also makes the other side's changes. Hostile text runs no code, but may raise."""
        self.errors = []
        changes, flat = _from_json(text)
        self._built_all(changes)
        value = self._built(flat)
        self._as_read = list(map(_state, self._containers))
        return value

    def _flat(self, value: Any) -> object:
        kind = type(value)
        if kind in _FIXED_SIZE:
            return value
        if (is_numpy := codec_numpy.is_plain(value)) and not codec_numpy.is_array(value):
            return [_NUMPY, self._flat_all(codec_numpy.parts(value))]
        if issubclass(kind, int):
            self._spend(int.bit_length(value) // 4)
            return int.__int__(value) if _are_small([value]) else ["int", [hex(value)]]
        if issubclass(kind, str | float):
            self._spend(len(value) if issubclass(kind, str) else 0)
            return value
        if id(value) in self._numbers:
            return [_SAME, [], self._numbers[id(value)]]
        if is_numpy or issubclass(kind, tuple(_CONTAINERS.values())):
            self._adopt(value)
            return self._container(value)
        tag, items = self._taken_apart(value, kind)
        return [tag, self._flat_all(items)]

    def _container(self, value: Any) -> object:
        if codec_numpy.is_array(value):
            return [_NUMPY, self._flat_all(codec_numpy.parts(value)), self._numbers[id(value)]]
        return [_tag_of(value), self._flat_all(_contents(value)), self._numbers[id(value)]]

    def _taken_apart(self, value: Any, kind: type) -> tuple[str, Iterable[Any]]:
        for tag, base, parts in _FIXED:
            if issubclass(kind, base):
                return tag, parts(value)
        for module, name in (("fractions", "Fraction"), ("decimal", "Decimal")):
            if issubclass(kind, getattr(sys.modules.get(module), name, ())):
                return name, value.as_integer_ratio() if name == "Fraction" else [str(value)]
        if issubclass(kind, Exception):
            self.errors.append(value)
            return _ERROR, codec_errors.parts(value)
        if kind is OpaqueObject:
            return "stranger", (value.name, value.truth)
        self.strangers.append(kind.__name__)
        return "stranger", (kind.__name__, _truth(value))

    def _flat_all(self, values: Iterable[Any]) -> list[Any]:
        items = list(islice(values, self._room // BYTES_PER_VALUE + 1))
        self._spend((len(items) + 1) * BYTES_PER_VALUE)
        if set(map(type, items)) == {int} and _are_small(items):
            return items
        return [self._flat(item) for item in items]

    def _spend(self, cost: int) -> None:
        self._room -= cost
        if self._room < 0:
            raise TooLarge

    def _adopt(self, container: object) -> None:
        self._numbers[id(container)] = len(self._containers)
        self._containers.append(container)

    def _built(self, flat: Any) -> Any:
        if type(flat) is dict:
            raise ValueError("not a value")
        if type(flat) is not list:
            return flat
        if len(flat) == 3:
            return self._filled(*flat)
        tag, parts = flat
        if tag != _ERROR:
            return _MAKERS[tag](*self._built_all(parts))
        self.errors.append(codec_errors.rebuilt(self._namespace, *self._built_all(parts)))
        return self.errors[-1]

    def _filled(self, tag: str, parts: list[Any], number: int) -> Any:
        is_new = number == len(self._containers)
        if tag == _NUMPY:
            array = codec_numpy.rebuilt(*self._built_all(parts))
            if is_new:
                self._adopt(array)
            else:
                self._containers[number].flat = array
        elif tag != _SAME:
            if is_new:  # before its parts, which may hold it
                self._adopt(_CONTAINERS[tag]())
            _refill(self._containers[number], self._built_all(parts))
        return self._containers[number]

    def _built_all(self, parts: list[Any]) -> list[Any]:
        if {list, dict}.isdisjoint(map(type, parts)):
            return parts
        return [self._built(part) for part in parts]


def is_plain_attribute(name: str) -> bool:
    """Return whether any kind of value that can cross has an attribute of this name."""
    from decimal import Decimal
    from fractions import Fraction

    kinds = [int, float, str, Decimal, Fraction, Exception, Drained, *_CONTAINERS.values()]
    kinds += [kind for _, kind, _ in _FIXED if kind]
    with suppress(ImportError):
        kinds.append(__import__("numpy").ndarray)
    return any(hasattr(kind, name) for kind in kinds)


def _are_small(integers: list[int]) -> bool:
    return min(integers) > -_LARGEST_DECIMAL and max(integers) < _LARGEST_DECIMAL


def _truth(value: object) -> bool:
    try:
        return bool(value)
    except Exception:
        return True


def _tag_of(container: object) -> str:
    return next(tag for tag, kind in _CONTAINERS.items() if isinstance(container, kind))


def _contents(container: Any) -> list[Any]:
    is_mapping = isinstance(container, Mapping)
    return list(chain.from_iterable(container.items()) if is_mapping else container)


def _state(container: Any) -> list[Any] | bytes:
    if type(container) is list:  # the commonest, and this is on the solution's clock
        return container.copy()
    is_array = codec_numpy.is_array(container)
    return bytes(container.tobytes()) if is_array else _contents(container)


def _is_as_before(container: object, before: list[Any] | bytes) -> bool:
    now = _state(container)
    if isinstance(now, bytes):
        return now == before
    return len(now) == len(before) and all(map(is_, now, before))


def _refill(container: Any, items: list[Any]) -> None:
    container.clear()
    if isinstance(container, dict):
        container.update(dict(zip(items[::2], items[1::2], strict=True)))
    elif isinstance(container, set):
        container.update(items)
    else:
        container.extend(items)


def _with_ending(iterator: Iterator[Any]) -> Iterator[Any]:
    """Its error is raised only when the other side reads that far."""
    ending = None
    try:
        for item in iterator:  # noqa: UP028 (`yield from` would close it)
            yield item
    except Exception as error:
        if tracebacks.is_out_of_memory(error):
            raise
        ending = error
    yield ending


# What cannot change: a tag, the type, and its parts. `_MAKERS` puts those together again.
_FIXED: tuple[tuple[str, type, Callable[[Any], Iterable[Any]]], ...] = (
    ("tuple", tuple, iter),
    ("frozenset", frozenset, iter),
    ("bytes", bytes, lambda value: [value.hex()]),
    ("complex", complex, lambda value: (value.real, value.imag)),
    ("range", range, lambda value: (value.start, value.stop, value.step)),
    ("keys", KeysView, iter),
    ("values", ValuesView, iter),
    ("items", ItemsView, iter),
    ("frozendict", _FROZEN_DICT, lambda value: value.items()),
    ("mapping", Mapping, lambda value: value.items()),
    ("iterator", Iterator, _with_ending),
)
_MAKERS: dict[str, Callable[..., object]] = {
    "int": lambda digits: int(digits, 16),
    "tuple": lambda *items: items,
    "frozenset": lambda *items: frozenset(items),
    "bytes": bytes.fromhex,
    "complex": complex,
    "range": range,
    "keys": lambda *keys: dict.fromkeys(keys).keys(),
    "values": lambda *values: dict(enumerate(values)).values(),
    "items": lambda *pairs: dict(pairs).items(),
    "frozendict": lambda *pairs: _FROZEN_DICT(pairs),
    "mapping": lambda *pairs: dict(pairs),
    "iterator": Drained,
    "Fraction": lambda *ratio: __import__("fractions").Fraction(*ratio),
    "Decimal": lambda text: __import__("decimal").Decimal(text),
    _NUMPY: codec_numpy.rebuilt,
    "stranger": OpaqueObject,
}
