"""Checks that the types which a solution declares can hold the problem's.

A run-time library reports a list with the constructor, if it knows that, and each method, as
[name, the kinds of its parameters, the kind that it returns]. A kind is "int", "float", "bool",
"str", "char", "void", "any", the name of a type of node, ["list", kind], ["tuple", kind...] or
["dict", kind, kind]. Any other text names a type that the library cannot pass.
"""

from typing import Any

from judge.languages.drivers.base import Misfit, Task
from judge.model.types import (
    CollectionType,
    DictType,
    Method,
    NodeType,
    Scalar,
    TupleType,
    Type,
    UnionType,
)
from judge.text import count

_SCALARS = {
    Scalar.INT: ("int", "float"),
    Scalar.FLOAT: ("float",),
    Scalar.BOOL: ("bool",),
    Scalar.STR: ("str", "char", ["list", "char"]),
    Scalar.NONE: ("void",),
}


def check(task: Task, signatures: list[Any]) -> None:
    """Raise `Misfit` for the first parameter or result whose type cannot fit."""
    methods = {method.name: method for method in task.members}
    for signature in signatures:
        match signature:
            case [str(name), list(takes), gives] if name in methods:
                _check_method(methods[name], takes, gives, task)


def _check_method(method: Method, takes: list[Any], gives: Any, task: Task) -> None:
    if len(takes) != len(method.parameters):
        raise Misfit(f"{method.name} takes {count(len(takes), 'argument')}")
    for (name, type_), kind in zip(method.parameters, takes, strict=True):
        if not fits(type_, kind):
            raise Misfit(f"the type of {method.name}'s parameter '{name}' cannot hold its value")
    is_used = task.in_place is None and method.returns is not Scalar.NONE
    if is_used and not fits(method.returns, gives):
        raise Misfit(f"the type that {method.name} returns cannot hold the answer")


def fits(type_: Type, kind: Any) -> bool:
    if kind == "any" or type_ is Scalar.ANY:
        return bool(kind != "void")
    match type_, kind:
        case Scalar(), _:
            return kind in _SCALARS[type_]
        case UnionType(options), _:
            return any(fits(option, kind) for option in options if option is not Scalar.NONE)
        case CollectionType(_, Scalar.STR), "str":  # a row of a grid of characters
            return True
        case CollectionType(_, item), ["list", inner]:
            return fits(item, inner)
        case CollectionType(_, item), ["tuple", *inners]:
            return all(fits(item, inner) for inner in inners)
        case TupleType(items), ["list", inner]:
            return all(fits(item, inner) for item in items)
        case TupleType(items), ["tuple", *inners] if len(items) == len(inners):
            return all(map(fits, items, inners))
        case DictType(key, value), ["dict", one, other]:
            return fits(key, one) and fits(value, other)
    return isinstance(type_, NodeType) and kind == type_.name
