"""What every solution finds around it, set up once in the server that forks its boxes."""

import _signal  # type: ignore[import-not-found]
import sys
from collections.abc import Callable
from types import FrameType

from judge.harness.protocol import PRELOADED

_set_recursion_limit = sys.setrecursionlimit


def set_up(on_time_up: Callable[[int, FrameType | None], None]) -> None:
    for module in PRELOADED:
        __import__(module)
    sys.setrecursionlimit = _raise_recursion_limit
    if hasattr(_signal, "SIGUSR1"):
        _signal.signal(_signal.SIGUSR1, on_time_up)


def _raise_recursion_limit(limit: int) -> None:
    """Solutions set the limit to raise it, and ours may be higher than what they ask for."""
    _set_recursion_limit(max(limit, sys.getrecursionlimit()))
