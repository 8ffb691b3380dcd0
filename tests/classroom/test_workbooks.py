"""A sheet that was saved as .xlsx reads as its CSV does."""

from datetime import datetime

import pytest

from judge.classroom.assignment import Assignment
from judge.classroom.roster import read_gradebook, read_roster
from judge.classroom.sheets import parse_sheet
from judge.errors import UsageError
from tests.support.archives import zip_of
from tests.support.workbooks import workbook


def test_cells_are_read_as_they_are_shown():
    rows = [["a;b;c"], [], [7, 7.0, 2.5, 0.5, None, 'é,"\n', datetime(2026, 3, 9, 14, 5)]]
    sheet = parse_sheet(workbook(rows, [], formats={"A3": "000", "D3": "0%"}), "s.xlsx")
    assert [(row.line, row.cells) for row in sheet.rows] == [
        (1, ("a;b;c",)),
        (3, ("007", "7", "2.5", "50%", "", 'é,"\n', "2026-03-09 14:05:00")),
    ]


def test_a_gradebook_is_copied_as_csv(write):
    rows = [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Week 3 (41)"],
        ["    Points Possible", None, None, None, None, 10],
        ["King, Ada", 411, None, "ada", "A"],
    ]
    book = read_gradebook(write("grades.xlsx", workbook(rows)), None, Assignment())
    assert (book.copy_file.name, book.maximum, book.notice) == ("grades-filled.csv", "10", "")
    assert book.sheet.copy({book.sheet.rows[2]: {5: "9"}}).endswith(b'"King, Ada",411,,ada,A,9\r\n')


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (lambda: workbook([]), "is empty"),
        (lambda: workbook([["id"], [1]], [["id"], [2]]), r"several sheets \('Sheet', 'Sheet1'\)"),
        (lambda: workbook([["id"], [12345678901234567]]), ":2: .*was saved as a number"),
        (lambda: workbook([["x" * 30_000]] * 150), "too large"),
        (lambda: zip_of({"xl/workbook.xml": " " * (33 << 20)}), "too large"),
        (lambda: zip_of({"content.xml": "<a/>"}), "no readable .xlsx: save it as 'CSV UTF-8'"),
    ],
)
def test_a_workbook_that_cannot_serve_is_refused_with_the_cause(write, content, cause):
    with pytest.raises(UsageError, match=cause):
        read_roster(write("class.xlsx", content()), Assignment())
