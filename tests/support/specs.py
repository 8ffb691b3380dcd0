"""Specs and cases built in memory, for the tests of checkers and drawings."""

from pathlib import Path

import pytest

from judge.checkers.checker import checker_for
from judge.model.spec import BoardSpec, Case, Checker, Spec, pack
from judge.model.types import CollectionKind, CollectionType, Scalar, TupleType, UnionType
from judge.sandbox.policy import Limits
from judge.verdicts import Rejected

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


def spec_for(returns, folder=Path("nowhere"), parameters=None, **options):
    file = folder / "problem.yaml"
    return Spec("p", file, "P", ("f",), parameters or {}, returns, Limits(), (), (), **options)


def case_for(expected, *arguments):
    return Case("one", pack(arguments), pack(expected))


def maze(moves, rows, start, goal, expected, returns=ANY_PATH, checker=Checker.PATHS, **options):
    """A spec and a case. `rows` are digits joined by slashes, and 1 is a wall."""
    parameters = {"grid": list_of(list_of(INT)), "start": CELL, "goal": CELL}
    board = BoardSpec("grid", 1, "start", "goal", moves)
    grid = [[int(cell) for cell in row] for row in rows.split("/")]
    spec = spec_for(returns, parameters=parameters, checker=checker, board=board, **options)
    return spec, case_for(expected, grid, start, goal)


def cells(text):
    """`"00 01"` is `[(0, 0), (0, 1)]`."""
    return [(int(row), int(column)) for row, column in text.split()]


def notes(spec, case, got):
    return checker_for(spec)(case, got)


def rejection(spec, case, got):
    """The reason and the message, as one line."""
    with pytest.raises(Rejected) as caught:
        notes(spec, case, got)
    return f"{caught.value.reason}: {caught.value}"
