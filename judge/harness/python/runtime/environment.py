"""What the call host and the script host share: the fork server's set-up, and their replies."""

import _signal  # type: ignore[import-not-found]
import _thread
import os
import sys
from contextlib import suppress
from types import FrameType
from typing import Any

from judge.harness import protocol
from judge.harness.python import tracebacks
from judge.harness.python.runtime.loader import SubmissionLoader
from judge.sandbox import wire
from judge.sandbox.guest import Channel, frame

REPORT_BYTES = 1 << 20  # never reached: the parts of a report are cut where they are written

running: list[tuple[Channel, SubmissionLoader]] = []  # one item, once a box has begun to load
set_recursion_limit = sys.setrecursionlimit


def loader() -> SubmissionLoader:
    return running[0][1]


def _flush() -> None:
    for name in ("stdout", "stderr", "__stdout__", "__stderr__"):
        try_call(getattr(sys, name, None), "flush")


def try_call(holder: object, method: str) -> None:
    try:  # noqa: SIM105
        getattr(holder, method)()
    except BaseException:  # closed, or replaced by something that has no such method
        pass


def send(channel: Channel, reply: bytes) -> None:
    """Send an encoded reply, after all that the solution has printed."""
    _flush()
    channel.write(frame(reply))


def report(channel: Channel, reply: list[object]) -> None:
    send(channel, wire.encode(reply, REPORT_BYTES))


def receive_load_request(channel: Channel) -> Any:
    """Return the load request. A list that comes before it names installed modules to import."""
    request = channel.receive()
    if type(request) is not list:
        return request
    for name in request:  # no code of the solution's has arrived, so this time need not be charged
        with suppress(Exception):  # the solution's own import will report it, if it is a module
            __import__(name)
    report(channel, [protocol.IMPORTED, all(map(sys.modules.get, request))])
    return channel.receive()


def _raise_recursion_limit(limit: int) -> None:
    # Solutions set the limit in order to raise it, and ours may be higher than what they ask for.
    set_recursion_limit(max(limit, sys.getrecursionlimit()))


def _say_where_stuck(_: int, interrupted: FrameType | None) -> None:
    """Report the stack of the main thread, or of another if the main one only waits for it."""
    try:
        frames, sources = sys._current_frames(), loader().sources
        del frames[_thread.get_ident()]
        stacks = [interrupted, *frames.values()]
        stacks.sort(key=lambda top: not top or top.f_code.co_filename not in sources)
        texts = (tracebacks.render(top, sources) for top in stacks)
        if not loader().is_script:  # a script's late output could still reach its interactor
            _flush()
        running[0][0].send([protocol.STUCK, next(filter(None, texts), "")], REPORT_BYTES)
    finally:
        os._exit(1)


for _module in protocol.PRELOADED:
    __import__(_module)
sys.setrecursionlimit = _raise_recursion_limit
if hasattr(_signal, "SIGUSR1"):  # the judge sends it when a box's time is up
    _signal.signal(_signal.SIGUSR1, _say_where_stuck)
