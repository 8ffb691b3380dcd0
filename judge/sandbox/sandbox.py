"""`Sandbox`, which starts boxes one after another. Parallel work takes one for each core."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Self

from judge.errors import SandboxError, UsageError
from judge.sandbox.box import TICK, Box, Cancel
from judge.sandbox.consent import require_consent
from judge.sandbox.policy import Isolation, Limits, Policy, Protection, Usage
from judge.sandbox.process import Launcher
from judge.sandbox.scratch import Scratch, remove

_FULL = (Protection.FILES, Protection.SYSTEM_CALLS)
_MOST_TICKS_TO_BOOT = 1000
MAX_SIBLINGS = 20  # enough for every bundled language, a problem's tests and preloaded libraries


class Sandbox:
    """The source of boxes for one thread. Its server starts on first use, and after any failure."""

    def __init__(self, policy: Policy) -> None:
        self.policy = policy
        self.is_abandoned: Cancel | None = None  # cancels every box, those of siblings included
        self.surcharge = Usage()  # for each box: what it would have used to import `preloaded`
        self._confined: bool | None = None
        self._running: tuple[Launcher, Scratch] | None = None
        self._kept: tuple[object, Box | None] = None, None  # with its owner
        self._siblings: dict[Policy, Sandbox] = {}  # the least recently used comes first

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def sibling(self, policy: Policy, make: Callable[[], "Sandbox"] | None = None) -> "Sandbox":
        """Return a sandbox that closes with this one, for another policy or for two boxes at once.

        Ask again for each use: only the `MAX_SIBLINGS` most recently used stay open. `make` may
        supply a new one that has already started.
        """
        sibling = self._siblings.pop(policy, None) or (make() if make else Sandbox(policy))
        self._siblings[policy] = sibling
        sibling.is_abandoned = self.is_abandoned
        if len(self._siblings) > MAX_SIBLINGS:
            self.close_sibling(next(iter(self._siblings)))
        return sibling

    def close_sibling(self, policy: Policy) -> None:
        if sibling := self._siblings.pop(policy, None):
            sibling.close()

    def warm_up(self) -> None:
        """Let the server boot while the caller does something else."""
        with suppress(OSError):  # the first box will meet the same error, and report it
            self._start()

    def wait_until_warm(self) -> None:
        """Wait for the server to boot, unless the work is abandoned first."""
        with suppress(OSError):
            for _ in range(_MOST_TICKS_TO_BOOT):
                if self._start()[0].is_ready(TICK) or (self.is_abandoned and self.is_abandoned()):
                    return

    def pin_to(self, core: int) -> None:
        """Pin the calling thread to one core, and with it the server and its boxes (Linux)."""
        with suppress(OSError):
            os.sched_setaffinity(0, [core])
            if self._running:
                self._running[0].pin_to(core)

    def missing_protections(self) -> list[Protection]:
        """Return the protections that are missing. Raise `UsageError` if the policy needs them."""
        with self._restarting_on_failure():
            present = self._start()[0].protections()
        if Protection.USER in present:
            present |= {Protection.FILES}  # file permissions then take the place of Landlock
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
        is_cancelled: Cancel | None = None,
        owner: object = None,
    ) -> Iterator[Box]:
        """Open a fresh box that runs `host`, for requests that add up to at most `seconds`.

        If the caller sets the box's `is_kept`, the next call with the same `owner` gets it again.
        """
        if self._confined is None:
            self._confined = not self.missing_protections()
        with self._restarting_on_failure():
            box = self._take_kept(owner) or self._new_box(host, limits, seconds, stdin)
            box.cancels, was_kept, box.is_kept = (
                (is_cancelled, self.is_abandoned),
                box.is_kept,
                False,
            )
            try:
                if not was_kept:
                    box.start(stdin, self.surcharge)
                yield box
            finally:
                if box.is_kept:
                    self._kept = owner, box
                else:
                    box.close()

    def _new_box(self, host: str, limits: Limits, seconds: float, stdin: bytes | None) -> Box:
        launcher, scratch = self._start()
        scratch.renew()
        process = launcher.launch(host, limits, seconds, has_input=bool(stdin))
        spare = self.policy.spare_memory
        return Box(process, limits, scratch, confined=bool(self._confined), spare_memory=spare)

    def _take_kept(self, owner: object) -> Box | None:
        (its_owner, box), self._kept = self._kept, (None, None)
        if box and its_owner is not owner:
            box.close()
        return box if its_owner is owner else None

    def close(self) -> None:
        """Stop the server and those of all siblings, and delete their scratch folders."""
        self._stop()
        while self._siblings:
            self._siblings.popitem()[1].close()

    def _stop(self) -> None:
        with suppress(OSError, SandboxError):
            self._take_kept(self)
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
            self._stop()
            cause = f"the sandbox failed: {error}" if isinstance(error, OSError) else str(error)
            raise SandboxError(cause) from error


def _launcher(policy: Policy, scratch: Scratch) -> Launcher:
    if hasattr(os, "fork"):
        from judge.sandbox.forked import ForkLauncher

        return ForkLauncher(policy, scratch)
    from judge.sandbox.spawned import SpawnLauncher

    return SpawnLauncher(policy, scratch)
