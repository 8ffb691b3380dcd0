"""The rows that hold the scoreboard: of the last grading that finished, or else the one so far."""

import json
import os
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from judge.errors import UsageError
from judge.model.record import RedactedRecord, with_timing_note
from judge.model.results import Result
from judge.standings.points import Change, Scoreboard
from judge.store import codec
from judge.store.database import connect, now, storable, transaction
from judge.store.records import Stored

_RESUME = "the same `judge grade` command resumes it"
_SO_FAR = f"what is PENDING has no mark yet, and {_RESUME}"


class MarkRow(NamedTuple):
    """A stored result without its cases, and the row of the record that has them."""

    result: Result
    row: int | None


def read_scoreboard(file: str | os.PathLike[str], *, reveal: bool = False) -> Scoreboard:
    """If the last grading has not finished, the first notice says so."""
    path = Path(file)
    if not path.exists():
        raise UsageError(f"{path}: no such file")
    with connect(path, writing=False) as db, transaction(db, writing=False):
        unfinished, finished, text = db.execute("SELECT * FROM grading").fetchone()
        if not text:
            cause = f": {_unfinished(unfinished)}; {_RESUME}" if unfinished else ""
            raise UsageError(f"{path} holds no scoreboard{cause}")
        query = "SELECT details, record FROM marks LEFT JOIN results ON id = result ORDER BY place"
        results = tuple(_result(details, record, reveal) for details, record in db.execute(query))
    board = replace(codec.typed(Scoreboard, json.loads(text) | {"results": []}), results=results)
    if unfinished:
        shown = f"these are the marks of {_spoken(finished)}" if finished else _SO_FAR
        notice = f"{_unfinished(unfinished)}; {shown}"
        return replace(board, notices=(notice, *board.notices))
    return board


def begin(db: Connection) -> None:
    db.execute("UPDATE grading SET unfinished = ?", (now(),))


def has_finished(db: Connection) -> bool:
    return bool(db.execute("SELECT finished FROM grading").fetchone()[0])


def read_marks(db: Connection) -> dict[tuple[str, str], MarkRow] | None:
    """By author and problem. None before the first grading has finished."""
    if not has_finished(db):
        return None
    rows = db.execute("SELECT details, result FROM marks ORDER BY place")
    marks = (MarkRow(_result(details), row) for details, row in rows)
    return {(mark.result.author, mark.result.problem): mark for mark in marks}


def write(db: Connection, board: Scoreboard, behind: Iterable[Stored | None]) -> None:
    """`behind` has the record of each result, where there is one."""
    db.execute("DELETE FROM marks")
    db.executemany(
        "INSERT INTO marks VALUES (NULL, ?, ?, ?, ?, ?)", map(_mark_row, board.results, behind)
    )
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


def _mark_row(result: Result, stored: Stored | None) -> tuple[object, ...]:
    """What the record can tell is left to it, so that each reader gets their own redaction."""
    details = codec.public_fields(result, without=RedactedRecord._fields if stored else ())
    whose = map(storable, (result.author, result.problem))
    return *whose, result.score, stored and stored.row, codec.dumps(details)


def _result(details: str, record: str | None = None, reveal: bool = False) -> Result:
    result = codec.typed(Result, {"message": ""} | json.loads(details))
    if record is None:
        return result
    account = codec.read_record(record).redacted(reveal)
    return replace(result, notes=with_timing_note(result.notes, account.cases), **account._asdict())


def _unfinished(since: str) -> str:
    return f"the last grading, started {_spoken(since)}, did not finish or is still running"


def _spoken(time: str) -> str:
    return f"{time[:10]} {time[11:16]} UTC"
