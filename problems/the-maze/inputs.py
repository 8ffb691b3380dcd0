"""What a legal maze is, and how to make one."""

from math import isqrt
from random import Random

from judge.toolkit import Cell, shapes

MAX_SIDE = 100

Arguments = tuple[shapes.Grid, list[int], list[int]]


def validate(maze: shapes.Grid, start: list[int], destination: list[int]) -> None:
    shapes.check_grid(maze, MAX_SIDE)
    shapes.check_open(maze, wall=1, start=start, destination=destination)
    if start == destination:
        raise ValueError("start and destination must differ")


def generate(rng: Random, size: int) -> Arguments:
    maze = shapes.mixed(rng, min(size, MAX_SIDE))
    return _with_ends(rng, maze, rng.choice(("any", "reachable", "farthest", "decoy")))


def shaped(rng: Random, shape: str, goal: str = "farthest", **options: float) -> Arguments:
    return _with_ends(rng, shapes.SHAPES[shape](rng, **options), goal)


def winding(rng: Random, n: int) -> Arguments:
    """About `n` cells, with a rest on most of them before the destination."""
    return shaped(rng, "staircases", rows=isqrt(n), cols=isqrt(n))


def cut_short(rng: Random, side: int) -> Arguments:
    """The most rests that a ball can visit, and a wall just before the destination."""
    maze, start, destination = winding(rng, side * side)
    *_, (r, c), _ = shapes.reachable(maze, (start[0], start[1]))
    maze[r][c] = 1
    return maze, start, destination


def lattice(rng: Random, side: int) -> Arguments:
    """Walls a knight's move apart give a rest on nearly every open cell. The goal is shut in."""
    maze = [[int((2 * r + c) % 5 == 3) for c in range(side)] for r in range(side)]
    maze[-1][-1], maze[-1][-2], maze[-2][-1] = 0, 1, 1
    return maze, [0, 0], [side - 1, side - 1]


def _with_ends(rng: Random, maze: shapes.Grid, goal: str) -> Arguments:
    start, end = shapes.ends(rng, maze, "farthest" if goal == "decoy" else goal, rolling=True)
    if goal == "decoy":
        end = rng.choice(_decoys(maze, start) or [end])
    return maze, list(start), list(end)


def _decoys(maze: shapes.Grid, start: Cell) -> list[Cell]:
    """Cells where only a walker can stop; if possible, beside a wall that might stop a ball."""
    rests = shapes.reachable(maze, start, rolling=True)
    walked = shapes.reachable(maze, start)
    missed = [cell for cell in walked if cell not in rests]
    return [(r, c) for r, c in missed if (r + 1, c) not in walked] or missed
