"""Examples as LeetCode prints them, pasted into a spec or a file of cases."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge.errors import SpecError
from judge.formats.native.own_cases import with_cases_of
from judge.formats.native.reader import read_spec

TEXT, TWO_TEXTS = "{s: str}", "{s: str, t: str}"
TWO_SUM, GRID = '{nums: "list[int]", target: int}', '{grid: "list[list[str]]"}'
CACHE = """\
class: Cache
parameters: {capacity: int}
methods:
  put: {parameters: {key: str, value: int}, returns: None}
  get: {parameters: {key: str}, returns: int}
cases:
"""


@pytest.fixture(scope="module")
def cases_of(tmp_path_factory):
    file = tmp_path_factory.mktemp("pasted") / "problem.yaml"

    def cases_of(source):
        file.write_text(source, encoding="utf-8")
        return read_spec(file).cases

    return cases_of


def spec(parameters, typed):
    """The input starts on line 5."""
    head = f"function: f\nparameters: {parameters}\nreturns: int\ncases:\n"
    return f"{head}- input: {typed}\n  output: 0\n"


@pytest.mark.parametrize(
    ("parameters", "typed", "arguments"),
    [
        (TEXT, 's = "abcabcbb"', ("abcabcbb",)),
        (TEXT, 's="abc"  # a remark', ("abc",)),
        (TEXT, "s = 'abc'", ("abc",)),
        (TEXT, 's = ""', ("",)),
        (TEXT, 's = "  two  words "', ("  two  words ",)),
        (TEXT, 's = "A man, a plan, a canal: Panama"', ("A man, a plan, a canal: Panama",)),
        (TEXT, 's = "it\'s: so"  # a remark', ("it's: so",)),
        (TEXT, 's = "a #b"  # a remark', ("a #b",)),
        (TEXT, r's = "(1, \"a\")\n"', ('(1, "a")\n',)),
        (TEXT, 'Input: s = "abc"', ("abc",)),
        (TEXT, '|\n    Input: s = "abc"', ("abc",)),
        (TEXT, '\n    s =\xa0"abc"', ("abc",)),
        (TWO_TEXTS, 't = "x, s = y", s = "ab#c"', ("ab#c", "x, s = y")),
        (TWO_TEXTS, '\'s = "a", t = "b"\'', ("a", "b")),
        (TWO_SUM, "nums = [2,7,-11], target = -9", ([2, 7, -11], -9)),
        (TWO_SUM, "|\n    nums =\n    [2,7]\n    target =\n    9", ([2, 7], 9)),
        (TWO_SUM, "nums = [],\n  target = 9", ([], 9)),
        ("{x: float, on: bool}", "x = 2.00000, on = true", (2.0, True)),
        ("{n: int}", "n = 19", (19,)),
        ("{x: Any}", "x = 19", (19,)),
        ("{s: str | None}", "s = null", (None,)),
        ("{root: TreeNode}", "root = [1,null,2]", ([1, None, 2],)),
        ('{lists: "list[ListNode]"}', "lists = [[1,4],[]]", ([[1, 4], []],)),
        ('{words: "list[str]"}', 'words = ["a b",\xa0"no"]', (["a b", "no"],)),
        ('{at: "tuple[int, int]", d: "dict[str, int]"}', 'at=(0,1), d={"a":1}', ((0, 1), {"a": 1})),
        (GRID, 'grid = [\n    ["1","0"],\n    ["0","#"]\n  ]', ([["1", "0"], ["0", "#"]],)),
        (GRID, 'grid = \n  [["5","."]\n  ,["6","."]]', ([["5", "."], ["6", "."]],)),
    ],
)
def test_a_pasted_input_gives_its_values(cases_of, parameters, typed, arguments):
    assert cases_of(spec(parameters, typed))[0].arguments == arguments


@given(s=st.text("ab \"'\\:#,=[]{}()-", max_size=12), t=st.text('st ="#: ', max_size=6))
def test_any_two_strings_read_as_json_wrote_them(cases_of, s, t):
    typed = f"s = {json.dumps(s)}, t = {json.dumps(t)}"
    assert cases_of(spec(TWO_TEXTS, typed))[0].arguments == (s, t)


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ("'s = \"abc\"'", 's = "abc"'),
        ("{s: 's = 1'}", "s = 1"),
        ("x = y + 1", "x = y + 1"),
        ("s == 1", "s == 1"),
        ('[x = "a"]', 'x = "a"'),
        ('|\n    x = "a"', 'x = "a"\n'),
        ('|\n    s = "a"\n    print(s)', 's = "a"\nprint(s)\n'),
    ],
)
def test_other_text_stays_text(cases_of, typed, text):
    assert cases_of(spec(TEXT, typed))[0].arguments == (text,)


@pytest.mark.parametrize(
    ("parameters", "typed", "cause"),
    [
        (TEXT, "s = abc", "put it in single quotes"),
        (TEXT, "s = 12", "put it in single quotes"),
        (TEXT, 's = "abc', "put it in single quotes"),
        (TEXT, 'word = "abc"', 'LeetCode\'s s = "..."'),
        (TEXT, 's = "abc", k = 2', 'LeetCode\'s s = "..."'),
        ("{x: Any}", "n = 5", "LeetCode's x = "),
        (TEXT, '|\n    Input: s = "abc"\n    Output: 3', 'LeetCode\'s s = "..."'),
        (TEXT, '[s = "abc"]', "must follow `input:` directly"),
        (TEXT, '{s: s = "abc"}', "must follow `input:` directly"),
        (TEXT, '{s = "abc"}', "without the braces"),
        (TWO_TEXTS, '[t = "a", s = "b"]', "must follow `input:` directly"),
        (TWO_SUM, "nums = [1]", "input.target: is missing"),
        (TWO_SUM, "num = [1], target = 1", "did you mean 'nums'"),
        (TWO_SUM, "nums = [1], target = 1, nums = [2]", "nums is given twice"),
        (TWO_SUM, "nums = [1, target = 1", "cannot read nums = "),
        (TWO_SUM, "|\n    nums = [1]\n    target = x", ":7: cases[0].input.target: expected int"),
    ],
)
def test_what_is_ambiguous_or_faulty_is_refused(cases_of, parameters, typed, cause):
    with pytest.raises(SpecError) as caught:
        cases_of(spec(parameters, typed))
    assert cause in str(caught.value)


EXAMPLES = """\
- Input: s = "a: b"
  Output: 3
  Explanation: The answer is "a:", with this length: 3.
- input: Input: s = "c"
  output: Output: 1
- Input:
  s = "d"
  Output: 2
- {Input: s = "e", Output: 4}
"""


def test_whole_examples_are_cases_in_a_spec_and_in_a_file(write):
    whole = write("problem.yaml", spec(TEXT, "a").partition("- input")[0] + EXAMPLES)
    for read in (
        read_spec(whole),
        with_cases_of(write("mine.yaml", EXAMPLES), read_spec(whole).problem),
    ):
        found = [(*case.arguments, case.expected) for case in read.cases]
        assert found == [("a: b", 3), ("c", 1), ("d", 2), ("e", 4)]
    assert [case.line for case in read.cases] == [1, 4, 6, 9]


@pytest.mark.parametrize("typed", [' ["a",\xa0"b"]', '\n  ["a",\n  "b"]', ' \n  [\n  "a","b"\n  ]'])
def test_an_output_is_read_in_leetcodes_layouts(cases_of, typed):
    head = 'function: f\nparameters: {n: int}\nreturns: "list[str]"\ncases:\n'
    assert cases_of(f"{head}- Input: n = 1\n  Output:{typed}\n")[0].expected == ["a", "b"]


def test_two_inputs_in_one_case_are_refused(cases_of):
    with pytest.raises(SpecError, match="Input: unknown key"):
        cases_of(spec(TEXT, "a\n  Input: b"))
    with pytest.raises(SpecError, match="given twice"):
        cases_of(spec(TEXT, "a\n  Input: b").replace("input", "Input"))


def test_a_stream_is_the_line_as_typed(cases_of):
    [case] = cases_of('interface: streams\ncases:\n- input: x = "a: b"  # why\n  output: n = 1')
    assert (*case.arguments, case.expected) == ('x = "a: b"\n', "n = 1\n")


@pytest.mark.parametrize("start", ["|\n    ", "|\n    Input\n    ", "\n    ", "\n  "])
def test_a_class_takes_leetcodes_two_lists(cases_of, start):
    indent = start.rpartition("\n")[2]
    typed = f'{start}["Cache", "put", "get"]\n{indent}[[2], ["] [[", 5], ["a"]]'
    [case] = cases_of(f"{CACHE}- Input: {typed}\n  Output: [null, null, -1]\n")
    assert case.arguments == (2, [("put", "] [[", 5), ("get", "a")])
    assert case.expected == [None, -1]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ('\'["Cache", "get"] [[2]]\'', "a list of arguments for each"),
        ('\'["get", "get"] [[2], ["a"]]\'', "must start with the class's"),
        ("{capacity: 2, calls: [[get, a]]}", "one reply for each call"),
    ],
)
def test_lists_that_do_not_pair_up_are_refused(cases_of, typed, cause):
    with pytest.raises(SpecError, match=cause):
        cases_of(f"{CACHE}- input: {typed}\n  output: [null, -1]\n")


def box(write, source, typed):
    problem = read_spec(write("p/problem.yaml", source), needs_cases=False).problem
    write("p/reference.py", "")
    return [case.arguments for case in with_cases_of(write("box.txt", typed), problem).cases]


@pytest.mark.parametrize(
    ("parameters", "typed", "arguments"),
    [
        (TWO_SUM, "[2,7,11]\n9\n[3,3]\n-6", [([2, 7, 11], 9), ([3, 3], -6)]),
        (TWO_SUM, b"\xef\xbb\xbf[2, 7]\r\n9 \r\n\r\n[]\r\n0\r\n", [([2, 7], 9), ([], 0)]),
        (TWO_SUM, "[1,\xa02]\n3".encode("utf-16"), [([1, 2], 3)]),
        (TEXT, '"a: b #c"\n""\n" s = \\"x\\""', [("a: b #c",), ("",), (' s = "x"',)]),
        (GRID, '[["1","0"],["0","1"]]', [([["1", "0"], ["0", "1"]],)]),
        ('{nums: "list[int]"}', "[5]", [([5],)]),
        ("{root: TreeNode}", "[]\n[1,null,2]", [([],), ([1, None, 2],)]),
        ("{n: int}", "-1\n2", [(-1,), (2,)]),
        ("{n: int}", '[\n {"input": [1]}]', [(1,)]),
        ("{n: int}", '"cases": [{input: [1]}]', [(1,)]),
    ],
)
def test_the_box_of_test_cases_is_a_file_of_cases(write, parameters, typed, arguments):
    assert box(write, spec(parameters, "").partition("cases:")[0], typed) == arguments


def test_a_class_takes_two_lines_of_the_box(write):
    typed = '["Cache","put","get"]\n[[2],["a",1],["a"]]\n["Cache"]\n[[1]]\n'
    found = box(write, CACHE.partition("cases:")[0], typed)
    assert found == [(2, [("put", "a", 1), ("get", "a")]), (1, [])]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("[1]\n2\n[3]", r"box.txt:3: each case takes 2 lines \(nums, target\), but the file has 3"),
        ("[1]\n2\n3\n[4]", r"box.txt:3: cases\[1\].input.nums: expected list\[int\]"),
        ("[1,\n2]", "box.txt:1: cannot read '\\[1,'"),
    ],
)
def test_a_box_with_a_line_out_of_place_is_refused(write, typed, cause):
    with pytest.raises(SpecError, match=cause):
        box(write, spec(TWO_SUM, "").partition("cases:")[0], typed)
