"""What all programs that run in a box share: retries, and the verdict for each way to stop."""

import signal
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from judge.errors import SandboxError
from judge.sandbox.box import MAX_THREADS, Stop
from judge.sandbox.policy import Limits
from judge.sandbox.scratch import MAX_BYTES, MAX_ENTRIES
from judge.text import size
from judge.verdicts import Verdict

T = TypeVar("T")

OVERRUN = 1.25  # a run may go this far past the limit, to tell a near miss from a clear one
TRIES = 3


def retrying(action: Callable[[], T]) -> T:
    """Run `action`, and again after a `SandboxError`: a failed sandbox restarts on its next use."""
    for _ in range(TRIES - 1):
        with suppress(SandboxError):
            return action()
    return action()


def explain_stop(why: Stop, limits: Limits, exit_code: int = 0) -> tuple[Verdict, str]:
    """Return the verdict and the message for a box that stopped. A negative code is a signal."""
    exited = f"exited with status {exit_code} instead of returning"
    return {
        Stop.EXITED: (Verdict.RE, exited if exit_code >= 0 else describe_signal(-exit_code)),
        Stop.TIME: (Verdict.TLE, f"used more than {limits.time:g} s of CPU time"),
        Stop.SLEEP: (Verdict.TLE, "slept or waited for longer than the time limit"),
        Stop.MEMORY: (Verdict.MLE, f"needed more than {size(limits.memory)} of memory"),
        Stop.PRINTS: (Verdict.OLE, f"printed more than {size(limits.output)}"),
        Stop.SCRATCH: (Verdict.OLE, f"wrote more than {size(MAX_BYTES)} or {MAX_ENTRIES} files"),
        Stop.THREADS: (Verdict.RE, f"started more than {MAX_THREADS} threads"),
        Stop.GARBLED: (Verdict.RE, "wrote to the judge's channel instead of returning"),
    }[why]


def describe_signal(number: int) -> str:
    names = {int(known): known.name for known in signal.Signals}
    return f"crashed with {names.get(number, f'signal {number}')}"
