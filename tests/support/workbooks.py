"""Excel workbooks for tests."""

import io

from openpyxl import Workbook


def workbook(*sheets, formats=None):
    """Return an .xlsx file with these lists of rows. `formats` are the first sheet's, by cell."""
    book, saved = Workbook(), io.BytesIO()
    for place, rows in enumerate(sheets):
        sheet = book.create_sheet() if place else book.active
        for row in rows:
            sheet.append(row)
    for cell, number_format in (formats or {}).items():
        book.active[cell].number_format = number_format
    book.save(saved)
    return saved.getvalue()
