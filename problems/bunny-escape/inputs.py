"""What a legal map is, and how to make one."""

from math import isqrt
from random import Random

from judge.toolkit import shapes

MAX_SIDE = 20


def validate(map: shapes.Grid) -> None:
    shapes.check_grid(map, MAX_SIDE)
    if len(map) == len(map[0]) == 1:
        raise ValueError("the map must have at least two cells")
    shapes.check_open(map, wall=1, entrance=(0, 0), exit=(len(map) - 1, len(map[0]) - 1))
    if len(shapes.walls_between(map)) > 1:
        raise ValueError("removing one wall must be enough to reach the exit")


def generate(rng: Random, size: int) -> tuple[shapes.Grid]:
    return (shapes.unblock(shapes.mixed(rng, min(size, MAX_SIDE)), keep=1),)


def shaped(rng: Random, shape: str, **options: float) -> tuple[shapes.Grid]:
    return (shapes.unblock(shapes.SHAPES[shape](rng, **options), keep=1),)


def pillars(rng: Random, n: int) -> tuple[shapes.Grid]:
    """About `n` cells, all nearer than the exit, with a wall to try in every fourth."""
    side = isqrt(n)
    grid = [[r % 2 * (c % 2) for c in range(side)] for r in range(side)]
    return (shapes.unblock(grid),)
