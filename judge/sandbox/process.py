"""What a box needs of its process, however that was started."""

from enum import IntEnum
from typing import NamedTuple, Protocol

from judge.sandbox.meter import Meter
from judge.sandbox.policy import Limits, Protection


class Stream(IntEnum):
    STDIN = 0
    STDOUT = 1
    STDERR = 2
    REQUESTS = 3
    REPLIES = 4


class Exit(NamedTuple):
    code: int  # negative for a signal
    cpu: float
    peak_memory: int


class Loan(NamedTuple):
    """Descriptors. The borrower closes the first two, and only watches the others."""

    stdin: int
    stdout: int
    others: tuple[int, ...]  # when one is ready, the process has something to `read`
    pid: int


class Process(Protocol):
    meter: Meter

    def write(self, stream: Stream, data: bytes) -> None:
        """Send without blocking. Standard input takes one write, and then ends."""

    def read(self, timeout: float) -> list[tuple[Stream, bytes]]:
        """What has arrived within `timeout` seconds. Empty bytes end a stream."""

    def lend(self) -> Loan:
        """Give up standard input and output."""

    def interrupt(self) -> None:
        """Ask the process for its last words, where the system can."""

    def end(self) -> Exit:
        """Kill the process if it lives, and release everything."""


class Launcher(Protocol):
    def protections(self) -> frozenset[Protection]: ...

    def launch(self, host: str, limits: Limits, seconds: float, *, has_input: bool) -> Process:
        """A new process, which will be allowed `seconds` of CPU time in all."""

    def keep_to(self, core: int) -> None:
        """Processes launched from now on run on this core, as does the calling thread."""

    def close(self) -> None: ...
