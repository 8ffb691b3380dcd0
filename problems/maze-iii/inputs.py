"""What a legal maze is, and how to make one."""

from math import isqrt
from random import Random

from judge.toolkit import shapes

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
    maze, ball, hole = shapes.weave(MAX_SIDE)
    return maze, list(ball), list(hole)


def _with_ends(rng: Random, maze: shapes.Grid, goal: str) -> Arguments:
    ball, hole = shapes.ends(rng, maze, goal, rolling=True)
    return maze, list(ball), list(hole)
