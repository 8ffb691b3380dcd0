"""Canvas's and Moodle's sheets, laid out as their exporters write them."""

import csv
import io
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from judge.classroom.assignment import Assignment
from judge.classroom.model import Student
from judge.classroom.roster import read_gradebook, read_roster
from judge.classroom.times import read_sheet_time
from judge.errors import UsageError
from judge.model.results import Adjustment, Result
from judge.standings.points import NOT_HANDED_IN, Scoreboard, standings
from judge.verdicts import Verdict

BERLIN = ZoneInfo("Europe/Berlin")
CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Notes,Quiz (40),Mazes (41),Final Score (2026)
,,,,,,,Manual Posting,
    Points Possible,,,,,(read only),5.00,50.00,(read only)
"Li, Zoë",11,007,zli,A,=own note,4.00,{},80.00
"Wu, Al",12,008,awu,A,,,{},
"Student, Test",99,,0123456789abcdef0123456789abcdef01234567,A,,,,
"""
MOODLE = """\
\ufeffIdentifier,"Full name","Email address",Status,Grade,"Maximum Grade","Grade can be changed",\
"Last modified (submission)","Online text","Last modified (grade)","Feedback comments"
"Participant 11","Zoë Li",z@x.edu,Submitted,{},50.00,Yes,"Monday, 9 March 2026, 2:05 PM",,-,{}
"Participant 12","Al Wu",a@x.edu,"No submission",{},50.00,Yes,-,,-,{}
"""
GERMAN = """\
ID,"Vollständiger Name",Matrikelnummer,Status,Bewertung,Bestwertung,Bewertungsworkflow,\
"Bewertung kann geändert werden","Zuletzt geändert (Abgabe)","Zuletzt geändert (Bewertung)",\
"Feedback als Kommentar"
Teilnehmer/in11,"Zoë Li",7,Abgegeben,{},"50,00",Offen,Ja,"Montag, 9. März 2026, 14:05",-,{}
Teilnehmer/in12,"Al Wu",8,Abgegeben,,"50,00",Offen,Nein,"Montag, 9. März 2026, 09:00",-,
"""
EMPTY_CANVAS, EMPTY_MOODLE = CANVAS.format("", ""), MOODLE.format(*[""] * 4)


def result(author, score, verdict=Verdict.WA, kind=None, problem="maze", out_of=10):
    adjustments = (Adjustment(kind, 0, score, "a private reason"),) if kind else ()
    file, message = (None, NOT_HANDED_IN.message) if verdict == "MISSING" else (f"{author}.py", "")
    return Result(problem, author, file, verdict, message, score, out_of, adjustments=adjustments)


def missing(author):
    return result(author, 0, Verdict.MISSING)


@pytest.fixture
def fill(write):
    def fill(sheet, *results, column=None):
        book = read_gradebook(write("sheet.csv", sheet), column, Assignment(title="mazes"))
        copy, notices = book.filled(Scoreboard(results, standings(results)))
        return copy.decode(), "\n".join(notices)

    return fill


def cells(sheet, heading):
    return [row[heading] for row in csv.DictReader(io.StringIO(sheet))]


def test_canvas_gets_scaled_marks_and_nothing_else(fill):
    copy, notices = fill(EMPTY_CANVAS, result("11", 7.5), missing("12"), result("99", 10))
    assert copy == CANVAS.format("37.50", "0.00")
    assert notices.splitlines() == [
        "gradebook: marks are in the column 'Mazes (41)', scaled from 10 to its maximum of 50",
        "gradebook: 0, as nothing was found to grade: Wu, Al (12)",
        "gradebook: no mark, as the sheet has no such student: 99",
    ]


@pytest.mark.parametrize(
    ("before", "mine", "after", "notice"),
    [
        ("20.00", [result("11", 7)], "35.00", "replaced a mark: Li, Zoë (11) 20.00 -> 35.00"),
        ("20.00", [missing("11")], "20.00", "it has a mark and nothing was found to grade: Li"),
        ("EX", [missing("11")], "EX", "excused: Li"),
        ("ex", [result("11", 7)], "ex", "excused: Li"),
        ("N/A", [result("11", 7)], "N/A", "not assigned to the student (N/A): Li"),
        ("", [result("11", None, Verdict.JE), result("11", 7, problem="b")], "", "(JE): Li"),
        ("9.00", [result("11", None, Verdict.JE)], "9.00", "(JE): Li"),
        ("9.00", [result("11", 4, Verdict.MISSING, "override")], "20.00", "replaced"),
        ("", [missing("11"), result("11", 10, problem="b", out_of=20)], "16.67", "from 30 to"),
        ("", [result("11", 11, kind="override")], "55.00", "scaled"),
        ("", [], "", "not on the scoreboard: Li"),
    ],
)
def test_what_a_cell_becomes(fill, before, mine, after, notice):
    copy, notices = fill(CANVAS.format(before, ""), *mine)
    assert copy == CANVAS.format(after, "")
    assert notice in notices


def test_another_class_gets_no_zeros(fill):
    copy, notices = fill(EMPTY_CANVAS, result("70", 5), missing("11"), missing("12"))
    assert copy == EMPTY_CANVAS
    assert "nothing is filled in" in notices


def test_a_filled_sheet_fills_to_itself(fill):
    results = result("11", 7.5, kind="late"), result("12", 1)
    for sheet in (EMPTY_CANVAS, EMPTY_MOODLE):
        once, _ = fill(sheet, *results)
        twice, notices = fill(once, *results)
        assert twice == once != sheet
        assert "\n" not in notices


@pytest.mark.parametrize("column", ["Quiz (40)", "quiz", "40"])
def test_a_column_is_chosen_by_heading_title_or_id(fill, column):
    copy, _ = fill(EMPTY_CANVAS, result("12", 5), column=column)
    assert cells(copy, "Quiz (40)")[2:] == ["4.00", "2.50", ""]


@pytest.mark.parametrize("column", [None, "Notes", "Final Score (2026)", "Maze"])
def test_an_unclear_column_lists_those_that_take_marks(write, column):
    with pytest.raises(UsageError, match=r"--column from 'Quiz \(40\)', 'Mazes \(41\)'$"):
        read_gradebook(write("sheet.csv", EMPTY_CANVAS), column, Assignment(title="Homework"))


@pytest.mark.parametrize(
    ("maximum", "mark"), [("1.000,00", "750,00"), ("20", "15.00"), ("0,00", "7,50"), ("", "7.50")]
)
def test_canvas_in_another_locale_with_one_assignment(fill, maximum, mark):
    sheet = (
        "\ufeffLastName;FirstName;ID;SIS Login ID;Section;Blatt 1 (5);Current Score\r\n"
        f"    Points Possible;;;;;{maximum};(schreibgeschützt)\r\nLi;Zoë;11;zli;A;{{}};\r\n"
    )
    assert fill(sheet.format(""), result("11", 7.5))[0] == sheet.format(mark)


def test_a_sheet_that_will_not_upload_as_saved_is_pointed_out(fill):
    assert "as it was downloaded" in fill("sep=,\n" + EMPTY_CANVAS)[1]
    assert "the separator ';'" in fill(EMPTY_MOODLE.replace(",", ";"))[1]


@pytest.mark.parametrize("name", ["Student, Test", "Teststudent"])
def test_a_canvas_sheet_is_a_roster_without_the_test_student(write, name):
    assert read_roster(
        write("sheet.csv", EMPTY_CANVAS.replace("Student, Test", name)), Assignment()
    ) == [
        Student("11", "Li, Zoë", ("zli", "007"), system="Canvas"),
        Student("12", "Wu, Al", ("awu", "008"), system="Canvas"),
    ]


def test_moodle_gets_marks_and_comments(fill):
    mine = result("11", 7.5, kind="late"), result("11", 0, Verdict.MISSING, problem="b")
    copy, _ = fill(MOODLE.format("", "", "", "See me"), *mine, missing("12"))
    comment = "maze: 7.5 of 10 (late); b: 0 of 10 (not handed in)"
    assert copy == MOODLE.format("18.75", comment, "0.00", "See me")


def test_only_our_own_comment_is_renewed(fill):
    ours = "maze: 5 of 10 (late); b: 0 of 10"
    sheet = MOODLE.format("1", ours, "1", f"{ours} and well done")
    copy, notices = fill(sheet, result("11", 8), result("12", 8))
    assert cells(copy, "Feedback comments") == ["maze: 8 of 10", f"{ours} and well done"]
    assert "kept the comment that was there: Al Wu (12)" in notices


def test_moodle_in_another_language_is_read_by_position(fill):
    copy, notices = fill(GERMAN.format("", ""), result("11", 7.5), result("12", 5))
    assert copy == GERMAN.format('"37,50"', "maze: 7.5 of 10")
    assert "cannot be changed: Al Wu (12)" in notices


def test_moodle_gets_no_mark_that_it_would_drop(fill):
    copy, notices = fill(EMPTY_MOODLE, result("11", 11, kind="override"))
    assert cells(copy, "Grade") == ["50.00", ""]
    assert "brought within 0 to 50.00: Zoë Li (11) from 55.00" in notices
    assert "private" not in copy


def test_formulas_stay_text_where_the_upload_does_not_read_them(fill):
    sheet = EMPTY_MOODLE.replace("Zoë Li", "=1+1").replace('PM",,', 'PM",@SUM(A1),')
    copy, notices = fill(sheet, result("11", 5, problem="=<b>"))
    assert cells(copy, "Full name")[0] == "'=1+1"
    assert cells(copy, "Online text")[0] == "'@SUM(A1)"
    assert cells(copy, "Feedback comments")[0] == "'=&lt;b&gt;: 5 of 10"
    assert "line 2, Full name; line 2, Online text" in notices
    sheet = EMPTY_CANVAS.replace('"Li, Zoë"', "+A1").replace("Wu, Al", '=""=A1""')
    assert fill(sheet)[0] == sheet.replace("+A1", "'+A1")


@pytest.mark.parametrize("name", [" @SUM(A1)", "-2+A1", "\t=A1", "+cmd|x", "\uff1d1", '="a"&A1'])
def test_every_start_of_a_formula_is_defused(fill, name):
    sheet = EMPTY_CANVAS.replace("Wu, Al", name.replace('"', '""'))
    assert cells(fill(sheet)[0], "Student")[3] == f"'{name}"


@pytest.mark.parametrize("name", ["-", "-1,5", "+44 20 1234", "'=1", "a=b"])
def test_what_no_spreadsheet_runs_is_left_alone(fill, name):
    sheet = EMPTY_CANVAS.replace("Wu, Al", name)
    assert fill(sheet)[0] == sheet


def test_a_worksheet_is_a_roster_with_times(write):
    handed_in = datetime(2026, 3, 9, 13, 5, tzinfo=UTC)
    assert read_roster(write("sheet.csv", EMPTY_MOODLE), Assignment(zone=BERLIN)) == [
        Student("11", "Zoë Li", ("z@x.edu",), handed_in, system="Moodle", has_submitted=True),
        Student("12", "Al Wu", ("a@x.edu",), system="Moodle"),
    ]
    first, _ = read_roster(write("sheet.csv", GERMAN.format("", "")), Assignment(zone=BERLIN))
    assert first == Student("11", "Zoë Li", (), handed_in, system="Moodle", has_submitted=True)


def test_an_anonymous_worksheet_names_nobody(write):
    sheet = "ID,Tila,Arvosana,Maksimi,Muokattava,Muokattu\nOsallistuja 5,Palautettu,,10,Kyllä,-\n"
    book = read_gradebook(write("sheet.csv", sheet), None, Assignment())
    assert (book.students, book.column) == ([Student("5", "Osallistuja 5", system="Moodle")], 2)


@pytest.mark.parametrize(
    ("sheet", "zone", "cause"),
    [
        (EMPTY_MOODLE, None, "it has no zone"),
        (EMPTY_MOODLE.replace("Monday, 9 March ", "3/9/"), BERLIN, "cannot be read for certain"),
    ],
    ids=["zone", "text"],
)
def test_an_unreadable_time_is_an_error_only_where_it_is_needed(write, sheet, zone, cause):
    file = write("sheet.csv", sheet)
    assert read_gradebook(file, None, Assignment(zone=zone)).students[0].handed_in is None
    with pytest.raises(UsageError, match=f"sheet.csv:2: the time .*{cause}"):
        read_gradebook(file, None, Assignment(zone=zone), needs_times=True)
    with pytest.raises(UsageError, match=cause):
        read_roster(file, Assignment(zone=zone), needs_times=True)


@pytest.mark.parametrize(
    ("text", "utc"),
    [
        ("Monday, 9 March 2026, 12:05 AM", "03-08 23:05"),
        ("Monday, March 9, 2026, 12:05\u202fPM", "03-09 11:05"),
        ("Monday, 9 March 2026, 14:05 PM", "03-09 13:05"),
        ("mardi 4 août 2026, 14:05", "08-04 12:05"),
        ("martes, 7 de julio de 2026, 14:05", "07-07 12:05"),
        ("dimarts, 7 d\u2019abril 2026, 14:05", "04-07 12:05"),
        ("terça-feira, 3 fev. 2026, 14:05", "02-03 13:05"),
        ("terça-feira, 3 de fevereiro de 2026 às 14:05", "02-03 13:05"),
        ("03.02.2026 14:05", "02-03 13:05"),
        ("2026年 02月 3日(火曜日) 14:05", "02-03 13:05"),
        ("2026-10-25T02:30+01:00", "10-25 01:30"),
    ],
)
def test_times_that_are_certain(text, utc):
    assert f"{read_sheet_time(text, BERLIN).astimezone(UTC):%Y-%m-%d %H:%M}" == f"2026-{utc}"


@pytest.mark.parametrize(
    "text",
    [
        "03/02/2026 14:05",
        "3 listopada 2026, 14:05",
        "3 jui 2026, 14:05",
        "2026年2月3日 下午2:05",
        "Sunday, 25 October 2026, 2:30 AM",
        "Sunday, 29 March 2026, 2:30 AM",
    ],
)
def test_times_that_would_be_a_guess(text):
    with pytest.raises(ValueError, match="write it like"):
        read_sheet_time(text, BERLIN)


@pytest.mark.parametrize(
    ("sheet", "column", "cause"),
    [
        ("id,name\n1,A", None, "neither a Canvas gradebook .* nor a Moodle"),
        (EMPTY_CANVAS.replace("Section", "Group"), "40", "without its Section column"),
        (EMPTY_CANVAS.replace(",12,", ",11,"), "40", ":5: '11' is also the id in line 4"),
        ("Student,ID,SIS Login ID,Section,Final Score\nA,1,a,A,", None, "publish the assignment"),
        (EMPTY_MOODLE.replace("Maximum Grade", "Scale"), None, "not a scale"),
        (EMPTY_MOODLE, "Mazes", "only in 'Grade'"),
        (EMPTY_MOODLE.replace("Participant 12", "Al"), None, ":3: 'Al' is not an identifier"),
        (EMPTY_MOODLE.replace("50.00,Yes,-", "5,Yes,-"), None, ":3: the maximum grade '5'"),
        (EMPTY_CANVAS.replace("Student,ID", "ID,Student"), "40", ":1: .* move them back"),
    ],
    ids=range(9),
)
def test_an_unusable_gradebook_is_refused_before_any_judging(write, sheet, column, cause):
    with pytest.raises(UsageError, match=cause):
        read_gradebook(write("sheet.csv", sheet), column, Assignment())


def test_a_column_is_chosen_by_half_of_its_title_only_when_asked_for(write):
    headings = "Week 1: Quiz (40),Week 10 - Mazes (41)"
    file = write("sheet.csv", EMPTY_CANVAS.replace("Quiz (40),Mazes (41)", headings))
    chosen = [
        read_gradebook(file, name, Assignment()).column for name in ("week 1", "Week 10", "mazes")
    ]
    assert chosen == [6, 7, 7]
    with pytest.raises(UsageError, match="several columns"):
        read_gradebook(file, None, Assignment(title="Week 1"))


def test_the_hand_ins_are_not_taken_for_a_workbook(write):
    with pytest.raises(UsageError, match="is not a sheet: give the hand-ins first"):
        read_gradebook(write("submissions.zip", b"PK\x03\x04"), None, Assignment())
