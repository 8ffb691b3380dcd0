"""An audit hook that reports the files that a process reads."""

import os
import sys
from collections.abc import Callable

_WRITES = os.O_WRONLY | os.O_CREAT


def watch_reads(report: Callable[[str], object]) -> None:
    """Report each file that this process opens to read from now on, and each folder it lists."""

    def hook(event: str, arguments: tuple[object, ...]) -> None:
        if event == "open":
            is_read = isinstance(flags := arguments[2], int) and not flags & _WRITES
        elif event in ("os.listdir", "os.scandir"):  # an import lists every folder that it searches
            is_read = not sys._getframe(1).f_code.co_filename.startswith("<frozen importlib")
        else:
            return
        if is_read and isinstance(path := arguments[0], str | bytes | os.PathLike):
            report(_source_of(os.path.abspath(os.fsdecode(path))))

    sys.addaudithook(hook)


def log_reads(log: str) -> None:
    """Append each path that this process reads from now on to a file, ended by a null byte."""
    descriptor = os.open(log, os.O_WRONLY | os.O_APPEND)
    watch_reads(lambda path: os.write(descriptor, os.fsencode(path) + b"\0"))


def _source_of(path: str) -> str:
    folder, name = os.path.split(path)
    if os.path.basename(folder) != "__pycache__":
        return path
    return os.path.join(os.path.dirname(folder), f"{name.partition('.')[0]}.py")
