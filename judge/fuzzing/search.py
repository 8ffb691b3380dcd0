"""Tries a stream of inputs on programs, until each has failed or a bound is reached."""

import math
import os
import time
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from judge.fuzzing.generate import InputStream
from judge.fuzzing.oracle import Oracle, Target, Trial
from judge.programs.program import MAX_BATCH
from judge.verdicts import Verdict

_FIRST_BATCH = 16


class FuzzOptions(NamedTuple):
    """The seed and bounds of a search. With neither bound, it ends only when all have failed."""

    seed: int
    seconds: float | None
    inputs: int | None
    first: tuple[bytes, ...] = ()  # packed inputs to try before any other
    progress: Callable[[int, int | None], None] | None = None  # inputs tried, and their bound


def options_for(
    seed: int | None, seconds: float | None, inputs: int | None, usual_seconds: float | None = None
) -> FuzzOptions:
    """Fill in a new seed if there is none, and `usual_seconds` if there is no bound."""
    seconds = usual_seconds if seconds is inputs is None else seconds
    return FuzzOptions(int.from_bytes(os.urandom(3)) if seed is None else seed, seconds, inputs)


class Search:
    """One stream of inputs for all the targets, so that the result does not depend on the cores."""

    def __init__(self, oracle: Oracle, targets: Sequence[Target], options: FuzzOptions) -> None:
        self.found: dict[Target, Trial] = {}  # each failure is confirmed, but not shrunk
        self.running = list(targets)
        self._oracle, self._options = oracle, options

    def trials(self, *, drop_failed: bool = True) -> Iterator[Trial]:
        """Search, and yield each trial. A failed target that times out is always dropped."""
        seed, seconds, most, first, progress = self._options
        stream = InputStream(self._oracle.problem, seed, first)
        tried, size = 0, _FIRST_BATCH
        inputs = stream.take(min(size, most or size))
        deadline = time.monotonic() + (seconds or math.inf)

        def is_over() -> bool:
            return time.monotonic() > deadline

        while inputs and self.running:
            trials = self._oracle.try_inputs(inputs, self.running, is_over)
            for target in self.running:
                self._confirm_smallest(trials, target)
            for trial in trials:
                stream.learn(trial.case)
                yield trial
            slow = {t for trial in trials for t in trial.runs if trial.verdict(t) is Verdict.TLE}
            dropped = self.found.keys() if drop_failed else self.found.keys() & slow
            self.running = [target for target in self.running if target not in dropped]
            tried, size = tried + len(inputs), min(2 * size, MAX_BATCH)
            if progress:
                progress(tried, most)
            if self.found.keys() >= set(self.running) or is_over():
                break
            inputs = stream.take(size if most is None else min(size, most - tried), is_over)

    def run(self) -> int:
        """Search, and return the number of inputs tried."""
        return sum(bool(trial.runs) for trial in self.trials())

    def _confirm_smallest(self, trials: list[Trial], target: Target) -> None:
        """Keep a target's smallest real failure. Replace each that is checked by a fresh trial."""
        failed = [index for index, trial in enumerate(trials) if target in trial.failures]
        for index in sorted(failed, key=lambda index: trials[index].case.size):
            if target not in self.found:
                trials[index] = self._oracle.confirm(trials[index], target)
                if target in trials[index].failures:
                    self.found[target] = trials[index]
