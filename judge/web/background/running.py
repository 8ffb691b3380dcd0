"""Does the background tasks, oldest first."""

import logging

from django.db import OperationalError
from django.utils.module_loading import import_string

from judge.errors import JudgeError, message_of
from judge.text import printable
from judge.web.background.models import BackgroundTask

MAX_TRIES = 3
_log = logging.getLogger(__name__)


def run_tasks() -> None:
    """Work until no task is left. Only one process may do so at a time."""
    while task := BackgroundTask.objects.unfinished().order_by("pk").first():
        task.tries += 1
        task.save()
        task.error = _error_of(task) if task.tries <= MAX_TRIES else "it was cut short too often"
        task.is_finished = True
        task.save()


def _error_of(task: BackgroundTask) -> str:
    try:
        import_string(task.function)(task.argument)
    except OperationalError:
        raise  # the task is tried again once the database is back
    except Exception as error:
        if not isinstance(error, JudgeError):
            _log.exception("%s failed", task.function)
        return "\n".join(map(printable, message_of(error).split("\n")))
    return ""
