"""Results that are slow to make, kept in the user's cache folder. Losing it costs only time."""

import marshal
import os
import pickle
import sys
from _blake2 import blake2b  # hashlib would load OpenSSL
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cache
from operator import attrgetter
from pathlib import Path
from typing import Any, TypeVar

from judge.files import write_whole

T = TypeVar("T")

_PACKAGE = os.path.dirname(os.path.abspath(__file__))
# The bundled problems, and the packages that no code which caches or judges may import.
_BEHIND_NO_RESULT = {"problems", "cli", "web", "remote", "reports"}
_DIGEST_BYTES = 16
MAX_BUILDS_BYTES = 256 << 20
_LEAST_ENTRY_BYTES = 64 << 10  # charged for each build, which bounds their number too


def folder() -> Path:
    return Path(os.environ.get("JUDGE_CACHE_DIR") or _user_folder("cache", "~/.cache"))


def data_folder() -> Path:
    """Return the folder for the user's own records, such as progress, which must not be lost."""
    return Path(os.environ.get("JUDGE_DATA_DIR") or _user_folder("data", "~/.local/share"))


def config_folder() -> Path:
    return _user_folder("config", "~/.config")


def _user_folder(kind: str, default: str) -> Path:
    if sys.platform == "linux":  # platformdirs would add 20 imports to every `judge run`
        base = os.environ.get(f"XDG_{kind.upper()}_HOME", "")
        return Path(base if os.path.isabs(base) else os.path.expanduser(default), "judge")
    import platformdirs

    return Path(getattr(platformdirs, f"user_{kind}_dir")("judge", appauthor=False))


def digest(parts: Iterable[bytes]) -> bytes:
    hasher = blake2b(digest_size=_DIGEST_BYTES)
    for part in parts:
        hasher.update(len(part).to_bytes(8, "big"))
        hasher.update(part)
    return hasher.digest()


def digest_of_path(path: str) -> bytes:
    """Return a digest of a file's content or a folder's names. It is empty if there is neither."""
    with suppress(OSError):
        if os.path.isdir(path):
            return digest(map(os.fsencode, sorted(set(os.listdir(path)) - {"__pycache__"})))
        if os.path.isfile(path):
            with open(path, "rb") as file:
                return digest(iter(lambda: file.read(1 << 20), b""))
    return b""


def stamp(paths: Iterable[Path]) -> bytes:
    """Hash the sizes and times of the files under the paths: test data is too large to read."""
    return digest(part for path in paths for part in _stamps(path))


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


def get_or_compute(name: str, content: bytes | None, make: Callable[[], T]) -> T:
    """Return the cached value, or else make and cache it. With no `content`, only make it."""
    if content is None:
        return make()
    value: T | None = get(name, content)
    if value is None:
        put(name, content, value := make())
    return value


def get(name: str, content: bytes) -> Any:
    """Return what this version of the judge put under `name` for this `content`, or None."""
    return _read(_entry(name), content)


def put(name: str, content: bytes, value: object) -> None:
    """Cache a value. Each name has one entry, so edits do not grow the cache."""
    _write(_entry(name), content, value)


def get_or_build(content: bytes, make: Callable[[], T]) -> T:
    """Cache as `get_or_compute` does, but keep an entry for each content while there is room."""
    entry = folder() / "builds" / content.hex()
    value: T | None = _read(entry, content)
    if value is None:
        _write(entry, content, value := make())
        _trim(entry.parent)
    with suppress(OSError):
        os.utime(entry)  # the least recently used builds are dropped first
    return value


def _trim(builds: Path) -> None:
    with suppress(OSError):  # another judge may be trimming too
        room = MAX_BUILDS_BYTES
        for entry in sorted(os.scandir(builds), key=lambda entry: -entry.stat().st_mtime_ns):
            room -= max(entry.stat().st_size, _LEAST_ENTRY_BYTES)
            if room < 0:
                os.unlink(entry)


def _entry(name: str) -> Path:
    return folder() / digest([os.fsencode(f"{name} {_PACKAGE} {sys.version}")]).hex()


def _read(entry: Path, content: bytes) -> Any:
    with suppress(OSError), entry.open("rb") as file:
        checksum, pickled = file.read(_DIGEST_BYTES), file.read()
        is_ours = not hasattr(os, "getuid") or os.fstat(file.fileno()).st_uid == os.getuid()
        if is_ours and checksum == digest([content, _code_version(), pickled]):
            return pickle.loads(pickled)
    return None


def _write(entry: Path, content: bytes, value: object) -> None:
    pickled = pickle.dumps(value)
    with suppress(OSError):
        folder().mkdir(mode=0o700, parents=True, exist_ok=True)  # it holds hidden answers
        entry.parent.mkdir(mode=0o700, exist_ok=True)
        write_whole(entry, digest([content, _code_version(), pickled]) + pickled)


def package_files() -> Iterator[tuple[str, str]]:
    """Yield the relative and the full path of each file behind a result, in a stable order."""
    folders = [_PACKAGE]
    for parent in folders:
        for entry in sorted(os.scandir(parent), key=attrgetter("name")):
            name = entry.path[len(_PACKAGE) + 1 :]
            if not entry.is_dir():
                yield name, entry.path
            elif name not in _BEHIND_NO_RESULT and entry.name != "__pycache__":
                folders.append(entry.path)


@cache
def _code_version() -> bytes:
    """Return the sizes and times of the judge's files, which are quicker to get than a digest."""
    stats = ((name, os.stat(path)) for name, path in package_files())
    return digest([marshal.dumps([(name, it.st_size, it.st_mtime_ns) for name, it in stats], 2)])
