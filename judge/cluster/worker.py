"""All that runs on a Dask worker. The coroutines are for `Client.run`, and `judge` is the task."""

import asyncio
import pickle
import shutil
import tempfile
import threading
import time
from contextlib import closing
from dataclasses import dataclass, field, replace
from importlib.metadata import version
from itertools import count
from pathlib import Path
from typing import Any

from distributed import Worker, get_worker

from judge import cache
from judge.checkers.checker import checker_for
from judge.cluster.payload import BATCH_SECONDS, BatchResult, Item, Payload, unpack
from judge.engine.executor import judge_all
from judge.engine.fingerprint import interpreter, judge_digest, software_for
from judge.engine.local import LocalExecutor
from judge.engine.pool import cores_for, policy_for
from judge.errors import JudgeError, message_of
from judge.model.job import Job
from judge.model.problem import Problem
from judge.sandbox.policy import Isolation, Policy
from judge.sandbox.sandbox import Sandbox

# Plain text, so that any other version can read it; and taken now, before an upgrade on disk.
SOFTWARE = f"judge {version('judge-harness')} (code {judge_digest()[:12]}) on {interpreter()}"

_KEPT_SECONDS = 3600


@dataclass
class _Unpacked:
    value: Any
    folder: Path
    last_used: float = field(default_factory=time.monotonic)


class _ThreadState(threading.local):
    """The executor that one of the worker's threads keeps warm from one batch to the next."""

    _numbers = count()

    def __init__(self) -> None:
        self._number = next(self._numbers)
        self._open: dict[Policy, LocalExecutor] = {}

    def executor(self, policy: Policy, worker: Worker) -> LocalExecutor:
        if policy not in self._open:
            for executor in self._open.values():
                executor.close()
            here = cache.folder(), cache.data_folder(), worker.local_directory
            private = (*policy.private, *map(str, here))
            own = policy._replace(isolation=Isolation.FULL, private=private)
            cores = cores_for(worker.state.nthreads)
            self._open = {policy: LocalExecutor(own, [cores[self._number % len(cores)]])}
        return self._open[policy]


_payloads: dict[str, _Unpacked] = {}
_thread_state = _ThreadState()


def software() -> str:
    return SOFTWARE


def listening(dask_worker: Any) -> list[str]:
    """Return where a worker and its nanny take connections. It serves for the scheduler too."""
    addresses = [it.listen_address for it in dask_worker.listeners]
    return [*addresses, *filter(None, [getattr(dask_worker, "nanny", None)])]


async def lacking_isolation() -> str:
    """Say why this worker cannot isolate fully, or return "" if it can."""
    try:
        with Sandbox(policy_for(Isolation.AUTO)) as sandbox:
            missing = await asyncio.to_thread(sandbox.missing_protections)
    except JudgeError as error:
        return str(error)
    return " and ".join(f"no {each}" for each in missing)


async def lacking_payloads(keys: list[str]) -> list[str]:
    """Return the keys that this worker lacks, and drop the payloads that are long unused."""
    for key in _payloads.keys() & keys:
        _use(key)
    for key, kept in list(_payloads.items()):
        if time.monotonic() - kept.last_used > _KEPT_SECONDS:
            shutil.rmtree(_payloads.pop(key).folder, ignore_errors=True)
    return [key for key in keys if key not in _payloads]


async def keep_payloads(payloads: list[Payload], dask_worker: Worker) -> str:
    """Unpack payloads. Say why that failed, or return "" if it did not."""
    try:
        for payload in payloads:
            _payloads[payload.key] = await asyncio.to_thread(_unpack, payload, dask_worker)
    except (JudgeError, OSError) as error:
        return str(error)
    return ""


def judge(batch: bytes) -> BatchResult:
    """Judge a batch. A worker that was never checked has no payload, so it can judge nothing."""
    worker, start, records = get_worker(), time.monotonic(), {}
    try:
        policy_key, items = pickle.loads(batch)
        jobs = [_job(item, worker) for item in items]
        executor = _thread_state.executor(_use(policy_key), worker)
        with closing(judge_all(executor, jobs)) as found:
            for place, record in found:
                records[place] = record
                if time.monotonic() - start > 2 * BATCH_SECONDS:
                    break  # the rest go back, so that a run of timeouts is shared among the workers
        return BatchResult(records, time.monotonic() - start)
    except Exception as error:
        cause = f"worker {worker.name}: {message_of(error)}"
    raise JudgeError(cause)  # a bare one: Dask never reports an error that it fails to pickle


def _job(item: Item, worker: Worker) -> Job:
    """Return an item's job, as a judge error if the client has other software for it."""
    key, submission, options, wanted = item
    if (ours := software_for(submission)) != wanted:
        here, there = (", ".join(each["packages"]) or "none" for each in (ours, wanted))
        cause = f"other packages for this file's imports ({here}) than the client ({there})"
        if here == there:
            cause = f"not the same toolchain for {submission.name} as the client"
        submission = replace(submission, fault=f"worker {worker.name} has {cause}")
    return Job(_use(key), submission, options)


def _unpack(payload: Payload, worker: Worker) -> _Unpacked:
    # Only the worker's user can enter the folder, and Dask removes it with the worker's own.
    folder = Path(tempfile.mkdtemp(prefix="judge-", dir=worker.local_directory))
    value = unpack(payload, folder)
    if isinstance(value, Problem) and value.checker_file:
        with Sandbox(policy_for(Isolation.FULL)) as sandbox:
            checker_for(value).prepare(sandbox)  # it may import what this machine lacks
    return _Unpacked(value, folder)


def _use(key: str) -> Any:
    if not (kept := _payloads.get(key)):
        raise JudgeError("it was not sent the problem")
    kept.last_used = time.monotonic()
    return kept.value
