"""Reads Moodle's grading worksheet. Its headings are translated, but always in this order:

Identifier, [Full name, ...], Status, [Allow submissions from, Due date, Cut-off date], [Group],
[Marker], Grade, Maximum grade, [Marking workflow state], Grade can be changed,
[Last modified (submission), ...], Last modified (grade), [Feedback comments]
"""

import re
from datetime import datetime, tzinfo
from typing import NamedTuple

from judge.classroom.assignment import Assignment
from judge.classroom.gradebook.filling import Gradebook, number
from judge.classroom.model import GROUP_HEADINGS, Student
from judge.classroom.sheets import Row, Sheet, folded
from judge.classroom.times import read_sheet_time

_IDENTIFIER = re.compile(r"\D+(?P<key>[0-9]+)")
_PARTICIPANT = re.compile(r"part[ie]cipant|teilnehmer|deelnemer", re.IGNORECASE)
_TIME = re.compile(r"-|(?=.*\d\d[:.h]\d\d|.*\d:\d\d)(?=.*\d{4}).{10,80}")
_ADDRESS = re.compile(r"[^@\s]+@[^@\s]+")
_NO = {"no", "non", "nein", "nao", "nee", "nej", "nei", "nie", "ne", "ei", "ez", "hayır", "нет"}  # noqa: RUF001
_STATUS = (
    "Status", "Statut", "Estado", "Estat", "Stato", "Egoera", "Būsena", "Durum", "Κατάσταση",
    "Статус", "ステータス", "상태", "状态", "الحالة",
)  # fmt: skip
# A status is its parts joined by dashes: "Draft (not submitted) - 2 days late - Extension granted
# until: ...". In every language, only a draft's first part has a bracket, only an extension has a
# year and a clock, and of the other parts of submitted work only lateness has a number.
_DRAFT = re.compile("[(\uff08]")
_DATED = re.compile(r"(?=.*\d{4}).*\d[:.h]\d\d")
_NEVER = ("", "-")
_ENGLISH = (
    "Grade", "Maximum grade", "Grade can be changed", "Last modified (submission)",
    "Last modified (grade)", "Feedback comments",
)  # fmt: skip


class _Columns(NamedTuple):
    grade: int | None
    maximum: int | None
    can_change: int | None
    submitted: int | None
    graded: int | None
    comments: int | None


def find_moodle(sheet: Sheet) -> "Moodle | None":
    for heading, first in zip(sheet.rows, sheet.rows[1:], strict=False):
        if any(heading.cells[1:]) and _IDENTIFIER.fullmatch(first[0]) and first[1]:
            columns = _Columns(*map(heading.column, _ENGLISH))
            if columns.graded is None:
                columns = _by_position(sheet.below(heading), len(heading.cells)) or columns
            has_status = heading.column("Identifier", *_STATUS) is not None
            is_worksheet = columns.graded or (has_status and _PARTICIPANT.match(first[0]))
            return Moodle(sheet, heading, columns) if is_worksheet else None
    return None


class Moodle(NamedTuple):
    """A Moodle grading worksheet."""

    sheet: Sheet
    heading: Row
    columns: _Columns

    def students(self, assignment: Assignment, needs_times: bool) -> dict[Row, Student]:
        heading, grade, rows = self.heading, self.columns.grade, self.sheet.below(self.heading)
        keys = {row: self._key(row) for row in rows}
        self.sheet.check_ids(keys)
        # In an unknown language, the status is taken to be where it usually is.
        status = heading.column(*_STATUS) or (grade and grade - 1)
        # Anonymous marking leaves the names out, and the status comes second.
        name = heading.column("Full name") or (None if status == 1 or grade == 2 else 1)
        logins = [heading.column("Username"), heading.column("ID number")]
        group = heading.column(*GROUP_HEADINGS)
        extensions = self._extensions(rows, status, assignment.zone, bool(assignment.deadline))
        students = {}
        for row, key in keys.items():
            state, *remarks = row[status].split(" - ")
            has_submitted = row[self.columns.submitted] not in _NEVER
            is_late = any(re.search(r"\d", part) and not _DATED.match(part) for part in remarks)
            details = (row[column] for column in range(2, grade or len(row.cells)))
            aliases = (*filter(_ADDRESS.fullmatch, details), *(row[login] for login in logins))
            students[row] = Student(
                key,
                row[name] or row[0],
                tuple(dict.fromkeys(filter(None, aliases))),
                self._time(row, row[self.columns.submitted], assignment.zone, needs_times),
                group=row[group],
                system="Moodle",
                has_submitted=has_submitted,
                is_late=has_submitted and is_late,
                is_draft=bool(_DRAFT.search(state)),
                extension=extensions.get(row),
            )
        return students

    def gradebook(self, wanted: str | None, students: dict[Row, Student]) -> Gradebook:
        sheet, heading, (grade, maximum, can_change, submitted, graded, comments) = self
        if grade is None or maximum is None:
            raise sheet.error(
                heading,
                "the worksheet needs its columns for the grade and the maximum grade: set the "
                "assignment's grade type to points, not a scale, and download it again",
            )
        if graded is None:
            cause = "Moodle takes no worksheet without its 'Last modified (grade)' column"
            raise sheet.error(heading, cause)
        if wanted and folded(wanted) != folded(heading[grade]):
            cause = f"a Moodle worksheet takes marks only in '{heading[grade]}': omit --column"
            raise sheet.error(heading, cause)
        most = next(iter(students))[maximum]
        for row in students:
            if not number(own := row[maximum]) or number(own) != number(most):
                cause = f"the maximum grade '{own}' must be a number above 0, the same in every row"
                raise sheet.error(row, cause)
        notice = ""
        if heading.line != 1:
            notice = "Moodle wants the headings in line 1: delete what is above them"
        elif (sheet.encoding, sheet.delimiter) != ("utf-8", ","):
            notice = f"at the upload, choose the encoding {sheet.encoding} "
            notice += f"and the separator {sheet.delimiter!r}"
        unread = {*range(1, grade), *range((submitted or graded) + 1, graded)}  # with online text
        locked = {row for row in students if folded(row[can_change]) in _NO}
        return Gradebook(sheet, heading, students, grade, most, unread, notice, comments, locked)

    def _key(self, row: Row) -> str:
        if identifier := _IDENTIFIER.fullmatch(row[0]):
            return identifier["key"]
        raise self.sheet.error(row, f"'{row[0]}' is not an identifier like 'Participant 123'")

    def _extensions(
        self, rows: list[Row], status: int | None, zone: tzinfo | None, is_needed: bool
    ) -> dict[Row, datetime]:
        """Return the extensions that the status grants, and the due dates that were put off."""
        # If the assignment has overrides, three dates follow the status, and the second is due.
        dates = range(status + 1, self.columns.grade or 0)[:3] if status else range(0)
        are_dates = all(_TIME.fullmatch(row[column] or "-") for row in rows for column in dates)
        column = dates[1] if len(dates) == 3 and are_dates else None
        differ = len({row[column] for row in rows}.difference(_NEVER)) > 1
        dues = {row: self._time(row, row[column], zone, is_needed and differ) for row in rows}
        usual = min(filter(None, dues.values()), default=None)
        extensions = {row: due for row, due in dues.items() if due and due != usual}
        for row in rows:
            for part in filter(_DATED.match, row[status].split(" - ")):
                if granted := self._time(row, part, zone, is_needed):
                    extensions[row] = granted
        return extensions

    def _time(self, row: Row, text: str, zone: tzinfo | None, is_needed: bool) -> datetime | None:
        try:
            return None if text in _NEVER else read_sheet_time(text, zone)
        except ValueError as error:
            if is_needed:
                remedy = "; or download the worksheet in English" * bool(zone)
                raise self.sheet.error(row, f"{error}{remedy}") from None
            return None


def _by_position(rows: list[Row], width: int) -> _Columns | None:
    """Find the columns from the maximum, which is one number in all rows, just before the times."""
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
