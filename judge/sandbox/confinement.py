"""Linux's protections, put together: what the server gives up once, and what each box adds."""

import os
import sys

from judge.sandbox import landlock, libc, seccomp

_LIBRARY_FOLDERS = ("/lib", "/lib64", "/usr/lib", "/usr/lib64", "/usr/local/lib")
_SYSTEM_FILES = ("/etc/ld.so.cache", "/etc/localtime", "/usr/share/zoneinfo", "/dev/urandom")
_PACKAGE_FOLDERS = ("site-packages", "dist-packages")


class Confinement:
    """Made once in the server, which it confines as far as a server can be."""

    def __init__(self, private: list[str], programs: list[str], packages: list[str]) -> None:
        self.has_landlock = landlock.version() > 0
        self._grants = _grants(private, programs, packages) if self.has_landlock else []
        self._scratch_number: int | None = None
        self._rules = -1
        self._box_program = seccomp.box_filter()
        self._box_filter = libc.Filter(len(self._box_program))
        libc.drop_privileges()
        try:
            program = seccomp.server_filter(may_execute=bool(programs))
            libc.Filter(len(program)).install(program)
            self.has_seccomp = True
        except OSError:
            self.has_seccomp = False

    def prepare(self, scratch: str, number: int) -> None:
        """In the server: have the rules ready for boxes that work in `scratch`.

        A rule holds for a folder and not for its name, so a new `number` needs new rules.
        """
        if self.has_landlock and number != self._scratch_number:
            if self._scratch_number is not None:
                os.close(self._rules)
            self._rules = landlock.ruleset([*self._grants, (scratch, landlock.WRITE)])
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


def _grants(private: list[str], programs: list[str], packages: list[str]) -> list[landlock.Grant]:
    """This interpreter's modules and the shared libraries, but no copy of the judge among them."""
    libraries = [*_LIBRARY_FOLDERS, os.path.join(sys.base_prefix, "lib")]
    interpreters = [
        os.path.join(folder, name, packages)
        for folder in filter(os.path.isdir, libraries)
        for name in os.listdir(folder)
        if name.startswith("python")
        for packages in _PACKAGE_FOLDERS
    ]
    # Only those that exist: a folder with a secret in it takes a rule for each of its entries,
    # and every box pays for every rule.
    copies = (os.path.join(folder, "judge") for folder in (*sys.path, *interpreters))
    private = [*private, *filter(os.path.exists, copies)]
    # A dynamic program is started by the loader, which lives among the libraries.
    library_rights = landlock.RUN if programs else landlock.READ
    return [
        *landlock.grants([*sys.path, *packages, *_SYSTEM_FILES], landlock.READ, private),
        *landlock.grants(libraries, library_rights, private),
        *landlock.grants(programs, landlock.RUN, private),
        (os.devnull, landlock.WRITE),
    ]
