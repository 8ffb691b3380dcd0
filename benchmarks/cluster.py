"""`judge grade --cluster` beside a local run on the same cores, on many small samples.

    python -m benchmarks.cluster [--samples 100000]

The scheduler, the workers and the client share the cores that the local run has to itself.
"""

import argparse
import compileall
import json
import os
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import psutil
from distributed import Client
from tabulate import tabulate

from benchmarks.speed import Row
from judge.engine.pool import usable_cores
from judge.sandbox.boot import PACKAGE

_TASKS = 100
_EMPTY_TASKS = 2000
_LOOPBACK = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")


class Cost(NamedTuple):
    seconds: float
    own_cpu: float  # of the command's own process
    megabytes: float


class Dask(NamedTuple):
    file: Path
    scheduler: psutil.Process


def write_samples(root: Path, first: int, number: int) -> None:
    """Write tasks and distinct samples, so that nothing is reused. Every third is wrong."""
    with (root / "tasks.jsonl").open("w") as file:
        for n in range(_TASKS):
            test = f"def check(candidate):\n    assert candidate([1, 2, {n}]) == {n + 3}\n"
            task = {"prompt": "def total(numbers):\n", "entry_point": "total", "test": test}
            print(json.dumps({"task_id": str(n)} | task), file=file)
    with (root / "samples.jsonl").open("w") as file:
        for n in range(first, first + number):
            code = f"    return sum(numbers) + {int(n % 3 == 0)}  # {n}\n"
            print(json.dumps({"task_id": str(n % _TASKS), "completion": code}), file=file)


def grade(root: Path, first: int, number: int, *options: object) -> Cost:
    write_samples(root, first, number)
    (db := root / "samples.db").unlink(missing_ok=True)
    command = [sys.executable, "-m", "judge", "grade", "samples.jsonl", "--problem=tasks.jsonl"]
    command += ["--db", str(db), "--format=json", *map(str, options)]
    start, cpu, peak = time.perf_counter(), 0.0, 0
    with subprocess.Popen(command, cwd=root, stdout=subprocess.DEVNULL) as child:
        watched = psutil.Process(child.pid)
        while child.poll() is None:
            with suppress(psutil.Error):
                cpu, peak = _cpu(watched), max(peak, watched.memory_info().rss)
            time.sleep(0.1)
    cost = Cost(time.perf_counter() - start, cpu, peak / 2**20)
    wrong = sum(n % 3 == 0 for n in range(first, first + number))
    with closing(sqlite3.connect(db)) as stored:
        verdicts = dict(stored.execute("SELECT verdict, count(*) FROM results GROUP BY verdict"))
    assert (child.returncode, verdicts) == (0, {"AC": number - wrong, "WA": wrong}), verdicts
    return cost


def _cpu(process: psutil.Process) -> float:
    times = process.cpu_times()
    return times.user + times.system


@contextmanager
def cluster(root: Path) -> Iterator[Dask]:
    file, started = root / "scheduler.json", []
    file.unlink(missing_ok=True)
    workers = ("--nworkers", str(usable_cores()), "--nthreads=1", "--local-directory", str(root))
    try:
        for arguments in (("scheduler", "--port=0"), ("worker", *workers)):
            command = [sys.executable, "-m", "dask", *arguments, "--scheduler-file", str(file)]
            started.append(subprocess.Popen([*command, *_LOOPBACK], stderr=subprocess.DEVNULL))
        with Client(scheduler_file=str(file)) as client:
            client.wait_for_workers(usable_cores())
        yield Dask(file, psutil.Process(started[0].pid))
    finally:
        for process in reversed(started):
            process.terminate()
            process.wait()


def cost_of_a_task(dask: Dask) -> float:
    """Return the scheduler's CPU seconds for a task that is sent and fetched alone."""
    with Client(scheduler_file=str(dask.file)) as client:
        workers, before = list(client.nthreads()), _cpu(dask.scheduler)
        for _ in range(_EMPTY_TASKS):
            client.submit(bytes, os.urandom(16 << 10), workers=workers, pure=False).result()
        return (_cpu(dask.scheduler) - before) / _EMPTY_TASKS


def rows(root: Path, samples: int) -> Iterator[Row]:
    """Yield the figures. The machine's speed drifts, so the local run is split in two halves."""
    half = samples // 2
    before = grade(root, 0, half)
    with cluster(root) as dask:
        small = grade(root, 0, samples // 10, "--cluster", dask.file)
        whole = grade(root, 0, samples, "--cluster", dask.file)
        task = cost_of_a_task(dask)
    local = before.seconds + grade(root, half, samples - half).seconds
    times = f"{whole.seconds:.0f} s, {local:.0f} s"
    yield "throughput, over the local run's", f"{local / whole.seconds:.2f}", "≥ 0.8", times
    tenth = f"{small.megabytes:.0f} MB for a tenth of the samples"
    yield "the client's memory, MB", f"{whole.megabytes:.0f}", "< 500, flat", tenth
    yield "the scheduler's CPU time for a task, ms", f"{task * 1000:.1f}", "", ""
    each = (whole.own_cpu - small.own_cpu) / (samples - samples // 10)
    yield "the client's CPU time for a sample, ms", f"{each * 1000:.2f}", "", ""
    core = whole.seconds * usable_cores() / samples
    yield "a core's time for a sample, ms", f"{core * 1000:.1f}", "", ""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--samples", type=int, default=100_000)
    samples = parser.parse_args().samples
    compileall.compile_dir(PACKAGE, quiet=2)  # as installing does
    with tempfile.TemporaryDirectory() as folder:
        os.environ["JUDGE_CACHE_DIR"] = f"{folder}/cache"
        table = list(rows(Path(folder), samples))
    headers = ("Measure", "Result", "Target", "Times")
    print(tabulate(table, headers, tablefmt="github", disable_numparse=True))


if __name__ == "__main__":
    main()
