"""Mistakes of design: a wrong container, a state that forgets, an assumption about the input."""

import ast
from collections.abc import Iterator

from judge.hardening.operators import Edit, MutationOperator, Source, called, choices
from judge.harness.protocol import fold
from judge.model.interfaces import Interface
from judge.model.types import CollectionKind, CollectionType, LinkedListType, Scalar, TreeType, Type


def queues_for_heaps(source: Source) -> Iterator[MutationOperator]:
    pushes, pops = [], []
    for node in source.nodes():
        if isinstance(node, ast.Call) and node.args:
            heap, *rest = map(source.text, node.args)
            if called(node) == "heappush":
                pushes.append(source.edit(node, f"{heap}.append({', '.join(rest)})"))
            elif called(node) == "heappop":
                pops.append(source.edit(node, f"{heap}.pop(0)"))
    yield from (MutationOperator("a heap used as a list", (edit,)) for edit in (*pushes, *pops))
    yield MutationOperator("a queue for a heap", (*pushes, *pops))


def forgetful_states(source: Source) -> Iterator[MutationOperator]:
    """A state counts as seen if one that differs only in its last part was.

    Which of the two comes first hangs on the order of the moves, so the reverse is tried too.
    """
    nodes = list(source.nodes())
    states = {
        target.id
        for node in nodes
        if isinstance(node, ast.Assign) and _is_state(node.value)
        for target in node.targets
        if isinstance(target, ast.Name)
    }
    reversals = [_reversed(source, spans) for node in nodes if (spans := choices(source, node))]
    for node in nodes:
        match node:
            case ast.Compare(state, [ast.In() | ast.NotIn() as test], [seen]) if (
                _is_state(state) or source.text(state) in states
            ):
                kept = f"(known[:-1] for known in {source.text(seen)})"
                verb = "in" if isinstance(test, ast.In) else "not in"
                edit = source.edit(node, f"{source.text(state)}[:-1] {verb} {kept}")
                for edits in ((), *reversals):
                    yield MutationOperator("a visited set that forgets", (edit, *edits))


def _is_state(node: ast.expr) -> bool:
    return isinstance(node, ast.Tuple) and len(node.elts) > 2


def _reversed(source: Source, spans: list[tuple[int, int]]) -> tuple[Edit, ...]:
    mirrored = zip(spans, reversed(spans), strict=True)
    return tuple(Edit(*here, source.between(*there)) for here, there in mirrored)


def assumptions(source: Source, interface: Interface) -> Iterator[MutationOperator]:
    """The entry point crashes on one kind of input, as a program does that never thought of it."""
    entries = {fold(name.rpartition(".")[2]): interface.parameters for name in interface.names}
    if interface.calls:
        entries = {fold(method.name): dict(method.parameters) for method in interface.calls.methods}
    ends = (interface.board.start, interface.board.goal) if interface.board else ()
    for node in source.nodes():
        if isinstance(node, ast.FunctionDef) and fold(node.name) in entries:
            arguments = (*node.args.posonlyargs, *node.args.args)
            names = [argument.arg for argument in arguments if argument.arg != "self"]
            place, indent = source.start(node.body[0]), " " * node.body[0].col_offset
            if source.between(place - len(indent), place).isspace():
                indent = source.between(place - len(indent), place)
            for name, (declared, type_) in zip(
                names, entries[fold(node.name)].items(), strict=False
            ):
                for claim in _claims(name, type_) if declared not in ends else ():
                    edit = Edit(place, place, f"assert {claim}\n{indent}")
                    yield MutationOperator("a false assumption", (edit,))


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
        case LinkedListType():
            return [name, f"not {name} or {name}.next"]
        case TreeType():
            return [name, *(f"not {name} or {name}.{side}" for side in ("left", "right"))]
        case Scalar.INT | Scalar.FLOAT:
            return [f"{name} != 0", f"{name} >= 0"]
    return []
