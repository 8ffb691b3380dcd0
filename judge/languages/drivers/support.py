"""The folder of what all the programs of a language share, made once for each toolchain."""

import atexit
import os
import shutil
import subprocess
import tempfile
import threading
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from judge import cache
from judge.languages.drivers.base import Driver
from judge.languages.toolchain import BrokenToolchain, Toolchain
from judge.notices import say

_SECONDS = 600
_MOST_KEPT = 2  # folders for each language, as for two compilers that are used in turn
_DONE = "done"

_lock = threading.Lock()
_made: dict[str, Path] = {}


def support_for(driver: Driver, toolchain: Toolchain, *, is_public: bool) -> Path:
    """Return the support folder. One that `is_public` can be read by boxes of other users."""
    own = sorted(it for it in driver.file("driver.py").parent.iterdir() if it.is_file())
    home = cache.folder().resolve() / "support" / toolchain.language.id
    # Go's list of packages and Java's archives hold their own paths, so a moved folder is no use.
    made_for = repr((toolchain, is_public, home)).encode()
    key = cache.digest([made_for, *map(Path.read_bytes, own)]).hex()
    with _lock:
        if key not in _made or not _made[key].is_dir():
            kept = None if is_public else _kept(driver, toolchain, home / key)
            if not (kept or is_public):
                _announce(driver, toolchain, f"at each start, since {home} cannot be written")
            _made[key] = kept or _temporary(driver, toolchain)
        return _made[key]


def _announce(driver: Driver, toolchain: Toolchain, when: str) -> None:
    if type(driver).prepare is not Driver.prepare:
        say(f"setting up {toolchain.language.name}, which takes a while {when}")


def _kept(driver: Driver, toolchain: Toolchain, folder: Path) -> Path | None:
    """Return the folder in the cache, or None if the cache cannot be written."""
    import fcntl

    with suppress(OSError):
        if not (folder / _DONE).exists():
            cache.folder().mkdir(mode=0o700, parents=True, exist_ok=True)
            folder.parent.mkdir(parents=True, exist_ok=True)
            with open(folder.with_name(".lock"), "w") as lock:
                _announce(driver, toolchain, "the first time")
                fcntl.flock(lock, fcntl.LOCK_EX)
                _make(driver, toolchain, folder)
        if folder.stat().st_uid == os.getuid():
            return folder
    return None


def _make(driver: Driver, toolchain: Toolchain, folder: Path) -> None:
    if (folder / _DONE).exists():  # another judge was first
        return
    others = sorted(filter(Path.is_dir, folder.parent.iterdir()), key=os.path.getmtime)
    for stale in (*others[: 1 - _MOST_KEPT], folder):
        shutil.rmtree(stale, ignore_errors=True)
    folder.mkdir()
    driver.prepare(toolchain, folder, is_kept=True)
    (folder / _DONE).touch()


def _temporary(driver: Driver, toolchain: Toolchain) -> Path:
    folder = Path(tempfile.mkdtemp(prefix="judge-support-")).resolve()
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    driver.prepare(toolchain, folder, is_kept=False)
    for path in (folder, *folder.rglob("*")):
        path.chmod(0o755)
    return folder


def run_tool(command: Sequence[str | Path], folder: Path, **environment: str) -> bytes:
    """Run a toolchain's command on our own files, and return its output."""
    path = os.pathsep.join((*os.get_exec_path(), os.defpath))
    try:
        return subprocess.run(
            command,
            cwd=folder,
            env={"PATH": path, "LC_ALL": "C.UTF-8"} | environment,
            input=b"",
            capture_output=True,
            timeout=_SECONDS,
            check=True,
        ).stdout
    except (OSError, subprocess.SubprocessError) as error:
        said = (getattr(error, "stderr", None) or b"").decode(errors="replace")[:2000]
        cause = f"{os.path.basename(command[0])} cannot build the judge's own library"
        raise BrokenToolchain(f"{cause}: {said.strip() or error}") from None
