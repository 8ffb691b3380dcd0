"""What a file takes from other modules and from the builtins, as far as its source shows."""

import ast
import builtins
import sys
from collections.abc import Iterable

from judge.harness.python.source.scopes import global_names
from judge.harness.python.syntax import Import, imported

_IMPORTERS = ("__import__", "__lazy_import__", "import_module")


def find_uses(tree: ast.Module, supplied: Iterable[str]) -> list[tuple[int, str]]:
    """Return each use as its line and dotted name. `supplied` are the implicit imports."""
    nodes = [node for node in ast.walk(tree) if isinstance(node, ast.stmt | ast.expr)]
    written = [node for node in nodes if isinstance(node, Import) and not getattr(node, "level", 0)]
    found = [(node.lineno, name) for node in written for _, name in imported(node)]
    starred = [name.removesuffix(".*") for _, name in found if name.endswith(".*")]
    meanings = _meanings([*written, *ast.parse(";".join(supplied)).body])
    for node in nodes:
        root, dot, rest = _dotted(node).partition(".")
        if name := f"{meanings[root]}{dot}{rest}" if root in meanings else _named_in_text(node):
            found.append((node.lineno, name))
    for read in global_names(tree).unbound() if starred else ():
        found += [(read.lineno, f"{it}.{read.id}") for it in starred if read.id not in meanings]
    # `from helper import *` may bring the author's own `max`, and `-> set[int]` makes no set.
    if all(module.partition(".")[0] in sys.stdlib_module_names for module in starred):
        reads = global_names(tree, with_annotations=False).unbound()
        found += [(read.lineno, read.id) for read in reads if read.id in vars(builtins)]
    return sorted(found)


def _meanings(statements: list[ast.stmt]) -> dict[str, str]:
    """Map each name that the imports bind to what it means. `import a.b` binds only `a`."""
    return {
        local: local if name.startswith(f"{local}.") and isinstance(node, ast.Import) else name
        for node in statements
        if isinstance(node, Import)
        for local, name in imported(node)
    }


def _dotted(node: ast.AST) -> str:
    match node:
        case ast.Name(name):
            return name
        case ast.Attribute(owner, name) if start := _dotted(owner):
            return f"{start}.{name}"
    return ""


def _named_in_text(node: ast.AST) -> str:
    """Return the module that a node takes by a literal name, as `__import__("heapq")` does."""
    match node:
        case ast.Call(function, [ast.Constant(str(name)), *_]):
            return name if _dotted(function).rpartition(".")[2] in _IMPORTERS else ""
        case ast.Subscript(table, ast.Constant(str(name))):
            return name if _dotted(table) == "sys.modules" else ""
    return ""
