"""The names that LeetCode provides without an import. Only those that a file uses are imported."""

import ast
import builtins
import sys
from collections.abc import Iterator

from judge.harness.protocol import NODES, Dialect
from judge.harness.python.runtime.entry import USUAL_CLASS
from judge.harness.python.runtime.nodes import LINKS
from judge.harness.python.source.scopes import definite_bindings
from judge.harness.python.syntax import Function, has_future

# Earlier modules win: `Counter` is that of collections, not of typing.
_ALL_NAMES_OF = (
    "collections",
    "heapq",
    "bisect",
    "itertools",
    "functools",
    "math",
    "typing",
    "operator",
)
_SOME_NAMES_OF = {
    "copy": "copy deepcopy",
    "datetime": "date datetime timedelta",
    "io": "BytesIO StringIO",
    "json": "dumps loads",
    "random": "choice choices getrandbits randint random randrange sample seed shuffle uniform",
    "re": "findall finditer fullmatch match search split",
    "sortedcontainers": "SortedDict SortedList SortedSet",
    "statistics": "mean median median_high median_low mode multimode",
    "string": "ascii_letters ascii_lowercase ascii_uppercase digits hexdigits punctuation",
    "sys": "maxsize setrecursionlimit stderr stdin stdout",
    NODES: "ListNode TreeNode",
}
_MODULES = {*_ALL_NAMES_OF, *_SOME_NAMES_OF, "time"} - {NODES}


def applies(dialect: Dialect, tree: ast.Module) -> bool:
    """Return whether a file gets these names: as the problem says, or if it is LeetCode's form."""
    if dialect.implicit_imports is not None:
        return dialect.implicit_imports
    return any(isinstance(node, ast.ClassDef) and node.name == USUAL_CLASS for node in tree.body)


def imports(
    undefined: set[str], tree: ast.Module, dialect: Dialect, has_nodes: bool
) -> dict[str, str]:
    """Return the import statement for each undefined name that the file may be given.

    A problem whose signature `has_nodes` provides their classes, which nobody could import.
    """
    if not applies(dialect, tree):
        gets_nodes = has_nodes and dialect.implicit_imports is None
        undefined = undefined & LINKS.keys() if gets_nodes else set()
    if not undefined:
        return {}
    nodes = list(ast.walk(tree))
    starred = {n.module for n in nodes if isinstance(n, ast.ImportFrom) and n.names[0].name == "*"}
    called = {n.func.id for n in nodes if isinstance(n, ast.Call) and isinstance(n.func, ast.Name)}
    statements = {}
    for name in sorted(undefined):
        module = _module_of(name)
        if name in _MODULES and not (module and name in called):  # `bisect` is both
            module, statement = name, f"import {name}"
        elif module and module not in starred:
            statement = f"from {module} import {name}"
        else:
            continue
        if _is_installed(module):
            statements[name] = statement
    return statements


def quote_unknown_annotations(tree: ast.Module, undefined: set[str]) -> None:
    """Turn into strings the annotations that would raise `NameError`, and leave the others.

    Pasted code often names a class that only LeetCode defines, or one that comes further down.
    """
    imports = [node for node in tree.body if isinstance(node, ast.ImportFrom)]
    if sys.version_info >= (3, 14) or has_future(tree, "annotations"):
        return  # they are not evaluated
    if any(node.names[0].name == "*" and node.module not in _ALL_NAMES_OF for node in imports):
        undefined = set()  # any of them may come from there
    undefined = {name for name in undefined if not _module_of(name)}
    later = {name for node in tree.body for name in definite_bindings(node)} - vars(builtins).keys()
    for statement in tree.body:
        for node, field, is_at_load in _annotated(statement, is_at_load=True):
            annotation = getattr(node, field)
            used = {part.id for part in ast.walk(annotation) if isinstance(part, ast.Name)}
            if used & undefined or (is_at_load and used & later):
                quoted = ast.Constant(ast.unparse(annotation))
                setattr(node, field, ast.copy_location(quoted, annotation))
        later -= definite_bindings(statement)


def _annotated(node: ast.AST, *, is_at_load: bool) -> Iterator[tuple[ast.AST, str, bool]]:
    """Yield each node with an annotation, its field, and whether loading evaluates it."""
    for field in ("annotation", "returns"):
        if getattr(node, field, None):
            yield node, field, is_at_load
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.expr):
            is_called = isinstance(node, Function) and isinstance(child, ast.stmt)
            yield from _annotated(child, is_at_load=is_at_load and not is_called)


def _module_of(name: str) -> str | None:
    if name.startswith("_"):
        return None
    for module in _ALL_NAMES_OF:
        members = vars(__import__(module))
        if name in members.get("__all__", members):
            return module
    return next((module for module, names in _SOME_NAMES_OF.items() if name in names.split()), None)


def _is_installed(module: str) -> bool:
    if module in sys.stdlib_module_names or module == NODES:
        return True
    from importlib.util import find_spec

    return find_spec(module) is not None
