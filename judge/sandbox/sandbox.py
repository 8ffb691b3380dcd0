"""A place where boxes run, one after another. Parallel work takes one sandbox for each core."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Self

from judge.errors import SandboxError, UsageError
from judge.sandbox.box import Box
from judge.sandbox.consent import require_consent
from judge.sandbox.policy import Isolation, Limits, Policy, Protection
from judge.sandbox.process import Launcher
from judge.sandbox.scratch import Scratch, remove

_FULL = (Protection.FILES, Protection.SYSTEM_CALLS)


class Sandbox:
    """Its server starts on first use, and again after any failure."""

    def __init__(self, policy: Policy) -> None:
        self.policy = policy
        self._confined: bool | None = None
        self._running: tuple[Launcher, Scratch] | None = None
        self._companions: dict[Policy, Sandbox] = {}
        self.is_abandoned: Callable[[], bool] = bool  # cancels any box, a companion's too

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
        for companion in self._companions.values():
            companion.__exit__()

    def sibling(self, policy: Policy) -> "Sandbox":
        """A second one that lasts as long as this: for other terms, or for two boxes at once."""
        if policy not in self._companions:
            self._companions[policy] = Sandbox(policy)
        self._companions[policy].is_abandoned = self.is_abandoned
        return self._companions[policy]

    def warm_up(self) -> None:
        """Let the server boot while the caller does something else."""
        with suppress(OSError):  # the first box will meet the same error, and report it
            self._start()

    def keep_to(self, core: int) -> None:
        """Linux: hold the calling thread to one core, and with it the server and its boxes."""
        with suppress(OSError):
            os.sched_setaffinity(0, [core])
            if self._running:
                self._running[0].keep_to(core)

    def missing_protections(self) -> list[Protection]:
        with self._restarting_on_failure():
            present = self._start()[0].protections()
        if Protection.USER in present:
            present |= {Protection.FILES}  # for which it stands in
        missing = [protection for protection in _FULL if protection not in present]
        if missing and self.policy.unprivileged and Protection.USER not in present:
            raise UsageError(
                f"solutions cannot be isolated: this system lacks {' and '.join(missing)}, "
                f"and they cannot run as {Protection.USER} instead"
            )
        if missing and self.policy.isolation is Isolation.FULL:
            raise UsageError(
                f"full isolation is not possible here: this system lacks {' and '.join(missing)}. "
                "Pass --isolation auto to run solutions with your own rights, under limits only"
            )
        if missing and self.policy.needs_consent:
            require_consent(" and ".join(missing))
        return missing

    @contextmanager
    def box(
        self,
        host: str,
        limits: Limits,
        *,
        seconds: float,
        stdin: bytes | None = b"",
        is_cancelled: Callable[[], bool] = lambda: False,
    ) -> Iterator[Box]:
        """A fresh box that runs `host`, whose requests will add up to at most `seconds`."""
        if self._confined is None:
            self._confined = not self.missing_protections()
        with self._restarting_on_failure():
            launcher, scratch = self._start()
            scratch.renew()
            process = launcher.launch(host, limits, seconds, has_input=bool(stdin))
            with Box(
                process,
                limits,
                scratch,
                confined=self._confined,
                spare_memory=self.policy.spare_memory,
                is_cancelled=lambda: is_cancelled() or self.is_abandoned(),
            ) as box:
                box.start(stdin)
                yield box

    def close(self) -> None:
        if self._running:
            (launcher, scratch), self._running = self._running, None
            self._confined = None
            launcher.close()
            with suppress(OSError):
                remove(scratch.root)

    def _start(self) -> tuple[Launcher, Scratch]:
        if self._running is None:
            scratch = Scratch()
            try:
                self._running = _launcher(self.policy, scratch), scratch
            except BaseException:
                remove(scratch.root)
                raise
        return self._running

    @contextmanager
    def _restarting_on_failure(self) -> Iterator[None]:
        try:
            yield
        except (OSError, SandboxError) as error:
            self.close()
            cause = f"the sandbox failed: {error}" if isinstance(error, OSError) else str(error)
            raise SandboxError(cause) from error


def _launcher(policy: Policy, scratch: Scratch) -> Launcher:
    if hasattr(os, "fork"):
        from judge.sandbox.forked import ForkLauncher

        return ForkLauncher(policy, scratch)
    from judge.sandbox.spawned import SpawnLauncher

    return SpawnLauncher(policy, scratch)
