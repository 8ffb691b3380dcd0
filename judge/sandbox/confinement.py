"""Linux's protections, put together: what the server gives up once, and what each box adds."""

import os
import sys
from collections.abc import Callable, Collection
from functools import partial

from judge.sandbox import landlock, libc, seccomp
from judge.sandbox.messages import ServerSettings

_LIBRARY_FOLDERS = ("/lib", "/lib64", "/usr/lib", "/usr/lib64", "/usr/local/lib")
_SYSTEM_FILES = ("/etc/ld.so.cache", "/etc/localtime", "/usr/share/zoneinfo", "/dev/urandom")
_PACKAGE_FOLDERS = ("site-packages", "dist-packages")
_DEV_NULL = (os.devnull, landlock.WRITE)


class Confinement:
    """The protections of one server and its boxes. Making it confines the server itself."""

    has_user = False

    def __init__(self, settings: ServerSettings) -> None:
        programs, may_fork = settings.programs, settings.may_fork
        self._scratch_rights = landlock.WRITE | (landlock.RUN if os.curdir in programs else 0)
        self.has_landlock = landlock.version() > 0
        grants = _grants_for_programs if programs else _grants_for_python
        self._grants = grants(settings) if self.has_landlock else []
        self._scratch_number: int | None = None
        self._rules, self._reads_own_maps = -1, settings.has_sanitizers
        self._box_filter = libc.SeccompFilter(seccomp.box_filter(may_fork=may_fork))
        self._allowlist = seccomp.server_filter(
            may_execute=bool(programs), may_fork=may_fork, is_runtime=settings.is_runtime
        )
        if may_fork:
            libc.adopt_orphans()
        self.has_seccomp = self._confine_server()

    def _confine_server(self) -> bool:
        libc.drop_privileges()
        return _install(self._allowlist)

    def steps(self, scratch: str, number: int) -> list[Callable[[], object]]:
        """Return the calls by which a newly forked box confines itself. They raise if they fail.

        A Landlock rule holds for a folder and not for its name, so a new `number` needs new rules.
        """
        steps: list[Callable[[], object]] = []
        calls, words = [libc.die_with_parent], self._box_filter.words
        if self.has_landlock:
            if number != self._scratch_number:
                if self._scratch_number is not None:
                    os.close(self._rules)
                self._rules = landlock.ruleset([*self._grants, (scratch, self._scratch_rights)])
                self._scratch_number = number
            steps += [self._grant_own_maps] * self._reads_own_maps
            calls.append(libc.prepared("landlock_restrict_self", self._rules))
            calls.append(libc.prepared("close", self._rules))
        calls += [self._box_filter.installation] * self.has_seccomp
        places = [at for at, word in enumerate(words) if word == seccomp.OWN_PID]
        return [*steps, partial(_enter, calls, words, places, os.getpid)]

    def _grant_own_maps(self) -> None:
        """Replace the rules in a box, since only then is there a process to grant."""
        own = [(os.curdir, self._scratch_rights), (f"/proc/{os.getpid()}/maps", landlock.READ)]
        rules = landlock.ruleset([*self._grants, *own])
        os.dup2(rules, self._rules)
        os.close(rules)

    def clean_up(self, boxes: Collection[int]) -> None:
        """End whatever a finished box left running, apart from the `boxes` that still run."""


def _enter(
    calls: list[libc.Call], words: memoryview, places: list[int], getpid: Callable[[], int]
) -> None:
    """Put the box's process id at its `places` among the filter's `words`, and make the calls."""
    pid = getpid()
    for at in places:
        words[at] = pid
    for call in calls:
        if call():
            raise libc.failure("confining a process")


def system_has_seccomp() -> bool:
    libc.forbid_new_privileges()
    return _install(seccomp.idle_filter())


def _install(program: bytes) -> bool:
    try:
        libc.SeccompFilter(program).install()
    except OSError:
        return False
    return True


def _libraries() -> list[str]:
    return [*_LIBRARY_FOLDERS, os.path.join(sys.base_prefix, "lib")]


def copies_of_judge(*other_libraries: str) -> list[str]:
    interpreters = [
        os.path.join(folder, name, packages)
        for folder in filter(os.path.isdir, (*_libraries(), *other_libraries))
        for name in os.listdir(folder)
        if name.startswith("python")
        for packages in _PACKAGE_FOLDERS
    ]
    # Only those that exist: a folder with a secret in it takes a rule for each of its entries,
    # and every box pays for every rule.
    copies = (os.path.join(folder, "judge") for folder in (*sys.path, *interpreters))
    return list(filter(os.path.exists, copies))


def _grants_for_python(settings: ServerSettings) -> list[landlock.Grant]:
    """Grant this interpreter's modules and the shared libraries, but no copy of the judge."""
    own_zones = os.path.join(sys.base_prefix, "share", "zoneinfo")  # Conda's Pythons have them
    own = [*settings.packages, *settings.readable]
    readable = [*sys.path, *own, *_SYSTEM_FILES, own_zones, *_libraries()]
    private = [*settings.private, *copies_of_judge()]
    return [*landlock.grants(readable, landlock.READ, private), _DEV_NULL]


def _grants_for_programs(settings: ServerSettings) -> list[landlock.Grant]:
    programs = [path for path in settings.programs if path != os.curdir]
    # A dynamic program is started by the loader, which lives among the libraries.
    runnable = [*programs, *_libraries()]
    private = [*settings.private, *copies_of_judge(*programs)]
    return [
        *landlock.grants(_SYSTEM_FILES, landlock.READ, private),
        *landlock.grants(runnable, landlock.RUN, private),
        _DEV_NULL,
    ]
