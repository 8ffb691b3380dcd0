"""One confined process as the judge sees it: requests, limits and measurements."""

import time
from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import Any, NoReturn

from judge.errors import SandboxError
from judge.sandbox import guest, wire
from judge.sandbox.policy import Limits, Usage
from judge.sandbox.process import Exit, Pipes, Process, Stream
from judge.sandbox.scratch import MAX_BYTES, Scratch

MAX_THREADS = 256
MIN_REPLY_BYTES = 1 << 16  # room for an error report, however low the output limit
TICK = 0.01  # seconds between two checks of the limits
LONGEST_TICK = 0.1  # a longer gap means that the judge itself was held up
MIN_SLEEP_ALLOWANCE = 1.0
_START_SECONDS = 30.0
_INTERRUPT_TICKS = 10
_KEPT_BYTES = 4096
_SIGKILL = 9

Cancel = Callable[[], bool]  # asked now and then; true once nobody wants the work any more


def never() -> bool:
    return False


class Stop(Enum):
    """Why a box gave no reply."""

    TIME = auto()
    SLEEP = auto()
    MEMORY = auto()
    PRINTS = auto()
    SCRATCH = auto()
    THREADS = auto()
    GARBLED = auto()
    EXITED = auto()


class Stopped(Exception):
    """A box ended without a reply. `last_reply` is what it sent when told that time was up."""

    def __init__(self, why: Stop, last_reply: object = None) -> None:
        self.why = why
        self.last_reply = last_reply


class Cancelled(Exception):
    """The caller no longer wants a box's reply."""


class Box:
    """A running box. `cpu` and `output` cover the latest request; `peak_memory` covers them all."""

    def __init__(
        self,
        process: Process,
        limits: Limits,
        scratch: Scratch,
        *,
        confined: bool,
        spare_memory: int,
    ) -> None:
        self.limits = limits
        self.cancels: Sequence[Cancel | None] = ()
        self.is_kept = False  # for its owner's next use
        self.cpu = 0.0
        self.peak_memory = 0
        self.exit: Exit | None = None
        self.output = {Stream.STDOUT: bytearray(), Stream.STDERR: bytearray()}
        self._process = process
        self._scratch = scratch
        self._confined = confined
        self._spare_memory = spare_memory
        self._added_memory = 0
        self._replies = bytearray()
        self._ended: set[Stream] = set()
        self._may_wait = False
        self.is_busy = True  # at the latest check of the limits
        self.received = 0  # bytes, on all streams
        self.is_reply_too_large = False
        self._cpu_at_reply = 0.0
        self._begin_request(_START_SECONDS)

    def start(self, stdin: bytes | None, surcharge: Usage) -> None:
        """Wait until the process is confined. Raise `SandboxError` if it ends before that.

        If `stdin` is None, standard input stays open for `detach_streams`. The `surcharge` counts
        towards the time of the first request, and towards the peak memory.
        """
        try:
            if stdin is not None:
                self._process.write(Stream.STDIN, stdin)
            while not self._replies:
                self._wait()
        except Stopped:
            raise SandboxError(f"the sandbox could not start: {self.prints or self.exit}") from None
        del self._replies[: len(guest.READY)]
        # Forking and confining are not charged.
        self._cpu_at_reply = self._process.meter.cpu() - surcharge.cpu
        self._added_memory = surcharge.memory

    def write_files(self, files: tuple[tuple[str, bytes], ...]) -> None:
        """Write files into the working folder. The judge writes, so a full disk is its failure."""
        self._scratch.fill(files)

    def read_files(self, patterns: Sequence[str]) -> dict[str, bytes]:
        """Return the files of the working folder that match, once the box has ended."""
        return self._scratch.collect(patterns)

    def ask(self, request: bytes, seconds: float) -> Any:
        """Send a request and return its reply, within `seconds` of CPU time, or raise `Stopped`."""
        self.send(request, seconds)
        return self.receive()

    def receive(self) -> Any:
        """Wait for the reply to the request that was sent, or raise `Stopped`."""
        while (reply := self._take_reply()) is None:
            self._wait()
        return self._finish_request(reply)

    def send(self, request: bytes, seconds: float) -> None:
        """Send a request that may take `seconds` of CPU time, without waiting for the reply."""
        self._begin_request(seconds)
        self._process.write(Stream.REQUESTS, guest.frame(request))

    def detach_streams(self) -> Pipes:
        """Hand standard input and output to the caller, who must then limit the box's sleep."""
        self._may_wait = True
        return self._process.detach_streams()

    def poll(self) -> list[Any]:
        """Return the reply in a list if it has arrived, or else an empty list. Raise as `ask`."""
        self._wait(timeout=0)
        return [] if (reply := self._take_reply()) is None else [self._finish_request(reply)]

    def stop(self, why: Stop) -> NoReturn:
        """End the box for breaking a limit that the caller enforces, and raise `Stopped`."""
        self._stop(why, self._ask_where_stuck() if why is Stop.SLEEP else None)

    def _finish_request(self, reply: bytes) -> Any:
        self._cpu_at_reply = max(self._cpu_at_start, self._process.meter.cpu())
        self.cpu = self._cpu_at_reply - self._cpu_at_start
        if self.cpu > TICK:
            self._enforce_limits()
        try:
            return wire.decode(reply)
        except wire.Garbled:
            self._stop(Stop.GARBLED)

    def close(self) -> Exit:
        """End the process if it still runs, and return how it ended."""
        if self.exit is None:
            self.exit = Exit(0, 0.0, 0)  # never end a process twice, even if this fails
            self.exit = self._process.end()
            self.cpu = max(self.cpu, self.exit.cpu - self._cpu_at_start)
            self.peak_memory = max(self.peak_memory, self.exit.peak_memory + self._added_memory)
        return self.exit

    @property
    def total_cpu(self) -> float:
        return self._cpu_at_reply

    @property
    def prints(self) -> str:
        """Return an excerpt of standard output, followed by one of standard error."""
        return "".join(map(excerpt, self.output.values()))

    @property
    def is_over_memory(self) -> bool:
        return self.peak_memory > self.limits.memory + self._spare_memory

    @property
    def _has_closed_pipes(self) -> bool:
        # A program closes the channel as it starts, so the channel alone is not enough.
        return Stream.REPLIES in self._ended and Stream.STDOUT in self._ended

    def _begin_request(self, seconds: float) -> None:
        self._seconds = seconds
        self._cpu_at_start = self._cpu_at_reply  # work between requests is charged too
        self.slept = 0.0
        self._checked_at = time.monotonic()
        for printed in self.output.values():
            printed.clear()

    def _take_reply(self) -> bytes | None:
        if len(self._replies) < guest.HEADER_BYTES:
            return None
        size = int.from_bytes(self._replies[: guest.HEADER_BYTES], "big")
        if size > max(self.limits.output, MIN_REPLY_BYTES):
            self.is_reply_too_large = True
            self._stop(Stop.GARBLED)  # a Python host's own encoder reports such an answer
        end = guest.HEADER_BYTES + size
        if len(self._replies) < end:
            return None
        reply = bytes(self._replies[guest.HEADER_BYTES : end])
        del self._replies[:end]
        return reply

    def _wait(self, timeout: float = TICK) -> None:
        arrived = self._read_pipes(timeout / 10 if self._has_closed_pipes else timeout)
        if sum(map(len, self.output.values())) > self.limits.output:
            self._stop(Stop.PRINTS)
        if not arrived or time.monotonic() - self._checked_at > TICK:
            if any(is_cancelled() for is_cancelled in self.cancels if is_cancelled):
                raise Cancelled
            if not self._enforce_limits() and not arrived and not self._read_pipes(0):
                self._stop(Stop.EXITED)

    def _read_pipes(self, timeout: float) -> bool:
        arrived = self._process.read(timeout)
        for stream, chunk in arrived:
            self.received += len(chunk)
            if not chunk:
                self._ended.add(stream)
            elif stream is Stream.REPLIES:
                self._replies += chunk
            else:
                self.output[stream] += chunk
        return bool(arrived)

    def _enforce_limits(self) -> bool:
        """Stop the box if it is past a limit. Otherwise return whether it is alive."""
        meter, now = self._process.meter, time.monotonic()
        reading = meter.read()
        self.is_busy = reading.busy
        if not (reading.busy or self._may_wait):
            self.slept += min(now - self._checked_at, LONGEST_TICK)
        self._checked_at = now
        self.peak_memory = max(self.peak_memory, reading.memory + self._added_memory)
        if self.is_over_memory:
            self._stop(Stop.MEMORY)
        if reading.threads > MAX_THREADS:
            self._stop(Stop.THREADS)
        if reading.written - self.received > MAX_BYTES or self._scratch.is_overfull():
            self._stop(Stop.SCRATCH)
        if meter.cpu() - self._cpu_at_start > self._seconds:
            self._stop(Stop.TIME, self._ask_where_stuck())
        if self.slept > max(self._seconds, MIN_SLEEP_ALLOWANCE):
            self._stop(Stop.SLEEP, self._ask_where_stuck())
        return reading.alive

    def _ask_where_stuck(self) -> object:
        if Stream.REPLIES in self._ended:
            return None  # a program cannot reply, and the signal would start Node's debugger
        self._process.interrupt()
        for _ in range(_INTERRUPT_TICKS):
            self._read_pipes(TICK)
            if self._has_closed_pipes:
                break
        try:
            return wire.decode(bytes(self._replies[guest.HEADER_BYTES :]))
        except wire.Garbled:
            return None

    def _stop(self, why: Stop, last_reply: object = None) -> NoReturn:
        code = self.close().code
        if self.is_over_memory:
            why = Stop.MEMORY
        elif why is Stop.EXITED and code == -_SIGKILL and self._confined:
            raise SandboxError("something outside the judge killed the solution's process")
        raise Stopped(why, last_reply)


def excerpt(printed: bytes | bytearray) -> str:
    """Decode printed bytes, keeping only the start and the end of a long output."""
    if len(printed) > 2 * _KEPT_BYTES:
        printed = printed[:_KEPT_BYTES] + b"\n...\n" + printed[-_KEPT_BYTES:]
    return printed.decode(errors="replace")
