"""The private folder into which files are unpacked."""

import os
from contextlib import ExitStack, suppress
from itertools import count
from pathlib import Path

from judge.sandbox.scratch import remove

_PREFIX = "judge-hand-ins-"


class Workspace:
    """It is made when it is first needed, and removed when `stack` is closed."""

    def __init__(self, stack: ExitStack) -> None:
        self._stack = stack
        self._numbers = count()
        self.root: Path | None = None

    def new_home(self) -> str:
        """The name for an author's folder."""
        self.root = self.root or self._make()
        return f"{self.root}{os.sep}{next(self._numbers)}"

    def _make(self) -> Path:
        import tempfile

        if os.name == "posix":
            _sweep(Path(tempfile.gettempdir()))
        root = Path(os.path.realpath(tempfile.mkdtemp(prefix=_PREFIX)))
        if os.name == "posix":
            with suppress(OSError):  # without locks, nothing is swept either
                _lock(root, self._stack)
        self._stack.callback(remove, str(root))  # before the lock goes, or a sweep could join in
        return root


def _sweep(folder: Path) -> None:
    """A run that was killed leaves its folder behind, but not its lock on it."""
    for left in folder.glob(f"{_PREFIX}*"):
        with suppress(OSError), ExitStack() as stack:
            # An empty one may be new, and about to be locked.
            if left.lstat().st_uid == os.getuid() and os.listdir(left):
                _lock(left, stack)
                remove(str(left))


def _lock(folder: Path, stack: ExitStack) -> None:
    import fcntl

    descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW)
    stack.callback(os.close, descriptor)
    fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
