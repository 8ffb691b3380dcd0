"""One confined process as the judge sees it: ask, wait under the limits, and measure."""

import time
from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import Any, NoReturn, Self

from judge.errors import SandboxError
from judge.sandbox import guest, wire
from judge.sandbox.policy import Limits
from judge.sandbox.process import Exit, Loan, Process, Stream
from judge.sandbox.scratch import MAX_BYTES, Scratch

MAX_THREADS = 256
MIN_REPLY_BYTES = 1 << 16  # room for an error report, however low the output limit
_TICK = 0.01
_LONGEST_TICK = 0.1  # a longer gap means that the judge itself was held up
MIN_SLEEP_ALLOWANCE = 1.0
_START_SECONDS = 30.0
_LAST_WORDS_TICKS = 10
_KEPT_BYTES = 4096
_SIGKILL = 9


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
    """The box is over. `last_words` is whatever it replied when told that time was up."""

    def __init__(self, why: Stop, last_words: object = None) -> None:
        self.why = why
        self.last_words = last_words


class Cancelled(Exception):
    """Nobody wants this box's reply any more."""


class Box:
    """Times and prints are those of the latest request; the peak memory is the whole life's."""

    def __init__(
        self,
        process: Process,
        limits: Limits,
        scratch: Scratch,
        *,
        confined: bool,
        spare_memory: int,
        is_cancelled: Callable[[], bool],
    ) -> None:
        self.limits = limits
        self.cpu = 0.0
        self.peak_memory = 0
        self.exit: Exit | None = None
        self.output = {Stream.STDOUT: bytearray(), Stream.STDERR: bytearray()}
        self._process = process
        self._scratch = scratch
        self._confined = confined
        self._spare_memory = spare_memory
        self._is_cancelled = is_cancelled
        self._replies = bytearray()
        self._ended: set[Stream] = set()
        self._may_wait = False
        self.is_busy = True  # at the latest inspection
        self.received = 0
        self._cpu_at_reply = 0.0
        self._begin(_START_SECONDS)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def start(self, stdin: bytes | None) -> None:
        """Wait until the process is confined. Until then, any failure is ours.

        With None, standard input stays open for `lend`.
        """
        try:
            if stdin is not None:
                self._process.write(Stream.STDIN, stdin)
            while not self._replies:
                self._pump()
        except Stopped:
            raise SandboxError(f"a box could not start: {self.prints or self.exit}") from None
        del self._replies[: len(guest.READY)]
        self._cpu_at_reply = self._process.meter.cpu()  # forking and confining are not its work

    def give(self, files: tuple[tuple[str, bytes], ...]) -> None:
        """Before the first request. The judge does the writing, so a full disk is its failure."""
        self._scratch.fill(files)

    def take(self, patterns: Sequence[str]) -> dict[str, bytes]:
        """Once the box has ended: the files of its working folder that match."""
        return self._scratch.collect(patterns)

    def ask(self, request: bytes, seconds: float) -> Any:
        """The reply to a marshalled request, within `seconds` of CPU time. Raises `Stopped`."""
        self.send(request, seconds)
        while (reply := self._take_reply()) is None:
            self._pump()
        return self._accept(reply)

    def send(self, request: bytes, seconds: float) -> None:
        self._begin(seconds)
        self._process.write(Stream.REQUESTS, guest.frame(request))

    def lend(self) -> Loan:
        """The borrower feeds the box, so it is the one to say how long the box may wait."""
        self._may_wait = True
        return self._process.lend()

    def glance(self) -> list[Any]:
        """The reply to what was sent, if it has come. It does not wait. Raises `Stopped`."""
        self._pump(patience=0)
        return [] if (reply := self._take_reply()) is None else [self._accept(reply)]

    def stop(self, why: Stop) -> NoReturn:
        """For a limit that a borrower watches."""
        self._stop(why, self._last_words() if why is Stop.SLEEP else None)

    def _accept(self, reply: bytes) -> Any:
        self._cpu_at_reply = max(self._cpu_at_start, self._process.meter.cpu())
        self.cpu = self._cpu_at_reply - self._cpu_at_start
        if self.cpu > _TICK:
            self._inspect()
        try:
            return wire.decode(reply)
        except wire.Garbled:
            self._stop(Stop.GARBLED)

    def close(self) -> Exit:
        if self.exit is None:
            self.exit = Exit(0, 0.0, 0)  # never end a process twice, even if this fails
            self.exit = self._process.end()
            self.cpu = max(self.cpu, self.exit.cpu - self._cpu_at_start)
            self.peak_memory = max(self.peak_memory, self.exit.peak_memory)
        return self.exit

    @property
    def prints(self) -> str:
        """Both output streams; of a long one, only the start and the end."""
        return "".join(map(excerpt, self.output.values()))

    @property
    def is_over_memory(self) -> bool:
        return self.peak_memory > self.limits.memory + self._spare_memory

    @property
    def _hung_up(self) -> bool:
        """A program closes the channel as it starts, and its output as it ends."""
        return Stream.REPLIES in self._ended and Stream.STDOUT in self._ended

    def _begin(self, seconds: float) -> None:
        self._seconds = seconds
        self._cpu_at_start = self._cpu_at_reply  # no work between requests goes uncharged
        self.slept = 0.0
        self._inspected_at = time.monotonic()
        for printed in self.output.values():
            printed.clear()

    def _take_reply(self) -> bytes | None:
        if len(self._replies) < guest.HEADER_BYTES:
            return None
        size = int.from_bytes(self._replies[: guest.HEADER_BYTES], "big")
        if size > max(self.limits.output, MIN_REPLY_BYTES):
            self._stop(Stop.GARBLED)  # the box's own encoder reports an answer that is too large
        end = guest.HEADER_BYTES + size
        if len(self._replies) < end:
            return None
        reply = bytes(self._replies[guest.HEADER_BYTES : end])
        del self._replies[:end]
        return reply

    def _pump(self, patience: float = _TICK) -> None:
        arrived = self._gather(patience / 10 if self._hung_up else patience)
        if sum(map(len, self.output.values())) > self.limits.output:
            self._stop(Stop.PRINTS)
        if not arrived or time.monotonic() - self._inspected_at > _TICK:
            if self._is_cancelled():
                raise Cancelled
            if not self._inspect() and not arrived and not self._gather(0):
                self._stop(Stop.EXITED)

    def _gather(self, timeout: float) -> bool:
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

    def _inspect(self) -> bool:
        """Stop the box if it is past a limit; otherwise say whether it lives."""
        meter, now = self._process.meter, time.monotonic()
        reading = meter.read()
        self.is_busy = reading.busy
        if not (reading.busy or self._may_wait):
            self.slept += min(now - self._inspected_at, _LONGEST_TICK)
        self._inspected_at = now
        self.peak_memory = max(self.peak_memory, reading.memory)
        if self.is_over_memory:
            self._stop(Stop.MEMORY)
        if reading.threads > MAX_THREADS:
            self._stop(Stop.THREADS)
        if reading.written - self.received > MAX_BYTES or self._scratch.is_overfull():
            self._stop(Stop.SCRATCH)
        if meter.cpu() - self._cpu_at_start > self._seconds:
            self._stop(Stop.TIME, self._last_words())
        if self.slept > max(self._seconds, MIN_SLEEP_ALLOWANCE):
            self._stop(Stop.SLEEP, self._last_words())
        return reading.alive

    def _last_words(self) -> object:
        if Stream.REPLIES in self._ended:
            return None  # and to Node the signal would mean: start the debugger
        self._process.interrupt()
        for _ in range(_LAST_WORDS_TICKS):
            self._gather(_TICK)
            if self._hung_up:
                break
        try:
            return wire.decode(bytes(self._replies[guest.HEADER_BYTES :]))
        except wire.Garbled:
            return None

    def _stop(self, why: Stop, last_words: object = None) -> NoReturn:
        code = self.close().code
        if self.is_over_memory:
            why = Stop.MEMORY
        elif why is Stop.EXITED and code == -_SIGKILL and self._confined:
            raise SandboxError("something outside the judge killed the solution's process")
        raise Stopped(why, last_words)


def excerpt(printed: bytes | bytearray) -> str:
    if len(printed) > 2 * _KEPT_BYTES:
        printed = printed[:_KEPT_BYTES] + b"\n...\n" + printed[-_KEPT_BYTES:]
    return printed.decode(errors="replace")
