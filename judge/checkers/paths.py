"""Follows a path under any move rule, one step at a time and in constant memory."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import islice, repeat
from pathlib import Path
from typing import Any, NamedTuple

from judge.checkers.coerce import conform, margin
from judge.checkers.problem_code import defined_in, input_of
from judge.errors import ProblemError
from judge.model.cases import Case
from judge.model.problem import Problem
from judge.model.types import options_of, parse_type
from judge.text import brief, count
from judge.toolkit import Board, MoveRule, Rolling, Walking, WallBreaking
from judge.toolkit.board import Cell, shifted
from judge.toolkit.moves import IllegalMove, State
from judge.verdicts import BeatsReference, Reason, Rejected

Step = tuple[State, float]  # the state after a move, and the move's cost

_LETTERS = parse_type("list[str]")
_CELLS = "list[tuple[int, int]]"
_FORMS = parse_type(f"{_CELLS} | tuple[{_CELLS}, str | list[str]] | str | list[str]")
_REMEMBERED_STEPS = 1 << 16
STOCK_RULES: dict[str, type[MoveRule]] = {
    "walking": Walking,
    "rolling": Rolling,
    "wall-breaking": WallBreaking,
}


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
    """A path that goes wrong at `cell`, which may be off the grid."""

    def __init__(self, message: str, cell: Cell | None) -> None:
        super().__init__(message, Reason.ILLEGAL)
        self.cell = cell


def replay(rule: MoveRule, route: Route) -> Iterator[Step]:
    """Yield the start and each legal step. Raise `IllegalPath` at a bad step or a bad end."""
    before = state = rule.start()
    cells, letters = route.cells, iter(route.letters or ())
    if cells is not None and (not cells or cells[0] != state.cell):
        start = f"starts at {brief(cells[0])}" if cells else "is empty"
        message = f"the path {start}, but must start at {state.cell}"
        raise IllegalPath(message, cells[0] if cells else None)
    yield state, rule.start_cost
    # A long path on a small board can only repeat its steps.
    take = lru_cache(_REMEMBERED_STEPS)(partial(_take, rule))
    targets = islice(cells, 1, None) if cells else repeat(None, len(route.letters or ()))
    number = 0
    for number, target in enumerate(targets, 1):
        before, letter = state, next(letters, None)
        try:
            step = take(state, target, letter)
        except IllegalMove as refusal:
            raise _bad_step(rule, number, state.cell, target, letter, refusal) from None
        state = step[0]
        yield step
    if not rule.is_goal(state):
        raise IllegalPath(_bad_end(rule, number, before.cell, state.cell), state.cell)
    if cells and route.letters is not None and (length := len(route.letters)) != number:
        raise IllegalPath(
            f"the path has {count(number, 'step')} but {count(length, 'letter')}", None
        )


def advance(rule: MoveRule, state: State, offset: Cell) -> Step:
    """Make one of the rule's moves, or raise `IllegalMove`."""
    target = shifted(state.cell, offset)
    if target not in rule.board:
        raise IllegalMove("goes off the grid")
    after = rule.step(state, target)
    return after, rule.cost(state, after)


def _take(rule: MoveRule, state: State, target: Cell | None, letter: str | None) -> Step:
    if target is None:
        if letter is None or letter not in rule.moves:
            raise IllegalMove(f"is not one of the moves {', '.join(rule.moves)}")
        return advance(rule, state, rule.moves[letter])
    step = advance(rule, state, offset := _offset_to(rule, state.cell, target))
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


class Maze(NamedTuple):
    """A problem that has a board, with its move rule and the file to blame if that fails."""

    problem: Problem
    rule_class: type[MoveRule]
    file: Path

    @classmethod
    def of(cls, problem: Problem) -> "Maze":
        board = problem.interface.board
        assert board
        name, file = board.moves or "walking", board.file
        if file is None:
            return cls(problem, STOCK_RULES[name], problem.file)
        if not problem.is_trusted:
            raise ProblemError(f"{file}: an untrusted move rule runs only in the sandbox")
        found = defined_in(file, name, problem.checker_code)
        if not (isinstance(found, type) and issubclass(found, MoveRule)):
            raise ProblemError(f"{file}: {name} is not a subclass of judge.toolkit.MoveRule")
        return cls(problem, found, file)

    def rule(self, case: Case) -> MoveRule:
        names, given = self.problem.interface.board, input_of(self.problem.interface, case)
        assert names
        start, goal = (given[name] if name else None for name in (names.start, names.goal))
        board = Board(given[names.grid], wall=names.wall, start=start, goal=goal)
        return self.rule_class(board, given)

    def route(self, answer: object) -> Route:
        if answer == self.rule_class.no_path:
            raise Rejected("that is no path")  # a word such as "impossible" looks like moves
        forms = options_of(self.problem.interface.answer_type)
        return Route(None, "") if answer == [] and _LETTERS in forms else Route.of(answer)


def check_path(maze: Maze, tolerance: float, case: Case, got: Any) -> None:
    """Raise `Rejected` unless the answer is a legal path that costs what the expected one does."""
    rule, expected = maze.rule(case), case.expected
    try:
        best = None if expected == rule.no_path else _cost(rule, maze.route(expected))
    except Rejected as fault:
        where = f"{maze.problem.file}: case '{case.name}'"
        raise ProblemError(f"{where}: the expected path is illegal: {fault}") from None
    if got == expected:
        return
    if best is not None and got == rule.no_path:
        message = f"got {got!r}, but there is a path of {count(best, rule.unit)}"
        raise Rejected(message, Reason.NOT_OPTIMAL)
    if got is None:
        raise Rejected(f"got None, but the answer is a path or {rule.no_path!r}", Reason.BAD_SHAPE)
    route = maze.route(got)
    if best is None and not any(route) and not rule.is_goal(rule.start()):
        empty = "string" if route.cells is None else "list"
        raise Rejected(f"there is no path: return {rule.no_path!r}, not an empty {empty}")
    _compare_costs(rule, _cost(rule, route), best, tolerance)
    rule.break_tie(got, expected)


def _compare_costs(rule: MoveRule, cost: float, best: float | None, tolerance: float) -> None:
    found = f"the answer is a legal path of {count(cost, rule.unit)}"
    if best is None:
        raise BeatsReference(f"{found}, but the expected answer is {rule.no_path!r}")
    slack = 0 if type(cost) is type(best) is int else margin(best, tolerance)
    if cost > best + slack:
        takes = f"takes {count(cost, rule.unit)}; the best takes {best:.12g}"
        raise Rejected(f"the path is legal but {takes}", Reason.NOT_OPTIMAL)
    if cost < best - slack:
        raise BeatsReference(f"{found}, but the expected one takes {best:.12g}")


def _cost(rule: MoveRule, route: Route) -> float:
    return sum(cost for _, cost in replay(rule, route))
