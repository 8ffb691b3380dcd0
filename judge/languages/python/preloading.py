"""Servers that have already imported a solution's libraries, so that its cases need not.

A source only chooses among the modules below. A server has one of them, the slowest that the source
imports, since a server for each combination saves no more than it costs. A module gets its server
once importing it in box after box has cost as much as starting one, so a short run starts none.
"""

import marshal
import os
import sys
from collections.abc import Collection
from contextlib import suppress
from weakref import WeakKeyDictionary

from judge.errors import SandboxError
from judge.harness import protocol
from judge.sandbox.box import Stopped
from judge.sandbox.policy import Limits, Policy, Usage, package_folders
from judge.sandbox.sandbox import Sandbox

# A server has fewer restraints than a box, and its state is copied into every box. So list only a
# module whose import keeps no stream, working folder or random state; see also `sandbox.preload`.
# Each has the rough milliseconds of its import in a box. The first one imported is chosen.
_MODULES = {
    "pandas": 300,
    "numpy.random": 90,
    "numpy": 70,
    "asyncio": 35,
    "unittest": 20,
    "dataclasses": 10,
    "logging": 8,
    "sortedcontainers": 6,
    "pathlib": 5,
    "statistics": 5,
    "fractions": 3,
    "queue": 2,
    "decimal": 2,
    "datetime": 2,
    "random": 2,
    "copy": 2,
    "threading": 1,
    "string": 1,
    "csv": 1,
    # These come last, since on some Pythons every server has them.
    "re": 4,
    "json": 2,
    "enum": 2,
}
_BOOT_MILLISECONDS = 50
MAX_SERVERS = 4  # for each sandbox, and so for each core

_PROBE_LIMITS = Limits(time=10.0, memory=1 << 30)
_LEAST_SAVING = 0.0005  # seconds; with less, the usual server has these modules too
# Of a time limit. It is below `OVERRUN`'s margin, so that an estimate cannot get a run stopped.
_MOST_ESTIMATED = 0.2


class PythonPreloader:
    """The `Preloader` of one Python program."""

    def __init__(self, imports: Collection[str], *, are_timed: bool) -> None:
        """Take the modules that are imported before any code of the program's own has an effect."""
        self.uses = 0
        self._are_timed = are_timed
        self._modules = _chosen(imports) if sys.platform == "linux" and hasattr(os, "fork") else ()
        folders = filter(os.path.isdir, package_folders()) if self._modules else ()
        self._installed = [os.stat(folder).st_mtime_ns for folder in folders]

    def stop(self) -> None:
        self._modules = ()

    def place(self, owner: Sandbox, usual: Sandbox, limits: Limits) -> Sandbox:
        modules = self._modules
        if not modules or usual.policy.packages:  # the user's folders could shadow any library
            return usual
        servers = _servers.get(owner) or _servers.setdefault(owner, _Servers())
        policy = usual.policy._replace(preloaded=modules)
        saved = servers.saving(owner, usual, policy, self._installed)
        if not saved or (self._are_timed and saved.cpu > _MOST_ESTIMATED * limits.time):
            return usual
        self.uses += 1
        (sandbox := owner.sibling(policy)).surcharge = saved
        return sandbox


def _chosen(imports: Collection[str]) -> tuple[str, ...]:
    """Return the one module to preload, if any."""
    found = (it for it in _MODULES if any(f"{name}.".startswith(f"{it}.") for name in imports))
    return tuple(found)[:1]


class _Servers:
    """The record of one sandbox's preloading siblings, by their policies."""

    def __init__(self) -> None:
        self._installed: list[int] = []  # when each folder of packages last changed
        self._running: dict[Policy, Usage] = {}  # the least recently used comes first
        self._spent: dict[Policy, int] = {}  # milliseconds of importing, for want of a server
        self._unfit: set[Policy] = set()

    def saving(
        self, owner: Sandbox, usual: Sandbox, policy: Policy, installed: list[int]
    ) -> Usage | None:
        """Return what a server saves each box, or None if this box is to do without."""
        if installed != self._installed:  # a long-lived worker must not keep an old version
            self._close_down_to(owner, 0)
            self._installed, self._unfit = installed, set()
        saved = self._running.pop(policy, None)
        if not saved and self._is_due(policy):
            saved = _start(owner, usual, policy)
            if saved:
                self._close_down_to(owner, MAX_SERVERS - 1)
            else:
                self._unfit.add(policy)
        if saved:
            self._running[policy] = saved
        return saved

    def _is_due(self, policy: Policy) -> bool:
        """Count one more import. Return whether the earlier ones have cost as much as `_start`."""
        cost = _MODULES[policy.preloaded[0]]
        if (spent := self._spent.pop(policy, 0)) >= _BOOT_MILLISECONDS + 2 * cost:
            return policy not in self._unfit
        self._spent[policy] = spent + cost
        return False

    def _close_down_to(self, owner: Sandbox, count: int) -> None:
        while len(self._running) > count:
            del self._running[oldest := next(iter(self._running))]
            owner.close_sibling(oldest)


_servers: WeakKeyDictionary[Sandbox, _Servers] = WeakKeyDictionary()


def _start(owner: Sandbox, usual: Sandbox, policy: Policy) -> Usage | None:
    """Start a server if the imports work in a box, and return what it saves, or else None."""
    cold = _probe(usual, policy.preloaded)
    if not cold or cold.cpu < _LEAST_SAVING:
        return None
    warm = None
    try:
        (sandbox := owner.sibling(policy)).wait_until_warm()
        warm = _probe(sandbox, policy.preloaded)
    finally:
        if not warm:
            owner.close_sibling(policy)
    return warm and Usage(max(0.0, cold.cpu - warm.cpu), max(0, cold.memory - warm.memory))


def _probe(sandbox: Sandbox, modules: tuple[str, ...]) -> Usage | None:
    """Measure the imports in a box that holds nobody's code. Return None if they fail or print."""
    host, seconds = sandbox.policy.hosts[0], _PROBE_LIMITS.time
    with suppress(SandboxError, Stopped):
        with sandbox.box(host, _PROBE_LIMITS, seconds=seconds) as box:
            reply, cpu = box.ask(marshal.dumps(list(modules)), seconds), box.cpu
        if reply == [protocol.IMPORTED, True] and not box.prints:
            return Usage(cpu, box.peak_memory)
    return None
