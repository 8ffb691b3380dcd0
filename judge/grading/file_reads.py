"""Finds out which files some code reads, so that a cached result can notice when one changes."""

import os
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import cache as once
from pathlib import Path
from typing import Any

from judge import cache
from judge.loading.runtime.reads import watch_reads
from judge.sandbox.boot import PACKAGE

_SCRATCH = re.compile(r"\bjudge-[0-9a-f]{16}\b")
_CHUNK = 1 << 20

_reads: ContextVar[tuple[set[str], ...]] = ContextVar("reads", default=())


@contextmanager
def recording_reads() -> Iterator[set[str]]:
    """Collect the paths that the calling thread reads within the block."""
    _start_watching()
    paths: set[str] = set()
    known = set(sys.modules)
    token = _reads.set((*_reads.get(), paths))
    try:
        yield paths
    finally:
        _reads.reset(token)
        for name, file in own_modules().items():
            if name not in known:  # so that the next import reads it again, as it is then
                paths.add(file)
                del sys.modules[name]


@contextmanager
def read_log() -> Iterator[str]:
    """Give the path of a log for a box, whose reads then count as those of the calling thread."""
    from tempfile import TemporaryDirectory

    with TemporaryDirectory() as folder:
        (log := Path(folder, "reads")).touch()
        yield str(log)
        for path in set(log.read_bytes().split(b"\0")[:-1]):
            _record(os.fsdecode(path))


def _record(path: str) -> None:
    for paths in _reads.get():
        paths.add(path)


def own_modules() -> dict[str, Any]:
    """Return the file of each imported module that is not installed, by the module's name."""
    files = {
        name: getattr(it, "__dict__", {}).get("__file__") for name, it in [*sys.modules.items()]
    }
    return {name: file for name, file in files.items() if _is_own_source(file)}


def of_the_user(paths: Iterable[str], home: Path) -> list[str]:
    """Return the paths that the user could edit: those in `home`, and any that is not installed."""
    passing = ("/proc/", "/sys/", "/dev/", os.path.join(os.path.abspath(cache.folder()), ""))
    lasting = (path for path in paths if not (path.startswith(passing) or _SCRATCH.search(path)))
    return sorted(it for it in lasting if Path(it).is_relative_to(home) or not is_installed(it))


def digest_of_path(path: str) -> bytes:
    """Return a digest of a file's content or a folder's names. It is empty if there is neither."""
    with suppress(OSError):
        if os.path.isdir(path):
            names = sorted(set(os.listdir(path)) - {"__pycache__"})
            return cache.digest(map(os.fsencode, names))
        if os.path.isfile(path):
            with open(path, "rb") as file:
                return cache.digest(iter(lambda: file.read(_CHUNK), b""))
    return b""


def is_installed(path: str) -> bool:
    """Return whether a path belongs to Python, to an installed package or to the judge's code."""
    is_ours = path.startswith((PACKAGE + os.sep, os.path.dirname(os.__file__) + os.sep))
    return is_ours or not {"site-packages", "dist-packages"}.isdisjoint(path.split(os.sep))


def _is_own_source(file: object) -> bool:
    return isinstance(file, str) and file.endswith(".py") and not is_installed(file)


@once
def _start_watching() -> None:
    watch_reads(_record)  # a hook cannot be removed, so one serves every recording
