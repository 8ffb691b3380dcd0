"""The programs under test, and the running of inputs through all of them at once."""

import queue
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from typing import TypeVar

from judge.engine.local import open_sandboxes
from judge.model.cases import Case
from judge.model.runs import Failure, Run
from judge.programs.program import MAX_BATCH_BYTES, Program
from judge.sandbox.box import Cancel, never
from judge.sandbox.policy import Policy
from judge.sandbox.sandbox import Sandbox
from judge.verdicts import Verdict

T = TypeVar("T")
Runs = list[Run | None]  # None where time ran out first


class Target:
    """A program that gets many inputs to a process, until it is seen to keep state."""

    def __init__(self, program: Program, pool: "SandboxPool") -> None:
        self.program = program
        self.pool = pool
        self.keeps_state = False

    def run(self, sandbox: Sandbox, cases: Sequence[Case], is_over: Cancel) -> Runs:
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


class SandboxPool:
    """Sandboxes of one policy, lent to whichever thread needs one."""

    def __init__(self, policy: Policy, size: int, stack: ExitStack) -> None:
        self.sandboxes = open_sandboxes(policy, size, stack)
        self._idle: queue.SimpleQueue[Sandbox] = queue.SimpleQueue()
        for sandbox in self.sandboxes:
            self._idle.put(sandbox)

    def lend(self, action: Callable[[Sandbox], T]) -> T:
        sandbox = self._idle.get()
        try:
            return action(sandbox)
        finally:
            self._idle.put(sandbox)


class TargetRunner:
    def __init__(self, cores: int, stack: ExitStack) -> None:
        self._threads = ThreadPoolExecutor(cores)
        self._is_closing = False
        stack.callback(self._close)

    def each(self, work: Sequence[tuple[SandboxPool, Callable[[Sandbox], T]]]) -> list[T]:
        futures = [self._threads.submit(pool.lend, action) for pool, action in work]
        return [future.result() for future in futures]

    def run(self, subjects: Sequence[Target], cases: Sequence[Case], is_over: Cancel) -> list[Runs]:
        def action(subject: Target) -> Callable[[Sandbox], Runs]:
            return lambda box: subject.run(box, cases, lambda: self._is_closing or is_over())

        return self.each([(subject.pool, action(subject)) for subject in subjects])

    def _close(self) -> None:
        self._is_closing = True
        self._threads.shutdown(cancel_futures=True)
