"""The rows that hold the scoreboard of the last grading that finished."""

import json
import os
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from judge.classroom.store import codec
from judge.classroom.store.database import connect, now, storable, transaction
from judge.classroom.store.records import Stored
from judge.errors import UsageError
from judge.grading.ranking import Scoreboard
from judge.grading.record import Account
from judge.grading.results import Result
from judge.text import count


class Mark(NamedTuple):
    """A stored result without its cases, and the row of the record that has them."""

    result: Result
    row: int | None


def read_scoreboard(file: str | os.PathLike[str], *, reveal: bool = False) -> Scoreboard:
    """If a later grading has not finished, the first notice says so."""
    path = Path(file)
    if not path.exists():
        raise UsageError(f"{path}: no such file")
    with connect(path, writing=False) as db, transaction(db, writing=False):
        unfinished, finished, text = db.execute("SELECT * FROM grading").fetchone()
        if not finished:
            raise UsageError(f"{path} holds no scoreboard{_progress(db, unfinished)}")
        query = "SELECT details, record FROM marks LEFT JOIN results ON id = result ORDER BY place"
        results = tuple(_result(details, record, reveal) for details, record in db.execute(query))
    board = replace(codec.typed(Scoreboard, json.loads(text) | {"results": []}), results=results)
    if unfinished:
        notice = f"{_unfinished(unfinished)}; these are the marks of {_spoken(finished)}"
        return replace(board, notices=(notice, *board.notices))
    return board


def begin(db: Connection) -> None:
    db.execute("UPDATE grading SET unfinished = ?", (now(),))


def read_marks(db: Connection) -> dict[tuple[str, str], Mark] | None:
    """By author and problem. None before the first grading has finished."""
    if not db.execute("SELECT finished FROM grading").fetchone()[0]:
        return None
    rows = db.execute("SELECT details, result FROM marks ORDER BY place")
    marks = (Mark(_result(details), row) for details, row in rows)
    return {(mark.result.author, mark.result.problem): mark for mark in marks}


def write(db: Connection, board: Scoreboard, behind: Iterable[Stored | None]) -> None:
    """`behind` has the record of each result, where there is one."""
    time = now()
    db.execute("DELETE FROM marks")
    db.executemany(
        "INSERT INTO marks VALUES (NULL, ?, ?, ?, ?, ?)", map(_mark_row, board.results, behind)
    )
    db.execute(
        "DELETE FROM results WHERE key IS NULL"
        " AND id NOT IN (SELECT result FROM marks WHERE result IS NOT NULL)"
    )
    for change in board.changes:
        whose = map(storable, (change.author, change.problem))
        row = (time, *whose, change.before, change.after, storable(change.reason))
        db.execute("INSERT INTO changes VALUES (?, ?, ?, ?, ?, ?)", row)
    rest = codec.dumps(codec.public_fields(board, without=["results"]))
    db.execute("UPDATE grading SET unfinished = NULL, finished = ?, board = ?", (time, rest))


def _mark_row(result: Result, stored: Stored | None) -> tuple[object, ...]:
    """What the record can tell is left to it, so that each reader gets their own redaction."""
    details = codec.public_fields(result, without=Account._fields if stored else ())
    whose = map(storable, (result.author, result.problem))
    return *whose, result.score, stored and stored.row, codec.dumps(details)


def _result(details: str, record: str | None = None, reveal: bool = False) -> Result:
    result = codec.typed(Result, {"message": ""} | json.loads(details))
    if record is None:
        return result
    return replace(result, **codec.read_record(record).account(reveal)._asdict())


def _progress(db: Connection, unfinished: str | None) -> str:
    if not unfinished:
        return ""
    kept = count(db.execute("SELECT count(*) FROM results").fetchone()[0], "result")
    return f": {_unfinished(unfinished)}. The same `judge grade` command resumes it, from {kept}"


def _unfinished(since: str) -> str:
    return f"the last grading, started {_spoken(since)}, did not finish or is still running"


def _spoken(time: str) -> str:
    return f"{time[:10]} {time[11:16]} UTC"
