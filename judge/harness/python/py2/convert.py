"""The conversion of Python 2 to Python 3.

fissix rewrites the syntax. Its fixers for names are not used, since they also rename a file's own
`long`, `queue` or `node.next`: names get their old meaning from `emulate`.
"""

import ast
import os
import re
import sys
from functools import cache
from typing import Any

from judge.harness.python.py2 import emulate
from judge.harness.python.syntax import has_future, prepend, rename_modules, without_strings

RENAMED_MODULES = {
    "ConfigParser": "configparser",
    "Queue": "queue",
    "StringIO": "io",
    "__builtin__": "builtins",
    "cPickle": "pickle",
    "cStringIO": "io",
}
_FIXERS = "except exec metaclass ne numliterals paren print raise repr tuple_params unicode"
_DEEPEST_BRACKETS = 200  # Python's own limit


def convert(code: str) -> tuple[str, list[int]]:
    """Return Python 3 text and the original number of each line, or raise `SyntaxError`."""
    _check_nesting(code)
    sys.set_int_max_str_digits(0)  # Python 2 takes a literal of any length
    tool = _tool()
    from fissix.pgen2 import parse, tokenize

    try:
        tree = tool.refactor_string(code + "\n", "")
    except parse.ParseError as error:
        raise SyntaxError("invalid syntax", ("", error.context[1][0], 0, "")) from None
    except tokenize.TokenError as error:
        raise SyntaxError(error.args[0]) from None
    return str(tree), _original_lines(tree)


def _check_nesting(code: str) -> None:
    """Refuse brackets deeper than Python allows, which would take fissix very long to parse."""
    depth, line = 0, 1
    for mark in re.findall(r"[][(){}\n]", without_strings(code)):
        line += mark == "\n"
        depth += (mark in "([{") - (mark in ")]}")
        if depth > _DEEPEST_BRACKETS:
            raise SyntaxError("too many nested parentheses", ("", line, 0, ""))


@cache
def _tool() -> Any:
    # Importing fissix saves its grammar in the user's cache, and a box can write only here.
    os.environ["HOME"] = os.environ["XDG_CACHE_HOME"] = os.getcwd()
    from fissix.refactor import RefactoringTool

    return RefactoringTool([f"fissix.fixes.fix_{name}" for name in _FIXERS.split()], explicit=True)


def _original_lines(tree: Any) -> list[int]:
    """Map each line to its origin. A line of only new tokens takes that of the line before."""
    origins: dict[int, int] = {}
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


def keep_meaning(tree: ast.Module, original_lines: list[int]) -> None:
    """Give a converted tree Python 2's behaviour and its author's line numbers."""
    nodes: list[Any] = list(ast.walk(tree))
    for node in nodes:
        if hasattr(node, "lineno"):
            node.lineno = node.end_lineno = original_lines[node.lineno]
            node.col_offset = node.end_col_offset = 0
    _Semantics(true_division=has_future(tree, "division")).visit(tree)
    rename_modules(tree, RENAMED_MODULES)
    prepend(tree, _restored_names(nodes))
    ast.fix_missing_locations(tree)


def _restored_names(nodes: list[ast.AST]) -> list[ast.stmt]:
    """Return statements that give the standard modules in use their old names back."""
    mentioned = {getattr(node, field, "") for node in nodes for field in ("id", "name", "module")}
    return [
        statement
        for module in sorted(mentioned & emulate.MOVED.keys())
        for name, new in emulate.MOVED[module].items()
        for statement in ast.parse(
            "__import__({!r}).{} = __import__({!r}).{}".format(module, name, *new.split("."))
        ).body
    ]


class _Semantics(ast.NodeTransformer):
    """The rewriting of division, old methods and classes."""

    def __init__(self, true_division: bool) -> None:
        self._true_division = true_division

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        if self._true_division or not isinstance(node.op, ast.Div):
            return node
        return ast.copy_location(_call(emulate.DIVIDE, node.left, node.right), node)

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
        kind: Any = type(node.target)
        quotient = _call(emulate.DIVIDE, kind(**parts | {"ctx": ast.Load()}), node.value)
        steps.append(ast.Assign([kind(**parts)], quotient))
        return [ast.copy_location(step, node) for step in steps]

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.func, ast.Attribute) and node.func.attr in emulate.OLD_METHODS:
            node.args[:0] = [node.func.value, ast.Constant(node.func.attr)]
            node.func = ast.Name(emulate.CALL_METHOD, ast.Load())
        return node

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        self.generic_visit(node)
        node.decorator_list.append(ast.Name(emulate.CLASSIC, ast.Load()))
        return node


def _call(function: str, *arguments: ast.expr) -> ast.Call:
    return ast.Call(ast.Name(function, ast.Load()), list(arguments), [])
