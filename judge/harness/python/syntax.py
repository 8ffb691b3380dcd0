"""What Python's source and syntax trees show: imports, main guards, and the scope of each name.

`symtable` knows the scope rules too, but it takes only whole texts and gives no line numbers. Every
file goes through `global_names`, so that tests `type(node)` where `match` would be slower.
"""

import ast
import builtins
import re
import sys
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple, TypeGuard

Function = ast.FunctionDef | ast.AsyncFunctionDef
Import = ast.Import | ast.ImportFrom

# A string need not be closed, or the search would start over at each quote inside it.
STRING_OR_COMMENT = "|".join(
    [r"#[^\n]*"]
    + [rf"{quote * 3}(?:\\.?|[^\\])*?(?:{quote * 3}|\Z)" for quote in "'\""]
    + [rf"{quote}(?:\\.|[^\\{quote}\n])*{quote}?" for quote in "'\""]
)
_MAIN_GUARDS = ("__name__ == '__main__'", "'__main__' == __name__")
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
FUNCTION_SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda, *_COMPREHENSIONS)
_SCOPES = {*FUNCTION_SCOPES, ast.ClassDef}
_TYPE_PARAMETERS = ("TypeVar", "TypeVarTuple", "ParamSpec")  # kinds of node, since Python 3.12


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


def rename_modules(tree: ast.Module, new_names: dict[str, str]) -> set[str]:
    """Point a tree's imports at other modules. Return the old names that it did import."""
    renamed = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and node.module in new_names and not node.level:
            renamed.add(node.module)
            node.module = new_names[node.module]
        for alias in node.names if isinstance(node, ast.Import) else ():
            if alias.name in new_names:
                renamed.add(alias.name)
                alias.name, alias.asname = new_names[alias.name], alias.asname or alias.name
    return renamed


def is_standard(module: str) -> bool:
    return module.partition(".")[0] in sys.stdlib_module_names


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
        # The scope in which `:=` binds.
        self.outer: _Scope = parent.outer if parent and isinstance(node, _COMPREHENSIONS) else self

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
            moved[node.target] = scope.outer
        skipped = None if with_annotations else annotation_of(node)
        pending += [(child, scope) for child in parts_of(node) if child is not skipped]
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


def parts_of(node: ast.AST) -> list[ast.AST]:
    """Return the children of a node that can hold a name."""
    parts = []
    for field in node._fields:  # `ast.iter_child_nodes` takes twice as long
        value = getattr(node, field, None)
        for it in value if type(value) is list else (value,):
            if isinstance(it, ast.AST) and it._fields and type(it) is not ast.Constant:
                parts.append(it)
    return parts


def _evaluated_outside(node: Any) -> Iterable[ast.AST | None]:
    """Return the parts of a definition or comprehension that belong to the scope around it."""
    if isinstance(node, _COMPREHENSIONS):
        return [node.generators[0].iter]
    if isinstance(node, ast.ClassDef):
        return [*node.decorator_list, *node.bases, *node.keywords]
    annotations = map(annotation_of, (node, *ast.iter_child_nodes(node.args)))
    decorators = node.decorator_list if isinstance(node, Function) else []
    return [*decorators, *annotations, *node.args.defaults, *node.args.kw_defaults]


def reachable(start: Iterable[str], edges: dict[str, set[str]]) -> set[str]:
    """Return the names in `start` and all that `edges` lead to from them."""
    found = set(start)
    pending = list(found)
    while pending:
        new = edges.get(pending.pop(), set()) - found
        found |= new
        pending += new
    return found
