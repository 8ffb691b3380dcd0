"""Reads the marks from a folder of marking sheets, and adds the rows that the sheets lack.

A row is for one version of a hand-in and one maximum. If either changes, a row that somebody typed
in stays but no longer counts, and a new row asks again. So nothing typed is lost or misapplied.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from judge.classroom.assignment import Assignment, HandMark, HandMarks
from judge.classroom.marking.questions import Question, Questions
from judge.classroom.marking.rows import Cells, MarkingSheet, Status
from judge.classroom.model import Intake, first_few, label
from judge.classroom.sheets import Row
from judge.engine.solutions import entries
from judge.errors import UsageError
from judge.text import count

_COMMON = "marking"  # the sheet that takes what no marker is named for
_SUFFIXES = (".csv", ".tsv", ".xlsx")
_UNREAD_SUFFIXES = (".xls", ".ods", ".numbers", ".txt")


class _Answer(NamedTuple):
    """A row that is up to date with its question."""

    sheet: MarkingSheet
    row: Row
    points: float | None


class MarkingSheets:
    """The sheets of one assignment. Making this raises `UsageError` with every faulty row."""

    def __init__(self, folder: Path, assignment: Assignment, intake: Intake) -> None:
        self._folder, self._assignment = folder, assignment
        self._questions = Questions(assignment, intake)
        listed = entries(folder) if folder.exists() else []
        files = [file for file in listed if not file.name.startswith((".", "~$"))]  # not locks
        self._sheets = [MarkingSheet(file) for file in files if file.suffix.lower() in _SUFFIXES]
        self._unread = [file for file in files if file.suffix.lower() in _UNREAD_SUFFIXES]
        self._answers: dict[Question, list[_Answer]] = defaultdict(list)
        self._outdated: set[Question] = set()
        self._idle: list[str] = []  # the rows with points that belong to no question
        self._dealt: dict[str, MarkingSheet] = {}  # by author
        self._waiting: Counter[Path] = Counter()
        self._disputes: list[str] = []
        faults = []
        for sheet in self._sheets:
            for row in sheet.rows:
                try:
                    self._read(sheet, row)
                except ValueError as error:
                    faults.append(f"{sheet.place(row)}: {error}")
        if faults:
            raise UsageError("\n".join(faults))
        self.marks: HandMarks = {
            (author, question.problem, question.item.name): mark
            for question in self._questions.all
            if (mark := self._settle(question))
            for author in question.authors
        }

    def write(self) -> None:
        for sheet in self._sheets:
            sheet.save()

    def notices(self) -> Iterator[str]:
        if self._waiting:
            where = ", ".join(
                f"{number} in {file}" for file, number in sorted(self._waiting.items())
            )
            items = count(self._waiting.total(), "rubric item")
            yield f"{items} must still be marked: {where}; fill in `points`, and grade again"
        if self._disputes:
            yield f"no mark until the markers' points agree: {first_few(self._disputes)}"
        if self._idle:
            rows = first_few(self._idle)
            yield f"points that belong to no student or item of this grading: {rows}"
        for file in self._unread:
            yield f"{file} is not read: if it holds marks, save it as 'CSV UTF-8' in that folder"

    def _read(self, sheet: MarkingSheet, row: Row) -> None:
        """File a row under its question, or say in its status why it does not count."""
        id_, name, file, version, problem, item = (
            sheet.cell(row, column)
            for column in ("author", "name", "file", "version", "problem", "item")
        )
        if not (id_ or item):
            return  # such as a sum under the last row
        version, is_typed_in = version.casefold(), sheet.is_typed_in(row)
        author = self._questions.author(id_, name, file, version)
        question = self._questions.find(author, problem, item) if author else None
        if not question:
            if sheet.cell(row, "points"):
                self._idle.append(sheet.place(row))
            if author and not is_typed_in:
                sheet.drop(row)
            else:
                sheet.change(row, {"status": Status.NO_ITEM if author else Status.NO_AUTHOR})
            return
        has_marker = question.item.marker or self._assignment.markers
        if has_marker and sheet.file.stem == _COMMON and not is_typed_in:
            sheet.drop(row)  # markers were named after the first sheet was written
            return
        if sheet.is_workbook and not version:  # so its points would outlast a new hand-in
            raise ValueError("'version' is empty: copy the whole row from the CSV sheet")
        if not (question.item.marker or sheet.is_workbook):
            self._dealt.setdefault(question.authors[0], sheet)
        most = question.item.points
        is_old_work = version not in ("", question.version)
        if is_typed_in and (is_old_work or sheet.number(row, "out of", most) not in (None, most)):
            sheet.change(row, {"status": Status.OLD_WORK if is_old_work else Status.OLD_POINTS})
            self._outdated.add(question)
            return
        if (points := sheet.number(row, "points", most)) and points > most:
            raise ValueError(f"{question.item.name} is marked out of {most:g}, not {points:g}")
        self._answers[question].append(_Answer(sheet, row, points))

    def _settle(self, question: Question) -> HandMark | None:
        """Return a question's mark if its rows agree on one, and bring those up to date."""
        answers, cells = self._answers[question], self._cells(question)
        given = [each for each in answers if each.points is not None]
        points = {each.points for each in answers if each.points is not None}
        for sheet, row, own in answers:
            if sheet.is_typed_in(row):  # a row that was added by hand gets its version now
                names = [name for name in ("out of", "version") if not sheet.cell(row, name)]
            else:
                names = ["out of", "description", "file", "version"]
            is_disputed = own is not None and len(points) > 1
            status = Status.DISPUTED if is_disputed else cells["status"]
            sheet.change(row, {name: cells[name] for name in names} | {"status": status})
        sheet = answers[0].sheet if answers else self._add(question, cells)
        if len(points) > 1:
            who = label(question.authors[0], self._questions.name_of(question))
            rows = " and ".join(f"{a.points:g} in {a.sheet.place(a.row)}" for a in given)
            self._disputes.append(f"{who}, {question.problem}, {question.item.name} has {rows}")
        elif points:
            comments = (each.sheet.cell(each.row, "comment") for each in answers)
            comment = "\n".join(dict.fromkeys(filter(None, comments)))
            return HandMark(points.pop(), "\n".join(comment.splitlines()))
        elif self._is_awaited(question):
            self._waiting[sheet.file] += 1
        return None

    def _is_awaited(self, question: Question) -> bool:
        """Return whether some author has no mark for want of this item."""
        overridden = {each[:2] for each in self._assignment.overrides}
        if overridden.issuperset((author, question.problem) for author in question.authors):
            return False
        return not question.is_optional or any(
            answer.points is not None
            for item in self._assignment.task(question.problem).rubric
            for answer in self._answers[question._replace(item=item)]
        )

    def _cells(self, question: Question) -> Cells:
        item, status = question.item, Status.USUAL
        if question in self._outdated:
            status = Status.AGAIN
        elif not question.file:
            status = Status.OPTIONAL if question.is_optional else Status.NO_FILE
        return {
            "author": question.authors[0],
            "name": self._questions.name_of(question),
            "problem": question.problem,
            "item": item.name,
            # With a word in it, no spreadsheet turns 2.5 into the second of May.
            "out of": count(item.points, "bonus point" if item.is_bonus else "point"),
            "status": status,
            "description": " ".join(item.description.split()),
            "file": question.file,
            "version": question.version,
        }

    def _add(self, question: Question, cells: Cells) -> MarkingSheet:
        """Add a row to the sheet of the item's marker, of the author's, or of the least busy."""
        author, markers = question.authors[0], self._assignment.markers or [_COMMON]
        if question.item.marker:
            sheet = self._named(question.item.marker)
        elif author in self._dealt:
            sheet = self._dealt[author]
        else:
            load = Counter(self._dealt.values())
            sheet = self._dealt[author] = min(map(self._named, markers), key=load.__getitem__)
        sheet.add(cells)
        return sheet

    def _named(self, name: str) -> MarkingSheet:
        for sheet in self._sheets:
            if sheet.file.stem.casefold() == name.casefold() and not sheet.is_workbook:
                return sheet
        self._sheets.append(MarkingSheet(self._folder / f"{name}.csv"))
        return self._sheets[-1]
