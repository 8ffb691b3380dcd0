"""The folder that a box works in."""

import os
from collections.abc import Sequence
from itertools import count

MAX_BYTES = 64 << 20
MAX_ENTRIES = 2000
NAME = "work"
_LONGEST_PATH = 768  # longer names are skipped, so that no author can make `fill` fail


class Scratch:
    """A private folder that is replaced once it has been touched.

    An emptied folder's size and times could carry a message to the next box, as could a new name.
    """

    def __init__(self) -> None:
        self.root = os.path.join(temporary_folder(), f"judge-{os.urandom(8).hex()}")
        self.path = os.path.join(self.root, NAME)
        self.number = 0  # how often it has been replaced
        self._group: int | None = None
        os.mkdir(self.root, 0o700)
        self._make()

    def share_with(self, group: int) -> None:
        """Open the folder to a group, for boxes that do not run as the judge's user."""
        self._group = group
        self._share(self.root, 0o710)
        self._share(self.path, 0o770)

    def renew(self) -> None:
        """Replace the folder if a box has touched it."""
        status = os.stat(self.path)
        if status.st_mtime or status.st_atime:
            remove(self.path)
            self.number += 1
            self._make()

    def fill(self, files: tuple[tuple[str, bytes], ...]) -> None:
        """Write files under relative names. A name that ends in a slash makes a folder."""
        for name, content in files:
            if len(os.fsencode(name)) <= _LONGEST_PATH:
                folder, file = os.path.split(os.path.join(self.path, name))
                os.makedirs(folder, exist_ok=True)
                if file:
                    with open(os.path.join(folder, file), "wb", opener=_runnable) as stream:
                        stream.write(content)
        if self._group is not None:
            for folder, _, names in os.walk(self.path) if files else ():
                self._share(folder, 0o770)
                for name in names:
                    self._share(os.path.join(folder, name), 0o770)

    def collect(self, patterns: Sequence[str]) -> dict[str, bytes]:
        """Return the files that match, up to `MAX_BYTES` in all. A `*` also matches slashes."""
        from fnmatch import fnmatchcase

        found, room = {}, MAX_BYTES
        for folder, _, names in os.walk(self.path):
            for path in (os.path.join(folder, name) for name in sorted(names)):
                name = os.path.relpath(path, self.path).replace(os.sep, "/")
                is_wanted = any(fnmatchcase(name, pattern) for pattern in patterns)
                if is_wanted and os.path.isfile(path) and not os.path.islink(path):
                    with open(path, "rb") as stream:
                        found[name] = stream.read(room)
                    room -= len(found[name])
        return found

    def is_overfull(self) -> bool:
        if not os.stat(self.path).st_mtime:
            return False
        folders, entries, size = [self.path], 0, 0
        while folders:
            try:
                with os.scandir(folders.pop()) as listing:
                    for entry in listing:
                        entries += 1
                        size += entry.stat(follow_symlinks=False).st_size
                        if entries > MAX_ENTRIES or size > MAX_BYTES:
                            return True
                        if entry.is_dir(follow_symlinks=False):
                            folders.append(entry.path)
            except (FileNotFoundError, NotADirectoryError):
                continue  # the box is still at work
            except OSError:
                return True  # a folder that cannot be measured could hide anything
        return False

    def _make(self) -> None:
        os.mkdir(self.path, 0o700)
        self._share(self.path, 0o770)
        os.utime(self.path, (0, 0))

    def _share(self, path: str, mode: int) -> None:
        if self._group is not None:
            os.chown(path, -1, self._group)
            os.chmod(path, mode)


def _runnable(path: str, flags: int) -> int:
    """Open a file with the executable bit set: only the policy limits what a box executes."""
    return os.open(path, flags, 0o700)


def temporary_folder() -> str:
    usual = os.environ.get("TMPDIR", "/tmp")
    if os.name == "posix" and os.access(usual, os.W_OK | os.X_OK):
        return os.path.realpath(usual)
    import tempfile  # slow to import, so only where the usual place will not do

    return tempfile.gettempdir()


def remove(folder: str) -> None:
    """Delete a tree that a hostile program made: of any depth, with any permissions."""
    if not os.path.isdir(folder):
        return
    names = (os.path.join(folder, f"{os.urandom(4).hex()}-{number}") for number in count())
    pending = [folder]
    while pending:
        current = pending.pop()
        for entry in list(os.scandir(current)):
            if entry.is_dir(follow_symlinks=False):
                # Moved to the top, so that no path grows too long.
                os.chmod(entry.path, 0o700)
                pending.append(next(names))
                os.rename(entry.path, pending[-1])
            else:
                os.unlink(entry.path)
        if current != folder:
            os.rmdir(current)
    os.rmdir(folder)
