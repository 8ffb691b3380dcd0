"""A submission that is ready to run, whatever its kind, and what one run of it gives."""

import signal
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeVar

from judge.errors import SandboxError
from judge.languages.python import client
from judge.model.spec import Case
from judge.sandbox.box import MAX_THREADS, Box, Stop
from judge.sandbox.policy import Limits
from judge.sandbox.sandbox import Sandbox
from judge.sandbox.scratch import MAX_BYTES, MAX_ENTRIES
from judge.text import size
from judge.verdicts import Verdict

T = TypeVar("T")

MAX_BATCH = 256
MAX_BATCH_BYTES = 4 << 20
NEAR_LIMIT = 0.8
OVERRUN = 1.25  # a run may go this far past the limit, to tell a near miss from a clear one
_TRIES = 3


class Failure(NamedTuple):
    verdict: Verdict
    message: str
    traceback: str = ""
    exception: str = ""  # the name of its type, if the call raised one


class Unloadable(Exception):
    """The file fails before any input reaches it, so it would fail every case."""

    def __init__(self, failure: Failure) -> None:
        self.failure = failure


class CheckResult(NamedTuple):
    """What a problem's own confined program made of a run: AC, WA or JE."""

    verdict: Verdict
    message: str = ""
    score: float | None = None  # the case's points, if the validator gave any; see `Terms.worth`
    judge_message: str = ""  # see `CaseResult`


class Run(NamedTuple):
    outcome: client.Returned | Failure
    cpu: float = 0.0
    memory: int = 0
    prints: str = ""
    near_limit: bool = False
    volume: int = 0  # bytes that its process sent in all; known for a process's last run
    ruling: CheckResult | None = None  # if there is one, no checker is asked


class Program(ABC):
    """Any sandbox can run it. Making one raises `Unloadable` if it would fail every case."""

    notes: tuple[str, ...] = ()

    def __init__(self, limits: Limits, time_scale: float) -> None:
        self.limits = replace(limits, time=limits.time * time_scale)

    def run(
        self, sandbox: Sandbox, packed_input: bytes, is_cancelled: Callable[[], bool] = bool
    ) -> Run:
        """In a fresh process."""
        return self._timed(lambda: self._run_once(sandbox, packed_input, is_cancelled))

    def run_case(
        self, sandbox: Sandbox, case: Case, is_cancelled: Callable[[], bool] = bool
    ) -> Run:
        """As `run`. A program that comes with a `CheckResult` needs the whole case for it."""
        return self.run(sandbox, case.packed_input, is_cancelled)

    def run_batch(
        self, sandbox: Sandbox, inputs: Sequence[bytes], is_over: Callable[[], bool]
    ) -> list[Run]:
        """The first few of up to `MAX_BATCH` inputs, as cheaply as can be: at least one."""
        runs = retrying(lambda: self._run_several(sandbox, inputs, is_over))
        for index, run in enumerate(runs):
            if isinstance(run.outcome, client.Returned) and run.cpu > self.limits.time:
                return [*runs[:index], self.run(sandbox, inputs[index])]  # it is timed as a case is
        return runs

    def _run_several(
        self, sandbox: Sandbox, inputs: Sequence[bytes], is_over: Callable[[], bool]
    ) -> list[Run]:
        """Run as many of the inputs as one process can take. Each may overrun the time limit."""
        return [self._run_once(sandbox, inputs[0], bool)]

    @abstractmethod
    def _run_once(
        self, sandbox: Sandbox, packed_input: bytes, is_cancelled: Callable[[], bool]
    ) -> Run:
        """It may use `OVERRUN` times the time limit."""

    def _timed(self, run_once: Callable[[], Run]) -> Run:
        """A narrow miss of the time limit may be noise, so it is rerun."""
        for attempt in range(_TRIES):
            run = retrying(run_once)
            finished = isinstance(run.outcome, client.Returned)
            if not finished or run.cpu <= self.limits.time:
                close = finished and run.cpu > NEAR_LIMIT * self.limits.time
                return run._replace(near_limit=close or attempt > 0)
        message = f"{_over_time(self.limits.time)} in each of {_TRIES} runs"
        return run._replace(outcome=Failure(Verdict.TLE, message), near_limit=True)


def retrying(action: Callable[[], T]) -> T:
    """A failed sandbox starts anew on its next use, so another try may well succeed."""
    for _ in range(_TRIES - 1):
        try:
            return action()
        except SandboxError:
            continue
    return action()


def _over_time(seconds: float) -> str:
    return f"used more than {seconds:g} s of CPU time"


def explain_stop(why: Stop, box: Box, seconds: float) -> tuple[Verdict, str]:
    if why is Stop.EXITED:
        return Verdict.RE, _describe_exit(box.close().code)
    return {
        Stop.TIME: (Verdict.TLE, _over_time(seconds)),
        Stop.SLEEP: (Verdict.TLE, "slept or waited for longer than the time limit"),
        Stop.MEMORY: (Verdict.MLE, f"needed more than {size(box.limits.memory)} of memory"),
        Stop.PRINTS: (Verdict.OLE, f"printed more than {size(box.limits.output)}"),
        Stop.SCRATCH: (Verdict.OLE, f"wrote more than {size(MAX_BYTES)} or {MAX_ENTRIES} files"),
        Stop.THREADS: (Verdict.RE, f"started more than {MAX_THREADS} threads"),
        Stop.GARBLED: (Verdict.RE, "wrote to the judge's channel instead of returning"),
    }[why]


def _describe_exit(code: int) -> str:
    if code >= 0:
        return f"exited with status {code} instead of returning"
    return describe_signal(-code)


def describe_signal(number: int) -> str:
    names = {int(known): known.name for known in signal.Signals}
    return f"crashed with {names.get(number, f'signal {number}')}"
