"""Stores a scoreboard in the database, and reads it back."""

import json
import os
from dataclasses import replace
from pathlib import Path
from sqlite3 import Connection

from judge.classroom.history.changes import Marks, StoredMark
from judge.errors import UsageError
from judge.model.record import RedactedRecord, with_timing_note
from judge.model.results import Result
from judge.standings.points import Scoreboard
from judge.store import codec
from judge.store.database import connect, storable

_RESUME = "the same `judge grade` command resumes it"


def read_scoreboard(file: str | os.PathLike[str], *, reveal: bool = False) -> Scoreboard:
    """Return the stored scoreboard. Its first notice says if the last grading is unfinished."""
    if not (path := Path(file)).exists():
        raise UsageError(f"{path}: no such file")
    with connect(path, writing=False) as db:
        db.execute("BEGIN")  # so that both queries see the same grading
        started, finished, text = db.execute("SELECT * FROM grading").fetchone()
        query = "SELECT details, record FROM marks LEFT JOIN results ON id = result ORDER BY place"
        results = tuple(_result(details, record, reveal) for details, record in db.execute(query))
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


def _result(details: str, record: str | None = None, reveal: bool = False) -> Result:
    result: Result = codec.typed(Result, {"message": ""} | json.loads(details))
    if record is None:
        return result
    shown = codec.read_record(record).redacted(reveal)
    return replace(result, notes=with_timing_note(result.notes, shown.cases), **shown._asdict())


def _minute(time: str) -> str:
    return f"{time[:10]} {time[11:16]} UTC"
