"""Descriptions, annotations and snapshots in the forms that a port takes and gives."""

from collections.abc import Iterable
from typing import Any

from judge.fuzzing.comparing.descriptions import (
    Call,
    Code,
    as_data,
    places,
    replaced,
    source,
)
from judge.fuzzing.comparing.differences import is_object, unwrapped
from judge.fuzzing.comparing.subject import Incomparable
from judge.harness.python.comparing import messages
from judge.harness.python.runtime import nodes
from judge.model.types import CollectionKind, CollectionType, DictType, Scalar, Type, parse_type
from judge.text import cut

_PASSABLE = ("dict", "set", "frozenset", *nodes.LINKS)


def shape_of(value: Any) -> Type:
    """Return as much of a value's type as tells its dicts and sets from its lists."""
    if isinstance(value, dict):
        return DictType(Scalar.ANY, _among(value.values()))
    if isinstance(value, set | frozenset):
        return CollectionType(CollectionKind.SET, Scalar.ANY)
    inner = _among(value) if isinstance(value, list | tuple) else Scalar.ANY
    return inner if inner is Scalar.ANY else CollectionType(CollectionKind.LIST, inner)


def _among(values: Iterable[Any]) -> Type:
    return next((it for it in map(shape_of, values) if it is not Scalar.ANY), Scalar.ANY)


def require_plain(snapshot: Any) -> None:
    snapshot = unwrapped(snapshot)
    if is_object(snapshot):
        if messages.NODES not in snapshot:
            raise Incomparable(f"it returns a {snapshot[messages.CLASS]}, which a port cannot")
    elif isinstance(snapshot, list | tuple | dict):
        for part in snapshot.values() if isinstance(snapshot, dict) else snapshot:
            require_plain(part)


def type_of(annotation: list[Any]) -> Type:
    try:
        return parse_type(_written(annotation))
    except ValueError:
        return Scalar.ANY


def _written(annotation: list[Any]) -> str:
    match annotation:
        case ["library", "int" | "float" | "str" | "bool" as name] | ["nodes", name]:
            return str(name)
        case ["constant", [None]]:
            return "None"
        case ["collection", kind, item]:
            return f"{'set' if 'set' in kind else 'list'}[{_written(item)}]"
        case ["record", items]:
            return f"tuple[{', '.join(map(_written, items))}]"
        case ["mapping", _, key, value]:
            return f"dict[{_written(key)}, {_written(value)}]"
        case ["union", options]:
            return " | ".join(map(_written, options))
    return "Any"


def as_argument(value: Any, type_: Type) -> Any:
    """Return a description as data, with a list for each iterator."""
    for place, part in reversed(list(places(value))):
        if isinstance(part, Call) and part.name == "iter":
            value = replaced(value, place, part.values[0])
        elif isinstance(part, Code | bytes) or getattr(part, "name", "set") not in _PASSABLE:
            raise Incomparable(f"a port cannot be given {cut(source(part), 40)}")
    return [] if value is None and str(type_) in nodes.LINKS else as_data(value)


def like(answer: Any, snapshot: Any) -> Any:
    """Return a port's answer in the form that the first side's has."""
    if isinstance(snapshot, dict) and messages.NODES in snapshot and answer:
        return snapshot | {messages.NODES: answer}
    if (
        isinstance(snapshot, frozenset)
        and isinstance(answer, list)
        and len(answer) == len(snapshot)
    ):
        return frozenset(tuple(it) if isinstance(it, list) else it for it in answer)
    return None if snapshot is None and answer == [] else answer
