"""Two boxes, each reading what the other prints.

The judge relays the bytes. So both are held to their output limits, neither ever meets a broken
pipe, and one learns of the other's end only when the caller chooses.
"""

import os
import select
import time
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Self

from judge.sandbox.box import LONGEST_TICK, TICK, Box, Stop, Stopped
from judge.sandbox.meter import read_proc
from judge.sandbox.process import CHUNK_BYTES, Stream

_KEPT_CHUNKS = 40

Chunk = tuple["Side", bytes]  # a chunk of output, and the side that printed it


class Side:
    """One side of a dialogue: a box that was started with its standard input open."""

    def __init__(self, box: Box) -> None:
        self.box = box
        self.pipes = box.detach_streams()
        self.is_over = False
        self.last: object = None  # once it is over: its reply, or a `Stopped`
        self.printed_bytes = 0
        self.pending_input = bytearray()
        self.is_input_complete = False  # its input ends after `pending_input`

    @property
    def is_sleeping(self) -> bool:
        """Return whether the kernel shows the box in a call of `sleep`."""
        return b"nanosleep" in read_proc(self.pipes.pid, "wchan")

    @property
    def is_reading(self) -> bool:
        """Return whether the kernel shows the box waiting for input."""
        return b"pipe_read" in read_proc(self.pipes.pid, "wchan")


class Dialogue:
    """The relay between two boxes. It keeps the first and the last chunks, for a transcript."""

    def __init__(self, one: Box, other: Box) -> None:
        self.sides = first, second = Side(one), Side(other)
        self.head: list[Chunk] = []
        self.tail: deque[Chunk] = deque(maxlen=_KEPT_CHUNKS)
        self.chunk_count = 0
        self._other = {first: second, second: first}
        self._open = {pipe for side in self.sides for pipe in side.pipes[:2]}
        self._poller = select.poll()
        self._handlers: dict[int, Callable[[], object]] = {}
        self._tick = TICK
        self._due = 0.0
        for pipe in self._open:
            os.set_blocking(pipe, False)
        for side in self.sides:
            self._watch(side.pipes.stdout, select.POLLIN, partial(self._relay, side))
            for pipe in side.pipes.others:
                self._watch(pipe, select.POLLIN, partial(self._poll, side))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        while self._open:
            os.close(self._open.pop())

    def advance(self) -> float:
        """Relay for one tick. Return its seconds if neither side was working, or else 0."""
        began = time.monotonic()
        self._due, self._tick = began + self._tick, min(2 * self._tick, TICK)
        while (left := self._due - time.monotonic()) > 0:
            for pipe, events in self._poller.poll(left * 1000):
                if handler := self._handlers.get(pipe):
                    handler()
                    if events == select.POLLHUP:  # the pipe is closed and empty
                        self._unwatch(pipe)
        for side in self.sides:
            self._poll(side)
        # Only the judge can wake a side that waits for the other, so the two readings agree.
        if any(side.box.is_busy and not side.is_over for side in self.sides):
            return 0.0
        return 0.0 if self._poller.poll(0) else min(time.monotonic() - began, LONGEST_TICK)

    def end_input(self, side: Side) -> None:
        """End a side's input, once it has been given all that the other side printed."""
        side.is_input_complete = True
        self._write_pending(side)

    def stop(self, side: Side, why: Stop) -> None:
        """End a side for breaking a limit."""
        try:
            side.box.stop(why)
        except Stopped as stopped:
            self._finish(side, stopped)

    def _poll(self, side: Side) -> None:
        try:
            for reply in () if side.is_over else side.box.poll():
                self._finish(side, reply)
        except Stopped as stopped:
            self._finish(side, stopped)

    def _finish(self, side: Side, last: object) -> None:
        """Close a side that has ended, and relay what it printed before that."""
        side.is_over, side.last = True, last
        for pipe in side.pipes.others:
            self._unwatch(pipe)
        side.box.close()
        while side.pipes.stdout in self._handlers and self._relay(side):
            pass
        self._unwatch(side.pipes.stdout)
        self._close_stdin(side)
        self._due, self._tick = 0.0, TICK / 10

    def _relay(self, side: Side) -> bool:
        """Pass one chunk of a side's output to the other side. Return whether there was one."""
        try:
            chunk = os.read(side.pipes.stdout, CHUNK_BYTES)
        except BlockingIOError:
            return False
        if not chunk:  # the box is probably about to end, so look again soon
            self._unwatch(side.pipes.stdout)
            self._due, self._tick = 0.0, TICK / 10
            return False
        self._other[side].pending_input += chunk
        self._write_pending(self._other[side])
        self.chunk_count += 1
        (self.head if self.chunk_count <= _KEPT_CHUNKS else self.tail).append((side, chunk))
        side.box.received += len(chunk)
        side.printed_bytes += len(chunk)
        if side.printed_bytes + len(side.box.output[Stream.STDERR]) > side.box.limits.output:
            self._unwatch(side.pipes.stdout)
            self.stop(side, Stop.PRINTS)
        return True

    def _write_pending(self, side: Side) -> None:
        pipe, pending = side.pipes.stdin, side.pending_input
        try:
            del pending[: os.write(pipe, pending) if pipe in self._open else None]
        except BlockingIOError:
            pass
        except BrokenPipeError:
            self._close_stdin(side)
        if pending:
            self._watch(pipe, select.POLLOUT, partial(self._write_pending, side))
        elif side.is_input_complete:
            self._close_stdin(side)
        else:
            self._unwatch(pipe)

    def _close_stdin(self, side: Side) -> None:
        side.pending_input.clear()
        if (pipe := side.pipes.stdin) in self._open:
            self._unwatch(pipe)
            self._open.remove(pipe)
            os.close(pipe)

    def _watch(self, pipe: int, events: int, handler: Callable[[], object]) -> None:
        self._handlers[pipe] = handler
        self._poller.register(pipe, events)

    def _unwatch(self, pipe: int) -> None:
        if self._handlers.pop(pipe, None):
            self._poller.unregister(pipe)
