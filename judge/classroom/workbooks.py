"""Turns an Excel workbook into the CSV that a spreadsheet would save of it."""

import csv
import io
import re
import warnings
from collections.abc import Iterable, Iterator
from contextlib import closing
from typing import Any

from judge.errors import UsageError

_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # .xlsx, .ods and .numbers; .xls
_MAX_UNPACKED_BYTES = 32 << 20
_MAX_CHARACTERS = 4 << 20  # a small file can repeat a long text, or have a cell very far down
_EXACT_BELOW = 1e15  # Excel keeps 15 digits
_REMEDY = "save it as 'CSV UTF-8'"


def is_workbook(saved: bytes) -> bool:
    return saved.startswith(_SIGNATURES)


def workbook_text(saved: bytes, file: str) -> str:
    """Return the only sheet of an .xlsx file as CSV. `file` names it in messages."""
    if file.lower().endswith(".zip"):
        raise UsageError(f"{file} is not a sheet: give the hand-ins first, and the CSV here")
    try:
        sheets = _sheets(saved)
    except OverflowError:
        raise UsageError(f"{file} is too large to be read as a workbook: {_REMEDY}") from None
    except Exception:  # openpyxl passes on whatever the zip and XML readers raise
        raise UsageError(f"{file} is a workbook, but no readable .xlsx: {_REMEDY}") from None
    if len(sheets) > 1:
        names = ", ".join(map(repr, sheets))
        raise UsageError(f"{file} has several sheets ({names}): open the right one, and {_REMEDY}")
    return "".join(sheets.values())


def _sheets(saved: bytes) -> dict[str, str]:
    """Return the visible sheets that hold anything, by their names."""
    from zipfile import ZipFile

    with ZipFile(io.BytesIO(saved)) as archive:
        if sum(entry.file_size for entry in archive.infolist()) > _MAX_UNPACKED_BYTES:
            raise OverflowError
    from openpyxl import load_workbook

    sheets, room = {}, _MAX_CHARACTERS
    with (
        warnings.catch_warnings(action="ignore"),  # of styles and extensions that it leaves out
        closing(load_workbook(io.BytesIO(saved), read_only=True, data_only=True)) as book,
    ):
        for sheet in (each for each in book.worksheets if each.sheet_state == "visible"):
            sheet.reset_dimensions()  # some programs state them wrongly
            text = io.StringIO()
            csv.writer(text).writerows(_within(room, sheet.rows))
            room -= text.tell()
            if text.getvalue().strip('", \r\n'):
                sheets[sheet.title] = text.getvalue()
    return sheets


def _within(room: int, rows: Iterable[Iterable[Any]]) -> Iterator[list[str]]:
    for row in rows:
        cells = [_shown(cell.value, cell.number_format or "") for cell in row]
        room -= sum(map(len, cells)) + len(cells) + 2
        if room < 0:
            raise OverflowError
        yield cells


def _shown(value: object, number_format: str) -> str:
    """Return a cell's text, keeping what its format adds to the meaning of a number."""
    if not isinstance(value, (int, float)) or isinstance(value, bool):
        return "" if value is None else str(value)
    if "%" in number_format:
        return f"{value * 100:.15g}%"
    if abs(value) >= _EXACT_BELOW:
        return f"{value:E}"  # which is refused as an id
    return f"{value:.15g}".zfill(len(number_format) if re.fullmatch("0+", number_format) else 0)
