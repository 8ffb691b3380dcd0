"""The `ResultStore` in SQLite: the rows that hold submissions, and what judging them found."""

import json
from functools import lru_cache
from pathlib import Path
from sqlite3 import Connection
from typing import Any, NamedTuple

from judge.cache import digest
from judge.checkers.dependencies import are_unchanged
from judge.engine.executor import Fingerprint
from judge.engine.fingerprint import (
    CHECKER_DATA,
    files_of,
    fingerprint,
    shared_parts,
    source_digest,
)
from judge.model.job import Job
from judge.model.results import Record
from judge.sandbox.policy import Isolation
from judge.store import codec
from judge.store.database import begin, now, storable
from judge.verdicts import Verdict

_MAX_PROBLEMS = 256


class StoredResult(NamedTuple):
    row: int
    record: Record
    outdated: str  # why it must be judged again, if it must


class SqliteStore:
    """One run's view of the stored results. `reused` counts those that earlier runs gave it."""

    def __init__(self, db: Connection, isolation: Isolation, *, rejudge: bool = False) -> None:
        self._shared_parts = lru_cache(_MAX_PROBLEMS)(shared_parts)
        self._are_unchanged = lru_cache(_MAX_PROBLEMS)(are_unchanged)
        self._homes: dict[Fingerprint, Path] = {}  # the folder of each key's problem
        self.db, self.isolation, self.rejudge, self.reused = db, isolation, rejudge, 0
        [[self._last_old_row]] = db.execute("SELECT coalesce(max(id), 0) FROM results")

    def fingerprint(self, job: Job) -> Fingerprint:
        key = fingerprint(job.submission, self._shared_parts(job.problem, job.options))
        if job.problem.checker_file:
            self._homes[key] = job.problem.checker_file.parent
        return key

    def get(self, key: Fingerprint) -> Record | None:
        return stored.record if (stored := self.reuse(key)) else None

    def put(self, key: Fingerprint, record: Record) -> Record:
        begin(self.db)
        earlier = self.find(key)
        if earlier and not earlier.outdated:
            return earlier.record
        unlink = "UPDATE results SET key = NULL WHERE key = ? AND isolation = ?"
        self.db.execute(unlink, (_digest(key), self.isolation))
        # A busy machine can cause a timeout, so one is reused only once a later run repeats it.
        seen = _timeouts(earlier.record) if earlier else set()
        self.add_row(key, record, is_unconfirmed=not _timeouts(record) <= seen)
        return record

    def commit(self) -> None:
        self.db.commit()

    def reuse(self, key: Fingerprint) -> StoredResult | None:
        if not (stored := self.find(key)) or stored.outdated:
            return None
        self.reused += stored.row <= self._last_old_row
        return stored

    def find(self, key: Fingerprint) -> StoredResult | None:
        """Return the result that is valid under this run's isolation, even if it is outdated."""
        query = (
            "SELECT id, isolation, record, unconfirmed FROM results"
            " WHERE key = ? ORDER BY isolation = ? DESC"
        )
        rows = self.db.execute(query, (_digest(key), self.isolation)).fetchall()
        for row, isolation, text, is_unconfirmed in rows:
            if _stands_for(record := codec.read_record(text), Isolation(isolation), self.isolation):
                is_old = row <= self._last_old_row
                why = self._why_outdated(key, record, is_unconfirmed) if is_old else ""
                return StoredResult(row, record, why)
        return None

    def _why_outdated(self, key: Fingerprint, record: Record, is_unconfirmed: bool) -> str:
        if self.rejudge:
            return "--rejudge was given"
        if record.dependencies and not self._are_unchanged(record.dependencies, self._homes[key]):
            return CHECKER_DATA
        return "its timeout is not confirmed yet" if is_unconfirmed else ""

    def add_row(self, key: Fingerprint, record: Record, *, is_unconfirmed: bool = False) -> Any:
        """Insert a result, and return its row. A judge error gets no key, so it is never found."""
        name = None if record.verdict is Verdict.JE else _digest(key)
        row = name, self.isolation, json.loads(key).get("source"), now(), record.verdict, key
        insert = "INSERT INTO results VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)"
        return self.db.execute(insert, (*row, codec.record_json(record), is_unconfirmed)).lastrowid

    def parts_of(self, row: int | None) -> dict[str, object]:
        """Return all that a result depended on, as a parsed fingerprint, or {} if there is none."""
        query = "SELECT basis, isolation, record FROM results WHERE id = ?"
        for text, isolation, record in self.db.execute(query, (row,)).fetchall():
            consulted = codec.read_record(record).dependencies
            return {**json.loads(text), "isolation": isolation, "dependencies": consulted}
        return {}

    def has_submission(self, author: str, job: Job) -> bool:
        query = "SELECT 1 FROM submissions WHERE author = ? AND problem = ? AND source = ?"
        return bool(self.db.execute(query, _submission_key(author, job)).fetchall())

    def add_submission(self, author: str, file: str, job: Job) -> None:
        """Keep an author's files, unless this version of them is known or could not be read."""
        if job.submission.fault:
            return
        begin(self.db)
        key, execute = _submission_key(author, job), self.db.execute
        row = *key, storable(file), now()
        if execute("INSERT OR IGNORE INTO submissions VALUES (?, ?, ?, ?, ?)", row).rowcount:
            for role, path, content in files_of(job.submission):
                name = digest([content]).hex()
                execute("INSERT OR IGNORE INTO contents VALUES (?, ?)", (name, content))
                link = key[2], role, storable(path), name
                execute("INSERT OR IGNORE INTO files VALUES (?, ?, ?, ?)", link)


def _digest(key: Fingerprint) -> str:
    return digest([key.encode()]).hex()


def _submission_key(author: str, job: Job) -> tuple[str, str, str]:
    return storable(author), storable(job.problem.id), source_digest(job.submission)


def _stands_for(record: Record, judged_under: Isolation, wanted: Isolation) -> bool:
    """Return whether a record may be reused under another isolation.

    A weaker one never stands for a stronger. Nor does a crash, which confinement may have caused,
    stand for a run without confinement.
    """
    if wanted is Isolation.PORTABLE and judged_under is not wanted:
        verdicts = {record.verdict, *(case.verdict for case in record.cases)}
        return verdicts.isdisjoint({Verdict.RE, Verdict.CE})
    return judged_under in (wanted, Isolation.FULL)


def _timeouts(record: Record) -> set[int]:
    """Return the places of the cases that timed out. Loading counts as the first place."""
    steps = enumerate((record.load_failure, *record.cases))
    return {place for place, step in steps if step and step.verdict is Verdict.TLE}
