"""Which mark goes in which cell, and what the teacher is told about it."""

import html
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from decimal import ROUND_HALF_UP, Decimal
from math import fsum
from pathlib import Path
from typing import NamedTuple

from judge.classroom.intake.archives import is_named_as_archive
from judge.classroom.intake.entries import true_name
from judge.classroom.model import Student, label
from judge.classroom.sheets import Row, Sheet
from judge.languages.sources import is_source
from judge.model.results import Result
from judge.standings.points import NOT_HANDED_IN, Scoreboard
from judge.text import as_text
from judge.verdicts import Verdict

_CENT = Decimal("0.01")
# These start like a formula: a dash, a number, and Canvas's own way of guarding a name.
_INERT = re.compile(r'\s*(?:[-+][\d .,]*|="[^"]*")')
_REMARKS = {
    "missing": "not handed in",
    "ungraded": "no file could be graded for it",
    "late": "late",
    "draft": "left as a draft",
    "override": "set by the teacher",
}
_REMARK = "|".join(_REMARKS.values())
_OWN_COMMENT = re.compile(
    rf"(?:\S+: [-\d.]+ of [\d.]+(?: \((?:(?:{_REMARK})(?:, )?)+\))?(?:; |$))+"
)
_UNEVEN = (
    "Canvas gives a whole group the last mark that it imports, unless the assignment is set to "
    "grade each student individually, and these share a hand-in but not a mark"
)


class Entry(NamedTuple):
    """A student's row."""

    student: Student
    row: Row
    closed: str = ""  # why it takes no mark


@dataclass
class _Draft:
    edits: dict[tuple[Row, int], str] = field(default_factory=dict)
    whom: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))  # by notice


@dataclass(frozen=True)
class Gradebook:
    sheet: Sheet
    heading: Row
    entries: tuple[Entry, ...]
    column: int
    maximum: str  # as the sheet writes it
    unread: tuple[int, ...]  # columns that students can write and that the upload ignores
    comments: int | None = None
    is_capped: bool = False  # whether the upload drops a mark outside 0 to the maximum
    notices: tuple[str, ...] = ()

    @property
    def copy_file(self) -> Path:
        file = Path(self.sheet.file)
        return file.with_stem(f"{file.stem}-filled")

    @property
    def students(self) -> list[Student]:
        return [entry.student for entry in self.entries]

    def filled(self, board: Scoreboard) -> tuple[bytes, tuple[str, ...]]:
        """The copy to upload, and notices."""
        results = defaultdict(list)
        for result in board.results:
            results[result.author].append(result)
        graded = [author for author, own in results.items() if not _is_absent(own)]
        keys = {student.key for student in self.students}
        is_theirs = not graded or not keys.isdisjoint(graded)  # or all in it would get a zero
        unowned, draft = _unowned(board, keys), _Draft()
        for entry in self.entries:
            own = results[entry.student.key]
            if is_theirs and (reason := self._reason_to_leave(entry, own, unowned)):
                who = label(entry.student.key, entry.student.name)
                draft.whom[f"left as it was, as {reason}"].append(who)
            elif is_theirs:
                self._fill(entry, own, draft)
            self._defuse(entry, draft)
        if uneven := self._uneven_groups(results):
            draft.whom[_UNEVEN] = uneven
        names = {standing.author: standing.name for standing in board.standings}
        for author in graded:
            if author not in keys:
                who = label(author, names.get(author, author))
                draft.whom["no mark, as the sheet has no such student"].append(who)
        listed = (f"{notice}: {'; '.join(whom)}" for notice, whom in draft.whom.items())
        summary = self._scale(board) if is_theirs else "nothing is filled in: no author is in it"
        notices = (summary, *self.notices, *listed)
        return self.sheet.copy(draft.edits), tuple(f"gradebook: {notice}" for notice in notices)

    def _fill(self, entry: Entry, results: list[Result], draft: _Draft) -> None:
        row, who = entry.row, label(entry.student.key, entry.student.name)
        mark = self._mark(results)
        if self.is_capped and mark != (capped := min(max(mark, Decimal()), self._top)):
            draft.whom[f"brought within 0 to {self.maximum}"].append(f"{who} from {mark}")
            mark = capped
        if mark != number(old := row[self.column]):
            is_comma = self.maximum.rfind(",") > self.maximum.rfind(".")
            new = f"{mark:.2f}".replace(".", "," if is_comma else ".")
            draft.edits[row, self.column] = new
            if old:
                draft.whom["replaced a mark"].append(f"{who} {old} -> {new}")
        if _is_absent(results):
            draft.whom["0, as nothing was found to grade"].append(who)
        if self.comments is not None:
            if not row[self.comments] or _OWN_COMMENT.fullmatch(row[self.comments]):
                draft.edits[row, self.comments] = as_text(_comment(results))
            else:
                draft.whom["kept the comment that was there"].append(who)

    def _reason_to_leave(self, entry: Entry, results: list[Result], unowned: str) -> str:
        if entry.closed:
            return entry.closed
        if not results:
            return "the student is not on the scoreboard"
        for result in results:
            if result.score is None and result.verdict is Verdict.JE:
                return "the judge failed (JE)"
            if result.score is None:
                return result.adjustments[-1].reason if result.adjustments else result.message
        if not _is_absent(results):
            return ""
        if entry.row[self.column]:
            return "it has a mark and nothing was found to grade"
        if any("ungraded" in _kinds(result) for result in results):
            return "work was handed in and none was graded"
        return unowned and f"{unowned} may be their work (name it after its author, or remove it)"

    def _uneven_groups(self, results: dict[str, list[Result]]) -> list[str]:
        """The students of Canvas who share a hand-in but not a mark."""
        sharing = defaultdict(list)
        for student in self.students:
            files = frozenset(filter(None, (result.file for result in results[student.key])))
            if files and student.system == "Canvas":
                sharing[files].append(student)
        return [
            label(student.key, student.name)
            for members in sharing.values()
            if len({self._mark(results[each.key]) for each in members}) > 1
            for student in members
        ]

    def _defuse(self, entry: Entry, draft: _Draft) -> None:
        for column, cell in enumerate(entry.row.cells):
            if column in self.unread and as_text(cell) != cell and not _INERT.fullmatch(cell):
                draft.edits[entry.row, column] = as_text(cell)
                notice = "put ' before a cell that a spreadsheet would run as a formula"
                draft.whom[notice].append(f"line {entry.row.line}, {self.heading[column]}")

    @property
    def _top(self) -> Decimal:
        return number(self.maximum) or Decimal()

    def _mark(self, results: list[Result]) -> Decimal:
        mark = _total([result.score or 0 for result in results])
        out_of = _total([result.max_score for result in results])
        if self._top and out_of:
            mark = mark * self._top / out_of
        return mark.quantize(_CENT, ROUND_HALF_UP)

    def _scale(self, board: Scoreboard) -> str:
        out_of = _total(list({r.problem: r.max_score for r in board.results}.values()))
        where = f"marks are in the column '{self.heading[self.column]}'"
        if not self._top:
            return f"{where}, out of {_plain(out_of)}: the sheet has no maximum to scale them to"
        if out_of and out_of != self._top:
            return f"{where}, scaled from {_plain(out_of)} to its maximum of {_plain(self._top)}"
        return where


def number(cell: str) -> Decimal | None:
    """As Canvas reads one: the last point or comma starts the decimals."""
    found = re.fullmatch(r"(-?[0-9][0-9.,]*?)(?:[.,]([0-9]+))?", "".join(cell.split()))
    return Decimal(f"{re.sub('[.,]', '', found[1])}.{found[2] or 0}") if found else None


def _total(scores: Sequence[float]) -> Decimal:
    return Decimal(f"{fsum(scores):.5f}")  # thirds, each rounded, still add up to the whole


def _plain(points: float | Decimal) -> str:
    return f"{points:.2f}".rstrip("0").rstrip(".")


def _is_absent(results: list[Result]) -> bool:
    """Whether there is neither a file nor the teacher's own word to base a mark on."""
    return not any(result.file or "override" in _kinds(result) for result in results)


def _unowned(board: Scoreboard, keys: set[str]) -> str:
    """The first piece of work that is no known student's, if any.

    A stranger with a number has the course system's id, so is none of the sheet's students.
    """
    strangers = (each.author for each in board.standings if each.author not in keys)
    authors = {author for author in strangers if not author.isdigit()}
    files = [result.file for result in board.results if result.file and result.author in authors]
    files += [item.file for item in board.unmatched if item.author in (None, *authors)]
    return next(
        (file for file in files if is_source(true_name(file)) or is_named_as_archive(file)), ""
    )


def _kinds(result: Result) -> Iterator[str]:
    if result.verdict is Verdict.MISSING:
        yield "missing" if result.message == NOT_HANDED_IN.message else "ungraded"
    yield from (adjustment.kind for adjustment in result.adjustments)


def _comment(results: list[Result]) -> str:
    """Moodle shows it to the student, as HTML. It holds nothing that a solution wrote."""
    parts = []
    for result in results:
        remarks = ", ".join(_REMARKS[kind] for kind in _kinds(result) if kind in _REMARKS)
        part = f"{result.problem}: {_plain(result.score or 0)} of {_plain(result.max_score)}"
        parts.append(f"{part} ({remarks})" if remarks else part)
    return html.escape("; ".join(parts), quote=False)
