"""What a caller can see of a value, as plain data that is the same for two copies of a class.

Classes are looked up in `sys.modules`, so that a box need not import their modules.
"""

import inspect
import io
import marshal
import re
import sys
from collections.abc import (
    Callable,
    Collection,
    Iterator,
    Mapping,
    MappingView,
    Sequence,
    Set,
    ValuesView,
)
from contextlib import suppress
from functools import cached_property, partial
from itertools import islice
from types import FunctionType, MethodType, ModuleType
from typing import Any

from judge.harness.python.comparing.attributes import as_nodes, is_written, public, stored
from judge.harness.python.comparing.messages import (
    CLASS,
    CONTINUED,
    ENTERED,
    ITEMS,
    MOST_DRAWN,
    NODES,
    OPAQUE,
    PAIRS,
    REPR,
    SCALARS,
    TEXT,
)
from judge.sandbox import wire

_MOST_VALUES = 1 << 20
_MOST_LEVELS = wire.MAX_DEPTH // 2 - 8  # an object inside a set takes two levels on the wire
_SIMPLE = SCALARS - {str}  # a text may hold an address
_COMPARED_AS_TEXT = ("decimal", "fractions", "datetime", "pathlib", "uuid", "ipaddress", "zoneinfo")
_ADDRESS = re.compile(r"(?<=[\w>]) at 0x[0-9a-fA-F]{6,}(?=[>;,\s])")
_SAMPLES = (0, 1, 2, -3, 10, 2.5, "", "ab C", (3, 1, 2))  # for a function that a call returned


class Camera:
    """The maker of snapshots. `folders` differ between the sides, and so are left out of texts."""

    def __init__(self, is_own: Callable[[type], bool], folders: Sequence[str]) -> None:
        self._is_own, self._folders = is_own, folders
        self.renamed: dict[type, str] = {}  # classes that another side knows by another name
        self.getters: Collection[str] = ()  # the methods that only read, by qualified name
        self.has_seen_opaque = False
        self.drawn: list[object] = []  # the items of the latest iterator
        self.instance: object = self  # the one that a script uses, whose state is taken apart

    def take(self, value: object, *, may_use: bool = True) -> object:
        """Return a snapshot. Only if it `may_use` the value are iterators and functions run."""
        if type(value) in _SIMPLE:
            return value
        self._may_use, self._reads_properties, self._values_left = may_use, True, _MOST_VALUES
        self._postponed: list[object] = []  # what lies too deep for the wire, as in a linked list
        self._enclosing: list[int] = []
        self._cut_off: dict[int, int] = {}
        made = self._plain(value)
        parts = list(map(self._plain, self._postponed))  # it grows meanwhile
        return {CLASS: "value", CONTINUED: [made, *parts]} if parts else made

    def take_state(self) -> dict[str, object]:
        """Return the snapshots of the instance's public attributes."""
        found = public(stored(self.instance)) | self._properties(self.instance, may_fill=True)
        return {name: self.take(found[name], may_use=False) for name in sorted(found)}

    def name_of(self, kind: type) -> str:
        return self.renamed.get(kind, kind.__name__)

    def neutral(self, text: str) -> str:
        """Return a text without the addresses and folders that differ between any two runs."""
        for folder in self._folders:
            text = text.replace(folder, ".")
        return _ADDRESS.sub("", text) if " at 0x" in text else text

    def _plain(self, value: Any, is_key: bool = False) -> object:
        self._spend(1)
        if type(value) in _SIMPLE:
            return value
        if type(value) is str:
            return self.neutral(value)
        if type(value) in (list, tuple) and _SIMPLE.issuperset(map(type, value)):
            self._spend(len(value))
            return tuple(value) if is_key else value[:]
        if value is self.instance:
            return "<the instance>"
        if id(value) in self._enclosing:
            levels = len(self._enclosing) - self._enclosing.index(id(value))
            return f"<the value {levels} levels up>"
        if self._enclosing and id(value) in self._cut_off:
            return f"<continued in part {self._cut_off[id(value)]}>"
        if len(self._enclosing) >= _MOST_LEVELS:
            self._postponed.append(value)
            self._cut_off[id(value)] = len(self._postponed)
            return self._plain(value, is_key)
        self._enclosing.append(id(value))
        made = self._composite(value, is_key)
        self._enclosing.pop()
        return tuple(made.items()) if is_key and isinstance(made, dict) else made

    def _composite(self, value: Any, is_key: bool) -> object:
        kind = type(value)
        if isinstance(value, list | tuple):
            items = [self._plain(item, is_key) for item in value]
            return tuple(items) if is_key or isinstance(value, tuple) else items
        if (atom := _atom(value)) is not None:
            return self._plain(atom)
        if isinstance(value, Mapping):
            return self._mapping(value, is_key)
        if isinstance(value, Set) and not isinstance(value, MappingView):
            return frozenset(self._plain(item, True) for item in value)
        if _is(value, "numpy", "generic"):
            return self._plain(repr(value) if type(value.item()) is kind else value.item(), is_key)
        if callable(value) and not isinstance(value, type) and _is_function(value):
            return {CLASS: "function"} | self._calls(value, is_key)
        parts = self._view(value).items()
        made = {CLASS: self.name_of(kind)} | {key: self._plain(it, is_key) for key, it in parts}
        if self._reads_properties and (properties := self._properties(value, self._may_use)):
            self._reads_properties = False  # `vector.unit.unit` and so on would never end
            made |= {key: self._plain(part, is_key) for key, part in properties.items()}
            self._reads_properties = True
        if len(made) == 1:
            made |= {key: self._plain(part, is_key) for key, part in self._rest(value).items()}
        return made

    def _mapping(self, value: Mapping[Any, Any], is_key: bool) -> object:
        pairs = {self._plain(key, True): self._plain(value[key], is_key) for key in value}
        is_subclass = isinstance(value, dict) and self._is_own(type(value))
        own = {name: self._plain(it) for name, it in public(stored(value)).items() if is_subclass}
        if is_key or not own:
            return pairs
        return {CLASS: self.name_of(type(value)), PAIRS: pairs} | own

    def _view(self, value: Any) -> dict[str, object]:
        """Return the public parts of an object, other than its properties."""
        if _is(value, "numpy", "ndarray"):
            self._spend(value.size)
            return {"tolist()": value.tolist()}
        if _is(value, "pandas", "DataFrame") or _is(value, "pandas", "Series"):
            parts = ("index", "values", *["columns"] * (value.ndim > 1))
            listed = {f"{part}.tolist()": getattr(value, part).tolist() for part in parts}
            return listed if value.ndim > 1 else listed | {"name": value.name}
        if type(value).__module__ == "contextlib" and self._may_use and hasattr(value, "__enter__"):
            with value as entered:
                return {ENTERED: entered}
        if isinstance(value, io.StringIO | io.BytesIO):
            return {"closed": True} if value.closed else {"getvalue()": value.getvalue()}
        if isinstance(value, Iterator):
            return {ITEMS: self._draw(value)} if self._may_use else {OPAQUE: ""}
        if isinstance(value, Sequence | Set | ValuesView):
            self._spend(len(value))
            return {ITEMS: list(value)}
        if isinstance(value, BaseException):
            return {"args": value.args} | public(stored(value))
        values = as_nodes(value)
        return self._attributes(value) if values is None else {NODES: values}

    def _attributes(self, value: Any) -> dict[str, object]:
        kind, found = type(value), public(stored(value))
        for field in getattr(kind, "__dataclass_fields__", {}).values():
            if not field.compare:
                found.pop(field.name, None)
        if self._may_use and self._is_own(kind) and self._defines(kind, "__iter__"):
            found[ITEMS] = self._draw(value)
        if self._defines(kind, "__repr__") and is_written(kind.__repr__):
            with suppress(Exception):
                found[REPR] = repr(value)
        return found

    def _draw(self, iterable: Any) -> list[object]:
        items = self.drawn = list[object]()
        items.extend(islice(iterable, MOST_DRAWN))  # which keeps those before an error
        return items

    def _rest(self, value: object) -> dict[str, object]:
        """Return what tells objects with no public part apart."""
        if " at 0x" not in (text := repr(value)):
            return {REPR: text}
        if found := stored(value):
            return found
        is_marker = self._is_own(type(value)) or type(value) is object  # it has no state to hide
        self.has_seen_opaque |= self._may_use and not is_marker
        return {} if is_marker else {OPAQUE: ""}

    def _properties(self, value: object, may_fill: bool) -> dict[str, object]:
        """Read the public properties and getters of an own class; cached ones if it `may_fill`."""
        kinds, found = (property, cached_property) if may_fill else property, {}
        for base in filter(self._is_own, type(value).__mro__):
            for name, member in public(vars(base)).items():
                if isinstance(member, kinds):
                    with suppress(Exception):
                        found[name] = getattr(value, name)
                elif (
                    getattr(member, "__qualname__", "") in self.getters
                    and value is not self.instance
                ):
                    with suppress(Exception):
                        found[f"{name}()"] = getattr(value, name)()
        return found

    def _calls(self, function: Callable[..., object], is_key: bool) -> dict[str, object]:
        """Return what a function does with some arguments, each under its call."""
        if not self._may_use:
            return {}
        self._may_use, outcomes, has_returned = False, dict[str, object](), False
        for arguments in _sample_arguments(function):
            call = f"({', '.join(map(repr, arguments))})"
            try:
                result = function(*arguments)
            except Exception as error:
                outcomes[call] = {CLASS: "raised", "raised": type(error).__name__}
            else:
                outcomes[call], has_returned = self._plain(result, is_key), True
        self._may_use = True
        self.has_seen_opaque |= not has_returned
        if is_key or not has_returned:
            return {OPAQUE: ""}
        return outcomes

    def _defines(self, kind: type, name: str) -> bool:
        return any(name in vars(base) for base in filter(self._is_own, kind.__mro__))

    def _spend(self, values: int) -> None:
        self._values_left -= values
        if self._values_left < 0:
            raise MemoryError


def are_identical(one: Any, other: Any) -> bool:
    """Return whether two snapshots are the same in all that `==` overlooks too, such as order."""
    with suppress(ValueError):
        return marshal.dumps(one, 2) == marshal.dumps(other, 2)
    return False


def _is_function(value: object) -> bool:
    return isinstance(value, FunctionType | MethodType | partial) or hasattr(value, "__wrapped__")


def _sample_arguments(function: Callable[..., object]) -> list[tuple[object, ...]]:
    try:
        parameters = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):
        return []
    needed = sum(it.default is it.empty and it.kind <= it.VAR_POSITIONAL for it in parameters)
    mixed = [(_SAMPLES * 9)[start : start + needed] for start in range(4)]
    return list(dict.fromkeys([*((sample,) * needed for sample in _SAMPLES), *mixed]))


def _atom(value: Any) -> object:
    """Return the snapshot of a value that has no parts worth showing, or None."""
    kind = type(value)
    for base in (int, float, str, bytes):  # an IntEnum equals its number
        if isinstance(value, base):
            return getattr(base, f"__{base.__name__}__")(value)
    if isinstance(value, bytearray | memoryview):
        return bytes(value)
    if _is(value, "enum", "Enum"):
        return {CLASS: kind.__name__, "name": value.name}
    if isinstance(value, re.Match):
        return {CLASS: "Match", "span()": value.span(), "groups()": value.groups()}
    if isinstance(value, complex):
        return {CLASS: "complex", "real": value.real, "imag": value.imag}
    if kind.__module__.partition(".")[0].lstrip("_") in _COMPARED_AS_TEXT:
        return None if isinstance(value, Iterator) else {CLASS: kind.__name__, TEXT: _text(value)}
    if isinstance(value, type | ModuleType) or inspect.isbuiltin(value):
        return {CLASS: kind.__name__, "__name__": value.__name__}
    return None


def _text(value: Any) -> str:
    """Return a text that is the same for equal numbers, and for one instant in any time zone."""
    if _is(value, "decimal", "Decimal") and value.is_finite() and abs(value.adjusted()) < 1000:
        whole, _, fraction = f"{value:f}".partition(".")
        return f"{whole}.{fraction}".rstrip("0").rstrip(".") if value else "0"
    if _is(value, "datetime", "datetime") and value.utcoffset() is not None:
        with suppress(OverflowError):
            value = value.astimezone(sys.modules["datetime"].UTC)
    return str(value)


def _is(value: object, module: str, name: str) -> bool:
    return isinstance(value, getattr(sys.modules.get(module), name, ()))
