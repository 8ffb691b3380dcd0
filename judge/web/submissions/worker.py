"""The worker, which takes judgings from the queue and gives them to the engine."""

import logging
import secrets
import threading
import time
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from django.db import InterfaceError, OperationalError, connection, transaction

from judge.engine.executor import Executor
from judge.engine.review import Reviewer
from judge.errors import JudgeError
from judge.verdicts import Verdict
from judge.web import disk
from judge.web.submissions import queue
from judge.web.submissions.judging import Outcome, judge, judge_error
from judge.web.submissions.models import Judging

MAX_TRIES = 5
_TRIES_FOR_A_JUDGE_ERROR = 2
_MAX_RUNNING = 256
_IDLE_SECONDS, _PROGRESS_SECONDS, _RENEWAL_SECONDS = 1.0, 0.25, 2.0
_log = logging.getLogger(__name__)


@dataclass
class _Running:
    judging: Judging
    outcome: Future[Outcome] = field(default_factory=Future)
    verdicts: list[Verdict] = field(default_factory=list)  # the engine fills these in
    met_full_disk: bool = False  # then its verdict cannot be trusted


class Worker:
    """Only the thread that calls `step` uses the database. Others wait for the engine."""

    def __init__(
        self, executor: Executor, reviewer: Reviewer, wake: threading.Event | None = None
    ) -> None:
        self.name, self.wake = secrets.token_hex(8), wake or threading.Event()
        self._executor, self._reviewer = executor, reviewer
        self._threads = ThreadPoolExecutor(_MAX_RUNNING)
        self._running: dict[int, _Running] = {}
        self._reported = self._renewed = time.monotonic()
        self._obstacle = ""

    def run(self, stop: threading.Event) -> None:
        """Work until `stop` and `wake` are set, and then give back what is unfinished.

        A `JudgeError` is the executor's, such as a lost cluster, and is held against nobody. Any
        other error counts as a try of all that was running, as the worker's death does.
        """
        is_crash = False
        try:
            while not stop.is_set():
                self.wake.clear()
                self._try_step()
                self.wake.wait(_PROGRESS_SECONDS if self._running else _IDLE_SECONDS)
        except Exception as error:
            is_crash = not isinstance(error, JudgeError)
            raise
        finally:
            with suppress(OperationalError, InterfaceError):  # then the leases run out
                queue.release(queue.held_by(self.name), counts_as_try=is_crash)

    def _try_step(self) -> None:
        """Take a step, and log what keeps the worker from judging whenever that changes."""
        try:
            self.step()
            obstacle = disk.shortage()
        except (OperationalError, InterfaceError) as error:  # outcomes wait in memory
            obstacle = "it cannot use the database: " + str(error).partition("\n")[0]
            connection.close()
        if obstacle != self._obstacle:
            _log.warning("the worker %s", f"waits, since {obstacle}" if obstacle else "goes on")
            self._obstacle = obstacle

    def drain(self) -> None:
        """Work until nothing is running, and nothing can be claimed."""
        while self.step():
            self.wake.wait(_PROGRESS_SECONDS)
            self.wake.clear()

    def step(self) -> bool:
        """Store outcomes and progress, start more judgings, and return whether any is running."""
        finished = [each for each in self._running.values() if each.outcome.done()]
        if disk.is_full():
            for each in self._running.values():
                each.met_full_disk = True
        for each in finished:
            self._store(each)
            del self._running[each.judging.pk]
        self._report()
        most = 0 if disk.shortage() else min(self._executor.window, _MAX_RUNNING)
        for judging in queue.claim(self.name, most, [it.judging for it in self._running.values()]):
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

    def _store(self, running: _Running) -> None:
        """Finish a judging. A judge error gets another try, since its cause may pass."""
        judging, outcome = running.judging, running.outcome.result()
        has_failed = outcome["verdict"] is Verdict.JE
        if running.met_full_disk or (has_failed and judging.tries < _TRIES_FOR_A_JUDGE_ERROR):
            held = queue.held_by(self.name).filter(pk=judging.pk)
            queue.release(held, counts_as_try=not running.met_full_disk)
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
