"""Tells when the site lacks room or its database, which is nobody's fault and passes."""

import errno
import os

from django.db import InterfaceError, OperationalError

from judge.sandbox import scratch
from judge.text import size

_FULL_BYTES = 16 << 20
_ENOUGH_BYTES = _FULL_BYTES + 2 * scratch.MAX_BYTES  # so that honest boxes cannot fill it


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
