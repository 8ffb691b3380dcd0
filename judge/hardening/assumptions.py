"""False assumptions about a problem's inputs, each as an assertion in a correct Python source."""

import ast
import re

from judge.hardening.source import Mutations, Source
from judge.harness.protocol import fold
from judge.model.interfaces import Function, Interface
from judge.model.types import (
    CollectionKind,
    CollectionType,
    GraphType,
    LinkedListType,
    RandomListType,
    Scalar,
    TreeType,
    Type,
)


def assumptions(source: Source, interface: Interface) -> Mutations:
    """Make the entry point crash on one kind of input, as if its author had not thought of it."""
    passed = interface.signature.parameters if isinstance(interface, Function) else ()
    entries = {fold(name.rpartition(".")[2]): dict(passed) for name in interface.names}
    if interface.calls:
        entries = {fold(method.name): dict(method.parameters) for method in interface.calls.methods}
    ends = (interface.board.start, interface.board.goal) if interface.board else ()
    for node in source.nodes:
        if isinstance(node, ast.FunctionDef) and (declared := entries.get(fold(node.name))):
            names = [a.arg for a in (*node.args.posonlyargs, *node.args.args) if a.arg != "self"]
            start = source.span(node.body[0])[0]
            indent = re.sub(r"\S", " ", source.text((start - node.body[0].col_offset, start)))
            for name, parameter in zip(names, declared, strict=False):
                type_ = declared[parameter]
                claims = [*_claims(name, type_), *_claims_of_values(name, type_)]
                for claim in claims if parameter not in ends else ():
                    yield "a false assumption", {(start, start): f"assert {claim}\n{indent}"}


def _claims_of_values(name: str, type_: Type) -> list[str]:
    """Rule out what solutions often take for "none yet" or "not found": a 0, a -1, or a tie."""
    match type_:
        case CollectionType(CollectionKind.LIST, Scalar.INT):
            places = (f"{name}[0]", f"{name}[-1]", f"min({name})", f"max({name})")
            return [
                *(f"not {name} or {place} != {value}" for place in places for value in (0, -1)),
                f"len({name}) < 2 or len(set({name})) > 1",
            ]
        case CollectionType(CollectionKind.LIST, CollectionType(CollectionKind.LIST, Scalar.INT)):
            return [f"all({value} not in row for row in {name})" for value in (0, -1)]
        case LinkedListType(Scalar.INT) | TreeType(Scalar.INT):
            return [f"not {name} or {name}.val != {value}" for value in (0, -1)]
        case Scalar.INT:
            return [f"{name} != -1"]
    return []


def _claims(name: str, type_: Type) -> list[str]:
    match type_:
        case CollectionType(
            CollectionKind.LIST,
            CollectionType(CollectionKind.LIST, Scalar.INT | Scalar.STR | Scalar.BOOL),
        ):
            return [
                f"len({name}) > 1",
                f"all(len(row) > 1 for row in {name})",
                f"all(len(row) <= len({name}) for row in {name})",
                f"all(len(row) >= len({name}) for row in {name})",
                f"len({{cell for row in {name} for cell in row}}) > 1",
            ]
        case (
            CollectionType(CollectionKind.LIST, Scalar.INT | Scalar.FLOAT | Scalar.STR) | Scalar.STR
        ):
            return [name, f"len({name}) != 1", f"len(set({name})) == len({name})"]
        case GraphType():
            return [name, f"not {name} or {name}.neighbors"]
        case LinkedListType() | RandomListType():
            return [name, f"not {name} or {name}.next"]
        case TreeType():
            return [name, *(f"not {name} or {name}.{side}" for side in ("left", "right"))]
        case Scalar.INT | Scalar.FLOAT:
            return [f"{name} != 0", f"{name} >= 0"]
    return []
