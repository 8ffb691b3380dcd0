"""What a legal maze is, and how to make one."""

from itertools import pairwise
from math import isqrt
from random import Random

from judge.toolkit import Cell, shapes

MAX_SIDE = 100

Arguments = tuple[shapes.Grid, list[int], list[int]]


def validate(maze: shapes.Grid, ball: list[int], hole: list[int]) -> None:
    shapes.check_grid(maze, MAX_SIDE)
    shapes.check_open(maze, wall=1, ball=ball, hole=hole)
    if ball == hole:
        raise ValueError("ball and hole must differ")


def generate(rng: Random, size: int) -> Arguments:
    side = min(size, MAX_SIDE)
    if rng.random() < 0.5:
        maze = shapes.mixed(rng, side)
    else:  # routes tie most often among a few walls
        rows, cols = (rng.randint(max(side // 2, 2), max(side, 2)) for _ in range(2))
        maze = shapes.scatter(rng, rows, cols, density=0.15)
    return _with_ends(rng, maze, rng.choice(("any", "reachable", "farthest")))


def shaped(rng: Random, shape: str, goal: str = "farthest", **options: float) -> Arguments:
    return _with_ends(rng, shapes.SHAPES[shape](rng, **options), goal)


def winding(rng: Random, n: int) -> Arguments:
    """About `n` cells, with a rest on most of them before the hole."""
    return shaped(rng, "staircases", rows=isqrt(n), cols=isqrt(n))


def walled_off(rng: Random, side: int, density: float) -> Arguments:
    """A hole that nothing reaches, so that no route found can prune the search."""
    maze = shapes.scatter(rng, side, side, density)
    maze[-1][-1] = maze[-1][-2] = maze[-2][-1] = 1
    ball, _ = shapes.ends(rng, maze, "farthest", rolling=True)
    maze[-1][-1] = 0
    return maze, list(ball), [side - 1, side - 1]


def tiled(rng: Random, tile: str, ball: list[int], hole: list[int]) -> Arguments:
    """One pattern, its rows joined by "/", all over the largest maze."""
    rows = (tile.split("/") * MAX_SIDE)[:MAX_SIDE]
    return [[int(cell) for cell in (row * MAX_SIDE)[:MAX_SIDE]] for row in rows], ball, hole


def rings(rng: Random, count: int) -> Arguments:
    """A chain of rings, each with two equal ways round, so that 2 ** count routes tie.

    The way with fewer rolls is also the alphabetically first. Otherwise a plain queue, which is an
    ordinary solution, could meet the routes in the worst order and follow them all.
    """
    ring = ("0000", "0100", "0101", "0000", "1110")
    rows = ["11" * at + row + "11" * (count - 1 - at) for at in range(count) for row in ring]
    return [[int(cell) for cell in row] for row in rows], [0, 1], [len(rows) - 1, 2 * count + 1]


def late_tie(rng: Random, steps: int) -> Arguments:
    """Stairs down to a ring, where the alphabetically first of two equal ways has more rolls."""
    ring = ("0000", "0010", "1010", "0000", "0111")
    rows = ["1" * at + "00" + "1" * (steps - at) for at in range(steps)]
    rows.append("1" * steps + "01")
    rows += ["1" * (steps - 2) + row for row in ring]
    return [[int(cell) for cell in row] for row in rows], [0, 0], [len(rows) - 1, steps - 2]


def weave(rng: Random) -> Arguments:
    """Along most rows and then most columns, so that the distance exceeds the number of cells."""
    lanes = [lane for lane in range(4, MAX_SIDE - 4) if lane % 4 != 3]
    across = _turns(lanes)
    down = [(r, c) for c, r in _turns(lanes[::-1], first_side=0)]
    ball, corner, hole = (lanes[0], 0), (lanes[-1], lanes[-1]), (0, lanes[0])
    maze = [[1] * MAX_SIDE for _ in range(MAX_SIDE)]
    for one, other in pairwise([ball, *across, corner, *down, hole]):
        (top, left), (bottom, right) = sorted((one, other))
        for row in maze[top : bottom + 1]:
            row[left : right + 1] = [0] * (right + 1 - left)
    return maze, list(ball), list(hole)


def _turns(lanes: list[int], first_side: int = 1) -> list[Cell]:
    """Where a route along the lanes turns, in the margin at each side by turns."""
    turns, depths = [], [0, 0]
    for at, (lane, following) in enumerate(pairwise(lanes)):
        side = (first_side + at) % 2
        # The wall that ended the last turn on this side may lie in this lane: stop short of it.
        depths[side] = depths[side] + 1 if at and abs(lane - lanes[at - 1]) == 1 else 0
        position = MAX_SIDE - 1 - depths[side] if side else depths[side]
        turns += [(lane, position), (following, position)]
    return turns


def _with_ends(rng: Random, maze: shapes.Grid, goal: str) -> Arguments:
    ball, hole = shapes.ends(rng, maze, goal, rolling=True)
    return maze, list(ball), list(hole)
