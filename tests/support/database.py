"""Readers of a results database that another process may be writing."""

import json
import sqlite3
from contextlib import closing, suppress


def query(file, sql):
    with closing(sqlite3.connect(f"{file.as_uri()}?mode=rw", timeout=60, uri=True)) as db:
        return db.execute(sql).fetchall()


def stored(file):
    with suppress(sqlite3.OperationalError):  # it is not there yet
        return len(query(file, "SELECT 1 FROM results"))
    return 0


def finish_whole(process, file, scores):
    """Return how many results a grading reused, and its stderr. None may be lost or doubled."""
    output, errors = process.communicate(timeout=120)
    assert process.returncode == 0, errors
    document = json.loads(output)
    assert {row["author"]: row["score"] for row in document["standings"]} == scores
    for table in ("results", "submissions", "marks"):
        assert query(file, f"SELECT count(*) FROM {table}") == [(len(scores),)]
    assert query(file, "PRAGMA integrity_check") == [("ok",)]
    return document["reused"], errors
