"""Problems and cases built in memory, for the tests of checkers and drawings."""

from pathlib import Path

from judge.checkers.checker import checker_for
from judge.engine.reference import REFERENCE_POLICY
from judge.model.cases import Case, pack
from judge.model.checking import Compare, Paths
from judge.model.interfaces import BoardSpec, Class, Function
from judge.model.problem import Display, Problem
from judge.model.types import (
    CollectionKind,
    CollectionType,
    RepliesType,
    Scalar,
    TupleType,
    UnionType,
)
from judge.sandbox.sandbox import Sandbox
from judge.verdicts import Verdict

INT, FLOAT, BOOL, STR, NONE, ANY = Scalar


def list_of(item):
    return CollectionType(CollectionKind.LIST, item)


def set_of(item):
    return CollectionType(CollectionKind.SET, item)


def either(*options):
    return UnionType(options)


CELL = TupleType((INT, INT))
CELLS = list_of(CELL)
ANY_PATH = either(CELLS, TupleType((CELLS, either(STR, list_of(STR)))), STR, NONE)
EXACT = Compare(0)
SANDBOX = Sandbox(REFERENCE_POLICY)  # never started: these checkers run in the test's process


def spec_for(returns, parameters=None, checker=None, pictures=None, **options):
    interface = Function(("f",), parameters or {}, returns, **options)
    if isinstance(returns, RepliesType):
        interface = Class(("F",), {}, returns.calls)
    return Problem(
        id="p",
        title="P",
        file=Path("nowhere/problem.yaml"),
        interface=interface,
        checker=checker or Compare(),
        display=Display(pictures=tuple((pictures or {}).items())),
    )


def case_for(expected, *arguments):
    return Case("one", pack(arguments), pack(expected))


def maze(moves, rows, start, goal, expected, returns=ANY_PATH, checker=None, folder=None):
    """Return a problem and a case. `rows` are digits joined by slashes, and 1 is a wall."""
    parameters = {"grid": list_of(list_of(INT)), "start": CELL, "goal": CELL}
    file = folder and folder / "checker.py"
    board = BoardSpec("grid", 1, "start", "goal", moves, file)
    grid = [[int(cell) for cell in row] for row in rows.split("/")]
    spec = spec_for(
        returns, parameters=parameters, checker=checker or Paths(file=file), board=board
    )
    return spec, case_for(expected, grid, start, goal)


def cells(text):
    """`"00 01"` is `[(0, 0), (0, 1)]`."""
    return [(int(row), int(column)) for row, column in text.split()]


def checked(spec, case, got):
    return checker_for(spec).check(SANDBOX, case, got)


def notes(spec, case, got):
    """Return the notes on an answer that must be accepted."""
    result = checked(spec, case, got)
    assert result.verdict is Verdict.AC, result.message
    return result.notes


def rejection(spec, case, got):
    """Return a rejection's reason and message, as one line."""
    result = checked(spec, case, got)
    assert result.verdict is Verdict.WA, result
    return f"{result.reason}: {result.message}"
