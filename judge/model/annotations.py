"""Reads a type that is written as a Python annotation."""

import ast
import re
from collections.abc import Callable

from judge import text
from judge.model.types import (
    CollectionKind,
    CollectionType,
    DictType,
    LinkedListType,
    Scalar,
    TreeType,
    TupleType,
    Type,
    UnionType,
    holds_nodes,
    options_of,
    parts_of,
)

_LONGEST = 300
_SCALARS = {scalar.value.lower(): scalar for scalar in Scalar} | {"null": Scalar.NONE}
_KINDS = {"list": CollectionKind.LIST, "set": CollectionKind.SET, "tuple": CollectionKind.TUPLE}
_NODES: dict[str, Callable[..., Type]] = {"listnode": LinkedListType, "treenode": TreeType}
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
    """Parse an annotation, also in `typing`'s spelling, or raise `ValueError` with the cause."""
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
        return _union([_type_of(node.left), _type_of(node.right)])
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
            return _union([item, Scalar.NONE])
        case "union", [_, *_] as options:
            return _union(options)
    raise ValueError(f"write it as {_FORMS.get(name, name)}")


def _union(types: list[Type]) -> Type:
    options = tuple(dict.fromkeys(option for type_ in types for option in options_of(type_)))
    if nodes := [option for option in options if holds_nodes(option)]:
        if others := [option for option in options if option not in (nodes[0], Scalar.NONE)]:
            raise ValueError(f"{nodes[0]} cannot share a union with {others[0]}")
        if isinstance(nodes[0], LinkedListType | TreeType):
            return nodes[0]  # None is the empty one
    return UnionType(options) if len(options) > 1 else options[0]


def _hashable(type_: Type) -> Type:
    for part in parts_of(type_):
        is_mutable = isinstance(part, CollectionType) and part.kind is not CollectionKind.TUPLE
        if is_mutable or isinstance(part, DictType | LinkedListType | TreeType):
            raise ValueError(f"{part} cannot be a set's item or a dict's key; use a tuple")
    return type_
