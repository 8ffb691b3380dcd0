"""The path checker: any legal path that costs what the expected one does is right."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from judge.checking.custom import defined_in_checker, input_of, trusting
from judge.checking.pairing import margin
from judge.checking.replay import LETTER_LIST, Route, replay
from judge.errors import ProblemError
from judge.spec.model import Case, Spec
from judge.spec.types import Either
from judge.text import count
from judge.toolkit import Board, MoveRule, Rolling, Walking, WallBreaking
from judge.verdicts import BeatsReference, Reason, Rejected

STOCK_RULES: dict[str, type[MoveRule]] = {
    "walking": Walking,
    "rolling": Rolling,
    "wall-breaking": WallBreaking,
}


class Maze(NamedTuple):
    """A problem that has a board, with its move rule and the file to blame if that fails."""

    spec: Spec
    rule_class: type[MoveRule]
    file: Path

    @classmethod
    def of(cls, spec: Spec) -> "Maze":
        assert spec.board
        name = spec.board.moves or "walking"
        if name in STOCK_RULES:
            return cls(spec, STOCK_RULES[name], spec.file)
        file, found = defined_in_checker(spec, name)
        if not (isinstance(found, type) and issubclass(found, MoveRule)):
            raise ProblemError(f"{file}: {name} is not a subclass of judge.toolkit.MoveRule")
        return cls(spec, found, file)

    def rule(self, case: Case) -> MoveRule:
        names, given = self.spec.board, input_of(self.spec, case)
        assert names
        start, goal = (given[name] if name else None for name in (names.start, names.goal))
        board = Board(given[names.grid], wall=names.wall, start=start, goal=goal)
        return self.rule_class(board, given)

    def route(self, answer: object) -> Route:
        if answer == self.rule_class.no_path:
            raise Rejected("that is no path")  # though a word looks like letters
        declared = self.spec.answer_type
        forms = declared.options if isinstance(declared, Either) else (declared,)
        return Route(None, "") if answer == [] and LETTER_LIST in forms else Route.of(answer)


def path_checker(spec: Spec) -> Callable[[Case, Any], tuple[str, ...]]:
    maze = Maze.of(spec)

    def judge(case: Case, got: Any) -> tuple[str, ...]:
        trusting(maze.file, lambda: _judge(maze, case, got))
        return ()

    return judge


def _judge(maze: Maze, case: Case, got: Any) -> None:
    rule, expected = maze.rule(case), case.expected
    try:
        best = None if expected == rule.no_path else _cost(rule, maze.route(expected))
    except Rejected as fault:
        where = f"{maze.spec.file}: case '{case.name}'"
        raise ProblemError(f"{where}: the expected path is illegal: {fault}") from None
    if got == rule.no_path:
        if best is not None:
            message = f"got {got!r}, but there is a path of {count(best, rule.unit)}"
            raise Rejected(message, Reason.NOT_OPTIMAL)
    elif got is None:
        raise Rejected(f"got None, but the answer is a path or {rule.no_path!r}", Reason.BAD_SHAPE)
    elif best is None:
        _refute(rule, maze.route(got))
    elif got != expected:
        _weigh(_cost(rule, maze.route(got)), best, rule.unit, maze.spec.tolerance)
        rule.break_tie(got, expected)


def _refute(rule: MoveRule, route: Route) -> None:
    """Says what is wrong with a path where none should exist."""
    if not any(route) and not rule.is_goal(rule.start()):
        empty = "string" if route.cells is None else "list"
        raise Rejected(f"there is no path: return {rule.no_path!r}, not an empty {empty}")
    cost = count(_cost(rule, route), rule.unit)
    found = f"the answer is a legal path of {cost}"
    raise BeatsReference(f"{found}, but the expected answer is {rule.no_path!r}")


def _weigh(cost: float, best: float, unit: str, tolerance: float) -> None:
    slack = 0 if type(cost) is type(best) is int else margin(best, tolerance)
    if cost > best + slack:
        message = f"the path is legal but takes {count(cost, unit)}; the best takes {best:.12g}"
        raise Rejected(message, Reason.NOT_OPTIMAL)
    if cost < best - slack:
        found = f"the answer is a legal path of {count(cost, unit)}"
        raise BeatsReference(f"{found}, but the expected one takes {best:.12g}")


def _cost(rule: MoveRule, route: Route) -> float:
    return sum(cost for _, cost in replay(rule, route))
