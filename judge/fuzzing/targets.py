"""The programs under test, and the running of inputs through all of them at once."""

import threading
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from judge.engine.pool import SandboxPool
from judge.model.cases import Case
from judge.model.runs import Failure, Run
from judge.programs.program import MAX_BATCH_BYTES, Program
from judge.sandbox.box import Cancel, never
from judge.sandbox.sandbox import Sandbox
from judge.verdicts import Verdict

T = TypeVar("T")
Runs = list[Run | None]  # None where time ran out first


class Target:
    """A program that gets many inputs to a process, until it is seen to keep state."""

    def __init__(self, program: Program, pool: SandboxPool) -> None:
        self.program = program
        self.pool = pool
        self.keeps_state = False

    def run(self, cases: Sequence[Case], is_over: Cancel, sandbox: Sandbox) -> Runs:
        """At least one. It stops at a timeout, or once the answers would crowd our memory."""
        runs: list[Run] = []
        volume, share = 0, len(cases) > 1 and not self.keeps_state
        cancel = is_over if share else never
        for run in self.program.run(sandbox, cases, share_process=share, cancel=cancel):
            runs.append(run)
            volume += run.volume
            if timed_out(run) or volume > MAX_BATCH_BYTES or (not share and is_over()):
                break
        return [*runs, *[None] * (len(cases) - len(runs))]


def timed_out(run: Run) -> bool:
    return isinstance(run.outcome, Failure) and run.outcome.verdict is Verdict.TLE


class TargetRunner:
    """Work on several pools, of which only so much runs at a time as there are cores."""

    def __init__(self, cores: int) -> None:
        self._cores = threading.Semaphore(cores)

    def each(self, work: Sequence[tuple[SandboxPool, Callable[[Sandbox], T]]]) -> list[T]:
        futures = [pool.submit(partial(self._on_a_core, action)) for pool, action in work]
        return [future.result() for future in futures]

    def run(self, subjects: Sequence[Target], cases: Sequence[Case], is_over: Cancel) -> list[Runs]:
        return self.each([(it.pool, partial(it.run, cases, is_over)) for it in subjects])

    def _on_a_core(self, action: Callable[[Sandbox], T], sandbox: Sandbox) -> T:
        with self._cores:
            return action(sandbox)
