"""The worker, which takes judgings from the queue and gives them to the engine."""

import logging
import secrets
import shutil
import tempfile
import threading
import time
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial

from django.db import InterfaceError, OperationalError, connection, transaction

from judge.engine.executor import Executor
from judge.engine.review import Reviewer
from judge.verdicts import Verdict
from judge.web.submissions import queue
from judge.web.submissions.judging import Outcome, judge, judge_error
from judge.web.submissions.models import Judging

MAX_TRIES = 5
_TRIES_FOR_A_JUDGE_ERROR = 2
_MAX_RUNNING = 256
_LEAST_FREE_BYTES = 16 << 20  # for scratch folders; with less, verdicts could not be trusted
_IDLE_SECONDS, _PROGRESS_SECONDS, _RENEWAL_SECONDS = 1.0, 0.25, 2.0
_log = logging.getLogger(__name__)


@dataclass
class _Running:
    judging: Judging
    outcome: Future[Outcome] = field(default_factory=Future)
    verdicts: list[Verdict] = field(default_factory=list)  # the engine fills these in


class Worker:
    """Only the thread that calls `step` uses the database. Others wait for the engine."""

    def __init__(self, executor: Executor, reviewer: Reviewer) -> None:
        self.name, self.wake = secrets.token_hex(8), threading.Event()
        self._executor, self._reviewer = executor, reviewer
        self._threads = ThreadPoolExecutor(_MAX_RUNNING)
        self._running: dict[int, _Running] = {}
        self._reported = self._renewed = time.monotonic()

    def run(self, stop: threading.Event) -> None:
        """Work until `stop` and `wake` are set, and then give back what is unfinished."""
        try:
            while not stop.is_set():
                self.wake.clear()
                try:
                    self.step()
                except (OperationalError, InterfaceError) as error:  # outcomes wait in memory
                    _log.error("the worker cannot use the database, and keeps trying: %s", error)
                    connection.close()
                    stop.wait(_IDLE_SECONDS)
                self.wake.wait(_PROGRESS_SECONDS if self._running else _IDLE_SECONDS)
        finally:
            queue.release(queue.held_by(self.name), counts_as_try=False)

    def drain(self) -> None:
        """Work until nothing is running, and nothing can be claimed."""
        while self.step():
            self.wake.wait(_PROGRESS_SECONDS)
            self.wake.clear()

    def step(self) -> bool:
        """Store outcomes and progress, start more judgings, and return whether any is running."""
        for pk, each in list(self._running.items()):
            if each.outcome.done():
                self._store(each.judging, each.outcome.result())
                del self._running[pk]
        self._report()
        room = min(self._executor.window, _MAX_RUNNING) - len(self._running)
        running = [each.judging for each in self._running.values()]
        for judging in queue.claim(self.name, room if _has_room_on_disk() else 0, running):
            self._start(judging)
        return bool(self._running)

    def _start(self, judging: Judging) -> None:
        running = self._running[judging.pk] = _Running(judging)
        if judging.tries > MAX_TRIES:
            cause = f"the worker ended {MAX_TRIES} times while it was judging this submission"
            running.outcome.set_result(judge_error(judging, cause))
        else:
            how = self._executor, self._reviewer, partial(setattr, running, "verdicts")
            running.outcome = self._threads.submit(judge, judging, *how)
        running.outcome.add_done_callback(lambda _: self.wake.set())

    def _store(self, judging: Judging, outcome: Outcome) -> None:
        """Finish a judging. A judge error gets another try, since its cause may pass."""
        has_failed, has_room = outcome["verdict"] is Verdict.JE, _has_room_on_disk()
        if not has_room or (has_failed and judging.tries < _TRIES_FOR_A_JUDGE_ERROR):
            queue.release(queue.held_by(self.name).filter(pk=judging.pk), counts_as_try=has_room)
        elif queue.finish(self.name, judging.pk, outcome) and has_failed:
            _log.error("submission %s ended in a judge error", judging.submission_id)

    def _report(self) -> None:
        now = time.monotonic()
        if self._running and now - self._renewed > _RENEWAL_SECONDS:
            queue.renew(self.name, list(self._running))
            self._renewed = now
        if now - self._reported < _PROGRESS_SECONDS:
            return
        self._reported = now
        news = [(it.judging, " ".join(it.verdicts)) for it in self._running.values()]
        if news := [(it, text) for it, text in news if it.is_current and text != it.progress]:
            with transaction.atomic():
                for judging, progress in news:
                    queue.held_by(self.name).filter(pk=judging.pk).update(progress=progress)
                    judging.progress = progress


def _has_room_on_disk() -> bool:
    return shutil.disk_usage(tempfile.gettempdir()).free > _LEAST_FREE_BYTES
