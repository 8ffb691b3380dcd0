"""Arguments for each kind of annotation."""

import pytest

from judge.errors import UsageError

HEAD = """\
from __future__ import annotations
import collections, dataclasses, datetime, decimal, enum, fractions, io, ipaddress, pathlib, uuid
import abc, argparse, typing as t
from collections.abc import Callable, Iterator, Sequence as Seq
from typing import TYPE_CHECKING, Literal, NamedTuple, NewType, NotRequired, TypedDict, TypeVar
if TYPE_CHECKING:
    from decimal import Decimal as Money
    from aliases import Row
Id, T = NewType("Id", int), TypeVar("T")
Json = t.Union[int, str, list["Json"], dict[str, "Json"]]
class Colour(enum.Enum):
    RED, BLUE = 1, 2
@dataclasses.dataclass(frozen=True)
class Line:
    colour: Colour
    count: int = 1
@dataclasses.dataclass
class Tree:
    children: list[Tree]
class Pair(NamedTuple):
    left: int
    right: str
class Film(TypedDict):
    title: str
    year: NotRequired[int]
class Account:
    def __init__(self, owner: str, balance: int):
        if balance < 0: raise ValueError(balance)
        self._balance = balance
class Figure(abc.ABC):
    @abc.abstractmethod
    def area(self): ...
class Square(Figure):
    def area(self): return 4
"""
# Each annotation, with a condition that only some values of that type meet.
CONDITIONS = {
    "t.Optional[str]": "x is None",
    "Seq[t.Iterable[float]]": "x and type(x[0]) is not list",
    "t.Mapping[str, int | bool]": "any(it is True for it in x.values())",
    "tuple[int, str]": "x[0] > 3 and x[1].isupper()",
    "tuple[str, ...]": "type(x) is tuple and len(x) == 3",
    "frozenset[Line]": "type(x) is frozenset and len(x) == 2",
    "collections.deque[T]": "x and x.copy().popleft() == 5",
    "collections.Counter[str]": "x.total() == 7",
    "Iterator[Id]": "next(x, 0) == 5",
    "Literal['up', 'down', 3]": "x == 3",
    "Json": "type(x) is dict and any(type(it) is list for it in x.values())",
    "Row": "len(x) == 2 and x[0] + 1 == x[1]",
    "Money": "x.as_tuple().exponent == -2",
    "list[Line]": "any(it.colour is Colour.BLUE and it.count == 3 for it in x)",
    "Tree": "any(it.children for it in x.children)",
    "Pair": "x.left == 9 and x.right",
    "Film": "x['title'] and x.get('year') == 1999",
    "Account": "x._balance == 250",
    "Figure": "x.area() == 4",
    "type[Figure]": "x is Square",
    "bytes": "x.startswith(b'\\x89PNG')",
    "bytearray": "type(x) is bytearray and len(x) == 2",
    "complex": "x.imag > 1",
    "datetime.date": "x.month == 2 and x.day == 29",
    "datetime.datetime": "x.tzinfo and x.hour == 23",
    "datetime.time": "x.minute == 59",
    "datetime.timedelta": "x.total_seconds() < 0",
    "fractions.Fraction": "x.denominator == 3",
    "uuid.UUID": "x.int > 9",
    "pathlib.Path": "x.suffix == '.csv'",
    "pathlib.Path | None": "x and x.is_file() and x.read_bytes().count(b'\\n') > 1",
    "t.TextIO": "len(x.readlines()) == 2",
    "Callable[[int], int]": "x(2) != x(3)",
    "Callable[[str, str], bool]": "x('a', 'b') is True",
    "ipaddress.IPv4Address": "x.version == 4 and int(x) > 0",
    "ListNode": "x and x.next and x.next.val == 4",
    "TreeNode | None": "x and x.left and x.left.right",
}


@pytest.mark.parametrize(("annotation", "condition"), CONDITIONS.items(), ids=list(CONDITIONS))
def test_values_of_a_type_are_made_and_varied(differs, write, annotation, condition):
    write("aliases.py", "Row = list[int]")
    head = f"{HEAD}def f(x: {annotation}): return"
    found = differs(f"{head} bool({condition})", f"{head} False", function="f", inputs=3000)
    assert (found.expected, found.got) == (True, False), found.message


@pytest.mark.slow
@pytest.mark.parametrize(
    "annotation", ["list[Line]", "Money", "datetime.datetime", "pathlib.Path | None", "Figure"]
)
def test_the_written_test_can_build_the_argument(differs, passes, annotation):
    head = f"{HEAD}def f(x: {annotation}): return"
    old, new = f"{head} bool({CONDITIONS[annotation]})", f"{head} False"
    test = differs(old, new, function="f", inputs=3000).test
    assert (passes(test, old), passes(test, new)) == (True, False), test


MODELS = {
    "attrs": "import attrs\n@attrs.define\nclass M:\n    tags: list[str]\n    size: int = 2\n",
    "pydantic": (
        "import pydantic\nclass M(pydantic.BaseModel):\n"
        "    tags: list[str]\n    size: int = pydantic.Field(2, gt=1, le=9)\n"
    ),
}


@pytest.mark.parametrize("model", MODELS.values(), ids=MODELS)
def test_models_of_other_libraries_are_built(differs, model):
    old = f"{model}def f(m: M): return M(tags=m.tags, size=m.size)"
    new = f"{model}def f(m): return M(tags=m.tags, size=min(m.size, 4))"
    assert differs(old, new).calls in {("f(M([], 5))",), ("f(M(tags=[], size=5))",)}


@pytest.mark.parametrize(
    ("annotation", "condition"),
    [
        ("np.ndarray", "x.ndim == 2 and x.dtype == float"),
        ("npt.NDArray[np.uint8]", "x.size > 1 and x.dtype == np.uint8 and x.max() > 99"),
    ],
)
def test_arrays_are_built(differs, annotation, condition):
    head = f"import numpy as np, numpy.typing as npt\ndef f(x: {annotation}): return"
    assert differs(f"{head} bool({condition})", f"{head} False").expected is True


@pytest.mark.parametrize(
    ("value", "argument"),
    [("tuple[U, T]", "(0, '')"), ("T", "''")],
)
def test_the_arguments_of_a_generic_alias_count(differs, value, argument):
    head = (
        "from typing import TypeVar\nfrom typing_extensions import TypeAliasType\n"
        "T, U = TypeVar('T'), TypeVar('U')\n"
        f"Alias = TypeAliasType('Alias', {value}, type_params=(T, U))\n"
        "def f(x: Alias[str, int]): return"
    )
    assert differs(f"{head} 0", f"{head} 1").calls == (f"f({argument})",)


def test_a_namespace_gets_the_attributes_that_are_read(differs):
    head = "import argparse\ndef f(args: argparse.Namespace): return args.mode"
    assert differs(f"{head} == 'fast'", f"{head} == 1e9").calls == (
        "f(argparse.Namespace(mode='fast'))",
    )


def test_a_class_that_only_one_file_has_is_lent_to_the_other(differs):
    old = "import enum\nclass C(enum.Enum):\n    A, B = 1, 2\ndef f(c=C.A): return c.name == 'A'"
    assert differs(old, "def f(c=None): return True").calls == ("f(C.B)",)


def test_the_narrowest_annotation_of_any_file_counts(agrees):
    old = "def f(a: list, b): return sorted(a), b + 'x'"
    result = agrees(old, "def f(x: list[int], y: str): return sorted(x), f'{y}x'")
    assert result.returned == result.inputs


def test_keywords_are_passed_after_a_default_that_is_left_alone(differs):
    old = "def f(n: int, key=None, width=8, *, up=False, log=print): return key, width, up"
    new = "def f(n, key=None, size=8, up=False, log=0): return key, size, up and size != 2"
    found = differs(old, new)
    assert found.input == {"n": 0, "width": 2, "up": True}
    assert (found.expected, found.got) == ((None, 2, True), (None, 2, False))


def test_a_callback_that_returns_nothing_shows_its_calls(differs):
    head = "from typing import Callable\ndef f(n: int, tell: Callable[[int], None]): "
    assert "printed" in differs(head + "tell(n)", head + "tell(n); tell(n)").message


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("def f(n): 0", "def f(n: 'list[Node]'): 0", "no list[Node] can be made for 'n' of f"),
        ("import socket\ndef f(n: set['socket.Missing']): 0", None, "--example"),
        ("J = list['J']\ndef f(n: J): 0", None, "a type that contains itself"),
        ("def f(n: int): 0", "def f(n, m: int): 0", "old.py does not take 'm' of f"),
    ],
)
def test_what_cannot_be_called_is_explained(compare, old, new, message):
    with pytest.raises(UsageError) as raised:
        compare(old, new)
    assert message in str(raised.value)
