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
        ("T = '''5\n99'''\ndef h(n): f(T.splitlines()[n])", "T"),
        ("def t(): return json.loads('[5, 99]')\ndef h(n): f(t()[n])", "t"),
        ("T = {0: 5, 1: 99}\ndef h(n):\n assert n in T\n f(T[n])", "T"),
        ("T = [5, 99]\ndef h(n):\n first, *_ = T\n f(first)", "T"),
        ("def h(n):\n x = [5, 99]" + "\n x = x * 2" * 30 + "\n f(x[n])", "h"),
        ("T = [5]\nT.append(99)\ndef h(n): f(T[n])", "T"),
        ("def t():\n d = {}\n d[0] = 5\n d[1] = 99\n return d\ndef h(n): f(t()[n])", "t"),
        ("def t():\n yield 5\n yield 99\ndef h(n): f(next(t()))", "t"),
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
        "def h(n): assert f(n) in (5, 7)",
        "T = '''5\n7'''\ndef h(n): assert f(T).splitlines()[n]",
        "import re\ndef h(n): assert re.findall('[a-z]+', f(n))[0]",
        "def h(n):\n x = [5, 7]\n x += [8, 9]\n f(x)",
        "def t(): return [5, 6]\ndef h(n): f(list(t()), n)",
        "def h(n):\n with patch('builtins.input', side_effect=['5', '6']): f(n)",
    ],
)
def test_what_every_test_runs_is_not(source):
    assert doubted(source) == []


def test_a_field_that_only_hidden_tests_read_is_doubted():
    source = "import types\nT = types.SimpleNamespace(small=5, large=99)\ndef h(n): f(T.small)"
    assert (doubted(source), doubted(f"{source}\ndef b(): f(T.large)")) == ([], ["T"])
