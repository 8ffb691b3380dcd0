"""A class in the database: its reusable results, its marks, and why a mark has moved."""

import json
import os
import time
from collections.abc import Callable, Iterator, Mapping
from dataclasses import astuple, replace
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from judge.classroom.model import Attempt
from judge.classroom.step_kinds import ITEMISED, STEPS
from judge.engine.executor import Fingerprint
from judge.engine.fingerprint import REASONS, differences
from judge.errors import UsageError
from judge.model.job import Job
from judge.model.results import (
    Details,
    Record,
    RedactedRecord,
    Result,
    judged_score,
    with_timing_note,
)
from judge.standings.points import Change, Scoreboard
from judge.store import codec
from judge.store.database import begin, connect, now, storable
from judge.store.results import SqliteStore
from judge.text import decode
from judge.verdicts import Verdict

JUDGE_FAILED = "the judge failed on it last time"

_UNMARKED = {
    Verdict.PENDING: ("the freeze hides it", "the freeze no longer hides it"),
    Verdict.JE: ("the judge failed on it", JUDGE_FAILED),
}
_ROUNDING = 0.0051  # an assignment's marks are rounded to hundredths
_RESUME = "the same `judge grade` command resumes it"
_UNREADABLE = Fingerprint("{}")
_MARKS_IN_FULL = """
    SELECT details, record, content FROM marks
    LEFT JOIN results ON id = result
    LEFT JOIN files ON ? AND files.source = results.source AND role = 'main'
    LEFT JOIN contents USING (digest)
    ORDER BY place
"""
_FREE_SECONDS = 0.2  # within which a small class's scoreboard is rewritten at every result
_SHARE_OF_TIME = 0.02


class StoredMark(NamedTuple):
    result: Result
    row: int | None  # of the record that has its cases


Marks = Mapping[tuple[str, str], StoredMark]  # by author and problem
_PartsOf = Callable[[int | None], Mapping[str, object]]  # what the record in a row depended on


def changes(before: Marks, after: Marks, parts_of: _PartsOf) -> Iterator[Change]:
    for whose in {**after, **before}:
        old, new = before.get(whose), after.get(whose)
        was, now = (mark.result.score if mark else None for mark in (old, new))
        if (was and round(was, 6)) != (now and round(now, 6)):
            yield Change(*whose, was, now, _reason(old, new, parts_of))


def _reason(old: StoredMark | None, new: StoredMark | None, parts_of: _PartsOf) -> str:
    if not new:
        return "it is no longer part of this grading"
    if not old:
        return "a new hand-in" if new.result.file else "it is new to this grading"
    if event := _event(old.result, new.result):  # weights and penalties come and go with it
        steps = _adjustment_changes(old.result, new.result, is_explained=True)
        own = map(steps.get, (*ITEMISED, "unmarked", "override"))
        return "; ".join(filter(None, (event, *own)))
    reasons = differences(parts_of(old.row), parts_of(new.row))
    if not reasons and abs(judged_score(old.result) - judged_score(new.result)) >= _ROUNDING:
        reasons = ["the problem's points changed" if old.row == new.row else "it was judged again"]
    reasons += _adjustment_changes(old.result, new.result, is_explained=bool(reasons)).values()
    return "; ".join(reasons or ["the rules of scoring changed"])


def _event(was: Result, now: Result) -> str:
    """Say what gave the author a judged score or took it away, or return "" if nothing did."""
    if now.score is None and not (now.file or now.adjustments):
        return now.message
    if was.score is None and not (was.file or was.adjustments):
        return f"it had no mark, as {was.message}"
    if bool(was.file) != bool(now.file):
        return "a new hand-in" if now.file else "the hand-in is gone"
    for verdict, (begun, ended) in _UNMARKED.items():
        if (was.verdict is verdict) != (now.verdict is verdict):
            return begun if now.verdict is verdict else ended
    return ""


def _adjustment_changes(was: Result, now: Result, *, is_explained: bool) -> dict[str, str]:
    """Say how each kind of adjustment changed, unless it only passes on an earlier change."""
    old, new = ({step.kind: step for step in result.adjustments} for result in (was, now))
    reasons: dict[str, str] = {}
    for kind in {**new, **old}:
        name = STEPS[kind].noun
        is_own = kind == "override" or not (is_explained or reasons)
        if kind in ITEMISED:
            if changed := _itemised_changes(kind, was, now):
                reasons[kind] = changed
        elif kind == "unmarked":
            if kind in new:
                reasons[kind] = new[kind].reason
            elif not reasons:
                reasons[kind] = "the marking is finished"
        elif kind not in new:
            reasons[kind] = f"{name} no longer applies"
        elif kind not in old:
            reasons[kind] = f"{name} now applies: {new[kind].reason}"
        elif old[kind].reason != new[kind].reason or (
            is_own and old[kind].after != new[kind].after
        ):
            reasons[kind] = f"{name} changed: {new[kind].reason}"
    return reasons


def _itemised_changes(kind: str, was: Result, now: Result) -> str:
    """Name the steps of one kind that came and went. Their reasons state their points."""
    old, new = ([s.reason for s in each.adjustments if s.kind == kind] for each in (was, now))
    came = [f"{kind}, now: {reason}" for reason in new if reason not in old]
    went = [f"{kind}, no longer: {reason}" for reason in old if reason not in new]
    return "; ".join([*came, *went])


def read_scoreboard(
    file: str | os.PathLike[str], *, reveal: bool = False, for_page: bool = False
) -> Scoreboard:
    """Return the stored scoreboard. Its first notice says if the last grading is unfinished.

    With `for_page`, results have their source. They have no evidence, as no case is stored.
    """
    if not (path := Path(file)).exists():
        raise UsageError(f"{path}: no such file")
    with connect(path, writing=False) as db:
        db.execute("BEGIN")  # so that both queries see the same grading
        started, finished, text = db.execute("SELECT * FROM grading").fetchone()
        rows = db.execute(_MARKS_IN_FULL, (for_page,))
        results = tuple(_with_source(_result(*row, reveal=reveal), code) for *row, code in rows)
    since = _minute(started or "")
    state = f"the last grading, started {since}, did not finish or is still running"
    if not text:
        raise UsageError(f"{path} holds no scoreboard" + f": {state}; {_RESUME}" * bool(started))
    board: Scoreboard = codec.typed(Scoreboard, json.loads(text) | {"results": []})
    so_far = f"what is PENDING has no mark yet, and {_RESUME}"
    shown = f"these are the marks of {_minute(finished)}" if finished else so_far
    notices = (f"{state}; {shown}", *board.notices) if started else board.notices
    return replace(board, results=results, notices=notices)


def read_marks(db: Connection) -> Marks:
    """Return the stored marks, without their cases."""
    rows = db.execute("SELECT details, result FROM marks ORDER BY place")
    marks = (StoredMark(_result(details), row) for details, row in rows)
    return {(mark.result.author, mark.result.problem): mark for mark in marks}


def write_scoreboard(db: Connection, board: Scoreboard, marks: Marks) -> None:
    """Replace the stored scoreboard. A mark omits its record's fields, which readers redact."""
    db.execute("DELETE FROM marks")
    for whose, (result, row) in marks.items():
        details = codec.public_fields(result, without=RedactedRecord._fields if row else ())
        values = *map(storable, whose), result.score, row, codec.dumps(details)
        db.execute("INSERT INTO marks VALUES (NULL, ?, ?, ?, ?, ?)", values)
    rest = codec.dumps(codec.public_fields(board, without=["results"]))
    db.execute("UPDATE grading SET board = ?", (rest,))


def _result(details: str, record: str | None = None, *, reveal: bool = False) -> Result:
    result: Result = codec.typed(Result, {"message": ""} | json.loads(details))
    if record is None:
        return result
    shown = codec.read_record(record).redacted(reveal)
    return replace(result, notes=with_timing_note(result.notes, shown.cases), **shown._asdict())


def _with_source(result: Result, source: bytes | None) -> Result:
    if source is None:
        return result
    return replace(result, _details=Details(result.problem, decode(source), ()))


def _minute(time: str) -> str:
    return f"{time[:10]} {time[11:16]} UTC"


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
        if stored := store.find(key):
            return stored.outdated
        is_known = store.has_submission(attempt.author, job)
        if not (mark and mark.result.file):
            return "it has not been judged yet" if is_known else "a new hand-in"
        parts = json.loads(key) | {"isolation": store.isolation}
        reasons = differences(store.parts_of(mark.row), parts)
        if is_known and len(reasons) > 1:  # an attempt that is not the one behind the mark
            reasons = [reason for reason in reasons if reason != REASONS["source"]]
        return "; ".join(reasons) or JUDGE_FAILED
