"""The messages between the judge and a fork server.

The judge first sends `ServerSettings`, and is told which protections the server has. After that:
FORK (host, scratch number, CPU seconds, address space) carries a box's ends of its five pipes, and
is answered by (pid). REAP (pid) is answered by (exit code, CPU microseconds, peak bytes).
"""

import struct
from typing import NamedTuple

FORK, REAP = 1, 2
REQUEST = struct.Struct("=5q")
REPLY = struct.Struct("=3q")
PIPES = struct.Struct("=5i")

# Plus a process id, this is a user or group id that is far above any account's.
FIRST_UNPRIVILEGED_ID = 0x70000000


class ServerSettings(NamedTuple):
    """What a server needs of a `Policy`, whose module is too heavy for it to import."""

    hosts: tuple[str, ...]
    preloaded: tuple[str, ...]
    private: tuple[str, ...]
    programs: tuple[str, ...]
    packages: list[str]
    readable: tuple[str, ...]
    trusted: bool
    unprivileged: bool
    may_fork: bool
    is_runtime: bool
    has_sanitizers: bool
    is_confined: bool
    site_packages: list[str]
    scratch_root: str
