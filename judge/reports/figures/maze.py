"""What a drawing of a case shows, as small plain data."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import islice, product
from typing import NamedTuple

from judge.checkers.paths import IllegalPath, Maze, Route, replay
from judge.checkers.problem_code import trusting
from judge.model.cases import Case
from judge.model.checking import Paths
from judge.model.problem import Problem
from judge.reports.figures.distances import best_letters, distances
from judge.text import count
from judge.toolkit.board import Board, Cell, heading
from judge.toolkit.moves import MoveRule
from judge.verdicts import Rejected

MOST_ROWS = 24
MOST_COLUMNS = 50
_MOST_COLUMNS_ON_A_PAGE = 24  # so that two trails fit side by side
_MOST_STOPS = 2000
_MOST_PUZZLES = 256


class CellMark(NamedTuple):
    """A cell that a path leaves. On a wall, it means that the wall was removed."""

    cell: Cell
    heading: Cell  # each part is -1, 0 or 1
    is_stop: bool  # or else it is only crossed


class PathStop(NamedTuple):
    cell: Cell
    spent: float  # up to here


@dataclass(frozen=True)
class PathOverlay:
    """A path up to its first fault. It has one mark a cell, however often it comes by."""

    marks: tuple[CellMark, ...]
    cost: str | None  # such as "7 cells"; None for an illegal path
    bad: Cell | None = None  # at most one cell off the grid
    stops: tuple[PathStop, ...] = ()  # for a page: the start and the first legal steps
    is_cut: bool = False  # there are more of them


@dataclass(frozen=True)
class MazeFigure:
    """Walls and marks are kept for `rows` and `columns` only: a window around `focus`."""

    height: int
    width: int
    rows: range
    columns: range
    focus: Cell  # the bad step, else where the trails part, else the start
    walls: frozenset[Cell]
    start: Cell
    goal: Cell
    yours: PathOverlay | None = None
    best: PathOverlay | None = None
    unit: str = ""  # of costs
    distances: dict[Cell, float] = field(default_factory=dict)  # for a page


@dataclass(frozen=True)
class _Puzzle:
    """A rule on one input. A whole class fails the same few cases, so each is searched once."""

    identity: tuple[object, ...]
    rule: MoveRule = field(compare=False)

    @classmethod
    def of(cls, problem: Problem, case: Case, rule: MoveRule) -> "_Puzzle":
        return cls(
            (type(rule), problem.interface.board, *problem.interface.parameters, case.packed_input),
            rule,
        )


@lru_cache(maxsize=_MOST_PUZZLES)
def _best_letters(puzzle: _Puzzle) -> list[str] | None:
    return best_letters(puzzle.rule)


@lru_cache(maxsize=_MOST_PUZZLES)
def _distances(puzzle: _Puzzle) -> dict[Cell, float]:
    return distances(puzzle.rule)


def scene_of(
    problem: Problem, case: Case, got: object = None, *, for_page: bool = False
) -> MazeFigure | None:
    """None for a problem without a board. An answer that is not a path leaves no trail."""
    if problem.interface.board is None:
        return None
    maze = Maze.of(problem)
    return trusting(maze.file, lambda: _scene(maze, case, got, for_page))


def window(centre: int, whole: range, most: int) -> range:
    """At most `most` of `whole`, around `centre`."""
    first = max(whole.start, min(centre - most // 2, whole.stop - most))
    return range(first, min(first + most, whole.stop))


def _scene(maze: Maze, case: Case, got: object, for_page: bool) -> MazeFigure | None:
    rule = maze.rule(case)
    board = rule.board
    if not board.width:
        return None
    our_route = _route(maze, got) if isinstance(maze.problem.checker, Paths) else None
    best_route = _best_route(maze, rule, case)
    yours, best = (route and _trail(rule, route) for route in (our_route, best_route))
    focus = (yours and yours.bad) or _parting(rule, our_route, best_route)
    rows = window(focus[0], range(board.height), MOST_ROWS)
    most_columns = _MOST_COLUMNS_ON_A_PAGE if for_page else MOST_COLUMNS
    columns = window(focus[1], range(board.width), most_columns)
    walls = frozenset(cell for cell in product(rows, columns) if not board.is_open(cell))
    yours, best = (trail and _cropped(trail, rows, columns) for trail in (yours, best))
    size = board.height, board.width
    scene = MazeFigure(*size, rows, columns, focus, walls, board.start, board.goal, yours, best)
    if not (for_page and maze.problem.interface.board and maze.problem.interface.board.moves):
        return scene
    costs = _distances(_Puzzle.of(maze.problem, case, rule))
    return replace(
        scene,
        yours=yours and our_route and _with_stops(yours, rule, our_route),
        best=best and best_route and _with_stops(best, rule, best_route),
        unit=rule.unit,
        distances={cell: costs[cell] for cell in product(rows, columns) if cell in costs},
    )


def _route(maze: Maze, answer: object) -> Route | None:
    try:
        route = maze.route(answer)
    except Rejected:
        return None
    return None if route.cells == [] else route


def _best_route(maze: Maze, rule: MoveRule, case: Case) -> Route | None:
    problem = maze.problem
    if isinstance(problem.checker, Paths) and case.packed_output is not None:
        return _route(maze, case.expected)
    has_moves = problem.interface.board and problem.interface.board.moves
    letters = _best_letters(_Puzzle.of(problem, case, rule)) if has_moves else None
    return None if letters is None else Route(None, letters)


def _trail(rule: MoveRule, route: Route) -> PathOverlay:
    legs: dict[tuple[Cell, Cell], None] = {}  # each one once, however long the path
    here, spent = None, 0.0
    try:
        for state, cost in replay(rule, route):
            if here:
                legs[here, state.cell] = None
            here, spent = state.cell, spent + cost
    except IllegalPath as fault:
        marks = _marks(rule, legs)
        if here and fault.cell and fault.cell != here:
            marks[here] = CellMark(here, heading(here, fault.cell), is_stop=True)
        return PathOverlay(
            tuple(marks.values()), None, fault.cell and _beside(rule.board, fault.cell)
        )
    return PathOverlay(tuple(_marks(rule, legs).values()), count(spent, rule.unit))


def _marks(rule: MoveRule, legs: dict[tuple[Cell, Cell], None]) -> dict[Cell, CellMark]:
    marks: dict[Cell, CellMark] = {}
    for origin, target in legs:
        direction = heading(origin, target)
        marks[origin] = CellMark(origin, direction, is_stop=True)
        for cell in rule.passed(origin, target):
            marks.setdefault(cell, CellMark(cell, direction, is_stop=False))
    return marks


def _beside(board: Board, cell: Cell) -> Cell:
    return max(-1, min(cell[0], board.height)), max(-1, min(cell[1], board.width))


def _parting(rule: MoveRule, ours: Route | None, best: Route | None) -> Cell:
    """The last cell that two routes reach together."""
    shared = rule.board.start
    if ours and best:
        for (our_cell, _), (best_cell, _) in zip(
            _stops(rule, ours), _stops(rule, best), strict=False
        ):
            if our_cell != best_cell:
                break
            shared = our_cell
    return shared


def _stops(rule: MoveRule, route: Route) -> Iterator[PathStop]:
    spent: float = 0
    with suppress(IllegalPath):
        for state, cost in replay(rule, route):
            yield PathStop(state.cell, spent := spent + cost)


def _with_stops(trail: PathOverlay, rule: MoveRule, route: Route) -> PathOverlay:
    stops = tuple(islice(_stops(rule, route), _MOST_STOPS + 1))
    return replace(trail, stops=stops[:_MOST_STOPS], is_cut=len(stops) > _MOST_STOPS)


def _cropped(trail: PathOverlay, rows: range, columns: range) -> PathOverlay:
    marks = (mark for mark in trail.marks if mark.cell[0] in rows and mark.cell[1] in columns)
    return PathOverlay(tuple(marks), trail.cost, trail.bad)
