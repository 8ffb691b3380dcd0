import os
import threading
from typing import Any

from django.core.management import BaseCommand

from judge.web.background.running import run_tasks


class Command(BaseCommand):
    help = "Do the background tasks, or stop when standard input closes. `judge serve` runs this."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        os.nice(15)  # pages and submissions come first
        threading.Thread(target=_exit_with_the_server, daemon=True).start()
        run_tasks()


def _exit_with_the_server() -> None:
    os.read(0, 1)
    os._exit(1)
