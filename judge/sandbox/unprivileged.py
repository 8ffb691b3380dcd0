"""Where Landlock or seccomp is missing, a server that is root makes each box a user of its own.

Such a user needs no account: it is a number that owns nothing, so it has only the rights that a
file gives to everybody. This module changes no permissions. It checks that they are enough.
"""

import _signal  # type: ignore[import-not-found]
import os
import resource
import sys
from collections.abc import Collection

from judge.sandbox import libc
from judge.sandbox.messages import FIRST_UNPRIVILEGED_ID

_MAX_TASKS = 512  # threads and processes; above the judge's own limit, which explains itself


class Unfit(Exception):
    """A box would not be safe as a stranger, or could not work as one."""


class UnprivilegedUsers:
    """Made once in the server, which stays root so that no box can signal or trace it."""

    def __init__(self, private: list[str], scratch: str, packages: list[str]) -> None:
        """Changes `packages` and `sys.path`, to paths that a stranger can follow."""
        self._group = FIRST_UNPRIVILEGED_ID + os.getpid()
        try:
            os.setgroups([])
            # `os.access` answers for the real ids, while all else is still done as root.
            os.setresgid(self._group, 0, 0)
            os.setresuid(self._group, 0, 0)
            libc.adopt_orphans()
        except OSError as error:
            raise Unfit(f"only root can change user ({error.strerror})") from None
        try:
            handles = _open_closed_folders([*sys.path, *packages])
            for folders in (sys.path, packages, *_package_paths()):
                folders[:] = [_through(handles, folder) for folder in folders]
            _check_usable([*sys.path, *packages], scratch)
            _check_closed(private, handles)
        finally:
            os.setresuid(0, 0, 0)
            os.setresgid(0, 0, 0)

    def become(self) -> None:
        """In a new box. Only the group is shared, and with it the scratch folder."""
        user = FIRST_UNPRIVILEGED_ID + os.getpid()
        os.setresgid(self._group, self._group, self._group)
        os.setresuid(user, user, user)
        libc.drop_privileges()
        ceiling = resource.getrlimit(resource.RLIMIT_NPROC)[1]
        tasks = _MAX_TASKS if ceiling == resource.RLIM_INFINITY else min(_MAX_TASKS, ceiling)
        resource.setrlimit(resource.RLIMIT_NPROC, (tasks, tasks))


def end_orphans(boxes: Collection[int]) -> None:
    """Whatever an ended box started has become the server's child, or descends from one.

    None is reaped until all are killed: the dead count against their user's limit, so a chain of
    processes that each fork and exit cannot stay ahead.
    """
    killed: set[int] = set()
    while True:
        if found := _children().difference(boxes, killed):
            for pid in found:
                os.kill(pid, _signal.SIGKILL)
            killed |= found
        elif killed:
            os.waitpid(killed.pop(), 0)
        else:
            return


def _children() -> set[int]:
    found, server = set(), os.getpid()
    for name in filter(str.isdigit, os.listdir("/proc")):
        try:
            with open(f"/proc/{name}/stat", "rb", buffering=0) as file:
                parent = int(file.read(4096).rpartition(b")")[2].split()[1])
        except (OSError, IndexError):
            continue  # it has gone
        if parent == server:
            found.add(int(name))
    return found


def _open_closed_folders(folders: list[str]) -> dict[str, str]:
    """An interpreter may lie in a private home. A descriptor leads to it without opening that."""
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
    """A failed import or a lost working folder would be blamed on the solution."""
    for folder in filter(os.path.isdir, folders):
        if not os.access(folder, os.R_OK | os.X_OK):
            raise Unfit(f"other users cannot read {os.path.realpath(folder)}")
        if os.access(folder, os.W_OK):
            raise Unfit(f"other users can write to {os.path.realpath(folder)}")
    if not os.access(temporary := os.path.dirname(scratch), os.X_OK):
        raise Unfit(f"other users cannot reach the temporary folder {temporary}")


def _check_closed(private: list[str], handles: dict[str, str]) -> None:
    for path in map(os.path.realpath, private):
        # From a descriptor, `..` leads to all that lies below the closed folder.
        detours = (
            f"{handle}/{os.path.relpath(path, os.path.realpath(folder))}"
            for folder, handle in handles.items()
        )
        rights = (os.R_OK, os.W_OK, os.X_OK)
        if any(os.access(way, right) for way in (path, *detours) for right in rights):
            raise Unfit(f"{path} is open to other users")
