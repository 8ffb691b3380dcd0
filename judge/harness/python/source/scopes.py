"""Python's scope rules: which global names a piece of code reads and binds.

`symtable` knows the same rules, but it takes only whole texts and gives no line numbers. Every
file goes through this module, so it tests `type(node)` where `match` would be slower.
"""

import ast
import builtins
from collections.abc import Iterable
from typing import Any, NamedTuple

from judge.harness.python.syntax import Function, annotation_of, has_future, imported

_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
FUNCTION_SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda, *_COMPREHENSIONS)
_SCOPES = {*FUNCTION_SCOPES, ast.ClassDef}
_TYPE_PARAMETERS = ("TypeVar", "TypeVarTuple", "ParamSpec")  # kinds of node, since Python 3.12


class GlobalNames(NamedTuple):
    reads: list[ast.Name]
    binds: set[str]

    def unbound(self) -> list[ast.Name]:
        """Return the reads of names that the code itself never binds."""
        return [node for node in self.reads if node.id not in self.binds]


class _Scope:
    def __init__(self, node: ast.AST | None, parent: "_Scope | None") -> None:
        self.node, self.parent = node, parent
        self.binds: set[str] = set()
        self.declared_global: set[str] = set()

    def is_global(self, name: str) -> bool:
        scope = self
        while scope.parent:
            # A class's names are not visible from the functions inside it.
            is_visible = scope is self or not isinstance(scope.node, ast.ClassDef)
            if is_visible and (name in scope.binds or name in scope.declared_global):
                return name in scope.declared_global
            scope = scope.parent
        return True


def global_names(root: ast.AST, *, with_annotations: bool = True) -> GlobalNames:
    """Return the names that the code inside `root` reads and binds in the scope around it."""
    scopes, ignored = [_Scope(None, None)], {"__class__"}
    reads: list[tuple[ast.Name, _Scope]] = []
    moved: dict[ast.AST | None, _Scope] = {}  # nodes that are not in their parent node's scope
    pending = [(root, scopes[0])]
    for node, scope in pending:  # it grows meanwhile
        scope = moved.get(node, scope)
        if type(node) is ast.Name and type(node.ctx) is ast.Load:
            reads.append((node, scope))
            continue
        if node is not root and (name := bound_name(node)):
            (ignored if type(node).__name__ in _TYPE_PARAMETERS else scope.binds).add(name)
        if type(node) in _SCOPES:
            moved |= dict.fromkeys(_evaluated_outside(node), scope)
            scopes.append(scope := _Scope(node, scope))
        elif type(node) is ast.AugAssign and isinstance(node.target, ast.Name):
            reads.append((node.target, scope))
        elif type(node) is ast.Global:
            scope.declared_global.update(node.names)
        elif type(node) is ast.NamedExpr:
            moved[node.target] = _outside_comprehensions(scope)
        skipped = None if with_annotations else annotation_of(node)
        pending += [(child, scope) for child in _parts(node) if child is not skipped]
    return GlobalNames(
        [node for node, scope in reads if node.id not in ignored and scope.is_global(node.id)],
        scopes[0].binds.union(*(scope.binds & scope.declared_global for scope in scopes)),
    )


def undefined_names(tree: ast.Module) -> set[str]:
    """Return the global names that a module reads, and that neither it nor Python defines."""
    names = global_names(tree, with_annotations=not has_future(tree, "annotations"))
    return {node.id for node in names.unbound()} - vars(builtins).keys()


def bound_name(node: ast.AST) -> str | None:
    """Return the name that a node itself binds, if any. `import *` binds "*"."""
    if type(node) is ast.Name:
        return None if type(node.ctx) is ast.Load else node.id
    if type(node) is ast.arg:
        return node.arg
    if type(node) is ast.alias:
        return node.asname or node.name.partition(".")[0]
    # Definitions, `except` clauses, patterns and type parameters.
    field = getattr(node, "name", None) or getattr(node, "rest", None)
    return field if isinstance(field, str) else None


def definite_bindings(node: ast.stmt) -> set[str]:
    """Return the names that a statement binds whenever it runs."""
    match node:
        case ast.FunctionDef(name) | ast.AsyncFunctionDef(name) | ast.ClassDef(name):
            return {name}
        case ast.Import() | ast.ImportFrom():
            return {name for name, module in imported(node) if not module.startswith(f"{name}.")}
        case ast.Assign([ast.Name(name)]) | ast.AnnAssign(ast.Name(name), _, ast.expr()):
            return {name}
    return set()


def _parts(node: ast.AST) -> list[ast.AST]:
    """Return the children of a node that can hold a name."""
    return [it for it in ast.iter_child_nodes(node) if it._fields and type(it) is not ast.Constant]


def _evaluated_outside(node: Any) -> Iterable[ast.AST | None]:
    """Return the parts of a definition or comprehension that belong to the scope around it."""
    if isinstance(node, _COMPREHENSIONS):
        return [node.generators[0].iter]
    if isinstance(node, ast.ClassDef):
        return [*node.decorator_list, *node.bases, *node.keywords]
    annotations = map(annotation_of, (node, *ast.iter_child_nodes(node.args)))
    decorators = node.decorator_list if isinstance(node, Function) else []
    return [*decorators, *annotations, *node.args.defaults, *node.args.kw_defaults]


def _outside_comprehensions(scope: _Scope) -> _Scope:
    while scope.parent and isinstance(scope.node, _COMPREHENSIONS):
        scope = scope.parent
    return scope
