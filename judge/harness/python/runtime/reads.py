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
        elif event == "sqlite3.connect":  # which opens its file in C, and also takes a URI
            is_read, arguments = True, (str(arguments[0]).removeprefix("file:").partition("?")[0],)
        else:
            return
        if is_read and isinstance(path := arguments[0], str | bytes | os.PathLike):
            folder, name = os.path.split(os.path.abspath(os.fsdecode(path)))
            if os.path.basename(folder) == "__pycache__":  # report the source instead
                folder, name = os.path.dirname(folder), f"{name.partition('.')[0]}.py"
            report(os.path.join(folder, name))

    sys.addaudithook(hook)
