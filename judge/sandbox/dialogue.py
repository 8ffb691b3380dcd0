"""Two boxes, each reading what the other prints.

The judge carries the bytes. So both are held to their output limits, neither ever meets a broken
pipe, and one learns of the other's end only when the caller chooses.
"""

import os
import select
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Self

from judge.sandbox.box import Box, Stop, Stopped
from judge.sandbox.process import Stream

_TICK = 0.01
_LONGEST_TICK = 0.1  # a longer gap means that the judge itself was held up
_CHUNK = 1 << 16
_KEPT_CHUNKS = 40

Remark = tuple["Party", bytes]


class Party:
    """A box that was started with its standard input open."""

    def __init__(self, box: Box) -> None:
        self.box = box
        self.loan = box.lend()
        self.is_over = False
        self.last: object = None  # once it is over: its reply, or a `Stopped`
        self.said = 0
        self.unheard = bytearray()
        self.hears_no_more = False  # its input ends after what is `unheard`

    def stop(self, why: Stop) -> None:
        try:
            self.box.stop(why)
        except Stopped as stopped:
            self.is_over, self.last = True, stopped

    def glance(self) -> None:
        try:
            for reply in self.box.glance():
                self.is_over, self.last = True, reply
        except Stopped as stopped:
            self.is_over, self.last = True, stopped

    @property
    def is_napping(self) -> bool:
        """Asleep by its own choice, as far as the system tells."""
        return b"nanosleep" in self._waiting_place()

    @property
    def is_listening(self) -> bool:
        """Held up in reading its input, as far as the system tells."""
        return b"pipe_read" in self._waiting_place()

    def _waiting_place(self) -> bytes:
        with suppress(OSError), open(f"/proc/{self.loan.pid}/wchan", "rb") as file:
            return file.read()
        return b""


class Dialogue:
    """`opening` and `closing` keep the first and the latest of what was said."""

    def __init__(self, one: Box, other: Box) -> None:
        self.parties = first, second = Party(one), Party(other)
        self.opening: list[Remark] = []
        self.closing: deque[Remark] = deque(maxlen=_KEPT_CHUNKS)
        self.remarks = 0
        self._open = {pipe for party in self.parties for pipe in party.loan[:2]}
        self._poller = select.poll()
        self._handlers: dict[int, Callable[[], object]] = {}
        self._tick = _TICK
        self._due = 0.0
        self._pairs = (first, second), (second, first)
        for pipe in self._open:
            os.set_blocking(pipe, False)
        for speaker, hearer in self._pairs:
            self._watch(speaker.loan.stdout, select.POLLIN, partial(self._carry, speaker, hearer))
            for pipe in speaker.loan.others:
                self._watch(pipe, select.POLLIN, partial(self._glance, speaker, hearer))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        while self._open:
            os.close(self._open.pop())

    def advance(self) -> float:
        """Carry on for a moment. Returns how much of it counts as time when nobody was at work."""
        began = time.monotonic()
        self._due, self._tick = began + self._tick, min(2 * self._tick, _TICK)
        while (left := self._due - time.monotonic()) > 0:
            for pipe, events in self._poller.poll(left * 1000):
                if handler := self._handlers.get(pipe):
                    handler()
                    if events == select.POLLHUP:  # nothing more will come of it
                        self._forget(pipe)
        for pair in self._pairs:
            self._glance(*pair)
        # Only the judge can wake one that waits for the other, so the two readings hold together.
        if any(party.box.is_busy and not party.is_over for party in self.parties):
            return 0.0
        return 0.0 if self._poller.poll(0) else min(time.monotonic() - began, _LONGEST_TICK)

    def hang_up_on(self, party: Party) -> None:
        """End its input, once it has been given all that was said."""
        party.hears_no_more = True
        self._deliver(party)

    def _glance(self, party: Party, hearer: Party) -> None:
        if not party.is_over:
            party.glance()
            if party.is_over:
                self._see_off(party, hearer)

    def silence(self, party: Party, why: Stop) -> None:
        """End one of them, for a limit that the caller watches."""
        party.stop(why)
        self._see_off(party, self.parties[party is self.parties[0]])

    def _see_off(self, party: Party, hearer: Party) -> None:
        """What it printed before its end is still heard."""
        for pipe in party.loan.others:
            self._forget(pipe)
        party.box.close()
        while party.loan.stdout in self._handlers and self._carry(party, hearer):
            pass
        self._forget(party.loan.stdout)
        self._stop_feeding(party)
        self._due, self._tick = 0.0, _TICK / 10

    def _carry(self, speaker: Party, hearer: Party) -> bool:
        try:
            chunk = os.read(speaker.loan.stdout, _CHUNK)
        except BlockingIOError:
            return False
        if not chunk:  # it is probably about to end
            self._forget(speaker.loan.stdout)
            self._due, self._tick = 0.0, _TICK / 10
            return False
        hearer.unheard += chunk
        self._deliver(hearer)
        self.remarks += 1
        (self.opening if self.remarks <= _KEPT_CHUNKS else self.closing).append((speaker, chunk))
        box = speaker.box
        box.received += len(chunk)
        speaker.said += len(chunk)
        if speaker.said + len(box.output[Stream.STDERR]) > box.limits.output:
            self._forget(speaker.loan.stdout)
            self.silence(speaker, Stop.PRINTS)
        return True

    def _deliver(self, hearer: Party) -> None:
        pipe, unheard = hearer.loan.stdin, hearer.unheard
        try:
            del unheard[: os.write(pipe, unheard) if pipe in self._open else None]
        except BlockingIOError:
            pass
        except BrokenPipeError:
            self._stop_feeding(hearer)
        if unheard:
            self._watch(pipe, select.POLLOUT, partial(self._deliver, hearer))
        elif hearer.hears_no_more:
            self._stop_feeding(hearer)
        else:
            self._forget(pipe)

    def _stop_feeding(self, party: Party) -> None:
        party.unheard.clear()
        if (pipe := party.loan.stdin) in self._open:
            self._forget(pipe)
            self._open.remove(pipe)
            os.close(pipe)

    def _watch(self, pipe: int, events: int, handler: Callable[[], object]) -> None:
        self._handlers[pipe] = handler
        self._poller.register(pipe, events)

    def _forget(self, pipe: int) -> None:
        if self._handlers.pop(pipe, None):
            self._poller.unregister(pipe)
