"""The rows that hold submissions and what judging them found."""

import json
from sqlite3 import Connection
from typing import NamedTuple

from judge.cache import digest
from judge.engine.collector import Job
from judge.engine.fingerprint import Fingerprint, files_of, stands_for
from judge.model.record import Record
from judge.model.submission import Submission
from judge.sandbox.policy import Isolation
from judge.store import codec
from judge.store.database import now, storable
from judge.verdicts import Verdict


class Stored(NamedTuple):
    """A record, with its row. A judge error has no row until a mark needs it."""

    row: int | None
    record: Record
    isolation: Isolation
    is_unconfirmed: bool = False  # it has a timeout that only one run has seen


def key_of(basis: Fingerprint) -> str:
    return digest([codec.dumps(basis).encode()]).hex()


def find(db: Connection, key: str, wanted: Isolation) -> Stored | None:
    query = (
        "SELECT id, isolation, record, unconfirmed FROM results"
        " WHERE key = ? ORDER BY isolation = ? DESC"
    )
    for row, isolation, text, unconfirmed in db.execute(query, (key, wanted)).fetchall():
        stored = Stored(row, codec.read_record(text), Isolation(isolation), bool(unconfirmed))
        if stands_for(stored.record, stored.isolation, wanted):
            return stored
    return None


def add(
    db: Connection,
    basis: Fingerprint,
    record: Record,
    isolation: Isolation,
    replaces: Stored | None = None,
) -> Stored:
    """Stores a record. If another run has just stored the same result, that one stands for both.

    `replaces` is the earlier result that was judged again. Its row stays, but is not found again.
    """
    key = None if record.verdict is Verdict.JE else key_of(basis)
    if key and (earlier := find(db, key, isolation)) and earlier != replaces:
        return earlier
    db.execute("UPDATE results SET key = NULL WHERE key = ? AND isolation = ?", (key, isolation))
    is_unconfirmed = bool(_timeouts(record) - (_timeouts(replaces.record) if replaces else set()))
    row = (key, isolation, basis.get("source"), now(), record.verdict, codec.dumps(basis))
    cursor = db.execute(
        "INSERT INTO results VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)",
        (*row, codec.record_json(record), is_unconfirmed),
    )
    return Stored(cursor.lastrowid, record, isolation, is_unconfirmed)


def _timeouts(record: Record) -> set[int]:
    """The places of the cases that timed out. Loading counts as the first place."""
    steps = enumerate((record.load_failure, *record.cases))
    return {place for place, step in steps if step and step.verdict is Verdict.TLE}


def last_row(db: Connection) -> int:
    row: int = db.execute("SELECT coalesce(max(id), 0) FROM results").fetchone()[0]
    return row


def basis_of(db: Connection, row: int) -> Fingerprint:
    query = "SELECT basis, isolation FROM results WHERE id = ?"
    text, isolation = db.execute(query, (row,)).fetchone()
    basis: Fingerprint = json.loads(text)
    return basis | {"isolation": isolation, "row": row}


def has_submission(db: Connection, job: Job, source: object) -> bool:
    query = "SELECT 1 FROM submissions WHERE author = ? AND problem = ? AND source = ?"
    return bool(db.execute(query, (*_owner(job), source)).fetchall())


def add_submission(db: Connection, job: Job, source: object, submission: Submission) -> None:
    row = (*_owner(job), source, storable(job.file), now())
    if db.execute("INSERT OR IGNORE INTO submissions VALUES (?, ?, ?, ?, ?)", row).rowcount:
        for role, path, content in files_of(submission):
            name = digest([content]).hex()
            db.execute("INSERT OR IGNORE INTO contents VALUES (?, ?)", (name, content))
            file = (source, role, storable(path), name)
            db.execute("INSERT OR IGNORE INTO files VALUES (?, ?, ?, ?)", file)


def _owner(job: Job) -> tuple[str, str]:
    return storable(job.author), storable(job.problem.id)
