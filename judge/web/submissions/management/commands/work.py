import logging
import os
import threading
import time
from contextlib import closing
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandParser

from judge.cluster.opening import open_executor
from judge.engine.pool import policy_for, usable_cores
from judge.engine.review import Reviewer
from judge.errors import JudgeError
from judge.web.submissions.worker import Worker

_SECONDS_TO_STOP = 3
_log = logging.getLogger(__name__)


class Command(BaseCommand):
    help = "Judge submissions until standard input closes. `judge serve` runs this."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--jobs", type=int)
        parser.add_argument("--cluster")

    def handle(self, *args: Any, jobs: int | None, cluster: str | None, **options: Any) -> None:
        os.nice(10)  # pages come first, and limits count CPU time alone
        wake, stop = threading.Event(), threading.Event()
        threading.Thread(target=_listen, args=[wake, stop], daemon=True).start()
        policy = policy_for("full", private=[Path("problems").absolute()])
        try:
            with (
                closing(open_executor(policy, jobs, cluster)) as executor,
                closing(Reviewer(policy, jobs or usable_cores())) as reviewer,
            ):
                Worker(executor, reviewer, wake).run(stop)
        except JudgeError as error:
            _log.error("submissions must wait: %s", str(error).partition("; with --db")[0])
            raise SystemExit(1) from None


def _listen(wake: threading.Event, stop: threading.Event) -> None:
    """Wake the worker whenever the server writes, and stop it once the server has gone."""
    while os.read(0, 4096):
        wake.set()
    stop.set()
    wake.set()
    time.sleep(_SECONDS_TO_STOP)
    os._exit(1)  # it is stuck on a database, a cluster or a problem; its leases will run out
