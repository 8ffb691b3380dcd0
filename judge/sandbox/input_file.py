"""Standard input as a file with no name, made before its content is known."""

import os

_CAN_SEAL = hasattr(os, "memfd_create")


def ends() -> tuple[int, int]:
    """One for the box and one for `fill`, as of a pipe."""
    if _CAN_SEAL:
        file = os.memfd_create("input", os.MFD_CLOEXEC | os.MFD_ALLOW_SEALING)
        return os.dup(file), file
    import tempfile

    with tempfile.TemporaryFile() as unnamed:
        return os.dup(unnamed.fileno()), os.dup(unnamed.fileno())


def fill(file: int, content: bytes) -> None:
    """And close it. Sealed, it is no place for a box to keep memory that is not counted."""
    import fcntl

    try:
        done = 0
        while done < len(content):  # both ends share one position, which must stay at the start
            done += os.pwrite(file, memoryview(content)[done:], done)
        if _CAN_SEAL:
            seals = fcntl.F_SEAL_WRITE | fcntl.F_SEAL_GROW | fcntl.F_SEAL_SHRINK
            fcntl.fcntl(file, fcntl.F_ADD_SEALS, seals)
    finally:
        os.close(file)
