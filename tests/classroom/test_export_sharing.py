"""Which shared code may hold something for hidden tests. `a` is visible, and `b` is hidden."""

import ast

import pytest

from judge.classroom.export.parts import Parts
from judge.classroom.export.pruning import pruned

HEAD = "import json, pytest\nfrom unittest.mock import patch\nfrom work import f\n"
CALLS = "\ndef a(): h(0)\ndef b(): h(1)"


def doubted(source):
    text = HEAD + source + CALLS
    parts = Parts({"t.py": ast.parse(text)}, ["work"])
    hidden = parts.needed_by(parts.named("t.py", "b"))
    return [
        *pruned(
            parts,
            {"t.py": text},
            parts.named("t.py", "a"),
            hidden,
            (),
        ).doubts
    ]


@pytest.mark.parametrize(
    ("source", "name"),
    [
        ("def h(n):\n if not n: return\n f(99)", "h"),
        ("def h(n): n and f(99)", "h"),
        ("def h(n): assert not n or f(99)", "h"),
        ("def h(n):\n try: f(n)\n except KeyError: f(99)", "h"),
        ("def h(n):\n for _ in range(n): f(99)", "h"),
        ("def h(n):\n while n: n -= f(99)", "h"),
        ("def h(n): f('5 99'.split()[n])", "h"),
        ("def x(): f(5)\ndef y(): f(99)\ndef h(n): [x, y][n]()", "h"),
        ("T = [5, 99]\ndef h(n): f(T[n % len(T)])", "T"),
        ("T = [5, 99]\ndef at(xs, n): return xs[n]\ndef h(n): f(at(T, n))", "T"),
        ("def t(): return dict(a=5, b=99)\ndef h(n): f(t().get(n))", "t"),
        ("T = [5, 99]\ndef h(n): f(sorted(T)[n])", "T"),
    ],
)
def test_what_a_visible_test_may_skip_is_doubted(source, name):
    assert doubted(source) == [name]


@pytest.mark.parametrize(
    "source",
    [
        "def h(n): assert f(n) > 5 and f([2, 3]) == [3, 2]",
        "def h(n):\n try: f(n)\n except KeyError: return\n assert False, 'no error'",
        "T = {5: 6, 7: 8}\ndef h(n):\n for k, v in T.items(): assert f(k) == v",
        "def h(n):\n for _ in range(9): f(n, 5)",
        "def t(): return [5, 6]\ndef h(n): f(list(t()), n)",
        "def h(n):\n with patch('builtins.input', side_effect=['5', '6']): f(n)",
    ],
)
def test_what_every_test_runs_is_not(source):
    assert doubted(source) == []
