"""The fallback where Landlock or seccomp is missing: a root server gives each box its own user.

Such a user needs no account: it is a number that owns nothing, so it has only the rights that a
file gives to everybody. This module changes no permissions. It checks that they are enough.
"""

import _signal  # type: ignore[import-not-found]
import os
import resource
import sys
from collections.abc import Callable, Collection

from judge.sandbox import libc
from judge.sandbox.confinement import Confinement, copies_of_judge, system_has_seccomp
from judge.sandbox.messages import FIRST_UNPRIVILEGED_ID, ServerSettings
from judge.sandbox.meter import process_ids, read_stat

_MAX_TASKS = 512  # threads and processes; above `box.MAX_THREADS`, whose message is clearer


class UserUnavailable(Exception):
    """A box would not be safe as an unprivileged user, or could not work as one."""


class UserConfinement(Confinement):
    """Confinement in which each box is a user of its own.

    The server stays root, so that no box can signal or trace it. It must also stay free to change
    user, so each box installs the allowlist of system calls itself.
    """

    has_user = True

    def __init__(self, settings: ServerSettings) -> None:
        """Check the permissions, and point `sys.path` and `settings.packages` at readable paths."""
        super().__init__(settings)
        private = [*settings.private, *copies_of_judge()]
        self._group = FIRST_UNPRIVILEGED_ID + os.getpid()
        try:
            os.setgroups([])
            # `os.access` answers for the real ids, while all else is still done as root.
            os.setresgid(self._group, 0, 0)
            os.setresuid(self._group, 0, 0)
            libc.adopt_orphans()
        except OSError as error:
            raise UserUnavailable(f"only root can change user ({error.strerror})") from None
        try:
            handles = _open_closed_folders([*sys.path, *settings.packages])
            for folders in (sys.path, settings.packages, *_package_paths()):
                folders[:] = [_through(handles, folder) for folder in folders]
            _check_usable([*sys.path, *settings.packages], settings.scratch_root)
            _check_closed(private, handles)
        finally:
            os.setresuid(0, 0, 0)
            os.setresgid(0, 0, 0)

    def _confine_server(self) -> bool:
        return system_has_seccomp()

    def steps(self, scratch: str, number: int) -> list[Callable[[], object]]:
        return [self._become_user, *super().steps(scratch, number)]

    def _become_user(self) -> None:
        user = FIRST_UNPRIVILEGED_ID + os.getpid()
        os.setresgid(self._group, self._group, self._group)  # the scratch folder's group
        os.setresuid(user, user, user)
        libc.drop_privileges()
        ceiling = resource.getrlimit(resource.RLIMIT_NPROC)[1]
        tasks = _MAX_TASKS if ceiling == resource.RLIM_INFINITY else min(_MAX_TASKS, ceiling)
        resource.setrlimit(resource.RLIMIT_NPROC, (tasks, tasks))
        if self.has_seccomp:
            libc.SeccompFilter(self._allowlist).install()

    def clean_up(self, boxes: Collection[int]) -> None:
        """Kill the orphans that the server has adopted. With seccomp there can be none.

        None is reaped until all are killed: zombies count against their user's limit, so a chain
        of processes that each fork and exit cannot stay ahead.
        """
        killed: set[int] = set()
        while not self.has_seccomp:
            if found := _children().difference(boxes, killed):
                for pid in found:
                    os.kill(pid, _signal.SIGKILL)
                killed |= found
            elif killed:
                os.waitpid(killed.pop(), 0)
            else:
                return


def _children() -> set[int]:
    server = [b"%d" % os.getpid()]
    return {pid for pid in process_ids() if read_stat(pid)[1:2] == server}


def _open_closed_folders(folders: list[str]) -> dict[str, str]:
    """Open each folder that lies in a private one, and map it to the path of its descriptor."""
    closed = (path for path in folders if os.path.isdir(path) and not os.access(path, os.F_OK))
    return {path: f"/proc/self/fd/{os.open(path, os.O_RDONLY)}" for path in dict.fromkeys(closed)}


def _through(handles: dict[str, str], path: str) -> str:
    for folder, handle in handles.items():
        if f"{path}/".startswith(f"{folder}/"):
            return handle + path.removeprefix(folder)
    return path


def _package_paths() -> list[list[str]]:
    paths = (getattr(module, "__path__", None) for module in sys.modules.values())
    return [path for path in paths if isinstance(path, list)]


def _check_usable(folders: list[str], scratch: str) -> None:
    """Check that boxes can import and reach scratch, or solutions would get the blame."""
    for folder in filter(os.path.isdir, folders):
        if not os.access(folder, os.R_OK | os.X_OK):
            raise UserUnavailable(f"other users cannot read {os.path.realpath(folder)}")
        if os.access(folder, os.W_OK):
            raise UserUnavailable(f"other users can write to {os.path.realpath(folder)}")
    if not os.access(temporary := os.path.dirname(scratch), os.X_OK):
        raise UserUnavailable(f"other users cannot reach the temporary folder {temporary}")


def _check_closed(private: list[str], handles: dict[str, str]) -> None:
    for path in map(os.path.realpath, private):
        # From a descriptor, `..` leads to all that lies below the closed folder.
        detours = (
            f"{handle}/{os.path.relpath(path, os.path.realpath(folder))}"
            for folder, handle in handles.items()
        )
        rights = (os.R_OK, os.W_OK, os.X_OK)
        if any(os.access(way, right) for way in (path, *detours) for right in rights):
            raise UserUnavailable(f"{path} is open to other users")
