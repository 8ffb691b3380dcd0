"""Reads a type written as a Python annotation, and tells what it admits."""

import ast
import re
from collections.abc import Iterable, Iterator

from judge import text
from judge.model.types import (
    CallsType,
    CollectionKind,
    CollectionType,
    DictType,
    LinkedListType,
    RepliesType,
    Scalar,
    TreeType,
    TupleType,
    Type,
    UnionType,
)

_LONGEST = 300
_SCALARS = {scalar.value.lower(): scalar for scalar in Scalar} | {"null": Scalar.NONE}
_KINDS = {"list": CollectionKind.LIST, "set": CollectionKind.SET, "tuple": CollectionKind.TUPLE}
_NODES: dict[str, type[LinkedListType | TreeType]] = {
    "listnode": LinkedListType,
    "treenode": TreeType,
}
_FORMS = {
    "listnode": "ListNode or ListNode[T]",
    "treenode": "TreeNode or TreeNode[T]",
    "list": "list[T]",
    "set": "set[T]",
    "tuple": "tuple[A, B] or tuple[T, ...]",
    "dict": "dict[K, V]",
    "optional": "Optional[T]",
    "union": "A | B",
}


def parse_type(annotation: str) -> Type:
    """Raises `ValueError` with the cause. `typing`'s spellings are understood too."""
    if len(annotation) > _LONGEST:
        raise ValueError(f"a type has at most {_LONGEST} characters")
    if re.search(r"\b\d", annotation):
        raise ValueError(f"a type holds no numbers, as {annotation!r} does")
    try:
        return _type_of(ast.parse(annotation.strip(), mode="eval").body)
    except (SyntaxError, MemoryError):
        raise ValueError(f"{annotation!r} is not a type such as list[int]") from None


def _type_of(node: ast.expr) -> Type:
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.BitOr):
        return either([_type_of(node.left), _type_of(node.right)])
    written = ast.unparse(node.value if isinstance(node, ast.Subscript) else node)
    name = written.removeprefix("typing.").lower()
    if name not in _SCALARS and name not in _FORMS:
        known = [*map(str, Scalar), *_KINDS, "dict", "ListNode", "TreeNode"]
        raise ValueError(f"unknown type {written!r}{text.suggestion(written, known)}")
    if isinstance(node, ast.Subscript):
        inner = node.slice
        return _generic(name, inner.elts if isinstance(inner, ast.Tuple) else [inner])
    if name in _KINDS:
        return CollectionType(_KINDS[name], Scalar.ANY)
    if name in _NODES:
        return _NODES[name]()
    if name == "dict":
        return DictType(Scalar.ANY, Scalar.ANY)
    return _SCALARS[name] if name in _SCALARS else _generic(name, [])


def _generic(name: str, arguments: list[ast.expr]) -> Type:
    if name == "tuple" and len(arguments) == 2 and ast.unparse(arguments[1]) == "...":
        return CollectionType(CollectionKind.TUPLE, _type_of(arguments[0]))
    match name, [_type_of(argument) for argument in arguments]:
        case "list", [item]:
            return CollectionType(CollectionKind.LIST, item)
        case "set", [item]:
            return CollectionType(CollectionKind.SET, _hashable(item))
        case "tuple", items:
            return TupleType(tuple(items))
        case "dict", [key, value]:
            return DictType(_hashable(key), value)
        case "listnode" | "treenode", [item]:
            if item not in (Scalar.INT, Scalar.FLOAT, Scalar.BOOL, Scalar.STR):
                raise ValueError(f"a node holds an int, a float, a bool or a str, not {item}")
            return _NODES[name](item)
        case "optional", [item]:
            return either([item, Scalar.NONE])
        case "union", [_, *_] as options:
            return either(options)
    raise ValueError(f"write it as {_FORMS.get(name, name)}")


def either(types: list[Type]) -> Type:
    options = tuple(dict.fromkeys(option for type_ in types for option in options_of(type_)))
    if nodes := [option for option in options if holds_nodes(option)]:
        if others := [option for option in options if option not in (nodes[0], Scalar.NONE)]:
            raise ValueError(f"{nodes[0]} cannot share a union with {others[0]}")
        if isinstance(nodes[0], LinkedListType | TreeType):
            return nodes[0]  # None is the empty one
    return UnionType(options) if len(options) > 1 else options[0]


def _hashable(type_: Type) -> Type:
    match type_:
        case (
            CollectionType(CollectionKind.LIST | CollectionKind.SET)
            | DictType()
            | LinkedListType()
            | TreeType()
        ):
            raise ValueError(f"{type_} cannot be a set's item or a dict's key; use a tuple")
        case CollectionType(_, item):
            _hashable(item)
        case TupleType(parts) | UnionType(parts):
            for part in parts:
                _hashable(part)
    return type_


def options_of(type_: Type) -> tuple[Type, ...]:
    return type_.options if isinstance(type_, UnionType) else (type_,)


def may_be_collection(type_: Type) -> bool:
    return any(o is Scalar.ANY or not isinstance(o, Scalar) for o in options_of(type_))


def holds_text(type_: Type) -> bool:
    if isinstance(type_, CollectionType | LinkedListType | TreeType):
        return holds_text(type_.item)
    if isinstance(type_, TupleType):
        return any(map(holds_text, type_.items))
    if isinstance(type_, UnionType):
        return any(map(holds_text, type_.options))
    return type_ in (Scalar.STR, Scalar.ANY)


def parts_of(type_: Type) -> Iterator[Type]:
    """The type itself and every type inside it."""
    yield type_
    inside: Iterable[Type] = ()
    match type_:
        case CollectionType(_, item) | LinkedListType(item) | TreeType(item):
            inside = [item]
        case TupleType(parts) | UnionType(parts):
            inside = parts
        case DictType(key, value):
            inside = [key, value]
        case CallsType(methods):
            inside = [method.call for method in methods]
        case RepliesType(calls):
            inside = [method.returns for method in calls.methods]
    for part in inside:
        yield from parts_of(part)


def holds_nodes(type_: Type) -> bool:
    return any(isinstance(part, LinkedListType | TreeType) for part in parts_of(type_))
