"""Quick checks, without parsing, of whether a file is a package's and whether it has changed."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from judge import cache

METADATA = "problem.yaml"
ARCHIVES = (".zip", ".kpp")

_VERSION_KEY = re.compile(rb"^\W{0,9}problem_format_version\b", re.M)
_OWN_KEY = re.compile(rb"^\W{0,9}(?:cases|function|parameters|interface)['\"]? *:", re.M)
_FOLDERS = ("data/secret", "data/sample", "problem_statement", "input_validators")
_SEARCHED_BYTES = 16 << 20


def is_package(file: Path) -> bool:
    """Return whether a file is a package's archive or its problem.yaml."""
    if file.name != METADATA:
        return file.suffix.lower() in ARCHIVES
    try:
        with file.open("rb") as stream:
            text = stream.read(_SEARCHED_BYTES)
    except OSError:
        return False
    if b"problem_format_version" in text and _VERSION_KEY.search(text):
        return True
    return any((file.parent / name).is_dir() for name in _FOLDERS) and not _OWN_KEY.search(text)


def stamp(paths: Iterable[Path]) -> bytes:
    """Hash the sizes and times of the files under the paths: test data is too large to read."""
    return cache.digest(part for path in paths for part in _stamps(path))


def _stamps(top: Path) -> Iterator[bytes]:
    paths = [str(top)]
    for parent, folders, files in os.walk(top):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        paths += (os.path.join(parent, name) for name in sorted([*folders, *files]))
    for path in paths:
        yield os.fsencode(path)
        with suppress(OSError):
            if not os.path.isdir(path):
                status = os.stat(path)
                yield b"%d %d %d" % (status.st_size, status.st_mtime_ns, status.st_ctime_ns)
