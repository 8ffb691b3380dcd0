"""The list of problems, with what the candidate has done of each."""

from collections.abc import Mapping, Sequence
from textwrap import shorten
from typing import Any

from judge.model.problem import ProblemInfo
from judge.practice.progress import ProblemProgress
from judge.reports.documents import document
from judge.reports.tables import Badge, Cell, Format, Table
from judge.verdicts import Verdict

_COLUMNS = ("id", "title", "difficulty", "status", "tags", "function", "cases")
_IN_CSV = ("id", "title", "function", "cases", "origin", "difficulty", "tags", "status")
_SHORT = 22
_GAP = 2

Row = dict[str, Cell]


def listing(
    problems: Sequence[ProblemInfo],
    progress: Mapping[str, ProblemProgress] | None,
    form: Format,
    width: int | None,
) -> str:
    """With no progress, as when it cannot be read, nothing is said of it. No width, no cuts."""
    entries = [_entry(problem, progress) for problem in problems]
    if form is Format.JSON:
        return document(problems=entries)
    rows = list(map(_cells, entries))
    if form is Format.CSV:
        return Table(_IN_CSV, [[row[key] for key in _IN_CSV] for row in rows]).render(form)
    keys, rows = _fitted(rows, width) if width and form is Format.TABLE else (list(_COLUMNS), rows)
    cells = [[row[key] for key in keys] for row in rows]
    return Table([key.title() for key in keys], cells, ["Cases"]).render(form)


def _entry(problem: ProblemInfo, progress: Mapping[str, ProblemProgress] | None) -> dict[str, Any]:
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


def _cells(entry: dict[str, Any]) -> Row:
    unsolved = "tried" if entry["attempts"] else ""
    return entry | {
        "difficulty": entry["difficulty"] or "",
        "tags": ", ".join(entry["tags"]),
        "status": Badge(Verdict.AC, "solved") if entry["solved"] else unsolved,
    }


def _fitted(rows: list[Row], width: int) -> tuple[list[str], list[Row]]:
    """Columns go before lines would wrap, and then titles and tags are cut."""
    keys = list(_COLUMNS)
    for spare in ("function", "cases"):
        if _width(rows, keys) > width:
            keys.remove(spare)
    if _width(rows, keys) > width:
        rows = _cut(rows, "title", _SHORT)
    if _width(_cut(rows, "tags", _SHORT), keys) > width:
        keys.remove("title")
    room = width - _width(rows, [key for key in keys if key != "tags"]) - _GAP
    return keys, _cut(rows, "tags", max(room, len("tags")))


def _cut(rows: list[Row], key: str, width: int) -> list[Row]:
    return [
        row | {key: shorten(str(row[key]), width, placeholder=" ...", break_on_hyphens=False)}
        for row in rows
    ]


def _width(rows: list[Row], keys: list[str]) -> int:
    """As tabulate lays it out, with its padding of headings."""

    def length(cell: Cell) -> int:
        return len(cell.text if isinstance(cell, Badge) else str(cell))

    widths = (max([len(key) + _GAP, *(length(row[key]) for row in rows)]) for key in keys)
    return sum(widths) + _GAP * (len(keys) - 1)
