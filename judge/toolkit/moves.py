"""What a problem supplies to have its paths replayed, priced and drawn."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple

from judge.toolkit.board import Board, Cell, offset_between


class IllegalMove(Exception):
    """A move breaks a rule. The message completes "step 3, from (0, 1) to (0, 2), ..."."""


class State(NamedTuple):
    """A cell on the way, and any hashable value that the rule must remember there."""

    cell: Cell
    memory: Any = None


class MoveRule(ABC):
    """The rules of travel on one board. Results are cached, so methods must have no effects."""

    moves: ClassVar[Mapping[str, Cell]] = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
    unit: ClassVar[str] = "move"  # what costs are counted in
    start_cost: ClassVar[float] = 0
    no_path: ClassVar[str | None] = None  # the answer where the goal is out of reach

    def __init__(self, board: Board, input: Mapping[str, Any] | None = None) -> None:
        self.board = board
        self.input = input or {}

    def start(self) -> State:
        return State(self.board.start)

    @abstractmethod
    def step(self, state: State, target: Cell) -> State:
        """Return the state after one of `moves`, which aims at `target`, a cell on the grid.

        Raise `IllegalMove` if the move is not allowed.
        """

    def cost(self, before: State, after: State) -> float:
        """Return the cost of one step, which is never negative."""
        return 1

    def is_goal(self, state: State) -> bool:
        return state.cell == self.board.goal

    def break_tie(self, got: Any, expected: Any) -> None:  # noqa: B027
        """Choose between two different best paths, by raising `Rejected` or `BeatsReference`."""

    def move_between(self, origin: Cell, target: Cell) -> Cell:
        """Return the offset of the move that is meant when a path lists these cells in a row."""
        return offset_between(origin, target)

    def passed(self, origin: Cell, target: Cell) -> Sequence[Cell]:
        """Return the cells that a step crosses without stopping."""
        return ()

    def search_key(self, state: State) -> Hashable:
        """Return a key for a state. The search keeps only the cheapest state with each key."""
        return state
