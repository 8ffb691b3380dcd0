"""The list of problems, with the candidate's progress on each."""

from collections.abc import Mapping, Sequence
from textwrap import shorten
from typing import Any

from judge.model.problem import ProblemInfo
from judge.practice.progress import ProblemProgress
from judge.reports.documents import document
from judge.reports.tables import Badge, Format, Table
from judge.reports.terminal.layout import length
from judge.verdicts import Verdict

_COLUMNS = ("id", "title", "difficulty", "status", "tags", "function", "cases")
_IN_CSV = ("id", "title", "function", "cases", "origin", "difficulty", "tags", "status")
_SHORT = 22

Progress = Mapping[str, ProblemProgress] | None  # None where it cannot be read
Row = dict[str, Any]


def listing(
    problems: Sequence[ProblemInfo], progress: Progress, form: Format, width: int | None
) -> str:
    """Write the list in any format. A table is made to fit `width`, if that is given."""
    rows = [_entry(problem, progress) for problem in problems]
    if form is Format.JSON:
        return document(problems=rows)
    for row in rows:
        unsolved = "tried" if row["attempts"] else ""
        row["status"] = Badge(Verdict.AC, "solved") if row["solved"] else unsolved
        row["tags"] = ", ".join(row["tags"])
    if form is Format.CSV:
        return Table(_IN_CSV, [[row[key] for key in _IN_CSV] for row in rows]).render(form)
    return _fitted(rows, width) if width and form is Format.TABLE else _table(rows, _COLUMNS, form)


def _entry(problem: ProblemInfo, progress: Progress) -> Row:
    record = None if progress is None else progress.get(problem.id, ProblemProgress())
    return {
        "id": problem.id,
        "title": problem.title,
        "function": problem.interface.names[0] if problem.interface.names else "",
        "cases": len(list(problem.scoring.cases())),
        "origin": problem.display.origin,
        "difficulty": problem.display.difficulty,
        "tags": problem.display.tags,
        "prerequisites": problem.display.prerequisites,
        "solved": record and bool(record.solved),
        "attempts": record and record.attempts,
    }


def _table(rows: list[Row], keys: Sequence[str], form: Format = Format.TABLE) -> str:
    cells = [[row[key] for key in keys] for row in rows]
    return Table([key.title() for key in keys], cells, ["Cases"]).render(form)


def _fitted(rows: list[Row], width: int) -> str:
    """Drop columns, and then shorten titles and tags, until no line would wrap."""
    keys = list(_COLUMNS)

    def excess(rows: list[Row]) -> int:
        return length(_table(rows, keys).split("\n")[1]) - width  # the rule under the headers

    for spare in ("function", "cases"):
        if excess(rows) > 0:
            keys.remove(spare)
    if excess(rows) > 0:
        rows = _shortened(rows, "title", _SHORT)
    if excess(_shortened(rows, "tags", _SHORT)) > 0:
        keys.remove("title")
    room = max((len(row["tags"]) for row in rows), default=0) - excess(rows)
    return _table(_shortened(rows, "tags", max(room, len("tags"))), keys)


def _shortened(rows: list[Row], key: str, width: int) -> list[Row]:
    texts = (shorten(row[key], width, placeholder=" ...", break_on_hyphens=False) for row in rows)
    return [row | {key: text} for row, text in zip(rows, texts, strict=True)]
