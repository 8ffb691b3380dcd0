"""The host that runs a prepared file as `python file.py` would, from start to exit.

Like `call_host`, it lives in a fork server and imports here all that it needs of the judge.
"""

import _io
import _thread
import atexit
import gc
import marshal
import os
import sys
from itertools import compress
from types import FrameType
from typing import Any

from judge.harness import protocol
from judge.harness.python import tracebacks
from judge.harness.python.runtime import environment
from judge.harness.python.runtime.loader import ScriptLoader
from judge.sandbox.guest import Channel

_REPORT_BYTES = 1 << 20  # never reached: reports are cut where they are written

_serving: list[tuple[Channel, ScriptLoader]] = []
_errors: list[BaseException] = []  # those that ended a thread, the main one included


def serve(channel: Channel) -> None:
    prepared, arguments = channel.receive()
    compiled, _, _, place, _ = marshal.loads(prepared)
    script = ScriptLoader(compiled, arguments)
    _serving.append((channel, script))
    _open_streams()
    try:
        script.run(*place)
    except BaseException as error:
        if not (isinstance(error, SystemExit) and _status(error) == 0):
            _errors.append(error)
    _shut_down()
    channel.send(_report(script), _REPORT_BYTES)
    channel.linger()


def _open_streams() -> None:
    """The server's objects remember what its own descriptors were."""
    for number, name in enumerate(("stdin", "stdout")):
        mode = "w" if number else "r"
        stream = open(number, mode, errors="surrogateescape", newline="\n", closefd=False)  # noqa: SIM115
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)


def _shut_down() -> None:
    """What the interpreter does at exit, without the time that freeing every object takes."""
    if threading := sys.modules.get("threading"):
        _attempt(threading, "_shutdown")
    atexit._run_exitfuncs()
    _attempt(getattr(sys, "stdout", None), "flush")
    objects = gc.get_objects()  # the server's are frozen, and not among them
    kinds = set(filter(_acts_at_exit, set(map(type, objects))))
    pending = list(compress(objects, map(kinds.__contains__, map(type, objects))))
    for holder in pending:
        if _is_own_finalizer(type(holder)):
            _attempt(holder, "__del__")
    for holder in (*pending, getattr(sys, "stdout", None), sys.__stdout__, sys.__stderr__):
        _attempt(holder, "flush")


def _acts_at_exit(kind: type) -> bool:
    return issubclass(kind, _io._IOBase) or _is_own_finalizer(kind)


def _is_own_finalizer(kind: type) -> bool:
    code = getattr(getattr(kind, "__del__", None), "__code__", None)
    return code is not None and code.co_filename in _serving[0][1].sources


def _attempt(holder: Any, method: str) -> None:
    try:  # noqa: SIM105
        getattr(holder, method)()
    except BaseException:  # closed, or something that has no such method
        pass


def _status(exit_: SystemExit) -> int:
    code = exit_.code
    return 0 if code is None else code & 0xFF if isinstance(code, int) else 1


def _report(script: ScriptLoader) -> list[object]:
    if not _errors:
        return [protocol.EXITED, 0, "", ""]
    error = _errors[0]
    if tracebacks.is_out_of_memory(error):
        return [protocol.OUT_OF_MEMORY]
    traceback = tracebacks.render(tracebacks.calls_of_error(error), script.sources)
    if isinstance(error, SystemExit) and isinstance(error.code, int):
        return [protocol.EXITED, _status(error), "", traceback]
    return [protocol.EXITED, 1, script.describe(error), traceback]


def _note_thread_error(failure: Any) -> None:
    """Many solutions do all their work in a thread, for the sake of its larger stack."""
    if not isinstance(failure.exc_value, SystemExit):
        _errors.append(failure.exc_value)


def _say_where_stuck(_: int, stack: FrameType | None) -> None:
    try:
        channel, script = _serving[0]
        others = sys._current_frames()
        del others[_thread.get_ident()]
        calls = tracebacks.calls_of_stack(next(iter(others.values()), stack))
        channel.send([protocol.STUCK, tracebacks.render(calls, script.sources)], _REPORT_BYTES)
    finally:
        os._exit(1)


environment.set_up(_say_where_stuck)
_thread._excepthook = _note_thread_error
if _threading := sys.modules.get("threading"):  # on 3.14 it has already taken the usual hook
    vars(_threading)["excepthook"] = _note_thread_error
