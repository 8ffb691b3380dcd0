"""One marking sheet: its columns, what a marker typed in a row, and how it is saved again."""

import re
import unicodedata
from codecs import BOM_UTF8
from collections.abc import Iterable, Mapping
from dataclasses import replace
from decimal import Decimal
from enum import StrEnum
from pathlib import Path

from judge.classroom.assignment import weighted
from judge.classroom.marking.versions import save
from judge.classroom.sheets import Row, parse_sheet, read_sheet
from judge.text import brief, escape_csv_cell

# The last is never empty, so an unquoted `2,5` makes one cell too many and is not read as 2.
_COLUMNS = (
    "author", "name", "problem", "item", "points", "out of", "comment", "status", "description",
    "file", "version",
)  # fmt: skip
_NEEDED = ("author", "problem", "item", "points", "out of", "comment", "version")
_NUMBER = r"[0-9]{1,9}(?:[.,][0-9]{0,20})?|[.,][0-9]{1,20}"
_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")
_POINTS = re.compile(rf"\+?({_NUMBER})\s*(?:(?:bonus )?(?:points?|pts?\.?))?", re.IGNORECASE)

Cells = Mapping[str, str]  # by the name of the column


class Status(StrEnum):
    """What the judge says of a row. Any other text in that column is a marker's."""

    USUAL = ""
    OPTIONAL = "nothing was handed in: 0 if left empty"
    NO_FILE = "no file answers this problem"
    AGAIN = "to be marked again"
    OLD_WORK = "does not count: the hand-in has changed"
    OLD_POINTS = "does not count: the item's points have changed"
    NO_ITEM = "does not count: this item is not being marked"
    NO_AUTHOR = "does not count: nobody in the class has this id"
    DISPUTED = "does not count: another row gives other points"


class MarkingSheet:
    """A sheet, which need not exist yet, and the changes that `save` will make to it.

    A workbook is never written, so only the rows that a marker typed in are taken from it.
    """

    def __init__(self, file: Path) -> None:
        new = f"{','.join(_COLUMNS)}\r\n".encode()
        self.file = file
        self._sheet = sheet = (
            read_sheet(file, _NEEDED) if file.exists() else parse_sheet(new, str(file))
        )
        heading = sheet.heading(*([name] for name in _COLUMNS))
        found = {name: heading.column(name, f"{name}s") for name in _COLUMNS}
        if absent := [name for name in _NEEDED if found[name] is None]:
            remedy = "put it back, or move the file away if it is no marking sheet"
            raise sheet.error(heading, f"no column is headed '{absent[0]}': {remedy}")
        if sum(cell.strip().casefold() == "points" for cell in heading.cells) > 1:
            raise sheet.error(heading, "two columns are headed 'points': rename one")
        self._columns = {name: column for name, column in found.items() if column is not None}
        self.is_workbook, rows = sheet.is_workbook, sheet.below(heading)
        self.rows = list(filter(self.is_typed_in, rows)) if self.is_workbook else rows
        self._edits: dict[Row, dict[int, str] | None] = {}
        self._added: list[dict[int, str]] = []

    def cell(self, row: Row, name: str) -> str:
        return row[self._columns.get(name)]

    def place(self, row: Row) -> str:
        return f"{self.file}:{row.line}"

    def is_typed_in(self, row: Row) -> bool:
        """Return whether a row holds anything of a marker's, also in a column that she added."""
        ours = {
            column for name, column in self._columns.items() if name not in ("points", "comment")
        }
        theirs = (row[column] for column in range(len(row.cells)) if column not in ours)
        return any(theirs) or self.cell(row, "status") not in list(Status)

    def number(self, row: Row, name: str, most: float) -> float | None:
        """Read a cell as points out of `most`, with a decimal point or comma, or None if empty."""
        if not (typed := self.cell(row, name)):
            return None
        if not (found := _POINTS.fullmatch(unicodedata.normalize("NFKC", typed))):
            raise ValueError(
                f"'{name}' must be a number from 0 up, such as 2.5, not {brief(typed)}"
            )
        if _THOUSANDS.fullmatch(found[1]) and (whole := int(re.sub("[.,]", "", found[1]))) <= most:
            raise ValueError(f"'{name}' is {typed}: write {whole}, or at most two decimals")
        return weighted(Decimal(found[1].replace(",", ".")))

    def change(self, row: Row, cells: Cells) -> None:
        is_markers = self.cell(row, "status") not in list(Status)
        changed = {
            name: text
            for name, text in cells.items()
            if text.strip() != self.cell(row, name) and not (name == "status" and is_markers)
        }
        if placed := self._placed(changed):
            self._edits[row] = placed

    def drop(self, row: Row) -> None:
        self._edits[row] = None

    def add(self, cells: Cells) -> None:
        self._added.append(self._placed(cells))

    def save(self) -> None:
        """Write the changes, if there are any. All else stays as the marker saved it."""
        if self.is_workbook or not (self._edits or self._added):
            return
        sheet, start = self._sheet, b""
        rows = [*filter(None, self._edits.values()), *self._added]
        # Without the byte-order mark, Excel reads UTF-8 in the machine's own encoding.
        if not _can_hold(sheet.encoding, rows) or (
            sheet.encoding == "utf-8" and sheet.text.isascii()
        ):
            sheet, start = replace(sheet, encoding="utf-8"), BOM_UTF8
        save(self.file, start + sheet.copy(self._edits, self._added))

    def _placed(self, cells: Cells) -> dict[int, str]:
        known = (name for name in cells if name in self._columns)
        return {self._columns[name]: escape_csv_cell(cells[name]) for name in known}


def _can_hold(encoding: str, rows: Iterable[Mapping[int, str]]) -> bool:
    text = "".join(cell for row in rows for cell in row.values())
    return encoding.startswith("utf") or text.encode(encoding, "replace").decode(encoding) == text
