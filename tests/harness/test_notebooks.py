"""Notebooks run as Jupyter runs them, and a cell that the answer does not need costs nothing."""

import json

import pytest

import judge
from judge import Verdict

SPEC = """\
function: double
parameters: {n: int}
returns: int
cases:
  - {input: [2], output: 4}
"""
DOUBLE = "def double(n):\n    return n * 2"
USES_TWO = "def double(n):\n    return n * two"
METHOD = "class Solution:\n    def double(self, n):\n        return n * 2"


def saved(*cells, metadata=None):
    listed = [{"cell_type": "code", "source": cell.splitlines(True)} for cell in cells]
    return json.dumps({"cells": listed, "metadata": metadata or {}, "nbformat": 4})


@pytest.fixture
def notebook(write):
    def notebook(*cells, spec=SPEC, metadata=None):
        file = write("hw.ipynb", saved(*cells, metadata=metadata))
        [result] = judge.run(write("p/problem.yaml", spec), file)
        return result

    return notebook


JUPYTER_SYNTAX = [
    ["!echo one \\\n    two\ntwo = 2"],
    ["pip install numpy", "cd ..", "ls", "cd /content/drive", "two = 2"],
    ["import asyncio\ntwo = await asyncio.sleep(0, 2)"],
    ["    two = 2\n    print(two)"],
    [">>> def one():\n...     return 1\n>>> two = one() + 1"],
    ["In [1]: two = 2"],
    ["%time two = 2"],
    ["two = %time 1 + 1"],
    ["time two = 2"],
    ["for _ in [1]:\n    %time two = 2\n    !ls"],
    ["%%time\n%matplotlib inline\ntwo = 2"],
    ["%%capture out\n!pip install x\ntwo = 2"],
    ["two = 2", "%%timeit\ntwo = 3", "%timeit two = 3", "%%bash\ntwo=3"],
    ["%%writefile helper.py\ntwo = 2", "from helper import two"],
    ["%%writefile helper.py\none = 1", "%%writefile -a helper.py\ntwo = 2", "%run helper.py"],
    ["%%writefile two.txt\n2", "two = int(open('two.txt').read())"],
    ["two = 2", "%%writefile unused.py\ntwo = 3"],
    ["files = !ls\nlen?\ndisplay(files)\ntwo = 2"],
]


@pytest.fixture(scope="module")
def with_jupyter_syntax(judge_each):
    notebooks = [saved(*cells, USES_TWO) for cells in JUPYTER_SYNTAX]
    return judge_each(SPEC + "lenient: false", notebooks, ".ipynb")


@pytest.mark.parametrize("cells", JUPYTER_SYNTAX, ids=lambda cells: cells[0][:24])
def test_what_jupyter_runs_is_accepted_even_without_leniency(with_jupyter_syntax, cells):
    result = with_jupyter_syntax[saved(*cells, USES_TWO)]
    assert (result.verdict, result.notes[1:]) == (Verdict.AC, ())


def test_an_answer_that_is_only_written_to_a_file(notebook):
    assert notebook(f"%%writefile answer.py\n{DOUBLE}", "!pytest").verdict is Verdict.AC


def test_lines_keep_their_numbers(notebook):
    result = notebook("x = 1", "\n\n%%time\n!echo a \\\n  b\ndef double(n):\n    return 1 / 0")
    assert "cell 2, line 7" in result._evidence.sample.traceback


@pytest.mark.parametrize("broken", ["x = [1,", "`", "print 'hi'", "My notes.\nMore", "return"])
def test_a_cell_that_does_not_compile_is_skipped(notebook, broken):
    result = notebook(broken, "def double(n):\n    return n / 0.8 * 1.6", broken)
    assert result.verdict is Verdict.AC
    assert "does not compile: cell 1, line 1: SyntaxError" in result.notes[1]


def test_an_answer_that_does_not_compile_is_ce_with_its_line(notebook):
    result = notebook("x = 1", "!ls\ndef double(n)\n    return n * 2")
    assert result.verdict is Verdict.CE
    assert result.message.startswith("cell 2, line 2: SyntaxError")


def test_only_its_kernel_makes_a_notebook_python_2(notebook):
    cells, spec = ["print 'hi'", "def double(n): return n * (5 / 2)"], SPEC + "python2: true"
    kernel = {"language_info": {"name": "python", "version": "2.7.18"}}
    assert notebook(*cells, spec=spec, metadata=kernel).verdict is Verdict.AC
    assert notebook(*cells, spec=spec).verdict is Verdict.WA


HELPED = "def helper(n):\n    return n * 2\ndef double(n):\n    return helper(n)"


REUSED_NAMES = [
    [METHOD, "class Solution:\n    def triple(self, n):\n        return n * 3"],
    [DOUBLE, "def double(a, b):\n    return a + b\nprint(double(1, 2))"],
    [HELPED, "def helper(n):\n    return n * 3\ndef triple(n):\n    return helper(n)"],
    [HELPED, "def helper(a, b):\n    return a * b", "print(helper(1, 2))"],
    ["def double(n):\n    return sum([n, n])", "sum = 0\nfor i in [1]:\n    sum += i"],
    [
        "class Node:\n    def __init__(self, n):\n        self.n = n * 2",
        "def double(n):\n    return Node(n).n",
        "class Node:\n    pass\nclass Trie:\n    def __init__(self):\n        self.a = Node()",
    ],
    ["two = 2", USES_TWO, "two = 'II'", "def roman():\n    return two"],
    [
        "memo = {}\ndef double(n):\n    return memo.setdefault(n, n * 2)",
        "memo = {}\ndef triple(n):\n    return memo.setdefault(n, n * 3)\ntriple(2)",
    ],
]


@pytest.fixture(scope="module")
def with_reused_names(judge_each):
    return judge_each(SPEC, [saved(*cells) for cells in REUSED_NAMES], ".ipynb")


@pytest.mark.parametrize("cells", REUSED_NAMES)
def test_a_name_reused_for_another_problem_costs_nothing(with_reused_names, cells):
    result = with_reused_names[saved(*cells)]
    assert result.verdict is Verdict.AC
    assert "the earlier one counts" in result.notes[1]


@pytest.mark.parametrize(
    "later",
    [
        "def helper(n):\n    return n * 3",
        "def helper(n):\n    return n * 3\ndef test_it():\n    assert helper(1)",
        "def helper(n):\n    return n * 3\ndef triple(n):\n    return helper(n)\ndouble(1)",
        "def double(n):\n    return n * 3",
    ],
)
def test_a_later_version_for_the_same_problem_counts(notebook, later):
    assert notebook(HELPED, later).verdict is Verdict.WA
    assert notebook(HELPED.replace("2", "3"), later.replace("3", "2")).verdict is Verdict.AC


def test_a_templates_stub_never_beats_the_helper_that_fills_it(notebook):
    stub = HELPED.replace("return n * 2", "pass  # your code here")
    cells = [stub, "def helper(n):\n    return n * 2", "def other(n):\n    return helper(n)"]
    assert notebook(*cells).verdict is Verdict.AC


def test_cells_are_compiled_each_by_itself(notebook):
    assert notebook("two = 3", "global two\ntwo = 2", USES_TWO).verdict is Verdict.AC
    kernel, spec = {"kernelspec": {"name": "python2"}}, SPEC + "python2: true"
    assert notebook("print 1", "for i in", DOUBLE, spec=spec, metadata=kernel).verdict is Verdict.AC


def test_in_a_plain_file_the_last_helper_counts_as_in_python(judged):
    other = "\ndef helper(n):\n    return n * 3\ndef triple(n):\n    return helper(n)"
    assert judged(HELPED + other, SPEC).verdict is Verdict.WA


def test_a_notebook_may_read_standard_input(notebook):
    spec = "interface: streams\ncases: [{input: 2, output: 4}]"
    program = "print(2 * int(input()))"
    assert notebook("!ls", "x = [", program, spec=spec).verdict is Verdict.AC
    assert notebook(f"%%writefile a.py\n{program}", "!python a.py", spec=spec).verdict is Verdict.AC
    assert notebook(program[:-1], spec=spec).verdict is Verdict.CE
