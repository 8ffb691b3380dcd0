"""Reads submissions.csv: who handed in which file for which problem, and when."""

import os
import re
from collections.abc import Collection
from datetime import datetime, tzinfo
from itertools import dropwhile
from pathlib import Path
from typing import NamedTuple

from judge.classroom.intake.entries import Entry, Unreadable
from judge.classroom.sheet_times import read_time
from judge.classroom.sheets import Sheet, parse_sheet, read_sheet
from judge.errors import SpecIssue, UsageError
from judge.formats.catalogue import catalogue
from judge.text import suggestion

NAME = "submissions.csv"
_COLUMNS = ("author", "problem", "file", "time")
_HEADINGS = (
    ("author",),
    ("problem",),
    ("file",),
    ("time", "timestamp", "submitted", "submitted at"),
)
_MOST_BYTES = 64 << 20


class Row(NamedTuple):
    line: int
    author: str
    problem: str
    file: str
    time: datetime


def take_sheet(given: Path | None, *levels: list[Entry]) -> Sheet | None:
    """The given file, or the outermost at the top of these entries, from which it is removed."""
    sheet = read_sheet(given) if given else None
    for entries in levels:
        for index, entry in reversed(list(enumerate(entries))):
            if len(entry.parts) > 1 or entry.is_folder:
                continue
            if given and entry.path and os.path.realpath(entry.path) == os.path.realpath(given):
                del entries[index]
            elif entry.name.lower() == NAME and sheet:
                entries[index] = entry.refused(f"is not read: times come from {sheet.file}")
            elif entry.name.lower() == NAME:
                sheet = _sheet_in(entries.pop(index))
    return sheet


def _sheet_in(entry: Entry) -> Sheet:
    """Marks depend on it, so the grading cannot go on without it."""
    try:
        if entry.obstacle or (entry.packed and entry.packed.size > _MOST_BYTES):
            raise Unreadable(entry.obstacle or "is too large")
        return parse_sheet(b"".join(entry.chunks()), entry.shown)
    except Unreadable as error:
        raise UsageError(f"{entry.shown} {error}; give the times with --times") from None


def read_rows(
    sheet: Sheet, problems: Collection[str], zone: tzinfo | None
) -> tuple[list[Row], list[SpecIssue]]:
    """The good rows, the earliest first. They may name a known problem that is not being graded."""
    heading = sheet.heading(*_HEADINGS)
    columns = [heading.column(*names) for names in _HEADINGS]
    untitled = list(dropwhile(lambda row: not any(row.cells[1:]), sheet.rows))
    if None not in columns:
        rest = sheet.below(heading)
    elif set(columns) == {None} and untitled and re.search(r"\d{4}", untitled[0][3]):
        columns, rest = list(range(len(_COLUMNS))), untitled
    else:
        absent = _COLUMNS[columns.index(None)]
        raise sheet.error(heading, f"no column is headed '{absent}'; needed: {', '.join(_COLUMNS)}")
    known = {*problems, *catalogue()}
    rows: dict[tuple[object, ...], Row] = {}
    faults = []
    for saved in rest:
        try:
            row = _row(saved.line, [saved[column] for column in columns], known, zone)
            if (earlier := rows.setdefault(row[1:], row)) is not row:
                raise UsageError(f"it repeats line {earlier.line}")
        except UsageError as error:
            faults.append(SpecIssue(sheet.file, saved.line, "", str(error)))
    return sorted(rows.values(), key=lambda row: row.time), faults


def _row(line: int, cells: list[str], problems: set[str], zone: tzinfo | None) -> Row:
    if "" in cells:
        raise UsageError(f"the {_COLUMNS[cells.index('')]} is empty")
    author, problem, file, written = cells
    if problem not in problems:
        raise UsageError(f"there is no problem '{problem}'{suggestion(problem, problems)}")
    try:
        return Row(line, author, problem, file, read_time(written, zone))
    except ValueError as error:
        raise UsageError(f"the time '{written}' is needed, but {error}") from None
