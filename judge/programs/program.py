"""A submission that is ready to run, whatever its interface."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import takewhile

from judge.languages.executable import Preloader
from judge.languages.running import TRIES, explain_stop, retrying
from judge.model.cases import Case
from judge.model.runs import Failure, Returned, Run
from judge.sandbox.box import Cancel, Stop, never
from judge.sandbox.policy import Limits
from judge.sandbox.sandbox import Sandbox

MAX_BATCH = 256
MAX_BATCH_BYTES = 4 << 20
NEAR_LIMIT = 0.8


def leading_with_same_files(cases: Sequence[Case]) -> list[Case]:
    """Return the first cases, for as long as their files let them share a process."""
    return list(takewhile(lambda case: case.options.files == cases[0].options.files, cases))


class Program(ABC):
    """A submission that any sandbox can run. Making one may raise `LoadError`."""

    notes: tuple[str, ...] = ()
    preloader: Preloader | None = None

    def __init__(self, limits: Limits, time_scale: float) -> None:
        self.limits = replace(limits, time=limits.time * time_scale)

    def warm_up(self, sandbox: Sandbox) -> None:  # noqa: B027 (most programs need nothing)
        """Wait until a sandbox can run a case at once, so that none is held up in it."""

    def run(
        self,
        sandbox: Sandbox,
        cases: Sequence[Case],
        *,
        share_process: bool = False,
        cancel: Cancel = never,
    ) -> Iterator[Run]:
        """Yield a run for each case, in order.

        Each case has a fresh process, which `cancel` interrupts with `Cancelled`. With
        `share_process`, cases share one where they can, and `cancel` ends the runs between cases.
        """
        if not share_process:
            yield from (self._run_alone(sandbox, case, cancel) for case in cases)
            return
        while cases:
            runs = retrying(partial(self._run_several, sandbox, cases[:MAX_BATCH], cancel))
            if late := [index for index, run in enumerate(runs) if self._answered_late(run)]:
                # A timeout counts only if the case also times out in a fresh process.
                runs[late[0] :] = [self._run_alone(sandbox, cases[late[0]], never)]
            yield from runs
            cases = () if cancel() else cases[len(runs) :]

    @abstractmethod
    def _run_once(self, sandbox: Sandbox, case: Case, cancel: Cancel) -> Run:
        """Run one case in a fresh process, for up to `OVERRUN` times the time limit."""

    def _run_several(self, sandbox: Sandbox, cases: Sequence[Case], cancel: Cancel) -> list[Run]:
        """Run as many of the first cases as one process can take, and at least one."""
        return [self._run_measured(sandbox, cases[0], never)]

    def _run_alone(self, sandbox: Sandbox, case: Case, cancel: Cancel) -> Run:
        """Run a case, and again after a narrow miss of the time limit, which may be noise."""
        for attempt in range(TRIES):
            run = retrying(lambda: self._run_measured(sandbox, case, cancel))
            if not self._answered_late(run):
                return run._replace(near_limit=attempt > 0 or self._answered_late(run, NEAR_LIMIT))
        verdict, message = explain_stop(Stop.TIME, self.limits)
        failure = Failure(verdict, f"{message} in each of {TRIES} runs")
        return run._replace(outcome=failure, near_limit=True)

    def _run_measured(self, sandbox: Sandbox, case: Case, cancel: Cancel) -> Run:
        """Run a case. Preloaded imports are charged by an estimate, which must decide no verdict.

        So a run that had them, and came near a limit, is made again without.
        """
        if preloader := self.preloader:
            uses, run = preloader.uses, self._run_once(sandbox, case, cancel)
            is_large = run.memory > NEAR_LIMIT * self.limits.memory
            if preloader.uses == uses or not (is_large or self._answered_late(run, NEAR_LIMIT)):
                return run
            preloader.stop()
        return self._run_once(sandbox, case, cancel)

    def _answered_late(self, run: Run, share_of_limit: float = 1.0) -> bool:
        return isinstance(run.outcome, Returned) and run.cpu > share_of_limit * self.limits.time
