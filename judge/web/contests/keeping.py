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


@dataclass
class _Copy:
    lock: threading.Lock = field(default_factory=threading.Lock)
    made: float = float("-inf")
    value: Any = None


@lru_cache(32)
def _copy(key: Hashable) -> _Copy:
    return _Copy()


def kept(key: Hashable, make: Callable[[], T]) -> T:
    """Return what `make` gave for this key within the last `SECONDS`, or else call it."""
    with (copy := _copy(key)).lock:
        if time.monotonic() - copy.made >= SECONDS:
            copy.value = make()
            copy.made = time.monotonic()
        value: T = copy.value
        return value
