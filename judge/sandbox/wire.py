"""The format of a box's replies: bounded plain data, which runs no code when it is read.

It is JSON. Arrays are lists; every other kind of value is an object with one key, its tag.
"""

import json
import sys
from collections.abc import Iterable, Iterator, Mapping, MappingView, Sequence, Set
from itertools import chain, islice
from typing import Any

MAX_DEPTH = 100
BYTES_PER_VALUE = 8
_VALUES_PER_CONTAINER = 4
_MAX_HASH_COLLISIONS = 1000
LARGEST_DECIMAL = 1 << 256  # beyond it, hexadecimal: decimal conversion is quadratic
FIXED_SIZE_TYPES = frozenset({float, bool, type(None)})
_CONTAINERS = frozenset({list, tuple, frozenset, dict})
_WHOLE_TYPES = frozenset({int, bool, type(None)})
_ROW_TYPES = ({list}, {tuple})
_to_json = json.JSONEncoder(check_circular=False, separators=(",", ":")).encode


class TooLarge(Exception):
    """A value does not fit its limit."""


class Garbled(Exception):
    """The bytes of a reply are not in the wire format."""


class Opaque:
    """A placeholder for something that is not plain data. It equals nothing else."""

    def __init__(self, description: str) -> None:
        self.description = description

    def __repr__(self) -> str:
        return f"<{self.description}>"


def encode(value: object, limit: int) -> bytes:
    """Encode a value, or raise `TooLarge`. Lazy values are read; subclasses lose their methods."""
    if type(value) is int and abs(value) < LARGEST_DECIMAL:
        data = b"%d" % value  # a shortcut that saves a box some twenty page faults
    else:
        data = _to_json(_Flattener(limit).flatten(value)).encode()
    if len(data) > limit:
        raise TooLarge
    return data


class _Flattener:
    """A walk over a value on a budget, so that endless and heavily shared values end quickly."""

    def __init__(self, limit: int) -> None:
        self._bytes_left = limit
        self._enclosing: set[int] = set()

    def flatten(self, value: Any) -> object:
        kind = type(value)
        if kind in FIXED_SIZE_TYPES:
            return value
        if issubclass(kind, int):
            return self._integer(int.__int__(value))
        if issubclass(kind, str):
            self._spend(str.__len__(value))
            return str.__str__(value)
        if issubclass(kind, float):
            return float.__float__(value)
        if id(value) in self._enclosing:
            return {"opaque": f"a {kind.__name__} that contains itself"}
        if len(self._enclosing) >= MAX_DEPTH:
            return {"opaque": f"a value nested more than {MAX_DEPTH} deep"}
        self._enclosing.add(id(value))
        flat = self._composite(value, kind)
        self._enclosing.remove(id(value))
        return flat

    def _integer(self, value: int) -> object:
        if abs(value) < LARGEST_DECIMAL:
            return value
        self._spend(value.bit_length() // 4)
        return {"int": hex(value)}

    def _composite(self, value: Any, kind: type) -> object:
        if issubclass(kind, list):
            return self._items(list.__iter__(value))
        if issubclass(kind, tuple):
            return {"tuple": self._items(tuple.__iter__(value))}
        if issubclass(kind, dict):
            return self._pairs(dict.items(value))
        if issubclass(kind, (bytes, bytearray)):
            self._spend(2 * len(value))
            return {"bytes": memoryview(value).hex()}
        if issubclass(kind, Mapping):
            return self._pairs(value.items())
        if issubclass(kind, (Sequence, Iterator, MappingView)):
            return self._items(value)
        if issubclass(kind, Set):
            return {"set": self._items(value)}
        numpy = sys.modules.get("numpy")
        if numpy and issubclass(kind, (numpy.ndarray, numpy.generic)):
            self._spend(value.size)
            return self.flatten(value.tolist())
        return {"opaque": value.description if kind is Opaque else f"{kind.__name__} object"}

    def _pairs(self, pairs: Iterable[tuple[Any, Any]]) -> object:
        return {"dict": self._items(chain.from_iterable(pairs))}

    def _items(self, values: Iterable[Any]) -> list[object]:
        items = list(islice(values, self._bytes_left // BYTES_PER_VALUE + 1))
        self._spend((len(items) + _VALUES_PER_CONTAINER) * BYTES_PER_VALUE)
        if self._take_as_they_are(items, kinds := set(map(type, items))):
            return items
        # The solution is on the clock, so rows of scalars are not walked either.
        if kinds in _ROW_TYPES and len(self._enclosing) < MAX_DEPTH:
            cost = (sum(map(len, items)) + len(items) * _VALUES_PER_CONTAINER) * BYTES_PER_VALUE
            if cost <= self._bytes_left:
                cells = list(chain.from_iterable(items))
                if self._take_as_they_are(cells, set(map(type, cells))):
                    self._spend(cost)
                    return items if list in kinds else [{"tuple": row} for row in items]
        return [self.flatten(item) for item in items]

    def _take_as_they_are(self, items: list[Any], kinds: set[type]) -> bool:
        """Return whether these are all scalars that need no change, and if so pay for them."""
        if kinds == {str}:
            self._spend(sum(map(len, items)))
            return True
        if int in kinds and kinds <= _WHOLE_TYPES:
            return max(map(abs, filter(None, items)), default=0) < LARGEST_DECIMAL
        return kinds <= FIXED_SIZE_TYPES

    def _spend(self, cost: int) -> None:
        self._bytes_left -= cost
        if self._bytes_left < 0:
            raise TooLarge


def decode(data: bytes) -> Any:
    """Return the value in `data`, which may be hostile. Raise nothing but `Garbled`."""
    try:
        text = data.decode("ascii")
        value = _from_json(text)
    except (ValueError, TypeError, RecursionError) as error:
        raise Garbled from error
    if text.count("[") > MAX_DEPTH and _is_too_deep(value):
        raise Garbled
    return value


def _untag(tagged: dict[str, Any]) -> object:
    match list(tagged.items()):
        case [("tuple", list(items))]:
            return tuple(items)
        case [("set", list(items))]:
            return frozenset(items) if _hash_well(items) else Opaque("an unreadable set")
        case [("dict", list(parts))]:
            pairs = zip(parts[::2], parts[1::2], strict=True)
            return dict(pairs) if _hash_well(parts[::2]) else Opaque("an unreadable dict")
        case [("int", str(digits))]:
            return int(digits, 16)
        case [("bytes", str(digits))]:
            return bytes.fromhex(digits)
        case [("opaque", str(description))]:
            return Opaque(description[:100])
    raise ValueError("unknown tag")


def _hash_well(keys: list[Any]) -> bool:
    """Return whether few keys share a hash. Many would cost the judge quadratic time."""
    try:
        return len(keys) - len(set(map(hash, keys))) <= _MAX_HASH_COLLISIONS + len(keys) // 1000
    except TypeError:
        return False


def _is_too_deep(value: object) -> bool:
    level: list[Any] = [value]
    for _ in range(MAX_DEPTH + 1):
        if (kinds := set(map(type, level))).isdisjoint(_CONTAINERS):
            return False
        containers = [item for item in level if type(item) in _CONTAINERS]
        level = list(chain.from_iterable(containers))
        if dict in kinds:
            level += [item for it in containers if type(it) is dict for item in it.values()]
    return True


_from_json = json.JSONDecoder(object_hook=_untag).decode
