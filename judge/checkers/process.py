"""Runs a trusted checker.py in a process of its own, so that it cannot hang or end the judge.

The code is trusted, so the process is no box: it has the judge's rights, folder, variables and
import path. Its time is limited by `faulthandler`, which works while C code holds the interpreter,
names the line, and ends the process even if the judge has been killed.
"""

import faulthandler
import gc
import os
import pickle
import re
import select
import signal
import subprocess
import sys
import threading
import weakref
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from judge.checkers.dependencies import DependencyLog, watch_this_process
from judge.checkers.file_reads import record_reads, recording_reads
from judge.checkers.problem_code import own_modules
from judge.errors import ProblemError, message_of
from judge.languages.running import describe_signal
from judge.model.cases import Case
from judge.model.runs import CheckResult
from judge.sandbox.boot import PACKAGE
from judge.sandbox.box import Cancel, Cancelled, never
from judge.sandbox.sandbox import Sandbox

MIN_SECONDS = 10.0  # for one check
LOAD_SECONDS = 60.0
GRACE_SECONDS = 5.0  # for the process to end itself, after which the judge kills it
_SLACK = 10  # times a solution's limit
_TICK = 0.1
_END = b"\0"  # of each reply; any other output is what `faulthandler` wrote
_BOOT = f"import sys; sys.path[:] = sys.argv[2:]; from {__name__} import serve; serve(sys.argv[1])"
_IS_POSIX = (
    os.name == "posix"
)  # elsewhere a pipe has no timeout, so only `faulthandler` ends a wait


def seconds_to_check(time_limit: float) -> float:
    return max(MIN_SECONDS, _SLACK * time_limit)


class ProcessChecker:
    """A checker whose one process serves every thread, and is replaced after a failure.

    `load` is called in that process to make the checker. The process ends when this is dropped.
    """

    def __init__(self, file: Path, load: Callable[[], object], time_limit: float) -> None:
        self._file, self._load = file, load
        self._seconds = seconds_to_check(time_limit)
        self._lock, self._log = threading.Lock(), DependencyLog(file.parent)
        self._start()

    def prepare(self, sandbox: Sandbox) -> None:
        self._ask(None, sandbox.is_abandoned or never)

    def check(
        self, sandbox: Sandbox, case: Case, answer: object, cancel: Cancel = never
    ) -> CheckResult:
        # The warm process is worth more than the rest of an unwanted check, so `cancel` is unused.
        result: CheckResult = self._ask((case, answer), sandbox.is_abandoned or never)
        return result._replace(dependencies=self._log.found)

    def _start(self) -> None:
        folder, path = str(self._file.resolve().parent), [*sys.path, os.path.dirname(PACKAGE)]
        # A new interpreter would slow a short run badly. A fork that serves in place of `exec` is
        # much quicker, but is safe only where no other thread can hold a lock.
        is_alone = sys.platform == "linux" and len(os.listdir("/proc/self/task")) == 1
        child: Any = subprocess.Popen(
            [sys.executable, "-c", _BOOT, folder, *map(str, path)],
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            process_group=0,
            preexec_fn=partial(_serve_as_fork, folder) if is_alone else None,
        )
        self._child, self._is_loaded = child, False
        self._stop = weakref.finalize(self, _kill, child)
        if _IS_POSIX:
            os.set_blocking(child.stdin.fileno(), False)
        with suppress(AttributeError, OSError):  # or it would share the core of a pinned thread
            os.sched_setaffinity(child.pid, os.sched_getaffinity(os.getpid()))

    def _ask(self, arguments: tuple[object, ...] | None, cancel: Cancel) -> Any:
        """Have the checker loaded, and then return its check of `arguments`, if there are any."""
        while not self._lock.acquire(timeout=_TICK):
            if cancel():
                raise Cancelled
        try:
            if self._child.poll() is not None:
                self._stop()
                self._start()
            if not self._is_loaded:
                self._request(self._load, LOAD_SECONDS, cancel)
                self._is_loaded = True
            return arguments and self._request(arguments, self._seconds, cancel)
        finally:
            self._lock.release()

    def _request(self, request: object, seconds: float, cancel: Cancel) -> Any:
        output = b""
        try:
            output = _exchange(self._child, pickle.dumps((seconds, request)), seconds, cancel)
        finally:
            if not output.endswith(_END):
                self._stop()
        if not output.endswith(_END):
            raise ProblemError(self._failure(output.decode(errors="replace"), seconds))
        reply, paths = pickle.loads(bytes.fromhex(output[:-1].decode()))
        record_reads(*filter(os.path.isabs, paths))
        self._log.add(paths)
        if isinstance(reply, str):
            raise ProblemError(reply)
        return reply

    def _failure(self, report: str, seconds: float) -> str:
        """Say how the process ended, given the report of its `faulthandler`, if any."""
        spelt = str(self._file).encode("ascii", "backslashreplace").decode()
        line = re.search(rf'"{re.escape(spelt)}", line (\d+)', report)
        where, status = f"{self._file}:{line[1]}" if line else self._file, self._child.returncode
        if report.startswith("Timeout"):
            return f"{where}: the checker did not finish within {seconds:g} s"
        how = describe_signal(-status) if status < 0 else f"exited with status {status}"
        return f"{where}: the checker {how}"


def _exchange(child: Any, request: bytes, seconds: float, cancel: Cancel) -> bytes:
    """Send a request. Return the child's output once it has replied, ended or run out of time."""
    unsent, output = memoryview(request), b""
    ticks = (seconds + GRACE_SECONDS) / _TICK  # a clock would also count a suspended judge's time
    with suppress(OSError):  # it has ended
        while not output.endswith(_END):
            if not _is_ready(child.stdin if unsent else child.stdout):
                if cancel():
                    raise Cancelled
                if (ticks := ticks - 1) < 0:
                    return output or b"Timeout"
            elif unsent:
                unsent = unsent[child.stdin.write(unsent) or 0 :]
            elif chunk := child.stdout.read(1 << 16):
                output += chunk
            else:
                break
    return output


def _is_ready(pipe: Any) -> bool:
    if not _IS_POSIX:
        return True
    (poller := select.poll()).register(pipe)
    return bool(poller.poll(_TICK * 1000))


def _kill(child: subprocess.Popen[bytes]) -> None:
    with child:  # which closes the pipes, and waits
        with suppress(AttributeError, OSError):
            os.killpg(child.pid, signal.SIGKILL)  # also kills the checker's child processes
        child.kill()


def _serve_as_fork(folder: str) -> None:
    """Let go of the judge's open files and its user's modules, serve, and never return."""
    try:
        gc.freeze()  # no finalizer of the judge's may run here
        gc.enable()
        null = os.open(os.devnull, os.O_RDWR)
        for descriptor in set(map(int, os.listdir("/proc/self/fd"))) - {0, 1, 2}:
            os.dup2(null, descriptor)  # a closed number would be reused under its file object
        for name in own_modules(Path(folder)).keys() - {"__main__"}:
            del sys.modules[name]
        serve(folder)
    finally:
        os._exit(1)


def serve(folder: str) -> None:
    """Answer requests until the judge has gone: first to load the checker, and then to check."""
    sys.path.append(folder)  # last, so that a stray random.py replaces nothing
    sys.dont_write_bytecode = True
    with open(os.dup(0), "rb") as requests, open(os.dup(1), "wb") as replies:
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)  # standard output is for the judge's results
        sys.stdout = sys.stderr = prints = os.fdopen(2, "w", 1, errors="replace", closefd=False)
        faulthandler.enable(replies)
        watch_this_process()
        checker = None
        while requests.peek(1):
            seconds, request = pickle.load(requests)
            faulthandler.dump_traceback_later(seconds, exit=True, file=replies)
            with recording_reads() as paths:
                try:
                    reply = checker.check(None, *request) if checker else None  # with no sandbox
                    checker = checker or request()
                    prints.flush()
                except BaseException as error:
                    reply = message_of(error)
            replies.write(pickle.dumps((reply, paths)).hex().encode() + _END)
            replies.flush()
            faulthandler.cancel_dump_traceback_later()  # last, since it waits for a thread
