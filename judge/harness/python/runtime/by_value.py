"""Calls of a function that has no spec, with the objects that it returns as plain data.

Classes are looked up in `sys.modules`, so that the fork server need not import their modules.
"""

import sys
from collections.abc import Callable, Iterator, Mapping, MappingView, Sequence, Set, ValuesView
from itertools import islice
from types import BuiltinFunctionType, FunctionType, MemberDescriptorType, MethodType, ModuleType
from typing import Any

from judge.harness.python.runtime import nodes
from judge.harness.python.runtime.entry import MissingEntryPoint
from judge.sandbox import wire

_CLASS = "__class__"
_MOST_VALUES = 1 << 20
_MOST_LEVELS = wire.MAX_DEPTH // 2 - 5  # an object inside a set takes two levels on the wire
_NAMED = (type, FunctionType, BuiltinFunctionType, MethodType, ModuleType)
_COMPARED_AS_TEXT = ("decimal", "fractions", "datetime", "pathlib", "uuid", "ipaddress")


def find_exactly(module: ModuleType, name: str, keywords: tuple[str, ...]) -> Callable[..., object]:
    """Return a caller of exactly `name`, which passes its last arguments under `keywords`."""
    class_name, _, own_name = name.rpartition(".")
    owner: Any = getattr(module, class_name, None) if class_name else module
    if not callable(getattr(owner, own_name, None)):
        raise MissingEntryPoint(f"{name} is not defined once the file has loaded")
    stored = vars(owner).get(own_name)
    needs_instance = class_name and not isinstance(stored, (staticmethod, classmethod))

    def call(*arguments: object) -> object:
        cut = len(arguments) - len(keywords)
        named = dict(zip(keywords, arguments[cut:], strict=True))
        function = getattr(owner() if needs_instance else owner, own_name)
        return plain(function(*arguments[:cut], **named))

    return call


def plain(value: object) -> object:
    """Return plain data that is equal for equal objects, even if their classes are two copies."""
    walk = _Walk()
    made = walk.plain(value, False)
    parts = []
    for part in walk.postponed:  # it grows meanwhile
        parts.append(walk.plain(part, False))
    return {"value": made, "continued": parts} if parts else made


class _Walk:
    def __init__(self) -> None:
        self.postponed: list[object] = []  # what lies too deep for the wire, as in a linked list
        self._enclosing: list[int] = []
        self._cut_off: dict[int, int] = {}
        self._values_left = _MOST_VALUES

    def plain(self, value: Any, is_key: bool) -> object:
        self._values_left -= 1
        if self._values_left < 0:
            raise wire.TooLarge
        if value is None or type(value) in (int, str, float, bool, bytes):
            return value
        if (atom := _atom(value)) is not None:
            return atom
        if id(value) in self._enclosing:
            levels = len(self._enclosing) - self._enclosing.index(id(value))
            return f"<the value {levels} levels up>"
        if self._enclosing and id(value) in self._cut_off:
            return f"<continued in part {self._cut_off[id(value)]}>"
        if len(self._enclosing) >= _MOST_LEVELS:
            self._cut_off[id(value)] = len(self.postponed)
            self.postponed.append(value)
            return self.plain(value, is_key)
        self._enclosing.append(id(value))
        made = self._composite(value, is_key)
        self._enclosing.pop()
        return made

    def _composite(self, value: Any, is_key: bool) -> object:
        numpy = sys.modules.get("numpy")
        if numpy and isinstance(value, (numpy.ndarray, numpy.generic)):
            return self.plain(value.tolist(), is_key)
        if (listed := _as_nodes(value)) is not None:
            pair = (type(value).__name__, self.plain(listed, is_key))
            return pair if is_key else dict([pair])
        if isinstance(value, Set) and not isinstance(value, MappingView):
            return frozenset(self.plain(item, True) for item in value)
        if isinstance(value, (Sequence, Iterator, Set, ValuesView)):
            items = [self.plain(item, is_key) for item in islice(value, _MOST_VALUES + 1)]
            return tuple(items) if is_key or isinstance(value, tuple) else items
        table = value if isinstance(value, Mapping) else _fields(value)
        pairs = [(self.plain(key, True), self.plain(table[key], is_key)) for key in table]
        return tuple(pairs) if is_key else dict(pairs)


def _as_nodes(value: object) -> object:
    """Return the values of a sound linked list or tree whose nodes hold nothing else, or None."""
    kind = type(value).__name__
    fields = set(getattr(value, "__dict__", ())) if kind in nodes.LINKS else None
    if fields != {"val", *nodes.LINKS.get(kind, ())}:
        return None
    listed = nodes.to_plain(value, kind)
    return listed if isinstance(listed, list) else None


def _atom(value: Any) -> object:
    """Return the plain form of a value that has no parts worth showing, or None."""
    kind = type(value)
    if isinstance(value, (int, float, str, bytes)):
        return value  # an IntEnum equals its number
    if isinstance(value, bytearray):
        return bytes(value)
    if _is(value, "enum", "Enum"):
        return f"<{kind.__name__}.{value.name}>"
    if _is(value, "decimal", "Decimal") and value.is_finite():
        whole, _, fraction = f"{value:f}".partition(".")
        return f"<Decimal {f'{whole}.{fraction}'.rstrip('0').rstrip('.') if value else 0}>"
    if _is(value, "datetime", "datetime") and value.utcoffset() is not None:
        return f"<datetime {value.astimezone(sys.modules['datetime'].UTC)}>"
    if _is(value, "re", "Match"):
        return f"<Match {value.span()} {value.group()!r} {value.groups()}>"
    if isinstance(value, complex) or kind.__module__.partition(".")[0] in _COMPARED_AS_TEXT:
        return f"<{kind.__name__} {value}>"
    if isinstance(value, _NAMED):
        return f"<{kind.__name__} {value.__name__}>"
    return None


def _is(value: object, module: str, name: str) -> bool:
    return isinstance(value, getattr(sys.modules.get(module), name, ()))


def _fields(value: Any) -> dict[str, object]:
    kind = type(value)
    if hasattr(kind, "__dataclass_fields__"):
        fields = sys.modules["dataclasses"].fields(value)
        compared = (field.name for field in fields if field.compare)
        return {_CLASS: kind.__name__} | {name: getattr(value, name, None) for name in compared}
    found = dict(getattr(value, "__dict__", {}))
    for base in kind.__mro__:
        for name, slot in vars(base).items():
            if isinstance(slot, MemberDescriptorType) and hasattr(value, name):
                found[name] = getattr(value, name)
    if isinstance(value, BaseException):
        found = {"args": value.args}
    elif not found and " at 0x" not in repr(value):
        found = {"repr": repr(value)}  # its state is kept in C
    return {_CLASS: kind.__name__} | dict(sorted(found.items()))
