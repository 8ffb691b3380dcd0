"""The signs that tell Python 2 from Python 3."""

import ast
from collections.abc import Iterator

from judge.harness.python.py2 import emulate
from judge.harness.python.py2.convert import RENAMED_MODULES
from judge.harness.python.syntax import annotation_of

PRINT_TO_FILE = "print >>"  # Python 3 reads this as a shift
EXCEPT_COMMA = "except Error, name"  # from 3.14, Python reads this as two exception types
_OLD_METHODS = emulate.OLD_METHODS.keys() - {"items", "keys", "next", "sort", "values"}
_VERSION_NAMES = ("version_info", "python_version", "PY2", "PY3")
_NEW_SYNTAX = (ast.JoinedStr, ast.NamedExpr, ast.Nonlocal, ast.Match, ast.AsyncFunctionDef)
_OLD_SYNTAX = (
    "Missing parentheses in call",
    "exception types must be parenthesized",
    "leading zeros",
    "parameters cannot be parenthesized",
)


def is_old_syntax(error: SyntaxError) -> bool:
    return any(complaint in error.msg for complaint in _OLD_SYNTAX)


def find_evidence(tree: ast.Module, undefined: set[str]) -> str | None:
    """Return a name or form that only Python 2 has, in a file that Python 3 can parse."""
    old_builtins = undefined & emulate.ONLY_IN_PYTHON2.keys()
    signs = {node: sign for node in ast.walk(tree) if (sign := _sign(node, old_builtins))}
    if not signs or any(map(_is_for_python3, ast.walk(tree))):
        return None
    nodes = list(_unguarded(tree))
    own = {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
    found = [signs[node] for node in nodes if node in signs]
    if PRINT_TO_FILE in found:
        return PRINT_TO_FILE
    if EXCEPT_COMMA in signs.values():
        return EXCEPT_COMMA
    if "__cmp__" in found and not own & {"__lt__", "__gt__"}:
        return "__cmp__"
    return next((sign for sign in found if sign not in own), None)


def reads_text(tree: ast.Module) -> bool:
    """Return whether a file has the likes of `input().split()`, which needs Python 3."""
    nodes = list(_unguarded(tree))
    bound = {getattr(node, "name", None) for node in nodes}
    bound |= {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
    owners = (node.value for node in nodes if isinstance(node, ast.Attribute))
    calls = (getattr(owner.func, "id", None) for owner in owners if isinstance(owner, ast.Call))
    return "input" not in bound and "input" in calls


def _unguarded(tree: ast.Module) -> Iterator[ast.AST]:
    """Yield every node, but for those that run only behind a flag or a test of the version."""
    flags = set(_flags(tree))
    pending: list[ast.AST] = [tree]
    while pending:
        node = pending.pop()
        if not _is_guard(node, flags):
            yield node
            pending += ast.iter_child_nodes(node)


def _flags(tree: ast.Module) -> Iterator[str]:
    """Yield the global names and the parameters that hold a truth value."""
    for node in tree.body:
        match node:
            case ast.Assign([ast.Name(name)], ast.Constant(bool()) | ast.Compare() | ast.BoolOp()):
                yield name
            case ast.Assign([ast.Name(name)], ast.Constant(0 | 1) | ast.Call()) if name.isupper():
                yield name
    for signature in ast.walk(tree):
        if isinstance(signature, ast.arguments):
            pairs = zip(signature.args[::-1], signature.defaults[::-1], strict=False)
            yield from (name.arg for name, value in pairs if getattr(value, "value", 0) is False)


def _is_guard(node: ast.AST, flags: set[str]) -> bool:
    match node:
        case ast.Try(body, handlers):
            caught = " ".join(ast.unparse(each.type) if each.type else "" for each in handlers)
            is_short = all(isinstance(s, (ast.Import, ast.ImportFrom, ast.Assign)) for s in body)
            probes = ("ImportError", "ModuleNotFoundError", "NameError", "AttributeError")
            return any(error in caught for error in probes) or (is_short and not caught)
        case ast.If(test) | ast.IfExp(test) | ast.BoolOp(_, [test, *_]):
            return _is_flag(test, flags)
    return False


def _is_flag(test: ast.expr, flags: set[str]) -> bool:
    match test:
        case ast.BoolOp(_, [first, *_]) | ast.UnaryOp(ast.Not(), first):
            return _is_flag(first, flags)
        case ast.Name(name):
            return name in flags
    return isinstance(test, ast.Constant) or ast.unparse(test) in ("str is bytes", "bytes is str")


def _is_for_python3(node: ast.AST) -> bool:
    """Return whether a node has syntax that Python 2 lacks, or asks which version is running."""
    name = getattr(node, "attr", None) or getattr(node, "id", None)
    if name in _VERSION_NAMES or (name == "version" and ast.unparse(node) == "sys.version"):
        return True
    return bool(annotation_of(node)) or isinstance(node, _NEW_SYNTAX)


def _sign(node: ast.AST, old_builtins: set[str]) -> str | None:
    """Return the name or form of Python 2's that a node shows, if any."""
    match node:
        case ast.Name(name):
            return name if name in old_builtins else None
        case ast.AST() if not node._fields:  # half of all nodes: an operator or a context
            return None
        case ast.BinOp(ast.Name("print")):
            return PRINT_TO_FILE
        case ast.ExceptHandler(type=ast.Tuple(elts=[first, ast.Name(id=name)]) as both):
            is_bare = both.col_offset == first.col_offset  # no parentheses
            return EXCEPT_COMMA if is_bare and name.islower() else None
        case ast.FunctionDef("__cmp__"):
            return "__cmp__"
    return _old_library_name(node)


def _old_library_name(node: ast.AST) -> str | None:
    match node:
        case ast.Import(names=aliases):
            return next((alias.name for alias in aliases if alias.name in RENAMED_MODULES), None)
        case ast.ImportFrom(module=module) if module in RENAMED_MODULES:
            return module
        case ast.Call(func=ast.Attribute(attr=method, value=owner)) if method in _OLD_METHODS:
            return None if ast.unparse(owner) == "six" else method
        case ast.Call(func=ast.Name(id="sorted") | ast.Attribute(attr="sort"), keywords=keywords):
            return "cmp=" if any(keyword.arg == "cmp" for keyword in keywords) else None
        case ast.Attribute(ast.Name(module), name) if name in emulate.MOVED.get(module, ()):
            return f"{module}.{name}"
        case ast.ImportFrom(str(module), aliases):
            moved = (it.name for it in aliases if it.name in emulate.MOVED.get(module, ()))
            return next((f"{module}.{name}" for name in moved), None)
    return None
