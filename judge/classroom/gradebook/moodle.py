"""Moodle's grading worksheet. Its headings are translated, but their order is always the same:

Identifier, [Full name, ...], Status, [...], Grade, Maximum grade, [Marking workflow state],
Grade can be changed, [Last modified (submission), ...], Last modified (grade), [Feedback comments]
"""

import re
from dataclasses import dataclass
from datetime import datetime, tzinfo
from typing import NamedTuple, Self

from judge.classroom.gradebook.filling import Entry, Gradebook, number
from judge.classroom.gradebook.times import read_time
from judge.classroom.model import Student
from judge.classroom.sheets import Row, Sheet, folded

_IDENTIFIER = re.compile(r"\D+(?P<key>[0-9]+)")
_PARTICIPANT = re.compile(r"part[ie]cipant|teilnehmer|deelnemer", re.IGNORECASE)
_TIME = re.compile(r"-|(?=.*\d\d[:.h]\d\d|.*\d:\d\d)(?=.*\d{4}).{10,80}")
_ADDRESS = re.compile(r"[^@\s]+@[^@\s]+")
_NO = {"no", "non", "nein", "nao", "nee", "nej", "nei", "nie", "ne", "ei", "ez", "hayır", "нет"}  # noqa: RUF001
_STATUS = ("Status", "Statut", "Estado", "Estat", "Stato")
_NEVER = ("", "-")


class _Columns(NamedTuple):
    grade: int | None
    maximum: int | None
    can_change: int | None
    submitted: int | None
    graded: int | None
    comments: int | None


_ENGLISH = (
    "Grade",
    "Maximum grade",
    "Grade can be changed",
    "Last modified (submission)",
    "Last modified (grade)",
    "Feedback comments",
)


@dataclass(frozen=True)
class Moodle:
    sheet: Sheet
    heading: Row
    columns: _Columns

    @classmethod
    def of(cls, sheet: Sheet) -> Self | None:
        for heading, first in zip(sheet.rows, sheet.rows[1:], strict=False):
            if any(heading.cells[1:]) and _IDENTIFIER.fullmatch(first[0]) and first[1]:
                columns = _Columns(*map(heading.column, _ENGLISH))
                if columns.graded is None:
                    columns = _by_position(sheet.below(heading), len(heading.cells)) or columns
                is_worksheet = columns.graded or (
                    _PARTICIPANT.match(first[0])
                    and heading.column("Identifier", *_STATUS) is not None
                )
                return cls(sheet, heading, columns) if is_worksheet else None
        return None

    def students(self, zone: tzinfo | None, needs_times: bool) -> dict[Row, Student]:
        rows = self.sheet.below(self.heading)
        keys = {row: self._key(row) for row in rows}
        self.sheet.check_ids(keys)
        named = self._name_column()
        logins = [self.heading.column(heading) for heading in ("Username", "ID number")]
        students = {}
        for row, key in keys.items():
            details = (row[column] for column in range(2, self.columns.grade or len(row.cells)))
            aliases = (*filter(_ADDRESS.fullmatch, details), *(row[login] for login in logins))
            students[row] = Student(
                key,
                row[named] or row[0],
                tuple(dict.fromkeys(filter(None, aliases))),
                self._time(row, zone, needs_times),
            )
        return students

    def gradebook(self, wanted: str | None, zone: tzinfo | None, needs_times: bool) -> Gradebook:
        grade, maximum, can_change, submitted, graded, comments = self.columns
        students = self.students(zone, needs_times)
        if grade is None or maximum is None:
            raise self.sheet.error(
                self.heading,
                "the worksheet needs its columns for the grade and the maximum grade: set the "
                "assignment's grade type to points, not a scale, and download it again",
            )
        if graded is None:
            cause = "Moodle takes no worksheet without its 'Last modified (grade)' column"
            raise self.sheet.error(self.heading, cause)
        if wanted and folded(wanted) != folded(self.heading[grade]):
            cause = f"a Moodle worksheet takes marks only in '{self.heading[grade]}': omit --column"
            raise self.sheet.error(self.heading, cause)
        entries = tuple(
            Entry(
                student,
                row,
                "Moodle says that it cannot be changed" if folded(row[can_change]) in _NO else "",
                has_handed_in=row[submitted] not in _NEVER,
            )
            for row, student in students.items()
        )
        online_text = range((submitted or graded) + 1, graded)
        return Gradebook(
            self.sheet,
            self.heading,
            entries,
            grade,
            self._maximum(list(students)),
            unread=(*range(1, grade), *online_text),
            comments=comments,
            is_capped=True,
            notices=self._notices(),
        )

    def _maximum(self, rows: list[Row]) -> str:
        first = rows[0][self.columns.maximum]
        for row in rows:
            own = row[self.columns.maximum]
            if not number(own) or number(own) != number(first):
                cause = f"the maximum grade '{own}' must be a number above 0, the same in every row"
                raise self.sheet.error(row, cause)
        return first

    def _key(self, row: Row) -> str:
        if identifier := _IDENTIFIER.fullmatch(row[0]):
            return identifier["key"]
        raise self.sheet.error(row, f"'{row[0]}' is not an identifier like 'Participant 123'")

    def _name_column(self) -> int | None:
        """Anonymous marking leaves the names out, and the status comes second."""
        is_anonymous = self.heading.column(*_STATUS) == 1 or self.columns.grade == 2
        return self.heading.column("Full name") or (None if is_anonymous else 1)

    def _time(self, row: Row, zone: tzinfo | None, needs_times: bool) -> datetime | None:
        text = row[self.columns.submitted]
        try:
            return None if text in _NEVER else read_time(text, zone)
        except ValueError as error:
            if needs_times:
                raise self.sheet.error(row, f"the time '{text}' is needed, but {error}") from None
            return None

    def _notices(self) -> tuple[str, ...]:
        encoding, delimiter = self.sheet.encoding, self.sheet.delimiter
        if self.heading.line != 1:
            return ("Moodle wants the headings in line 1: delete what is above them",)
        if (encoding, delimiter) != ("utf-8", ","):
            return (
                f"at the upload, choose the encoding {encoding} and the separator {delimiter!r}",
            )
        return ()


def _by_position(rows: list[Row], width: int) -> _Columns | None:
    """The maximum is the one number in every row that comes just before the times."""
    cells = [{row[column] for row in rows} - {""} for column in range(width)]
    times = [c for c in range(width) if cells[c] and all(map(_TIME.fullmatch, cells[c]))]
    is_number = [all(number(cell) is not None for cell in own) for own in cells]
    for maximum in range(3, width):
        later = [column for column in times if column > maximum]
        if (
            later
            and later[0] - maximum in (2, 3)
            and len(cells[maximum]) == 1
            and is_number[maximum - 1 : maximum + 2] == [True, True, False]
        ):
            submitted, graded = later[0] if later[1:] else None, later[-1]
            comments = graded + 1 if graded + 1 < width else None
            return _Columns(maximum - 1, maximum, later[0] - 1, submitted, graded, comments)
    return None
