"""Does the background tasks, oldest first."""

import logging
import signal

from django.utils.module_loading import import_string

from judge.errors import JudgeError, message_of
from judge.text import printable
from judge.web import disk
from judge.web.background.models import BackgroundTask

MAX_TRIES = 3
MAX_SECONDS = 30 * 60  # for one task, which keeps all the others waiting
_log = logging.getLogger(__name__)


class _OutOfTime(BaseException):
    """No `Exception`, so that the task's own handlers let it pass."""


def end_task(*_: object) -> None:
    """Handle the SIGALRM that comes when a task has had its time."""
    raise _OutOfTime


def run_tasks() -> None:
    """Work until no task is left, or no room on the disk. Only one process may do so at a time."""
    while not disk.shortage() and (
        task := BackgroundTask.objects.unfinished().order_by("pk").first()
    ):
        row = BackgroundTask.objects.filter(pk=task.pk)  # `save` would bring a deleted one back
        row.update(tries=task.tries + 1, done=0, total=0)
        error = _error_of(task) if task.tries < MAX_TRIES else "it was cut short too often"
        row.update(error=error, is_finished=True)


def _error_of(task: BackgroundTask) -> str:
    signal.alarm(MAX_SECONDS)
    try:
        import_string(task.function)(task.argument)
    except _OutOfTime:
        return f"it took more than {MAX_SECONDS // 60} minutes"
    except Exception as error:
        if disk.is_outage(error):
            raise  # the task is tried again afterwards
        if not isinstance(error, JudgeError):
            _log.exception("%s failed", task.function)
        return "\n".join(map(printable, message_of(error).split("\n")))
    finally:
        signal.alarm(0)
    return ""
