"""Finds out which files some code reads, so that a cached result can notice when one changes."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache
from pathlib import Path

from judge import cache
from judge.checkers.problem_code import is_installed
from judge.harness.python.runtime.reads import watch_reads

_SCRATCH = re.compile(r"\bjudge-[0-9a-f]{16}\b")

_recordings: ContextVar[tuple[set[str], ...]] = ContextVar("recordings", default=())
_watch_once = lru_cache(watch_reads)  # a hook cannot be removed, so one serves every recording


@contextmanager
def recording_reads() -> Iterator[set[str]]:
    """Collect the paths that the calling thread reads within the block."""
    _watch_once(record_reads)
    paths: set[str] = set()
    token = _recordings.set((*_recordings.get(), paths))
    try:
        yield paths
    finally:
        _recordings.reset(token)


def record_reads(*paths: str) -> None:
    """Count these paths as read by the calling thread."""
    for recording in _recordings.get():
        recording.update(paths)


@contextmanager
def read_log() -> Iterator[str]:
    """Yield the path of a log for a box, whose reads then count as those of the calling thread."""
    from tempfile import TemporaryDirectory

    with TemporaryDirectory() as folder:
        (log := Path(folder, "reads")).touch()
        yield str(log)
        record_reads(*map(os.fsdecode, log.read_bytes().split(b"\0")[:-1]))


def of_the_user(paths: Iterable[str], home: Path) -> list[str]:
    """Return the paths that the user could edit: those in `home`, and any that is not installed."""
    passing = ("/proc/", "/sys/", "/dev/", os.path.join(os.path.abspath(cache.folder()), ""))
    lasting = (path for path in paths if not (path.startswith(passing) or _SCRATCH.search(path)))
    return sorted(it for it in lasting if Path(it).is_relative_to(home) or not is_installed(it))
