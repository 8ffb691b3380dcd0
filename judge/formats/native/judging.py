"""The keys that say how answers are judged: `checker`, its options and `board`."""

import re
from pathlib import Path

from judge import text
from judge.formats.native.values import ValueReader
from judge.model.annotations import options_of
from judge.model.spec import BoardSpec, Checker
from judge.model.types import CollectionType, Scalar, Type
from judge.yamlio.nodes import child
from judge.yamlio.schema import Section

STOCK_MOVES = ("walking", "rolling", "wall-breaking")


def read_checker(spec: Section, file: Path) -> Checker:
    own = file.with_name(Checker.CUSTOM.value)
    board = spec.section("board")
    has_own_moves = board.get("moves", STOCK_MOVES[0]) not in STOCK_MOVES
    if has_own_moves:
        _check_own_moves(board, own)
    is_spare = own.is_file() and not has_own_moves
    checker = Checker(spec.get("checker", Checker.CUSTOM if is_spare else Checker.TOLERANCE))
    if "checker" in spec and not spec.get("checker"):
        return checker  # it is misspelt, so there is nothing to hold the other keys against
    if checker is Checker.CUSTOM and not own.is_file():
        spec.refuse("checker", "there is no checker.py beside the spec")
    if checker is not Checker.CUSTOM and is_spare:
        spec.refuse("checker", f"`{checker}` leaves checker.py unused; remove one of the two")
    if checker is Checker.PATHS and "moves" not in board:
        spec.refuse("checker", "`paths` needs a `board` with `grid` and `moves`")
    if checker is Checker.EXACT and spec.get("tolerance"):
        spec.refuse("tolerance", "does not go with `checker: exact`")
    if checker is not Checker.UNORDERED and "unordered_depth" in spec:
        spec.refuse("unordered_depth", "needs `checker: unordered`")
    return checker


def _check_own_moves(board: Section, own: Path) -> None:
    moves = board.get("moves")
    source = own.read_bytes().decode(errors="replace") if own.is_file() else ""
    if not moves.isidentifier() or not re.search(rf"\b{moves}\b", source):
        known = [*STOCK_MOVES, *re.findall(r"^class (\w+)", source, re.MULTILINE)]
        cause = f"{moves!r} is neither a stock rule nor a class in checker.py"
        board.refuse("moves", cause + text.suggestion(moves, known))


def parameter_named(section: Section, key: str, parameters: dict[str, Type | None]) -> str | None:
    name: str | None = section.get(key)
    if name is not None and name not in parameters:
        section.refuse(key, f"{name!r} is not a parameter{text.suggestion(name, parameters)}")
        return None
    return name


def read_board(
    board: Section, parameters: dict[str, Type | None], values: ValueReader
) -> BoardSpec | None:
    grid, start, goal = (parameter_named(board, k, parameters) for k in ("grid", "start", "goal"))
    if grid is None or (grid_type := parameters[grid]) is None:
        return None
    cell_type = cell_type_of(grid_type)
    wall: object = True if cell_type is Scalar.BOOL else 1
    if cell_type is None:
        board.refuse("grid", f"{grid} is {grid_type}, not a grid such as list[list[int]]")
    elif "wall" in board:
        with board.faults.gathering():
            wall = values.read(board.value_node("wall"), cell_type, child(board.path, "wall"))
    elif cell_type is Scalar.STR:
        board.require("wall", 'is missing; a grid of text must name it, as in `wall: "#"`')
    return BoardSpec(grid, wall, start, goal, board.get("moves"))


def cell_type_of(grid: Type) -> Type | None:
    for option in options_of(grid):
        match option:
            case CollectionType(_, CollectionType(_, cell)):
                return cell
            case CollectionType(_, Scalar.STR):
                return Scalar.STR
            case CollectionType(_, Scalar.ANY) | Scalar.ANY:
                return Scalar.ANY
    return None
