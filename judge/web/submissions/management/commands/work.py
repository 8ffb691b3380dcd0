import os
import threading
from contextlib import closing
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from judge.cluster.opening import open_executor
from judge.engine.pool import policy_for, usable_cores
from judge.engine.review import Reviewer
from judge.errors import JudgeError
from judge.web.submissions.worker import Worker


class Command(BaseCommand):
    help = "Judge submissions until standard input closes. `judge serve` runs this."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--jobs", type=int)
        parser.add_argument("--cluster")

    def handle(self, *args: Any, jobs: int | None, cluster: str | None, **options: Any) -> None:
        os.nice(10)  # pages come first, and limits count CPU time alone
        policy, stop = policy_for("full", private=[Path("problems").absolute()]), threading.Event()
        try:
            with (
                closing(open_executor(policy, jobs, cluster)) as executor,
                closing(Reviewer(policy, jobs or usable_cores())) as reviewer,
            ):
                worker = Worker(executor, reviewer)
                threading.Thread(target=_listen, args=[worker.wake, stop], daemon=True).start()
                worker.run(stop)
        except JudgeError as error:
            raise CommandError(error) from None


def _listen(wake: threading.Event, stop: threading.Event) -> None:
    """Wake the worker whenever the server writes, and stop it once the server has gone."""
    while os.read(0, 4096):
        wake.set()
    stop.set()
    wake.set()
