"""The replay of paths, the stock rules and a rule of a problem's own."""

import tracemalloc
from itertools import product
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge import toolkit
from judge.errors import ProblemError
from judge.reports.figures.case_view import case_panels
from tests.support.specs import (
    CELLS,
    EXACT,
    INT,
    STR,
    cells,
    checked,
    list_of,
    maze,
    notes,
    rejection,
)

PUZZLE = "00000/00100/00000/10110/01000"
LEFT_WAY = cells("02 01 11 21 22")
WALK = maze("walking", PUZZLE, (0, 2), (2, 2), LEFT_WAY)
NO_WAY = maze("walking", PUZZLE, (0, 0), (4, 0), None)
ROLL = maze("rolling", "000/001", (0, 2), (0, 1), "LDRU")
BUNNY = maze("wall-breaking", "0110/0001/1100/1110", (0, 0), (3, 3), "DRRDRD")


@pytest.mark.parametrize(
    ("problem", "got"),
    [
        (WALK, LEFT_WAY),
        (WALK, cells("02 03 13 23 22")),
        (WALK, tuple(map(list, LEFT_WAY))),
        (WALK, "RDDL"),
        (WALK, (LEFT_WAY, "LDDR")),
        (WALK, [LEFT_WAY, list("LDDR")]),
        (NO_WAY, None),
        (ROLL, cells("02 00 10 11 01")),
        (BUNNY, "RDRDRD"),
        (maze("walking", "0", (0, 0), (0, 0), [(0, 0)]), ([(0, 0)], "")),
        (maze("walking", "0", (0, 0), (0, 0), [], returns=list_of(STR)), ()),
    ],
)
def test_any_best_path_passes_in_any_form(problem, got):
    assert notes(*problem, got) == ()


@pytest.mark.parametrize(
    ("problem", "got", "message"),
    [
        (WALK, [], "the path is empty, but must start at (0, 2)"),
        (WALK, LEFT_WAY[1:], "the path starts at (0, 1), but must start at (0, 2)"),
        (WALK, LEFT_WAY[:-1], "the path ends at (2, 1) after step 3, but must end at (2, 2)"),
        (WALK, [(0, 2), (-1, 2)], "step 1, from (0, 2) to (-1, 2), goes off the grid"),
        (WALK, "RRR", "step 3, 'R' from (0, 4), goes off the grid"),
        (
            WALK,
            cells("02 22"),
            "step 1, from (0, 2) to (2, 2), jumps to a cell that is not a neighbour",
        ),
        (WALK, cells("02 11"), "step 1, from (0, 2) to (1, 1), is diagonal"),
        (WALK, cells("02 02"), "step 1, from (0, 2) to (0, 2), does not move"),
        (WALK, cells("02 12 22"), "step 1, from (0, 2) to (1, 2), runs into a wall"),
        (WALK, "Ld", "step 2, 'd' from (0, 1), is not one of the moves U, D, L, R"),
        (
            WALK,
            (LEFT_WAY, "LDUR"),
            "step 3, from (1, 1) to (2, 1), is 'D', but its letter says 'U'",
        ),
        (WALK, (LEFT_WAY, "LDD"), "the path has 4 steps but 3 letters"),
        (WALK, (LEFT_WAY, "LDDRR"), "the path has 4 steps but 5 letters"),
        (ROLL, "D", "step 1, 'D' from (0, 2), does not move the ball: a wall is in the way"),
        (ROLL, "L", "step 1 rolls across the destination (0, 1) and ends beyond it, at (0, 0)"),
        (ROLL, cells("02 01"), "step 1, from (0, 2) to (0, 1), really ends at (0, 0)"),
        (BUNNY, "RR", "step 2, 'R' from (0, 1), breaks one wall too many, after the one at (0, 1)"),
    ],
)
def test_each_illegal_path_has_its_own_message(problem, got, message):
    assert rejection(*problem, got) == f"illegal: {message}"


@pytest.mark.parametrize(
    ("problem", "got", "message"),
    [
        (WALK, "LLDDRR", "the path is legal but takes 6 moves; the best takes 4"),
        (ROLL, "LRLDRU", "the path is legal but takes 9 cells; the best takes 5"),
        (
            BUNNY,
            "RDUDRDRD",
            "the path is legal but takes 9 cells; the best takes 7",
        ),  # one wall, twice
        (WALK, None, "got None, but there is a path of 4 moves"),
        (maze("walking", "00", (0, 0), (0, 1), cells("00 01"), CELLS), None, "a path of 1 move"),
    ],
)
def test_a_dearer_path_or_none_is_not_optimal(problem, got, message):
    verdict = rejection(*problem, got)
    assert verdict.startswith("not-optimal: ")
    assert verdict.endswith(message)


@pytest.mark.parametrize(("got", "name"), [([], "list"), (([], ""), "list"), ("", "string")])
def test_an_empty_answer_for_no_path_is_told_so(got, name):
    assert rejection(*NO_WAY, got).endswith(f"return None, not an empty {name}")


@pytest.mark.parametrize("expected", [None, "LLDDRR"])
def test_a_path_that_beats_the_expected_one_is_no_mark(expected):
    result = checked(*maze("walking", PUZZLE, (0, 2), (2, 2), expected), LEFT_WAY)
    assert (result.verdict, "legal path of 4 moves" in result.message) == ("JE", True)


def test_an_illegal_expected_path_is_the_problems_failure():
    with pytest.raises(ProblemError, match="expected path is illegal: step 1"):
        notes(*maze("walking", PUZZLE, (0, 2), (2, 2), "DD"), "DD")


def test_a_million_steps_are_replayed_in_little_memory():
    assert "takes 2000005 cells" in rejection(*ROLL, "LR" * 500_000 + "LDRU")
    shorter = "LR" * 25_000 + "LDRU"
    tracemalloc.start()
    rejection(*ROLL, shorter)
    case_panels(*ROLL, shorter)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < len(shorter) * 2


@st.composite
def corridors(draw):
    """A grid whose open cells are one staircase, so that exactly one path is right."""
    letters = "".join(draw(st.lists(st.sampled_from("DR"), min_size=1, max_size=8)))
    path = [(letters[:n].count("D"), letters[:n].count("R")) for n in range(len(letters) + 1)]
    rows = ("".join("0" if (r, c) in path else "1" for c in range(9)) for r in range(9))
    return maze("walking", "/".join(rows), (0, 0), path[-1], path), path, letters


def spliced(draw, items, strategy):
    start = draw(st.integers(0, len(items)))
    stop = draw(st.integers(start, len(items)))
    return [*items[:start], *draw(st.lists(strategy, max_size=3)), *items[stop:]]


@given(corridors(), st.data())
def test_any_corrupted_path_is_rejected(corridor, data):
    problem, path, letters = corridor
    assert notes(*problem, (path, letters)) == ()
    near = st.sampled_from(path) | st.tuples(st.integers(-2, 9), st.integers(-2, 9))
    bad_path = spliced(data.draw, path, near)
    bad_letters = "".join(spliced(data.draw, letters, st.sampled_from("UDLRx")))
    for got in (bad_path, bad_letters, (bad_path, letters), (path, bad_letters)):
        if got not in (path, letters, (path, letters)):
            assert rejection(*problem, got).startswith(("illegal", "not-optimal"))


@pytest.mark.parametrize(
    ("moves", "rows", "start", "goal", "cost"),
    [
        ("walking", PUZZLE, (0, 0), (4, 4), "8 moves"),
        ("walking", PUZZLE, (0, 0), (4, 0), None),
        ("rolling", "00100/00000/00010/11011/00000", (0, 4), (4, 4), "12 cells"),
        ("rolling", "01000/00010/01100/00011/00000", (4, 0), (2, 4), None),
        ("wall-breaking", "000000/111110/000000/011111/011111/000000", (0, 0), (5, 5), "11 cells"),
        ("wall-breaking", "0000/1110/1010/1110/1000/1011/1000", (0, 0), (6, 3), "10 cells"),
    ],
)
def test_the_search_finds_the_published_answers(moves, rows, start, goal, cost):
    first, *_ = case_panels(*maze(moves, rows, start, goal, 0, INT, EXACT))
    assert first.title == (f"best: {cost}" if cost else "maze")


KNIGHT = """\
from judge.toolkit import Walking

class Knight(Walking):
    moves = {"a": (1, 2), "b": (2, 1), "c": (-1, 2), "d": (2, -1), "e": (-2, 1), "f": (1, -2)}

class Toll(Walking):
    unit = "coin"

    def cost(self, before, after):
        return self.board[after.cell] / 10

class Broken(Walking):
    def cost(self, before, after):
        return self.input["nothing"]

def helper(): ...
"""


@pytest.fixture
def folder(write):
    return write("checker.py", KNIGHT).parent


def test_a_rule_may_have_its_own_moves(folder):
    problem = maze("Knight", "0110/1101/1011/0110", (0, 0), (3, 3), "ab", folder=folder)
    assert notes(*problem, cells("00 21 33")) == ()
    assert rejection(*problem, cells("00 01")).endswith("is not one of the allowed moves")


def test_a_rule_may_have_its_own_costs(folder):
    problem = maze("Toll", "024/390/300", (0, 0), (2, 2), "DDRR", folder=folder)
    assert notes(*problem, "RRDD") == ()  # 0.2 + 0.4 is not quite 0.3 + 0.3
    assert rejection(*problem, "RDDR").endswith("takes 1.1 coins; the best takes 0.6")


@pytest.mark.parametrize(
    ("moves", "message"),
    [("Broken", r"checker\.py:14: KeyError"), ("helper", "not a subclass"), ("Gone", "not define")],
)
def test_a_faulty_rule_is_the_problems_failure(folder, moves, message):
    with pytest.raises(ProblemError, match=message):
        notes(*maze(moves, "00", (0, 0), (0, 1), "R", folder=folder), "R")


def test_a_board_has_no_cells_beyond_its_rows():
    board = toolkit.Board(["-#", "-"], wall="#")
    around = list(product(range(-1, 3), repeat=2))
    assert [cell for cell in around if board.is_open(cell)] == [(0, 0), (1, 0)]
    with pytest.raises(IndexError):
        board[-1, 0]


def test_the_toolkit_has_every_name_that_it_exports():
    assert all(hasattr(toolkit, name) for name in toolkit.__all__)


def test_the_knight_of_the_manual_works(write):
    manual = (Path(__file__).parents[2] / "docs/reference/checking.md").read_text(encoding="utf-8")
    source = manual.split("```python\n")[1].split("```")[0]
    folder = write("checker.py", source).parent
    problem = maze("Knight", "0110/1121/1511/0113", (0, 0), (3, 3), "cd", folder=folder)
    assert rejection(*problem, "dc").endswith("takes 8 coins; the best takes 5")
