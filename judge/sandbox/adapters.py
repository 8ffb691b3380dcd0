"""Adapters for the standard modules that make forbidden system calls for harmless purposes.

They run with the box's own rights, so no protection depends on them. A module is adapted when it
is imported, so a case that does not import it pays nothing.
"""

import errno
import os
import sys
from _frozen_importlib import BuiltinImporter, ModuleSpec
from _frozen_importlib_external import PathFinder
from _thread import get_ident
from collections.abc import Callable
from io import FileIO
from types import SimpleNamespace
from typing import Any

from judge.sandbox import guest

_USER = "solution"
_RECURSIVE_LOCK = 0  # a kind of `SemLock`


def install(*, has_seccomp: bool) -> None:
    """Adapt the server's standard library, which all of its boxes inherit."""
    if not has_seccomp:  # a box can then fork, and these adapters assume a single process
        del _ADAPTERS["_multiprocessing"], _ADAPTERS["_sqlite3"], _ADAPTERS["mmap"]
    for name in ("chmod", "fchmod", "utime"):
        setattr(os, name, _with_fallback(getattr(os, name), _leave_unchanged))
    os.truncate = _with_fallback(os.truncate, _truncate)
    os.getlogin = lambda: _USER
    os.putenv("SQLITE_TMPDIR", guest.scratch_folder)
    for name in _ADAPTERS.keys() & sys.modules.keys():
        _ADAPTERS[name](sys.modules[name])
    sys.meta_path.insert(0, _Importer(None))


def _with_fallback(
    change: Callable[..., None], fallback: Callable[..., None]
) -> Callable[..., None]:
    """Wrap a forbidden call, so that `fallback` runs in its place inside the scratch folder."""

    def attempt(path: Any, *arguments: Any, **options: Any) -> None:
        try:
            return change(path, *arguments, **options)
        except PermissionError as error:
            if not guest.is_in_scratch(path, options.get("dir_fd")):
                error.filename = path if isinstance(path, int) else os.fspath(path)
                raise
        return fallback(path, *arguments, **options)

    for supported in (os.supports_fd, os.supports_dir_fd, os.supports_follow_symlinks):
        if change in supported:
            supported.add(attempt)
    return attempt


def _leave_unchanged(path: Any, *_: object, dir_fd: int | None = None, **__: object) -> None:
    """Skip a change of mode or times, which copying or unpacking a file makes in passing."""
    os.stat(path, dir_fd=dir_fd)  # `Path.touch` relies on the error for a missing file


def _truncate(path: Any, length: int) -> None:
    with open(path, "r+b") as file:
        file.truncate(length)


def _adapt_asyncio(selector_events: Any) -> None:
    """Wake the event loop through a pipe, in place of a pair of sockets."""

    def socketpair() -> list[SimpleNamespace]:
        reader, writer = os.pipe()
        return [as_socket(FileIO(reader)), as_socket(FileIO(writer, "w"))]

    def as_socket(end: FileIO) -> SimpleNamespace:
        return SimpleNamespace(
            fileno=end.fileno,
            close=end.close,
            recv=lambda size: os.read(end.fileno(), size),
            send=lambda data: os.write(end.fileno(), data),
            setblocking=lambda blocks: os.set_blocking(end.fileno(), blocks),
        )

    members = vars(selector_events.socket) | {"socketpair": socketpair}
    selector_events.socket = SimpleNamespace(**members)


class _SemLock:
    """The lock behind `multiprocessing`, `ThreadPool` included, without shared memory."""

    SEM_VALUE_MAX = 2**31 - 1
    name = handle = None

    def __init__(self, kind: int, value: int, maxvalue: int, *_: object) -> None:
        from threading import Semaphore

        self.kind, self.maxvalue = kind, maxvalue
        self._semaphore = Semaphore(value)
        self._owner = self._depth = 0

    def acquire(self, block: bool = True, timeout: float | None = None) -> bool:
        is_held = self.kind == _RECURSIVE_LOCK and self._is_mine()
        if not (is_held or self._semaphore.acquire(block, timeout if block else None)):
            return False
        self._owner = get_ident()
        self._depth += 1
        return True

    def release(self) -> None:
        if self.kind == _RECURSIVE_LOCK and not self._is_mine():
            raise AssertionError("cannot release a lock that this thread does not hold")
        if self._get_value() >= self.maxvalue:
            raise ValueError("semaphore or lock released too many times")
        self._depth -= 1
        if self.kind != _RECURSIVE_LOCK or not self._depth:
            self._semaphore.release()

    __enter__ = acquire

    def __exit__(self, *_: object) -> None:
        self.release()

    def _is_mine(self) -> bool:
        return self._depth > 0 and self._owner == get_ident()

    def _count(self) -> int:
        return self._depth

    def _get_value(self) -> int:
        return self._semaphore._value

    def _is_zero(self) -> bool:
        return not self._get_value()


def _adapt_sqlite(module: Any) -> None:
    """Open files with SQLite's `unix-excl` driver, whose write-ahead log shares no memory."""
    plain_connect = module.connect

    def connect(database: Any, *arguments: Any, **options: Any) -> Any:
        name = os.fsdecode(database)
        if options.get("uri") and name.startswith("file:"):
            location, _, query = name.partition("?")
        elif name in ("", ":memory:") or name.startswith("file:"):
            return plain_connect(database, *arguments, **options)
        else:
            location, query = "file:" + "".join(map("%{:02x}".format, os.fsencode(name))), ""
        # The driver still shares memory for a file that is opened read-only.
        uri = f"{location}?vfs=unix-excl&{query.replace('mode=ro', 'mode=rw')}"
        try:
            connection = plain_connect(uri, *arguments, **options | {"uri": True})
        except module.OperationalError as error:
            if not guest.is_in_scratch(name.removeprefix("file:")):
                error.add_note(guest.FILES_REFUSED)
            raise
        if "mode=ro" in query:
            connection.execute("PRAGMA query_only = ON")
        return connection

    module.connect = connect


def _adapt_mmap(module: Any) -> None:
    """Make shared mappings private, where a single process cannot tell the difference."""
    read, write = module.PROT_READ, module.PROT_WRITE

    class mmap(module.mmap):  # type: ignore[misc]  # noqa: N801
        def __new__(
            cls,
            fileno: int,
            length: int,
            flags: int = module.MAP_SHARED,
            prot: int = read | write,
            access: int = module.ACCESS_DEFAULT,
            *arguments: Any,
            **options: Any,
        ) -> Any:
            if access in (module.ACCESS_READ, module.ACCESS_WRITE):
                prot = read if access == module.ACCESS_READ else prot
                access = module.ACCESS_DEFAULT
            if access == module.ACCESS_DEFAULT and flags & module.MAP_SHARED:
                if fileno != -1 and prot & write:
                    raise PermissionError(errno.EPERM, guest.MAPPING_REFUSED)
                flags = flags & ~module.MAP_SHARED | module.MAP_PRIVATE
            return super().__new__(cls, fileno, length, flags, prot, access, *arguments, **options)

    module.mmap = mmap


def _refuse_gdbm(module: Any) -> None:
    """Fail the import of GNU dbm, which needs shared memory, so that `dbm` picks another kind."""
    if getattr(module, "library", "GNU gdbm") == "GNU gdbm":  # `dbm.ndbm` may be built on it
        raise ImportError(f"GNU dbm cannot be used ({guest.MAPPING_REFUSED})")


def _adapt_pwd(pwd: Any) -> None:
    """Give the box's user a name and a home folder, since /etc/passwd cannot be read."""
    plain_getpwuid = pwd.getpwuid

    def getpwuid(uid: int, /) -> Any:
        if uid != os.getuid():
            return plain_getpwuid(uid)
        return pwd.struct_passwd((_USER, "x", uid, os.getgid(), "", guest.scratch_folder, ""))

    pwd.getpwuid = getpwuid


_ADAPTERS: dict[str, Callable[[Any], None]] = {
    "_dbm": _refuse_gdbm,
    "_gdbm": _refuse_gdbm,
    "_multiprocessing": lambda module: setattr(module, "SemLock", _SemLock),
    "_sqlite3": _adapt_sqlite,
    "asyncio.selector_events": _adapt_asyncio,
    "mimetypes": lambda module: module.knownfiles.clear(),  # they exist, but cannot be read
    "mmap": _adapt_mmap,
    # From Python 3.14, `Path.copy` gives up if one of these optimised calls is refused.
    "pathlib._os": lambda module: vars(module).update(
        _ficlone=None, _copy_file_range=None, _sendfile=None
    ),
    "pwd": _adapt_pwd,
}


class _Importer:
    """The import hook that loads a module in the usual way, and then applies its adapter."""

    def __init__(self, loader: Any) -> None:
        self._loader = loader

    def find_spec(self, name: str, path: Any = None, target: object = None) -> ModuleSpec | None:
        if name not in _ADAPTERS:
            return None
        if spec := BuiltinImporter.find_spec(name) or PathFinder.find_spec(name, path):
            spec.loader = _Importer(spec.loader)  # type: ignore[assignment]
        return spec

    def create_module(self, spec: ModuleSpec) -> Any:
        return self._loader.create_module(spec)

    def exec_module(self, module: Any) -> None:
        module.__loader__ = module.__spec__.loader = self._loader
        self._loader.exec_module(module)
        _ADAPTERS[module.__name__](module)
