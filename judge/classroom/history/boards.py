"""The rows that hold the scoreboard: of the last grading that finished, or else the one so far."""

import json
import os
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from sqlite3 import Connection

from judge.classroom.history.changes import Marks, StoredMark
from judge.errors import UsageError
from judge.model.record import RedactedRecord, with_timing_note
from judge.model.results import Result
from judge.standings.points import Change, Scoreboard
from judge.store import codec
from judge.store.database import connect, now, storable

_RESUME = "the same `judge grade` command resumes it"
_SO_FAR = f"what is PENDING has no mark yet, and {_RESUME}"


def read_scoreboard(file: str | os.PathLike[str], *, reveal: bool = False) -> Scoreboard:
    """Return the stored scoreboard. Its first notice says if the last grading is unfinished."""
    path = Path(file)
    if not path.exists():
        raise UsageError(f"{path}: no such file")
    with connect(path, writing=False) as db:
        db.execute("BEGIN")  # so that both queries see the same grading
        unfinished, finished, text = db.execute("SELECT * FROM grading").fetchone()
        if not text:
            cause = f": {_unfinished(unfinished)}; {_RESUME}" if unfinished else ""
            raise UsageError(f"{path} holds no scoreboard{cause}")
        query = "SELECT details, record FROM marks LEFT JOIN results ON id = result ORDER BY place"
        results = tuple(_result(details, record, reveal) for details, record in db.execute(query))
    board: Scoreboard = codec.typed(Scoreboard, json.loads(text) | {"results": []})
    notices = board.notices
    if unfinished:
        shown = f"these are the marks of {_spoken(finished)}" if finished else _SO_FAR
        notices = (f"{_unfinished(unfinished)}; {shown}", *notices)
    return replace(board, results=results, notices=notices)


def start(db: Connection) -> None:
    db.execute("UPDATE grading SET unfinished = ?", (now(),))


def has_finished(db: Connection) -> bool:
    return bool(db.execute("SELECT finished FROM grading").fetchone()[0])


def read_marks(db: Connection) -> Marks | None:
    """Return the marks without their cases, or None if no grading has finished."""
    if not has_finished(db):
        return None
    rows = db.execute("SELECT details, result FROM marks ORDER BY place")
    marks = (StoredMark(_result(details), row) for details, row in rows)
    return {(mark.result.author, mark.result.problem): mark for mark in marks}


def write(db: Connection, board: Scoreboard, marks: Iterable[StoredMark]) -> None:
    db.execute("DELETE FROM marks")
    db.executemany("INSERT INTO marks VALUES (NULL, ?, ?, ?, ?, ?)", map(_mark_row, marks))
    rest = codec.dumps(codec.public_fields(board, without=["results"]))
    db.execute("UPDATE grading SET board = ?", (rest,))


def finish(db: Connection, changes: Iterable[Change]) -> None:
    time = now()
    db.execute(
        "DELETE FROM results WHERE verdict = 'JE'"
        " AND id NOT IN (SELECT result FROM marks WHERE result IS NOT NULL)"
    )
    for change in changes:
        whose = map(storable, (change.author, change.problem))
        row = (time, *whose, change.before, change.after, storable(change.reason))
        db.execute("INSERT INTO changes VALUES (?, ?, ?, ?, ?, ?)", row)
    db.execute("UPDATE grading SET unfinished = NULL, finished = ?", (time,))


def _mark_row(mark: StoredMark) -> tuple[object, ...]:
    """Return a mark's row. It omits what the record holds, which each reader redacts anew."""
    result, row = mark
    details = codec.public_fields(result, without=RedactedRecord._fields if row else ())
    return (
        storable(result.author),
        storable(result.problem),
        result.score,
        row,
        codec.dumps(details),
    )


def _result(details: str, record: str | None = None, reveal: bool = False) -> Result:
    result: Result = codec.typed(Result, {"message": ""} | json.loads(details))
    if record is None:
        return result
    shown = codec.read_record(record).redacted(reveal)
    return replace(result, notes=with_timing_note(result.notes, shown.cases), **shown._asdict())


def _unfinished(since: str) -> str:
    return f"the last grading, started {_spoken(since)}, did not finish or is still running"


def _spoken(time: str) -> str:
    return f"{time[:10]} {time[11:16]} UTC"
