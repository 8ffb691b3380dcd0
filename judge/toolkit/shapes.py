"""Grids for testing maze solvers, and the checks that maze inputs share.

A grid is a list of rows, 0 for an open cell and 1 for a wall. Every shape is called as
`shape(rng, rows, cols, **options)`, takes any sides from 1 up, and depends on nothing but `rng`.
"""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise
from random import Random

from judge.toolkit.board import Cell

__all__ = [
    "SHAPES",
    "Grid",
    "check_grid",
    "check_open",
    "corridors",
    "detour",
    "ends",
    "labyrinth",
    "mixed",
    "reachable",
    "scatter",
    "spiral",
    "staircases",
    "unblock",
    "walls_between",
    "weave",
]

Grid = list[list[int]]

_OPEN, _WALL = 0, 1
_CLOCKWISE = ((0, 1), (1, 0), (0, -1), (-1, 0))


def scatter(rng: Random, rows: int, cols: int, density: float = 0.3) -> Grid:
    """Return a grid in which each cell is a wall with probability `density`."""
    return [[int(rng.random() < density) for _ in range(cols)] for _ in range(rows)]


def corridors(rng: Random, rows: int, cols: int, thickness: int = 1) -> Grid:
    """Return one passage that runs along a row, turns at the edge and comes back."""
    grid = _solid(rows, cols)
    for r in range(rows):
        lap, offset = divmod(r, thickness + 1)
        for c in [0 if lap % 2 else cols - 1] if offset else range(cols):
            grid[r][c] = _OPEN
    return grid


def spiral(rng: Random, rows: int, cols: int) -> Grid:
    """Return one passage that winds clockwise from the top left corner to the middle."""
    grid = _solid(rows, cols)
    r = c = grid[0][0] = 0
    for turn in range(2 * min(rows, cols)):
        dr, dc = _CLOCKWISE[turn % 4]
        origin = r, c
        while _holds(grid, r + dr, c + dc, _WALL) and not _is_open(grid, r + 2 * dr, c + 2 * dc):
            r, c = r + dr, c + dc
            grid[r][c] = _OPEN
        if turn and abs(r - origin[0]) + abs(c - origin[1]) < 2:
            break  # the next leg would run alongside the last lap
    return grid


def staircases(rng: Random, rows: int, cols: int, thickness: int = 1) -> Grid:
    """Return one passage that follows the diagonals up and down, turning at almost every cell."""
    grid = _solid(rows, cols)
    for diagonal in range(rows + cols - 1):
        lap, offset = divmod(diagonal, thickness + 2)
        cells = [(r, diagonal - r) for r in range(rows) if 0 <= diagonal - r < cols]
        for r, c in cells if offset < 2 else [cells[-(lap % 2)]]:
            grid[r][c] = _OPEN
    return _longest_route(grid)  # a ball would overshoot its turns into the dead ends


def labyrinth(rng: Random, rows: int, cols: int, loops: float = 0.0) -> Grid:
    """Return winding passages with no cycle, and then open each wall with probability `loops`."""
    grid = _solid(rows, cols)
    grid[0][0] = _OPEN
    trail = [(0, 0)]
    while trail:
        r, c = trail[-1]
        ways = [(dr, dc) for dr, dc in _CLOCKWISE if _holds(grid, r + 2 * dr, c + 2 * dc, _WALL)]
        if ways:
            dr, dc = rng.choice(ways)
            grid[r + dr][c + dc] = grid[r + 2 * dr][c + 2 * dc] = _OPEN
            trail.append((r + 2 * dr, c + 2 * dc))
        else:
            trail.pop()
    return [[int(cell and rng.random() >= loops) for cell in row] for row in grid]


def detour(rng: Random, rows: int, cols: int) -> Grid:
    """Return a labyrinth whose bottom right corner can be reached only by breaking a wall."""
    grid = labyrinth(rng, rows, cols)
    for r, c in _neighbours(grid, (rows - 1, cols - 1)):
        grid[r][c] = _WALL
    grid[-1][-1] = _OPEN
    return grid


SHAPES: dict[str, Callable[..., Grid]] = {
    shape.__name__: shape for shape in (scatter, corridors, spiral, staircases, labyrinth, detour)
}


def mixed(rng: Random, side: int) -> Grid:
    """Return any shape, damaged and turned, with two or more cells and sides up to `side`."""
    rows, cols = rng.randint(1, max(side, 1)), rng.randint(2, max(side, 2))
    if rng.random() < 0.1:  # the longest answers need both sides at their limit
        rows, cols = max(side, 1), max(side, 2)
    if rng.random() < 0.5:
        grid = scatter(rng, rows, cols, density=0.6 * rng.random())
    else:
        noise = rng.choice((0, 0.03, 0.15))
        grid = rng.choice(list(SHAPES.values()))(rng, rows, cols)
        grid = [[cell ^ (rng.random() < noise) for cell in row] for row in grid]
    if rng.random() < 0.5:
        grid = [row[::-1] for row in reversed(grid)]
    return [list(col) for col in zip(*grid, strict=True)] if rng.random() < 0.5 else grid


def weave(side: int) -> tuple[Grid, Cell, Cell]:
    """Return a maze, start and goal that take a ball along most rows and columns. `side` >= 12."""
    lanes = [lane for lane in range(4, side - 4) if lane % 4 != 3]
    across = _turns(lanes, side, 1)
    down = [(r, c) for c, r in _turns(lanes[::-1], side, 0)]
    start, corner, goal = (lanes[0], 0), (lanes[-1], lanes[-1]), (0, lanes[0])
    maze = _solid(side, side)
    for one, other in pairwise([start, *across, corner, *down, goal]):
        (top, left), (bottom, right) = sorted((one, other))
        for row in maze[top : bottom + 1]:
            row[left : right + 1] = [0] * (right + 1 - left)
    return maze, start, goal


def ends(rng: Random, grid: Grid, goal: str = "any", *, rolling: bool = False) -> tuple[Cell, Cell]:
    """Choose a start and a different goal, opening them in `grid` if need be.

    The goal is "any" cell, a "reachable" one, or the "farthest" in moves from the best of a few
    starts. Where the start leads nowhere, any cell serves.
    """
    cells = [(r, c) for r, row in enumerate(grid) for c in range(len(row))]
    starts = rng.choices([cell for cell in cells if _is_open(grid, *cell)] or cells, k=4)
    reach = partial(reachable, grid, rolling=rolling)
    if goal == "farthest":
        starts += [list(reach(start))[-1] for start in starts]
        starts.sort(key=lambda start: -max(reach(start).values()))
    start, *stops = reach(starts[0])
    goals = {"any": [], "reachable": stops, "farthest": stops[-1:]}[goal]
    end = rng.choice(goals or [cell for cell in cells if cell != start])
    grid[start[0]][start[1]] = grid[end[0]][end[1]] = _OPEN
    return start, end


def reachable(grid: Grid, start: Cell, *, rolling: bool = False) -> dict[Cell, int]:
    """Return the moves to each cell where a walker, or a ball, can stop; the nearest come first."""
    moves = {start: 0}
    queue = deque(moves)
    while queue:
        origin = queue.popleft()
        for dr, dc in _CLOCKWISE:
            r, c = origin
            while _is_open(grid, r + dr, c + dc) and (rolling or (r, c) == origin):
                r, c = r + dr, c + dc
            if (r, c) not in moves:
                moves[r, c] = moves[origin] + 1
                queue.append((r, c))
    return moves


def walls_between(grid: Grid) -> list[Cell]:
    """Return the fewest walls whose removal joins the top left corner to the bottom right one."""
    crossed: dict[Cell, list[Cell]] = {(0, 0): [(0, 0)] if grid[0][0] else []}
    queue = deque(crossed)
    rows, cols = len(grid), len(grid[0])
    while (rows - 1, cols - 1) not in crossed:
        cell = row, col = queue.popleft()
        for dr, dc in _CLOCKWISE:
            r, c = row + dr, col + dc
            if (r, c) in crossed or not (0 <= r < rows and 0 <= c < cols):
                continue
            if grid[r][c]:
                crossed[r, c] = [*crossed[cell], (r, c)]
                queue.append((r, c))
            else:
                crossed[r, c] = crossed[cell]
                queue.appendleft((r, c))
    return crossed[rows - 1, cols - 1]


def unblock(grid: Grid, keep: int = 0) -> Grid:
    """Return a copy with both corners open, and only the last `keep` walls left between them."""
    grid = [list(row) for row in grid]
    grid[0][0] = grid[-1][-1] = _OPEN
    for r, c in walls_between(grid)[::-1][keep:]:
        grid[r][c] = _OPEN
    return grid


def check_grid(
    grid: Sequence[Sequence[object]], max_side: int, cells: Sequence[object] = (0, 1)
) -> None:
    """Raise ValueError unless the grid is a rectangle of `cells` with sides 1 to `max_side`."""
    if not (1 <= len(grid) <= max_side and 1 <= len(grid[0]) <= max_side):
        raise ValueError(f"each side of the grid must be from 1 to {max_side}")
    if any(len(row) != len(grid[0]) for row in grid):
        raise ValueError("all rows must have the same length")
    if any(cell not in cells for row in grid for cell in row):
        raise ValueError(f"each cell must be {' or '.join(map(repr, cells))}")


def check_open(grid: Sequence[Sequence[object]], wall: object, **positions: Sequence[int]) -> None:
    """Raise ValueError, naming the position, unless each is an open cell of the grid."""
    for name, at in positions.items():
        if len(at) != 2 or not (0 <= at[0] < len(grid) and 0 <= at[1] < len(grid[0])):
            raise ValueError(f"{name} must be a row and a column inside the grid")
        if grid[at[0]][at[1]] == wall:
            raise ValueError(f"{name} must be an open cell")


def _longest_route(grid: Grid) -> Grid:
    """Keep only the shortest way from the top left corner to the cell farthest from it."""
    moves = reachable(grid, (0, 0))
    route = _solid(len(grid), len(grid[0]))
    *_, (r, c) = moves
    while moves[r, c]:
        route[r][c] = _OPEN
        r, c = next(at for at in _neighbours(grid, (r, c)) if moves.get(at) == moves[r, c] - 1)
    route[0][0] = _OPEN
    return route


def _turns(lanes: list[int], side: int, first_edge: int) -> list[Cell]:
    """Return the cells where a route along the lanes turns, at alternate edges."""
    turns, depths = [], [0, 0]
    for at, (lane, following) in enumerate(pairwise(lanes)):
        edge = (first_edge + at) % 2
        # The wall that ended the last turn on this edge may lie in this lane: stop short of it.
        depths[edge] = depths[edge] + 1 if at and abs(lane - lanes[at - 1]) == 1 else 0
        position = side - 1 - depths[edge] if edge else depths[edge]
        turns += [(lane, position), (following, position)]
    return turns


def _solid(rows: int, cols: int) -> Grid:
    return [[_WALL] * cols for _ in range(rows)]


def _holds(grid: Grid, r: int, c: int, value: int) -> bool:
    return 0 <= r < len(grid) and 0 <= c < len(grid[0]) and grid[r][c] == value


def _is_open(grid: Grid, r: int, c: int) -> bool:
    return _holds(grid, r, c, _OPEN)


def _neighbours(grid: Grid, cell: Cell) -> Iterator[Cell]:
    for dr, dc in _CLOCKWISE:
        r, c = cell[0] + dr, cell[1] + dc
        if 0 <= r < len(grid) and 0 <= c < len(grid[0]):
            yield r, c
