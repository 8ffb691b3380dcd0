"""The grids that `toolkit.shapes` makes, against a plain flood fill and brute force."""

import hashlib
from itertools import combinations, product
from random import Random

import pytest

from judge.toolkit import shapes

PASSAGES = [shapes.corridors, shapes.spiral, shapes.staircases]
SEEDS = range(100)


def sizes(smallest, largest=14):
    """Yield every pair of sides in a range, each with a seed of its own."""
    for seed, (rows, cols) in enumerate(product(range(smallest, largest + 1), repeat=2)):
        yield Random(seed), rows, cols


def grid(text):
    return [[int(cell) for cell in row] for row in text.split("/")]


def open_cells(grid):
    return {(r, c) for r, row in enumerate(grid) for c, wall in enumerate(row) if not wall}


def around(r, c):
    return {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}


def flood(free):
    """Return the cells of `free` that connect to the top left corner."""
    wet = {(0, 0)} & free
    while more := {near for cell in wet for near in around(*cell)} & free - wet:
        wet |= more
    return wet


def fewest_walls(grid):
    cells = {(r, c) for r in range(len(grid)) for c in range(len(grid[0]))}
    free = open_cells(grid)
    return next(
        count
        for count in range(len(cells) + 1)
        for removed in combinations(cells - free, count)
        if max(cells) in flood(free | set(removed))
    )


@pytest.mark.parametrize("shape", shapes.SHAPES.values())
def test_a_shape_has_the_asked_sides(shape):
    for rng, rows, cols in sizes(1):
        drawn = shape(rng, rows, cols)
        assert [len(row) for row in drawn] == [cols] * rows
        assert {repr(cell) for row in drawn for cell in row} <= {"0", "1"}


def test_each_seed_gives_the_grids_that_version_0_1_gave():
    drawn = [shapes.weave(12), shapes.weave(19)]
    for rng in map(Random, SEEDS):
        drawn += [shape(rng, 7, 10) for shape in shapes.SHAPES.values()]
        maze = shapes.mixed(rng, 12)
        drawn += [maze, shapes.ends(rng, maze, "farthest"), shapes.unblock(maze, 1)]
    assert hashlib.sha256(repr(drawn).encode()).hexdigest()[:16] == "ecbc6895556c513d"


@pytest.mark.parametrize(
    ("shape", "options", "picture"),
    [
        (shapes.scatter, {"density": 0}, "000/000"),
        (shapes.scatter, {"density": 1}, "111/111"),
        (shapes.labyrinth, {"loops": 1}, "000/000/000"),
        (shapes.corridors, {}, "0000/1110/0000/0111/0000"),
        (shapes.corridors, {"thickness": 2}, "000/110/110/000/011"),
        (shapes.spiral, {}, "00000/11110/00010/01110/00000"),
    ],
)
def test_small_shapes_look_as_described(shape, options, picture):
    wanted = grid(picture)
    assert shape(Random(0), len(wanted), len(wanted[0]), **options) == wanted


@pytest.mark.parametrize("shape", [*PASSAGES, shapes.labyrinth])
def test_passages_are_connected_and_have_no_cycle(shape):
    for rng, rows, cols in sizes(4):
        free = open_cells(shape(rng, rows, cols))
        assert flood(free) == free
        assert sum(len(around(*cell) & free) for cell in free) == 2 * (len(free) - 1)


@pytest.mark.parametrize("shape", PASSAGES)
def test_a_ball_can_follow_a_passage_to_its_end(shape):
    for rng, rows, cols in sizes(4):
        drawn = shape(rng, rows, cols)
        *_, end = shapes.reachable(drawn, (0, 0))
        assert end in shapes.reachable(drawn, (0, 0), rolling=True)


def test_a_detour_ends_behind_a_wall():
    for rng, rows, cols in sizes(3):
        free = open_cells(shapes.detour(rng, rows, cols))
        assert (rows - 1, cols - 1) in free - flood(free)


def test_reachable_counts_steps_or_rolls():
    maze = grid("000/110")
    assert shapes.reachable(maze, (0, 0)) == {(0, 0): 0, (0, 1): 1, (0, 2): 2, (1, 2): 3}
    assert shapes.reachable(maze, (0, 0), rolling=True) == {(0, 0): 0, (0, 2): 1, (1, 2): 2}


def test_ends_are_two_open_cells():
    rng, goals = Random(0), ["any", "reachable", "farthest"]
    for side, goal, rolling in product(range(1, 15), goals * 2, [False, True]):
        drawn = shapes.mixed(rng, side)
        assert max(len(drawn), len(drawn[0])) <= max(side, 2)
        ends = set(shapes.ends(rng, drawn, goal, rolling=rolling))
        assert len(ends & open_cells(drawn)) == 2


def test_the_farthest_ends_of_a_passage_are_its_two_ends():
    for rng in map(Random, SEEDS):
        assert set(shapes.ends(rng, grid("0000/1110/0000"), "farthest")) == {(0, 0), (2, 0)}


def test_a_reachable_goal_is_on_the_same_side_of_a_wall():
    for rng in map(Random, SEEDS):
        (_, start), (_, goal) = shapes.ends(rng, grid("00100"), "reachable")
        assert (start < 2) == (goal < 2)


def test_walls_between_agrees_with_trying_every_set_of_walls():
    rng = Random(0)
    for rows, cols, _ in product(range(1, 5), range(1, 5), range(7)):
        drawn = shapes.scatter(rng, rows, cols, density=0.5)
        walls = shapes.walls_between(drawn)
        assert len(walls) == fewest_walls(drawn)
        assert (rows - 1, cols - 1) in flood(open_cells(drawn) | set(walls))


@pytest.mark.parametrize(("keep", "wanted"), [(0, "000000"), (1, "000010"), (5, "010110")])
def test_unblock_keeps_the_last_walls(keep, wanted):
    blocked = grid("110111")
    assert shapes.unblock(blocked, keep) == grid(wanted)
    assert blocked == grid("110111")


@pytest.mark.parametrize(
    ("bad", "rule"),
    [
        ([], "from 1 to 3"),
        ([[]], "from 1 to 3"),
        (grid("0000"), "from 1 to 3"),
        (grid("0/0/0/0"), "from 1 to 3"),
        (grid("00/0"), "same length"),
        (grid("02"), "0 or 1"),
    ],
)
def test_check_grid_names_the_broken_rule(bad, rule):
    with pytest.raises(ValueError, match=rule):
        shapes.check_grid(bad, max_side=3)


@pytest.mark.parametrize(
    ("cell", "rule"),
    [((0, 1), "open"), ((0, -2), "inside"), ((1, 0), "inside"), ((0, 0, 0), "a row and a column")],
)
def test_check_open_names_the_position(cell, rule):
    with pytest.raises(ValueError, match=f"goal must .*{rule}"):
        shapes.check_open(grid("01"), wall=1, start=(0, 0), goal=cell)
