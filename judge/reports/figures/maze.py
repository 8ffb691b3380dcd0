"""Grid figures of a maze: the solution's path, a best path, and a heat map of distances.

The search for a best path serves pictures only, and never a verdict.
"""

from collections.abc import Hashable, Iterator
from contextlib import suppress
from functools import lru_cache
from heapq import heappop, heappush
from itertools import count, islice, product
from typing import Any

from judge import text
from judge.checkers.paths import IllegalPath, Maze, Route, advance, replay
from judge.model.cases import Case
from judge.model.checking import Paths
from judge.reports.figures import values
from judge.reports.figures.values import WALL, WRONG, GridFigure, PathMark, PathOverlay, Tile
from judge.toolkit.board import Cell, heading
from judge.toolkit.moves import IllegalMove, MoveRule, State
from judge.verdicts import Reason, Rejected

REMOVED_WALL = "░"
_ARROWS = dict(zip(product((-1, 0, 1), repeat=2), "↖↑↗←o→↙↓↘", strict=True))
_LINES = {(-1, 0): "│", (1, 0): "│", (0, -1): "─", (0, 1): "─"}
_MOST_COLUMNS, _MOST_COLUMNS_ON_A_PAGE = 50, 24  # on a page, two paths must fit side by side
_MOST_STEPS = 2000
_MOST_STATES = 50_000


def maze_figures(maze: Maze, case: Case, got: object, for_page: bool) -> dict[str, GridFigure]:
    """Return the figures by title. An answer that is not a path gets none of its own."""
    rule, spec = maze.rule(case), maze.problem.interface.board
    board = rule.board
    if not (spec and board.width):
        return {}
    ours = best = None
    if isinstance(maze.problem.checker, Paths):
        ours = _route(maze, got)
    if isinstance(maze.problem.checker, Paths) and case.packed_output is not None:
        best = _route(maze, case.expected)
    elif spec.moves:
        best = _best_route(maze, case)
    is_interactive = for_page and bool(spec.moves)
    routes = {"yours": ours, "best": best}
    paths = dict(_overlay(name, rule, r, is_interactive) for name, r in routes.items() if r)
    bad = next((path.bad for path in paths.values() if path.bad), None)
    focus = bad or _last_shared_cell(rule, ours, best)
    rows = values.window(focus[0], range(board.height), values.MOST_ROWS)
    most_columns = _MOST_COLUMNS_ON_A_PAGE if for_page else _MOST_COLUMNS
    columns = values.window(focus[1], range(board.width), most_columns)
    tiles = {}
    for cell in product(rows, columns):
        letters = "S" * (cell == board.start) + "G" * (cell == board.goal)
        tiles[cell] = Tile(letters, is_wall=not board.is_open(cell), is_highlighted=bool(letters))
    for title, path in paths.items():
        paths[title] = path._replace(marks={c: m for c, m in path.marks.items() if c in tiles})
    legend = _legend(tiles, list(paths.values()))
    grid = GridFigure(board.height, board.width, rows, columns, focus, tiles, legend)
    figures = {title: grid._replace(path=path) for title, path in paths.items()} or {"maze": grid}
    if is_interactive:
        figures[f"distance from S, in {rule.unit}s"] = _heat_map(grid, _distances(maze, case))
    return figures


def _route(maze: Maze, answer: object) -> Route | None:
    with suppress(Rejected):
        route = maze.route(answer)
        return None if route.cells == [] else route
    return None


def _overlay(name: str, rule: MoveRule, route: Route, with_steps: bool) -> tuple[str, PathOverlay]:
    """Follow a route up to its first bad step. Return its title and its overlay."""
    moves: dict[tuple[Cell, Cell], None] = {}  # each one once, however long the path
    here, spent, bad, is_legal = None, 0.0, None, True
    try:
        for state, cost in replay(rule, route):
            if here:
                moves[here, state.cell] = None
            here, spent = state.cell, spent + cost
    except IllegalPath as fault:
        bad, is_legal = fault.cell, False
    marks: dict[Cell, PathMark] = {}
    for origin, target in moves:
        way = heading(origin, target)
        marks[origin] = PathMark(_ARROWS[way], way, is_stop=True)
        for cell in rule.passed(origin, target):
            marks.setdefault(cell, PathMark(_LINES.get(way, "•"), way, is_stop=False))
    if here and bad and bad != here:
        marks[here] = PathMark(_ARROWS[heading(here, bad)], heading(here, bad), is_stop=True)
    if bad:
        bad = max(-1, min(bad[0], rule.board.height)), max(-1, min(bad[1], rule.board.width))
    steps = _steps(rule, route, bad, is_legal) if with_steps else []
    outcome = text.count(spent, rule.unit) if is_legal else Reason.ILLEGAL.phrase
    return f"{name}: {outcome}", PathOverlay(name == "best", marks, bad, steps)


def _steps(rule: MoveRule, route: Route, bad: Cell | None, is_legal: bool) -> list[Any]:
    stops = islice(_stops(rule, route), _MOST_STEPS + 1)
    steps = [(cell, f"at {cell}, {text.count(spent, rule.unit)}") for cell, spent in stops]
    if len(steps) > _MOST_STEPS:
        steps[-2:] = [(steps[-2][0], f"{steps[-2][1]}; later steps are not shown")]
    elif steps and bad and bad != steps[-1][0]:
        steps.append((bad, f"{WRONG} this step {Reason.ILLEGAL.phrase}"))
    elif steps and not is_legal:
        steps[-1] = steps[-1][0], f"{WRONG} {steps[-1][1]}: the path fails here"
    return steps


def _stops(rule: MoveRule, route: Route) -> Iterator[tuple[Cell, float]]:
    """Yield each cell on which the legal part of a route stops, with the cost so far."""
    spent: float = 0
    with suppress(IllegalPath):
        for state, cost in replay(rule, route):
            yield state.cell, (spent := spent + cost)


def _last_shared_cell(rule: MoveRule, ours: Route | None, best: Route | None) -> Cell:
    shared = rule.board.start
    if ours and best:
        for (cell, _), (other, _) in zip(_stops(rule, ours), _stops(rule, best), strict=False):
            if cell != other:
                break
            shared = cell
    return shared


def _legend(tiles: dict[Cell, Tile], paths: list[PathOverlay]) -> dict[str, str]:
    marks = [(tiles[cell], mark) for path in paths for cell, mark in path.marks.items()]
    lines = [mark.symbol for tile, mark in marks if not (mark.is_stop or tile.text)]
    entries = [
        ("S", "start", any("S" in tile.text for tile in tiles.values())),
        ("G", "goal", any("G" in tile.text for tile in tiles.values())),
        (WALL, "wall", any(tile.is_wall for tile in tiles.values())),
        (REMOVED_WALL, "removed wall", any(tile.is_wall for tile, _ in marks)),
        ("→", "stop and move on" if lines else "move", bool(marks)),
        (min(lines, default=""), "crossed", bool(lines)),
        (WRONG, "bad step", any(path.bad for path in paths)),
    ]
    return {symbol: meaning for symbol, meaning, is_used in entries if is_used}


def _heat_map(grid: GridFigure, distances: dict[Cell, float]) -> GridFigure:
    floor = [cell for cell, tile in grid.tiles.items() if not tile.is_wall]
    shown = {cell: distances[cell] for cell in floor if cell in distances}
    least, tiles = min(shown.values(), default=0), dict(grid.tiles)
    spread = max(shown.values(), default=0) - least or 1
    for cell, distance in shown.items():
        heat = 0.08 + 0.92 * (distance - least) / spread
        tiles[cell] = tiles[cell]._replace(text=f"{distance:.4g}", heat=heat)
    legend = {"blank": "no stop was found there"} if len(shown) < len(floor) else {}
    return grid._replace(tiles=tiles, legend=legend)


@lru_cache(maxsize=256)  # a whole class fails the same few cases
def _best_route(maze: Maze, case: Case) -> Route | None:
    rule = maze.rule(case)
    for state, _, moves in _nearest_first(rule):
        if rule.is_goal(state):
            letters = []
            while moves:
                moves, letter = moves
                letters.append(letter)
            return Route(None, letters[::-1])
    return None


@lru_cache(maxsize=256)
def _distances(maze: Maze, case: Case) -> dict[Cell, float]:
    found: dict[Cell, float] = {}
    for state, spent, _ in _nearest_first(maze.rule(case)):
        found.setdefault(state.cell, spent)
    return found


def _nearest_first(rule: MoveRule) -> Iterator[tuple[State, float, Any]]:
    """Run Dijkstra's search. Yield each state, its cost, and its moves as (earlier, last) pairs."""
    order = count()  # breaks ties, as states need not be comparable
    queue: list[tuple[float, int, State, Any]] = [(rule.start_cost, next(order), rule.start(), ())]
    seen: set[Hashable] = set()
    while queue and len(seen) < _MOST_STATES:
        spent, _, state, moves = heappop(queue)
        if (key := rule.search_key(state)) in seen:
            continue
        seen.add(key)
        yield state, spent, moves
        for letter, offset in rule.moves.items():
            with suppress(IllegalMove):
                after, cost = advance(rule, state, offset)
                if rule.search_key(after) not in seen:
                    heappush(queue, (spent + cost, next(order), after, (moves, letter)))
