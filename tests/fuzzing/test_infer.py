"""Comparing functions that have no spec."""

import dataclasses
import datetime
import enum
import json
import os
from decimal import Decimal
from fractions import Fraction
from pathlib import PurePosixPath

import pytest

import judge
from judge.engine.pool import policy_for
from judge.errors import UsageError
from judge.fuzzing.infer import jobs_without_spec
from judge.harness.python.runtime.by_value import plain
from judge.sandbox import wire
from judge.sandbox.sandbox import Sandbox
from judge.verdicts import Verdict


@pytest.fixture
def paired(write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def paired(old, new=None, files=("old.py", "new.py"), function=None):
        write("old.py", old)
        write("new.py", new or old)
        return jobs_without_spec(files, function, policy_for("auto"))

    return paired


def types(problem):
    return {name: str(type_) for name, type_ in problem.interface.parameters.items()}


@pytest.fixture
def compared(write, tmp_path, monkeypatch):
    """Fuzzes old.py and new.py, or other files of the test's folder, and returns the results."""
    monkeypatch.chdir(tmp_path)

    def compared(old="", new=None, files=("old.py", "new.py"), **options):
        write("old.py", old)
        write("new.py", new or old)
        usual = {"seed": 1, "inputs": 500, "jobs": 1, "isolation": "auto"}
        return judge.fuzz(None, files, **usual | options).results

    return compared


def answers(results):
    return [result.counterexample.got for result in results]


def test_annotations_in_their_usual_spellings(paired):
    expected = {
        "List[int]": "list[int]",
        "t.Optional[str]": "str | None",
        "Seq[Iterable[float]]": "list[list[float]]",
        "collections.abc.Mapping[str, Union[int, bool]]": "dict[str, int | bool]",
        "'list[Cell]'": "list[tuple[int, int]]",
        "Grid": "list[list[int]]",
        "Id": "int",
        "list[T]": "list[int]",
        "list": "list[Any]",
        "dict": "dict[str, Any]",
        "Tuple[str, ...]": "tuple[str, ...]",
        "Annotated[set[int], 'ids']": "set[int]",
        "Literal['up', 'down']": "str",
    }
    problem, _ = paired(f"""\
        from typing import Sequence as Seq
        Cell = tuple[int, int]
        Grid: TypeAlias = "list[list[int]]"
        Id, T = 1, 2
        Id = NewType("Id", int)
        T = TypeVar("T")
        def f({", ".join(f"p{n}: {written}" for n, written in enumerate(expected))}): pass
        """)
    assert list(types(problem).values()) == list(expected.values())
    assert problem.authoring.bounds["p12"].values == ("up", "down")
    assert problem.interface.is_inferred
    assert not problem.cases


def test_no_neighbour_is_taken_for_part_of_the_problem(paired, write):
    write("reference.py", "")
    assert paired("def f(n: int): pass")[0].reference is None


def test_the_narrowest_annotation_of_any_file_counts(paired):
    problem, _ = paired("def f(a, b: list, c=1): pass", "def f(x: str, y: list[int], z: float): 0")
    assert types(problem) == {"a": "str", "b": "list[int]", "c": "float"}


def test_defaults_type_a_parameter_or_are_left_alone(compared):
    old = "def f(n: int, key=None, width=8, *, up=False, log=print): return key, width, up"
    new = "def f(n, key=None, size=8, up=False, extra=5): return key, size, up and size != 2"
    results = compared(old, new)
    assert results[0].counterexample.input == {"n": 0, "width": 2, "up": True}
    assert answers(results) == [(None, 2, True), (None, 2, False)]


TWO = """\
def slow(n: int): return 'slow'
def _fast(n): return 'fast'
def main(): pass
class Tool:
    def __init__(self, name='method'): self.name = name
    def run(self, n: int): return self.name
    @staticmethod
    def fixed(n: int): return 'static'
"""


@pytest.mark.parametrize(
    ("files", "function", "called"),
    [
        (["old.py::slow", "old.py::_fast"], None, ["slow", "fast"]),
        (["old.py::Tool.run", "new.py::Tool::fixed"], None, ["method", "static"]),
        (["old.py", "new.py"], "run", ["method", "other"]),
        (["old.py", "new.py::_fast"], "slow", ["slow", "fast"]),
        (["old.py", "new.py::slow"], None, ["slow", "new"]),
    ],
)
def test_naming_the_functions(compared, files, function, called):
    new = TWO.replace("'slow'", "'new'").replace("'method'", "'other'")
    results = compared(TWO, new, files, function=function, inputs=1)
    assert [result.file for result in results] == files
    assert answers(results) == called


def test_with_no_name_the_common_function_is_taken(paired):
    problem, _ = paired(TWO, "def main(): pass\ndef slow(n): pass\ndef helper(n): pass")
    assert problem.interface.names == ("slow",)


@pytest.mark.parametrize(
    ("old", "new", "options", "message"),
    [
        (TWO, TWO, {}, "--function: slow, Tool.run, Tool.fixed"),
        (TWO, "def g(n): 0", {}, "no public function in common"),
        (TWO, TWO, {"function": "slwo"}, "old.py defines no function 'slwo'; did you mean 'slow'?"),
        (TWO, TWO, {"files": ["old.py::slow", "old.py"]}, "compared with itself"),
        (TWO, TWO, {"files": ["old.py"]}, "at least two files"),
        (TWO, TWO, {"files": ["old.py::f"]}, "old.py::NAME old.py::OTHER"),
        (TWO, TWO, {"files": ["old.py:f", "new.py"]}, "two colons name a function: old.py::f"),
        (TWO, TWO, {"files": ["old.py", "f", "g"]}, "named as in old.py::f"),
        (TWO, TWO, {"files": ["old.py", "maze-ii"]}, "comes first: maze-ii old.py"),
        (TWO, TWO, {"files": ["old.py", "505"]}, "comes first: 505 old.py"),
        (TWO, TWO, {"files": ["old.py", "gone.py"]}, "gone.py: No such file"),
        ("def f(n): 0", None, {}, "parameter 'n' of f(n) in old.py has no type; annotate it"),
        ("def f(n): 0", "def f(n: list[Node]): 0", {}, "new.py: cannot generate Node"),
        ("J = list['J']\ndef f(n: J): 0", None, {}, "a type that contains itself"),
        ("def f(n: set[list[int]]): 0", None, {}, "cannot generate set[list[int]]"),
        ("def f(n: int): 0", "def f(n, m: int): 0", {}, "f(n, m) in new.py needs 'm'"),
        ("def f(n=None): 0", None, {}, "nothing to vary"),
        ("async def f(n: int): 0", None, {}, "is async"),
        ("class A:\n def __init__(s, k): 0\n def f(s, n: int): 0", None, {}, "needs arguments"),
        ("def f(n: int): 0", "def f(n:\n", {}, "new.py: line 1: SyntaxError"),
    ],
)
def test_what_cannot_be_compared_is_explained(compared, old, new, options, message):
    with pytest.raises(UsageError) as raised:
        compared(old, new, **options)
    assert message in str(raised.value)


def test_reading_the_types_runs_nothing(paired):
    problem, _ = paired("import os\nos._exit(1)\ndef f(n: int, m=os._exit(1)): 0")
    assert types(problem) == {"n": "int"}


@dataclasses.dataclass(frozen=True)
class Point:
    x: int
    remark: str = dataclasses.field(default="", compare=False)


class Link:
    def __init__(self, value, following=None):
        self.value, self.next = value, following
        if following:
            following.previous = self


class Slotted:
    __slots__ = ("x",)

    def __init__(self, x):
        self.x = x


def chain(last):
    link = Link(last)
    for _ in range(300):
        link = Link(0, link)
    return link


Colour = enum.Enum("Colour", "RED BLUE")
NOON = datetime.datetime(2020, 1, 1, 12, tzinfo=datetime.UTC)
EAST = datetime.timezone(datetime.timedelta(hours=1))


@pytest.mark.parametrize(
    ("one", "same", "other"),
    [
        (Point(1, "a"), Point(1, "b"), Point(2, "a")),
        ({Point(1): {Point(2)}}, {Point(1): {Point(2)}}, {Point(1): {Point(3)}}),
        (Colour.RED, enum.Enum("Colour", "BLUE RED").RED, Colour.BLUE),
        (Decimal("100.50"), Decimal("1.005e2"), Decimal("1005")),
        (Decimal("100"), Decimal("100.0"), Decimal("1")),
        (Fraction(1, 2), Fraction(2, 4), Fraction(1, 3)),
        (NOON, NOON.astimezone(EAST), NOON.replace(tzinfo=EAST)),
        (NOON.date(), datetime.date(2020, 1, 1), datetime.date(2020, 1, 2)),
        (PurePosixPath("a/b"), PurePosixPath("a", "b"), PurePosixPath("a")),
        (Slotted(1), Slotted(1), Slotted(2)),
        (chain(1), chain(1), chain(2)),
        (ValueError("a"), ValueError("a"), ValueError("b")),
    ],
)
def test_objects_are_compared_by_value(one, same, other):
    one, same, other = (wire.decode(wire.encode(plain(x), 1 << 20)) for x in (one, same, other))
    assert one == same
    assert one != other


def test_an_object_is_still_no_answer_to_a_spec(judged):
    result = judged("from fractions import Fraction\ndef double(n): return Fraction(2 * n)")
    assert result.verdict is Verdict.WA


@pytest.mark.parametrize("can_fork", [True, False])
def test_each_file_imports_from_its_own_checkout(compared, write, monkeypatch, can_fork):
    if not can_fork:
        monkeypatch.delattr(os, "fork")
    for checkout in ("old", "new"):
        write(f"{checkout}/shop/__init__.py", "")
        write(f"{checkout}/shop/rates.py", f"NAME = {checkout!r}")
        write(f"{checkout}/shop/tax/__init__.py", "")
        write(f"{checkout}/shop/tax/table.txt", "data")
        write(f"{checkout}/shop/tax/tables.py", "TEXT = open(__file__[:-4] + '.txt').read()")
        write(
            f"{checkout}/shop/tax/total.py",
            """\
            import shop.rates
            from ..rates import NAME
            from . import tables
            def total(n: int): return NAME, shop.rates.NAME, tables.TEXT
            """,
        )
    files = ["old/shop/tax/total.py", "new/shop/tax/total.py"]
    results = compared(files=files, paths=["old", "new"], inputs=1)
    assert answers(results) == [("old", "old", "data"), ("new", "new", "data")]


def test_a_path_is_read_only_and_opens_nothing_beside_it(compared, write, tmp_path):
    with Sandbox(policy_for("auto")) as sandbox:
        if sandbox.missing_protections():
            pytest.skip("this system cannot confine files")
    inside, outside = write("lib/a.txt", "in"), write("b.txt", "out")
    source = f"""\
        def attempt(name, mode):
            try:
                return open(name, mode).read()
            except PermissionError:
                return "refused"
        def f(n: int):
            inside, outside = {str(inside)!r}, {str(outside)!r}
            return attempt(inside, "r"), attempt(inside, "r+"), attempt(outside, "r")
        """
    results = compared(source, "def f(n): pass", paths=[tmp_path / "lib"], inputs=1)
    assert answers(results)[0] == ("in", "refused", "refused")


MONEY = """\
from dataclasses import dataclass
from decimal import Decimal
@dataclass
class Bill:
    total: Decimal
def bill(prices: list[int]) -> Bill:
    if not prices:
        raise ValueError({message!r})
    return Bill(Decimal({total}) / 100)
"""


def test_a_faithful_rewrite_agrees_and_a_faulty_one_does_not(compared, tmp_path):
    old = MONEY.format(message="empty", total="sum(prices)")
    faithful = MONEY.format(message="no prices", total="sum(reversed(prices))")
    faulty = MONEY.format(message="empty", total="sum(p for p in prices if p > 0)")
    assert [result.counterexample for result in compared(old, faithful)] == [None, None]
    found = compared(old, faulty)[1].counterexample
    assert (found.verdict, found.input) == ("DIFF", {"prices": [-1]})
    assert sorted(os.listdir(tmp_path)) == ["new.py", "old.py"]


@pytest.mark.parametrize("year", [400 * 23, 400 * 25])
def test_a_number_shrinks_through_its_divisors(compared, year):
    old = f"def f(year: int): return year == {year} or year == int('400')"
    [_, new] = compared(old, "def f(year): return False")
    assert new.counterexample.input == {"year": 400}


def test_the_literals_of_the_code_are_tried(compared):
    old = "def is_on(word: str): return word in ('yes', 'enabled')"
    [_, new] = compared(old, "def is_on(word): return word == 'yes'")
    assert new.counterexample.input == {"word": "enabled"}


def test_a_spec_with_only_bounds_is_fuzzed_within_them(cli, write):
    spec = "function: f\nparameters: {xs: 'list[int]'}\nreturns: int\n"
    write("p/problem.yaml", spec + "bounds: {xs: {length: [2, 9], min: 3, max: 20}}")
    write("p/reference.py", "def f(xs): return sum(xs)")
    write("lib/tools/base/unique.py", "unique = set")
    write(
        "lib/tools/sums/mine.py",
        "from ..base import unique as u\ndef f(xs): return sum(u.unique(xs))",
    )
    options = ("--path", "lib", "--seed", 1, "--inputs", 500, "--format", "json")
    [result] = json.loads(cli("fuzz", "p", "lib/tools/sums/mine.py", *options).stdout)["results"]
    assert result["counterexample"]["input"] == {"xs": [3, 3]}
