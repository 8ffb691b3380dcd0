"""Smaller versions of the trees in an input. Cutting their lists would only scramble them."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from judge.fuzzing.values import Place
from judge.spec.annotations import holds_nodes
from judge.spec.trees import Children, children_of, level_order
from judge.spec.types import Calls, Either, Many, Record, Table, Tree, Type


def trees_in(value: Any, type_: Type, place: Place = ()) -> Iterator[tuple[Place, list[Any]]]:
    if not value or not holds_nodes(type_):
        return
    parts: Iterator[tuple[Any, Type]] = iter(())
    match type_:
        case Tree():
            yield place, value
        case Either(options):
            yield from trees_in(value, next(filter(holds_nodes, options)), place)
        case Many(_, item):
            parts = ((index, item) for index in range(len(value)))
        case Record(items):
            parts = enumerate(items)
        case Table(_, item):
            parts = ((key, item) for key in value)
        case Calls():
            parts = ((index, type_.named[call[0]].call) for index, call in enumerate(value))
    for key, inner in parts:
        yield from trees_in(value[key], inner, (*place, key))


def prunings(tree: list[Any]) -> Iterator[Callable[[], list[Any]]]:
    """A subtree alone, dropped, or replaced by a child; then small values in the same order."""
    children = children_of(tree)
    # In a long chain, the nodes that cut off a half, a quarter and so on are worth trying first.
    nodes = list(children)
    spaced = [nodes[-1 - (len(nodes) >> shift)] for shift in range(1, len(nodes).bit_length())]
    for node in dict.fromkeys([*spaced, *nodes]):
        yield partial(level_order, tree, children, node)
        for side, child in enumerate(children[node]):
            heirs = () if child is None else dict.fromkeys([None, *children[child]])
            yield from (partial(_relinked, tree, children, node, side, heir) for heir in heirs)
    yield partial(_ranked, tree)


def _relinked(
    tree: list[Any], children: Children, parent: int, side: int, heir: int | None
) -> list[Any]:
    left, right = children[parent]
    return level_order(tree, children | {parent: (left, heir) if side else (heir, right)}, 0)


def _ranked(tree: list[Any]) -> list[Any]:
    numbers = sorted({value for value in tree if type(value) in (int, float)})
    ranks = {number: rank for rank, number in enumerate(numbers)}
    return [ranks.get(value, value) for value in tree]
