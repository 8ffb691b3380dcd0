"""Marking sheets, as markers fill them in and the judge writes them again. Nothing is judged."""

import csv
import io
from pathlib import Path

import pytest

from judge.classroom.assignment import HandMark
from judge.classroom.marking.sheets import MarkingSheets
from judge.classroom.model import Attempt, HandIn, Intake
from judge.errors import UsageError
from judge.model.submission import Submission
from tests.support.marking import assignment_of
from tests.support.workbooks import workbook

DESIGN, STYLE = "{item: design, points: 2.5}", "{item: style, points: 1}"
CLASS = {"007": "one", "bo": "two"}
FOLDER = Path("course/week-marking")
SHEET = FOLDER / "marking.csv"


@pytest.fixture
def regrade(write, tmp_path, monkeypatch):
    """Read and write the sheets for a class, given as each author's code."""
    monkeypatch.chdir(tmp_path)

    def regrade(codes=CLASS, rubric=DESIGN, text="", names=None):
        rules = assignment_of(write, text, f"problems: [{{problem: a, rubric: [{rubric}]}}]\n")
        hand_ins = [
            HandIn(Attempt(who, "a", f"{code}.py"), lambda c=code: Submission("a.py", c.encode()))
            for who, code in codes.items()
            if code
        ]
        intake = Intake({who: who for who in codes} | (names or {}), hand_ins, [], (), {}, False)
        sheets = MarkingSheets(FOLDER, rules, intake)
        sheets.write()
        return sheets

    return regrade


def rows(file=SHEET, *columns):
    found = list(csv.DictReader(io.StringIO(file.read_text("utf-8-sig"))))
    return [tuple(row[name] for name in columns) for row in found] if columns else found


def save(table, file=SHEET, encoding="utf-8", **dialect):
    with file.open("w", encoding=encoding, errors="replace", newline="") as stream:
        writer = csv.DictWriter(stream, list(table[0]), **dialect)
        writer.writeheader()
        writer.writerows(table)


def typed(number, file=SHEET, /, **cells):
    table = rows(file)
    table[number] |= cells
    return table


def points(sheets):
    return {(author, item): mark.points for (author, _, item), mark in sheets.marks.items()}


def test_an_empty_cell_is_no_mark_and_a_zero_is_one(regrade):
    first = regrade()
    assert first.marks == {}
    assert f"2 rubric items must still be marked: 2 in {SHEET}" in next(first.notices())
    save(typed(0, points="0", comment="One long\r\nfunction, sadly"))
    assert regrade().marks == {("007", "a", "design"): HandMark(0, "One long\nfunction, sadly")}


def test_the_version_is_a_digest_that_released_sheets_keep(regrade):
    regrade()  # printf one | sha256sum | xxd -r -p | sha256sum
    assert rows()[0]["version"] == "vfe8d7a87"


@pytest.mark.parametrize("cell", ["1,5", " 1,50 ", "+1.5", "1.5 pts", "1.4999999", "\uff11.\uff15"])
def test_points_as_people_type_them(regrade, cell):
    regrade()
    save(typed(0, points=cell))
    assert points(regrade()) == {("007", "design"): 1.5}


@pytest.mark.parametrize(
    ("encoding", "delimiter"), [("utf-8-sig", ","), ("cp1252", ";"), ("utf-16", "\t")]
)
def test_any_way_of_saving_reads_alike_and_is_only_added_to(regrade, encoding, delimiter):
    regrade()
    table = typed(0, author="7", name="7", points="1,5", comment="Très élégant; à revoir")
    table = [{"Mine": "x"} | dict(reversed(row.items())) for row in reversed(table)]
    save(table, encoding=encoding, delimiter=delimiter)
    before = SHEET.read_bytes()
    expected = {("007", "a", "design"): HandMark(1.5, "Très élégant; à revoir")}
    assert (regrade().marks, SHEET.read_bytes()) == (expected, before)
    assert regrade(CLASS | {"zoé": "three"}).marks == expected
    assert SHEET.read_bytes().startswith(before)
    assert f"zoé{delimiter}zoé" in SHEET.read_text(encoding)


def test_the_punctuation_of_comments_does_not_hide_the_delimiter(regrade):
    regrade()
    comment = "a; b\nc; d\ne; f\ng; h"
    save(typed(0, points="1", comment=comment))
    assert regrade().marks == {("007", "a", "design"): HandMark(1, comment)}


def test_a_name_that_the_encoding_lacks_turns_the_sheet_into_utf8(regrade):
    regrade()
    save(typed(0, points="1", comment="Très élégant, à revoir"), encoding="cp1252")
    regrade(CLASS | {"李": "three"})
    assert rows(SHEET, "author", "comment")[::2] == [("007", "Très élégant, à revoir"), ("李", "")]


@pytest.mark.parametrize(
    ("key", "cells"),
    [
        ("123456789012345678", {"author": "1.23457E+17", "file": ""}),
        ("李", {"author": "?", "name": "?", "file": "?"}),
        ("1042", {"author": "1,042.00", "name": "", "file": ""}),
        ("1042", {"author": "folder-name", "name": "folder-name"}),
    ],
)
def test_a_row_is_found_although_its_id_has_changed(regrade, key, cells):
    codes, names = {key: "one", "bo": "two"}, {key: "Ada"}
    regrade(codes, names=names)
    save(typed(0, points="2", **cells))
    assert points(regrade(codes, names=names)) == {(key, "design"): 2}
    assert len(rows()) == 2


def test_ids_that_differ_only_in_zeros_are_told_apart(regrade):
    codes, names = {"007": "one", "7": "two"}, {"007": "Ada", "7": "Bo"}
    regrade(codes, names=names)
    save(typed(0, author="7", points="2"))
    assert points(regrade(codes, names=names)) == {("007", "design"): 2}


@pytest.mark.parametrize(
    ("change", "status"),
    [
        ({"codes": CLASS | {"007": "new"}}, "the hand-in has changed"),
        ({"rubric": DESIGN.replace("2.5", "1")}, "the item's points have changed"),
    ],
)
def test_after_a_change_old_points_are_kept_but_asked_for_again(regrade, change, status):
    regrade()
    save(typed(0, points="2", comment="Good"))
    assert regrade(**change).marks == {}
    assert rows(SHEET, "author", "points", "comment", "status") == [
        ("007", "2", "Good", f"does not count: {status}"),
        ("bo", "", "", ""),
        ("007", "", "", "to be marked again"),
    ]
    save(typed(2, points="1"))
    assert points(regrade(**change)) == {("007", "design"): 1}
    assert points(regrade()) == {("007", "design"): 2}  # the change is undone


def test_a_removed_item_loses_only_its_empty_rows(regrade):
    regrade()
    save(typed(0, points="2"))
    notices = list(regrade(rubric=STYLE).notices())
    assert rows(SHEET, "item", "points") == [("design", "2"), ("style", ""), ("style", "")]
    assert notices[1].endswith(f"no student or item of this grading: {SHEET}:2")
    assert points(regrade()) == {("007", "design"): 2}


@pytest.mark.parametrize("column", ["comment", "status", "my notes"])
def test_words_alone_keep_a_row(regrade, column):
    regrade()
    save(typed(0, **{column: "ask Jo"}))
    regrade(rubric=STYLE)
    assert rows()[0][column] == "ask Jo"


def test_grading_part_of_the_class_loses_nobody(regrade):
    regrade()
    save(typed(0, points="2"))
    before = rows()
    assert regrade({"bo": "two"}).marks == {}
    regrade()
    assert rows() == before


def test_markers_keep_their_students_and_items(regrade):
    regrade()
    rubric, text = DESIGN + ", {item: style, points: 1, marker: cy}", "markers: [ann, ben]"
    regrade(rubric=rubric, text=text)
    regrade(CLASS | {"al": "three", "ab": "four"}, rubric, text)
    assert {file.stem: rows(file, "author", "item") for file in FOLDER.iterdir()} == {
        "marking": [],
        "ann": [("007", "design"), ("ab", "design")],
        "ben": [("bo", "design"), ("al", "design")],
        "cy": [(who, "style") for who in ("007", "bo", "ab", "al")],
    }


def test_copies_of_a_sheet_are_merged_and_must_agree(regrade):
    regrade()
    copy = FOLDER / "marking (1).csv"
    save(typed(1, points="1"), copy)
    save(typed(0, points="2", comment="Good"))
    assert points(regrade()) == {("007", "design"): 2, ("bo", "design"): 1}
    save(typed(0, copy, points="2,0", comment="Fine"), copy)
    assert regrade().marks["007", "a", "design"] == HandMark(2, "Fine\nGood")
    save(typed(0, copy, points="0"), copy)
    disputed = regrade()
    assert points(disputed) == {("bo", "design"): 1}
    assert f"has 0 in {copy}:2 and 2 in {SHEET}:2" in next(disputed.notices())


def test_a_group_is_marked_once(regrade):
    codes = {"ada": "ours", "bo": "ours"}
    regrade(codes)
    assert rows(SHEET, "name") == [("ada; bo",)]
    save(typed(0, points="2"))
    assert points(regrade(codes)) == {("ada", "design"): 2, ("bo", "design"): 2}


def test_who_handed_in_nothing_is_awaited_only_once_marking_has_begun(regrade):
    assert list(regrade({"ada": ""}, f"{DESIGN}, {STYLE}").notices()) == []
    save(typed(0, points="2"))
    assert next(regrade({"ada": ""}, f"{DESIGN}, {STYLE}").notices()).startswith("1 rubric item")


@pytest.mark.parametrize("cell", ["3", "-1", "-", "1/2", "50%", "02. Mai", "1.2.3", "nan", "1 2"])
def test_points_that_cannot_be_meant_stop_the_grading_and_nothing_is_written(regrade, cell):
    regrade()
    save(typed(1, points=cell))
    before = SHEET.read_bytes()
    with pytest.raises(UsageError, match=rf"marking\.csv:3: .*not '?{cell}"):
        regrade(CLASS | {"cy": "three"})
    assert SHEET.read_bytes() == before


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("design,,", "design,1,5,", "more cells than headings"),
        (",version", ",other", "no column is headed 'version'"),
        (",status", ",Points", "two columns are headed 'points'"),
    ],
)
def test_a_damaged_sheet_is_refused(regrade, old, new, fault):
    regrade()
    SHEET.write_bytes(SHEET.read_bytes().replace(old.encode(), new.encode()))
    with pytest.raises(UsageError, match=fault):
        regrade()


def test_an_unread_workbook_is_named_and_lock_files_are_not(regrade):
    regrade()
    for name in ("ann.ods", "~$ann.xlsx", ".~lock.marking.csv#", "._marking.csv"):
        (FOLDER / name).write_bytes(b"PK\x03\x04")
    _, notice = regrade().notices()
    assert notice.startswith(f"{FOLDER / 'ann.ods'} is not read")


def saved_as_workbook(**cells):
    """Type in the first row, and save the sheet beside itself, as Excel's Save As does."""
    table = typed(0, **cells)
    (file := SHEET.with_suffix(".xlsx")).write_bytes(
        workbook([list(table[0]), *(list(row.values()) for row in table)])
    )
    return file


def test_marks_in_a_workbook_count_until_the_work_changes(regrade):
    regrade()
    file = saved_as_workbook(author=7, points=1.5, comment="Good.")
    before = file.read_bytes()
    assert regrade().marks == {("007", "a", "design"): HandMark(1.5, "Good.")}
    assert regrade(CLASS | {"007": "three", "cy": "four"}).marks == {}
    assert rows(SHEET, "author", "status") == [
        ("007", "to be marked again"),
        ("bo", ""),
        ("cy", ""),
    ]
    assert file.read_bytes() == before


def test_a_new_row_never_goes_to_a_workbook(regrade):
    regrade()
    saved_as_workbook(points=1)
    SHEET.unlink()
    regrade()
    assert rows(SHEET, "author") == [("bo",)]


def test_a_row_of_a_workbook_must_say_which_work_it_is_for(regrade):
    regrade()
    saved_as_workbook(points=1, version=None)
    with pytest.raises(UsageError, match=r"marking\.xlsx:2: 'version' is empty"):
        regrade()


def test_a_name_is_never_a_formula(regrade):
    regrade({"=1+1": "one"})
    assert rows(SHEET, "author", "name") == [("'=1+1", "'=1+1")]
    save(typed(0, points="2"))
    assert points(regrade({"=1+1": "one"})) == {("=1+1", "design"): 2}


@pytest.mark.parametrize("cell", ["1,200", "1.200"])
def test_a_separator_that_could_be_for_thousands_is_refused(regrade, cell):
    large = "{item: design, points: 1500}"
    regrade(rubric=large)
    save(typed(0, points=cell))
    with pytest.raises(UsageError, match="write 1200, or at most two decimals"):
        regrade(rubric=large)
    SHEET.unlink()
    regrade()
    save(typed(0, points=cell))
    assert points(regrade()) == {("007", "design"): 1.2}
