"""The workers that may judge. Each has been vetted, and holds all the cargo."""

from collections.abc import Callable, Collection
from typing import Any

from distributed import Client

from judge.cluster import worker
from judge.cluster.payload import Payload
from judge.engine.notices import say_once
from judge.errors import UsageError


class WorkerPool:
    def __init__(self, client: Client) -> None:
        self.threads: dict[str, int] = {}  # by address
        self._client = client
        self._cargo: dict[str, Payload] = {}
        self._names: dict[str, str] = {}  # of all who have been seen, the refused too
        self._lost: set[str] = set()

    def refresh(self) -> None:
        """Drops those who have gone, and vets those who have come."""
        present = self._client.nthreads()
        if not self.threads:  # only then are the lost tried again: each try may take a timeout
            self._names = {at: self._names[at] for at in self._names if at not in self._lost}
            self._lost.clear()
        self.threads = {at: present[at] for at in self.threads if at in present}
        self._names = {at: self._names[at] for at in self._names if at in present}
        if present.keys() - self._names.keys():
            new = {at: about for at, about in self._described().items() if at not in self._names}
            self._names |= {at: _title(at, str(new[at]["name"])) for at in new}
            self.threads |= {at: new[at]["nthreads"] for at in new}
            self._vet(new)
            self._stock(new, self._cargo)

    def revalidate(self) -> None:
        """Vets them all anew: another process may have taken a worker's address."""
        self._names = {at: self._names[at] for at in self._names if at not in self.threads}
        self.threads = {}
        self.refresh()

    def report_paused(self) -> None:
        """Dask cannot spill cargo to disk, so such a worker may never resume."""
        for at, about in self._described().items():
            if at in self.threads and about["status"] == "paused":
                say_once(f"Dask has paused worker {self._names[at]}: raise its --memory-limit")

    def supply(self, cargoes: Collection[Payload]) -> None:
        new = {cargo.key: cargo for cargo in cargoes}
        self._cargo |= new
        self._stock(list(self.threads), new)

    def _described(self) -> dict[str, Any]:
        return dict(self._client.scheduler_info(n_workers=-1)["workers"])

    def _vet(self, addresses: Collection[str]) -> None:
        for at, software in self._ask(addresses, worker.software).items():
            if software != worker.SOFTWARE:
                self._refuse(at, f"it has {software}, and the client {worker.SOFTWARE}")
        for at, cause in self._ask(addresses, worker.lacking_isolation).items():
            if cause:
                self._refuse(at, f"it cannot isolate solutions fully: {cause}")

    def _stock(self, addresses: Collection[str], cargo: dict[str, Payload]) -> None:
        """Those who lack the same get it in one message, which the scheduler passes on."""
        lacking = self._ask(addresses, worker.lacking_cargo, list(cargo)) if cargo else {}
        for keys in filter(None, set(map(tuple, lacking.values()))):
            alike = [at for at in lacking if tuple(lacking[at]) == keys]
            for at, cause in self._ask(alike, worker.shelve, [cargo[key] for key in keys]).items():
                if cause:
                    self._refuse(at, f"it cannot set up the problem: {cause}")

    def _ask(
        self, addresses: Collection[str], function: Callable[..., object], *arguments: object
    ) -> dict[str, Any]:
        """Those of the crew who fail to answer leave it."""
        if not (asked := [at for at in addresses if at in self.threads]):
            return {}
        answers = self._client.run(function, *arguments, workers=asked, on_error="return")
        for at, answer in answers.items():
            if isinstance(answer, OSError):
                del self.threads[at]
                self._lost.add(at)
                cause = "it died, perhaps at its --memory-limit, or the scheduler cannot reach it"
                say_once(f"lost worker {self._names[at]}: {cause}")
            elif isinstance(answer, Exception):
                self._refuse(at, f"it cannot run {worker.SOFTWARE}: {answer}")
        return {at: answers[at] for at in asked if at in self.threads}

    def _refuse(self, address: str, cause: str) -> None:
        del self.threads[address]
        say_once(f"refused worker {self._names[address]}: {cause}")
        if not self.threads:
            raise UsageError("no worker of the cluster is fit to judge")


def _title(address: str, name: str) -> str:
    return address if name == address else f"{name} at {address}"
