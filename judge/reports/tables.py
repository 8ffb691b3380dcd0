"""One kind of table, written for a terminal, a spreadsheet or a Markdown page."""

import re
import unicodedata
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from judge.reports.terminal.style import coloured, one_line, points
from judge.text import as_text
from judge.verdicts import Verdict

_FILLER = "\0"  # stands for the second column of a wide character, until the table is laid out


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
            return self._csv()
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
        ).replace(_FILLER, "")

    def _csv(self) -> str:
        import csv
        import io

        sheet = io.StringIO()
        rows = (map(_for_spreadsheet, row) for row in (self.headers, *self.rows))
        csv.writer(sheet, lineterminator="\n").writerows(rows)
        return sheet.getvalue().removesuffix("\n")


def _text(cell: Cell) -> str:
    if isinstance(cell, Badge):
        return one_line(cell.text)
    return one_line(cell) if isinstance(cell, str) else points(cell)


def _for_terminal(cell: Cell) -> str:
    text = _text(cell).replace("\t", " ")
    if not text.isascii():
        text = unicodedata.normalize("NFC", text)
        text += _FILLER * sum(unicodedata.east_asian_width(char) in "WF" for char in text)
    return coloured(cell.verdict, text) if isinstance(cell, Badge) else text


def _for_markdown(cell: Cell) -> str:
    return re.sub(r"[\\`*|<\[&~]|\b_|_\b", r"\\\g<0>", _text(cell))


def _for_spreadsheet(cell: Cell) -> str:
    return as_text(_text(cell)) if isinstance(cell, str | Badge) else _text(cell)
