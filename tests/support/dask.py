"""A real `dask scheduler` and real `dask worker`s on loopback, each in a process of its own."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress

from distributed import Client

LOOPBACK = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")


def wait_for(condition, *processes):
    deadline = time.monotonic() + 120
    while not (found := condition()):
        for process in processes:
            assert process.poll() is None, process.communicate()
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found


class Dask:
    """A local cluster that shares no cache and no working folder with the client."""

    def __init__(self, folder, *options, env=None, security=None):
        folder.mkdir(exist_ok=True)
        self.folder, self.file = folder, folder / "scheduler.json"
        self._env = os.environ | {"JUDGE_CACHE_DIR": str(folder / "cache")} | (env or {})
        self._security = security
        self._started = []
        self.scheduler = self._start(
            "scheduler", "--port=0", "--scheduler-file", self.file, *options
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in self._started:
            self.kill(process)

    @property
    def address(self):
        def written():
            with suppress(OSError, ValueError):
                return json.loads(self.file.read_text())["address"]

        return wait_for(written, self.scheduler)

    def add(self, name, *options, env=None):
        """Start a worker. It has no nanny, so once killed it stays dead."""
        own = ("--name", name, "--nthreads=1", "--no-nanny", "--local-directory", self.folder)
        return self._start("worker", self.address, *own, *options, env=env)

    def client(self):
        return Client(self.address, security=self._security, set_as_default=False)

    def wait_for_workers(self, number):
        with self.client() as client:
            wait_for(lambda: len(client.nthreads()) == number, self.scheduler)

    @staticmethod
    def kill(process):
        if process.poll() is None:
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()

    def _start(self, *arguments, env=None):
        command = [sys.executable, "-m", "dask", *map(str, arguments), *LOOPBACK]
        with (self.folder / f"{len(self._started)}.log").open("w") as log:
            options = {"stdout": log, "stderr": log, "env": self._env | (env or {})}
            process = subprocess.Popen(command, cwd=self.folder, process_group=0, **options)
        self._started.append(process)
        return process
