"""Reads submissions.csv, the sheet of submission times, and finds the file of each row."""

import os
import posixpath
import re
from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime, tzinfo
from itertools import dropwhile
from pathlib import Path
from typing import NamedTuple

from judge.archives import ArchiveError, normal_name
from judge.classroom.intake.answers import AnswerFiles
from judge.classroom.intake.authors import Roster
from judge.classroom.intake.layouts import AuthorWork
from judge.classroom.intake.listing import Entry
from judge.classroom.intake.matching import ProblemMatcher
from judge.classroom.sheets import MAX_BYTES, Sheet, parse_sheet, read_sheet
from judge.classroom.times import read_sheet_time
from judge.errors import UsageError
from judge.formats.catalogue import catalogue
from judge.text import suggestion

TIMES_FILE = "submissions.csv"
_HEADINGS = (["author"], ["problem"], ["file"], ["time", "timestamp", "submitted", "submitted at"])
_MAX_PARTS = 200


class TimedFile(NamedTuple):
    """A row of the sheet of submission times, with the file that it names."""

    author: str
    problem: str
    time: datetime
    entry: Entry
    holder: AuthorWork  # where the layout put the file, which need not be with its author


def take_times_sheet(given: Path | None, *levels: list[Entry]) -> Sheet | None:
    """Read the given sheet, or the first at the top of `levels`, and remove it from its list."""
    sheet = read_sheet(given) if given else None
    for entries in levels:
        for index, entry in reversed(list(enumerate(entries))):
            if len(entry.parts) > 1 or entry.is_folder:
                continue
            if given and entry.path and os.path.realpath(entry.path) == os.path.realpath(given):
                del entries[index]
            elif entry.name.lower() == TIMES_FILE and sheet:
                entries[index] = entry.refused(f"is not read: times come from {sheet.file}")
            elif entry.name.lower() == TIMES_FILE:
                sheet = _sheet_in(entries.pop(index))
    return sheet


def _sheet_in(entry: Entry) -> Sheet:
    try:
        if entry.fault or (entry.member and entry.member.size > MAX_BYTES):
            raise ArchiveError(entry.fault or "is too large")
        return parse_sheet(b"".join(entry.chunks()), entry.shown)
    except ArchiveError as error:
        raise UsageError(f"{entry.shown} {error}; give the times with --times") from None


def timed_files(
    sheet: Sheet,
    zone: tzinfo | None,
    works: list[AuthorWork],
    bases: Sequence[str],
    matcher: ProblemMatcher,
    roster: Roster,
) -> list[TimedFile]:
    """Return the rows, the earliest first, or raise `UsageError` with every bad one.

    A row names its file from one of `bases`, of which the first is the class's path, or from its
    author's folder. It may name a known problem that is not being graded.
    """
    index = _FileIndex(works, bases)
    problems = {*matcher.problems, *catalogue()}
    lines: dict[object, int] = {}
    rows, faults = [], []
    for line, cells in _rows(sheet):
        author, problem, file, written = cells
        try:
            if "" in cells:
                raise ValueError(f"the {_HEADINGS[cells.index('')][0]} is empty")
            if problem not in problems:
                raise ValueError(f"there is no problem '{problem}'{suggestion(problem, problems)}")
            time = read_sheet_time(written, zone)
            if (first := lines.setdefault((author, problem, file, time), line)) != line:
                raise ValueError(f"it repeats line {first}")
            if not (found := index.find(file, author := roster.key_of(author))):
                raise ValueError(f"there is no file '{file}'")
        except ValueError as error:
            faults.append(f"{sheet.file}:{line}: {error}")
            continue
        entry = max(found, key=lambda entry: entry.is_source)
        if len(found) > 1:  # the row names a folder or an archive
            entry = AnswerFiles(list(found), matcher, problem).best.get(problem, entry)
        rows.append(TimedFile(author, problem, time, entry, found[entry]))
    if faults:
        raise UsageError("\n".join(faults))
    return _confined(sorted(rows, key=lambda row: row.time))


def _rows(sheet: Sheet) -> list[tuple[int, list[str]]]:
    """Return each row's line, and its cells in the order of `_HEADINGS`, which may be left out."""
    heading = sheet.heading(*_HEADINGS)
    columns = [heading.column(*names) for names in _HEADINGS]
    if None not in columns:
        return [(row.line, [row[column] for column in columns]) for row in sheet.below(heading)]
    rows = list(dropwhile(lambda row: not any(row.cells[1:]), sheet.rows))
    if set(columns) == {None} and rows and re.search(r"\d{4}", rows[0][3]):
        return [(row.line, [row[column] for column in range(4)]) for row in rows]
    absent = _HEADINGS[columns.index(None)][0]
    raise sheet.error(
        heading, f"no column is headed '{absent}'; needed: author, problem, file, time"
    )


class _FileIndex:
    """The files of a class, under their own paths and those of their folders and archives."""

    def __init__(self, works: list[AuthorWork], bases: Sequence[str]) -> None:
        self._bases = list(map(_absolute, bases))
        self._under: dict[str, dict[Entry, AuthorWork]] = defaultdict(dict)
        self._with_part: dict[tuple[str, str], dict[Entry, AuthorWork]] = defaultdict(dict)
        holders = {entry: work for work in works for entry in work.entries}
        for entry, work in holders.items():
            parts = entry.shown.removeprefix(bases[0]).replace("\\", "/").split("/")
            for part in (*entry.parts, *parts):
                self._with_part[work.key, part][entry] = work
            # Another author's file named `..\ada\a.py` must not answer to a row of Ada's.
            path = "" if ".." in parts or len(parts) > _MAX_PARTS else _absolute(entry.shown)
            while len(path) > len(self._bases[0]):
                self._under[path][entry] = work
                path = os.path.dirname(path)

    def find(self, file: str, author: str) -> dict[Entry, AuthorWork]:
        """Return the files under a path or, if there are none, the author's files of that name."""
        for base in self._bases:
            if found := self._under.get(_absolute(os.path.join(base, file))):
                return found
        name, start = posixpath.normpath(normal_name(file).replace("\\", "/")), len(self._bases[0])
        candidates = min((self._with_part[author, part] for part in name.split("/")), key=len)
        return {
            entry: work
            for entry, work in candidates.items()
            if "/".join(entry.parts) == name or f"/{name}/" in _absolute(entry.shown)[start + 1 :]
        }


def _absolute(shown: str) -> str:
    return os.path.abspath(normal_name(shown).replace("\\", "/"))


def _confined(rows: list[TimedFile]) -> list[TimedFile]:
    """Let a file outside its author's folder import only from a folder that no other shares."""
    authors_under = defaultdict(set)
    for row in rows:
        folder = row.entry.path
        while row.entry.home and len(folder) > len(row.entry.home):
            folder = os.path.dirname(folder)
            authors_under[folder].add(row.author)
    for index, row in enumerate(rows):
        if row.holder.key != row.author and row.entry.home:
            folder = os.path.dirname(row.entry.path)
            home = folder if len(authors_under[folder]) == 1 else ""
            rows[index] = row._replace(entry=row.entry._replace(home=home))
    return rows
