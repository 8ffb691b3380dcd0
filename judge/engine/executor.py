"""The `Executor` and `ResultStore` interfaces, and `judge_all`, which judges jobs with them."""

import time
from _queue import Empty, SimpleQueue  # `queue` would add to every command's start
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import AbstractContextManager, suppress
from typing import NewType, Protocol

from judge.engine.future import Future
from judge.model.job import Job
from judge.model.results import CaseResult, Record
from judge.verdicts import Verdict

OnCase = Callable[[CaseResult], object]
Progress = Callable[[int, int], None]  # how much is done, and how much there is
ProgressBar = Callable[[str], AbstractContextManager[Progress]]  # opens one with this label
Fingerprint = NewType("Fingerprint", str)  # JSON of all that a job's record depends on

TICK = 0.1  # seconds between two reports of progress, at most


class Executor(Protocol):
    """A place where jobs are judged. Its isolation and private folders are fixed when it opens."""

    @property
    def window(self) -> int:
        """Return how many unfinished jobs it takes to keep every core busy."""

    def submit(self, job: Job, on_case: OnCase | None = None) -> Future[Record]:
        """Queue a job, from any thread. If the judge fails on the job, the record's verdict is JE.

        Another thread passes each case's unredacted result to `on_case`, in the problem's order.
        """

    def close(self) -> None:
        """Cancel the unfinished jobs, and release everything. No job's callback may call this."""


class ResultStore(Protocol):
    """Records by fingerprint. Only the thread that calls `judge_all` uses it."""

    def fingerprint(self, job: Job) -> Fingerprint: ...

    def get(self, key: Fingerprint) -> Record | None:
        """Return the stored record, if there is one that may be reused."""

    def put(self, key: Fingerprint, record: Record) -> Record:
        """Store a record and return it, or return the one that another run has stored since."""

    def commit(self) -> None:
        """Write the stored records to disk, so that they survive a crash."""


def judge_all(
    executor: Executor,
    jobs: Iterable[Job],
    store: ResultStore | None = None,
    progress: Callable[[int], object] = lambda cases: None,
) -> Generator[tuple[int, Record], None, None]:
    """Yield each job's place and record, as they finish. Jobs are drawn only as there is room.

    With a store, equal jobs are judged once. `progress` is told how many cases have ended. The
    calling thread does all of this, and if it stops early, the unfinished jobs are cancelled.
    """
    batch = _Batch(executor, store, progress)
    try:
        for place, job in enumerate(jobs):
            yield from batch.add(place, job)
            while len(batch.running) >= executor.window:
                yield from batch.collect(TICK)
            if time.monotonic() > batch.next_report:
                yield from batch.collect(0)
        while batch.running:
            yield from batch.collect(TICK)
        batch.report()
    finally:
        for future, _ in batch.running.values():
            future.cancel()


class _Batch:
    """The unfinished jobs of `judge_all`: by fingerprint, or by place if they have none."""

    def __init__(
        self, executor: Executor, store: ResultStore | None, progress: Callable[[int], object]
    ) -> None:
        self.running: dict[Fingerprint | int, tuple[Future[Record], list[int]]] = {}
        self.next_report = time.monotonic() + TICK
        self._executor, self._store, self._progress = executor, store, progress
        self._finished: SimpleQueue[Fingerprint | int] = SimpleQueue()
        self._new_cases: SimpleQueue[CaseResult] = SimpleQueue()
        self._cases = 0

    def add(self, place: int, job: Job) -> Iterator[tuple[int, Record]]:
        store = None if job.submission.fault else self._store
        key = store.fingerprint(job) if store else place
        if key in self.running:
            self.running[key][1].append(place)
        elif store and isinstance(key, str) and (record := store.get(key)):
            self._cases += len(record.cases)
            yield place, record
        else:
            future = self._executor.submit(job, self._new_cases.put)
            self.running[key] = future, [place]
            future.add_done_callback(lambda _: self._finished.put(key))

    def collect(self, timeout: float) -> Iterator[tuple[int, Record]]:
        """Report, wait for a job to finish, and yield the records of all that have."""
        self.report()
        keys: list[Fingerprint | int] = []
        with suppress(Empty):
            while True:
                keys.append(self._finished.get(timeout=0 if keys else timeout))
        for key in keys:
            future, places = self.running.pop(key)
            record = future.result()
            if self._store and isinstance(key, str) and record.verdict is not Verdict.JE:
                record = self._store.put(key, record)
            self._cases += len(record.cases) * (len(places) - 1)
            yield from ((place, record) for place in places)

    def report(self) -> None:
        if self._store:
            self._store.commit()
        while not self._new_cases.empty():
            self._new_cases.get()
            self._cases += 1
        self._progress(self._cases)
        self.next_report = time.monotonic() + TICK
