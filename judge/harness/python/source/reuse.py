"""Finds the statements that reuse a name of the solution's for another problem.

One notebook often answers several problems, each with its own `Solution` and helpers. A later
definition that could as well be a correction stays, and counts as it does in Python.
"""

import ast
from collections.abc import Collection

from judge.harness.protocol import fold
from judge.harness.python.source.dependencies import Dependencies, definite_bindings
from judge.harness.python.source.effects import Function, takes_self


def find_reuse(
    module: Dependencies, entry_names: Collection[str], arity: int | None, *, is_notebook: bool
) -> tuple[list[ast.stmt], dict[str, int]]:
    """Return the statements to keep, and each reused name with the line that reuses it.

    Outside a notebook, only a later class without the entry point is set aside.
    """
    statements = module.statements
    wanted_arity = arity if is_notebook else None
    answers = [i for i, node in enumerate(statements) if _answers(node, entry_names, wanted_arity)]
    if not answers:
        return statements, {}
    kept = statements[: answers[-1] + 1]
    holder = definite_bindings(kept[-1])
    bound = {name for node in kept for name in definite_bindings(node)}
    needed = _needed(kept, entry_names)
    reused: dict[str, int] = {}
    for index in range(len(kept), len(statements)):
        node, reads = statements[index], module.effects[index].reads
        names = definite_bindings(node)
        again = names & bound & needed
        if again & holder:
            is_reuse = isinstance(node, ast.ClassDef | Function) and _stands_alone(node, reads)
            is_reuse &= is_notebook or isinstance(node, ast.ClassDef)
        else:
            is_reuse = bool(again) and is_notebook and _serves_another(module, index, kept, needed)
        if is_reuse or again & reused.keys():
            reused = dict.fromkeys(again, node.lineno) | reused
        elif names & needed - bound:  # a helper that comes after the entry point
            kept.append(node)
            bound |= names
            needed = _needed(kept, entry_names)
        elif not reused or reused.keys().isdisjoint(module.used_by(reads)):
            kept.append(node)
    return kept, reused


def _needed(statements: list[ast.stmt], entry_names: Collection[str]) -> set[str]:
    module = Dependencies(statements, entry_names)
    return module.used_by(module.roots)


def _answers(node: ast.stmt, entry_names: Collection[str], arity: int | None) -> bool:
    """Return whether a statement defines the entry point, as a function or in a class."""
    if isinstance(node, ast.ClassDef):
        return any(_answers(part, entry_names, arity) for part in node.body)
    if not isinstance(node, Function) or fold(node.name) not in entry_names:
        return False
    return arity is None or _accepts(node, arity + takes_self(node))


def _stands_alone(node: ast.stmt, reads: set[str]) -> bool:
    """Return whether a definition can neither inherit nor wrap what it replaces."""
    bases = [ast.unparse(base) for base in getattr(node, "bases", ())]
    return bases in ([], ["object"]) and reads.isdisjoint(definite_bindings(node))


def _serves_another(
    module: Dependencies, index: int, earlier: list[ast.stmt], needed: set[str]
) -> bool:
    """Return whether the helper that statement `index` defines again is for other code."""
    node = module.statements[index]
    later = list(zip(module.statements[index:], module.effects[index:], strict=True))
    if any(module.entries & module.used_by(effects.reads) for _, effects in later):
        return False  # the author ran the entry point with it
    if isinstance(node, Function) and not _fits_calls(node, earlier):
        return True
    names = definite_bindings(node)
    for other, _ in later:
        members = other.body if isinstance(other, ast.ClassDef) else [other]
        for function in (member for member in members if isinstance(member, Function)):
            name = function.name if function is other else f".{function.name}"
            is_new = name not in needed and not function.name.lower().startswith("test")
            if is_new and names & module.used_by([name]):
                return True
    return False


def _fits_calls(function: Function, statements: list[ast.stmt]) -> bool:
    """Return whether any call of that name in the statements could go to this function."""
    counts = [
        len(node.args) + len(node.keywords)
        for statement in statements
        for node in ast.walk(statement)
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", None) == function.name
        and not any(isinstance(argument, ast.Starred) for argument in node.args)
    ]
    return not counts or any(_accepts(function, count) for count in counts)


def _accepts(function: Function, count: int) -> bool:
    signature = function.args
    most = len(signature.posonlyargs) + len(signature.args)
    is_open = signature.vararg or signature.kwarg or signature.kwonlyargs
    return count >= most - len(signature.defaults) and bool(count <= most or is_open)
