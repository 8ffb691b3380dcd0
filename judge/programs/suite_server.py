"""The sandboxes in which pytest runs.

Importing pytest takes longer than judging a small suite. So a sandbox is kept spare: it boots
while a suite is read, lists the tests, and then passes to the first job that wants one. A large
suite has two.
"""

import atexit
import marshal
import os
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from judge import cache
from judge.harness import protocol
from judge.harness.protocol import SuiteCode
from judge.sandbox.boot import start_server_early
from judge.sandbox.box import Stopped
from judge.sandbox.policy import Isolation, Limits, Policy
from judge.sandbox.sandbox import Sandbox

_HOST = "judge.harness.python.tests.suite_host:serve"
_MOCK = "mock"
_MANY_TESTS = 12  # fewer are judged in the time that a server takes to boot
_LISTING_LIMITS = Limits(time=60.0, memory=1 << 30, output=64 << 20)

_spare: dict[Policy, list[Sandbox]] = defaultdict(list)


def warm_up(test_file: str | os.PathLike[str]) -> None:
    """Start the server that a trusted file's tests are likely to want."""
    if os.path.isfile(test_file):
        with suppress(OSError), open(test_file, "rb") as file:
            _add_spare(_policy(_MOCK.encode() in file.read(), is_trusted=True))
        start_server_early()  # for the solution


def sandbox_beside(sandbox: Sandbox, code: SuiteCode, *, is_trusted: bool) -> Sandbox:
    """Return the sandbox for the tests of the solutions in another."""
    policy = _policy(code.mentions(_MOCK), is_trusted)
    if not is_trusted:  # on a cluster, only this names the client's private folders
        return sandbox.sibling(policy._replace(private=(*policy.private, *sandbox.policy.private)))
    if sandbox.policy.unprivileged:
        return sandbox.sibling(sandbox.policy._replace(hosts=(_HOST,), preloaded=policy.preloaded))
    return sandbox.sibling(policy, partial(_take, policy))


def list_suite(
    code: SuiteCode, files: Sequence[str], data: tuple[tuple[str, bytes], ...], *, is_trusted: bool
) -> Any:
    """Return the reply of a suite's box to `protocol.LIST`, or else how that box ended."""
    from judge.programs.python_call import failure_of

    policy = _policy(code.mentions(_MOCK), is_trusted)
    sandbox, seconds = _take(policy), _LISTING_LIMITS.time
    try:
        sandbox.warm_up()
        if is_trusted and _is_worth_two_servers(code):  # a core is idle during the listing
            _add_spare(policy)
        with sandbox.box(policy.hosts[0], _LISTING_LIMITS, seconds=seconds) as box:
            box.write_files(data)
            try:
                return box.ask(marshal.dumps((tuple(code), (protocol.LIST, [*files]))), seconds)
            except Stopped as stopped:
                return failure_of(stopped, box, seconds).message
    finally:
        _spare[policy].append(sandbox)


def _policy(mocks: bool, is_trusted: bool) -> Policy:
    """Return the policy. It holds for a reference too, so what passes with it passes in a class."""
    isolation = Isolation.AUTO if is_trusted else Isolation.FULL
    private = str(cache.folder()), str(cache.data_folder())
    preloaded = ("unittest.mock",) if mocks else ()  # or its import would be most of a box's time
    return Policy((_HOST,), isolation, private, preloaded=preloaded)


def _is_worth_two_servers(code: SuiteCode) -> bool:
    tests = sum(source.count("def test") for source in code.sources.values())
    return tests >= _MANY_TESTS and (os.cpu_count() or 1) > 1


def _add_spare(policy: Policy) -> None:
    """Have a spare sandbox boot, unless one has."""
    (sandbox := _take(policy)).warm_up()
    _spare[policy].append(sandbox)


def _take(policy: Policy) -> Sandbox:
    with suppress(IndexError):
        return _spare[policy].pop()
    return Sandbox(policy)


@atexit.register
def _close() -> None:
    for sandboxes in _spare.values():
        while sandboxes:
            sandboxes.pop().close()
