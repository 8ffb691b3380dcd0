"""Small helpers for Python's source text and syntax trees."""

import ast
import re
from collections.abc import Iterator
from typing import TypeGuard

Function = ast.FunctionDef | ast.AsyncFunctionDef
Import = ast.Import | ast.ImportFrom

# A string need not be closed, or the search would start over at each quote inside it.
STRING_OR_COMMENT = "|".join(
    [r"#[^\n]*"]
    + [rf"{quote * 3}(?:\\.?|[^\\])*?(?:{quote * 3}|\Z)" for quote in "'\""]
    + [rf"{quote}(?:\\.|[^\\{quote}\n])*{quote}?" for quote in "'\""]
)
_MAIN_GUARDS = ("__name__ == '__main__'", "'__main__' == __name__")


def without_strings(code: str) -> str:
    """Return code without its strings and comments, and with every line where it was."""
    return re.sub(STRING_OR_COMMENT, lambda m: "\n" * m[0].count("\n"), code, flags=re.DOTALL)


def is_main_guard(node: ast.stmt) -> TypeGuard[ast.If]:
    return isinstance(node, ast.If) and ast.unparse(node.test) in _MAIN_GUARDS


def without_main_guards(tree: ast.Module) -> ast.Module:
    """Return the statements that run when a module is imported."""
    parts = (node.orelse if is_main_guard(node) else [node] for node in tree.body)
    return ast.Module([node for part in parts for node in part], [])


def has_future(tree: ast.Module, feature: str) -> bool:
    imports = (node for node in tree.body if isinstance(node, ast.ImportFrom))
    return any(name == f"__future__.{feature}" for node in imports for _, name in imported(node))


def prepend(tree: ast.Module, statements: list[ast.stmt]) -> None:
    """Put statements at the top of a module, after what Python wants to come first."""
    futures = (getattr(node, "module", "") == "__future__" for node in tree.body)
    start = max((index + 1 for index, is_future in enumerate(futures) if is_future), default=0)
    start = start or ast.get_docstring(tree) is not None
    tree.body[start:start] = statements


def annotation_of(node: ast.AST) -> ast.expr | None:
    return getattr(node, "annotation", None) or getattr(node, "returns", None)


def takes_self(function: Function) -> bool:
    return [argument.arg for argument in function.args.args[:1]] == ["self"]


def imported(node: Import) -> Iterator[tuple[str, str]]:
    """Yield each name that an import binds, with the dotted name of what it imports."""
    for alias in node.names:
        if isinstance(node, ast.Import):
            yield alias.asname or alias.name.partition(".")[0], alias.name
        else:
            yield alias.asname or alias.name, f"{'.' * node.level}{node.module or ''}.{alias.name}"
