"""What the search has seen so far of each program."""

from collections import Counter
from collections.abc import Iterable, Sequence

from judge.fuzzing.panel import Subject
from judge.fuzzing.referee import Trial

REFERENCE = "reference"


class Records:
    def __init__(self, names: dict[Subject, str], *, has_reference: bool) -> None:
        self.inputs: Counter[Subject] = Counter()
        self.cpu: dict[Subject, float] = dict.fromkeys(names, 0.0)
        self._names = names
        self._has_reference = has_reference
        self._line_ups: Counter[tuple[tuple[Subject, int], ...]] = Counter()

    def add(self, trials: Iterable[Trial], running: Sequence[Subject]) -> None:
        for trial in trials:
            self.inputs.update(trial.runs.keys())
            self._line_ups[tuple(trial.sides.items())] += 1
            if len(trial.runs) == len(running):
                for subject, run in trial.runs.items():
                    self.cpu[subject] += run.cpu

    def agreement(self) -> dict[str, dict[str, float]]:
        met: Counter[tuple[str, str]] = Counter()
        agreed: Counter[tuple[str, str]] = Counter()
        for line_up, times in self._line_ups.items():
            sides = [(self._names[subject], side) for subject, side in line_up]
            for name, side in sides:
                for other, other_side in [(REFERENCE, 0)] * self._has_reference + sides:
                    met[name, other] += times
                    agreed[name, other] += times * (side == other_side)
        table: dict[str, dict[str, float]] = {name: {} for name in self._names.values()}
        for (name, other), times in met.items():
            if name != other:
                table[name][other] = agreed[name, other] / times
        return table
