"""Reads Canvas's gradebook. Its importer finds students by position, and columns by their id."""

import re

from judge.classroom.gradebook.filling import Gradebook, number
from judge.classroom.model import GROUP_HEADINGS, Student
from judge.classroom.sheets import Row, Sheet, folded

_ASSIGNMENT = re.compile(r"(?P<title>.*) \((?P<id>\d+)\)", re.DOTALL)
_SUBTITLE = re.compile(": | [-\u2013\u2014] ")
# The importer skips every heading that has one of these in it.
_TOTAL = re.compile(r"(?:Current|Final) (?:Score|Points|Grade)|Override (?:Score|Grade|Status)")
_POSTING = re.compile(r"|Muted|Manual Posting.*", re.IGNORECASE)
_MADE_UP_LOGIN = re.compile(r"[0-9a-f]{40}")
_EXCUSES = {"EX": "the student is excused", "N/A": "this is not assigned to the student (N/A)"}


def find_canvas(sheet: Sheet) -> "Canvas | None":
    has_points = any(map(_is_points, sheet.rows))
    for row in sheet.rows:
        for names in (["student", "id"], ["lastname", "firstname", "id"]):
            # A hand-made roster can begin in the same way, but has nothing else of Canvas's.
            if [folded(row[column]) for column in range(len(names))] == names and (
                has_points
                or row.column("SIS Login ID")
                or any(map(_ASSIGNMENT.fullmatch, row.cells))
            ):
                return Canvas(sheet, row, len(names) - 1)
    heading = sheet.heading(["Student"], ["ID"])
    below = sheet.rows[sheet.rows.index(heading) + 1 :]
    if any(row.column("Points Possible") is not None for row in below[:2]):
        cause = "a Canvas sheet must begin with its Student and ID columns: move them back"
        raise sheet.error(heading, cause)
    return None


class Canvas:
    """A Canvas gradebook, with its ids in the column `key` and the names before that."""

    def __init__(self, sheet: Sheet, heading: Row, key: int) -> None:
        self.sheet, self.heading, self.key = sheet, heading, key
        self.maxima = {}  # as they are written, for each column that takes marks
        points = next(filter(_is_points, sheet.rows), None)
        for column in range((heading.column("Section") or key) + 1, len(heading.cells)):
            title, most = heading[column], points[column] if points else ""
            # A read-only column says so, in the teacher's language, where the maximum would be.
            is_open = number(most) is not None if most else _ASSIGNMENT.fullmatch(title)
            if title and is_open and not _TOTAL.search(title):
                self.maxima[column] = most

    def students(self, marks: int | None) -> dict[Row, Student]:
        """Return the students. `marks` is the assignment's column, which says who is excused."""
        rows = [row for row in self.sheet.below(self.heading) if not _is_points(row)]
        rows = [row for row in rows if not all(_POSTING.fullmatch(c.strip()) for c in row.cells)]
        login, sis = self.heading.column("SIS Login ID"), self.heading.column("SIS User ID")
        made_up = [row for row in rows if _MADE_UP_LOGIN.fullmatch(row[login])]
        group, students = self.heading.column(*GROUP_HEADINGS), {}
        for row in rows:
            name = ", ".join(filter(None, (row[column] for column in range(self.key))))
            # The test student's name is translated, but its login always has one form.
            if row[sis] or (name != "Student, Test" and made_up != [row]):
                key, aliases = row[self.key], tuple(filter(None, (row[login], row[sis])))
                student = Student(key, name or key, aliases, group=row[group], system="Canvas")
                students[row] = student._replace(excuse=_EXCUSES.get(row[marks].upper(), ""))
        self.sheet.check_ids({row: student.key for row, student in students.items()})
        return students

    def column_for(self, title: str) -> int | None:
        """Return the column with this title or, given none, the only one that takes marks."""
        found = self._named(title) if title else list(self.maxima)
        return found[0] if len(found) == 1 else None

    def gradebook(self, wanted: str | None, title: str) -> Gradebook:
        sheet, heading, section = self.sheet, self.heading, self.heading.column("Section")
        if section is None:
            raise sheet.error(heading, "Canvas takes no sheet without its Section column")
        column = self._choose(wanted, title)
        students, notice = self.students(column), ""
        if sheet.encoding != "utf-8" or sheet.delimiter not in ",;" or heading.line != 1:
            notice = (
                "Canvas takes UTF-8 with commas or semicolons and the headings in line 1, and this "
                "sheet was saved otherwise: fill the file as it was downloaded"
            )
        unread = set(range(section + 1)) - {self.key}
        return Gradebook(sheet, heading, students, column, self.maxima[column], unread, notice)

    def _choose(self, wanted: str | None, title: str) -> int:
        if wanted:
            chosen = self._named(wanted) or self._named(wanted, by_halves=True)
        else:
            chosen = self._named(title) or list(self.maxima)
        if len(chosen) == 1:
            return chosen[0]
        listed = ", ".join(f"'{self.heading[column]}'" for column in chosen or self.maxima)
        remedy = f"choose with --column from {listed}"
        if chosen:
            cause = f"several columns could take the marks; {remedy}"
        elif listed:
            cause = f"no column that takes marks is called '{wanted}'; {remedy}"
        else:
            cause = "no column takes an assignment's marks: publish the assignment and export again"
        raise self.sheet.error(self.heading, cause)

    def _named(self, name: str, by_halves: bool = False) -> list[int]:
        """Find columns by heading, title or id: as typed, or else ignoring case and spacing."""
        names = {column: _names(self.heading[column], by_halves) for column in self.maxima}
        for form in (str.strip, lambda text: "".join(text.casefold().split())):
            if found := [column for column in names if form(name) in map(form, names[column])]:
                return found
        return []


def _names(heading: str, by_halves: bool) -> list[str]:
    """Return a heading with its title and id, or the halves of those: `Homework 1` and `Mazes`."""
    parts = _ASSIGNMENT.fullmatch(heading)
    names = [heading, *(parts.groups() if parts else ())]
    return [half for name in names for half in _SUBTITLE.split(name, 1)] if by_halves else names


def _is_points(row: Row) -> bool:
    return folded(row[0]) == "pointspossible"
