"""The search for statements that reuse a name of the solution's for another problem.

One notebook often answers several problems, each with its own `Solution` and helpers. A later
definition that could as well be a correction stays, and counts as it does in Python.
"""

import ast
import builtins
from collections import defaultdict
from collections.abc import Collection

from judge.harness.protocol import fold
from judge.harness.python.runtime.entry import accepts
from judge.harness.python.source.effects import reachable
from judge.harness.python.source.scopes import definite_bindings, global_names
from judge.harness.python.syntax import Function, takes_self


def find_reuse(
    statements: list[ast.stmt],
    entry_names: Collection[str],
    arity: int | None,
    *,
    is_notebook: bool,
) -> tuple[list[ast.stmt], dict[str, int]]:
    """Return the statements to keep, and each reused name with the line that reuses it.

    Outside a notebook, only a later class without the entry point is dropped.
    """
    wanted_arity = arity if is_notebook else None
    answers = [i for i, node in enumerate(statements) if _answers(node, entry_names, wanted_arity)]
    if not answers:
        return statements, {}
    named = [i for i in answers if fold(getattr(statements[i], "name", "")) in entry_names]
    last = (named if is_notebook and arity is None and named else answers)[-1]
    answer = _Answer(statements[: last + 1])
    later = [(node, _uses(node)) for node in statements[last + 1 :]]
    others = _OtherCode(later, answer.name)
    kept, reused = statements[: last + 1], dict[str, int]()
    for index, (node, uses) in enumerate(later):
        names = definite_bindings(node) & answer.needed
        again = {name for name in names if name in answer.definitions or name in vars(builtins)}
        if answer.name in again:
            is_reuse = _stands_alone(node, uses) and (is_notebook or isinstance(node, ast.ClassDef))
        else:
            is_reuse = is_notebook and any(others.is_reuse(name, index, answer) for name in again)
        if is_reuse or again & reused.keys():
            reused = dict.fromkeys(again, node.lineno) | reused
        elif names or uses.isdisjoint(reused):
            kept.append(node)
            answer.define(node, uses)
    return kept, reused


class _Answer:
    """The definition of the entry point, and the definitions that it has come to rely on."""

    def __init__(self, statements: list[ast.stmt]) -> None:
        [self.name] = definite_bindings(statements[-1])
        self.definitions: dict[str, ast.stmt] = {}
        self.needed = {self.name}
        self._uses: dict[str, set[str]] = {}
        for node in statements:
            self.define(node, _uses(node))

    def define(self, node: ast.stmt, uses: set[str]) -> None:
        for name in definite_bindings(node):
            self.definitions[name], self._uses[name] = node, uses
            if name in self.needed:
                self.needed |= reachable(uses - self.needed, self._uses)

    def can_call(self, name: str, node: ast.stmt) -> bool:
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


class _OtherCode:
    """The statements that follow the answer."""

    def __init__(self, later: list[tuple[ast.stmt, set[str]]], answer: str) -> None:
        self._nodes = [node for node, _ in later]
        self._users: dict[str, list[int]] = defaultdict(list)  # the definitions that use each name
        self._last_test = -1  # the last statement that uses the answer
        is_replaced = False
        for index, (node, uses) in enumerate(later):
            is_replaced |= answer in definite_bindings(node)
            if answer in uses and not is_replaced:
                self._last_test = index
            if not getattr(node, "name", "test").lower().startswith("test"):
                for name in uses - definite_bindings(node):
                    self._users[name].append(index)

    def is_reuse(self, name: str, index: int, answer: _Answer) -> bool:
        """Return whether statement `index` defines `name` again for code other than the answer."""
        node, earlier = self._nodes[index], answer.definitions.get(name)
        if index <= self._last_test or (earlier and _is_stub(earlier)):
            return False
        if not earlier:  # it hides a builtin, which only a function could be meant to replace
            return isinstance(node, ast.Assign) and not isinstance(node.value, ast.Lambda)
        users = (self._nodes[user] for user in self._users[name] if user > index)
        others = answer.needed - {answer.name}
        has_user = any(definite_bindings(user).isdisjoint(others) for user in users)
        return has_user or not answer.can_call(name, node)


def _uses(node: ast.stmt) -> set[str]:
    return {name.id for name in global_names(node).reads}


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
    return arity is None or _accepts(node, arity + takes_self(node))


def _stands_alone(node: ast.stmt, uses: set[str]) -> bool:
    """Return whether a statement is a definition that cannot inherit or wrap what it replaces."""
    if not isinstance(node, ast.ClassDef | Function):
        return False
    bases = [ast.unparse(base) for base in getattr(node, "bases", ())]
    return bases in ([], ["object"]) and not (node.decorator_list and node.name in uses)


def _accepts(function: Function, count: int) -> bool:
    signature = function.args
    positional = len(signature.posonlyargs) + len(signature.args)
    is_open = signature.vararg or signature.kwarg or signature.kwonlyargs
    return accepts(count, positional, len(signature.defaults), bool(is_open))
