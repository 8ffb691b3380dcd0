"""Tracks the Dask workers that can run jobs, and sends them the problems."""

from collections.abc import Callable, Collection, Sequence
from functools import lru_cache
from typing import Any

from distributed import Client

from judge.cluster import worker
from judge.cluster.exposure import require_private
from judge.cluster.payload import pack, pack_problem
from judge.errors import UsageError
from judge.model.problem import Problem
from judge.notices import MAX_NOTICES, say
from judge.sandbox.policy import Policy

_MAX_KEYS = 4096


class WorkerPool:
    """The workers that have the client's software, and that can isolate solutions fully."""

    def __init__(self, client: Client, policy: Policy) -> None:
        self.policy = pack(policy)
        self.threads: dict[str, int] = {}  # by address
        self._client, self._say_once = client, lru_cache(MAX_NOTICES)(say)
        self._keys: dict[str, str] = {}  # of the payloads that all workers hold, by problem digest
        self._names: dict[str, str] = {}  # of every worker seen, including the refused ones
        self._lost: set[str] = set()

    @property
    def size(self) -> int:
        return sum(list(self.threads.values()))  # a copy, as any thread may ask

    def refresh(self) -> None:
        """Remove the workers that have disconnected, and check the new ones."""
        present = self._client.nthreads()
        self.threads = {at: present[at] for at in self.threads if at in present}
        # The lost ones are tried again only if no other is left: each try may take a timeout.
        retried = set() if self.threads else self._lost
        self._names = {at: self._names[at] for at in self._names.keys() & present.keys() - retried}
        self._lost &= self._names.keys()
        if present.keys() - self._names.keys():
            new = {at: about for at, about in self._described().items() if at not in self._names}
            for at, about in new.items():
                self._names[at] = at if about["name"] == at else f"{about['name']} at {at}"
                require_private(f"worker {about['name']}", [at])
                self.threads[at] = about["nthreads"]
            self._keys = {}
            for at, software in self._ask(new, worker.software).items():
                if software != worker.SOFTWARE:
                    self._refuse(at, f"it has {software}, and the client {worker.SOFTWARE}")
            # An open worker is a way into the whole cluster, so it is not enough to leave it out.
            for at, addresses in self._ask(new, worker.listening).items():
                require_private(f"worker {new[at]['name']}", addresses)
            for at, cause in self._ask(new, worker.lacking_isolation).items():
                if cause:
                    self._refuse(at, f"it cannot isolate solutions fully: {cause}")

    def revalidate(self) -> None:
        """Check every worker again, since another process may have taken its address."""
        self._names = {at: self._names[at] for at in self._names if at not in self.threads}
        self.threads = {}
        self.refresh()

    def explain_stall(self) -> None:
        """Say if there is no worker, or one is paused: Dask cannot spill its problems to disk."""
        if not self.threads:
            self._say_once("the cluster has no worker that can judge: waiting for one")
        for at, about in self._described().items():
            if at in self.threads and about["status"] == "paused":
                self._say_once(
                    f"Dask has paused worker {self._names[at]}: raise its --memory-limit"
                )

    def supply(self, problems: Sequence[Problem]) -> list[str]:
        """See that every worker has the policy and these problems. Return the problems' keys."""
        if len(self._keys) > _MAX_KEYS:
            self._keys = {}
        if new := {each.digest: each for each in problems if each.digest not in self._keys}:
            packed = [*map(pack_problem, new.values()), self.policy]
            lacking = self._ask(self.threads, worker.lacking_payloads, [key for key, _ in packed])
            # Those that lack the same get it in one message, which the scheduler passes on.
            for keys in filter(None, set(map(frozenset, lacking.values()))):
                alike = [at for at in lacking if set(lacking[at]) == keys]
                payloads = [payload for payload in packed if payload.key in keys]
                for at, cause in self._ask(alike, worker.keep_payloads, payloads).items():
                    if cause:
                        self._refuse(at, f"it cannot set up the problem: {cause}")
            self._keys.update(zip(new, (key for key, _ in packed), strict=False))
        return [self._keys[problem.digest] for problem in problems]

    def _described(self) -> dict[str, Any]:
        return dict(self._client.scheduler_info(n_workers=-1)["workers"])

    def _ask(
        self, addresses: Collection[str], function: Callable[..., object], *arguments: object
    ) -> dict[str, Any]:
        """Run `function` on each worker, and drop any worker that fails to reply."""
        if not (asked := [at for at in addresses if at in self.threads]):
            return {}
        answers = self._client.run(function, *arguments, workers=asked, on_error="return")
        for at, answer in answers.items():
            if isinstance(answer, OSError):
                del self.threads[at]
                self._lost.add(at)
                cause = "it died, perhaps at its --memory-limit, or the scheduler cannot reach it"
                self._say_once(f"lost worker {self._names[at]}: {cause}")
            elif isinstance(answer, Exception):
                self._refuse(at, f"it cannot run {worker.SOFTWARE}: {answer}")
        return {at: answers[at] for at in asked if at in self.threads}

    def _refuse(self, address: str, cause: str) -> None:
        del self.threads[address]
        self._say_once(f"refused worker {self._names[address]}: {cause}")
        if not self.threads:
            raise UsageError("no worker of the cluster is fit to judge")
