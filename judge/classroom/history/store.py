"""One grading's use of the database: reuse results, keep the marks, and say which have moved."""

import json
import time
from collections.abc import Callable
from dataclasses import astuple, replace
from typing import NamedTuple

from judge.classroom.history.boards import read_marks, write_scoreboard
from judge.classroom.history.changes import JUDGE_FAILED, Marks, StoredMark, changes
from judge.classroom.model import Attempt
from judge.engine.executor import Fingerprint
from judge.engine.fingerprint import REASONS, differences
from judge.model.job import Job
from judge.model.record import Record
from judge.standings.points import Change, Scoreboard
from judge.store.database import begin, now, storable
from judge.store.results import SqliteStore
from judge.verdicts import Verdict

_UNREADABLE = Fingerprint("{}")
_FREE_SECONDS = 0.2  # within which a small class's scoreboard is rewritten at every result
_SHARE_OF_TIME = 0.02


class PendingFile(NamedTuple):
    author: str
    problem: str
    file: str
    reason: str  # why it would be judged


class Preview(NamedTuple):
    pending: tuple[PendingFile, ...]
    reused: int
    changes: tuple[Change, ...]  # those that need no judging


class History:
    """The stored results and marks of a class. A dry run only reads them."""

    def __init__(self, store: SqliteStore, *, dry_run: bool) -> None:
        self.store, self._db, self._dry_run = store, store.db, dry_run
        self._keys: dict[tuple[str, str | None], Fingerprint] = {}  # by problem and file
        self._rows: dict[tuple[str, str | None], int] = {}
        self._errors: dict[tuple[str, str | None], Record] = {}  # they get a row only when saved
        self._pending: list[PendingFile] = []
        self._start, self._spent = time.monotonic(), 0.0
        self._marks = read_marks(store.db) if dry_run and self._has_finished() else {}
        if not dry_run:
            store.db.execute("UPDATE grading SET unfinished = ?", (now(),))

    def look_up(self, attempt: Attempt, job: Job) -> Record | None:
        """Store an attempt's files, and return its stored record if that may be reused."""
        store, file = self.store, (attempt.problem, attempt.file)
        key = self._keys[file] = _UNREADABLE if job.submission.fault else store.fingerprint(job)
        if not self._dry_run:
            store.add_submission(attempt.author, attempt.file, job)
        if stored := store.reuse(key):
            self._rows[file] = stored.row
        elif self._dry_run:
            self._pending.append(PendingFile(*attempt[:3], self._why_pending(attempt, job, key)))
        return stored.record if stored else None

    def unchanged(self, attempt: Attempt, job: Job) -> Job:
        """Return a job that was read again, as a judge error if it is not what was looked up."""
        key = self._keys[attempt.problem, attempt.file]
        if job.submission.fault or self.store.fingerprint(job) == key:
            return job
        fault = "the file changed while the grading ran"
        return job._replace(submission=replace(job.submission, fault=fault))

    def add(self, attempt: Attempt, record: Record, board_so_far: Callable[[], Scoreboard]) -> None:
        """Take a new record. A first grading also stores its scoreboard, in case it is killed."""
        file = attempt.problem, attempt.file
        if record.verdict is not Verdict.JE and (stored := self.store.find(self._keys[file])):
            self._rows[file] = stored.row
        else:
            self._errors[file] = record
        if self._spent <= _FREE_SECONDS + _SHARE_OF_TIME * (time.monotonic() - self._start):
            before = time.thread_time()
            begin(self._db)
            if not self._has_finished():
                write_scoreboard(self._db, board := board_so_far(), self._marks_of(board))
            self._spent += time.thread_time() - before

    def save(self, board: Scoreboard) -> Scoreboard:
        """End the grading, and return the scoreboard with its `reused` and `changes`."""
        begin(db := self._db)
        for file, record in self._errors.items():
            self._rows[file] = self.store.add_row(self._keys[file], record)
        board = replace(board, reused=self.store.reused, changes=self._moved(board))
        write_scoreboard(db, board, self._marks_of(board))
        in_use = "SELECT result FROM marks WHERE result IS NOT NULL"
        db.execute(f"DELETE FROM results WHERE verdict = 'JE' AND id NOT IN ({in_use})")
        finished = now()
        for change in board.changes:
            values = (storable(v) if isinstance(v, str) else v for v in astuple(change))
            db.execute("INSERT INTO changes VALUES (?, ?, ?, ?, ?, ?)", (finished, *values))
        db.execute("UPDATE grading SET unfinished = NULL, finished = ?", (finished,))
        db.commit()
        return board

    def preview(self, board: Scoreboard) -> Preview:
        waiting = {item[:2] for item in self._pending}
        known = (each for each in self._moved(board) if (each.author, each.problem) not in waiting)
        return Preview(tuple(self._pending), self.store.reused, tuple(known))

    def _has_finished(self) -> bool:
        return bool(self._db.execute("SELECT finished FROM grading").fetchone()[0])

    def _marks_of(self, board: Scoreboard) -> Marks:
        """Pair each result with its row. One that is missing or frozen has no cases, and no row."""
        rows = (self._rows.get((r.problem, r.file)) if r.cases else None for r in board.results)
        marks = map(StoredMark, board.results, rows)
        return {(mark.result.author, mark.result.problem): mark for mark in marks}

    def _moved(self, board: Scoreboard) -> tuple[Change, ...]:
        if not self._has_finished():
            return ()
        return tuple(changes(read_marks(self._db), self._marks_of(board), self.store.parts_of))

    def _why_pending(self, attempt: Attempt, job: Job, key: Fingerprint) -> str:
        store, mark = self.store, self._marks.get(attempt[:2])
        if job.submission.fault:
            return "the file cannot be read"
        if store.find(key):
            return "--rejudge was given" if store.rejudge else "its timeout is not confirmed yet"
        is_known = store.has_submission(attempt.author, job)
        if not (mark and mark.result.file):
            return "it has not been judged yet" if is_known else "a new hand-in"
        parts = json.loads(key) | {"isolation": store.isolation}
        reasons = differences(store.parts_of(mark.row), parts)
        if is_known and len(reasons) > 1:  # an attempt that is not the one behind the mark
            reasons = [reason for reason in reasons if reason != REASONS["source"]]
        return "; ".join(reasons) or JUDGE_FAILED
