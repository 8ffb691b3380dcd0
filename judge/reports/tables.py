"""One kind of table, written for a terminal, a spreadsheet or a Markdown page."""

import io
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple, TypeVar

from judge.reports.style import coloured, one_line, points
from judge.text import escape_csv_cell
from judge.verdicts import Verdict

_Key = TypeVar("_Key")
_Item = TypeVar("_Item")


class Format(StrEnum):
    TABLE = "table"
    JSON = "json"
    CSV = "csv"
    MARKDOWN = "markdown"


class Badge(NamedTuple):
    """Text in a verdict's colour."""

    verdict: Verdict
    text: str


Cell = str | float | Badge | None


class Table(NamedTuple):
    headers: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    right_aligned: Sequence[str] = ()

    def render(self, form: Format) -> str:
        if form is Format.CSV:
            return _csv([self.headers, *self.rows])
        from tabulate import tabulate

        is_markdown = form is Format.MARKDOWN
        write = _for_markdown if is_markdown else _for_terminal
        alignments = ["right" if name in self.right_aligned else "left" for name in self.headers]
        return tabulate(
            [list(map(write, row)) for row in self.rows],
            list(map(write, self.headers)),
            tablefmt="pipe" if is_markdown else "simple",
            colalign=alignments if self.rows else None,
            disable_numparse=True,  # or the author 007 would become 7
        )


def grouped(pairs: Iterable[tuple[_Key, _Item]]) -> dict[_Key, list[_Item]]:
    """Gather the items of (key, item) pairs by key. Any other key gives an empty list."""
    groups = defaultdict(list)
    for key, item in pairs:
        groups[key].append(item)
    return groups


def _csv(rows: Iterable[Sequence[Cell]]) -> str:
    import csv

    sheet = io.StringIO()
    csv.writer(sheet, lineterminator="\n").writerows(map(_for_spreadsheet, row) for row in rows)
    return sheet.getvalue().removesuffix("\n")


def _text(cell: Cell) -> str:
    content = cell.text if isinstance(cell, Badge) else cell
    return one_line(content) if isinstance(content, str) else points(content)


def _for_terminal(cell: Cell) -> str:
    text = _text(cell).replace("\t", " ")
    return coloured(cell.verdict, text) if isinstance(cell, Badge) else text


def _for_markdown(cell: Cell) -> str:
    return re.sub(r"[\\`*|<\[&~]|\b_|_\b", r"\\\g<0>", _text(cell))


def _for_spreadsheet(cell: Cell) -> str:
    return escape_csv_cell(_text(cell)) if isinstance(cell, str | Badge) else _text(cell)
