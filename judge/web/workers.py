"""Runs all that a site does outside its web process: judging, and the background tasks."""

import logging
import os
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.contrib.sessions.backends.db import SessionStore
from django.db import Error as DatabaseError
from django.db import connection

from judge.cluster.opening import open_executor
from judge.engine.pool import policy_for
from judge.errors import UsageError
from judge.sandbox.sandbox import Sandbox
from judge.web import disk
from judge.web.background.models import BackgroundTask
from judge.web.submissions import queue

_TICK_SECONDS, _RESTART_SECONDS, _TIDY_SECONDS = 0.5, 2.0, 3600.0
_SECONDS_TO_STOP = 5.0
_log = logging.getLogger(__name__)


class Workers:
    """The site's other processes. Inside a `with` block, they are started whenever they end."""

    def __init__(self, jobs: int | None, cluster: str | None) -> None:
        """Raise `UsageError` if submissions could not be judged in this way."""
        _require_full_isolation()
        open_executor(policy_for("full"), jobs, cluster).close()
        given = {"jobs": jobs, "cluster": cluster}
        self._options = [f"--{name}={value}" for name, value in given.items() if value]
        self._stop = threading.Event()
        keepers = self._keep_judging, self._keep_doing_tasks
        self._threads = [threading.Thread(target=each, daemon=True) for each in keepers]

    def __enter__(self) -> None:
        for thread in self._threads:
            thread.start()

    def __exit__(self, *_: object) -> None:
        self._stop.set()
        queue.arrival.set()
        for thread in self._threads:
            thread.join(_SECONDS_TO_STOP)  # it may be waiting for a database that is silent

    def _keep_judging(self) -> None:
        """Run the worker, and tell it of each new submission."""
        while not self._stop.is_set():
            with _child("work", *self._options) as worker:
                while worker and worker.stdin and worker.poll() is None and not self._stop.is_set():
                    if queue.arrival.wait(_TICK_SECONDS):
                        queue.arrival.clear()
                        with suppress(OSError):  # it has ended, or has much to read already
                            os.write(worker.stdin.fileno(), b"\n")
            if not self._stop.wait(_RESTART_SECONDS):
                _log.warning("the worker has ended, so another is started")

    def _keep_doing_tasks(self) -> None:
        """Start a process whenever there are tasks, and clear the expired sessions now and then."""
        next_tidying = 0.0
        while not self._stop.wait(_TICK_SECONDS):
            try:
                if time.monotonic() >= next_tidying:
                    SessionStore.clear_expired()
                    next_tidying = time.monotonic() + _TIDY_SECONDS
                if BackgroundTask.objects.unfinished().exists() and not disk.shortage():
                    self._do_tasks()
            except DatabaseError:  # the worker reports it
                connection.close()

    def _do_tasks(self) -> None:
        with _child("run_tasks") as runner:
            while runner and runner.poll() is None and not self._stop.is_set():
                self._stop.wait(_TICK_SECONDS)
        if not runner or runner.returncode:
            self._stop.wait(_RESTART_SECONDS)


def _require_full_isolation() -> None:
    with Sandbox(policy_for("auto")) as sandbox:
        if missing := sandbox.missing_protections():
            raise UsageError(
                "a site judges strangers' code, so it needs full isolation, and this system lacks "
                f"{' and '.join(missing)}; `judge doctor` tries each protection"
            )


@contextmanager
def _child(*command: str) -> Iterator["subprocess.Popen[bytes] | None"]:
    """Run a management command, if it can be started, until the end of the block.

    It ends when its input closes, which also happens if the server is killed. Ctrl-C does not
    reach it or its boxes, so none of them can be blamed for that.
    """
    arguments = [sys.executable, "-P", "-m", "django", *command]
    try:
        child = subprocess.Popen(arguments, stdin=subprocess.PIPE, process_group=0)
    except OSError as error:
        _log.error("cannot start `%s`: %s", command[0], error)
        yield None
        return
    with child:
        assert child.stdin
        os.set_blocking(child.stdin.fileno(), False)
        yield child
