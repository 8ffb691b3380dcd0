"""The executor that sends jobs to a Dask cluster in batches, and gets one record for each."""

import asyncio
import json
import logging
import pickle
import threading
import time
from collections import deque
from concurrent import futures
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from warnings import catch_warnings

import dask.config
from distributed import Client
from distributed.versions import VersionMismatchWarning

from judge.cluster import worker
from judge.cluster.exposure import require_private
from judge.cluster.payload import BATCH_SECONDS, BatchResult, Item
from judge.cluster.workers import WorkerPool
from judge.engine.collector import ResultCollector
from judge.engine.executor import OnCase
from judge.engine.fingerprint import files_of, software_for
from judge.engine.future import Future
from judge.errors import JudgeError, UsageError, message_of
from judge.model.job import Job
from judge.model.results import Record
from judge.model.runs import Failure
from judge.sandbox.box import Cancelled
from judge.sandbox.policy import Policy
from judge.verdicts import Verdict

BATCHES_A_THREAD = 2  # one running and one queued
MAX_BATCH_JOBS = 256
_MAX_BATCH_BYTES = 4 << 20
_TIMEOUT = "distributed.comm.timeouts.connect"
_CONNECT_SECONDS = 5  # Dask's own default is 30
_TRIES = 3
_NO_CERTIFICATE = "set Dask's distributed.comm.tls.ca-file and distributed.comm.tls.client.cert"
_REFRESH_SECONDS = 1.0
_DECAY = 0.9  # how much the earlier batches count towards the pace, after each new one


@dataclass
class _Entry:
    job: Job
    on_case: OnCase | None
    future: Future[Record] = field(default_factory=Future)
    failures: int = 0

    def finish(self, record: Record) -> None:
        try:
            for case in record.cases:
                if self.on_case and not self.future.done():
                    self.on_case(case)
            self.future.set_result(record)
        except Exception as error:
            self.future.set_result(error)


class ClusterExecutor:
    """An `Executor` whose thread talks to Dask. Without a scheduler or a fit worker, it fails."""

    def __init__(self, client: Client, address: str, policy: Policy, stack: ExitStack) -> None:
        """Check the workers, and then take over `stack`, which closes the client."""
        self._client = client
        self._lost = f"lost the Dask scheduler at {address}; with --db, the same command resumes"
        self._workers = WorkerPool(client, policy)
        self._unfinished: set[Future[Record]] = set()
        self._waiting: deque[_Entry] = deque()
        # By its reply: each batch, its Dask future, and the workers that it may go to.
        self._sent: dict[futures.Future[BatchResult], tuple[list[_Entry], Any, set[str]]] = {}
        self._batch_size, self._jobs_timed, self._seconds_timed = 1, 0.0, 0.0
        self._error: BaseException | None = None
        self._wake = threading.Event()
        self._workers.refresh()
        self._stack = stack.pop_all()
        self._thread = threading.Thread(target=self._dispatch, daemon=True)
        self._thread.start()

    @property
    def window(self) -> int:
        return (BATCHES_A_THREAD + 1) * max(1, self._workers.size) * self._batch_size

    def submit(self, job: Job, on_case: OnCase | None = None) -> Future[Record]:
        entry = _Entry(job, on_case)
        self._unfinished.add(entry.future)
        entry.future.add_done_callback(self._unfinished.discard)
        if self._error:
            entry.future.set_result(self._error)
        else:
            self._waiting.append(entry)
            self._wake.set()
        return entry.future

    def close(self) -> None:
        self._fail(Cancelled())
        self._thread.join(_REFRESH_SECONDS)  # it may be waiting for a machine that has gone
        self._stack.close()

    def _fail(self, error: BaseException) -> None:
        self._error = self._error or error
        self._wake.set()
        for future in list(self._unfinished):
            future.set_result(self._error)

    def _dispatch(self) -> None:
        refreshed, has_news = time.monotonic(), False
        try:
            while not self._error:
                if self._client.status != "running":
                    raise ConnectionError
                has_news |= self._receive()
                if self._unfinished and time.monotonic() - refreshed >= _REFRESH_SECONDS:
                    self._refresh(is_stalled=not has_news)
                    refreshed, has_news = time.monotonic(), False
                while self._may_send():
                    self._send(self._next_batch())
                self._wake.wait(_REFRESH_SECONDS)
                self._wake.clear()
        except BaseException as error:  # Dask has many errors for the loss of its scheduler
            is_lost = isinstance(error, OSError) or self._client.status != "running"
            self._fail(JudgeError(self._lost) if is_lost else error)

    def _may_send(self) -> bool:
        """Return whether there is room. A last try runs alone: a dying worker fails all it has."""
        while self._waiting and self._waiting[0].future.done():  # it was cancelled
            self._waiting.popleft()
        if not self._waiting or len(self._sent) >= BATCHES_A_THREAD * self._workers.size:
            return False
        sent = (batch[0] for batch, _, _ in self._sent.values())
        return not self._sent or max(self._waiting[0].failures, next(sent).failures) < _TRIES - 1

    def _next_batch(self) -> list[_Entry]:
        """Take some waiting jobs. A retried job goes alone, so that it cannot fail others."""
        batch, size = [self._waiting.popleft()], 0
        while self._waiting and len(batch) < self._batch_size:
            size += sum(len(content) for _, _, content in files_of(batch[-1].job.submission))
            if size > _MAX_BATCH_BYTES or batch[0].failures or self._waiting[0].failures:
                break
            batch.append(self._waiting.popleft())
        return batch

    def _send(self, batch: list[_Entry]) -> None:
        keys = self._workers.supply([entry.job.problem for entry in batch])
        if not (workers := set(self._workers.threads)):
            self._waiting += batch
            return
        jobs = zip(keys, (entry.job for entry in batch), strict=True)
        items = [Item(key, *job[1:], software_for(job.submission)) for key, job in jobs]
        packed = pickle.dumps((self._workers.policy.key, items))
        task = self._client.submit(worker.judge, packed, workers=list(workers), pure=False)
        reply = asyncio.run_coroutine_threadsafe(_result_of(task), self._client.loop.asyncio_loop)
        self._sent[reply] = batch, task, workers
        reply.add_done_callback(lambda _: self._wake.set())

    def _receive(self) -> bool:
        """Deal with the batches that have come back, and return whether there were any."""
        done = [reply for reply in self._sent if reply.done()]
        if any(reply.cancelled() or reply.exception() for reply in done):
            self._workers.revalidate()
        for reply in done:
            batch = self._sent.pop(reply)[0]
            if reply.cancelled():
                self._try_again(batch, "the scheduler cancelled its task")
            elif error := reply.exception():
                self._try_again(batch, message_of(error))
            else:
                self._accept(batch, reply.result())
        return bool(done)

    def _accept(self, batch: list[_Entry], result: BatchResult) -> None:
        self._jobs_timed = self._jobs_timed * _DECAY + len(result.records)
        self._seconds_timed = self._seconds_timed * _DECAY + result.seconds
        fitting = int(BATCH_SECONDS * self._jobs_timed / max(self._seconds_timed, 1e-6))
        self._batch_size = max(1, min(fitting, MAX_BATCH_JOBS))
        for place, entry in enumerate(batch):
            if place in result.records:
                entry.finish(result.records[place])
            else:
                self._waiting.append(entry)

    def _try_again(self, batch: list[_Entry], cause: str) -> None:
        for entry in batch:
            entry.failures += 1
            if entry.failures < _TRIES:
                self._waiting.append(entry)
            else:
                message = f"the cluster failed on it {_TRIES} times: {cause}"
                (collector := ResultCollector(entry.job)).fail_to_load(Failure(Verdict.JE, message))
                entry.finish(collector.future.result())

    def _refresh(self, *, is_stalled: bool) -> None:
        self._workers.refresh()
        if is_stalled or not self._workers.size:
            self._workers.explain_stall()
        # Dask reruns a dead worker's tasks, but only on the workers that they may go to.
        for reply, (batch, task, workers) in list(self._sent.items()):
            if workers.isdisjoint(self._workers.threads) and not reply.done():
                task.cancel()
                del self._sent[reply]
                self._try_again(batch, "its workers died or left")


async def _result_of(task: Any) -> Any:
    return await task  # `gather` would log a traceback if it were cancelled as it waits


def open_cluster(address: str, policy: Policy) -> ClusterExecutor:
    """Connect to a scheduler by its address, or by the file that `--scheduler-file` wrote."""
    with ExitStack() as stack:
        # Dask logs tracebacks for what is retried, or reported here in a line.
        for logger in map(logging.getLogger, ("distributed", "distributed.client")):
            stack.callback(logger.setLevel, logger.level)
            logger.setLevel(logging.CRITICAL)
        stack.enter_context(catch_warnings(action="ignore", category=VersionMismatchWarning))
        client = stack.enter_context(closing(_connect(address)))
        try:
            addresses = client.run_on_scheduler(worker.listening)
        except (ImportError, AttributeError) as error:
            cause = f"the scheduler at {address} needs this judge installed too: {error}"
            raise UsageError(cause) from None
        require_private("the scheduler", addresses)  # by default it listens on every interface
        return ClusterExecutor(client, address, policy, stack)


def _address_in(file: Path) -> str:
    if not file.is_file():
        raise UsageError(f"{file}: no such scheduler file")
    try:
        return str(json.loads(file.read_bytes())["address"])
    except (OSError, ValueError, LookupError, TypeError):
        raise UsageError(f"{file} gives no scheduler's address; has Dask written it yet?") from None


def _connect(address: str) -> Client:
    if address.endswith(".json"):
        address = _address_in(Path(address))
    if not address.rpartition(":")[2].isdigit():
        raise UsageError(f"--cluster '{address}' lacks a port, as in tls://scheduler:8786")
    require_private("the scheduler", [address])
    usual = dask.config.get(_TIMEOUT, config=dask.config.merge(*dask.config.defaults))
    timeout = _CONNECT_SECONDS if (chosen := dask.config.get(_TIMEOUT)) == usual else chosen
    try:
        return Client(address, timeout=timeout, set_as_default=False, name="judge")
    except Exception as error:
        last = error.__cause__ or error  # Dask's last try, which is either refused or cut short
        is_silent = isinstance(last, TimeoutError) or "ConnectionRefusedError" in str(last)
        cause = "nothing answers there" if is_silent else str(last).rpartition(">: ")[2]
        cause = _NO_CERTIFICATE if "TLS expects a `ssl_context`" in cause else cause
        raise UsageError(f"cannot reach a Dask scheduler at {address}: {cause}") from None
