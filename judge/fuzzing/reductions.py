"""Smaller versions of an input, boldest first. Many are illegal; the caller sorts that out."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from typing import Any

from judge.fuzzing.texts import text_reductions
from judge.fuzzing.values import (
    Arguments,
    Place,
    is_grid,
    places,
    positions,
    replaced,
    simpler_number,
    spans,
    without,
)
from judge.model.interfaces import Interface
from judge.model.trees import Children, children_of, level_order
from judge.model.types import (
    CallsType,
    CollectionType,
    DictType,
    TreeType,
    TupleType,
    Type,
    UnionType,
    holds_nodes,
)

Reduction = Callable[[], Arguments]  # put off, since a large grid has thousands

_MOST_PAIRED_CUTS = 150


def reductions(interface: Interface, arguments: Arguments) -> Iterator[Reduction]:
    if interface.is_typed:
        return _value_reductions(interface, arguments)
    return text_reductions(*arguments)


def _value_reductions(interface: Interface, arguments: Arguments) -> Iterator[Reduction]:
    names = list(interface.parameters)
    board = names.index(interface.board.grid) if interface.board else None
    for index, value in enumerate(arguments):
        if is_grid(value):
            crop = partial(_cropped, arguments, index, positions(interface, arguments))
            yield from (partial(crop, *cut) for cut in _cuts(len(value), len(value[0])))
    if interface.board and board is not None:
        yield from _clearings(arguments, board, interface.board.wall)
    for place, tree in trees_in(arguments, TupleType(tuple(interface.parameters.values()))):
        yield from (partial(_remade, arguments, place, pruned) for pruned in prunings(tree))
    others = []
    for place, value in places(arguments):
        if place and place[0] != board and not _is_form_of_call(interface, place):
            others.append((place, value))
            yield from (partial(replaced, arguments, place, new) for new in _simpler(value))
    for (number, _), twins in _equal_numbers(others).items():
        if len(twins) > 1:
            yield from (partial(_all_replaced, arguments, twins, new) for new in _simpler(number))


def _remade(arguments: Arguments, place: Place, make: Callable[[], Any]) -> Arguments:
    return replaced(arguments, place, make())


def _is_form_of_call(interface: Interface, place: Place) -> bool:
    """A call can be dropped and its arguments shrunk, but its name and length must stay."""
    is_in_calls = interface.calls is not None and place[0] == len(interface.parameters) - 1
    return is_in_calls and len(place) > 1 and place[2:] in ((), (0,))


def _equal_numbers(values: list[tuple[Place, Any]]) -> dict[tuple[int, int | None], list[Place]]:
    """Numbers that must stay equal can only shrink together: within an argument, or across all."""
    twins = defaultdict(list)
    for place, value in values:
        if type(value) is int:
            for argument in (None, place[0]):
                twins[value, argument].append(place)
    return twins


def _cuts(height: int, width: int) -> Iterator[tuple[range, range]]:
    yield from ((rows, range(0)) for rows in spans(height))
    yield from ((range(0), columns) for columns in spans(width))
    if height * width <= _MOST_PAIRED_CUTS:
        for row, column in product(range(height), range(width)):
            yield range(row, row + 1), range(column, column + 1)


def _cropped(
    arguments: Arguments, index: int, cells: list[int], rows: range, columns: range
) -> Arguments:
    """Without some rows and columns. Positions move with their cells."""
    grid = [without(row, columns) for row in without(arguments[index], rows)]
    sizes = (len(grid), len(grid[0]) if grid else 0)
    arguments = replaced(arguments, (index,), grid)
    for cell in cells:
        moved = (
            min(at - len(range(span.start, min(at, span.stop))), size - 1)
            for at, span, size in zip(arguments[cell], (rows, columns), sizes, strict=False)
        )
        arguments = replaced(arguments, (cell,), type(arguments[cell])(moved))
    return arguments


def _clearings(arguments: Arguments, index: int, wall: object) -> Iterator[Reduction]:
    cells = [
        (row, column, cell)
        for row, line in enumerate(arguments[index])
        for column, cell in enumerate(line)
    ]
    walls = [(row, column) for row, column, cell in cells if cell == wall]
    for floor in [cell for *_, cell in cells if cell != wall][:1]:
        for span in (range(len(walls)), *spans(len(walls))) if walls else ():
            yield partial(_cleared, arguments, index, walls[span.start : span.stop], floor)


def _cleared(
    arguments: Arguments, index: int, walls: list[tuple[int, int]], floor: Any
) -> Arguments:
    grid = list(map(list, arguments[index]))
    for row, column in walls:
        grid[row][column] = floor
    is_text = isinstance(arguments[index][0], str)
    return replaced(arguments, (index,), list(map("".join, grid)) if is_text else grid)


def _all_replaced(arguments: Arguments, twins: list[Place], new: int) -> Arguments:
    for place in twins:
        arguments = replaced(arguments, place, new)
    return arguments


def _simpler(value: Any) -> Iterator[Any]:
    match value:
        case bool():
            yield False
        case int():
            yield from simpler_number(value)
        case float():
            yield from (0.0, 1.0, abs(value))
            if math.isfinite(value):
                yield from (float(int(value)), float(int(value / 2)), round(value, 1))
        case str() | list() | tuple():
            yield value[:0]
            yield from (without(value, span) for span in spans(len(value)))
            if isinstance(value, str):
                yield from (value.replace(letter, "a") for letter in dict.fromkeys(value))
        case _:
            yield from _simpler_keys(value)


def _simpler_keys(value: Any) -> Iterator[Any]:
    match value:
        case dict():
            for gone in value:
                yield {key: value[key] for key in value if key != gone}
                for simpler in _simpler(gone):
                    yield {simpler if key == gone else key: value[key] for key in value}
        case set() | frozenset():
            for gone in sorted(value, key=repr):
                yield value - {gone}
                yield from (value - {gone} | {simpler} for simpler in _simpler(gone))


def trees_in(value: Any, type_: Type, place: Place = ()) -> Iterator[tuple[Place, list[Any]]]:
    if not value or not holds_nodes(type_):
        return
    parts: Iterator[tuple[Any, Type]] = iter(())
    match type_:
        case TreeType():
            yield place, value
        case UnionType(options):
            yield from trees_in(value, next(filter(holds_nodes, options)), place)
        case CollectionType(_, item):
            parts = ((index, item) for index in range(len(value)))
        case TupleType(items):
            parts = enumerate(items)
        case DictType(_, item):
            parts = ((key, item) for key in value)
        case CallsType():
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
