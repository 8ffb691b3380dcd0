"""What `grade --dry-run` prints: the files that would be judged, and the marks known to move."""

from typing import TYPE_CHECKING

from judge.reports.documents import preview_document
from judge.reports.tables import Format, Table
from judge.reports.terminal.style import points
from judge.text import count

if TYPE_CHECKING:
    from judge.classroom.history.store import Preview


def preview_text(preview: "Preview", form: Format) -> str:
    """The whole of standard output, in any format."""
    if form is Format.JSON:
        return preview_document(preview)
    if form is Format.CSV:
        return _sheet(preview).render(form)
    tables = (table.render(form) for table in (_pending(preview), _changes(preview)) if table.rows)
    return "\n\n".join([*tables, _summary(preview)])


def _pending(preview: "Preview") -> Table:
    return Table(["Author", "Problem", "Would judge", "Why"], preview.pending)


def _changes(preview: "Preview") -> Table:
    rows = [
        [change.author, change.problem, _mark(change.before), _mark(change.after), change.reason]
        for change in preview.changes
    ]
    headers = ["Author", "Problem", "Mark", "Would be", "Why"]
    return Table(headers, rows, right_aligned=("Mark", "Would be"))


def _mark(score: float | None) -> str:
    return points(score) or "none"


def _sheet(preview: "Preview") -> Table:
    judged = [["judge", p.author, p.problem, p.file, None, None, p.reason] for p in preview.pending]
    moved = [
        ["change", c.author, c.problem, None, c.before, c.after, c.reason] for c in preview.changes
    ]
    headers = ["would", "author", "problem", "file", "before", "after", "reason"]
    return Table(headers, [*judged, *moved])


def _summary(preview: "Preview") -> str:
    moved = count(len(preview.changes), "mark") if preview.changes else "no mark"
    return (
        f"would judge {count(len(preview.pending), 'file')} and reuse "
        f"{count(preview.reused, 'stored result')}; "
        f"{moved} would move{' besides theirs' if preview.pending else ''}; nothing was written"
    )
