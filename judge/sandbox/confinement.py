"""Linux's protections, put together: what the server gives up once, and what each box adds."""

import os
import sys
from collections.abc import Collection
from typing import Any

from judge.sandbox import landlock, libc, seccomp

_LIBRARY_FOLDERS = ("/lib", "/lib64", "/usr/lib", "/usr/lib64", "/usr/local/lib")
_SYSTEM_FILES = ("/etc/ld.so.cache", "/etc/localtime", "/usr/share/zoneinfo", "/dev/urandom")
_PACKAGE_FOLDERS = ("site-packages", "dist-packages")
_SINK = (os.devnull, landlock.WRITE)


class Confinement:
    """Made once in the server, which it confines as far as a server can be."""

    has_user = False

    def __init__(self, settings: dict[str, Any]) -> None:
        private, programs, may_fork = (
            settings["private"],
            settings["programs"],
            settings["may fork"],
        )
        self._scratch_rights = landlock.WRITE | (landlock.RUN if os.curdir in programs else 0)
        elsewhere = [path for path in programs if path != os.curdir]
        self.has_landlock = landlock.version() > 0
        self._grants = []
        if self.has_landlock and programs:
            self._grants = _grants_for_programs(private, elsewhere)
        elif self.has_landlock:
            self._grants = _grants_for_python(private, settings["own packages"])
        self._scratch_number: int | None = None
        self._rules = -1
        self._box_program = seccomp.box_filter(may_fork=may_fork)
        self._box_filter = libc.Filter(len(self._box_program))
        self._allowlist = seccomp.server_filter(
            may_execute=bool(programs), may_fork=may_fork, is_runtime=settings["is runtime"]
        )
        if may_fork:
            libc.adopt_orphans()
        self.has_seccomp = self._confine_server()

    def _confine_server(self) -> bool:
        libc.drop_privileges()
        return _install(self._allowlist)

    def prepare(self, scratch: str, number: int) -> None:
        """In the server: have the rules ready for boxes that work in `scratch`.

        A rule holds for a folder and not for its name, so a new `number` needs new rules.
        """
        if self.has_landlock and number != self._scratch_number:
            if self._scratch_number is not None:
                os.close(self._rules)
            self._rules = landlock.ruleset([*self._grants, (scratch, self._scratch_rights)])
            self._scratch_number = number

    def enter(self) -> None:
        """In a new box: give up the rest."""
        libc.die_with_parent()
        if self.has_landlock:
            libc.call("landlock_restrict_self", self._rules)
            os.close(self._rules)
        if self.has_seccomp:
            pid = os.getpid().to_bytes(4, sys.byteorder)
            self._box_filter.install(self._box_program.replace(seccomp.OWN_PID, pid))

    def clear_up(self, boxes: Collection[int]) -> None:
        """In the server, once a box has ended. `boxes` are those that go on."""


class UserConfinement(Confinement):
    """Boxes are also strangers. The server must stay free to make them, so each box installs
    the allowlist itself."""

    has_user = True

    def __init__(self, settings: dict[str, Any]) -> None:
        from judge.sandbox import unprivileged

        super().__init__(settings)
        closed = [*settings["private"], *_copies_of_judge()]
        self._strangers = unprivileged.UnprivilegedUsers(
            closed, settings["scratch"], settings["own packages"]
        )
        self._end_orphans = unprivileged.end_orphans

    def _confine_server(self) -> bool:
        return _has_seccomp()

    def enter(self) -> None:
        self._strangers.become()
        if self.has_seccomp:
            libc.Filter(len(self._allowlist)).install(self._allowlist)
        super().enter()

    def clear_up(self, boxes: Collection[int]) -> None:
        if not self.has_seccomp:  # which lets no box start a process
            self._end_orphans(boxes)


def confine(settings: dict[str, Any]) -> Confinement:
    if settings["unprivileged"] and not (landlock.version() and _has_seccomp()):
        from judge.sandbox.unprivileged import Unfit

        try:
            return UserConfinement(settings)
        except Unfit as cause:
            print(f"judge: no unprivileged user: {cause}", file=sys.stderr, flush=True)
    return Confinement(settings)


def _has_seccomp() -> bool:
    libc.forbid_new_privileges()
    return _install(seccomp.idle_filter())


def _install(program: bytes) -> bool:
    try:
        libc.Filter(len(program)).install(program)
    except OSError:
        return False
    return True


def _libraries() -> list[str]:
    return [*_LIBRARY_FOLDERS, os.path.join(sys.base_prefix, "lib")]


def _copies_of_judge(*other_libraries: str) -> list[str]:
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


def _grants_for_python(private: list[str], packages: list[str]) -> list[landlock.Grant]:
    """This interpreter's modules and the shared libraries, but no copy of the judge among them."""
    own_zones = os.path.join(sys.base_prefix, "share", "zoneinfo")  # Conda's Pythons have them
    readable = [*sys.path, *packages, *_SYSTEM_FILES, own_zones, *_libraries()]
    return [*landlock.grants(readable, landlock.READ, [*private, *_copies_of_judge()]), _SINK]


def _grants_for_programs(private: list[str], programs: list[str]) -> list[landlock.Grant]:
    # A dynamic program is started by the loader, which lives among the libraries.
    runnable = [*programs, *_libraries()]
    private = [*private, *_copies_of_judge(*programs)]
    return [
        *landlock.grants(_SYSTEM_FILES, landlock.READ, private),
        *landlock.grants(runnable, landlock.RUN, private),
        _SINK,
    ]
