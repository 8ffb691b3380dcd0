"""What a legal maze is, and how to make one."""

from math import isqrt
from random import Random

from judge.toolkit import shapes

MAX_SIDE = 100

Arguments = tuple[shapes.Grid, list[int], list[int]]


def validate(maze: shapes.Grid, start: list[int], destination: list[int]) -> None:
    shapes.check_grid(maze, MAX_SIDE)
    shapes.check_open(maze, wall=1, start=start, destination=destination)
    if start == destination:
        raise ValueError("start and destination must differ")


def generate(rng: Random, size: int) -> Arguments:
    maze = shapes.mixed(rng, min(size, MAX_SIDE))
    return _with_ends(rng, maze, rng.choice(("any", "reachable", "farthest")))


def shaped(rng: Random, shape: str, goal: str = "farthest", **options: float) -> Arguments:
    return _with_ends(rng, shapes.SHAPES[shape](rng, **options), goal)


def winding(rng: Random, n: int) -> Arguments:
    """About `n` cells, with a rest on most of them before the destination."""
    return shaped(rng, "staircases", rows=isqrt(n), cols=isqrt(n))


def weave(rng: Random) -> Arguments:
    maze, start, destination = shapes.weave(MAX_SIDE)
    return maze, list(start), list(destination)


def tiled(rng: Random, tile: str, start: list[int], destination: list[int]) -> Arguments:
    """The largest maze, paved with a pattern whose rows are joined by `/`."""
    rows = [[int(cell) for cell in (row * MAX_SIDE)[:MAX_SIDE]] for row in tile.split("/")]
    return [list(rows[r % len(rows)]) for r in range(MAX_SIDE)], start, destination


def _with_ends(rng: Random, maze: shapes.Grid, goal: str) -> Arguments:
    start, destination = shapes.ends(rng, maze, goal, rolling=True)
    return maze, list(start), list(destination)
