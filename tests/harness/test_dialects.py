"""Implicit imports and Python 2 are a problem's choices; without them a file is plain Python."""

import pytest

import judge
from judge import Verdict

SPEC = """\
function: half
parameters: {n: int}
returns: float
cases:
  - {input: [5], output: 2.5}
"""
FORGOT = "def half(n): return math.fabs(n) / 2"
FORGOT_IN_LEETCODES_FORM = "class Solution:\n def half(self, n: List): return math.fabs(n) / 2"


@pytest.mark.parametrize(
    ("keys", "plain", "leetcode"),
    [
        ("", "RE", "AC"),
        ("implicit_imports: true", "AC", "AC"),
        ("implicit_imports: false", "RE", "rejected"),
    ],
)
def test_a_forgotten_import(judged, keys, plain, leetcode):
    assert judged(FORGOT, SPEC + keys).verdict == plain
    verdict = judged(FORGOT_IN_LEETCODES_FORM, SPEC + keys).verdict
    assert ("AC" if verdict is Verdict.AC else "rejected") == leetcode


def test_a_problem_with_nodes_provides_their_classes(judged):
    spec = "function: one\nparameters: {n: int}\nreturns: ListNode\n"
    spec += "cases: [{input: [1], output: [1]}]"
    assert judged("def one(n): return ListNode(n)", spec).verdict is Verdict.AC
    assert judged("def half(n): return ListNode(n).val / 2", SPEC).verdict is Verdict.RE


@pytest.mark.parametrize(
    ("source", "by_default"),
    [("def half(n):\n print n\n return n / 2.0", "CE"), ("half = lambda n: long(n) / 2.0", "RE")],
)
def test_python_2_runs_only_where_the_problem_allows_it(judged, source, by_default):
    assert judged(source, SPEC).verdict == by_default
    assert judged(source, SPEC + "python2: true").verdict is Verdict.AC


def test_a_refusal_says_that_the_file_looks_like_python_2(judged):
    assert "looks like Python 2" in judged("print 1", SPEC).message


OLD_NAMES = [
    "LEGACY = False\nif LEGACY: text = unicode",
    "import sys\nOLD = sys.version_info[0] < 3\ndef text(x): return unicode(x) if OLD else x",
    "OLD = str is bytes\ndef is_text(x): return OLD and isinstance(x, unicode)",
    "def text(x, legacy=False):\n if legacy: return unicode(x)",
    "def unused(x): return unicode(f'{x}')",
    "def unused(x: int): return unicode(x)",
]


DIVIDES = "\ndef half(n): return n / 2"


@pytest.fixture(scope="module")
def with_old_names(judge_each):
    return judge_each(SPEC + "python2: true", [mention + DIVIDES for mention in OLD_NAMES])


@pytest.mark.parametrize("mention", OLD_NAMES)
def test_python_3_that_mentions_an_old_name_keeps_its_division(with_old_names, mention):
    result = with_old_names[mention + DIVIDES]
    assert (result.verdict, result.notes) == (Verdict.AC, ())


def test_python_2_has_no_cap_on_digits(judged):
    source = f"print 1\ndef half(n): return len(str(7 ** 9999 + {'1' * 5000})) / 3380.4"
    assert judged(source, SPEC + "python2: true").verdict is Verdict.AC  # 8,451 digits


@pytest.mark.parametrize("keys", ["", "implicit_imports: true"])
def test_annotations_are_real_objects(judged, keys):
    source = """
        from dataclasses import dataclass, fields
        from functools import singledispatch
        @dataclass
        class Point:
            x: float
        @singledispatch
        def scaled(x): return 0
        @scaled.register
        def _(x: float): return x / 2
        def half(n): return scaled(fields(Point)[0].type(n))
    """
    assert judged(source, SPEC + keys).verdict is Verdict.AC


def test_with_implicit_imports_an_unknown_annotation_does_no_harm(judged):
    source = """
        from __future__ import print_function
        class Solution:
            def half(self, n: Node) -> Solution:
                def inner(x: Interval, y: float): return x
                return inner(n, 0) / 2
    """
    assert judged(source, SPEC).verdict is Verdict.AC


@pytest.mark.parametrize(
    "new",
    [
        "def half(n: int): return math.floor(n / 2)",
        "class Solution: pass\ndef half(n: int): return math.floor(n / 2)",
        "def half(n): return long(n) / 2",
        "assert False\ndef half(n: int): return n // 2",
        "import no_such_package\ndef half(n: int): return n // 2",
    ],
)
def test_fuzzing_without_a_problem_skips_and_adds_nothing(write, new):
    files = [write("old.py", "def half(n: int): return n // 2"), write("new.py", new)]
    assert judge.fuzz(None, files, function="half", seed=0, inputs=5).results[1].counterexample
