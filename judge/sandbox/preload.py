"""The import of a policy's `preloaded` modules in a fork server. Only such a server loads it."""

import _signal  # type: ignore[import-not-found]
import os
import sys
from collections.abc import Iterable

_MOST_SECONDS = 30


def preload(modules: Iterable[str]) -> None:
    """Import the modules, or else end the process: if that fails, hangs or is unfit for a fork.

    A thread would be missing from every box. An open file would be shared by all of them, and its
    offset could carry a message from one to the next.
    """
    held = _threads_and_files()
    _signal.signal(_signal.SIGALRM, _signal.SIG_DFL)
    _signal.alarm(_MOST_SECONDS)  # while it imports, a server cannot notice that the judge has gone
    try:
        for module in modules:
            __import__(module)
    except BaseException:
        os._exit(1)
    _signal.alarm(0)
    if _threads_and_files() != held:
        os._exit(1)
    # A box gets a new `random` from that module's own hook. numpy has none.
    if generator := sys.modules.get("numpy.random"):
        os.register_at_fork(after_in_child=generator.seed)


def _threads_and_files() -> list[int]:
    folders = filter(os.path.isdir, ("/proc/self/task", "/proc/self/fd"))
    return [len(os.listdir(folder)) for folder in folders]
