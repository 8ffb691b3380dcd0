"""Turns a suspicious trial into a small finding that holds in fresh processes, or dismisses it."""

import time
from collections.abc import Callable
from itertools import islice
from typing import NamedTuple

from judge.fuzzing.comparing.descriptions import Script, Weight, places, steps_of, weight
from judge.fuzzing.comparing.edits import reductions
from judge.fuzzing.comparing.running import Runner, Trial
from judge.harness.python.comparing import messages
from judge.sandbox.box import Cancelled

_MOST_TRIES = 6000
_COST_OF_A_PROCESS = 15  # in tries
_BOTH_SECONDS = 0.3  # to see that all sides hang, which decides nothing
_MOST_STALLS_STUDIED = 8
_MODEST_NUMBER, _MODEST_SIZE = 10_000, 60


class Finding(NamedTuple):
    trial: Trial  # of code as it is written. It has a difference, or else some sides stalled
    is_minimal: bool


class Investigator:
    """The judge of one subject's suspicious trials. It keeps what it learns on dismissing them."""

    def __init__(self, runner: Runner) -> None:
        self.unrepeatable = 0
        self.unsteady: set[int] = set()  # the sides that disagreed with themselves
        self.slow: dict[int, Script] = {}  # by side, a small script on which only it is slow
        self.hanging: Script | None = None  # on which no side ends
        self.unsettled: tuple[int, Script] | None = None  # a side still ran when time was up
        self.shrink_until: Callable[[], float] = lambda: 0.0
        self._runner = runner
        self._studied: dict[object, Weight] = {}
        self._stalls_studied = 0

    def study_difference(self, trial: Trial, is_legal: Callable[[Script], bool]) -> Finding | None:
        runner = self._runner
        history = runner.history.copy() or trial.script
        for script in (trial.script, history):  # what ran before may have left something behind
            if (first := runner.run_fresh(script)).difference:
                break
        if first.difference and not (first := runner.apart_from_sets(first)).difference:
            return None
        if first.difference and self._is_steady(first, runner.run_fresh(first.script)):
            # A shared process is quicker, but what it keeps can make a wrong reduction look right.
            for run in (runner.run, runner.run_fresh)[
                script is history and history != trial.script :
            ]:
                small, is_minimal = self._shrunk(_cut(first), run, _differs, is_legal)
                if finding := self._confirmed(small.script, is_minimal):
                    return finding
            if finding := self._confirmed(_cut(first).script, False):
                return finding
        self.unrepeatable += 1
        return None

    def study_stall(self, trial: Trial, is_legal: Callable[[Script], bool]) -> Finding | None:
        """Tell a hang from mere slowness: only a hang outlasts the limit on its smallest input."""
        runner, stalled = self._runner, trial.stalled
        if not self._is_new_stall(trial):
            return None
        is_rough = any(report.stall == messages.TIME for report in trial.reports)
        small, is_minimal = self._shrunk(
            trial, runner.run, lambda it: _stalls_alike(it, trial), is_legal, is_rough=is_rough
        )
        self._studied[_kind_of_stall(trial)] = weight(small.script)
        is_everyone = len(stalled) == len(trial.reports)
        # The first side may well be a slow but simple reference.
        if not is_everyone and not (is_minimal and (stalled != (0,) or _is_modest(small.script))):
            self.slow.setdefault(stalled[0], small.script)
            return None
        try:
            seconds = min(_BOTH_SECONDS, runner.limit) if is_everyone else 0
            final = runner.confirm(small.script, seconds=seconds, is_deep=True)
        except Cancelled:
            self.unsettled = None if is_everyone else (stalled[0], small.script)
            raise
        if final.difference and not final.stalled:
            return self._confirmed(small.script, is_minimal, is_deep=True)
        if final.stalled and not is_everyone and len(final.stalled) < len(final.reports):
            return Finding(final, is_minimal)
        if len(final.stalled) == len(final.reports):
            self.hanging = self.hanging or small.script
        elif not is_everyone:
            self.slow.setdefault(stalled[0], small.script)
        return None

    def _is_new_stall(self, trial: Trial) -> bool:
        if any(report.stall == messages.MEMORY for report in trial.reports):
            return False  # a large enough input takes any amount
        is_everyone = len(trial.stalled) == len(trial.reports)
        if known := self._studied.get(_kind_of_stall(trial)):
            is_lighter = weight(trial.script) < known and not is_everyone
            self._stalls_studied += is_lighter
            return is_lighter and self._stalls_studied <= _MOST_STALLS_STUDIED
        return not (is_everyone and self.hanging)

    def _confirmed(self, script: Script, is_minimal: bool, is_deep: bool = False) -> Finding | None:
        first = self._runner.apart_from_sets(self._runner.confirm(script, is_deep=is_deep))
        if first.difference and self._is_steady(
            first, self._runner.confirm(script, is_deep=is_deep)
        ):
            return Finding(first, is_minimal)
        return None

    def _is_steady(self, first: Trial, second: Trial) -> bool:
        """Return whether each side did the same twice, as one that reads the clock does not."""
        pairs = enumerate(zip(first.reports, second.reports, strict=True))
        differ = self._runner.comparer.first
        unsteady = {side for side, (one, other) in pairs if differ(one.outcomes, other.outcomes)}
        self.unsteady |= unsteady
        return not unsteady

    def _shrunk(
        self,
        trial: Trial,
        run: Callable[[Script], Trial],
        fails: Callable[[Trial], bool],
        is_legal: Callable[[Script], bool],
        *,
        is_rough: bool = False,
    ) -> tuple[Trial, bool]:
        """Return the simplest failure that reductions lead to, and whether they ran out."""
        cost = _COST_OF_A_PROCESS if run == self._runner.run_fresh else 1
        tried, start, until = set[object](), 0, self.shrink_until()
        while True:
            limit = weight(trial.script)
            for index, script in islice(
                enumerate(reductions(trial.script, is_rough=is_rough)), start, None
            ):
                if len(tried) * cost > _MOST_TRIES or time.monotonic() > until:
                    return trial, False
                if is_legal(script) and weight(script) < limit and steps_of(script) not in tried:
                    tried.add(steps_of(script))
                    if fails(smaller := run(script)) and _is_no_worse(smaller, trial):
                        trial = _cut(smaller)
                        start = 0 if weight(trial.script)[0] < limit[0] * 0.9 else index
                        break
            else:
                if not start:
                    return trial, True
                start = 0


def first_raised(trial: Trial) -> bool:
    """Return whether the first side raised where the sides differ, as on an illegal input."""
    return bool(
        trial.difference and messages.RAISED in trial.reports[0].outcomes[trial.difference.step]
    )


def _is_no_worse(smaller: Trial, trial: Trial) -> bool:
    return first_raised(smaller) <= first_raised(trial)


def _differs(trial: Trial) -> bool:
    return bool(trial.difference)


def _stalls_alike(trial: Trial, first: Trial) -> bool:
    is_of_memory = any(report.stall == messages.MEMORY for report in trial.reports)
    return trial.stalled == first.stalled and not is_of_memory


def _kind_of_stall(trial: Trial) -> object:
    return tuple(it.stall and it.outcomes[-1].get(messages.PLACE, -2) + 3 for it in trial.reports)


def _cut(trial: Trial) -> Trial:
    """Drop the steps after the first difference."""
    if not trial.difference or trial.difference.aspect == messages.STATE:
        return trial
    return trial._replace(script=trial.script[: trial.difference.step + 1])


def _is_modest(script: Script) -> bool:
    numbers = (it for _, it in places(script) if isinstance(it, int | float))
    return weight(script)[0] <= _MODEST_SIZE and not any(abs(it) > _MODEST_NUMBER for it in numbers)
