"""Groups, excuses, extensions and drafts: from a course system's downloads to the filled sheet."""

import csv
import io
import json
import re
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

import pytest
from jsonschema import validate

import judge
from judge.classroom.assignment import Assignment
from judge.classroom.course import read_course
from judge.classroom.grade import open_grading
from judge.classroom.history import read_scoreboard
from judge.classroom.roster import read_roster
from judge.cli.marks import exit_code
from judge.engine.local import LocalExecutor
from judge.model.job import JudgeOptions
from judge.reports.documents import grade_document
from judge.reports.html.feedback import feedback_pages
from judge.reports.html.report import class_page
from judge.reports.junit import junit
from judge.reports.tables import Format
from judge.reports.terminal.scoreboard import remarks, standings

SPEC = """\
function: {0}
parameters: {{n: int}}
returns: int
points: 10
cases: [{{input: [2], output: 4}}, {{input: [3], output: 6}}]
"""
RIGHT, HALF = "def double(n): return 2 * n", "def double(n): return 4"
NAMES = ["Ann One", "Ben Two", "Cat Three", "Dan Four", "Eve Five"]
GROUPS = ["Reds", "Reds", "R&D_2", "R&D_2", "Greys"]
DUE = "timezone: UTC\ndeadline: 2026-03-09 23:59\n"
LATE = DUE + "late: {penalty: 10%, per: day, canvas_policy: none}\n"
ON_TIME, THREE_DAYS_LATE = "Monday, 9 March 2026, 2:05 PM", "Thursday, 12 March 2026, 2:05 PM"


def sheet_of(rows):
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()


def canvas(*marks):
    rows = [["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Double (41)"]]
    rows += [["    Points Possible", "", "", "", "", "10.00"]]
    for index, name in enumerate(NAMES):
        first, last = name.split()
        rows += [[f"{last}, {first}", 101 + index, "", first.lower(), "A", *marks[index:][:1]]]
    return sheet_of(rows)


def group_set(groups=GROUPS):
    """Return a group set as Canvas exports it."""
    headings = "name,canvas_user_id,user_id,login_id,sections,group_name,canvas_group_id,group_id"
    rows = [[NAMES[i], 101 + i, "", "", "A", group, "", ""] for i, group in enumerate(groups)]
    return sheet_of([headings.split(","), *rows])


def moodle(*states, between=(), headings=()):
    """Return a worksheet. A state is a status and a time, and `between` follows the status."""
    top = ["Identifier", "Full name", "Status", *headings, "Grade", "Maximum grade"]
    top += ["Grade can be changed", "Last modified (submission)", "Last modified (grade)"]
    rows = [[*top, "Feedback comments"]]
    for index, name in enumerate(NAMES):
        status, time = states[index] if index < len(states) else ("No submission", "-")
        own = [f"Participant {index + 1}", name, status, *(each[index] for each in between)]
        rows += [[*own, "", "10.00", "Yes", time, "-", ""]]
    return sheet_of(rows)


class Graded(NamedTuple):
    board: judge.Scoreboard
    cells: list
    comments: list
    said: str


@pytest.fixture(scope="module")
def problem_folder(tmp_path_factory):
    """Write the problems once, so that every test after the first finds them in the cache."""
    folder = tmp_path_factory.mktemp("problems")
    for name in ("double", "triple"):
        (folder / f"{name}.yaml").write_text(SPEC.format(name))
    (folder / "script.yaml").write_text("{interface: streams, cases: [{input: 1, output: 2}]}")
    return folder


@pytest.fixture
def grade(write, tmp_path, problem_folder):
    def grade(files, sheet, roster=None, rules="", problems="double", db=None):
        for name, source in files.items():
            write(f"class/{name}", source)
        paths = [str(problem_folder / f"{name}.yaml") for name in problems.split(", ")]
        course = read_course(
            tmp_path / "class",
            assignment=write("week.yaml", f"problems: {json.dumps(paths)}\n{rules}"),
            gradebook=write("sheet.csv", sheet),
            roster=roster and write("roster.csv", roster),
        )
        with open_grading(course, JudgeOptions(), "auto", db=db, jobs=1) as grading:
            board = grading.saved(grading.board(reveal=False, for_page=True))
        copy, notices = course.gradebook.filled(board)
        rows = list(csv.DictReader(io.StringIO(copy.decode())))[-len(NAMES) :]
        cells = [row.get("Grade", row.get("Double (41)")) or "" for row in rows]
        said = "\n".join([*remarks(board, most=20), *notices])
        return Graded(board, cells, [row.get("Feedback comments") for row in rows], said)

    return grade


def text_of(page):
    return " ".join(re.sub(r"(?s)<style.*?</style>|<[^>]*>", " ", page).split())


BY_GROUP = ["10.00", "10.00", "5.00", "5.00", "0.00"]
CANVAS_GROUPS = {"reds_102_91_a.py": RIGHT, "rd_2_103_92_a.py": HALF}
MOODLE_GROUPS = {
    "Reds_3_assignsubmission_file/a.py": RIGHT,
    "Ramp;D 2_5_assignsubmission_file/a.py": HALF,
}
SUBMITTED = [("Submitted for grading", ON_TIME)] * 4
BY_NAME = sheet_of([["Name", "Team"], *zip(NAMES, GROUPS, strict=True)])


@pytest.mark.parametrize(
    ("files", "sheet", "roster"),
    [
        (CANVAS_GROUPS, canvas(), group_set()),
        (CANVAS_GROUPS, canvas(), BY_NAME.replace("Two,Reds", "Two,REDS.")),
        (CANVAS_GROUPS, canvas(), group_set("11223")),
        (MOODLE_GROUPS, moodle(*SUBMITTED, between=[GROUPS], headings=["Group"]), None),
        (MOODLE_GROUPS, moodle(*SUBMITTED, between=[GROUPS], headings=["Gruppe"]), None),
        (MOODLE_GROUPS, moodle(*SUBMITTED), BY_NAME),
        ({"reds/a.py": RIGHT, "R&D_2.py": HALF}, canvas(), group_set()),
        ({"lab-1-reds/a.py": RIGHT, "lab-1-r-d_2/a.py": HALF}, canvas(), group_set()),
        ({"1/a.py": RIGHT, "2/a.py": HALF}, moodle(), "id,group\n1,1\n2,1\n3,2\n4,2\n5,3"),
    ],
    ids=range(9),
)
def test_every_member_gets_the_groups_mark(grade, files, sheet, roster):
    graded = grade(files, sheet, roster)
    assert (graded.cells, exit_code(graded.board)) == (BY_GROUP, 0)
    assert (len(graded.board.standings), graded.board.notices) == (5, ())


@pytest.mark.parametrize(
    "work",
    [
        {"Reds_3": RIGHT, "Default group": HALF},
        {"Reds-Ann One_1": RIGHT, "Reds-Ben Two_2": RIGHT}
        | {"Default group-Cat Three_3": HALF, "Default group-Dan Four_4": HALF},
    ],
    ids=["once", "older versions: for each member"],
)
def test_moodles_default_group_is_a_group(grade, work):
    groups = ["Reds", "Reds", "Default group", "Default group", "Greys"]
    files = {f"{name}_assignsubmission_file_a.py": source for name, source in work.items()}
    assert grade(files, moodle(*SUBMITTED, between=[groups], headings=["Group"])).cells == BY_GROUP


@pytest.mark.parametrize(
    ("files", "sheet", "roster", "cells"),
    [
        (CANVAS_GROUPS, canvas(), None, ["", "10.00", "5.00", "", ""]),
        ({"annoneandbentwo_101_9_a.py": RIGHT}, canvas(), None, ["10.00", "", "", "", ""]),
        (CANVAS_GROUPS, canvas(), group_set("AAAAA"), ["", "10.00", "5.00", "", ""]),
        ({"greys_101_9_a.py": RIGHT}, canvas(), group_set(), ["10.00", "", "", "", ""]),
        (MOODLE_GROUPS, moodle(*SUBMITTED), None, [""] * 5),
        ({"ann/a.py": RIGHT}, canvas(), group_set(), ["10.00", "", "0.00", "0.00", "0.00"]),
    ],
    ids=["no list", "pair", "tutorials", "old list", "group ids", "named after a member"],
)
def test_where_groups_are_unknown_there_is_no_mark(grade, files, sheet, roster, cells):
    graded = grade(files, sheet, roster)
    assert (graded.cells, exit_code(graded.board)) == (cells, 2)
    assert "Give --roster with a column `group`" in graded.said
    waiting = [result for result in graded.board.results if result.verdict == "PENDING"]
    assert [result.score for result in waiting] == [None] * cells.count("")
    page = dict(feedback_pages(graded.board))[f"{waiting[0].author}.html"]
    assert "Total not marked yet" in text_of(page)


def test_tutorial_groups_share_no_marks(grade):
    files = {"oneann_101_1_a.py": RIGHT, "twoben_102_2_a.py": HALF}
    graded = grade(files, canvas(), group_set("AAAAA"))
    assert graded.cells == ["10.00", "5.00", "0.00", "0.00", "0.00"]


def test_a_worksheet_with_other_numbers_gives_nobody_anothers_mark(grade):
    files = {"Ann One_2_assignsubmission_file/a.py": RIGHT}
    assert grade(files, moodle(SUBMITTED[0])).cells == ["10.00", *["0.00"] * 4]


def test_an_anonymous_worksheet_goes_by_number(grade):
    sheet = re.sub("Full name,|(Ann|Ben|Cat|Dan|Eve) \\w+,", "", moodle(SUBMITTED[0]))
    assert grade(of_moodle(RIGHT), sheet).cells == ["10.00", *["0.00"] * 4]


def test_a_group_is_judged_once(grade, monkeypatch):
    judged, submit = [], LocalExecutor.submit
    monkeypatch.setattr(
        LocalExecutor, "submit", lambda *given: judged.append(given[1]) or submit(*given)
    )
    grade(CANVAS_GROUPS, canvas(), group_set())
    assert len(judged) == 2


def test_a_row_of_the_times_for_one_member_is_for_the_group(grade):
    rows = "author,problem,file,time\nben,double,reds/a.py,2026-03-10 08:00"
    graded = grade({"reds/a.py": RIGHT, "submissions.csv": rows}, canvas(), group_set(), LATE)
    assert graded.cells == ["9.00", "9.00", "0.00", "0.00", "0.00"]


def test_canvas_gets_no_mark_that_it_would_give_to_the_rest_of_a_group(grade, tmp_path):
    rules = "overrides: [{author: 101, problem: double, score: 2, reason: absent}]"
    files = CANVAS_GROUPS | {"reds_102_93_notes.pdf": ""}
    graded = grade(files, canvas(), group_set(), rules, db=tmp_path / "marks.db")
    assert graded.cells == ["", "", *BY_GROUP[2:]]
    assert "type their marks in: One, Ann (101) has 2.00; Two, Ben (102) has 10.00" in graded.said
    assert graded.said.count("notes.pdf") == 1
    assert [item.author for item in graded.board.unmatched] == ["101", "102"]


@pytest.mark.parametrize("stray", ["ben-emailed/a.py", "ben-emailed.rar"])
def test_no_zero_is_written_while_some_work_has_no_student(grade, stray):
    graded = grade({"ann/a.py": RIGHT, stray: RIGHT}, canvas())
    assert graded.cells == ["10.00", "", "", "", ""]
    assert f"{stray} may be their work" in graded.said


@pytest.mark.parametrize("scoring", ["points", "icpc"])
def test_an_excused_student_has_no_score_anywhere(grade, tmp_path, scoring):
    files = {"ann/a.py": HALF, "ben/a.py": RIGHT, "dan/a.py": RIGHT, "eve/a.py": RIGHT}
    rows = (f"{file[:3]},double,{file},2026-03-01 08:00Z" for file in files)
    files["submissions.csv"] = "\n".join(rows)
    db = tmp_path / "marks.db"
    graded = grade(files, canvas("EX", "", "N/A"), rules=f"scoring: {scoring}", db=db)
    board = graded.board
    assert (graded.cells, exit_code(board)) == (["EX", "10.00", "N/A", "10.00", "10.00"], 0)
    for shown in (board, read_scoreboard(db)):
        document = json.loads(grade_document(shown))
        validate(
            document, json.loads(Path(*judge.__path__, "schemas/results.schema.json").read_text())
        )
        own = [r for r in document["results"] if r["author"] in ("101", "103")]
        assert [(r["verdict"], r["score"]) for r in own] == [("EXCUSED", None)] * 2
        assert [(row["rank"], row["score"]) for row in document["standings"][3:]] == [
            (None, None)
        ] * 2
    assert standings(board, Format.CSV).render(Format.CSV).endswith("EXCUSED")
    assert "handed in nothing" not in graded.said
    assert ElementTree.fromstring(junit(board)).get("failures") == "0"
    page = text_of(dict(feedback_pages(board))["101.html"])
    assert (bool(re.search("(Total|Solved) excused", page)), re.search(r"\d / \d", page)) == (
        True,
        None,
    )
    full = 10 if scoring == "points" else 1
    figures = f"3 and 2 excused Graded 3 / 3 Median {full} / {full} Mean {full} / {full}"
    assert figures in text_of(class_page(board))


def test_an_excuse_outranks_a_groups_mark_and_an_override(grade):
    rules = "overrides: [{author: 101, problem: double, score: 2, reason: r}]"
    graded = grade(CANVAS_GROUPS, canvas("EX"), group_set(), rules)
    assert graded.cells == ["EX", *BY_GROUP[1:]]
    assert [r.score for r in graded.board.results if r.author == "101"] == [None]
    assert "no override applies to One, Ann (101)" in graded.said


def test_an_excuse_is_the_reason_for_a_changed_mark(grade, tmp_path):
    files, db = {"ann/a.py": HALF, "ben/a.py": RIGHT}, tmp_path / "marks.db"
    grade(files, canvas(), db=db)
    assert "5 to no mark: the student is excused" in grade(files, canvas("EX"), db=db).said


def test_a_canvas_roster_excuses_only_from_its_own_assignment(write):
    sheet = write("sheet.csv", canvas("EX"))
    excuses = [read_roster(sheet, Assignment(title=t))[0].excuse for t in ("", "Double", "Other")]
    assert list(map(bool, excuses)) == [True, True, False]


def of_moodle(*sources):
    return {f"{NAMES[i]}_{i + 1}_assignsubmission_file/a.py": s for i, s in enumerate(sources)}


def test_moodles_extensions_count_in_any_language(grade):
    statuses = [
        "Submitted for grading - Extension granted until: Friday, 13 March 2026, 5:00 PM",
        "Zur Bewertung abgegeben - 20 Stunden zu spät - "
        "Verlängertes Abgabeende bis: Mittwoch, 11. März 2026, 18:00",
        "已提交请评分 - 延期到\uff1a2026年03月13日 星期五 17:00",
        "Submitted for grading - 2 days 14 hours late",
        "Submitted for grading - Extension granted until: Friday, 13 March 2026, 5:00 PM",
    ]
    sheet = moodle(*((status, THREE_DAYS_LATE) for status in statuses))
    graded = grade(of_moodle(*[RIGHT] * 5), sheet, rules=LATE + "extensions: {5: 2026-03-11 08:00}")
    assert graded.cells == ["10.00", "9.00", "10.00", "7.00", "8.00"]


def test_a_due_date_that_moodle_overrides_is_an_extension(grade):
    dues = ["Friday, 13 March 2026, 5:00 PM", *["Tuesday, 10 March 2026, 5:00 PM"] * 4]
    sheet = moodle(
        *[("Submitted for grading", THREE_DAYS_LATE)] * 2,
        between=[[""] * 5, dues, [""] * 5],
        headings=["Allow submissions from", "Due date", "Cut-off date"],
    )
    assert grade(of_moodle(RIGHT, RIGHT), sheet, rules=LATE).cells[:2] == ["10.00", "7.00"]


def test_an_extension_that_cannot_be_read_stops_the_grading(grade):
    sheet = moodle(("Отправлено - Продлено до: пятница, 13 марта 2026, 17:00", ON_TIME))
    with pytest.raises(judge.UsageError, match=r"sheet\.csv:2: the time 'Продлено.*in English"):
        grade(of_moodle(RIGHT), sheet, rules=LATE)


def test_without_a_deadline_moodle_says_who_is_late(grade):
    sheet = moodle(("Submitted for grading - 5 mins late - Graded", ON_TIME), SUBMITTED[0])
    graded = grade(of_moodle(RIGHT, RIGHT), sheet, rules="late: {penalty: 20%}")
    assert graded.cells[:2] == ["8.00", "10.00"]


@pytest.mark.parametrize(
    ("rules", "cells", "code"),
    [
        ("", ["", "", ""], 2),
        ("drafts: accept", ["10.00"] * 3, 0),
        ("drafts: reject", ["0.00"] * 3, 0),
        ("overrides: [{author: 2, problem: double, score: 7, reason: r}]", ["", "7.00", ""], 2),
    ],
)
def test_a_draft_has_no_mark_until_the_teacher_decides(grade, rules, cells, code):
    drafts = ["Draft (not submitted)", "Brouillon (non remis)", "草稿\uff08未提交\uff09"]
    sheet = moodle(*((status, ON_TIME) for status in drafts), SUBMITTED[0])
    graded = grade(of_moodle(*[RIGHT] * 4), sheet, rules=rules)
    assert (graded.cells[:4], exit_code(graded.board)) == ([*cells, "10.00"], code)
    assert "judge failed" not in dict(feedback_pages(graded.board))["1.html"]


def test_canvas_says_who_is_late_but_not_how_late(grade):
    graded = grade(
        {"oneann_101_1_a.py": RIGHT, "twoben_LATE_102_2_a.py": RIGHT}, canvas(), None, LATE
    )
    assert graded.cells[:2] == ["10.00", "9.00"]
    [how_late] = graded.board.notices
    assert re.search(r"`per: day` cannot be applied.*submission: Two, Ben \(102\)$", how_late)


@pytest.mark.parametrize(
    ("rules", "cell", "code"),
    [
        ("late: {penalty: 10%}", "", 2),
        ("late: {penalty: 10%, canvas_policy: none}", "9.00", 0),
        ("late: {penalty: 0%}", "10.00", 0),
        ("late: {penalty: 100%}", "0.00", 0),
        ("late: {penalty: 10%}\nextensions: {102: 2026-03-12 12:00}", "10.00", 0),
        (
            "late: {penalty: 10%}\n"
            "overrides: [{author: 102, problem: double, score: 7, reason: r}]",
            "7.00",
            0,
        ),
    ],
)
def test_canvas_gets_no_mark_that_it_could_dock_again(command, write, rules, cell, code):
    write("class/oneann_101_1_a.py", RIGHT)
    write("class/twoben_LATE_102_2_a.py", RIGHT)
    write("problems/double.yaml", SPEC.format("double"))
    write("week.yaml", f"problems: [double]\n{DUE}{rules}")
    sheet = write("sheet.csv", canvas())
    done = command("grade", "class", "--assignment=week.yaml", f"--gradebook={sheet}")
    rows = csv.DictReader(sheet.with_name("sheet-filled.csv").read_text().splitlines())
    assert [row["Double (41)"] or "" for row in rows][1:3] == ["10.00", cell]
    assert done.returncode == code
    if code:
        assert "late policy of its own: Two, Ben (102) has 9.00" in done.stdout
        assert "`canvas_policy: none`" in done.stdout


def test_work_that_arrived_is_never_called_not_handed_in(grade):
    files = of_moodle(RIGHT, "print('hello')") | {"Ann One_1_assignsubmission_file/b.py": "x = 1"}
    graded = grade(files, moodle(*SUBMITTED[:3]), problems="double, triple")
    assert graded.cells == ["5.00", "", "", "0.00", "0.00"]
    assert (
        graded.comments[0] == "double: 10 of 10; triple: 0 of 10 (no file could be graded for it)"
    )
    assert "handed in nothing: Dan Four (4); Eve Five (5)" in graded.said
    pages = dict(feedback_pages(graded.board))
    denials = [
        bool(re.search("(?i)no file was handed in", pages[f"{n}.html"])) for n in range(1, 6)
    ]
    assert denials == [False, False, False, True, True]


@pytest.mark.parametrize(("others", "verdict"), [({}, "AC"), ({"ann/q4.py": ""}, "MISSING")])
def test_the_last_file_answers_the_last_script(grade, others, verdict):
    files = {"ann/q1.py": f"import lib\n{RIGHT}", "ann/lib.py": "", "ann/q3.py": "print(2)"}
    graded = grade(files | others, canvas(), problems="double, script")
    assert [result.verdict for result in graded.board.results[:2]] == ["AC", verdict]


def test_a_long_list_of_ignored_files_is_summed_up(grade):
    files = {f"ann/data/{number:02}.png": "" for number in range(60)}
    graded = grade(files | {"ann/a.py": RIGHT, "ann/old.py": "x = 1"}, canvas())
    assert len(graded.board.unmatched) == 61
    for shown in (
        graded.said,
        class_page(graded.board),
        dict(feedback_pages(graded.board))["101.html"],
    ):
        assert re.findall(r"\d+\.png[^)]*\)|old\.py", shown) in (
            ["00.png (and 59 more like it)", "old.py"],
            ["old.py", "00.png (and 59 more like it)"],
        )


def test_the_report_can_be_made_from_the_database_alone(command, write):
    work = write("class/ann/a.py", f"{HALF}  # as Ann wrote it")
    write("class/ben/a.py", "def double(n): raise ValueError(f'sec{n}ret')")
    write("class/cat/a.py", "def double(")
    write("double.yaml", SPEC.format("double").replace("output: 6", "output: 6, hidden: true"))
    command("grade", "class", "--problem=double.yaml", "--db=marks.db")
    work.unlink()
    assert command("scoreboard", "marks.db", "--html=page.html").returncode == 0
    page = Path("page.html").read_text()
    shown = [part in page for part in ("as Ann wrote it", "sec2ret", "sec3ret")]
    assert shown == [True, True, False]
    command("scoreboard", "marks.db", "--html=page.html", "--reveal")
    assert "sec3ret" in Path("page.html").read_text()


def test_no_solution_reads_the_records_that_lie_beside_the_tests(command, write):
    write("test_peek.py", "from peek import peek\ndef test_it(): assert peek() == 1")
    records = [
        "Bewertungen.csv",
        "Bewertungen-filled.csv",
        "old.csv",
        "list.csv",
        "a.xml",
        "b.json",
    ]
    names = [*records, "c.csv", "cities.csv"]
    source = f"import os\ndef peek(): return sum(map(os.path.exists, {names}))"
    write("class/Ann One_1_assignsubmission_file/peek.py", source)
    write("cities.csv", "rank,author,city\n1,Ibsen,Oslo\n")  # which only begins like a report
    write("Bewertungen.csv", moodle())
    write("old.csv", canvas())
    write("list.csv", BY_NAME.replace("Team", "Room"))
    grade = "grade class --problem=test_peek.py --gradebook=Bewertungen.csv --roster=list.csv"
    write("b.json", command(*grade.split(), "--db=x.db", "--junit=a.xml", "--format=json").stdout)
    write("c.csv", command("scoreboard", "x.db", "--format=csv").stdout)
    document = json.loads(command(*grade.split(), "--db=x.db", "--format=json").stdout)
    assert (document["results"][0]["verdict"], document["reused"]) == ("AC", 1)
