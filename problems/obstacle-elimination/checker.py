"""The move rule by which a best walk is drawn. Answers are compared as numbers."""

from judge.toolkit import WallBreaking


class Eliminating(WallBreaking):
    unit = "move"
    start_cost = 0

    def budget(self) -> int:
        return int(self.input["k"])
