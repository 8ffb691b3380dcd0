"""What a file takes from other modules and from the builtins, as far as its source shows."""

import ast
import builtins
import sys
from collections.abc import Iterable, Iterator

_IMPORTERS = ("__import__", "__lazy_import__", "import_module")
_SCOPES = (
    *(ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda, ast.ClassDef),
    *(ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp),
)


def uses(tree: ast.Module, supplied: Iterable[str]) -> list[tuple[int, str]]:
    """Each line and dotted name, in order. `supplied` are the implicit import statements."""
    nodes = [node for node in ast.walk(tree) if isinstance(node, ast.stmt | ast.expr | ast.arg)]
    written = [(node.lineno, *pair) for node in nodes for pair in _bindings(node)]
    implied = [pair for line in supplied for pair in _bindings(ast.parse(line).body[0])]
    bound = {local: meaning for _, local, meaning, _ in written}
    bound |= {local: meaning for local, meaning, _ in implied}
    starred = [meaning.removesuffix(".*") for _, local, meaning, _ in written if local == "*"]
    own = {name for node in nodes for name in _defined(node)}
    found = [(line, imported) for line, _, _, imported in written]
    for node in nodes:
        if isinstance(node, ast.Name | ast.Attribute):
            root, dot, rest = _dotted(node).partition(".")
            if root in bound:
                found.append((node.lineno, f"{bound[root]}{dot}{rest}"))
            elif root and root not in own:
                found += [(node.lineno, f"{module}.{root}") for module in starred]
        elif name := _named_in_text(node):
            found.append((node.lineno, name))
    # `from helper import *` may bring the author's own `max`.
    if all(module.partition(".")[0] in sys.stdlib_module_names for module in starred):
        found += _builtins_read(tree, set(vars(builtins)))
    return sorted(found)


def _builtins_read(scope: ast.AST, visible: set[str]) -> Iterator[tuple[int, str]]:
    """Each line and name. `visible` holds the builtins that no enclosing scope has redefined."""
    nodes = list(_nodes_of(scope))
    own = {name for node in nodes for name in _defined(node)}
    own |= {name for node in nodes for name, _, _ in _bindings(node)}
    for node in nodes:
        if isinstance(node, ast.Name) and node.id in visible and node.id not in own:
            yield node.lineno, node.id
        elif isinstance(node, _SCOPES):
            # A method called `sum` does not hide the builtin from the other methods.
            is_class = isinstance(scope, ast.ClassDef)
            yield from _builtins_read(node, visible if is_class else visible - own)


def _nodes_of(scope: ast.AST) -> Iterator[ast.AST]:
    """The nodes of one scope. Annotations are left out: `-> set[int]` makes no set."""
    pending = [scope]
    while pending:
        node = pending.pop()
        if node is scope or not isinstance(node, _SCOPES):
            annotation = getattr(node, "annotation", None) or getattr(node, "returns", None)
            children = [child for child in ast.iter_child_nodes(node) if child is not annotation]
            pending += children
            yield from children


def _bindings(node: ast.AST) -> Iterator[tuple[str, str, str]]:
    """Of an import: the name that it binds, what that means, and what it imports."""
    if isinstance(node, ast.Import):
        for alias in node.names:
            top = alias.name.partition(".")[0]
            yield alias.asname or top, alias.name if alias.asname else top, alias.name
    elif isinstance(node, ast.ImportFrom) and not node.level:
        for alias in node.names:
            member = f"{node.module}.{alias.name}"
            yield alias.asname or alias.name, member, member


def _defined(node: ast.AST) -> list[str]:
    match node:
        case ast.FunctionDef(name=name) | ast.ClassDef(name=name) | ast.arg(arg=name):
            return [name]
        case ast.AsyncFunctionDef(name=name) | ast.Name(id=name, ctx=ast.Store()):
            return [name]
    return []


def _dotted(node: ast.expr) -> str:
    match node:
        case ast.Name(id=name):
            return name
        case ast.Attribute(value=owner, attr=name) if start := _dotted(owner):
            return f"{start}.{name}"
    return ""


def _named_in_text(node: ast.AST) -> str:
    match node:
        case ast.Call(func=function, args=[ast.Constant(value=str(name)), *_]):
            return name if _dotted(function).rpartition(".")[2] in _IMPORTERS else ""
        case ast.Subscript(value=table, slice=ast.Constant(value=str(name))):
            return name if _dotted(table) == "sys.modules" else ""
    return ""
