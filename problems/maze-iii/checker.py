"""The move rule on which answers are replayed."""

from judge.toolkit import BeatsReference, Cell, IllegalMove, Reason, Rejected, Rolling, State


class Dropping(Rolling):
    """Rolling that ends at the hole. Of the shortest routes, only the first by name is right."""

    moves = {"d": (1, 0), "l": (0, -1), "r": (0, 1), "u": (-1, 0)}  # noqa: RUF012
    no_path = "impossible"

    def step(self, state: State, target: Cell) -> State:
        hole = self.board.goal
        if state.cell == hole:
            raise IllegalMove("comes after the ball has dropped into the hole")
        rest = super().step(state, target)
        return State(hole) if hole in self.passed(state.cell, rest.cell) else rest

    def break_tie(self, got: str, expected: str) -> None:
        # Neither is a prefix of the other, as both end at the hole.
        at = next(at for at, letter in enumerate(got) if letter != expected[at])
        difference = f"step {at + 1} is {got[at]!r}, not {expected[at]!r}"
        if got < expected:
            raise BeatsReference(f"the answer is as short and alphabetically earlier: {difference}")
        message = f"the path is a shortest one, but not the alphabetically first: {difference}"
        raise Rejected(message, Reason.NOT_OPTIMAL)
