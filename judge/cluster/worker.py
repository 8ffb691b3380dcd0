"""All that runs on a Dask worker. The coroutines are for `Client.run`, and `judge` is the task."""

import asyncio
import pickle
import shutil
import tempfile
import threading
import time
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from importlib.metadata import version
from itertools import count
from pathlib import Path
from typing import Any

from distributed import Worker, get_worker

from judge import cache
from judge.cluster.payload import USUAL_SECONDS, BatchResult, Item, JobBatch, Needs, Payload, unpack
from judge.engine.case import CaseJudge
from judge.engine.collector import Job, JudgeOptions, unjudged
from judge.engine.fingerprint import Installed, interpreter, judge_digest
from judge.engine.scheduler import Scheduler, cores_for
from judge.errors import JudgeError, message_of
from judge.model.problem import Problem
from judge.model.record import Record
from judge.programs.prepare import hosts_for
from judge.sandbox.policy import Isolation, Policy
from judge.sandbox.sandbox import Sandbox

# Plain text, so that any other version can read it; and taken now, before an upgrade on disk.
SOFTWARE = f"judge {version('judge-harness')} (code {judge_digest()[:12]}) on {interpreter()}"

_KEPT_SECONDS = 3600
_LONGEST_SECONDS = 2 * USUAL_SECONDS


@dataclass
class _Cached:
    value: Any
    folder: Path
    last_used: float = field(default_factory=time.monotonic)


class _ThreadState(threading.local):
    """Each of the worker's threads keeps a sandbox warm from one parcel to the next."""

    _numbers = count()

    def __init__(self) -> None:
        self.number = next(self._numbers)
        self._sandbox: Sandbox | None = None

    def sandbox(self, policy: Policy) -> Sandbox:
        if self._sandbox and self._sandbox.policy != policy:
            self._sandbox.close()
            self._sandbox = None
        self._sandbox = self._sandbox or Sandbox(policy)
        return self._sandbox


class _TimeIsUp(Exception):
    pass


_payloads: dict[str, _Cached] = {}
_thread_state = _ThreadState()


def software() -> str:
    return SOFTWARE


async def lacking_isolation() -> str:
    """Why this worker cannot isolate fully; empty if it can."""

    def try_it() -> str:
        try:
            with Sandbox(Policy(hosts_for(), Isolation.AUTO)) as sandbox:
                return " and ".join(f"no {each}" for each in sandbox.missing_protections())
        except JudgeError as error:
            return str(error)

    return await asyncio.to_thread(try_it)


async def lacking_cargo(keys: Iterable[str]) -> list[str]:
    """It is also the moment to drop what no grading has used for long."""
    for key in _payloads.keys() & keys:
        _take(key)
    for key, stock in list(_payloads.items()):
        if time.monotonic() - stock.last_used > _KEPT_SECONDS:
            shutil.rmtree(_payloads.pop(key).folder, ignore_errors=True)
    return [key for key in keys if key not in _payloads]


async def shelve(cargoes: list[Payload], dask_worker: Worker) -> str:
    """Why that failed; empty if it did not."""
    try:
        for cargo in cargoes:
            _payloads[cargo.key] = await asyncio.to_thread(_unpacked, cargo, dask_worker)
    except (JudgeError, OSError) as error:
        return str(error)
    return ""


def judge(packed: bytes) -> BatchResult:
    try:
        return _judge(pickle.loads(packed))
    except Exception as error:
        cause = f"worker {get_worker().name}: {message_of(error)}"
    raise JudgeError(cause)  # a bare one: Dask never reports an error that it fails to pickle


def _judge(parcel: JobBatch) -> BatchResult:
    """A worker that was never vetted has no cargo, so it can judge nothing."""
    worker, start = get_worker(), time.monotonic()
    rules, policy = _take(parcel.terms)
    private = (*policy.private, str(cache.folder()), worker.local_directory)
    sandbox = _thread_state.sandbox(policy._replace(isolation=Isolation.FULL, private=private))
    installed, records = Installed(), dict[int, Record]()
    jobs, markers = {}, {}
    for place, item in enumerate(parcel.items):
        problem, marker = _take(item.problem)
        markers[problem.digest] = marker
        job = _job(problem, item)
        if cause := _difference(item, installed):
            records[place] = unjudged(job, f"worker {worker.name} {cause}")
        else:
            jobs[place] = job
    found = _judge_for_a_while(list(jobs.values()), rules, markers, sandbox)
    for place, record in zip(jobs, found, strict=False):
        records[place] = record
    return BatchResult(records, time.monotonic() - start)


def _judge_for_a_while(
    jobs: list[Job], rules: JudgeOptions, markers: dict[str, CaseJudge], sandbox: Sandbox
) -> list[Record]:
    """The first few. The rest go back, so that a run of timeouts is shared among the workers."""
    records, deadline = [], time.monotonic() + _LONGEST_SECONDS

    def keep(_: int, record: Record) -> None:
        records.append(record)  # in order, since there is one sandbox
        if time.monotonic() > deadline:
            raise _TimeIsUp

    cores = cores_for(get_worker().state.nthreads)
    with suppress(_TimeIsUp):
        Scheduler(jobs, rules, markers).run(
            [sandbox], None, keep, [cores[_thread_state.number % len(cores)]]
        )
    return records


def _job(problem: Problem, item: Item) -> Job:
    return Job(problem, "", "", lambda: item.submission, item.banned)


def _difference(item: Item, installed: Installed) -> str:
    ours, wanted = Needs.of(item.submission, installed), item.needs
    if ours.toolchain != wanted.toolchain:
        return f"has not the same toolchain for {item.submission.name} as the client"
    if ours.packages != wanted.packages:
        here, there = (", ".join(needs.packages) or "none" for needs in (ours, wanted))
        return f"has other packages for this file's imports ({here}) than the client ({there})"
    return ""


def _unpacked(cargo: Payload, worker: Worker) -> _Cached:
    """Only the worker's user can enter the folder, and Dask removes it with the worker's own."""
    folder = Path(tempfile.mkdtemp(prefix="judge-", dir=worker.local_directory))
    value = unpack(cargo, folder)
    if isinstance(value, Problem):
        value = value, CaseJudge(value)
        if value[0].checker_file:
            value[1].checker.prepare(Sandbox(Policy(())))
    return _Cached(value, folder)


def _take(key: str) -> Any:
    if not (stock := _payloads.get(key)):
        raise JudgeError("it was not sent the problem")
    stock.last_used = time.monotonic()
    return stock.value
