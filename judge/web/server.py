"""Serves the site, and keeps its workers running."""

import logging
import os
import subprocess
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.db import DatabaseError, connection
from waitress.server import create_server

from judge.engine.pool import policy_for
from judge.errors import UsageError
from judge.sandbox.sandbox import Sandbox
from judge.web.background.models import BackgroundTask
from judge.web.submissions import queue

MAX_REQUEST_BYTES = 256 << 20
_RESTART_SECONDS = 1.0
_log = logging.getLogger(__name__)


def require_full_isolation() -> None:
    with Sandbox(policy_for("auto")) as sandbox:
        if missing := sandbox.missing_protections():
            raise UsageError(
                "a site judges strangers' code, so it needs full isolation, and this system lacks "
                f"{' and '.join(missing)}; `judge doctor` tries each protection"
            )


@contextmanager
def serving(host: str, port: int, worker_options: Sequence[str]) -> Iterator[int]:
    """Listen, and yield the port. At the end of the block, serve until interrupted."""
    try:
        server = create_server(
            get_wsgi_application(),
            host=host,
            port=port,
            threads=8,
            connection_limit=900,
            asyncore_use_poll=True,
            max_request_body_size=MAX_REQUEST_BYTES,
            ident="judge",
            url_scheme="https" if settings.SITE_URL.startswith("https:") else "http",
        )
    except (OSError, ValueError) as error:
        raise UsageError(f"cannot listen on {host}:{port}: {error}") from None
    threading.Thread(target=_keep_judging, args=[worker_options], daemon=True).start()
    threading.Thread(target=_keep_working, daemon=True).start()
    yield int(getattr(server, "effective_port", port))
    server.run()


def _start(*command: str) -> "subprocess.Popen[bytes]":
    """Start a management command. It ends when its input closes, as it does if the server dies."""
    arguments = [sys.executable, "-P", "-m", "django", *command]
    return subprocess.Popen(arguments, stdin=subprocess.PIPE, start_new_session=True)


def _keep_judging(options: Sequence[str]) -> None:
    """Run the worker, tell it of each new submission, and start another whenever it ends."""
    while True:
        with suppress(OSError), _start("work", *options) as worker:
            assert worker.stdin
            os.set_blocking(worker.stdin.fileno(), False)
            while worker.poll() is None:
                if queue.arrival.wait(_RESTART_SECONDS):
                    queue.arrival.clear()
                    with suppress(OSError):
                        os.write(worker.stdin.fileno(), b"\n")
            _log.warning("the worker ended with status %s; starting another", worker.returncode)
        threading.Event().wait(_RESTART_SECONDS)


def _keep_working() -> None:
    """Start a process for the background tasks whenever there are any."""
    while True:
        try:
            if BackgroundTask.objects.unfinished().exists():
                with _start("run_tasks") as runner:
                    runner.wait()
        except (DatabaseError, OSError):
            connection.close()
        threading.Event().wait(_RESTART_SECONDS)
