import textwrap

import click
import pytest

from judge.reports.figures.case_view import case_panels
from judge.reports.terminal.figures import draw_panels
from tests.support.specs import EXACT, INT, case_for, cells, maze, spec_for

ROLL = maze("rolling", "0000/0001", (0, 3), (0, 2), "LDRU")
OPEN = "/".join(["0" * 200] * 200)
WIDE = maze("walking", OPEN, (0, 0), (199, 199), "DR" * 199)


def picture(problem, *got, width=80):
    mazes = [panel for panel in case_panels(*problem, *got) if panel.role == "maze"]
    return "".join(click.unstyle(line) + "\n" for line in draw_panels(mazes, width))


def test_a_second_wall_is_marked_beside_the_best_path():
    bunny = maze("wall-breaking", "0110/0001/1100/1110", (0, 0), (3, 3), "DRRDRD")
    assert picture(bunny, cells("00 01 11 21")) == textwrap.dedent("""\
        yours: breaks a rule    best: 7 cells
            0  1  2  3              0  1  2  3
          ┌────────────┐          ┌────────────┐
        0 │ S→░↓░███ · │        0 │ S↓██████ · │
        1 │ ·  ↓  · ███│        1 │ →  →  ↓ ███│
        2 │████✗█ ·  · │        2 │██████ →  ↓ │
        3 │█████████ G │        3 │█████████ G │
          └────────────┘          └────────────┘
        S start   G goal   █ wall   ░ removed wall   → move   ✗ bad step
        """)


def test_a_roll_shows_its_stops_and_the_cells_between():
    assert picture(ROLL) == textwrap.dedent("""\
        best: 7 cells
            0  1  2  3
          ┌────────────┐
        0 │ ↓ ─── G ←S │
        1 │ → ─── ↑ ███│
          └────────────┘
        S start   G goal   █ wall   → stop and move on   ─ crossed
        """)


@pytest.mark.parametrize(
    ("got", "line"),
    [
        ("U", "┌──────────✗─┐"),
        ("R", "S→✗"),
        ("LL", "0 ✗ ← "),
        ("LDD", "└─✗──────────┘"),
        ([(0, 3), (-(10**30), 10**30)], "┌────────────✗"),
    ],
)
def test_a_step_off_the_grid_is_marked_on_the_frame(got, line):
    assert line in picture(ROLL, got)


@pytest.mark.parametrize("junk", [None, [], 7, [[1], 2]])
def test_an_answer_that_is_no_path_is_not_drawn_as_one(junk):
    assert picture(ROLL, junk) == picture(ROLL)


def test_a_board_without_a_rule_is_drawn_bare():
    bare = picture(maze(None, "00", (0, 0), (0, 1), 1, INT, EXACT), 5)
    assert bare == "maze\n    0  1\n  ┌──────┐\n0 │ S  G │\n  └──────┘\nS start   G goal\n"


def test_a_problem_without_a_board_has_no_maze():
    assert picture((spec_for(INT), case_for(1)), 2) == ""


def test_panels_are_stacked_where_they_do_not_fit():
    lines = picture(ROLL, "L", width=24).splitlines()
    titles = [line.strip() for line in lines if ":" in line]
    assert titles == ["yours: breaks a rule", "best: 7 cells"]


@pytest.mark.parametrize("width", [24, 40, 80, 120, 250])
def test_a_big_grid_is_cropped_around_the_bad_step(width):
    text = picture(WIDE, "DR" * 120 + "?", width=width)
    assert max(map(len, text.splitlines())) <= width
    assert "✗" in next(line for line in text.splitlines() if line.startswith("120 "))
    assert "showing rows 108-131 and columns" in " ".join(text.split())


def test_a_legal_detour_is_cropped_to_where_it_leaves_the_best_path():
    text = picture(WIDE, "DR" * 100 + "UD" + "DR" * 99, width=250)
    assert text.count("showing rows 88-111 and columns 75-124 of a 200x200 grid") == 2


def test_cells_get_narrower_before_two_paths_are_stacked():
    corridor = maze("walking", "0" * 12, (0, 0), (0, 11), "R" * 11)
    lines = picture(corridor, "RRL", width=60).splitlines()
    assert lines[1].split()[:7] == ["0", "2", "4", "6", "8", "10", "0"]
    assert lines[3] == "0 │S→✗ ← · · · · · · · · G │    0 │S→→ → → → → → → → → → G │"


def test_the_legend_leaves_out_a_line_that_the_goal_covers():
    assert "crossed" not in picture(maze("rolling", "000/110", (0, 0), (0, 1), None), "R")


def test_a_goal_inside_a_wall_shows_both():
    assert "│ S █G█│" in picture(maze("walking", "01", (0, 0), (0, 1), None))
