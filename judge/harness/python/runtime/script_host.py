"""The host that runs a prepared file as `python file.py` would, from start to exit."""

import _io
import _thread
import atexit
import gc
import os
import sys
from itertools import compress
from typing import Any

from judge.harness import protocol
from judge.harness.python import tracebacks
from judge.harness.python.runtime import environment
from judge.harness.python.runtime.environment import try_call
from judge.harness.python.runtime.loader import SubmissionLoader
from judge.sandbox.guest import READING, SOFT_END, Channel

_errors: list[BaseException] = []  # those that ended a thread, the main one included


def serve(channel: Channel) -> None:
    program, arguments, is_console = environment.receive_load_request(channel)
    environment.running.append((channel, script := SubmissionLoader(program)))
    _open_streams()
    if is_console:
        _open_console()
    try:
        script.run(arguments)
    except BaseException as error:
        if is_console and isinstance(error, SystemExit) and not isinstance(error.code, int | None):
            _complain(error)
        if not (isinstance(error, SystemExit) and _status(error) == 0):
            _errors.append(error)
    _shut_down()
    environment.report(channel, _outcome(script))
    channel.wait_for_end()


def _open_streams() -> None:
    """Reopen stdin and stdout, since the server's objects describe the server's descriptors."""
    for number, name in enumerate(("stdin", "stdout")):
        mode = "w" if number else "r"
        stream = open(number, mode, errors="surrogateescape", newline="\n", closefd=False)  # noqa: SIM115
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)


class _Keys(_io.FileIO):
    """Standard input at a console. It tells the judge whenever it wants another line."""

    def __init__(self) -> None:
        super().__init__(0, closefd=False)
        self._screen, self._wants_line = os.dup(1), True
        os.write(self._screen, READING)

    def readinto(self, buffer: Any) -> int:
        if self._wants_line:
            for name in ("stdout", "__stdout__"):
                try_call(getattr(sys, name, None), "flush")
            os.write(self._screen, READING)
        keys = os.read(0, len(buffer))
        keys = b"" if keys == SOFT_END and self._wants_line else keys
        self._wants_line = not keys or keys.endswith(b"\n")
        buffer[: len(keys)] = keys
        return len(keys)

    # Unlike a file's own, these go through `readinto`.
    read: Any = _io._RawIOBase.read
    readall: Any = _io._RawIOBase.readall


def _open_console() -> None:
    keys = _io.BufferedReader(_Keys())
    stdin = _io.TextIOWrapper(keys, errors="surrogateescape", newline="\n")
    vars(sys).update(stdin=stdin, __stdin__=stdin)
    sys.stdout.reconfigure(line_buffering=True)  # type: ignore[union-attr]


def _complain(exit_: SystemExit) -> None:
    """Print the message of `sys.exit("why")` as Python does, which leaves a plain status of 1."""
    message, exit_.code = exit_.code, 1
    try:
        print(message, file=sys.stderr)
    except Exception as error:
        _errors.append(error)


def _shut_down() -> None:
    """Do what the interpreter does at exit, without the time that freeing every object takes."""
    if threading := sys.modules.get("threading"):
        try_call(threading, "_shutdown")
    atexit._run_exitfuncs()
    try_call(getattr(sys, "stdout", None), "flush")
    objects = gc.get_objects()  # the server's are frozen, and not among them
    kinds = set(map(type, objects))
    kinds = {kind for kind in kinds if issubclass(kind, _io._IOBase) or _has_own_finalizer(kind)}
    pending = list(compress(objects, map(kinds.__contains__, map(type, objects))))
    for holder in pending:
        if _has_own_finalizer(type(holder)):
            try_call(holder, "__del__")
    for holder in pending:
        try_call(holder, "flush")


def _has_own_finalizer(kind: type) -> bool:
    code = getattr(getattr(kind, "__del__", None), "__code__", None)
    return code is not None and code.co_filename in environment.loader().sources


def _status(exit_: SystemExit) -> int:
    code = exit_.code
    return 0 if code is None else code & 0xFF if isinstance(code, int) else 1


def _outcome(script: SubmissionLoader) -> list[object]:
    if not _errors:
        return [protocol.EXITED, 0, "", ""]
    error = _errors[0]
    if tracebacks.is_out_of_memory(error):
        return [protocol.OUT_OF_MEMORY]
    if isinstance(error, SystemExit) and isinstance(error.code, int):
        return [protocol.EXITED, _status(error), "", script.traceback(error)]
    return [protocol.EXITED, 1, script.describe(error), script.traceback(error)]


def _note_thread_error(failure: Any) -> None:
    """Record a thread's error, since many solutions work in a thread for its larger stack."""
    if not isinstance(failure.exc_value, SystemExit):
        _errors.append(failure.exc_value)


_thread._excepthook = _note_thread_error
if _threading := sys.modules.get("threading"):  # on 3.14 it has already taken the usual hook
    vars(_threading)["excepthook"] = _note_thread_error
