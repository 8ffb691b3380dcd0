"""Keeps what is slow to make for a few seconds, so that a crowd of readers shares one copy."""

import threading
import time
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, TypeVar

T = TypeVar("T")

# Only time ends a copy's life. If a verdict did, a reader could learn something from that.
SECONDS = 5.0
_SLOW = 0.5  # what takes more seconds to make is kept longer, in proportion


@dataclass
class _Copy:
    lock: threading.Lock = field(default_factory=threading.Lock)
    made: float = float("-inf")
    slowness: float = 1
    value: Any = None

    @property
    def life(self) -> float:
        return SECONDS * self.slowness


@lru_cache(32)
def _copy(key: Hashable) -> _Copy:
    return _Copy()


def kept(key: Hashable, make: Callable[[], T]) -> T:
    """Return what `make` gave for this key within the last `SECONDS`, or else call it.

    While one thread makes a new copy, the others get the last, unless that is twice too old.
    """
    copy = _copy(key)
    if copy.lock.acquire(blocking=time.monotonic() - copy.made >= 2 * copy.life):
        try:
            if (began := time.monotonic()) - copy.made >= copy.life:
                copy.value = make()
                copy.made = time.monotonic()
                copy.slowness = max(1, (copy.made - began) / _SLOW)
        finally:
            copy.lock.release()
    value: T = copy.value
    return value
