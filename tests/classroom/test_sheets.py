"""CSV as people save it, and the rosters in it."""

import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge.classroom.assignment import Assignment
from judge.classroom.model import Student
from judge.classroom.roster import read_roster
from judge.classroom.sheets import parse_sheet, read_sheet
from judge.errors import UsageError

ROWS = [["id", "name", "mark"], ["007", 'Müller, "Zoë"', ""], ["8", "two\nlines; too", "1,5"]]
ENCODINGS = [
    ("", "utf-8"),
    ("\ufeff", "utf-8"),
    ("\ufeff", "utf-16-le"),
    ("\ufeff", "utf-16-be"),
    ("", "utf-16-le"),
    ("", "cp1252"),
]


def saved(rows, **dialect):
    stream = io.StringIO()
    csv.writer(stream, **dialect).writerows(rows)
    return stream.getvalue()


@pytest.mark.parametrize(("mark", "encoding"), ENCODINGS)
@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_a_sheet_is_read_and_copied_as_it_was_saved(mark, encoding, delimiter, end):
    def file(rows):
        return (mark + saved(rows, delimiter=delimiter, lineterminator=end)).encode(encoding)

    sheet = parse_sheet(file(ROWS), "s.csv")
    assert [list(row.cells) for row in sheet.rows] == ROWS
    copy = sheet.copy({sheet.rows[1]: {2: "7,5 é"}})
    assert copy == file([ROWS[0], [*ROWS[1][:2], "7,5 é"], ROWS[2]])


@given(st.lists(st.lists(st.text('a7 ,;"\r\n\té'), min_size=2, max_size=4), max_size=4))
def test_cells_are_those_that_the_csv_module_wrote(rows):
    rows = [["x", *row] for row in [["y"], *rows]]
    sheet = parse_sheet(f"sep=;\n{saved(rows, delimiter=';')}".encode(), "s.csv")
    assert [list(row.cells) for row in sheet.rows] == rows


def test_rows_know_their_lines():
    sheet = parse_sheet(b'sep=;\r\na;b\r\n\r\n;\r\n"1\r\n2";x\r3;y', "s.csv")
    assert [(row.line, row[1]) for row in sheet.rows] == [(2, "b"), (5, "x"), (7, "y")]


def test_a_copy_keeps_quotes_and_unknown_bytes_and_lengthens_short_rows():
    sheet = parse_sheet(b'"a","b",c,d\n"1",\x81\xe9\n\n2,y,,', "s.csv")
    edits = {sheet.rows[1]: {3: "9"}, sheet.rows[2]: {2: 'say "8"'}}
    assert sheet.copy(edits) == b'"a","b",c,d\n"1",\x81\xe9,,9\n\n2,y,"say ""8""",'


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"PK\x03\x04\x14\0", "is a workbook.*save it as 'CSV UTF-8'"),
        (b"\xd0\xcf\x11\xe0\xa1", "is a workbook"),
        (b"%PDF-1.4 and so on \0", "not a text file"),
        ("a,b".encode("utf-16")[:-1], "cut short"),
        (b"\n,,\n", "is empty"),
        (b'a,b\n1,"x\n2,y\n', ":2: .*never closed"),
        (b'a,b\n1,"x\n2,"y, z"\n', ":2: .*never closed"),
    ],
)
def test_what_is_no_sheet_is_refused(write, content, cause):
    with pytest.raises(UsageError, match=cause):
        read_sheet(write("s.csv", content))


def test_a_missing_sheet_is_refused(tmp_path):
    with pytest.raises(UsageError, match=r"cannot read .*No such file"):
        read_sheet(tmp_path / "none.csv")


@pytest.mark.parametrize(
    ("content", "student"),
    [
        ("id,name\n007,Zoë Li", Student("007", "Zoë Li")),
        ('Student_ID , Name\n="007", "Li, Zoë"', Student("007", "Li, Zoë")),
        ("Class list, spring\n\nName;ID\nLi, Zoë;7\n", Student("7", "Li, Zoë")),
        ("Surname,First Name,SID,E-Mail\nLi,Zoë,7,z@x.edu", Student("7", "Zoë Li", ("z@x.edu",))),
        ("Matrikelnummer;Name;Vorname\n7;Li;Zoë", Student("7", "Zoë Li")),
        ("Full name,First name,id\nZoë Li,Zoë,7", Student("7", "Zoë Li")),
        ("email,username\nz@x.edu,zli", Student("zli", "zli", ("z@x.edu",))),
        ("name\nZoë Li\nname\n", Student("Zoë Li", "Zoë Li")),
        ("Student,ID\nZoë Li,7", Student("7", "Zoë Li")),
        ("id,name\nparticipant1,Zoë", Student("participant1", "Zoë")),
        ("id,name,joined\ns12,Zoë,2026-01-05 10:00", Student("s12", "Zoë")),
    ],
)
def test_the_usual_rosters_are_read(write, content, student):
    assert read_roster(write("roster.csv", content), Assignment()) == [student]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("id,name\n7,A\n8,B\n7,C", ":4: '7' is also the id in line 2"),
        ("login\nzli\nZLi", ":3: 'ZLi' is also the id in line 2"),
        ("id,name\n7,A\n,B", ":3: this student has no id"),
        ("id,name\n1.23457E+11,A", ":2: the id .* was saved as a number"),
        ("id,name\n12.0,A", ":2: the id 12.0 was saved as a number"),
        ("name,id\nLi, Zoë,7", ":2: more cells than headings"),
        ("7,Zoë Li\n8,Al Wu", ":1: a roster needs a row of headings.*'7,Zoë Li'"),
        ("id,name\n", "lists no student"),
    ],
)
def test_an_unusable_roster_is_refused(write, content, cause):
    with pytest.raises(UsageError, match=cause):
        read_roster(write("roster.csv", content), Assignment())


@pytest.mark.parametrize(
    "text",
    [
        "```csv\nid,name\n7,Al\n```\n",
        "~~~\r\nid;name\r\n7;Al\r\n~~~;",
        "id | name\n:--- | ---:\n7 | Al\n",
    ],
)
def test_markdown_around_a_sheet_is_no_row(text):
    sheet = parse_sheet(text.encode(), "s.csv")
    assert [(row[0], row[1]) for row in sheet.rows] == [("id", "name"), ("7", "Al")]


def test_a_sheet_past_the_limit_is_refused_unread(tmp_path):
    with (tmp_path / "huge.csv").open("wb") as stream:
        stream.truncate(1 << 32)
    with pytest.raises(UsageError, match="a sheet may have 64 MB"):
        read_sheet(tmp_path / "huge.csv")
