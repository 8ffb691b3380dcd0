"""The keys that say how answers are judged: `checker`, its options and `board`."""

import re
from pathlib import Path

from judge import text
from judge.formats.native.streams import read_flag_words
from judge.formats.native.values import ValueReader
from judge.model.checking import TOLERANCE, CheckerSpec, Compare, Custom, Paths, Tokens
from judge.model.interfaces import BoardSpec
from judge.model.types import CollectionType, Scalar, Type, options_of
from judge.yamlio.nodes import child
from judge.yamlio.schema import Section

STOCK_MOVES = ("walking", "rolling", "wall-breaking")
CHECKER = "checker.py"


def read_checker(
    spec: Section, own: Path, board: BoardSpec | None, is_printed: bool
) -> CheckerSpec:
    """Read `checker` and its options. `own` is the place of checker.py."""
    name = _checker_name(spec, own)
    flags = read_flag_words(spec, has_own_checker=name == CHECKER)
    tolerance = 0.0 if name == "exact" else spec.get("tolerance", TOLERANCE)
    if name == CHECKER:
        return Custom(own)
    if name == "paths":
        return Paths(tolerance, board.file if board else None)
    if is_printed:
        return Tokens(flags)
    return Compare(tolerance, spec.get("unordered_depth", 1) if name == "unordered" else 0)


def _checker_name(spec: Section, own: Path) -> str:
    board = spec.section("board")
    has_own_moves = board.get("moves", STOCK_MOVES[0]) not in STOCK_MOVES
    if has_own_moves:
        _check_own_moves(board, own)
    is_spare = own.is_file() and not has_own_moves
    checker: str = spec.get("checker", CHECKER if is_spare else "tolerance")
    if "checker" in spec and not spec.get("checker"):
        return checker  # it is misspelt, so there is nothing to hold the other keys against
    if checker == CHECKER and not own.is_file():
        spec.refuse("checker", "there is no checker.py beside the spec")
    if checker != CHECKER and is_spare:
        spec.refuse("checker", f"`{checker}` leaves checker.py unused; remove one of the two")
    if checker == "paths" and "moves" not in board:
        spec.refuse("checker", "`paths` needs a `board` with `grid` and `moves`")
    if checker == "exact" and spec.get("tolerance"):
        spec.refuse("tolerance", "does not go with `checker: exact`")
    if checker != "unordered" and "unordered_depth" in spec:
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
    board: Section, parameters: dict[str, Type | None], values: ValueReader, own: Path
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
    moves = board.get("moves")
    return BoardSpec(grid, wall, start, goal, moves, None if moves in (None, *STOCK_MOVES) else own)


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
