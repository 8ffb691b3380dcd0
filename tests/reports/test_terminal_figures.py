"""Values drawn in a terminal: the `draw` key, lists, trees and calls."""

import re
import textwrap

import click
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from judge.model.problem import Form, Picture
from judge.model.results import CaseResult, Evidence, Result, Sample
from judge.model.runs import Returned, Run
from judge.model.types import CallsType, LinkedListType, Method, RepliesType, TreeType
from judge.reports.figures.case_view import case_panels
from judge.reports.html.render import run_page
from judge.reports.terminal.figures import draw_panels
from judge.reports.terminal.layout import length
from judge.verdicts import Verdict
from tests.support.specs import CELLS, INT, STR, case_for, list_of, spec_for

TABLE = list_of(list_of(INT))
GRID = Picture(Form.GRID, {})
ROOMS = Picture(Form.GRID, {"-1": ("█", "wall"), "0": ("G", "gate"), "99": ("·", "unseen")})
STACK = CallsType((Method("push", (("x", INT),)), Method("pop", (), INT)))

FILL = spec_for(None, parameters={"rooms": TABLE}, in_place="rooms", pictures={"rooms": ROOMS})
PEAKS = spec_for(
    CELLS, parameters={"map": TABLE}, pictures={"return": Picture(Form.CELLS, {}, over="map")}
)
GRAPH = spec_for(
    TABLE,
    parameters={"needs": TABLE},
    pictures={"needs": Picture(Form.ARROWS, {}, True), "return": Picture(Form.ARROWS, {})},
)
LINKED = spec_for(LinkedListType(), parameters={"head": LinkedListType()})
TREE = spec_for(TreeType(), parameters={"root": TreeType()})
CALLS = spec_for(RepliesType(STACK), parameters={"calls": STACK})
SAMPLES = [
    (FILL, case_for([[0, 1], [-1, 2]], [[0, 99], [-1, 99]])),
    (PEAKS, case_for([(0, 1), (1, 0)], [[1, 12], [7, 3]])),
    (GRAPH, case_for([], [[1, 0], [2, 0], [10, 2], [2, 2]])),
    (LINKED, case_for([3, 2, 1], [1, 2, 3])),
    (TREE, case_for([5, 8, 3, None, 7], [5, 3, 8, None, None, 7])),
    (CALLS, case_for([None, None, 2], [("push", 1), ("push", 2), ("pop",)])),
]


def picture(spec, case, *got, width=80, is_wrong=True):
    lines = draw_panels(case_panels(spec, case, *got, is_wrong=is_wrong), width)
    return "".join(click.unstyle(line) + "\n" for line in lines)


def page_of(spec, case, got):
    kept = Sample.of(0, Run(Returned(got, {})))
    evidence = Evidence(spec, case, CaseResult("one", Verdict.WA), kept)
    return run_page([Result("p", "a", "a.py", Verdict.WA, "", 0, 1, _evidence=evidence)])


def test_a_page_draws_a_grid_with_its_walls_and_differences():
    *_, got = re.findall(
        r'(?s)<svg class="board".*?</figure>', page_of(*SAMPLES[0], [[0, 1], [-1, 99]])
    )
    assert re.findall(">([^<]+)</text>", got.partition("labels")[2]) == ["G", "1", "·✗"]
    assert '<path class="wall" d="M0,40h40v40h-40z"/>' in got


def test_grids_share_a_legend_and_flag_their_differences():
    assert picture(*SAMPLES[0], [[0, 1], [-1, 99]]) == textwrap.dedent("""\
        rooms         expected      got
            0  1          0  1          0  1
          ┌──────┐      ┌──────┐      ┌──────┐
        0 │ G  · │    0 │ G  1 │    0 │ G  1 │
        1 │███ · │    1 │███ 2✗│    1 │███ ·✗│
          └──────┘      └──────┘      └──────┘
        █ wall (-1)   G gate (0)   · unseen (99)   ✗ the answers differ
        """)


def test_the_legend_shows_that_cells_are_strings():
    sea = Picture(Form.GRID, {"1": ("█", "land"), "O": ("O", "open")})
    spec = spec_for(INT, parameters={"map": list_of(list_of(STR))}, pictures={"map": sea})
    assert "█ land ('1')   O open ('O')\n" in picture(spec, case_for(1, [["1", "O"]]))


def test_an_accepted_answer_is_not_flagged_where_it_differs():
    assert "✗" not in picture(*SAMPLES[0], [[0, 1], [-1, 99]], is_wrong=False)


def test_cells_are_bracketed_on_their_grid():
    text = picture(*SAMPLES[1], [[0, 1], [1, 1]])
    assert "      0    1  " in text
    assert "0 │   1  [12] │    0 │   1  [12] │" in text
    assert "1 │  [7]✗  3 ✗│    1 │   7 ✗ [3]✗│" in text


def test_reversed_arrows_start_at_the_second_of_a_pair():
    assert picture(*SAMPLES[2]).startswith("needs\n0 → 1, 2\n2 → 10, 2\n")


def test_linked_lists_lie_above_each_other():
    assert picture(*SAMPLES[3], [3, 1]).split("\n\n")[:2] == [
        "head\n1 → 2 → 3 → None",
        "expected\n3 → 2✗ → 1✗ → None",
    ]
    assert "got\nNone\n" in picture(*SAMPLES[3], [])


def test_a_tree_tells_left_from_right():
    assert picture(*SAMPLES[4], [5, 8, 3, 7]).startswith(
        textwrap.dedent("""\
        root       expected    got
        ┌─5───┐    ┌────5─┐       ┌─5─┐
        3   ┌─8    8─┐    3    ┌──8   3
            7        7✗        7✗
        """)
    )


def test_calls_and_replies_make_a_table():
    assert picture(*SAMPLES[5], [None, None, 1]) == textwrap.dedent("""\
        calls         expected    got
        1  push(1)    None        None
        2  push(2)    None        None
        3  pop()      2✗          1✗
        ✗ the answers differ
        """)


def changed(values, at):
    return [*values[:at], -7, *values[at + 1 :]]


ROW = list(range(1000, 1500))
BIG = [
    (FILL, case_for([ROW] * 200, [ROW] * 200), [*[ROW] * 150, changed(ROW, 400), *[ROW] * 49]),
    (LINKED, case_for(ROW, ROW), changed(ROW, 400)),
    (TREE, case_for(ROW, ROW), changed(ROW, 2)),
    (CALLS, case_for(ROW, [("pop",)] * 500), changed(ROW, 400)),
]


@pytest.mark.parametrize("width", [60, 120])
@pytest.mark.parametrize(("spec", "case", "got"), BIG, ids=["grid", "list", "tree", "calls"])
def test_a_big_value_is_cropped_to_its_first_difference(spec, case, got, width):
    text = picture(spec, case, got, width=width)
    assert "-7✗" in text
    assert "showing" in text
    assert max(map(length, text.splitlines())) <= width
    assert len(text.splitlines()) < 120
    assert len(page_of(spec, case, got)) < 300_000


def test_wide_characters_keep_a_grid_square():
    spec = spec_for(INT, parameters={"g": list_of(STR)}, pictures={"g": GRID})
    rows = picture(spec, case_for(1, ["山a", "bb"])).splitlines()[2:6]
    assert rows[1:3] == ["0 │ 山  a │", "1 │  b  b │"]


ATOMS = st.sampled_from([None, True, 0, 1, -1, 10**400, 0.5, "", "ab", "\x1b[2J", "<b>", "\ud800"])
JUNK = st.recursive(ATOMS, lambda inner: st.lists(inner, max_size=4) | st.tuples(inner, inner))


@settings(max_examples=200)
@given(st.integers(0, len(SAMPLES) - 1), JUNK)
def test_any_answer_is_shown_harmlessly(sample, junk):
    panels = case_panels(*SAMPLES[sample], junk, is_wrong=True)
    assert panels[-1].text or panels[-1].figure
    assert "\x1b[2J" not in "".join(draw_panels(panels, 80))
    page = page_of(*SAMPLES[sample], junk)
    assert b"\x1b" not in page.encode()


@pytest.mark.parametrize(
    ("right", "position", "note"),
    [
        (list(range(1000, 1255)), 254, "from root.right.right.right.right"),
        (list(range(1000, 1031)), 30, "of 31 nodes"),  # which only the terminal crops
        ([1000, *(n for value in range(1001, 1040) for n in (None, value))], 78, "depth 36"),
    ],
)
def test_a_deep_difference_in_a_tree_is_drawn(right, position, note):
    def drawn(got):
        panels = case_panels(TREE, case_for(right, [1]), got, is_wrong=True)
        return " ".join(click.unstyle(" ".join(draw_panels(panels, 60))).split())

    changed = drawn([*right[:position], 7])
    for part in (f"{right[position]}✗", " 7✗", note):
        assert part in changed
    assert f"{right[position]}✗" in drawn(right[:position])
