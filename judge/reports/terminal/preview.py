"""What `grade --dry-run` prints: the files that would be judged, and the marks known to move."""

from judge.classroom.history import Preview
from judge.reports.documents import document, with_rounded_marks
from judge.reports.style import points
from judge.reports.tables import Format, Table
from judge.text import count


def preview_text(preview: Preview, form: Format) -> str:
    """Return the whole of standard output, in any format."""
    pending, changes = preview.pending, preview.changes
    if form is Format.JSON:
        files, marks = [p._asdict() for p in pending], list(map(with_rounded_marks, changes))
        return document(dry_run=True, reused=preview.reused, pending=files, changes=marks)
    if form is Format.CSV:
        new = [["judge", p.author, p.problem, p.file, None, None, p.reason] for p in pending]
        old = [["change", c.author, c.problem, None, c.before, c.after, c.reason] for c in changes]
        headers = ["would", "author", "problem", "file", "before", "after", "reason"]
        return Table(headers, [*new, *old]).render(form)
    rows = [
        [c.author, c.problem, points(c.before) or "none", points(c.after) or "none", c.reason]
        for c in changes
    ]
    tables = [
        Table(["Author", "Problem", "Would judge", "Why"], pending),
        Table(["Author", "Problem", "Mark", "Would be", "Why"], rows, ("Mark", "Would be")),
    ]
    summary = (
        f"would judge {count(len(pending), 'file')} and reuse "
        f"{count(preview.reused, 'stored result')}; "
        f"{count(len(changes), 'mark') if changes else 'no mark'} would move"
        f"{' besides theirs' if pending else ''}; nothing was written"
    )
    return "\n\n".join([*(table.render(form) for table in tables if table.rows), summary])
