"""What counts as a difference, and the test that is written for each kind."""

from textwrap import dedent

import pytest

BILL = """\
from dataclasses import dataclass, field
from decimal import Decimal
@dataclass
class Bill:
    total: Decimal
    remark: str = field(default="", compare=False)
def f(cents: int): return [Bill({})]
"""
COUNTER = """\
class Counter:
    def __init__(self): self.n = 0
    def add(self, k: int) -> None: self.n {}= k
"""
ERRORS = "class Mine(ValueError): pass\ndef f(n: int):\n    if n > 5: raise {}\n    return n"
F = "def f(n: int): return "
SHARED = "import functools\n{}\ndef f(n: int): return [n]"

MONEY = """\
class Money:
    def __init__(self, cents): self.unit, self._cents = "EUR", cents
    def cents(self): return self._cents
def f(n: int): return Money(n * {})
"""
ORDERED = "import collections\n" + F + "collections.OrderedDict({})"
FRAME = "import pandas\n" + F + "pandas.DataFrame(dict(a=[1, 2])).sort_values('a', ascending={})"
SETTER = """\
class Box:
    _size = 0
    @property
    def size(self): return self._size
    @size.setter
    def size(self, n: int): self._size = {}
"""
CHANCE = "import random\n" + F + "random.random() < {}"
FAILING = "def f(a: list[int]):\n    if len(a) == 1: {}; raise ValueError\n    return 1"
TALLY = "def f(a: list[{}]): return "
MOVING = "def f(d: dict[str, int]):\n    for k in list(d)[:1]: d[k] = {}\n    return 1"
SLOTS = "class Slots:\n    def __init__(self, n: int): self.by_name = dict({})"
MANAGER = "import contextlib\n@contextlib.contextmanager\ndef f(n: int): yield; print({})"
DATA = "import dataclasses\n@dataclasses.dataclass\nclass Point:\n    x: int\n    y: int = {}"

# Each has the old file, the new one, and what the new one is said to do.
DIFFERENCES = {
    "result": (F + "n", F + "n or 1", "returned 1, where old.py returned 0"),
    "true is not one": (F + "n > 0", F + "int(n > 0)", "returned 0, where old.py returned False"),
    "one is not true": (F + "[1]", F + "[True]", "returned [True]"),
    "tiny float": (F + "1e-30", F + "2e-30", "returned 2e-30"),
    "long float": (F + "[1 / 3]", F + "[0.3333]", "returned [0.3333]"),
    "nan": (F + "float('nan')", F + "0.0", "where old.py returned nan"),
    "precision": (F + "n", F + "float(n)", "returned 9007199254740992.0"),
    "exception": (F + "n", F + "n // n * n", "raised ZeroDivisionError"),
    "no exception": (F + "n // n", F + "1", "where old.py raised ZeroDivisionError"),
    "subclass": (ERRORS.format("ValueError"), ERRORS.format("Mine"), "raised Mine"),
    "own exception": (ERRORS.format("Mine"), ERRORS.format("KeyError"), "raised KeyError"),
    "argument": (
        "def f(a: list[int]): return sorted(a)",
        "def f(a): a.sort(); return a",
        "left a = ",
    ),
    "keyword argument": (
        "def f(*, seen: set[int]): seen.add(1)",
        "def f(*, seen): pass",
        "left seen = set(), where old.py left seen = {1}",
    ),
    "printing": (F + "print(n) or 1", F + "1", "printed nothing, where old.py printed '0\\n'"),
    "standard error": (F + "1", f"import sys\n{F}sys.stderr.write('!')", "to standard error"),
    "file": (
        "def f(n: int):\n    with open('out.txt', 'w') as out: out.write(str(n))",
        "def f(n: int):\n    with open('out.txt', 'w') as out: out.write(hex(n))",
        "left b'0x0' in out.txt",
    ),
    "state": (COUNTER.format("+"), COUNTER.format("-"), "left n = -1"),
    "stale cache": (
        "def f(a: int, b: int): return a * b",
        "seen = {}\ndef f(a, b): return seen.setdefault(a, a * b)",
        "returned",
    ),
    "shared default": (
        "def f(n: int, into=None): return (into or []) + [n]",
        "def f(n, into=[]): into.append(n); return into[:]",
        "returned [0, 0]",
    ),
    "shared result": (SHARED.format(""), SHARED.format("@functools.cache"), "returned []"),
    "default": ("def f(s: str, n=8): return s[:n]", "def f(s, n=4): return s[:n]", "'aaaa',"),
    "star": ("def f(*ns: int): return sum(ns)", "def f(*ns): return sum(ns[:2])", "returned 0"),
    "stars": ("def f(**ns: int): return len(ns)", "def f(**ns): return 0", "returned 0"),
    "lost parameter": ("def f(n: int, k=1): return n", "def f(n): return n", "raised TypeError"),
    "closure": (F + "lambda x: x + n", F + "lambda x: x - n", "returned function("),
    "generator": (F + "iter([1, n])", F + "iter([1, 0])", "returned [1, 0]"),
    "late error": (F + "(1 // i for i in [1, n])", F + "iter([1, 1 // (n or 1)])", "raised Zero"),
    "object": (BILL.format("Decimal(cents) / 100"), BILL.format("Decimal(cents // 100)"), "Bill("),
    "set": (F + "{n, 1}", F + "{n}", "returned {0}"),
    "dict": (F + "{'a': n}", F + "{'b': n}", "returned {'b': 0}"),
    "async": ("async " + F + "n", "async " + F + "-n", "returned -1"),
    "array": (f"import numpy\n{F}numpy.array([n, 1])", F + "[n, 2]", "returned [0, 2]"),
    "getter": (MONEY.format(100), MONEY.format(10), "cents()=10"),
    "tuple for list": (F + "[n]", F + "(n,)", "returned (0,) (type tuple)"),
    "inner list": (F + "dict(a=[(n,)])", F + "dict(a=[[n]])", "(with type list)"),
    "lazy for list": (F + "[str(n)]", F + "map(str, [n])", "(type map)"),
    "list for lazy": (F + "iter([n])", F + "[n]", "(type list)"),
    "ordered dict": (ORDERED.format("a=1, b=n"), ORDERED.format("b=n, a=1"), "{'b': 0, 'a': 1}"),
    "dict order": (F + "dict(a=1, b=n)", F + "dict(b=n, a=1)", "returned {'b': 0, 'a': 1}"),
    "inner dict order": (F + "[dict(a=1, b=n)]", F + "[dict(b=n, a=1)]", "[{'b': 0, 'a': 1}]"),
    "order of an argument": (MOVING.format("d[k]"), MOVING.format("d.pop(k)"), "left d = {"),
    "order of state": (SLOTS.format("a=1, b=n"), SLOTS.format("b=n, a=1"), "by_name = {'b': 0"),
    "order lost to a set": (
        TALLY.format("int") + "dict.fromkeys(a)",
        TALLY.format("int") + "dict.fromkeys(set(a))",
        "returned {",
    ),
    "order of a sorted set": (
        TALLY.format("int") + "dict.fromkeys(sorted(set(a)))",
        TALLY.format("int") + "dict.fromkeys(a)",
        "returned {",
    ),
    "order beside a set's": (
        F + "dict(any=dict.fromkeys({1, 2}), own=dict(a=1, b=n))",
        F + "dict(any=dict.fromkeys([2, 1]), own=dict(b=n, a=1))",
        "{'b': 0, 'a': 1}",
    ),
    "bool in an argument": (
        "def f(a: list[int]): a[:] = [it for it in a]; return 1",
        "def f(a): a[:] = [it == 1 or it for it in a]; return 1",
        "left a = [True]",
    ),
    "rows": (FRAME.format(True), FRAME.format(False), "returned "),
    "setter": (SETTER.format("max(n, 0)"), SETTER.format("n"), "left size = -1"),
    "chance": (CHANCE.format(0.9), CHANCE.format(0.99), "returned True"),
    "change before an error": (FAILING.format("pass"), FAILING.format("a.clear()"), "left a = []"),
    "items before an error": (
        F + "(2 // i for i in [1, 0])",
        F + "(2 // i for i in [2, 0])",
        "gave [1]",
    ),
    "exit code": (f"import sys\n{F}sys.exit(0)", f"import sys\n{F}sys.exit(1)", "SystemExit: 1"),
    "async generator": ("async def f(n: int): yield n", "async def f(n): yield 0", "returned [0]"),
    "context manager": (MANAGER.format(1), MANAGER.format(2), "printed '2\\n'"),
    "constructor": (DATA.format(0), DATA.format(1), "left y = 1"),
    "address in text": (F + "'fault at 0x0'", F + "'fault at 0x1'", "'fault at 0x1'"),
    "overflow": (F + "abs(n) // 2", F + "abs(n) > 1 and 1 + f(abs(n) - 2) or 0", "RecursionError"),
}


@pytest.mark.parametrize(("old", "new", "deed"), DIFFERENCES.values(), ids=DIFFERENCES)
def test_each_kind_of_difference_is_found(differs, old, new, deed):
    found = differs(old, new)
    assert found.verdict == "DIFF"
    assert deed in found.message


@pytest.mark.slow
@pytest.mark.parametrize(("old", "new", "_"), DIFFERENCES.values(), ids=DIFFERENCES)
def test_its_test_passes_on_the_old_code_and_fails_on_the_new(differs, passes, old, new, _):
    test = differs(old, new).test
    assert (passes(test, old), passes(test, new)) == (True, False), test


POINT = "class Point:\n    def __init__(self, x): self.x, self.{} = x, 1\n" + F + "Point(n)"
LOGGED = """\
import logging
logging.basicConfig(format="%(asctime)s %(message)s")
def f(n: int):
    try: return 1 // (n % 2)
    except ZeroDivisionError: logging.exception("even")
"""
AGREEMENTS = {
    "message": (ERRORS.format("ValueError('a')"), ERRORS.format("ValueError('b')")),
    "rounding": (F + "(n % 99 + 0.1) + 0.2", F + "n % 99 + (0.1 + 0.2)"),
    "nan": (F + "[float('nan')]",) * 2,
    "ignored field": (BILL.format("Decimal(1), 'a'"), BILL.format("Decimal('1.00'), 'b'")),
    "private attribute": (POINT.format("_old"), POINT.format("_new")),
    "alias": (POINT.format("y"), POINT.format("y").replace("Point", "Spot") + "\nPoint = Spot"),
    "address": (POINT.format("y").replace("Point(n)", "print(Point(n), f)"),) * 2,
    "folder": (f"import os\n{F}os.path.abspath(str(n))",) * 2,
    "random": (f"import random\n{F}random.random() + n % 3",) * 2,
    "warning": (F + "n", f"import warnings\n{F}warnings.warn('old') or n"),
    "counter": (f"import itertools\nids = itertools.count()\n{F}next(ids)",) * 2,
    "endless": (f"import itertools\n{F}itertools.count(n)",) * 2,
    "cycle": ("def f(n: int):\n    ring = [n]\n    ring.append(ring)\n    return ring",) * 2,
    "sound cache": (F + "n * 2", f"import functools\n@functools.cache\n{F}n + n"),
    "renamed keyword": ("def f(a=1, b=2): return a - b", "def f(a=1, c=2): return a - c"),
    "new option": (F + "n", "def f(n, loud=False): return n + loud"),
    "long generator": (F + "range(n % 3000)", "def f(n): yield from range(n % 3000)"),
    "logged traceback": (LOGGED, f"'A docstring moves the lines.'\n{LOGGED}"),
    "set of objects": (
        "class A:\n    def __init__(s, n): s.n = n\n" + F + "[a.n for a in {A(1), A(2), A(n)}]",
    )
    * 2,
    "uuid": (f"import uuid\n{F}uuid.uuid4(), n",) * 2,
    "sentinel": ("MISSING = object()\n" + F + "n or MISSING",) * 2,
    "deeper": (F + "abs(n) > 1 and 1 + f(abs(n) - 2) or 0", F + "abs(n) // 2"),
}


@pytest.mark.parametrize(("old", "new"), AGREEMENTS.values(), ids=AGREEMENTS)
def test_what_no_caller_relies_on_is_no_difference(agrees, old, new):
    assert agrees(old, new, function="f").returned


@pytest.mark.parametrize(
    ("old", "new", "note"),
    [
        (F + "range(1)", F + "(0 for _ in [n])", "range and generator count as equal"),
        (*[f"import datetime\n{F}datetime.date.today().year < n"] * 2, "reads the clock"),
        (F + "n", f"async {F}n", "must be awaited"),
        (F + "n", "def f(m): return m", "passes 'n' by name will break"),
    ],
)
def test_what_only_some_callers_would_notice_is_a_note(agrees, old, new, note):
    assert note in agrees(old, new, inputs=20).notes[0]


@pytest.mark.parametrize("kind", ["int", "str"])
@pytest.mark.parametrize(
    "body",
    [
        "return {k: 0 for k in set(a)}",
        "return dict.fromkeys({*a}, 0)",
        "return {k: 0 for k in [*frozenset(a)]}",
        "return {k: 0 for k in dict.fromkeys(a).keys() | set()}",
        "return collections.OrderedDict((k, 0) for _, k in enumerate(set(a)))",
        "left, d = set(a), {}\n    while left: d[left.pop()] = 0\n    return d",
        "return {k: 0 for k in min(set(a), set(a), key=len) & set(a)}",
    ],
)
def test_an_order_that_followed_a_set_may_change(agrees, kind, body):
    old = f"import collections\ndef f(a: list[{kind}]):\n    {body}"
    result = agrees(old, "def f(a): return dict.fromkeys(a, 0)", inputs=60)
    assert result.notes == ("old.py orders some dicts by a set, so their order was not compared",)


def test_so_may_the_order_of_a_table_that_was_made_from_a_set(agrees):
    table = "TABLE = dict.fromkeys({})\n" + F + "[n, TABLE.copy()]"
    assert "by a set" in agrees(table.format("{1, 2}"), table.format("[2, 1]")).notes[0]


@pytest.mark.parametrize(
    "body",
    [
        "dict.fromkeys(SET, 0), dict.fromkeys(KEYS, 0)",
        "{1: dict.fromkeys(SET, 0), 2: dict.fromkeys(KEYS, 0)}",
        "[{str(i): dict.fromkeys(SET, 0) for i in range(12)}, dict.fromkeys(KEYS, 0)]",
        "[dict.fromkeys(KEYS, n) | {k: 0} for k in {7, 8}]",
        "dict.fromkeys(KEYS, len(min({n}, {1, 2}, key=len) & {3}))",
    ],
)
def test_a_set_nearby_excuses_no_other_order(compare, body):
    old = f"SET, KEYS = {{1, 2}}, [3, 4]\n{F}({body})"
    new = f"SET, KEYS = [2, 1], [4, 3]\n{F}({body})"
    assert "only the order of a dict" in compare(old, new, inputs=20).results[1].notes[0]


def test_dicts_may_follow_a_set_in_a_list_that_does_so_too(agrees):
    body = F + "[dict.fromkeys({}, n) for k in {{3, 5}}]"
    assert "by a set" in agrees(body.format("{1, k}"), body.format("[k, 1]"), inputs=20).notes[0]


def test_a_new_order_names_the_option_and_leaves_a_note_if_that_is_given(compare, agrees):
    files = DIFFERENCES["dict order"][:2]
    assert "--ignore dict-order" in compare(*files).results[1].notes[0]
    assert "in another order" in agrees(*files, ignore="dict-order").notes[0]


def test_what_bypasses_sys_stdout_is_printed_too(differs):
    assert "printed '!'" in differs(F + "1", f"import os\n{F}os.write(1, b'!')").message


@pytest.mark.parametrize(
    ("old", "new", "options"),
    [
        (F + "[[n, 1], [2]]", F + "[[2], [1, n]]", {"ignore": "order"}),
        (F + "[n, n + 1]", F + "{n, n + 1}", {"ignore": "order"}),
        (F + "[n]", F + "(n,)", {"ignore": "types"}),
        (*DIFFERENCES["inner dict order"][:2], {"ignore": "order"}),
        (F + "list(range(n % 3000))", "def f(n): yield from range(n % 3000)", {"ignore": "types"}),
        (F + "print(n) or 1", F + "1", {"ignore": ["printing"]}),
        (*DIFFERENCES["argument"][:2], {"ignore": "Order, arguments"}),
        (*(COUNTER.format(it) + "    def f(self): return 1" for it in "+-"), {"ignore": "state"}),
        (F + "[1.0, 0.0]", F + "[1.0001, 1e-5]", {"tolerance": 0.001}),
    ],
)
def test_an_option_loosens_one_thing(agrees, differs, old, new, options):
    assert differs(old, new).verdict == "DIFF"
    assert agrees(old, new, **options).returned


def test_ignoring_order_keeps_counts_and_the_order_within_tuples(differs):
    assert differs(F + "[1, 1, 2]", F + "[1, 2, 2]", ignore="order").got == [1, 2, 2]
    assert differs(F + "[(1, 2)]", F + "[(2, 1)]", ignore="order").got == [(2, 1)]


def test_a_stale_cache_is_shown_by_the_two_calls_that_it_takes(differs):
    first, second = differs(*DIFFERENCES["stale cache"][:2]).calls
    assert first.partition(",")[0] == second.partition(",")[0]


def test_a_long_value_is_cut_around_the_difference(differs):
    found = differs(F + "list(range(500))", F + "[-1 if i == 300 else i for i in range(500)]")
    assert found.message.startswith("returned ...")
    assert "299, -1, 301" in found.message
    assert "299, 300, 301" in found.message
    assert found.test.endswith("assert f(0)[300] == 300\n")


def test_objects_that_go_deeper_than_a_message_are_compared_to_the_end(differs):
    source = """\
        class Link:
            def __init__(self, value, after): self.value, self.after = value, after
        def f(n: int):
            link = Link({}, None)
            for _ in range(300): link = Link(0, link)
            return link
        """
    assert differs(*(dedent(source).format(it) for it in (1, 2))).verdict == "DIFF"


def test_three_files_are_grouped_by_what_they_do(compare, write):
    write("third.py", F + "n")
    hunt = compare(F + "n", F + "n or 1", ["old.py", "new.py", "third.py"])
    sides = ((("old.py", "third.py"), "returned 0"), (("new.py",), "returned 1"))
    assert {result.counterexample.sides for result in hunt.results} == {sides}
    assert hunt.agreement["old.py"]["third.py"] == 1 > hunt.agreement["old.py"]["new.py"]
