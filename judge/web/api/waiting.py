"""Holds a request until its verdict is there, which an idle site can afford."""

import threading
from time import monotonic, sleep

from judge.web.submissions.models import Judging

_LONGEST_SECONDS, _STEP_SECONDS = 1.0, 0.015
_places = threading.BoundedSemaphore(2)  # the server's other threads stay free for pages


def hold(judging: Judging) -> bool:
    """Wait a little for a judging to finish. If others are being held, return False at once."""
    if not _places.acquire(blocking=False):
        return False
    try:
        waiting = Judging.objects.waiting().filter(pk=judging.pk)
        end = monotonic() + _LONGEST_SECONDS
        while waiting.exists() and monotonic() < end:
            sleep(_STEP_SECONDS)
    finally:
        _places.release()
    return True
