"""The search for statements that reuse a name of the solution's for another problem.

One notebook often answers several problems, each with its own `Solution` and helpers. A later
definition that could as well be a correction stays, and counts as it does in Python.
"""

import ast
import builtins
from collections.abc import Collection
from functools import cache
from itertools import takewhile

from judge.harness.protocol import fold
from judge.harness.python import syntax
from judge.harness.python.runtime.entry import accepts
from judge.harness.python.syntax import Function, definite_bindings


def drop_reuse(
    tree: ast.Module, entry_names: Collection[str], arity: int | None, *, is_notebook: bool
) -> dict[str, int]:
    """Remove the definitions that are for other problems. Return their lines by name.

    Outside a notebook, only a later class without the entry point is removed.
    """
    answers = [it for it in tree.body if _answers(it, entry_names, arity if is_notebook else None)]
    if not answers:
        return {}
    named = [it for it in answers if fold(getattr(it, "name", "")) in entry_names]
    end = tree.body.index((named if is_notebook and arity is None and named else answers)[-1]) + 1
    if not any(map(definite_bindings, tree.body[end:])):
        return {}
    tree.body, later, reused = tree.body[:end], tree.body[end:], dict[str, int]()
    answer = _Answer(tree.body)
    while_defined = enumerate(takewhile(lambda it: answer.name not in definite_bindings(it), later))
    last_test = max((index for index, it in while_defined if answer.name in _uses(it)), default=-1)
    for index, node in enumerate(later):
        names = definite_bindings(node) & answer.needed
        again = {name for name in names if name in answer.definitions or name in vars(builtins)}
        if answer.name in again:
            is_reuse = _stands_alone(node) and (is_notebook or isinstance(node, ast.ClassDef))
        else:
            reuses = (answer.is_reuse(name, node, later[index + 1 :]) for name in again)
            is_reuse = is_notebook and index > last_test and any(reuses)
        if is_reuse or again & reused.keys():
            reused = dict.fromkeys(sorted(again), node.lineno) | reused
        elif names or _uses(node).isdisjoint(reused):
            tree.body.append(node)
            answer.define(node)
    return reused


class _Answer:
    """The definition of the entry point, and the definitions that it has come to rely on."""

    def __init__(self, statements: list[ast.stmt]) -> None:
        [self.name] = self.needed = definite_bindings(statements[-1])
        self.definitions: dict[str, ast.stmt] = {}
        self._uses: dict[str, set[str]] = {}
        for node in statements:
            self.define(node)

    def define(self, node: ast.stmt) -> None:
        for name in definite_bindings(node):
            self.definitions[name], self._uses[name] = node, _uses(node)
            if name in self.needed:
                self.needed |= syntax.reachable(_uses(node) - self.needed, self._uses)

    def is_reuse(self, name: str, node: ast.stmt, following: list[ast.stmt]) -> bool:
        """Return whether a statement defines `name` again for code other than the answer."""
        if name not in self.definitions:  # it hides a builtin, which only a function could replace
            return isinstance(node, ast.Assign) and not isinstance(node.value, ast.Lambda)
        helpers = {name, *self.needed - {self.name}}
        code = (it for it in following if getattr(it, "name", "test")[:4].lower() != "test")
        has_user = any(name in _uses(it) and not helpers & definite_bindings(it) for it in code)
        return not _is_stub(self.definitions[name]) and (has_user or not self._can_call(name, node))

    def _can_call(self, name: str, node: ast.stmt) -> bool:
        """Return whether any of the answer's calls of `name` would fit this definition of it."""
        members = node.body if isinstance(node, ast.ClassDef) else []
        constructors = (it for it in members if getattr(it, "name", "") == "__init__")
        if not isinstance(function := next(constructors, node), Function):
            return True
        callers = (it for it in self.needed if name in self._uses.get(it, ()))
        counts = [
            len(call.args) + len(call.keywords) + (function is not node)
            for caller in callers
            for call in ast.walk(self.definitions[caller])
            if isinstance(call, ast.Call)
            and getattr(call.func, "id", None) == name
            and not any(isinstance(argument, ast.Starred) for argument in call.args)
        ]
        return not counts or any(_accepts(function, count) for count in counts)


@cache
def _uses(node: ast.stmt) -> set[str]:
    return {name.id for name in syntax.global_names(node).reads}


def _is_stub(node: ast.stmt) -> bool:
    """Return whether a definition is a template's blank, which a later one must fill."""
    return isinstance(node, Function) and all(
        isinstance(part, ast.Pass | ast.Raise)
        or isinstance(getattr(part, "value", part) or ast.Constant(None), ast.Constant)
        for part in node.body
    )


def _answers(node: ast.stmt, entry_names: Collection[str], arity: int | None) -> bool:
    """Return whether a statement defines the entry point, as a function or in a class."""
    if isinstance(node, ast.ClassDef):
        return any(_answers(part, entry_names, arity) for part in node.body)
    if not isinstance(node, Function) or fold(node.name) not in entry_names:
        return False
    return arity is None or _accepts(node, arity + syntax.takes_self(node))


def _stands_alone(node: ast.stmt) -> bool:
    """Return whether a statement is a definition that cannot inherit or wrap what it replaces."""
    if not isinstance(node, ast.ClassDef | Function):
        return False
    bases = [ast.unparse(base) for base in getattr(node, "bases", ())]
    return bases in ([], ["object"]) and not (node.decorator_list and node.name in _uses(node))


def _accepts(function: Function, count: int) -> bool:
    signature = function.args
    positional = len(signature.posonlyargs) + len(signature.args)
    is_open = signature.vararg or signature.kwarg or signature.kwonlyargs
    return accepts(count, positional, len(signature.defaults), bool(is_open))
