"""What the call host and the script host both set up, once, in the fork server."""

import _signal  # type: ignore[import-not-found]
import _thread
import os
import sys
from collections.abc import Callable
from functools import partial
from types import FrameType

from judge.harness import protocol
from judge.harness.python import tracebacks
from judge.harness.python.runtime.loader import SubmissionLoader
from judge.sandbox.guest import Channel

REPORT_BYTES = 1 << 20  # never reached: the parts of a report are cut where they are written

Send = Callable[[Channel, list[object]], None]

running: list[tuple[Channel, SubmissionLoader]] = []  # one item, once a box has begun to load
_set_recursion_limit = sys.setrecursionlimit


def set_up(send: Send) -> None:
    """Preload the usual modules, and have each box `send` a traceback when its time is up."""
    for module in protocol.PRELOADED:
        __import__(module)
    sys.setrecursionlimit = _raise_recursion_limit
    if hasattr(_signal, "SIGUSR1"):
        _signal.signal(_signal.SIGUSR1, partial(_say_where_stuck, send))


def loader() -> SubmissionLoader:
    return running[0][1]


def _raise_recursion_limit(limit: int) -> None:
    # Solutions set the limit in order to raise it, and ours may be higher than what they ask for.
    _set_recursion_limit(max(limit, sys.getrecursionlimit()))


def _say_where_stuck(send: Send, _: int, interrupted: FrameType | None) -> None:
    """Report the stack of the main thread, or of another if the main one only waits for it."""
    try:
        channel, sources = running[0][0], loader().sources
        frames = sys._current_frames()
        del frames[_thread.get_ident()]
        stacks = [interrupted, *frames.values()]
        stacks.sort(key=lambda top: not top or top.f_code.co_filename not in sources)
        texts = (tracebacks.render(tracebacks.calls_of_stack(top), sources) for top in stacks)
        send(channel, [protocol.STUCK, next(filter(None, texts), "")])
    finally:
        os._exit(1)
