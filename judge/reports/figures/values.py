"""What the picture of one value shows, as small plain data. A terminal or a page draws it.

Each maker takes `rival`, the answer to compare with, and flags what differs from it as odd.
Values may come from a solution: a maker gives None for one that has not the shape that it draws.
"""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, zip_longest
from typing import Any, NamedTuple

from judge.model import trees
from judge.model.problem import Picture
from judge.reports.figures.maze import MOST_ROWS, window
from judge.text import brief, cut
from judge.toolkit.board import Board, Cell

_MOST_COLUMNS = 30
_MOST_SOURCES = 16
_MOST_TARGETS = 10
_MOST_LINKS = 12
_MOST_NODES = 31
_MOST_LEVELS = 10
_LEVELS_ABOVE = 3  # a deep difference; that many levels and one more always fit
_MOST_LINES = 16
_LONGEST_LABEL = 12
_LONGEST_LINE = 28
_ABSENT = object()


class Label(NamedTuple):
    text: str
    is_odd: bool = False


class Grid(NamedTuple):
    """`tiles` are kept for `rows` and `columns` only: a window around `focus`."""

    height: int
    width: int
    rows: range
    columns: range
    focus: Cell
    tiles: dict[Cell, Label]
    legend: dict[str, str]  # each symbol's meaning
    chosen: frozenset[Cell] = frozenset()


class Arrows(NamedTuple):
    targets: dict[str, tuple[str, ...]]  # by source
    total: int


class Chain(NamedTuple):
    """A linked list, from its node number `first`."""

    first: int
    labels: tuple[Label, ...]
    total: int


class Branches(NamedTuple):
    """The top of a tree or subtree, in level order. A node's key is its way, such as "LR"."""

    nodes: dict[str, Label]
    total: int  # in the whole tree
    top: str  # where the subtree hangs, if it is one
    focus: str  # the way to the first difference


class Lines(NamedTuple):
    """Calls or their replies, from number `first`."""

    first: int
    labels: tuple[Label, ...]
    total: int
    is_numbered: bool


class Passage(NamedTuple):
    """Lines of an input or of a printed answer, from number `first`."""

    first: int
    labels: tuple[Label, ...]
    total: int


Figure = Grid | Arrows | Chain | Branches | Lines | Passage


def grid(rows: Any, picture: Picture | None, rival: Any = None) -> Grid | None:
    if not _is_grid(rows):
        return None
    odd = set(_unequal_cells(rows, rival)) if _is_grid(rival) else set()
    return _grid(rows, picture, odd, set())


def cells(places: Any, rows: Any, picture: Picture | None, rival: Any = None) -> Grid | None:
    chosen, others = _places(places), _places(rival)
    if chosen is None or not _is_grid(rows) or not all(map(Board(rows).__contains__, chosen)):
        return None
    return _grid(rows, picture, set() if others is None else chosen ^ others, chosen)


def arrows(pairs: Any, *, is_reversed: bool) -> Arrows | None:
    if not (_are_pairs(pairs) and pairs):
        return None
    targets: dict[Any, list[Any]] = {}
    for pair in pairs:
        source, target = reversed(pair) if is_reversed else pair
        targets.setdefault(source, []).append(target)
    shown = {
        _text(source): tuple(map(_text, targets[source][:_MOST_TARGETS]))
        for source in sorted(targets, key=lambda node: (type(node) is str, node))[:_MOST_SOURCES]
    }
    return Arrows(shown, len(pairs))


def chain(values: Any, rival: Any = None) -> Chain | None:
    if not isinstance(values, list):
        return None
    span = window(_first_difference(values, rival), range(len(values)), _MOST_LINKS)
    labels = (Label(_text(values[at]), _is_odd(values, rival, at)) for at in span)
    return Chain(span.start, tuple(labels), len(values))


def branches(levels: Any, rival: Any = None) -> Branches | None:
    if not isinstance(levels, list) or not levels or levels[0] is None:
        return None
    total, (above, focus) = len(levels) - levels.count(None), _tree_window(levels, rival)
    if above:
        levels, rival = trees.subtree(levels, above), trees.subtree(rival, above)
    others = dict(_top_nodes(rival)) if isinstance(rival, list) else None
    nodes = {
        way: Label(_text(value), others is not None and others.get(way, _ABSENT) != value)
        for way, value in islice(_top_nodes(levels), _MOST_NODES)
    }
    way = "".join(link[0].upper() for link in focus)
    return Branches(nodes, total, trees.place(above) if above else "", way)


def calls(made: Sequence[Any], span: range) -> Lines | None:
    texts = (f"{made[at][0]}({', '.join(map(brief, made[at][1:]))})" for at in span)
    labels = tuple(Label(cut(text, _LONGEST_LINE)) for text in texts)
    return Lines(span.start, labels, len(made), is_numbered=True) if made else None


def replies(given: Any, span: range, rival: Any = None) -> Lines | None:
    if not (span and isinstance(given, list) and len(given) >= span.stop):
        return None
    labels = (Label(brief(given[at], _LONGEST_LINE), _is_odd(given, rival, at)) for at in span)
    return Lines(span.start, tuple(labels), len(given), is_numbered=False)


def span_of_calls(number: int, expected: Any, got: Any) -> range:
    """Mostly before the first wrong reply, since that is where its cause lies."""
    centre = _first_difference(expected, got) - _MOST_LINES // 2 + 3
    return window(centre, range(number), _MOST_LINES)


def _grid(rows: Any, picture: Picture | None, odd: set[Cell], chosen: set[Cell]) -> Grid:
    board, keys = Board(rows), picture.legend if picture else {}
    focus = min(filter(board.__contains__, odd), default=(0, 0))
    down = window(focus[0], range(board.height), MOST_ROWS)
    across = window(focus[1], range(board.width), _MOST_COLUMNS)
    tiles, legend = {}, {}
    for cell in ((row, column) for row in down for column in across if (row, column) in board):
        text = _text(value := board[cell])
        symbol, meaning = keys.get(text.lower() if type(value) is bool else text, (text, ""))
        tiles[cell] = Label(symbol, cell in odd)
        if meaning:
            # As Python writes it, since comparing the cell '1' with 1 is a common slip.
            typed = brief(value) if type(value) is str else text
            legend[symbol] = meaning if typed in (symbol, meaning) else f"{meaning} ({typed})"
    in_order = {symbol: legend[symbol] for symbol, _ in keys.values() if symbol in legend}
    size = board.height, board.width
    return Grid(*size, down, across, focus, tiles, in_order, frozenset(chosen & tiles.keys()))


def _is_grid(rows: Any) -> bool:
    is_list = isinstance(rows, list | tuple)
    return is_list and all(isinstance(row, list | tuple | str) for row in rows) and any(rows)


def _unequal_cells(ours: Any, theirs: Any) -> Iterator[Cell]:
    for row, (our_row, their_row) in enumerate(zip_longest(ours, theirs, fillvalue=())):
        for column, (a, b) in enumerate(zip_longest(our_row, their_row, fillvalue=_ABSENT)):
            if a != b:
                yield row, column


def _are_pairs(pairs: Any, kinds: Iterable[type] = (int, str)) -> bool:
    return isinstance(pairs, list | tuple | set | frozenset) and all(
        isinstance(pair, list | tuple) and len(pair) == 2 and all(type(x) in kinds for x in pair)
        for pair in pairs
    )


def _places(pairs: Any) -> set[Cell] | None:
    return {(row, column) for row, column in pairs} if _are_pairs(pairs, [int]) else None


def _tree_window(ours: list[Any], theirs: Any) -> tuple[list[str], list[str]]:
    """The links to the node that both drawings start at, and from it to their first difference."""
    if not isinstance(theirs, list) or any(trees.orphan(one) is not None for one in (ours, theirs)):
        return [], []
    pairs = enumerate(zip_longest(ours, theirs))
    position = next((at for at, (a, b) in pairs if a != b), 0)
    links, before = trees.way_to(ours, position), ours[:position]
    is_in_sight = len(before) - before.count(None) < _MOST_NODES and len(links) < _MOST_LEVELS
    return ([], links) if is_in_sight else (links[:-_LEVELS_ABOVE], links[-_LEVELS_ABOVE:])


def _top_nodes(levels: list[Any]) -> Iterator[tuple[str, Any]]:
    vacancies = deque([""])
    for value in levels:
        if not vacancies or len(way := vacancies.popleft()) == _MOST_LEVELS:
            return
        if value is not None:
            yield way, value
            vacancies += way + "L", way + "R"


def _first_difference(ours: Any, theirs: Any) -> int:
    if not (isinstance(ours, list) and isinstance(theirs, list)):
        return 0
    pairs = enumerate(zip_longest(ours, theirs, fillvalue=_ABSENT))
    return next((at for at, (a, b) in pairs if a != b), 0)


def _is_odd(ours: list[Any], theirs: Any, at: int) -> bool:
    return isinstance(theirs, list) and theirs[at : at + 1] != [ours[at]]


def _text(value: object) -> str:
    is_plain = isinstance(value, str) and value.strip() and value.isprintable()
    return cut(str(value), _LONGEST_LABEL) if is_plain else brief(value, _LONGEST_LABEL)
