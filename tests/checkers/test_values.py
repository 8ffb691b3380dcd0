"""Types, comparison, checker.py and junk."""

import enum
import math
from collections import Counter, deque
from contextlib import suppress
from itertools import permutations
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge.checkers.coerce import WHOLE_FLOAT, conform
from judge.errors import ProblemError
from judge.formats.native.junk import junk_answers
from judge.model.checking import Compare, Custom
from judge.model.types import DictType
from judge.reports.figures.case_view import case_panels
from judge.reports.terminal.figures import draw_panels
from judge.sandbox import wire
from judge.verdicts import Rejected
from tests.support.specs import (
    ANY,
    ANY_PATH,
    BOOL,
    CELL,
    CELLS,
    EXACT,
    FLOAT,
    INT,
    NONE,
    STR,
    case_for,
    cells,
    checked,
    either,
    list_of,
    maze,
    notes,
    rejection,
    set_of,
    spec_for,
)

INTS, FLOATS = list_of(INT), list_of(FLOAT)
UNORDERED = {"checker": Compare(unordered=1)}


def sent(value):
    return wire.decode(wire.encode(value, 1 << 24))


def accepts(returns, expected, got, **options):
    return checked(spec_for(returns, **options), case_for(expected), sent(got)).verdict == "AC"


def refusal(returns, expected, got, **options):
    return rejection(spec_for(returns, **options), case_for(expected), sent(got))


@pytest.mark.parametrize(
    ("returns", "expected", "got", "message"),
    [
        (INT, 1, True, "bad-shape: expected int, got True (bool)"),
        (INT, 1, "1", "bad-shape: expected int, got '1' (str)"),
        (INT, 1, None, "bad-shape: expected int, got None"),
        (INT, 1, 1.5, "bad-shape: expected int, got 1.5 (float)"),
        (INT, 1, object(), "bad-shape: expected int, got <object object>"),
        (INT, 1, 2, "wrong-value: expected 1, got 2"),
        (BOOL, True, 1, "bad-shape: expected bool, got 1 (int)"),
        (ANY, [1], [True], "wrong-value: at [0]: expected 1 (int), got True (bool)"),
        (either(INT, BOOL), True, 1, "wrong-value: expected True (bool), got 1 (int)"),
        (either(INT, NONE), 1, "x", "bad-shape: expected int | None, got 'x' (str)"),
        (INTS, [1], {1}, "bad-shape: expected list[int], got {1} (set)"),
        (
            list_of(INTS),
            [[1]],
            [[1], [2, "3"]],
            "bad-shape: at [1][1]: expected int, got '3' (str)",
        ),
        (CELL, (1, 2), [1], "bad-shape: expected tuple[int, int], got [1] (list of 1 item)"),
        (INTS, [1, 2], [1], "wrong-value: expected 2 items, got 1; the first missing one is 2"),
        (INTS, [1], [1, 2], "wrong-value: expected 1 item, got 2; the first extra one is 2"),
        (set_of(INT), {1, 2}, {2, 3}, "wrong-value: 1 is missing; 3 is not expected"),
        (DictType(STR, INT), {"a": 1}, {"a": 2}, "wrong-value: at ['a']: expected 1, got 2"),
        (DictType(STR, INT), {"a": 1}, {1: 1}, "bad-shape: at [1]: expected str, got 1 (int)"),
    ],
)
def test_a_rejection_says_what_differs(returns, expected, got, message):
    assert refusal(returns, expected, got) == message


def test_a_union_is_explained_by_the_option_that_got_furthest():
    message = refusal(ANY_PATH, None, (cells("00 01"), 5))
    assert message == "bad-shape: at [1]: expected str | list[str], got 5 (int)"


@pytest.mark.parametrize(
    ("returns", "expected", "got"), [(INT, 1, 1.0), (INTS, [1, 2], [1.0, 2.0]), (ANY, [1], [1.0])]
)
def test_a_whole_float_passes_with_one_note(returns, expected, got):
    assert notes(spec_for(returns), case_for(expected), got) == (WHOLE_FLOAT,)


def test_an_int_passes_for_a_float_without_a_note():
    assert notes(spec_for(FLOAT), case_for(2.0), 2) == ()


def test_conforming_builds_the_declared_containers():
    value, _ = conform({"a": ([0, 1], (2, 3.0))}, DictType(STR, CELLS))
    assert repr(value) == "{'a': [(0, 1), (2, 3)]}"
    nested, _ = conform(frozenset({frozenset({1})}), set_of(set_of(INT)))
    assert repr(nested) == "{frozenset({1})}"


def test_a_subclass_counts_as_its_plain_value():
    class Agreeable(int):
        def __eq__(self, other):
            return True

    assert accepts(INT, 1, enum.IntEnum("Number", "ONE").ONE)
    assert accepts(DictType(STR, INT), {"a": 2}, Counter("aa"))
    assert not accepts(INT, 1, Agreeable(2))


@pytest.mark.parametrize("returns", [INTS, ANY])
@pytest.mark.parametrize("container", [tuple, deque, iter])
def test_any_sequence_passes_for_a_list(returns, container):
    assert accepts(returns, [1, 2], container([1, 2]))


@pytest.mark.parametrize(
    "wrap", [lambda x: x, lambda x: [(1, [x])], lambda x: {"k": x}, lambda x: {x}, lambda x: {x: 1}]
)
def test_floats_compare_within_the_tolerance_at_any_depth(wrap):
    assert accepts(ANY, wrap(0.3), wrap(0.1 + 0.2))
    assert not accepts(ANY, wrap(0.3), wrap(0.30001))
    assert not accepts(ANY, wrap(0.3), wrap(0.1 + 0.2), checker=EXACT)


@pytest.mark.parametrize(
    ("expected", "got", "is_right"),
    [
        (0.0, 9e-7, True),
        (1e9, 1e9 + 900, True),
        (1e9, 1e9 + 1100, False),
        (1.0, math.nan, False),
        (math.nan, 1.0, False),
        (math.nan, -math.nan, True),
        (math.inf, math.inf, True),
        (math.inf, -math.inf, False),
        (math.inf, 1e308, False),
        (1.7976931348623157e308, math.inf, False),
        (1.0, 10**400, False),
    ],
)
@pytest.mark.parametrize("returns", [FLOAT, ANY])
def test_the_edges_of_the_tolerance(returns, expected, got, is_right):
    assert accepts(returns, expected, got) is is_right


@pytest.mark.parametrize("returns", [INTS, ANY, list_of(either(FLOAT, INT)), either(FLOATS, INTS)])
@pytest.mark.parametrize("checker", [Compare(), Compare(unordered=1)])
def test_the_tolerance_never_loosens_an_integer(returns, checker):
    assert not accepts(returns, [10**17], [10**17 + 1], checker=checker)
    assert not accepts(returns, [1], [1.0000001], checker=checker)


def test_unordered_answers_respect_multiplicity():
    assert accepts(INTS, [1, 1, 2], [2, 1, 1], **UNORDERED)
    message = refusal(INTS, [1, 1, 2], [1, 2, 2], **UNORDERED)
    assert message == "wrong-value: 1 appears 1 time, not 2; 2 appears 2 times, not 1"
    assert not accepts(INTS, [1, 1, 2], {1, 2}, **UNORDERED)


def test_order_is_free_only_down_to_the_stated_depth():
    table, expected = list_of(list_of(INT)), [[1, 2], [3, 4]]
    assert accepts(table, expected, {(3, 4), (1, 2)}, **UNORDERED)
    assert not accepts(table, expected, [[4, 3], [1, 2]], **UNORDERED)
    assert not accepts(table, expected, [{3, 4}, {1, 2}], **UNORDERED)
    assert accepts(table, expected, [[4, 3], {1, 2}], checker=Compare(unordered=2))


def test_unordered_floats_are_matched_where_sorting_would_mispair_them():
    expected = [[0.0, 0.0], [0.1, 1.5]]
    options = {"checker": Compare(tolerance=1.0, unordered=1)}
    assert accepts(list_of(FLOATS), expected, [[0.0, 2.5], [0.1, -0.5]], **options)
    assert not accepts(list_of(FLOATS), expected, [[0.0, 2.5], [0.1, 2.5]], **options)


POINTS, COARSE = list_of(FLOATS), {"checker": Compare(tolerance=0.01, unordered=1)}


def crowd(count, side, error):
    """Return random points in a square, and a shuffled copy in which each has moved a little."""
    rng = Random(1)
    expected = [[rng.uniform(0, side), rng.uniform(0, side)] for _ in range(count)]
    got = [[x + rng.uniform(-error, error) for x in point] for point in expected]
    return expected, rng.sample(got, count)


@pytest.mark.parametrize(("count", "side"), [(101, 0.1), (1000, 0.3), (1000, 0.015)])
def test_a_crowd_of_close_points_is_paired_exactly(count, side):
    expected, got = crowd(count, side, 0.0099)
    assert accepts(POINTS, expected, got, **COARSE)
    # Each of these has a point close to it, but two of them have only the same one.
    expected += [[side + 0.015, 0.0], [0.0, 0.0]]
    assert not accepts(POINTS, expected, got + [[side + 0.024, 0.0]] * 2, **COARSE)


QUARTERS = st.integers(-6, 6).map(lambda number: number / 4)
PAIRS = st.tuples(QUARTERS, QUARTERS)


@given(st.lists(st.tuples(PAIRS, PAIRS), max_size=5), st.sampled_from([0.5, 1, 2]), st.booleans())
def test_pairing_agrees_with_trying_every_order(rows, tolerance, is_deep):
    def fits(ours, theirs):
        orders = [ours, ours[::-1]] if is_deep else [ours]
        pairs = (zip(order, theirs, strict=True) for order in orders)
        return any(all(abs(a - b) <= tolerance * max(1, abs(b)) for a, b in it) for it in pairs)

    got, expected = ([list(row[side]) for row in rows] for side in (0, 1))
    is_right = any(all(map(fits, order, expected)) for order in permutations(got))
    checker = Compare(tolerance=tolerance, unordered=1 + is_deep)
    assert accepts(POINTS, expected, got, checker=checker) is is_right


def test_close_keys_of_a_dict_are_paired_by_their_values_too():
    table, expected = DictType(FLOAT, STR), {1.0: "a", 1.0000001: "b"}
    assert accepts(table, expected, {1.0000002: "a", 1.0000001: "b"})
    assert not accepts(table, expected, {1.0000002: "b", 1.0000001: "b"})


def test_a_pairing_that_takes_too_long_is_no_verdict(monkeypatch):
    monkeypatch.setattr("judge.checkers.pairing._STEPS", 0)
    monkeypatch.setattr("judge.checkers.pairing._STEPS_AN_ITEM", 1)
    with pytest.raises(ProblemError, match="lower `tolerance`"):
        accepts(POINTS, *crowd(101, 0.1, 0.0099), **COARSE)


def test_colliding_hashes_are_no_obstacle():
    colliding = [index * (2**61 - 1) for index in range(50_000)]
    assert refusal(INTS, colliding, [*colliding[:0:-1], 5], **UNORDERED).endswith(
        "0 is missing; 5 is not expected"
    )


@given(st.lists(st.integers(0, 3), max_size=5), st.lists(st.integers(0, 3), max_size=5))
def test_unordered_agrees_with_counting(expected, got):
    assert accepts(INTS, expected, got, **UNORDERED) is (Counter(expected) == Counter(got))


@given(st.lists(st.lists(st.floats(-1e9, 1e9), min_size=2, max_size=2), max_size=8), st.randoms())
def test_shuffled_and_slightly_disturbed_floats_pass(expected, rng):
    got = [[x + rng.uniform(-9e-7, 9e-7) for x in item] for item in expected]
    rng.shuffle(got)
    assert accepts(list_of(FLOATS), expected, got, **UNORDERED)


def test_a_large_difference_is_shown_at_its_first_position():
    expected, got = ([[0] * 300 for _ in range(300)] for _ in range(2))
    got[200][17] = got[250][3] = 9
    assert refusal(list_of(INTS), expected, got) == "wrong-value: at [200][17]: expected 0, got 9"
    assert "differs at character 500" in refusal(STR, "a" * 999, "a" * 500 + "b" * 499)


@pytest.mark.parametrize("returns", [list_of(INTS), ANY])
def test_ragged_and_self_containing_lists_are_wrong(returns):
    loop = []
    loop.append(loop)
    assert "contains itself" in refusal(returns, [[1, 2], [3, 4]], loop)
    assert "at [1]: expected 2 items, got 1" in refusal(returns, [[1, 2], [3, 4]], [[1, 2], [3]])


SCALARS = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=200)
SCALARS |= st.binary() | st.sampled_from([10**400, 0, 1, "R", wire.Opaque("thing")])
KEYS = st.recursive(
    SCALARS, lambda inner: st.tuples(inner, inner) | st.frozensets(inner), max_leaves=3
)
PLAIN = st.recursive(
    KEYS,
    lambda inner: st.lists(inner) | st.tuples(inner, inner) | st.dictionaries(KEYS, inner),
    max_leaves=8,
)
MIXED = [1, 2.5, "a", None, {1: [True]}, {(1, 2.0)}, [math.nan]]
STOCK = [
    (spec_for(ANY, checker=EXACT), case_for(MIXED)),
    (spec_for(ANY, checker=Compare(unordered=2)), case_for(MIXED)),
    (spec_for(DictType(STR, set_of(FLOAT))), case_for({"a": {1.0}})),
    (spec_for(list_of(FLOATS), **UNORDERED), case_for([[1.0], [2.0]])),
    maze("walking", "00/10", (0, 0), (1, 1), cells("00 01 11")),
    maze("rolling", "00/10", (0, 0), (1, 1), "RD", returns=ANY),
    maze("wall-breaking", "011/110", (0, 0), (1, 2), None),
]


def survives(spec, case, got):
    """Whether the verdict is short, and the drawing narrow. Any crash escapes."""
    result = checked(spec, case, got)
    mazes = [panel for panel in case_panels(spec, case, got) if panel.role == "maze"]
    is_short = result.verdict != "JE" and len(result.message) < 300
    return is_short and len(draw_panels(mazes, 80)) < 20


@given(PLAIN)
def test_no_plain_value_crashes_a_stock_checker(got):
    assert all(survives(spec, case, got) for spec, case in STOCK)


@pytest.mark.parametrize(("spec", "case"), STOCK)
def test_no_junk_crashes_a_stock_checker(spec, case):
    assert all(survives(spec, case, junk) for junk in junk_answers(spec.interface, case))


def test_much_junk_is_well_typed_so_that_it_reaches_a_checker():
    typed = []
    for junk in junk_answers(spec_for(INTS).interface, case_for([3, 1, 2])):
        with suppress(Rejected):
            typed.append(conform(junk, INTS)[0])
    assert all(odd in typed for odd in ([], [-1], [10**30], [3, 1], [2, 1, 3], [3, 1, 2, 2]))


@pytest.fixture
def custom(write):
    def custom(body):
        header = "from judge.toolkit import *\ndef check(input, got, expected):\n"
        file = write("checker.py", f"{header}    {body}\n")
        spec = spec_for(INTS, {"total": INT}, Custom(file))
        return spec, case_for([1, 4], 5)

    return custom


def test_a_custom_checker_sees_named_input_and_a_well_typed_answer(custom):
    problem = custom("return repr((input, got, expected))")
    assert rejection(*problem, (2.0, 3)) == "wrong-value: ({'total': 5}, [2, 3], [1, 4])"
    assert rejection(*problem, "23").startswith("bad-shape")


def test_a_custom_checker_accepts_and_rejects(custom):
    problem = custom("return sum(got) == input['total']")
    assert notes(*problem, [2, 3]) == ()
    assert rejection(*problem, [2]) == "wrong-value: the checker rejects [2]"
    assert rejection(*custom("raise Rejected('no', Reason.ILLEGAL)"), []) == "illegal: no"
    assert len(rejection(*custom("return str(got)"), [0] * 10_000)) < 600
    assert checked(*custom("raise BeatsReference('better')"), [])[:2] == ("JE", "better")


@pytest.mark.parametrize(
    ("body", "message"),
    [("return got[9]", r"checker\.py:3: IndexError"), ("pass", "not None"), ("return 1", "not 1")],
)
def test_a_faulty_custom_checker_is_the_problems_failure(custom, body, message):
    with pytest.raises(ProblemError, match=message):
        notes(*custom(body), [])


GRID = """\
title: Flip
function: flip
parameters: {grid: "list[list[int]]"}
limits: {time: 200ms}
cases: [{input: {grid: [[0, 1]]}, output: [[1, 0]]}]
"""
RETURNING, IN_PLACE = GRID + "returns: list[list[int]]", GRID + "returns: None\nin_place: grid"


def test_a_lazy_answer_is_read_on_the_solutions_clock(judged):
    source = "def flip(grid):\n    sum(range({}))\n    yield [1, 0]"
    assert judged(source.format(10), RETURNING).verdict == "AC"
    assert judged(source.format(10**9), RETURNING).verdict == "TLE"


@pytest.mark.parametrize(
    ("body", "spec", "words"),
    [
        ("return [grid[0][::-1]]", IN_PLACE, "returned a new value"),
        ("grid[0].reverse()", RETURNING, "in place and returned None"),
    ],
)
def test_the_mix_up_of_returning_and_changing_is_named(judged, body, spec, words):
    result = judged(f"def flip(grid):\n    {body}", spec)
    assert result.verdict == "WA"
    assert words in result.message
