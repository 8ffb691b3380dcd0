"""Fills a copy of a gradebook with marks, and tells the teacher what became of each cell."""

import html
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from decimal import ROUND_HALF_UP, Decimal
from hashlib import sha256
from math import fsum
from pathlib import Path
from typing import NamedTuple

from judge.classroom.intake.listing import is_named_as_archive, true_name
from judge.classroom.model import Student, label
from judge.classroom.sheets import Row, Sheet, folded
from judge.classroom.step_kinds import ITEMISED, STEPS
from judge.languages.sources import is_source
from judge.model.results import Result
from judge.standings.points import NOT_HANDED_IN, Scoreboard
from judge.text import escape_csv_cell
from judge.verdicts import Verdict

# These cells start like a formula but are none: a dash, a number, and Canvas's guard around a name.
_INERT = re.compile(r'\s*(?:[-+][\d .,]*|="[^"]*")')
_REMARKS = {
    "missing": "not handed in",
    "ungraded": "no file could be graded for it",
    "late": "late",
    "draft": "left as a draft",
    "override": "set by the teacher",
}
_REMARK = "|".join(_REMARKS.values())
_OWN_COMMENT = rf"(?:\S+: [-\d.]+ of [\d.]+(?: \((?:(?:{_REMARK})(?:, )?)+\))?(?:; |$))+"
_GIVEN = {"style", "rubric", "bonus", "adjustment", "override"}  # points that need no file
DOCKED_TWICE = "Canvas would take a second late penalty if the course has a late policy of its own"
_UNEVEN = (
    "Canvas gives a whole group the last mark that it imports, and these share a hand-in but not a "
    "mark; set the assignment to grade students individually, and type their marks in"
)


class Gradebook(NamedTuple):
    """A course system's sheet, and the `column` of it that takes the marks."""

    sheet: Sheet
    heading: Row
    rows: dict[Row, Student]
    column: int
    maximum: str  # as the sheet writes it
    unread: Collection[int]  # columns that students can write and that the upload ignores
    notice: str  # what will hinder the upload, if anything
    comments: int | None = None
    locked: Collection[Row] = ()
    may_dock: bool = False  # whether the system could take a late penalty a second time

    @property
    def copy_file(self) -> Path:
        file = Path(self.sheet.file)
        suffix = ".csv" if self.sheet.is_workbook else file.suffix  # neither system takes workbooks
        return file.with_name(f"{file.stem}-filled{suffix}")

    @property
    def students(self) -> list[Student]:
        return list(self.rows.values())

    def filled(self, board: Scoreboard) -> tuple[bytes, tuple[str, ...]]:
        """Return the copy to upload, and notices."""
        results, withheld = _by_author(board), self.withheld(board)
        graded = [author for author, own in results.items() if not _is_absent(own)]
        keys = {student.key for student in self.students}
        is_theirs = not graded or not keys.isdisjoint(graded)  # another class's would be all zeros
        unowned, whom = _unowned(board, keys), defaultdict(list)
        edits: dict[Row, dict[int, str]] = {row: {} for row in self.rows}
        for row, student in self.rows.items():
            who, own = label(student.key, student.name), results[student.key]
            if is_theirs and (reason := self._reason_to_leave(row, own, unowned)):
                whom[f"left as it was, as {reason}"].append(who)
            elif reason := withheld.get(student.key, ""):
                whom[f"left as it was, as {reason}"].append(f"{who} has {self._mark(own)}")
            elif is_theirs:
                for notice, detail in self._fill(row, own, edits[row]):
                    whom[notice].append(who + detail)
            for column, cell in enumerate(row.cells):
                if (
                    column in self.unread
                    and escape_csv_cell(cell) != cell
                    and not _INERT.fullmatch(cell)
                ):
                    edits[row][column] = escape_csv_cell(cell)
                    notice = "put ' before a cell that a spreadsheet would run as a formula"
                    whom[notice].append(f"line {row.line}, {self.heading[column]}")
        names = {standing.author: standing.name for standing in board.standings}
        others = [label(key, names.get(key, key)) for key in graded if key not in keys]
        whom["no mark, as the sheet has no such student"] = others
        listed = (f"{notice}: {'; '.join(who)}" for notice, who in whom.items() if who)
        summary = self._scale(board) if is_theirs else "nothing is filled in: no author is in it"
        notices = filter(None, (summary, self.notice, *listed))
        return self.sheet.copy(edits), tuple(f"gradebook: {notice}" for notice in notices)

    def withheld(self, board: Scoreboard) -> dict[str, str]:
        """Return the students whose marks Canvas could change on import, each with the reason."""
        results, reasons, sharing = _by_author(board), {}, defaultdict(list)
        for key in (student.key for student in self.students if student.system == "Canvas"):
            if self.may_dock and _is_docked(results[key]):
                reasons[key] = DOCKED_TWICE
            if files := frozenset(filter(None, (result.file for result in results[key]))):
                sharing[files].append(key)
        for members in sharing.values():
            marks = {None if _is_unmarked(results[k]) else self._mark(results[k]) for k in members}
            if len(marks) > 1:
                reasons |= dict.fromkeys(members, _UNEVEN)
        return reasons

    def _fill(
        self, row: Row, results: list[Result], edits: dict[int, str]
    ) -> Iterator[tuple[str, str]]:
        """Put a row's mark and comment into `edits`. Yield notices, each with its details."""
        mark = earned = self._mark(results)
        if self.rows[row].system == "Moodle":  # Moodle drops a mark that is out of range
            mark = min(max(earned, Decimal()), number(self.maximum) or Decimal())
        if mark != earned:
            yield f"brought within 0 to {self.maximum}", f" from {earned}"
        if mark != number(old := row[self.column]):
            is_comma = self.maximum.rfind(",") > self.maximum.rfind(".")
            edits[self.column] = f"{mark:.2f}".replace(".", "," if is_comma else ".")
            if old:
                yield "replaced a mark", f" {old} -> {edits[self.column]}"
        if _is_absent(results):
            yield "0, as nothing was found to grade", ""
        if row[self.comments] and not _is_our_comment(row[self.comments]):
            yield "kept the comment that was there", ""
        elif self.comments is not None:
            edits[self.comments] = escape_csv_cell(_comment(results))

    def _reason_to_leave(self, row: Row, results: list[Result], unowned: str) -> str:
        if self.rows[row].excuse or row in self.locked:
            return self.rows[row].excuse or "Moodle says that it cannot be changed"
        if not results:
            return "the student is not on the scoreboard"
        for result in results:
            if result.score is None and result.verdict is Verdict.JE:
                return "the judge failed (JE)"
            if result.score is None:
                return result.adjustments[-1].reason if result.adjustments else result.message
        if not _is_absent(results):
            return ""
        if row[self.column]:
            return "it has a mark and nothing was found to grade"
        if any("ungraded" in _kinds(result) for result in results):
            return "work was handed in and none was graded"
        return unowned and f"{unowned} may be their work (name it after its author, or remove it)"

    def _mark(self, results: list[Result]) -> Decimal:
        mark = _total(result.score or 0 for result in results)
        most, out_of = number(self.maximum), _total(result.max_score for result in results)
        scaled = mark * most / out_of if most and out_of else mark
        return scaled.quantize(Decimal("0.01"), ROUND_HALF_UP)

    def _scale(self, board: Scoreboard) -> str:
        out_of = _total({result.problem: result.max_score for result in board.results}.values())
        where = f"marks are in the column '{self.heading[self.column]}'"
        if not (most := number(self.maximum)):
            return f"{where}, out of {_plain(out_of)}: the sheet has no maximum to scale them to"
        scaled = f", scaled from {_plain(out_of)} to its maximum of {_plain(most)}"
        return where + scaled if out_of and out_of != most else where


def number(cell: str) -> Decimal | None:
    """Read a number as Canvas does: the last point or comma starts the decimals."""
    found = re.fullmatch(r"(-?[0-9][0-9.,]*?)(?:[.,]([0-9]+))?", "".join(cell.split()))
    return Decimal(f"{re.sub('[.,]', '', found[1])}.{found[2] or 0}") if found else None


def _is_docked(results: list[Result]) -> bool:
    """Return whether a student's total has lost a late penalty, and could lose another."""
    steps = (step for it in results if "override" not in _kinds(it) for step in it.adjustments)
    has_lost = any(step.kind == "late" and step.after != step.before for step in steps)
    return has_lost and any(result.score for result in results)


def _by_author(board: Scoreboard) -> dict[str, list[Result]]:
    results = defaultdict(list)
    for result in board.results:
        results[result.author].append(result)
    return results


def _is_unmarked(results: list[Result]) -> bool:
    return any(result.score is None for result in results)


def _total(scores: Iterable[float]) -> Decimal:
    return Decimal(f"{fsum(scores):.5f}")  # thirds, each rounded, still add up to the whole


def _plain(points: float | Decimal) -> str:
    return f"{points:.2f}".rstrip("0").rstrip(".")


def _is_absent(results: list[Result]) -> bool:
    """Return whether there is neither a file nor a person's decision to base a mark on."""
    return not any(result.file or _GIVEN.intersection(_kinds(result)) for result in results)


def _unowned(board: Scoreboard, keys: set[str]) -> str:
    """Return the first source file or archive that is no known student's, if there is one."""
    # An unknown author with a number has the course system's id, so is none of these students.
    authors = {each.author for each in board.standings if not each.author.isdigit()} - keys
    files = [result.file for result in board.results if result.file and result.author in authors]
    files += [item.file for item in board.unmatched if item.author in (None, *authors)]
    return next((f for f in files if is_source(true_name(f)) or is_named_as_archive(f)), "")


def _kinds(result: Result) -> Iterator[str]:
    if result.verdict is Verdict.MISSING:
        yield "missing" if result.message == NOT_HANDED_IN.message else "ungraded"
    yield from (adjustment.kind for adjustment in result.adjustments)


def _comment(results: list[Result]) -> str:
    """Return the HTML that Moodle shows the student. It holds nothing that a solution printed."""
    is_explained = any(kind in ITEMISED for result in results for kind in _kinds(result))
    lines = []
    for result in results:
        remarks = ", ".join(_REMARKS[kind] for kind in _kinds(result) if kind in _REMARKS)
        line = f"{result.problem}: {_plain(result.score or 0)} of {_plain(result.max_score)}"
        lines.append(f"{line} ({remarks})" if remarks else line)
        for step in result.adjustments if is_explained else ():
            move = f"{_plain(step.before or 0)} to {_plain(step.after or 0)}"
            lines += f"{STEPS[step.kind].label}, {move}: {step.reason}".splitlines()
    if not is_explained:
        return html.escape("; ".join(lines), quote=False)
    text = "".join(f"{html.escape(line, quote=False)}<br>" for line in lines)
    return text + _checksum(text)


def _checksum(comment: str) -> str:
    """Return the end of a comment that holds people's words, by which a later run knows it."""
    words = folded(html.unescape(re.sub("<[^<>]*>", "", comment)))  # Moodle may tidy the markup
    return f"[{sha256(words.encode()).hexdigest()[:6]}]"


def _is_our_comment(comment: str) -> bool:
    text, bracket, end = comment.rpartition("[")
    return bracket + end == _checksum(text) or bool(re.fullmatch(_OWN_COMMENT, comment))
