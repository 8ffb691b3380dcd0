"""Makes code walk its sets in another order, which shows what depends on that order.

Another hash seed would not do, since it leaves a set of numbers as it is.
"""

import ast
import builtins
from collections.abc import Iterator, Set
from typing import Any

from judge.harness.python.syntax import Function
from judge.harness.python.tracing.instrument import is_compiled

OTHER_ORDERS = (1, 2, 3)
_WALK = "__walk__"
# These only read their arguments, so a copy can stand in for a set.
_READERS = frozenset(
    "list tuple iter enumerate zip zip_longest map filter sorted min max join extend update dict "  # noqa: SIM905
    "fromkeys Counter OrderedDict deque chain islice product combinations permutations".split()
)


def mark_walks(node: ast.AST) -> None:
    """Pass each value that the code iterates over through the function of `use_order`."""
    if isinstance(node, Function) and is_compiled(node):
        return
    for child in ast.iter_child_nodes(node):
        mark_walks(child)
    match node:
        case ast.For() | ast.comprehension():
            node.iter = _marked(node.iter)
        case ast.YieldFrom() | ast.Starred(ctx=ast.Load()):
            node.value = _marked(node.value)
        case ast.Call(ast.Attribute(attr="pop") as method, []):
            method.value = _marked(method.value)
        case ast.Call(ast.Name(name) | ast.Attribute(attr=name)) if name in _READERS:
            node.args = [it if isinstance(it, ast.Starred) else _marked(it) for it in node.args]


def _marked(value: ast.expr) -> ast.expr:
    call = ast.Call(ast.Name(_WALK, ast.Load()), [ast.Constant(None), value], [])
    return ast.copy_location(call, value)


def use_order(order: int) -> None:
    """Have marked code walk its sets in one of `OTHER_ORDERS`, or with 0 as Python does."""

    def walk(_: None, value: Any) -> object:
        return _Walk(value, order) if isinstance(value, set | frozenset) else value

    vars(builtins)[_WALK] = walk if order else {}.get  # which runs no Python code


class _Walk(set[object]):
    """A copy of a set that gives its items reversed or rotated."""

    def __init__(self, source: Set[object], order: int) -> None:
        super().__init__(items := list(source))
        start = 1 if order == 2 else len(items) // 2
        self._source = source
        self._items = items[::-1] if order == 1 else items[start:] + items[:start]

    def __iter__(self) -> Iterator[object]:
        return iter(self._items)

    def pop(self) -> object:
        item = self._items.pop() if self._items else super().pop()
        self._source.remove(item)  # type: ignore[attr-defined]
        return item
