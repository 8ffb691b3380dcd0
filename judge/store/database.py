"""Opens the file, brings it up to date, and says in plain words what went wrong with it.

SQLite's default journal is kept, and not its write-ahead log: the database then stays one file,
which can be copied or mailed, and read in a folder that cannot be written.
"""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

from judge.errors import JudgeError, UsageError
from judge.store import schema

_LOCK_SECONDS = 120  # to wait for another run's transaction
_OWNER_ONLY = 0o600


@contextmanager
def connect(file: Path, *, writing: bool) -> Iterator[sqlite3.Connection]:
    """Open and upgrade a database. A reader upgrades only a copy, and needs no file."""
    try:
        with ExitStack() as stack:
            _refuse_foreign(file)
            if writing:
                _make_private(file)
            db = stack.enter_context(_open(file if file.exists() else None))
            if _version(db, file) < len(schema.MIGRATIONS):
                if not writing:
                    stored, db = db, stack.enter_context(_open())
                    stored.backup(db)
                _migrate(db, file)
            db.execute(f"PRAGMA query_only = {not writing}")
            yield db
    except sqlite3.DatabaseError as error:
        raise _explained(error, file) from None


def database_files(file: str | os.PathLike[str] | None) -> list[Path]:
    """Return the real paths of a database, if there is one, and of its journal."""
    return [Path(os.path.realpath(file) + end) for end in ("", "-journal")] if file else []


def begin(db: sqlite3.Connection) -> None:
    """Begin to write, unless that has begun. Closing without a commit undoes the writes."""
    if not db.in_transaction:
        db.execute("BEGIN IMMEDIATE")  # two deferred transactions that both write could deadlock


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


def storable(text: str) -> str:
    """Escape the bytes of a file's name that are not UTF-8, which SQLite refuses."""
    return text.encode(errors="backslashreplace").decode()


def _open(file: Path | None = None, options: str = "mode=rw") -> "closing[sqlite3.Connection]":
    """Open a file, or else memory. Even a reader needs `rw`, to undo what a killed run left."""
    address = f"{file.absolute().as_uri()}?{options}" if file else ":memory:"
    return closing(sqlite3.connect(address, timeout=_LOCK_SECONDS, isolation_level=None, uri=True))


def _refuse_foreign(file: Path) -> None:
    """Refuse another program's database. `immutable` keeps SQLite from repairing it first."""
    if file.exists() and not file.is_file():
        raise UsageError(f"{file} is not a file")
    if file.exists() and file.stat().st_size:
        with _open(file, "immutable=1") as db:
            db.execute("PRAGMA writable_schema = ON")  # tolerates a file cut short in a commit
            if db.execute("PRAGMA application_id").fetchone()[0] != schema.APPLICATION_ID:
                raise _foreign(file)


def _make_private(file: Path) -> None:
    try:
        with suppress(FileExistsError):
            flags = os.O_WRONLY | os.O_CREAT | os.O_EXCL
            os.close(os.open(os.path.realpath(file), flags, _OWNER_ONLY))
        if not file.stat().st_size:
            file.chmod(_OWNER_ONLY)
    except OSError as error:
        raise UsageError(f"cannot create {file}: {error.strerror}") from None


def _version(db: sqlite3.Connection, file: Path) -> int:
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if version > len(schema.MIGRATIONS):
        raise UsageError(
            f"{file} was written by a newer judge (its schema is version {version}, and this "
            f"judge knows up to {len(schema.MIGRATIONS)}): upgrade judge-harness to use it"
        )
    return version


def _migrate(db: sqlite3.Connection, file: Path) -> None:
    if not _version(db, file):  # first and alone, so that even a half-made file is known as ours
        db.execute(f"PRAGMA application_id = {schema.APPLICATION_ID}")
    begin(db)
    for migration in schema.MIGRATIONS[_version(db, file) :]:  # another run may have been first
        for statement in migration:
            db.execute(statement)
    db.execute(f"PRAGMA user_version = {len(schema.MIGRATIONS)}")
    db.commit()


def _foreign(file: Path) -> UsageError:
    return UsageError(f"{file} is not a database of judge's; it was left as it is")


def _explained(error: sqlite3.DatabaseError, file: Path) -> Exception:
    resume = "what it holds is safe, and the same command resumes from there"
    match getattr(error, "sqlite_errorcode", 0) & 0xFF:
        case sqlite3.SQLITE_NOTADB:
            return _foreign(file)
        case sqlite3.SQLITE_CORRUPT:
            return UsageError(f"{file} is damaged: restore a copy, or grade into a new file")
        case sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_READONLY | sqlite3.SQLITE_PERM:
            return UsageError(f"cannot use {file}: {error}; check its rights and its folder's")
        case sqlite3.SQLITE_FULL | sqlite3.SQLITE_IOERR:
            return JudgeError(f"cannot write {file}: the disk is full or failing; {resume}")
        case sqlite3.SQLITE_BUSY:
            return JudgeError(f"another program keeps {file} locked; {resume}")
    return error
