"""Which names a file takes from outside itself."""

import ast
import builtins
import re
import symtable
from typing import TypeGuard

_GUARDS = ("__name__ == '__main__'", "'__main__' == __name__")


def undefined_names(code: str) -> set[str]:
    """The global names that `code` reads, and that neither it nor Python defines."""
    # A notebook may `await` at its top level, which `symtable` refuses from Python 3.13 on.
    top = symtable.symtable(re.sub(r"\basync +", "", re.sub(r"\bawait\b", "+", code)), "", "exec")
    used, defined, pending = set(), set(), [top]
    while pending:
        table = pending.pop()
        pending += table.get_children()
        for symbol in table.get_symbols():
            if table is top or symbol.is_declared_global() or not _is_own(symbol):
                if symbol.is_assigned() or symbol.is_imported():
                    defined.add(symbol.get_name())
                elif symbol.is_referenced():
                    used.add(symbol.get_name())
    return used - defined - vars(builtins).keys()


def without_main_guards(code: str, tree: ast.Module) -> str:
    """What a main guard defines does not exist when the judge calls."""
    lines = code.split("\n")
    for node in reversed(tree.body):
        if is_main_guard(node):
            lines[node.lineno - 1 : node.body[-1].end_lineno] = ["if False: pass"]
    return "\n".join(lines)


def as_imported(tree: ast.Module) -> ast.Module:
    """The statements that run when it is no script."""
    parts = (node.orelse if is_main_guard(node) else [node] for node in tree.body)
    return ast.Module([node for part in parts for node in part], [])


def prepend(tree: ast.Module, statements: list[ast.stmt]) -> None:
    """Put statements at the top of a module, after what Python wants to come first."""
    futures = (getattr(node, "module", "") == "__future__" for node in tree.body)
    start = max((index + 1 for index, is_future in enumerate(futures) if is_future), default=0)
    start = start or ast.get_docstring(tree) is not None
    tree.body[start:start] = statements


def is_main_guard(node: ast.stmt) -> TypeGuard[ast.If]:
    return isinstance(node, ast.If) and ast.unparse(node.test) in _GUARDS


def _is_own(symbol: symtable.Symbol) -> bool:
    return symbol.is_local() or symbol.is_free()
