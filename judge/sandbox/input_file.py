"""Standard input as a file with no name, made before its content is known."""

import os
import sys

_CAN_SEAL = sys.platform == "linux"
# Conda builds Python against headers so old that it lacks these names.
_MFD_CLOEXEC_AND_ALLOW_SEALING = 1 | 2
_F_ADD_SEALS = 1033
_F_SEAL_SHRINK_GROW_AND_WRITE = 2 | 4 | 8


def ends() -> tuple[int, int]:
    """One for the box and one for `fill`, as of a pipe."""
    if _CAN_SEAL:
        file = _memory_file()
        return os.dup(file), file
    import tempfile

    with tempfile.TemporaryFile() as unnamed:
        return os.dup(unnamed.fileno()), os.dup(unnamed.fileno())


def _memory_file() -> int:
    if hasattr(os, "memfd_create"):
        return os.memfd_create("input", _MFD_CLOEXEC_AND_ALLOW_SEALING)
    from judge.sandbox import libc

    return libc.call("memfd_create", b"input", _MFD_CLOEXEC_AND_ALLOW_SEALING)


def fill(file: int, content: bytes) -> None:
    """And close it. Sealed, it is no place for a box to keep memory that is not counted."""
    import fcntl

    try:
        done = 0
        while done < len(content):  # both ends share one position, which must stay at the start
            done += os.pwrite(file, memoryview(content)[done:], done)
        if _CAN_SEAL:
            fcntl.fcntl(file, _F_ADD_SEALS, _F_SEAL_SHRINK_GROW_AND_WRITE)
    finally:
        os.close(file)
