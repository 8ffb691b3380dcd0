"""Does the background tasks, oldest first."""

import logging

from django.utils.module_loading import import_string

from judge.errors import JudgeError, message_of
from judge.text import printable
from judge.web import disk
from judge.web.background.models import BackgroundTask

MAX_TRIES = 3
_log = logging.getLogger(__name__)


def run_tasks() -> None:
    """Work until no task is left, or no room on the disk. Only one process may do so at a time."""
    while not disk.shortage() and (
        task := BackgroundTask.objects.unfinished().order_by("pk").first()
    ):
        row = BackgroundTask.objects.filter(pk=task.pk)  # `save` would bring a deleted one back
        row.update(tries=task.tries + 1)
        error = _error_of(task) if task.tries < MAX_TRIES else "it was cut short too often"
        row.update(error=error, is_finished=True)


def _error_of(task: BackgroundTask) -> str:
    try:
        import_string(task.function)(task.argument)
    except Exception as error:
        if disk.is_outage(error):
            raise  # the task is tried again afterwards
        if not isinstance(error, JudgeError):
            _log.exception("%s failed", task.function)
        return "\n".join(map(printable, message_of(error).split("\n")))
    return ""
