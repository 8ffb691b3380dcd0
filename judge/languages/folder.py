"""A solution's folder, which is read within limits and never through a link out of it."""

import errno
import os
import stat
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from judge.text import size

MAX_SOURCE_BYTES = 1 << 20
MAX_NOTEBOOK_BYTES = 16 << 20  # its outputs hold pictures
MAX_MODULE_BYTES = 4 << 20
MAX_DATA_BYTES = 16 << 20
MAX_FILES = 200
_MAX_LISTED = 50_000
_INSTALLED = ("node_modules", "site-packages", "dist-packages")
_LEFT_BY_TOOLS = ("__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini", *_INSTALLED)


def is_unlisted(name: str) -> bool:
    """Return whether a file or folder is hidden, was left by a tool, or holds packages."""
    return name.startswith(".") or name in _LEFT_BY_TOOLS


def size_limit(name: str) -> int:
    return MAX_NOTEBOOK_BYTES if name.lower().endswith(".ipynb") else MAX_SOURCE_BYTES


def resolved(path: Path) -> Path:
    return Path(os.path.realpath(path))  # unlike `Path.resolve`, this allows a loop of links


def read_file(file: Path, limit: int) -> bytes:
    """Read up to one byte past `limit`, which shows that the file is too large."""
    if not stat.S_ISREG(os.stat(file).st_mode):
        raise OSError(errno.EINVAL, "it is not a regular file", str(file))
    with open(file, "rb") as stream:
        return stream.read(min(limit, os.fstat(stream.fileno()).st_size) + 1)


class SourceFolder:
    """The regular files that really lie within a folder, by their relative POSIX paths."""

    def __init__(self, root: Path, exclude: Collection[Path]) -> None:
        self.root = resolved(root)
        self.notes: list[str] = []  # on the files that were left out
        self._exclude = exclude

    def offers(self, name: str) -> bool:
        """Return whether a name is a regular file inside the folder, and is not excluded."""
        if not os.path.isfile(f"{self.root}/{name}"):
            return False
        path = resolved(self.root / name)
        return path.is_relative_to(self.root) and path not in self._exclude

    def take(self, name: str, found: dict[str, bytes], budget: int = MAX_MODULE_BYTES) -> None:
        """Add a file to `found` if all of them then fit in `budget` bytes, or else add a note."""
        room = budget - sum(map(len, found.values()))
        try:
            if len(found) < MAX_FILES and os.path.getsize(self.root / name) <= room:
                found[name] = read_file(self.root / name, room)
            else:
                limit = f"{MAX_FILES} files or {size(budget)}"
                self.notes.append(f"{name} is left out: it is past the limit of {limit}")
        except OSError as error:
            self.notes.append(f"{name} is left out: {error.strerror}")

    def names(self) -> list[str]:
        """Return the files and folders, those nearest the top first."""
        names, pending = [], [""]
        for folder in pending:  # it grows meanwhile
            with suppress(OSError):
                for entry in sorted(os.scandir(f"{self.root}/{folder}"), key=lambda it: it.name):
                    if not is_unlisted(entry.name):
                        names.append(name := folder + entry.name)
                        pending += [f"{name}/"] if entry.is_dir(follow_symlinks=False) else []
            if len(names) >= _MAX_LISTED:
                break
        return names[:_MAX_LISTED]
