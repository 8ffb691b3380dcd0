"""Follows a path under any move rule, one step at a time and in constant memory."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import islice
from typing import NamedTuple

from judge.checking.shape import conform
from judge.spec.types import Either, Kind, Many, Record, Scalar
from judge.text import brief, count
from judge.toolkit.board import Cell, shifted
from judge.toolkit.moves import IllegalMove, MoveRule, State
from judge.verdicts import Reason, Rejected

Step = tuple[State, float]  # where it leads, and its own cost

LETTER_LIST = Many(Kind.LIST, Scalar.STR)
_CELLS = Many(Kind.LIST, Record((Scalar.INT, Scalar.INT)))
_PAIR = Record((_CELLS, Either((Scalar.STR, LETTER_LIST))))
_FORMS = Either((_CELLS, _PAIR, Scalar.STR, LETTER_LIST))
_REMEMBERED_STEPS = 1 << 16


class Route(NamedTuple):
    """A path as its cells, as its letters, or as both."""

    cells: Sequence[Cell] | None
    letters: Sequence[str] | None

    @classmethod
    def of(cls, answer: object) -> "Route":
        path, _ = conform(answer, _FORMS)
        if type(path) is tuple:
            return cls(*path)
        if type(path) is str or (path and type(path[0]) is str):
            return cls(None, path)
        return cls(path, None)


class IllegalPath(Rejected):
    """`cell` is where the path went wrong; it may be off the grid."""

    def __init__(self, message: str, cell: Cell | None) -> None:
        super().__init__(message, Reason.ILLEGAL)
        self.cell = cell


def replay(rule: MoveRule, route: Route) -> Iterator[Step]:
    """The start and each legal step. Raises `IllegalPath` at a bad step or a bad end."""
    before = state = rule.start()
    _check_start(state.cell, route.cells)
    yield state, rule.start_cost
    # A long path on a small board can only repeat its steps.
    take = lru_cache(_REMEMBERED_STEPS)(partial(_take, rule))
    number = 0
    for number, (target, letter) in enumerate(_moves(route), 1):
        before = state
        try:
            step = take(state, target, letter)
        except IllegalMove as refusal:
            raise _bad_step(rule, number, state.cell, target, letter, refusal) from None
        state = step[0]
        yield step
    if not rule.is_goal(state):
        raise IllegalPath(_bad_end(rule, number, before.cell, state.cell), state.cell)
    if route.cells and route.letters is not None and len(route.letters) != number:
        letters = count(len(route.letters), "letter")
        raise IllegalPath(f"the path has {count(number, 'step')} but {letters}", None)


def advance(rule: MoveRule, state: State, offset: Cell) -> Step:
    """One of the rule's moves, or `IllegalMove`."""
    target = shifted(state.cell, offset)
    if target not in rule.board:
        raise IllegalMove("goes off the grid")
    after = rule.step(state, target)
    return after, rule.cost(state, after)


def _check_start(start: Cell, cells: Sequence[Cell] | None) -> None:
    if cells is None:
        return
    if not cells:
        raise IllegalPath(f"the path is empty, but must start at {start}", None)
    if cells[0] != start:
        message = f"the path starts at {brief(cells[0])}, but must start at {start}"
        raise IllegalPath(message, cells[0])


def _moves(route: Route) -> Iterator[tuple[Cell | None, str | None]]:
    letters = iter(route.letters or ())
    if route.cells is None:
        return ((None, letter) for letter in letters)
    return ((cell, next(letters, None)) for cell in islice(route.cells, 1, None))


def _take(rule: MoveRule, state: State, target: Cell | None, letter: str | None) -> Step:
    if target is None:
        assert letter is not None
        if letter not in rule.moves:
            raise IllegalMove(f"is not one of the moves {', '.join(rule.moves)}")
        return advance(rule, state, rule.moves[letter])
    offset = _offset_to(rule, state.cell, target)
    step = advance(rule, state, offset)
    if step[0].cell != target:
        raise IllegalMove(f"really ends at {step[0].cell}")
    if letter is not None and rule.moves.get(letter) != offset:
        right = next(name for name, move in rule.moves.items() if move == offset)
        raise IllegalMove(f"is {right!r}, but its letter says {brief(letter, 20)}")
    return step


def _offset_to(rule: MoveRule, origin: Cell, target: Cell) -> Cell:
    if target not in rule.board:
        raise IllegalMove("goes off the grid")
    offset = rule.move_between(origin, target)
    if offset in rule.moves.values():
        return offset
    if offset == (0, 0):
        raise IllegalMove("does not move")
    if rule.moves != MoveRule.moves:
        raise IllegalMove("is not one of the allowed moves")
    if abs(offset[0]) == abs(offset[1]) == 1:
        raise IllegalMove("is diagonal")
    raise IllegalMove("jumps to a cell that is not a neighbour")


def _bad_step(
    rule: MoveRule, number: int, origin: Cell, target: Cell | None, letter: str | None, why: object
) -> IllegalPath:
    if target is not None:
        return IllegalPath(f"step {number}, from {origin} to {brief(target)}, {why}", target)
    aim = shifted(origin, rule.moves.get(letter or "", (0, 0)))
    return IllegalPath(f"step {number}, {brief(letter, 20)} from {origin}, {why}", aim)


def _bad_end(rule: MoveRule, number: int, before: Cell, end: Cell) -> str:
    goal = rule.board.goal
    if goal in rule.passed(before, end):
        return f"step {number} rolls across the destination {goal} and ends beyond it, at {end}"
    ending = f"the path ends at {end} " + (f"after step {number}" if number else "without a step")
    return f"{ending}, but must end at {goal}" if end != goal else f"{ending}, with its goal unmet"
