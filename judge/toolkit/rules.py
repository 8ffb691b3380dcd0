"""The move rules that come with the judge."""

from collections.abc import Hashable, Sequence

from judge.text import count
from judge.toolkit.board import Cell, heading, offset_between, shifted
from judge.toolkit.moves import IllegalMove, MoveRule, State


class Walking(MoveRule):
    """The rule of one move at a time, onto open cells. The cost is the number of moves."""

    def step(self, state: State, target: Cell) -> State:
        if not self.board.is_open(target):
            raise IllegalMove("runs into a wall")
        return State(target, state.memory)


class Rolling(MoveRule):
    """The rule of a ball that rolls up to a wall or the border. The cost is the cells travelled."""

    unit = "cell"

    def step(self, state: State, target: Cell) -> State:
        if not self.board.is_open(target):
            raise IllegalMove("does not move the ball: a wall is in the way")
        direction = offset_between(state.cell, target)
        while self.board.is_open(ahead := shifted(target, direction)):
            target = ahead
        return State(target, state.memory)

    def cost(self, before: State, after: State) -> float:
        return max(map(abs, offset_between(before.cell, after.cell)))

    def move_between(self, origin: Cell, target: Cell) -> Cell:
        return heading(origin, target)

    def passed(self, origin: Cell, target: Cell) -> Sequence[Cell]:
        down, right = heading(origin, target)
        distance = max(map(abs, offset_between(origin, target)))
        return [shifted(origin, (down * gone, right * gone)) for gone in range(1, distance)]


class WallBreaking(MoveRule):
    """The rule of a walk that may remove walls. The cost is its cells, both ends included."""

    unit = "cell"
    start_cost = 1

    def budget(self) -> int:
        """Return how many walls may be removed."""
        return 1

    def start(self) -> State:
        return State(self.board.start, frozenset())

    def step(self, state: State, target: Cell) -> State:
        removed = state.memory
        if self.board.is_open(target) or target in removed:
            return State(target, removed)
        if len(removed) >= self.budget():
            walls = len(removed)
            gone = f"the one at {min(removed)}" if walls == 1 else count(walls, "wall")
            raise IllegalMove(f"breaks one wall too many, after {gone}")
        return State(target, removed | {target})

    def search_key(self, state: State) -> Hashable:
        # A shortest walk never comes back to a wall, so only their number matters.
        return state.cell, len(state.memory)
