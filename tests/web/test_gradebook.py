"""The marks as a plain table, and in the sheets of Canvas and Moodle."""

import csv
import html
import io
import re
from decimal import Decimal

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from judge.classroom.model import Student
from judge.web.courses.models import Member
from judge.web.marking.downloads import MAX_SHEET_BYTES
from judge.web.marking.sheets import matched
from tests.classroom.test_gradebook import CANVAS, EMPTY_CANVAS, EMPTY_MOODLE, GERMAN, MOODLE
from tests.web.marking import Page, add_item
from tests.web.world import DAY, HOUR, RIGHT


@pytest.fixture
def fill(world):
    """Zoë has 75 of 100, and Al has submitted nothing. Returns the page, and the copy if any."""
    zoe, al = (Member.objects.filter(user=user) for user in (world.student, world.classmate))
    zoe.update(name="Zoë Li", student_id="007", aliases=["Z@x.edu", "7"])
    al.update(name="Al Wu", student_id="008", aliases=["a@x.edu"])
    client, pk = world.client(world.teacher), world.submission.task.problem_set_id

    def carried(page):
        return dict(re.findall(r'name="(name|sheet)" value="([^"]*)"', page)[:2])

    def fill(sheet, column=None, **answers):
        address = reverse("marking:gradebook", args=[pk])
        saved = sheet.encode() if isinstance(sheet, str) else sheet
        page = client.post(address, {"upload": SimpleUploadedFile("grades.csv", saved)}).text
        if column:
            assert "Which column" in page
            page = client.post(address, carried(page) | {"column": column} | answers).text
        if "Download the filled sheet" not in page:
            return html.unescape(page), None
        copy = client.post(reverse("marking:filled", args=[pk]), carried(page))
        assert copy["Content-Disposition"] == 'attachment; filename="grades-filled.csv"'
        return html.unescape(page), copy.getvalue()

    return fill


def test_canvas_gets_scaled_marks_in_the_chosen_column(fill):
    assert fill(EMPTY_CANVAS)[1] is None
    page, copy = fill(CANVAS.format("20.00", ""), "Mazes (41)")
    assert copy.decode() == CANVAS.format("37.50", "0.00")
    assert "Replaced a mark: Li, Zoë (11) 20.00 -> 37.50" in page


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_the_title_chooses_the_column_and_every_other_byte_is_kept(fill, encoding):
    sheet = CANVAS.replace("Mazes", "Week One").replace("\n", "\r\n")
    _, copy = fill(sheet.format("", "EX").encode(encoding))
    assert copy == sheet.format("37.50", "EX").encode(encoding)


def test_moodle_gets_marks_and_comments(fill):
    _, copy = fill(EMPTY_MOODLE)
    comments = "double: 75 of 100", "double: 0 of 100 (not handed in)"
    assert copy.decode() == MOODLE.format("37.50", comments[0], "0.00", comments[1])
    Member.objects.filter(student_id="007").update(aliases=["11"])
    assert fill(GERMAN.format("", ""))[1].decode() == GERMAN.format('"37,50"', comments[0])


def test_work_that_only_moodle_has_is_no_zero(fill):
    page, copy = fill(EMPTY_MOODLE.replace("Yes,-", 'Yes,"Monday, 9 March 2026, 2:05 PM"'))
    assert "Moodle shows a submission, and nothing was submitted here: Al Wu" in page
    assert b",0.00," not in copy


def test_a_typed_name_claims_no_row(world, fill):
    Member.objects.filter(user=world.classmate).update(user=None)
    claimant = world.enrol("awu")
    Member.objects.filter(user=claimant).update(name="Wu, Al")
    world.judged(claimant, RIGHT)
    page, copy = fill(EMPTY_CANVAS, "Mazes (41)")
    assert copy.decode() == CANVAS.format("37.50", "")
    assert "no row of the sheet, or several: Wu, Al (not on the roster)" in page
    assert "may be theirs: Wu, Al (12)" in page


def test_what_has_no_mark_or_no_student_stays_as_it_was(world, fill):
    add_item(world.task)
    page, copy = fill(EMPTY_CANVAS + '"Ng, Bo",13,009,bng,A,,,,\n', "Mazes (41)")
    assert copy.decode() == CANVAS.format("", "0.00") + '"Ng, Bo",13,009,bng,A,,,,\n'
    assert "the marking of Design is not finished: Li, Zoë" in page
    assert "roster, or several: Ng, Bo (13)" in page


def test_a_late_mark_waits_until_canvas_is_known_to_take_no_penalty(world, fill):
    world.course.problem_sets.update(late_percent=Decimal(10))
    world.judged(world.classmate, RIGHT, arrived=world.now + DAY + HOUR)
    page, copy = fill(EMPTY_CANVAS, "Mazes (41)")
    assert copy.decode() == CANVAS.format("37.50", "")
    assert 'name="canvas_policy" value="none"' in page
    page, copy = fill(EMPTY_CANVAS, "Mazes (41)", canvas_policy="none")
    assert copy.decode() == CANVAS.format("37.50", "45.00")  # equal file names make no group
    assert "late policy" not in page


def test_a_sheet_that_cannot_be_filled_is_refused_with_the_cause(fill):
    for sheet, cause in (
        ("", "is empty"),
        ("id,name\n1,Al\n", "neither a Canvas gradebook"),
        (b"PK\x03\x04", "is a workbook"),
        (EMPTY_MOODLE.replace("@x.edu", "@y.edu"), "No row of this sheet fits"),
        (b"x" * (MAX_SHEET_BYTES + 1), "may have 4 MB"),
    ):
        page, copy = fill(sheet)
        assert cause in page
        assert copy is None


def test_a_number_that_is_equal_by_chance_matches_nobody():
    ann, bob = (
        Member(1, name="Ann Lee", student_id="11"),
        Member(2, name="Bob Ray", student_id="12"),
    )
    assert matched([Student("11", "Cy Orr"), Student("12", "Ray, Bob")], [ann, bob]) == {"12": bob}
    ann.aliases = bob.aliases = ["shared"]
    assert matched([Student("5", "Ann Lee", ("shared",))], [ann, bob]) == {}
    assert matched([Student("5", "Ann Lee", ("shared", "11"))], [ann, bob]) == {"5": ann}
    assert matched([Student(key, "Ann Lee", ("11",)) for key in "56"], [ann]) == {}


def test_the_plain_table_is_safe_in_a_spreadsheet(world, fill):
    points, comment = add_item(world.task)
    Page(world, world.assistant, world.student).save({points: "1,5", comment: 'So, "so"\n=1'})
    Member.objects.filter(user=world.classmate).update(name="=1+1", student_id="@id")
    joined = world.member(world.enrol("joined"))
    world.send(joined.user, RIGHT)
    answer = world.client(world.teacher).get(reverse("marking:csv", args=[world.assignment.pk]))
    rows = csv.DictReader(io.StringIO(answer.getvalue().decode("utf-8-sig")))
    assert [(it["author"], it["name"], it["total"], it["double rubric"]) for it in rows] == [
        ("007", "Zoë Li", "76.5", "1.5"),
        ("'@id", "'=1+1", "0", ""),
        (f"site#{joined.pk}", "The Joined", "", ""),
    ]
