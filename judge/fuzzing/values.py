"""Looking into and editing an input, which is a tuple of plain values."""

import re
from collections.abc import Iterator
from typing import Any

from judge.model.interfaces import Interface

INTEGER = re.compile(r"-?(?:0|[1-9][0-9]{0,99})")  # as a token of a text

Arguments = tuple[Any, ...]
Place = tuple[Any, ...]  # the indices and keys that lead to a value


def places(value: Any, place: Place = ()) -> Iterator[tuple[Place, Any]]:
    """Every value that can be edited in place, outermost first."""
    yield place, value
    if isinstance(value, (list, tuple, dict)):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from places(value[key], (*place, key))


def replaced(arguments: Arguments, place: Place, new: Any) -> Arguments:
    return tuple(_replaced(arguments, place, new))


def _replaced(value: Any, place: Place, new: Any) -> Any:
    if not place:
        return new
    key, inner = place[0], _replaced(value[place[0]], place[1:], new)
    if isinstance(value, dict):
        return value | {key: inner}
    return type(value)([*value[:key], inner, *value[key + 1 :]])


def spans(length: int) -> Iterator[range]:
    """Halves, then quarters, and so on down to single items."""
    size = length
    while size := (size + 1) // 2 if size > 1 else 0:
        yield from (range(start, min(start + size, length)) for start in range(0, length, size))


def without(items: Any, span: range) -> Any:
    return items[: span.start] + items[span.stop :]


def simpler_number(number: int) -> Iterator[int]:
    """Zero, then ever nearer to the number itself, and then without its sign."""
    sign = 1 if number > 0 else -1
    for shift in range(min(number.bit_length(), 64)):
        yield number - sign * (abs(number) >> shift)
    yield abs(number)


def is_grid(value: Any) -> bool:
    if not isinstance(value, list) or not value or not isinstance(value[0], (list, str)):
        return False
    return all(type(row) is type(value[0]) and len(row) == len(value[0]) for row in value)


def positions(interface: Interface, arguments: Arguments) -> list[int]:
    """Which arguments are cells of a grid: those that the board names, or else pairs of ints."""
    names = list(interface.parameters)
    if interface.board:
        return [names.index(name) for name in (interface.board.start, interface.board.goal) if name]
    return [
        index
        for index, value in enumerate(arguments)
        if isinstance(value, (list, tuple)) and list(map(type, value)) == [int, int]
    ]


def weight(interface: Interface, arguments: Arguments) -> tuple[int, int, float]:
    """What shrinking lowers: the number of values, then of walls, then their distance from zero."""
    if not interface.is_typed:
        return _text_weight(*arguments)
    walls = 0
    if interface.board:
        grid = arguments[list(interface.parameters).index(interface.board.grid)]
        walls = sum(cell == interface.board.wall for row in grid for cell in row)
    number, distance = _bulk(arguments)
    return number, walls, distance


def _text_weight(text: str) -> tuple[int, int, float]:
    """Tokens and lines, then characters, then the numbers' distance from zero."""
    tokens = text.split()
    distances = (abs(int(t)) if INTEGER.fullmatch(t) else sum(map(ord, t)) for t in tokens)
    return len(tokens) + text.count("\n"), len(text), sum(distances)


def _bulk(value: Any) -> tuple[int, float]:
    if isinstance(value, str):
        return 1 + len(value), sum(ord(letter) ^ ord("a") for letter in value)
    if isinstance(value, (int, float)):
        return 1, min(abs(value), 1e300) + (value < 0) / 2 + (value % 1 != 0)
    if value is None:
        return 0, 0
    number, distance = 1, 0.0
    for item in value.items() if isinstance(value, dict) else value:
        more, further = _bulk(item)
        number, distance = number + more, distance + further
    return number, distance
