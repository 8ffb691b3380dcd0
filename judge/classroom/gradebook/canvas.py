"""Canvas's gradebook export. Its importer finds students by position, and columns by their id."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

from judge.classroom.gradebook.filling import Entry, Gradebook, number
from judge.classroom.model import GROUP_HEADINGS, Student
from judge.classroom.sheets import Row, Sheet, folded

_ASSIGNMENT = re.compile(r"(?P<title>.*) \((?P<id>\d+)\)", re.DOTALL)
_SUBTITLE = re.compile(": | [-\u2013\u2014] ")
# The importer skips every heading that has one of these in it.
_TOTAL = re.compile(r"(?:Current|Final) (?:Score|Points|Grade)|Override (?:Score|Grade|Status)")
_POSTING = re.compile(r"|Muted|Manual Posting.*", re.IGNORECASE)
_MADE_UP_LOGIN = re.compile(r"[0-9a-f]{40}")
_EXCUSES = {"EX": "the student is excused", "N/A": "this is not assigned to the student (N/A)"}


@dataclass(frozen=True)
class Canvas:
    sheet: Sheet
    heading: Row
    key: int  # the column of ids; the names come before it

    @classmethod
    def of(cls, sheet: Sheet) -> Self | None:
        for row in sheet.rows:
            for names in (["student"], ["lastname", "firstname"]):
                begins = [folded(row[column]) for column in range(len(names) + 1)]
                # A hand-made roster can begin in the same way.
                is_export = row.column("SIS Login ID") or any(map(_ASSIGNMENT.fullmatch, row.cells))
                if begins == [*names, "id"] and (is_export or any(map(_is_points, sheet.rows))):
                    return cls(sheet, row, len(names))
        heading = sheet.heading(["Student"], ["ID"])
        below = sheet.rows[sheet.rows.index(heading) + 1 :]
        if any(row.column("Points Possible") is not None for row in below[:2]):
            cause = "a Canvas sheet must begin with its Student and ID columns: move them back"
            raise sheet.error(heading, cause)
        return None

    def students(self, marks: int | None) -> dict[Row, Student]:
        """`marks` is the assignment's column, which says who is excused."""
        rows = [row for row in self.sheet.below(self.heading) if not _is_preamble(row)]
        login, sis = self.heading.column("SIS Login ID"), self.heading.column("SIS User ID")
        made_up = [row for row in rows if _MADE_UP_LOGIN.fullmatch(row[login])]
        group, students = self.heading.column(*GROUP_HEADINGS), {}
        for row in rows:
            name = ", ".join(filter(None, (row[column] for column in range(self.key))))
            # The test student's name is translated, but its login always has one form.
            if row[sis] or (name != "Student, Test" and made_up != [row]):
                students[row] = Student(
                    row[self.key],
                    name or row[self.key],
                    tuple(filter(None, (row[login], row[sis]))),
                    group=row[group],
                    system="Canvas",
                    excuse=_EXCUSES.get(row[marks].upper(), ""),
                )
        self.sheet.check_ids({row: student.key for row, student in students.items()})
        return students

    def column_for(self, title: str) -> int | None:
        """The column with this title or, given none, the only one that takes marks."""
        columns = list(self._maxima())
        found = self._named(columns, title, _names) if title else columns
        return found[0] if len(found) == 1 else None

    def gradebook(self, wanted: str | None, title: str) -> Gradebook:
        section = self.heading.column("Section")
        if section is None:
            raise self.sheet.error(self.heading, "Canvas takes no sheet without its Section column")
        maxima = self._maxima()
        column = self._choose(list(maxima), wanted, title)
        entries = (Entry(each, row, each.excuse) for row, each in self.students(column).items())
        unread = tuple(column for column in range(section + 1) if column != self.key)
        return Gradebook(
            self.sheet,
            self.heading,
            tuple(entries),
            column,
            maxima[column],
            unread,
            notices=self._notices(),
        )

    def _maxima(self) -> dict[int, str]:
        """The maximum, as it is written, of each column that takes marks."""
        points = next(filter(_is_points, self.sheet.rows), None)
        columns = range((self.heading.column("Section") or self.key) + 1, len(self.heading.cells))
        maxima = {column: points[column] if points else "" for column in columns}
        return {column: most for column, most in maxima.items() if self._takes_marks(column, most)}

    def _takes_marks(self, column: int, maximum: str) -> bool:
        """A read-only column says so, in the teacher's language, where the maximum would be."""
        heading = self.heading[column]
        if not heading or _TOTAL.search(heading):
            return False
        return number(maximum) is not None if maximum else bool(_ASSIGNMENT.fullmatch(heading))

    def _choose(self, columns: list[int], wanted: str | None, title: str) -> int:
        if not columns:
            raise self.sheet.error(
                self.heading,
                "no column takes an assignment's marks: publish the assignment and export again",
            )
        named = self._named(columns, wanted or title, _names)
        if wanted and not named:
            named = self._named(columns, wanted, _halves)
        chosen = named if named or wanted else columns
        if len(chosen) == 1:
            return chosen[0]
        listed = ", ".join(f"'{self.heading[column]}'" for column in chosen or columns)
        cause = "several columns could take the marks"
        if not chosen:
            cause = f"no column that takes marks is called '{wanted}'"
        raise self.sheet.error(self.heading, f"{cause}; choose with --column from {listed}")

    def _named(self, columns: list[int], name: str, names: Callable[[str], list[str]]) -> list[int]:
        """By one of a heading's `names`: as typed, or else whatever the case and spacing."""
        for form in (str.strip, lambda text: "".join(text.casefold().split())):
            if found := [c for c in columns if form(name) in map(form, names(self.heading[c]))]:
                return found
        return []

    def _notices(self) -> tuple[str, ...]:
        sheet = self.sheet
        if sheet.encoding == "utf-8" and sheet.delimiter in ",;" and self.heading.line == 1:
            return ()
        return (
            "Canvas takes UTF-8 with commas or semicolons and the headings in line 1, and this "
            "sheet was saved otherwise: fill the file as it was downloaded",
        )


def _names(heading: str) -> list[str]:
    """The heading, its title and its id."""
    parts = _ASSIGNMENT.fullmatch(heading)
    return [heading, *(parts.groups() if parts else ())]


def _halves(heading: str) -> list[str]:
    """Of a title like `Homework 1: Mazes`."""
    return [half for name in _names(heading) for half in _SUBTITLE.split(name, maxsplit=1)]


def _is_points(row: Row) -> bool:
    return folded(row[0]) == "pointspossible"


def _is_preamble(row: Row) -> bool:
    return _is_points(row) or all(_POSTING.fullmatch(cell.strip()) for cell in row.cells)
