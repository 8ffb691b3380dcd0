"""How waitress receives a request: within bounds, since it reads it whole before any login.

It also notes when the last byte came. Before a deadline, a request can wait long for a thread.
"""

from contextlib import suppress
from datetime import UTC, datetime
from typing import Any, ClassVar
from weakref import WeakSet

from waitress.buffers import OverflowableBuffer
from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser
from waitress.task import WSGITask
from waitress.utilities import Error

ARRIVED = "judge.arrived"  # the key of that time in `request.META`
MAX_BYTES = 256 << 20  # of one body, and of all the large ones that are held at once
SMALL_BYTES = 64 << 10  # a body up to this size stays in memory, and is always taken


class _NoRoom(Error):
    code, reason = 503, "Service Unavailable"


class _Body(OverflowableBuffer):
    """A body that goes to the temporary folder once it is large, or nowhere if there is no room."""

    _large: ClassVar["WeakSet[_Body]"] = WeakSet()
    held, is_dropped = 0, False

    def append(self, s: bytes) -> None:
        if self.is_dropped:
            return
        self.held += len(s)
        if self.held >= SMALL_BYTES:
            self._large.add(self)
        with suppress(OSError):
            if self.held < SMALL_BYTES or sum(each.held for each in self._large) <= MAX_BYTES:
                super().append(s)
                return
        self.is_dropped = True
        self.close()

    def close(self) -> None:
        self.held = 0
        with suppress(OSError):  # a file on a full disk cannot be flushed
            super().close()


class _Request(HTTPRequestParser):
    """A request that is read to its end even if it is dropped, or its sender would see no reply."""

    _body: _Body | None = None
    arrived: datetime | None = None

    def parse_header(self, header_plus: bytes) -> None:
        super().parse_header(header_plus)
        if self.body_rcv is not None:
            self.body_rcv.buf = self._body = _Body(SMALL_BYTES)

    def received(self, data: bytes) -> int:
        consumed, self.arrived = super().received(data), datetime.now(UTC)
        if self.completed and not self.error and self._body is not None and self._body.is_dropped:
            self.error = _NoRoom(
                "The site has no room for so large a request just now. "
                "Nothing was saved: keep your work, and try again in a minute."
            )
        return consumed


class _Task(WSGITask):
    def get_environment(self) -> dict[str, Any]:
        assert isinstance(self.request, _Request)
        (environment := super().get_environment())[ARRIVED] = self.request.arrived
        return environment


class Channel(HTTPChannel):
    parser_class, task_class = _Request, _Task
