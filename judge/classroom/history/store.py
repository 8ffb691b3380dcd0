"""One grading's use of the database: reuse results, keep the marks, and say which have moved."""

import json
import time
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from judge.classroom.history import boards
from judge.classroom.history.changes import JUDGE_FAILED, StoredMark, changes
from judge.classroom.model import Attempt
from judge.engine.executor import Fingerprint
from judge.engine.fingerprint import REASONS, differences
from judge.model.job import Job
from judge.model.record import Record
from judge.standings.points import Change, Scoreboard
from judge.store.database import begin
from judge.store.results import SqliteStore
from judge.verdicts import Verdict

_UNREADABLE = Fingerprint("{}")
_FREE_SECONDS = 0.2  # within which a small class's scoreboard is rewritten at every result
_SHARE_OF_TIME = 0.02


class Pending(NamedTuple):
    """A file that would be judged, and why."""

    author: str
    problem: str
    file: str
    reason: str


class Preview(NamedTuple):
    pending: tuple[Pending, ...]
    reused: int
    changes: tuple[Change, ...]  # those that wait for no judging


class History:
    """The stored results and marks of a class. A dry run only reads them."""

    def __init__(self, store: SqliteStore, *, dry_run: bool) -> None:
        self.store, self._dry_run = store, dry_run
        self._keys: dict[tuple[str, str | None], Fingerprint] = {}  # by problem and file
        self._rows: dict[tuple[str, str | None], int] = {}
        self._errors: dict[tuple[str, str | None], Record] = {}  # they get a row only when saved
        self._pending: list[Pending] = []
        self._start, self._spent = time.monotonic(), 0.0
        if dry_run:
            self._marks = boards.read_marks(store.db) or {}
        else:
            boards.start(store.db)

    def look_up(self, attempt: Attempt, job: Job) -> Record | None:
        """Keep an attempt's files, and return its stored record if that may be reused."""
        store, file = self.store, (attempt.problem, attempt.file)
        key = self._keys[file] = _UNREADABLE if job.submission.fault else store.fingerprint(job)
        if not self._dry_run:
            store.add_submission(attempt.author, attempt.file, job)
        if stored := store.reuse(key):
            self._rows[file] = stored.row
        elif self._dry_run:
            self._pending.append(Pending(*attempt[:3], self._why(attempt, job, key)))
        return stored.record if stored else None

    def unchanged(self, attempt: Attempt, job: Job) -> Job:
        """Return a job that was read again, as a judge error if it is not what was looked up."""
        key = self._keys[attempt.problem, attempt.file]
        if job.submission.fault or self.store.fingerprint(job) == key:
            return job
        fault = "the file changed while the grading ran"
        return job._replace(submission=replace(job.submission, fault=fault))

    def add(self, attempt: Attempt, record: Record, board_so_far: Callable[[], Scoreboard]) -> None:
        """Take a new record. A first grading also keeps a scoreboard, in case it is killed."""
        file = attempt.problem, attempt.file
        if record.verdict is not Verdict.JE and (stored := self.store.find(self._keys[file])):
            self._rows[file] = stored.row
        else:
            self._errors[file] = record
        if self._spent <= _FREE_SECONDS + _SHARE_OF_TIME * (time.monotonic() - self._start):
            before = time.thread_time()
            begin(self.store.db)
            if not boards.has_finished(self.store.db):
                boards.write(self.store.db, board := board_so_far(), self._marks_of(board))
            self._spent += time.thread_time() - before

    def save(self, board: Scoreboard) -> Scoreboard:
        """End the grading, and return the scoreboard with its `reused` and `changes`."""
        begin(db := self.store.db)
        for file, record in self._errors.items():
            self._rows[file] = self.store.add_row(self._keys[file], record)
        board = replace(board, reused=self.store.reused, changes=self._changes(board))
        boards.write(db, board, self._marks_of(board))
        boards.finish(db, board.changes)
        db.commit()
        return board

    def preview(self, board: Scoreboard) -> Preview:
        waiting = {item[:2] for item in self._pending}
        known = (
            each for each in self._changes(board) if (each.author, each.problem) not in waiting
        )
        return Preview(tuple(self._pending), self.store.reused, tuple(known))

    def _marks_of(self, board: Scoreboard) -> list[StoredMark]:
        """Pair each result with its row. One that is missing or frozen has no cases, and no row."""
        return [
            StoredMark(each, self._rows.get((each.problem, each.file)) if each.cases else None)
            for each in board.results
        ]

    def _changes(self, board: Scoreboard) -> tuple[Change, ...]:
        if (before := boards.read_marks(self.store.db)) is None:
            return ()
        after = {(mark.result.author, mark.result.problem): mark for mark in self._marks_of(board)}
        return tuple(changes(before, after, self.store.parts_of))

    def _why(self, attempt: Attempt, job: Job, key: Fingerprint) -> str:
        store, mark = self.store, self._marks.get((attempt.author, attempt.problem))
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
