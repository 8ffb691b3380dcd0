"""Feeds jobs to a cluster, a parcel at a time, and sees that each gets exactly one record."""

import asyncio
import pickle
import time
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent import futures
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

from distributed import Client, Future

from judge.cluster import worker
from judge.cluster.payload import (
    USUAL_SECONDS,
    BatchResult,
    Item,
    JobBatch,
    Needs,
    Payload,
    pack,
    pack_problem,
)
from judge.cluster.workers import WorkerPool
from judge.engine.collector import Job, JudgeOptions, unjudged
from judge.engine.executor import Executor, OnCases, OnRecords
from judge.engine.fingerprint import Installed
from judge.engine.notices import say_once
from judge.errors import JudgeError, message_of
from judge.model.record import Record
from judge.sandbox.policy import Policy

PARCELS_A_THREAD = 2  # one under way, and one at hand
MOST_JOBS = 256  # in a parcel
_MOST_BYTES = 4 << 20
_TRIES = 3
_MUSTER_SECONDS = 1.0
_MEMORY = 0.9  # how much the earlier parcels still count towards the pace, after each


class ClusterExecutor(Executor):
    def __init__(self, client: Client, address: str) -> None:
        self.client, self.crew, self._address = client, WorkerPool(client), address
        self.refresh()

    def judge(
        self,
        jobs: Iterable[Job],
        rules: JudgeOptions,
        policy: Policy,
        on_records: OnRecords,
        on_cases: OnCases,
    ) -> None:
        # Sorted, so that the same terms have the same hash.
        terms = pack((rules, policy._replace(private=tuple(sorted(policy.private)))))
        settled = 0
        for found in _Dispatch(self, jobs, terms).records():
            if found:
                on_records(found)
            settled += sum(len(record.cases) for record in found.values())
            on_cases(settled)

    def refresh(self) -> None:
        with self.reaching():
            self.crew.refresh()

    @contextmanager
    def reaching(self) -> Iterator[None]:
        """Around talk with the scheduler. Dask has many errors for its loss."""
        lost = JudgeError(
            f"lost the Dask scheduler at {self._address}; with --db, the same command resumes"
        )
        if self.client.status != "running":
            raise lost
        try:
            yield
        except Exception as error:
            if isinstance(error, OSError) or self.client.status != "running":
                raise lost from error
            raise


@dataclass
class _Entry:
    place: int
    job: Job
    failures: int = 0

    @property
    def is_last_try(self) -> bool:
        return self.failures == _TRIES - 1


class _Flight(NamedTuple):
    entries: list[_Entry]
    workers: frozenset[str]  # those that it may go to


class _Dispatch:
    """A job is always in one place: undrawn, waiting, in one flight, or found."""

    def __init__(self, cluster: ClusterExecutor, jobs: Iterable[Job], terms: Payload) -> None:
        self._cluster, self._terms = cluster, terms
        self._undrawn = (_Entry(place, job) for place, job in enumerate(jobs))
        self._waiting: deque[_Entry] = deque()
        self._flights: dict[futures.Future[BatchResult], _Flight] = {}
        self._found: dict[int, Record] = {}
        self._cargo_keys: dict[str, str] = {}  # by each problem's digest
        self._unsent = [terms]
        self._installed = Installed()
        self._pace = _Pace()
        self._mustered = time.monotonic()

    def records(self) -> Iterator[dict[int, Record]]:
        """At least once a second, whether or not any has come."""
        try:
            while self._flights or self._next():
                self._send_more()
                self._receive()
                found, self._found = self._found, {}
                yield found
        finally:
            for future in self._flights:
                future.cancel()

    def _next(self) -> _Entry | None:
        """It stays first among those waiting."""
        if not self._waiting and (entry := next(self._undrawn, None)):
            self._waiting.append(entry)
        return self._waiting[0] if self._waiting else None

    def _send_more(self) -> None:
        cluster, crew = self._cluster, self._cluster.crew
        while self._may_send():
            if not (packed := self._fill_parcel()):
                continue
            parcel = pickle.dumps(JobBatch(self._terms.key, [item for _, item in packed]))
            with cluster.reaching():
                crew.supply(self._unsent)
                self._unsent.clear()
                self._send([entry for entry, _ in packed], parcel)

    def _may_send(self) -> bool:
        """A last try has the cluster to itself, since a dying worker fails all that it holds."""
        room = PARCELS_A_THREAD * sum(self._cluster.crew.threads.values())
        if len(self._flights) >= room or not (entry := self._next()):
            return False
        oldest = next(iter(self._flights.values()), None)
        return not oldest or not (entry.is_last_try or oldest.entries[0].is_last_try)

    def _fill_parcel(self) -> list[tuple[_Entry, Item]]:
        """A job whose parcel has failed goes alone, so that it takes no other down with it."""
        packed: list[tuple[_Entry, Item]] = []
        size = 0
        while len(packed) < self._pace.jobs and size < _MOST_BYTES and (entry := self._next()):
            if packed and (entry.failures or packed[0][0].failures):
                break
            if item := self._item(self._waiting.popleft()):
                packed.append((entry, item))
                code = item.submission
                size += sum(map(len, (code.source, *code.modules.values(), *code.data.values())))
        return packed

    def _item(self, entry: _Entry) -> Item | None:
        job = entry.job
        try:
            submission = job.read()
            needs = Needs.of(submission, self._installed)
        except (OSError, JudgeError) as error:
            self._found[entry.place] = unjudged(job, message_of(error))
            return None
        if job.problem.digest not in self._cargo_keys:
            self._unsent.append(pack_problem(job.problem))
            self._cargo_keys[job.problem.digest] = self._unsent[-1].key
        return Item(self._cargo_keys[job.problem.digest], submission, job.banned, needs)

    def _send(self, entries: list[_Entry], parcel: bytes) -> None:
        client = self._cluster.client
        if not (workers := frozenset(self._cluster.crew.threads)):
            self._waiting += entries
            return
        task = client.submit(worker.judge, parcel, workers=list(workers), pure=False)
        future = asyncio.run_coroutine_threadsafe(_receipt(task), client.loop.asyncio_loop)
        self._flights[future] = _Flight(entries, workers)

    def _receive(self) -> None:
        if not self._cluster.crew.threads:
            say_once("the cluster has no worker that can judge: waiting for one")
            time.sleep(_MUSTER_SECONDS)
        done, _ = futures.wait(self._flights, _MUSTER_SECONDS, futures.FIRST_COMPLETED)
        causes = {future: cause for future in done if (cause := _failure(future))}
        if causes:
            with self._cluster.reaching():
                self._cluster.crew.revalidate()
        elif not done:
            with self._cluster.reaching():
                self._cluster.crew.report_paused()
        for future in done:
            entries = self._flights.pop(future).entries
            if future in causes:
                self._try_again(entries, causes[future])
            else:
                self._accept(entries, future.result())
        if time.monotonic() - self._mustered >= _MUSTER_SECONDS:
            self._cluster.refresh()
            self._mustered = time.monotonic()
            self._recall_stranded()

    def _accept(self, entries: list[_Entry], receipt: BatchResult) -> None:
        self._pace.learn(receipt)
        for number, entry in enumerate(entries):
            if number in receipt.records:
                self._found[entry.place] = receipt.records[number]
            else:
                self._waiting.append(entry)

    def _try_again(self, entries: list[_Entry], cause: str) -> None:
        for entry in entries:
            entry.failures += 1
            if entry.failures < _TRIES:
                self._waiting.append(entry)
            else:
                message = f"the cluster failed on it {_TRIES} times: {cause}"
                self._found[entry.place] = unjudged(entry.job, message)

    def _recall_stranded(self) -> None:
        """Dask reruns a dead worker's tasks, but only on the workers that they may go to."""
        for future, flight in list(self._flights.items()):
            if flight.workers.isdisjoint(self._cluster.crew.threads) and future.cancel():
                self._try_again(self._flights.pop(future).entries, "its workers died or left")


class _Pace:
    """How many jobs make a parcel of the usual length, going by the latest."""

    def __init__(self) -> None:
        self.jobs = 1
        self._judged = self._seconds = 0.0

    def learn(self, receipt: BatchResult) -> None:
        self._judged = self._judged * _MEMORY + len(receipt.records)
        self._seconds = self._seconds * _MEMORY + receipt.seconds
        fitting = USUAL_SECONDS * self._judged / max(self._seconds, 1e-6)
        self.jobs = max(1, min(int(fitting), MOST_JOBS))


async def _receipt(task: Future) -> BatchResult:
    receipt: BatchResult = await task  # `gather` would log a traceback if cancelled as it waits
    return receipt


def _failure(future: futures.Future[BatchResult]) -> str:
    if future.cancelled():
        return "the scheduler cancelled its task"
    error = future.exception()
    return message_of(error) if error else ""
