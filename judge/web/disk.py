"""Tells when the site lacks room or its database, which is nobody's fault and passes."""

import errno
import os

from django.db import InterfaceError, OperationalError

from judge.sandbox import scratch
from judge.text import size

_FULL_BYTES = scratch.MAX_BYTES  # which one box may write
_ENOUGH_BYTES = 3 * _FULL_BYTES  # or a judging could fill the disk at each of its tries


def is_outage(error: BaseException | None) -> bool:
    """Return whether an error says that a disk is full, or that the database cannot be used."""
    if isinstance(error, OSError):
        return error.errno in (errno.ENOSPC, errno.EDQUOT)
    return isinstance(error, OperationalError | InterfaceError)


def is_full() -> bool:
    """Return whether a box could be failing now for want of room in the temporary folder."""
    return _free_bytes() < _FULL_BYTES


def shortage() -> str:
    """Say why no box should be started, or return "" if there is room for some."""
    if _free_bytes() >= _ENOUGH_BYTES:
        return ""
    return f"{scratch.temporary_folder()} has less than {size(_ENOUGH_BYTES)} free"


def _free_bytes() -> int:
    status = os.statvfs(scratch.temporary_folder())
    lacks_inodes = status.f_files and status.f_favail < scratch.MAX_ENTRIES
    return 0 if lacks_inodes else status.f_bavail * status.f_frsize
