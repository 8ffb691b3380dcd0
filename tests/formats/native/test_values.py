"""Test data is read as its declared type, or refused; it never changes silently."""

import json
import math
import textwrap

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from judge.errors import SpecError
from judge.formats.native.reader import read_spec

GRID, LETTERS, POINTS = "list[list[int]]", "list[list[str]]", "list[tuple[int, int]]"


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    """Reads `typed` as a case's output, which starts on line 5."""
    file = tmp_path_factory.mktemp("values") / "problem.yaml"

    def read(type_, typed):
        first, newline, rest = typed.partition("\n")
        value = first + newline + textwrap.indent(rest, "      ")
        head = f"function: f\nparameters: {{}}\nreturns: {type_}\ncases:\n"
        file.write_text(f"{head}  - output: {value}\n", encoding="utf-8")
        return read_spec(file).cases[0].expected

    return read


READINGS = [
    ("list[str]", "[no, on, so, null]", ["no", "on", "so", "null"]),
    ("list[str]", "\n- 0010\n- 0110\n- 0018", ["0010", "0110", "0018"]),
    ("list[int]", "[0010, 0110, 0018, -07]", [10, 110, 18, -7]),
    ("list[int]", "[1e9, 1_000, 1e23, 0x1F, \u22123]", [10**9, 1000, 10**23, 31, -3]),
    ("list[float]", "[1e9, 1e-6, 1_000, .5]", [1e9, 1e-6, 1000.0, 0.5]),
    ("list[float]", "[inf, -.inf, float('inf')]", [math.inf, -math.inf, math.inf]),
    ("list[str]", "[1:30, 2001-01-01, 1.10, ~, =]", ["1:30", "2001-01-01", "1.10", "~", "="]),
    ("list[bool]", "[True, false, yes, OFF]", [True, False, True, False]),
    ("list[int | None]", "[None, null, ~, 1]", [None, None, None, 1]),
    ("int | None", "", None),
    ("None", "# nothing to return", None),
    ("tuple[int, int]", "(0, 1)", (0, 1)),
    ("tuple[int, int]", "0, 1", (0, 1)),
    ("tuple[int, int]", "[0, 1]", (0, 1)),
    ("tuple[int, ...]", "(5,)", (5,)),
    ("tuple[int, ...]", "()", ()),
    (POINTS, "[(0,1), (1, 2)]", [(0, 1), (1, 2)]),
    (POINTS, "[(0,1),  # the start\n (1, 2)]", [(0, 1), (1, 2)]),
    (POINTS, "\n- (0, 1)\n- (10, 2)", [(0, 1), (10, 2)]),
    (POINTS, "((0, 1), (1, 2))", [(0, 1), (1, 2)]),
    (POINTS, "|\n(0, 1)\n(10, 2)", [(0, 1), (10, 2)]),
    ("list[tuple[int, str]]", "[(1, 'a)'), (2, \"b, c\")]", [(1, "a)"), (2, "b, c")]),
    ("list[tuple[str, int]]", "[('a', 1), ('b', 2)]", [("a", 1), ("b", 2)]),
    ("list[tuple[list[int], int]]", "[([1, 2], 3)]", [([1, 2], 3)]),
    ("dict[str, tuple[int, int]]", "{a: (0, 1), b: (2, 1)}", {"a": (0, 1), "b": (2, 1)}),
    ("dict[tuple[int, int], int]", "{(0, 1): 5, (0, 2): 6}", {(0, 1): 5, (0, 2): 6}),
    ("dict[int, str]", "{1: no, 010: 2}", {1: "no", 10: "2"}),
    ("set[int]", "{1, 2}", {1, 2}),
    ("set[int]", "set()", set()),
    ("set[tuple[int, int]]", "{(0, 1)}", {(0, 1)}),
    ("list[str]", "[((), ()), (]", ["(()", "())", "("]),
    ("list[str | int]", "[1, '1', a]", [1, "1", "a"]),
    ("list[float | int]", "[1, 1.0]", [1, 1.0]),
    ("list[str | None]", "[None, 'None']", [None, "None"]),
    ("list[int] | str", "IMPOSSIBLE", "IMPOSSIBLE"),
    ("Any", "[1, 1.5, no, 0110, True, None, '2']", [1, 1.5, "no", "0110", True, None, "2"]),
    ("Any", "{a: [(0, 1), (2, x)]}", {"a": [(0, 1), (2, "x")]}),
    ("Optional[List[int]]", "[1]", [1]),
    (GRID, "|\n010\n110", [[0, 1, 0], [1, 1, 0]]),
    (GRID, "|\n10 -1  \n3,\t4\n", [[10, -1], [3, 4]]),
    (GRID, "|\n75,\n95 64", [[75], [95, 64]]),
    (GRID, "|\n0110", [[0, 1, 1, 0]]),
    (GRID, "\n- 0110\n- 0010  # 2", [[0, 1, 1, 0], [0, 0, 1, 0]]),
    (GRID, "\n- 0 1\n- [1, 0]", [[0, 1], [1, 0]]),
    (GRID, "['01', '10']", [[0, 1], [1, 0]]),
    ("list[list[bool]]", "|\n01", [[False, True]]),
    (LETTERS, "|\n#.\n.#", [["#", "."], [".", "#"]]),
    (LETTERS, "|\n. # .\n# . .", [[".", "#", "."], ["#", ".", "."]]),
    ("list[str]", "|\n#.. \n..#", ["#..", "..#"]),
    ("list[str]", "|\n# #\n#  ", ["# #", "#  "]),
    ("list[str]", "|\n#..", ["#.."]),
    ("list[str]", "|\napple\nfig", ["apple", "fig"]),
    ("list[str]", "\n- apple # fruit\n- ..# # last row\n- fig # 3", ["apple", "..#", "fig"]),
    ("list[int]", "|\n10\n20", [10, 20]),
    ("str", "a long\nsentence", "a long sentence"),
]


@pytest.mark.parametrize(("type_", "typed", "value"), READINGS)
def test_the_declared_type_decides(read, type_, typed, value):
    assert repr(read(type_, typed)) == repr(value)


REFUSALS = [
    ("list[str]", "\n- ...\n- #..", 7, "[1]", "literal block"),
    ("list[str | None]", "\n- ...\n- #..", 7, "[1]", "literal block"),
    ("list[str]", "\n- . # .", 6, "[0]", "literal block"),
    ("list[str]", "\n- . # . # top row", 6, "[0]", "literal block"),
    ("list[str]", "\n- SG #", 6, "[0]", "literal block"),
    (LETTERS, "\n- . . .\n- S # G", 7, "[1]", "literal block"),
    (LETTERS, "\n- . . .\n- # . .", 7, "[1]", "literal block"),
    ("list[str]", "[...,\n#..,\n...]", 5, "[0]", "literal block"),
    ("list[str]", "[\n#..,\n...]", 5, "", "literal block"),
    ("list[str]", "\n...\n#..", 6, "", "expected list[str]"),
    (GRID, "\n010\n110", 6, "", "joins these lines"),
    (GRID, ">\n010\n110", 5, "", "joins these lines"),
    (GRID, '"010\n110"', 5, "", "joins these lines"),
    (GRID, "\n- 010\n  110", 6, "[0]", "joins these lines"),
    ("list[str]", "\n- ...\n  ...", 6, "[0]", "joins these lines"),
    (GRID, "|\n010\n11\n000", 7, "[1]", "ragged"),
    (GRID, "\n- 010\n- 11\n- 000", 7, "[1]", "ragged"),
    (LETTERS, "|\n. # .\n. .\n. . .", 7, "[1]", "ragged"),
    ("list[str]", "|\n#..\n..\n...", 7, "[1]", "ragged"),
    (GRID, "|\n0 1 0\n010", 7, "[1]", "separate its cells"),
    (GRID, "|\n01\n\n10", 7, "[1]", "blank line"),
    (GRID, "|\n01\n1x", 7, "[1][1]", "expected int, found 'x'"),
    (GRID, "[10]", 5, "[0]", "expected list[int]"),
    ("list[int]", "5", 5, "", "expected list[int], found '5'"),
    ("list[str]", "two words", 5, "", "expected list[str]"),
    ("list[int] | None", "[1, x]", 5, "[1]", "expected int"),
    ("int | None", "x", 5, "", "expected int | None"),
    ("int", "", 5, "", "found nothing"),
    ("str", "", 5, "", "found nothing"),
    ("Any", "", 5, "", "found nothing"),
    ("int", "1.5", 5, "", "expected int"),
    ("int", "True", 5, "", "expected int"),
    ("int", "1:30", 5, "", "expected int"),
    ("int", "1e999999999", 5, "", "expected int"),
    ("bool", "1", 5, "", "expected bool"),
    ("str", "\u201cabc\u201d", 5, "", "curly quotes"),
    ("tuple[int, int]", "(0, 1, 2)", 5, "", "found 3 items"),
    ("set[int]", "[1, 01]", 5, "", "given twice"),
    ("dict[int, int]", "\n1: 1\n01: 2", 7, "", "line 6 and line 7"),
    ("set[Any]", "[[1]]", 5, "", "cannot be a set's item"),
    ("list[str]", "\n- *ab", 6, "[0]", "in quotes"),
    ("Any", "!!python/object/apply:len [[]]", 5, "", "unknown tag"),
]


@pytest.mark.parametrize(("type_", "typed", "line", "path", "cause"), REFUSALS)
def test_what_would_be_misread_is_refused(read, type_, typed, line, path, cause):
    with pytest.raises(SpecError) as raised:
        read(type_, typed)
    [fault] = raised.value.faults
    assert (fault.line, fault.path) == (line, f"cases[0].output{path}")
    assert cause in fault.cause


def test_an_integer_may_be_longer_than_python_parses(read):
    assert read("int", "1" + "0" * 5000) == 10**5000


words = st.text("abno01 #.:,-()[]'\"\xe9", max_size=6)


@given(st.dictionaries(words, st.lists(st.tuples(st.integers(), words), max_size=3), max_size=3))
def test_dumped_data_comes_back(read, value):
    type_ = "dict[str, list[tuple[int, str]]]"
    assert read(type_, json.dumps(value)) == value
    assert read(type_, "\n" + yaml.safe_dump(value)) == value


@given(st.lists(st.tuples(st.integers(), st.tuples(st.booleans(), st.text("ab,( ", max_size=3)))))
def test_python_literals_come_back(read, value):
    assert read("list[tuple[int, tuple[bool, str]]]", repr(value)) == value


@given(st.lists(st.text(".#S", min_size=3, max_size=3), min_size=1, max_size=4), st.booleans())
def test_unquoted_rows_are_read_whole_or_refused(read, rows, spaced):
    typed = "".join(f"\n- {' '.join(row) if spaced else row}" for row in rows)
    try:
        grid = read(LETTERS, typed)
    except SpecError:
        assert "#" in typed
    else:
        assert grid == [list(row) for row in rows]


@pytest.mark.parametrize("typed", ["[('a,b', 1)]", '[("a ,  b", 1)]', "{key: ('a,b', 1)}"])
def test_text_that_a_tuple_would_respace_is_refused(read, typed):
    with pytest.raises(SpecError, match=r":5: .*at its comma"):
        read("Any", typed)
    assert "a, b" not in str(read("Any", typed.replace("(", "[").replace(")", "]")))


@pytest.mark.parametrize("content", ["", "\n \n"])
@pytest.mark.parametrize(
    ("type_", "name"),
    [
        ("list[int]", "a.txt"),
        ("list[list[str]]", "a.txt"),
        ("set[int] | None", "a.txt"),
        ("TreeNode", "a.txt"),
        ("int | None", "a.json"),
    ],
)
def test_an_empty_file_is_no_value(write, type_, name, content):
    write(name, content.encode())
    source = f"function: f\nparameters: {{}}\nreturns: {type_}\n"
    with pytest.raises(SpecError, match="is empty"):
        read_spec(write("p.yaml", f"{source}cases: [{{input: [], output: !file {name} }}]"))


def test_an_empty_file_is_an_empty_text(write):
    write("a.txt", b"")
    source = "function: f\nparameters: {}\nreturns: str\ncases: [{input: [], output: !file a.txt }]"
    assert read_spec(write("p.yaml", source)).cases[0].expected == ""
