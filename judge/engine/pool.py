"""Sandboxes that work side by side, and the policy that they share."""

import os
import threading
from _queue import SimpleQueue  # `queue` would add to every command's start
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from judge import cache
from judge.engine.future import Future
from judge.errors import SandboxError, UsageError
from judge.languages.folder import resolved
from judge.model.problem import Problem
from judge.notices import say_once
from judge.programs.python_call import hosts_for
from judge.sandbox.policy import ASK, Isolation, Policy
from judge.sandbox.sandbox import Sandbox
from judge.text import suggestion

T = TypeVar("T")
_Action = Callable[[Sandbox], object]


def policy_for(
    isolation: str,
    problems: Collection[Problem] = (),
    files: Iterable[Path] = (),
    *,
    private: Iterable[Path] = (),
    packages: Iterable[str | os.PathLike[str]] = (),
) -> Policy:
    """Return a policy that hides the judge's folders, `private`, and those of problems and files.

    With an untrusted problem, it demands full isolation whatever `isolation` says.
    """
    if isolation not in (levels := [ASK, *Isolation]):
        raise UsageError(f"there is no isolation '{isolation}'{suggestion(isolation, levels)}")
    if not all(problem.is_trusted for problem in problems):
        isolation = Isolation.FULL
    roots = tuple(dict.fromkeys(map(_package_root, packages)))
    hidden = {cache.folder(), cache.data_folder(), *private}
    hidden |= {problem.file.parent for problem in problems}
    homes = {file.absolute().parent for file in files}
    hidden |= {home for home in homes if not any(resolved(home).is_relative_to(r) for r in roots)}
    return Policy(
        hosts_for([problem.interface for problem in problems]),
        Isolation.AUTO if isolation == ASK else Isolation(isolation),
        private=tuple(sorted(map(str, hidden))),
        packages=roots,
        needs_consent=isolation == ASK,
    )


def _package_root(folder: str | os.PathLike[str]) -> str:
    if not (root := resolved(Path(folder))).is_dir():
        raise UsageError(f"--path {folder}: no such folder")
    if (root / "__init__.py").is_file():
        parent = os.path.normpath(os.path.join(folder, os.pardir))
        raise UsageError(f"--path {folder} is a package: give the folder above it, --path {parent}")
    return str(root)


def announce_weak_isolation(sandbox: Sandbox) -> None:
    """Name the protections that are missing, or raise `UsageError` if the policy needs them."""
    with suppress(SandboxError):  # each job will raise the same error, and become a judge error
        if not sandbox.policy.trusted and (missing := sandbox.missing_protections()):
            mode = "as an unprivileged user" if sandbox.policy.unprivileged else "portable mode"
            say_once(f"{mode}: solutions run without {' or '.join(missing)}")


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def cores_for(threads: int) -> Sequence[int | None]:
    """Return the core to pin each thread to, or None for each if there is a core to spare.

    With none to spare, moving between cores only costs: a fifth of the time of small cases.
    """
    if hasattr(os, "sched_getaffinity") and len(cores := os.sched_getaffinity(0)) == threads:
        return sorted(cores)
    return [None] * threads


class SandboxPool:
    """A thread and a sandbox for each of `cores`. They start on first use, and share a queue."""

    def __init__(
        self, policy: Policy, cores: Sequence[int | None], warm_up_siblings: _Action | None = None
    ) -> None:
        self._warm_up_siblings = warm_up_siblings
        self.sandboxes = [Sandbox(policy) for _ in cores]
        self._threads = [
            threading.Thread(target=self._work, args=pair, daemon=True)
            for pair in zip(self.sandboxes, cores, strict=True)
        ]
        self._queue: SimpleQueue[tuple[_Action, Future[Any]] | None] = SimpleQueue()
        self._lock = threading.Lock()
        self.is_new, self._is_closed = True, False

    def submit(self, action: Callable[[Sandbox], T]) -> Future[T]:
        future: Future[T] = Future()
        self.enqueue(lambda sandbox: future.set_result(action(sandbox)), future)
        return future

    def enqueue(self, action: _Action, future: Future[Any]) -> None:
        """Queue a step towards a future. The step stops once that is done; its error ends it."""
        with self._lock:
            if not self._is_closed:
                if self.is_new:
                    self._start()
                self._queue.put((action, future))
                return
        future.cancel()

    def close(self) -> None:
        """Cancel all unfinished work, and close the sandboxes."""
        with self._lock:
            self.is_new, self._is_closed = False, True
        for _ in self._threads:
            self._queue.put(None)
        for thread, sandbox in zip(self._threads, self.sandboxes, strict=True):
            if thread.ident:
                thread.join()
            sandbox.close()

    def warm_up(self) -> None:
        """Let the servers boot side by side, while the caller goes on."""
        for sandbox in self.sandboxes:
            sandbox.warm_up()
            if self._warm_up_siblings:
                self._warm_up_siblings(sandbox)

    def _start(self) -> None:
        self.warm_up()
        announce_weak_isolation(self.sandboxes[0])
        self.is_new = False
        for thread in self._threads:
            thread.start()

    def _work(self, sandbox: Sandbox, core: int | None) -> None:
        if core is not None:
            sandbox.pin_to(core)
        for step in iter(self._queue.get, None):
            self._run(sandbox, *step)

    def _run(self, sandbox: Sandbox, action: _Action, future: Future[Any]) -> None:
        sandbox.is_abandoned = lambda: self._is_closed or future.done()
        try:
            if not sandbox.is_abandoned():
                action(sandbox)
        except BaseException as error:
            future.set_result(error)
        finally:
            sandbox.is_abandoned = None
            if self._is_closed:
                future.cancel()
