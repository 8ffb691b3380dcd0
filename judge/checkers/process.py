"""Runs a problem's checker.py in a process of its own, so that it cannot hang or end the judge.

The code is trusted, so the process is no box: it has the judge's rights, folder, variables and
import path. Its time is limited by `faulthandler`, which works while C code holds the interpreter,
names the line, and ends the process even if the judge has been killed.
"""

import faulthandler
import os
import pickle
import re
import signal
import subprocess
import sys
import threading
import weakref
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any

from judge.checkers.file_reads import record_reads, recording_reads
from judge.errors import ProblemError, message_of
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
_REPLY = b"\0"  # begins each reply; anything else is what `faulthandler` wrote
_BOOT = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import serve; serve()"

Check = Callable[[Case, object], CheckResult]


class ProcessChecker:
    """A checker whose one process serves every thread, and is replaced after a failure.

    `load` is pickled, and called in that process. The process ends when this object is dropped.
    """

    def __init__(self, file: Path, load: Callable[[], Check], time_limit: float) -> None:
        self._file, self._load = file, load
        self._seconds = max(MIN_SECONDS, _SLACK * time_limit)
        self._lock = threading.Lock()
        self._process = _Process(file)  # now, so that it boots while the solution is prepared
        self._is_loaded = False

    def prepare(self, sandbox: Sandbox) -> None:
        with self._lock:
            self._require_loaded(sandbox.is_abandoned or never)

    def check(
        self, sandbox: Sandbox, case: Case, answer: object, cancel: Cancel = never
    ) -> CheckResult:
        # The warm process is worth more than the rest of an unwanted check, so `cancel` is unused.
        is_abandoned = sandbox.is_abandoned or never
        with self._lock:
            self._require_loaded(is_abandoned)
            result: CheckResult = self._process.ask((case, answer), self._seconds, is_abandoned)
        return result

    def _require_loaded(self, cancel: Cancel) -> None:
        if not self._process.stop.alive:
            self._process, self._is_loaded = _Process(self._file), False
        if not self._is_loaded:
            self._process.ask(self._load, LOAD_SECONDS, cancel)
            self._is_loaded = True


class _Process:
    """An interpreter that runs `serve`. A thread talks to it, since pipes have no timeout."""

    def __init__(self, file: Path) -> None:
        self._file = file
        # The problem's folder comes last, so that a stray random.py replaces nothing.
        path = [*map(str, sys.path), os.path.dirname(PACKAGE), str(file.resolve().parent)]
        self._child = subprocess.Popen(
            [sys.executable, "-B", "-u", "-c", _BOOT, *path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            process_group=0,
        )
        self._requests: SimpleQueue[bytes] = SimpleQueue()
        self._replies: SimpleQueue[tuple[Any, set[str]] | str] = SimpleQueue()
        self.stop = weakref.finalize(self, _kill, self._child, self._requests)
        with suppress(AttributeError, OSError):  # or it would share the core of a pinned thread
            os.sched_setaffinity(self._child.pid, os.sched_getaffinity(os.getpid()))
        ends = self._child, self._requests, self._replies
        threading.Thread(target=_exchange, args=ends, daemon=True).start()

    def ask(self, request: object, seconds: float, cancel: Cancel) -> Any:
        """Return the reply to a request, or raise `ProblemError` or `Cancelled`."""
        self._requests.put(pickle.dumps((seconds, request)))
        try:
            reply = self._wait(seconds + GRACE_SECONDS, cancel)
        except BaseException:
            self.stop()
            raise
        if isinstance(reply, str):
            self.stop()
            raise ProblemError(self._failure(reply, seconds))
        value, paths = reply
        record_reads(*paths)
        if isinstance(value, ProblemError):
            raise ProblemError(str(value))
        return value

    def _wait(self, seconds: float, cancel: Cancel) -> tuple[Any, set[str]] | str:
        for _ in range(round(seconds / _TICK)):  # a clock would also count a suspended judge's time
            with suppress(Empty):
                return self._replies.get(timeout=_TICK)
            if cancel():
                raise Cancelled
        return "Timeout"

    def _failure(self, report: str, seconds: float) -> str:
        """Say how the process ended, given the report of its `faulthandler`, if any."""
        from judge.languages.running import describe_signal

        spelt = str(self._file).encode("ascii", "backslashreplace").decode()
        line = re.search(rf'"{re.escape(spelt)}", line (\d+)', report)
        where, status = f"{self._file}:{line[1]}" if line else self._file, self._child.returncode
        if report.startswith("Timeout"):
            return f"{where}: the checker did not finish within {seconds:g} s"
        how = describe_signal(-status) if status < 0 else f"exited with status {status}"
        return f"{where}: the checker {how}"


def _exchange(child: Any, requests: SimpleQueue[bytes], replies: SimpleQueue[object]) -> None:
    """Pass on each request and its reply. The last reply is the text with which the child ended."""
    report = b""
    with suppress(OSError, EOFError, pickle.UnpicklingError), child.stdout, child.stdin:
        for request in iter(requests.get, b""):
            child.stdin.write(request)
            child.stdin.flush()
            if (start := child.stdout.read(1)) != _REPLY:
                report = start + child.stdout.read()
                break
            replies.put(pickle.load(child.stdout))
    replies.put(report.decode(errors="replace"))


def _kill(child: subprocess.Popen[bytes], requests: SimpleQueue[bytes]) -> None:
    if hasattr(os, "killpg"):
        with suppress(OSError):
            os.killpg(child.pid, signal.SIGKILL)  # with whatever the checker has started
    child.kill()
    child.wait()
    requests.put(b"")


def serve() -> None:
    """Answer requests until the judge has gone: first to load the checker, and then to check."""
    requests, replies = open(os.dup(0), "rb"), open(os.dup(1), "wb")  # noqa: SIM115
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)  # standard output is for the judge's results
    faulthandler.enable(replies)
    check: Check | None = None
    while requests.peek(1):
        seconds, request = pickle.load(requests)
        faulthandler.dump_traceback_later(seconds, exit=True, file=replies)
        reply: object = None
        with recording_reads() as paths:
            try:
                if check:
                    reply = check(*request)
                else:
                    check = request()
            except BaseException as error:
                reply = ProblemError(message_of(error))
        faulthandler.cancel_dump_traceback_later()
        replies.write(_REPLY + pickle.dumps((reply, paths)))
        replies.flush()
