"""Telling Python 2 from Python 3, and converting it.

fissix rewrites the syntax. Built-in names are left alone, since it would also rename a file's
own `long` or `reduce`: `python2_runtime` supplies them.
"""

import ast
import os
from collections.abc import Iterator
from functools import cache
from typing import Any

from judge.loading import python2_runtime as runtime

_FIXERS = (
    "dict except exec funcattrs has_key imports metaclass methodattrs ne next nonzero numliterals "
    "paren print raise repr throw tuple_params"
)
_OLD_MODULES = {"ConfigParser", "Queue", "StringIO", "__builtin__", "cPickle", "cStringIO"}
_OLD_METHODS = {"has_key", "iteritems", "iterkeys", "itervalues", "viewitems", "viewkeys"}
_OLD_SPECIAL_METHODS = {"__cmp__", "__div__", "__rdiv__", "__eq__"}


def telltale(tree: ast.Module, undefined: set[str]) -> str | None:
    """A name that only Python 2 has, in a file that Python 3 can parse."""
    old_builtins = undefined & runtime.ONLY_IN_PYTHON2.keys()
    nodes = list(_unguarded(tree))
    own = {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
    if "__cmp__" in own and not own & {"__lt__", "__gt__"}:
        return "__cmp__"
    for node in nodes:
        if isinstance(node, ast.Name) and node.id in old_builtins:
            return node.id
        if (name := _old_name(node)) and name not in own:
            return name
    return None


def _unguarded(tree: ast.AST) -> Iterator[ast.AST]:
    """Every node, but for those with which a file caters to both versions."""
    pending = [tree]
    while pending:
        node = pending.pop()
        if not _tests_version(node):
            yield node
            pending += ast.iter_child_nodes(node)


def _tests_version(node: ast.AST) -> bool:
    if isinstance(node, ast.Try):
        caught = " ".join(ast.unparse(h.type) if h.type else "" for h in node.handlers)
        is_short = all(isinstance(s, (ast.Import, ast.ImportFrom, ast.Assign)) for s in node.body)
        probes = ("ImportError", "ModuleNotFoundError", "NameError", "AttributeError")
        return any(error in caught for error in probes) or (is_short and not caught)
    return isinstance(node, (ast.If, ast.IfExp)) and any(
        isinstance(part, ast.Attribute) and part.attr in ("version_info", "version", "PY2")
        for part in ast.walk(node.test)
    )


def _old_name(node: ast.AST) -> str | None:
    match node:
        case ast.Import(names=aliases):
            return next((alias.name for alias in aliases if alias.name in _OLD_MODULES), None)
        case ast.ImportFrom(module=module) if module in _OLD_MODULES:
            return module
        case ast.Call(func=ast.Attribute(attr=method, value=owner)) if method in _OLD_METHODS:
            return None if ast.unparse(owner) == "six" else method
        case ast.Call(func=ast.Name(id="sorted") | ast.Attribute(attr="sort"), keywords=keywords):
            return "cmp=" if any(keyword.arg == "cmp" for keyword in keywords) else None
    return next((f"{module}.{name}" for module, name in _moved_names(node)), None)


def _moved_names(node: ast.AST) -> list[tuple[str, str]]:
    match node:
        case ast.Attribute(value=ast.Name(id=module), attr=name):
            return [(module, name)] if name in runtime.MOVED.get(module, ()) else []
        case ast.ImportFrom(module=str(module), names=aliases):
            return [(module, a.name) for a in aliases if a.name in runtime.MOVED.get(module, ())]
    return []


def convert(code: str) -> tuple[str, list[int]]:
    """Python 3 text, and the original line of each of its lines. Raises `SyntaxError`."""
    failures = []
    for print_function in (False, True):
        tool = _tool(print_function)
        from fissix.pgen2 import parse, tokenize

        try:
            tree = tool.refactor_string(code + "\n", "")
        except parse.ParseError as error:
            failures.append(syntax_error("invalid syntax", error.context[1][0]))
        except tokenize.TokenError as error:
            failures.append(syntax_error(error.args[0], 0))
        else:
            return str(tree), _original_lines(tree)
    raise max(failures, key=lambda failure: failure.lineno or 0)


def syntax_error(message: str, line: int) -> SyntaxError:
    return SyntaxError(message, ("", line, 0, ""))


@cache
def _tool(print_function: bool) -> Any:
    # Importing fissix saves its grammar in the user's cache, and a box can write only here.
    os.environ["HOME"] = os.environ["XDG_CACHE_HOME"] = os.getcwd()
    from fissix.refactor import RefactoringTool

    fixers = [f"fissix.fixes.fix_{name}" for name in _FIXERS.split()]
    return RefactoringTool(fixers, {"print_function": print_function}, explicit=fixers)


def _original_lines(tree: Any) -> list[int]:
    """Tokens that survive conversion remember their line; new ones take the last one seen."""
    origins = {}
    line = 1
    for leaf in tree.leaves():
        line += leaf.prefix.count("\n")
        if leaf.lineno and leaf.value.strip():
            origins.setdefault(line, leaf.lineno)
        line += leaf.value.count("\n")
    lines = [1]
    for number in range(1, line + 1):
        lines.append(origins.get(number, lines[-1]))
    return lines


def keep_meaning(tree: ast.Module, original_lines: list[int]) -> ast.Module:
    """Give a converted tree Python 2's behaviour and its author's line numbers."""
    nodes: list[Any] = list(ast.walk(tree))
    for node in nodes:
        if hasattr(node, "lineno"):
            node.lineno = node.end_lineno = original_lines[node.lineno]
            node.col_offset = node.end_col_offset = 0
    true_division = any(
        isinstance(node, ast.ImportFrom)
        and node.module == "__future__"
        and any(alias.name == "division" for alias in node.names)
        for node in tree.body
    )
    tree = _Semantics(true_division).visit(tree)
    tree.body[:0] = _restored_names(nodes)
    return ast.fix_missing_locations(tree)


def _restored_names(nodes: list[ast.AST]) -> list[ast.stmt]:
    """Statements that give the standard modules in use their old names back."""
    mentioned = {getattr(node, field, None) for node in nodes for field in ("id", "name", "module")}
    return [
        statement
        for module in sorted(mentioned & runtime.MOVED.keys())
        for name, new in runtime.MOVED[module].items()
        for statement in ast.parse(
            "__import__({!r}).{} = __import__({!r}).{}".format(module, name, *new.split("."))
        ).body
    ]


class _Semantics(ast.NodeTransformer):
    def __init__(self, true_division: bool) -> None:
        self._true_division = true_division

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        if self._true_division or not isinstance(node.op, ast.Div):
            return node
        return ast.copy_location(_call(runtime.DIVIDE, node.left, node.right), node)

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST | list[ast.stmt]:
        self.generic_visit(node)
        if self._true_division or not isinstance(node.op, ast.Div):
            return node
        # The parts of the target are evaluated once, into variables that no source can name.
        parts = dict(ast.iter_fields(node.target))
        steps: list[ast.stmt] = []
        for field in [field for field in ("value", "slice") if field in parts]:
            steps.append(ast.Assign([ast.Name(f"<{field}>", ast.Store())], parts[field]))
            parts[field] = ast.Name(f"<{field}>", ast.Load())
        kind = type(node.target)
        quotient = _call(runtime.DIVIDE, kind(**parts | {"ctx": ast.Load()}), node.value)
        steps.append(ast.Assign([kind(**parts)], quotient))
        return [ast.copy_location(step, node) for step in steps]

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        compares = node.args or any(keyword.arg == "cmp" for keyword in node.keywords)
        if compares and isinstance(node.func, ast.Attribute) and node.func.attr == "sort":
            node.args.insert(0, node.func.value)
            node.func = ast.Name(runtime.SORT, ast.Load())
        return node

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        self.generic_visit(node)
        if any(getattr(member, "name", None) in _OLD_SPECIAL_METHODS for member in node.body):
            node.decorator_list.append(ast.Name(runtime.CLASSIC, ast.Load()))
        return node


def _call(function: str, *arguments: ast.expr) -> ast.Call:
    return ast.Call(ast.Name(function, ast.Load()), list(arguments), [])
