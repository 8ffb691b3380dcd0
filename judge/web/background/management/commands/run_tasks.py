import os
import signal
import threading
from typing import Any

from django.core.management import BaseCommand, CommandError

from judge.web.background.running import end_task, run_tasks
from judge.web.disk import is_outage


class Command(BaseCommand):
    help = "Do the background tasks, or stop when standard input closes. `judge serve` runs this."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        os.nice(15)  # pages and submissions come first
        signal.signal(signal.SIGALRM, end_task)
        threading.Thread(target=_exit_with_the_server, daemon=True).start()
        try:
            run_tasks()
        except Exception as error:
            if is_outage(error):
                raise CommandError(f"the background tasks must wait: {error}") from None
            raise


def _exit_with_the_server() -> None:
    os.read(0, 1)
    os._exit(1)
