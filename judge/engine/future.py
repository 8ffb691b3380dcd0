"""A part of the interface of `concurrent.futures.Future`, whose work can be cancelled as it runs.

The standard one imports `logging`, which would add a twentieth to the time of a short command.
"""

import sys
import threading
from collections.abc import Callable
from typing import Any, Generic, Self, TypeVar

from judge.sandbox.box import Cancelled

T = TypeVar("T")


class Future(Generic[T]):
    """A result that is still to come. The first outcome that is set stands."""

    def __init__(self) -> None:
        self._lock, self._done = threading.Lock(), threading.Event()
        self._outcome: T | BaseException | None = None
        self._callbacks: list[Callable[[Any], object]] = []

    def done(self) -> bool:
        return self._done.is_set()

    def cancel(self) -> bool:
        self.set_result(Cancelled())
        return isinstance(self._outcome, Cancelled)

    def result(self, timeout: float | None = None) -> T:
        """Wait for the result. Raise the work's error, `Cancelled` or `TimeoutError`."""
        if not self._done.wait(timeout):
            raise TimeoutError
        if isinstance(self._outcome, BaseException):
            raise self._outcome
        return self._outcome  # type: ignore[return-value]

    def add_done_callback(self, callback: Callable[[Self], object]) -> None:
        """Have `callback` called by the thread that sets the outcome, or now if there is one."""
        with self._lock:
            if not self.done():
                self._callbacks.append(callback)
                return
        callback(self)

    def set_result(self, outcome: T | BaseException) -> None:
        """Set the result, or the exception that `result` will raise."""
        with self._lock:
            if self.done():
                return
            self._outcome = outcome
            self._done.set()
        while self._callbacks:
            try:
                self._callbacks.pop(0)(self)
            except Exception:  # a failing callback must not stop the others
                sys.excepthook(*sys.exc_info())
