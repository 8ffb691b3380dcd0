"""Rewrites functions so that they tell a `Recorder` what they run, and otherwise do the same."""

import ast
from typing import Any, TypeVar

from judge.harness.python.syntax import Function
from judge.harness.python.tracing.recorder import (
    ARM,
    BRANCH,
    HITS,
    LINE,
    OPERAND,
    PEAK,
    STEP,
    Probe,
)

Node = TypeVar("Node", bound=ast.AST)


class Instrumenter(ast.NodeTransformer):
    """The rewriter of one program's files. A probe's number is its index in `probes`.

    Code that runs on import gets no probes, since no input can change what it does.
    `with_peaks` adds probes that hold the highest value of what a `while` tests, such as the length
    of a queue, and of what is compared with a fixed number.
    """

    def __init__(
        self, *, with_operands: bool = True, with_steps: bool = True, with_peaks: bool = False
    ) -> None:
        self.probes: list[Probe] = []
        self._with_operands, self._operands = with_operands, 0
        self._with_steps, self._with_peaks = with_steps, with_peaks
        self._file, self._is_in_function = "", False

    def instrument(self, tree: Node, file: str) -> Node:
        """Change a file's tree in place, and return it."""
        self._file = file
        return ast.fix_missing_locations(self.visit(tree))  # type: ignore[no-any-return]

    def visit(self, node: ast.AST) -> Any:
        if self._is_in_function or isinstance(node, Function | ast.Lambda):
            return super().visit(node)
        return self.generic_visit(node)

    def visit_FunctionDef(self, node: Function) -> ast.AST:
        if is_compiled(node):
            return node
        was_in_function, self._is_in_function = self._is_in_function, True
        docstring = node.body[: ast.get_docstring(node, clean=False) is not None]
        body = self._block(node.body[len(docstring) :], node, LINE)
        node.body = [*docstring, *self._step(node), *body]
        self._is_in_function = was_in_function
        return node

    def visit_AsyncFunctionDef(self, node: Function) -> ast.AST:
        return self.visit_FunctionDef(node)

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        was_in_function, self._is_in_function = self._is_in_function, True
        node.body = self.visit(node.body)
        if self._with_steps:
            node.body = ast.BoolOp(ast.And(), [_call(STEP, node), node.body])
        self._is_in_function = was_in_function
        return node

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        self._is_in_function = False
        self.generic_visit(node)
        self._is_in_function = True
        return node

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        node.value = node.value and self.visit(node.value)
        return node

    def visit_If(self, node: ast.If) -> ast.AST:
        node.test = self.visit(node.test)
        node.body = self._block(node.body, node, LINE | ARM)
        node.orelse = self._block(node.orelse, node, LINE | ARM)
        return node

    def visit_While(self, node: ast.While) -> ast.AST:
        node.test = self.visit(node.test)
        if isinstance(node.test, ast.Name | ast.Attribute):
            node.test = self._peaking(node.test)
        return self._loop(node)

    def visit_For(self, node: ast.For | ast.AsyncFor) -> ast.AST:
        node.iter = self.visit(node.iter)
        return self._loop(node)

    def visit_AsyncFor(self, node: ast.AsyncFor) -> ast.AST:
        return self.visit_For(node)

    def visit_With(self, node: ast.With | ast.AsyncWith) -> ast.AST:
        node.items = list(map(self.visit, node.items))
        node.body = self._block(node.body, node, LINE)
        return node

    def visit_AsyncWith(self, node: ast.AsyncWith) -> ast.AST:
        return self.visit_With(node)

    def visit_Try(self, node: ast.Try | ast.TryStar) -> ast.AST:
        node.body = self._block(node.body, node, LINE)
        for handler in node.handlers:
            handler.body = self._block(handler.body, node, LINE | ARM)
        node.orelse = node.orelse and self._block(node.orelse, node, LINE)
        node.finalbody = node.finalbody and self._block(node.finalbody, node, LINE)
        return node

    def visit_TryStar(self, node: ast.TryStar) -> ast.AST:
        return self.visit_Try(node)

    def visit_Match(self, node: ast.Match) -> ast.AST:
        node.subject = self.visit(node.subject)
        for case in node.cases:
            case.guard = case.guard and self.visit(case.guard)
            case.body = self._block(case.body, node, LINE | ARM)
        return node

    def visit_IfExp(self, node: ast.IfExp) -> ast.AST:
        self.generic_visit(node)
        node.test = self._branching(node.test)
        return node

    def visit_comprehension(self, node: ast.comprehension) -> ast.AST:
        self.generic_visit(node)
        steps = [_call(STEP, node.target)] if self._with_steps else []
        node.ifs = [*steps, *map(self._branching, node.ifs)]
        return node

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self.generic_visit(node)
        match node:
            case ast.Compare(left, [_], [ast.Constant(int(limit))]) if limit > 1:
                node.left = self._peaking(left)
        if self._with_operands and not isinstance(node.ops[0], ast.Is | ast.IsNot):
            numbered = enumerate([node.left, *node.comparators], self._operands)
            node.left, *node.comparators = (
                _call(OPERAND, operand, ast.Constant(at), operand) for at, operand in numbered
            )
            self._operands += len(node.comparators) + 2  # a gap keeps two comparisons apart
        return node

    def _loop(self, node: ast.For | ast.AsyncFor | ast.While) -> ast.AST:
        node.body = [*self._step(node), *self._block(node.body, node, LINE | ARM)]
        node.orelse = node.orelse and self._block(node.orelse, node, LINE | ARM)
        return node

    def _block(self, statements: list[ast.stmt], owner: ast.stmt, marks: int) -> list[ast.stmt]:
        """Count the runs of a block, and mark each later statement that is reached."""
        if not statements:  # as a missing `else`
            return [_statement(f"{HITS}[{self._probe(owner, marks & ARM)}] += 1", owner)]
        block = []
        for index, statement in enumerate(statements):
            probe = self._probe(statement, LINE if index else marks)
            block.append(_statement(f"{HITS}[{probe}] {'=' if index else '+='} 1", statement))
            block.append(self.visit(statement))
        return block

    def _step(self, place: ast.AST) -> list[ast.stmt]:
        return [_statement(f"{STEP}()", place)] if self._with_steps else []

    def _branching(self, condition: ast.expr) -> ast.expr:
        if_true, _ = self._probe(condition, ARM), self._probe(condition, ARM)
        return _call(BRANCH, condition, ast.Constant(if_true), condition)

    def _peaking(self, value: ast.expr) -> ast.expr:
        if not self._with_peaks:
            return value
        return _call(PEAK, value, ast.Constant(self._probe(value, 0)), value)

    def _probe(self, node: ast.stmt | ast.expr, marks: int) -> int:
        self.probes.append((self._file, node.lineno, marks))
        return len(self.probes) - 1


def is_compiled(function: Function) -> bool:
    """Return whether a compiler such as numba's reads the bytecode, which must not change."""
    return any("jit" in ast.unparse(each) for each in function.decorator_list)


def _call(name: str, place: ast.AST, *arguments: ast.expr) -> ast.expr:
    return ast.copy_location(ast.Call(ast.Name(name, ast.Load()), list(arguments), []), place)


def _statement(code: str, place: ast.AST) -> ast.stmt:
    [statement] = ast.parse(code).body
    for node in ast.walk(statement):
        ast.copy_location(node, place)
    return statement
