"""The encoding of the values that pass between a test's box and a solution's.

The wire format turns a generator into a list, but an assertion must see what Python would have
shown it. So here a value keeps its type, and a container its identity. The text is JSON, in which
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
from judge.sandbox.wire import BYTES_PER_VALUE, FIXED_SIZE_TYPES, LARGEST_DECIMAL, TooLarge

_NUMPY, _ERROR = "numpy", "error"
_SAME = "same"  # a container that the other side already has
_FROZEN_DICT: Any = getattr(builtins, "frozendict", ())  # from 3.15; nothing is a subclass of ()
_from_json = json.JSONDecoder(parse_constant=float).decode  # one shared NaN would merge keys
# A subclass comes before its base.
_CONTAINERS: dict[str, type] = {
    kind.__name__: kind for kind in (list, Counter, OrderedDict, dict, set, deque, bytearray)
}


class OpaqueObject:
    """A placeholder for an object that is not plain data. Only its name and truth are kept."""

    def __init__(self, name: str, truth: bool) -> None:
        self.name, self.truth = str(name)[:100], bool(truth)

    def __bool__(self) -> bool:
        return self.truth

    def __repr__(self) -> str:
        return f"<{self.name} object>"


class CopiedIterator(Iterator[Any]):
    """An iterator over the items that another gave, which then raises that one's error if any."""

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
    """One side's codec for one call: the arguments go one way, and the outcome comes back."""

    def __init__(self, limit: int, namespace: dict[str, Any] | None = None) -> None:
        """Write at most `limit` bytes. Look up the types of exceptions in `namespace` too."""
        self.errors: list[Exception] = []  # those in the latest text that was written or read
        self.opaque_types: list[str] = []  # the types that could not be written
        self._bytes_left = limit
        self._namespace = namespace or {}
        self._containers: list[Any] = []
        self._numbers: dict[int, int] = {}
        self._snapshots: list[list[Any] | bytes] = []

    def write(self, value: object) -> str:
        """Encode a value, and each change to the containers that `read` gave. Raise `TooLarge`."""
        self.errors = []
        changes = [
            self._encode_container(container)
            for container, before in list(zip(self._containers, self._snapshots, strict=True))
            if not _is_unchanged(container, before)
        ]
        return json.dumps([changes, self._encode(value)], ensure_ascii=False, separators=(",", ":"))

    def read(self, text: str) -> Any:
        """Decode a value, and apply the other side's changes. Hostile text can only raise."""
        self.errors = []
        changes, flat = _from_json(text)
        self._decode_all(changes)
        value = self._decode(flat)
        self._snapshots = list(map(_snapshot, self._containers))
        return value

    def _encode(self, value: Any) -> object:
        kind = type(value)
        if kind in FIXED_SIZE_TYPES:
            return value
        if (is_numpy := codec_numpy.is_plain(value)) and not codec_numpy.is_array(value):
            return [_NUMPY, self._encode_all(codec_numpy.parts(value))]
        if issubclass(kind, int):
            self._spend(int.bit_length(value) // 4)
            return int.__int__(value) if _are_small([value]) else ["int", [hex(value)]]
        if issubclass(kind, str | float):
            self._spend(len(value) if issubclass(kind, str) else 0)
            return value
        if id(value) in self._numbers:
            return [_SAME, [], self._numbers[id(value)]]
        if is_numpy or issubclass(kind, tuple(_CONTAINERS.values())):
            self._register(value)
            return self._encode_container(value)
        tag, items = self._split(value, kind)
        return [tag, self._encode_all(items)]

    def _encode_container(self, value: Any) -> object:
        if codec_numpy.is_array(value):
            return [_NUMPY, self._encode_all(codec_numpy.parts(value)), self._numbers[id(value)]]
        return [_tag_of(value), self._encode_all(_contents(value)), self._numbers[id(value)]]

    def _split(self, value: Any, kind: type) -> tuple[str, Iterable[Any]]:
        for tag, base, parts in _IMMUTABLE:
            if issubclass(kind, base):
                return tag, parts(value)
        for module, name in (("fractions", "Fraction"), ("decimal", "Decimal")):
            if issubclass(kind, getattr(sys.modules.get(module), name, ())):
                return name, value.as_integer_ratio() if name == "Fraction" else [str(value)]
        if issubclass(kind, Exception):
            self.errors.append(value)
            return _ERROR, codec_errors.parts(value)
        if kind is OpaqueObject:
            return "opaque", (value.name, value.truth)
        self.opaque_types.append(kind.__name__)
        return "opaque", (kind.__name__, _truth(value))

    def _encode_all(self, values: Iterable[Any]) -> list[Any]:
        items = list(islice(values, self._bytes_left // BYTES_PER_VALUE + 1))
        self._spend((len(items) + 1) * BYTES_PER_VALUE)
        if set(map(type, items)) == {int} and _are_small(items):
            return items
        return [self._encode(item) for item in items]

    def _spend(self, cost: int) -> None:
        self._bytes_left -= cost
        if self._bytes_left < 0:
            raise TooLarge

    def _register(self, container: object) -> None:
        self._numbers[id(container)] = len(self._containers)
        self._containers.append(container)

    def _decode(self, flat: Any) -> Any:
        if type(flat) is dict:
            raise ValueError("not a value")
        if type(flat) is not list:
            return flat
        if len(flat) == 3:
            return self._decode_container(*flat)
        tag, parts = flat
        if tag != _ERROR:
            return _MAKERS[tag](*self._decode_all(parts))
        self.errors.append(codec_errors.rebuild(self._namespace, *self._decode_all(parts)))
        return self.errors[-1]

    def _decode_container(self, tag: str, parts: list[Any], number: int) -> Any:
        is_new = number == len(self._containers)
        if tag == _NUMPY:
            array = codec_numpy.rebuild(*self._decode_all(parts))
            if is_new:
                self._register(array)
            else:
                self._containers[number].flat = array
        elif tag != _SAME:
            if is_new:  # before its parts, which may hold it
                self._register(_CONTAINERS[tag]())
            _refill(self._containers[number], self._decode_all(parts))
        return self._containers[number]

    def _decode_all(self, parts: list[Any]) -> list[Any]:
        if {list, dict}.isdisjoint(map(type, parts)):
            return parts
        return [self._decode(part) for part in parts]


def is_plain_attribute(name: str) -> bool:
    """Return whether any kind of value that can be encoded has an attribute of this name."""
    from decimal import Decimal
    from fractions import Fraction

    kinds = [int, float, str, Decimal, Fraction, Exception, CopiedIterator, *_CONTAINERS.values()]
    kinds += [kind for _, kind, _ in _IMMUTABLE if kind]
    with suppress(ImportError):
        kinds.append(__import__("numpy").ndarray)
    return any(hasattr(kind, name) for kind in kinds)


def _are_small(integers: list[int]) -> bool:
    return min(integers) > -LARGEST_DECIMAL and max(integers) < LARGEST_DECIMAL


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


def _snapshot(container: Any) -> list[Any] | bytes:
    if type(container) is list:  # the commonest, and this counts towards the solution's time
        return container.copy()
    is_array = codec_numpy.is_array(container)
    return bytes(container.tobytes()) if is_array else _contents(container)


def _is_unchanged(container: object, before: list[Any] | bytes) -> bool:
    now = _snapshot(container)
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


def _items_then_error(iterator: Iterator[Any]) -> Iterator[Any]:
    """Yield an iterator's items, and then the error that ended it or None."""
    ending = None
    try:
        for item in iterator:  # noqa: UP028 (`yield from` would close it)
            yield item
    except Exception as error:
        if tracebacks.is_out_of_memory(error):
            raise
        ending = error
    yield ending


# For each immutable kind of value: its tag, type and parts. `_MAKERS` puts the parts together.
_IMMUTABLE: tuple[tuple[str, type, Callable[[Any], Iterable[Any]]], ...] = (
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
    ("iterator", Iterator, _items_then_error),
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
    "iterator": CopiedIterator,
    "Fraction": lambda *ratio: __import__("fractions").Fraction(*ratio),
    "Decimal": lambda text: __import__("decimal").Decimal(text),
    _NUMPY: codec_numpy.rebuild,
    "opaque": OpaqueObject,
}
