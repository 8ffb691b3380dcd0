"""Which inputs are legal, and how to make some. A generator returns the tuple of arguments."""

from random import Random

Grid = list[list[int]]

LONGEST_SIDE = 50


def validate(grid: Grid, floor: int) -> None:
    """Reject an illegal input. Every case must pass."""
    assert 1 <= len(grid) <= LONGEST_SIDE, "1 to 50 rows"
    assert 1 <= len(grid[0]) <= LONGEST_SIDE, "1 to 50 columns"
    assert all(len(row) == len(grid[0]) for row in grid), "rows of one length"
    assert all(0 <= cell <= 9 for row in grid for cell in row), "cells from 0 to 9"
    assert 0 <= floor <= 9, "a floor from 0 to 9"


def generate(rng: Random, size: int) -> tuple[Grid, int]:
    """Return any legal input, larger as `size` grows."""
    side = max(1, min(size, LONGEST_SIDE))
    return random_grid(rng, rng.randint(1, side), rng.randint(1, side))


def random_grid(rng: Random, rows: int, columns: int) -> tuple[Grid, int]:
    """Make the cases that name this in `generate:`. Their `args` arrive as keywords."""
    grid = [[rng.randint(0, 9) for _ in range(columns)] for _ in range(rows)]
    return grid, rng.randint(0, 9)
