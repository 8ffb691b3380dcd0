"""What a box may do and use, and which protections enforce that."""

import site
import sys
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

ASK = "ask"  # as `Isolation.AUTO`, but anything short of full isolation needs the user's consent


class Isolation(StrEnum):
    """How much confinement to ask for."""

    FULL = "full"  # every protection, or refuse to run
    AUTO = "auto"  # every protection that the system has
    PORTABLE = "portable"  # a fresh process and limits, as on a system that has none


class Protection(StrEnum):
    """A protection that portable mode lacks. Full isolation is FILES and SYSTEM_CALLS."""

    FILES = "file confinement (Landlock)"
    SYSTEM_CALLS = "system-call confinement (seccomp)"
    USER = "an unprivileged user"


@dataclass(frozen=True)
class Limits:
    """The limits of a box: CPU seconds for a request, resident bytes, and bytes of output."""

    time: float = 2.0
    memory: int = 256 << 20
    output: int = 8 << 20


UNTRUSTED_LIMITS = Limits(60.0, 4 << 30, 64 << 20)  # the most that an untrusted problem may set


class Usage(NamedTuple):
    """CPU seconds and resident bytes."""

    cpu: float = 0.0
    memory: int = 0


class Policy(NamedTuple):
    """The settings that all boxes of one sandbox share."""

    hosts: tuple[str, ...]  # `module:function`; the server imports the first in advance
    isolation: Isolation = Isolation.AUTO
    private: tuple[str, ...] = ()  # unreadable even if they lie among the installed packages
    programs: tuple[str, ...] = ()  # files and folders that a box may execute; "." is its own
    trusted: bool = False  # a problem's own code, which may import `judge`; it lifts no protection
    packages: tuple[str, ...] = ()  # the user's folders, which a box may read and import from
    readable: tuple[str, ...] = ()  # further files and folders that a box may read
    # Short of full isolation, boxes run as users who cannot reach `private`, or not at all.
    unprivileged: bool = False
    may_fork: bool = False  # a compiler: its processes are measured, and ended, as one
    is_runtime: bool = False  # it may map files shared but read-only, and make a socket pair
    has_sanitizers: bool = False  # it may reserve terabytes of addresses, and read /proc/self
    spare_memory: int = 0  # bytes that a runtime may hold beyond the limit
    needs_consent: bool = False  # before anything runs without full isolation
    preloaded: tuple[str, ...] = ()  # installed modules that the server imports, after the host


def package_folders() -> list[str]:
    """Return the folders of this interpreter's installed packages."""
    known = {*site.getsitepackages(), site.getusersitepackages()}
    return [folder for folder in sys.path if folder in known]
