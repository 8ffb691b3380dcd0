"""A file's imports: the names that LeetCode provides without one, and the use of banned names."""

import ast
import builtins
import sys
from collections.abc import Iterable, Iterator
from importlib.util import find_spec

from judge.harness.protocol import NODES
from judge.harness.python import syntax
from judge.harness.python.syntax import Import, definite_bindings, global_names, imported

# Earlier modules win: `Counter` is that of collections, not of typing.
_ALL_NAMES_OF = "collections heapq bisect itertools functools math typing operator"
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
_MODULES = {*_ALL_NAMES_OF.split(), *_SOME_NAMES_OF, "time"} - {NODES}
_IMPORTERS = ("__import__", "__lazy_import__", "import_module")

Use = ast.stmt | ast.expr | ast.alias


def implicit_imports(tree: ast.Module, undefined: set[str]) -> dict[str, str]:
    """Return an import statement for each of the `undefined` names that LeetCode provides."""
    nodes = list(ast.walk(tree)) if undefined else []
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
        if syntax.is_standard(module) or module == NODES or find_spec(module):
            statements[name] = statement
    return statements


def quote_unknown_annotations(tree: ast.Module, undefined: set[str]) -> None:
    """Turn into strings the annotations that would raise `NameError`, and leave the others.

    Pasted code often names a class that only LeetCode defines, or one that comes further down.
    """
    imports = [node for node in tree.body if isinstance(node, ast.ImportFrom)]
    if sys.version_info >= (3, 14) or syntax.has_future(tree, "annotations"):
        return  # they are not evaluated
    if {node.module for node in imports if node.names[0].name == "*"} - {*_ALL_NAMES_OF.split()}:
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
            is_called = isinstance(node, syntax.Function) and isinstance(child, ast.stmt)
            yield from _annotated(child, is_at_load=is_at_load and not is_called)


def _module_of(name: str) -> str | None:
    if name.startswith("_"):
        return None
    for module in _ALL_NAMES_OF.split():
        members = vars(__import__(module))
        if name in members.get("__all__", members):
            return module
    return next((module for module, names in _SOME_NAMES_OF.items() if name in names.split()), None)


def make_imports_absolute(tree: ast.Module) -> bool:
    """Read `from .helper import x` as an import of a neighbour. Return whether there was any."""
    relative = [node for node in tree.body if isinstance(node, ast.ImportFrom) and node.level == 1]
    for node in relative:
        node.level = 0
        if not node.module:
            kept = {field: getattr(node, field) for field in ast.Import._fields}  # `lazy` too
            tree.body[tree.body.index(node)] = ast.copy_location(ast.Import(**kept), node)
    return bool(relative)


def leading_imports(tree: ast.Module) -> Iterator[str]:
    """Yield what a file imports before it does anything that an import could notice."""
    for node in tree.body:
        match node:
            case ast.Import() | ast.ImportFrom():
                yield from (name for _, name in imported(node))
            case ast.Assign([ast.Name()], value) if _dotted(value):
                pass  # as in `input = sys.stdin.readline`
            case ast.Expr(ast.Constant()) | ast.Assign([ast.Name()], ast.Constant()):
                pass
            case _:
                return


def find_uses(tree: ast.Module, supplied: Iterable[str]) -> list[tuple[Use, str]]:
    """Return each use of a module, a `supplied` import or a builtin, with its dotted name."""
    nodes = [node for node in ast.walk(tree) if isinstance(node, ast.stmt | ast.expr)]
    written = [node for node in nodes if isinstance(node, Import) and not getattr(node, "level", 0)]
    found: list[tuple[Use, str]] = [
        (alias, name)
        for node in written
        for alias, (_, name) in zip(node.names, imported(node), strict=True)
    ]
    starred = [name.removesuffix(".*") for _, name in found if name.endswith(".*")]
    meanings = {  # `import a.b` binds only `a`
        local: local if name.startswith(f"{local}.") and isinstance(node, ast.Import) else name
        for node in (*written, *ast.parse(";".join(supplied)).body)
        if isinstance(node, Import)
        for local, name in imported(node)
    }
    for node in nodes:
        match node:
            case ast.Assign([ast.Name(alias)], ast.Name(module)) if module in meanings:
                meanings.setdefault(alias, meanings[module])
    for node in nodes:
        root, dot, rest = _dotted(node).partition(".")
        if name := f"{meanings[root]}{dot}{rest}" if root in meanings else _named_in_text(node):
            found.append((node, name))
    for read in global_names(tree).unbound() if starred else ():
        found += [(read, f"{it}.{read.id}") for it in starred if _may_give(it, read.id, meanings)]
    # `from helper import *` may bring the author's own `max`, and `-> set[int]` makes no set.
    if all(map(syntax.is_standard, starred)):
        reads = global_names(tree, with_annotations=False).unbound()
        found += [(read, read.id) for read in reads if read.id in vars(builtins)]
    return sorted(found, key=lambda use: (use[0].lineno, use[1]))


def _may_give(module: str, name: str, meanings: dict[str, str]) -> bool:
    """Return whether a name may come from `from module import *`."""
    if module in _ALL_NAMES_OF.split():
        return name not in meanings and hasattr(__import__(module), name)
    return name not in meanings and name not in vars(builtins)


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
