"""`judge grade` from a course export to its outputs, as a teacher types it."""

import csv
import json
import zipfile
from importlib.resources import files
from xml.etree import ElementTree

import pytest
from jsonschema import validate

import judge

SPEC = """\
    title: Double
    function: double
    parameters: {n: int}
    returns: int
    cases:
      - {name: two, input: [2], output: 4}
      - {name: secret, input: [48611], output: 97222, hidden: true}
"""
ASSIGNMENT = """\
    title: Week 3
    problems: [{problem: double, weight: 0.5}]
    banned_imports: [operator]
    deadline: 2026-03-27 23:59Z
    late: {penalty: 10%, canvas_policy: none}
"""
CANVAS = """\
    Student,ID,SIS User ID,SIS Login ID,Section,Week 3 (77)
        Points Possible,,,,,10
    "One, Student",101,s1,one,A,
    "Two, Student",102,s2,two,A,
    "Three, Student",103,s3,three,A,
    "Four, Student",104,s4,four,A,
    "Five, Student",105,s5,five,A,
"""
HANDED_IN = {
    "onestudent_101_1_double.py": "from helper import twice\ndef double(n): return twice(n)",
    "onestudent_101_2_helper-1.py": "def twice(n): return n + n",
    "twostudent_LATE_102_3_mine.py": "def double(n): return 2 * n",
    "threestudent_103_4_double.py": "def double(n):\n    print(n)\n    return n * n",
    "threestudent_103_5_essay.pdf": "%PDF",
    "fourstudent_104_6_double.py": "import operator\ndef double(n): return operator.add(n, n)",
}
GRADE = ("grade", "export.zip", "--assignment", "week3.yaml")


@pytest.fixture(autouse=True)
def course(write, tmp_path):
    write("double/problem.yaml", SPEC)
    write("week3.yaml", ASSIGNMENT)
    write("grades.csv", CANVAS)
    with zipfile.ZipFile(tmp_path / "export.zip", "w") as export:
        for name, content in HANDED_IN.items():
            export.writestr(name, content)


def test_a_canvas_export_becomes_marks_and_reports(cli, tmp_path):
    outputs = ("--gradebook=grades.csv", "--html=r.html", "--junit=j.xml", "--feedback=pages")
    done = cli(*GRADE, *outputs, "--reveal", "--format=json")
    assert done.returncode == 0, done.stderr
    board = json.loads(done.stdout)
    scores = {row["author"]: row["score"] for row in board["standings"]}
    assert scores == {"101": 50, "102": 45, "103": 25, "104": 0, "105": 0}
    assert [item["file"] for item in board["unmatched"]] == [
        "export.zip/threestudent_103_5_essay.pdf"
    ]
    filled = list(csv.reader((tmp_path / "grades-filled.csv").read_text().splitlines()))
    assert [float(row[5]) for row in filled[2:]] == [10, 9, 5, 0, 0]
    assert len(ElementTree.parse(tmp_path / "j.xml").findall("testsuite")) == 5
    assert "48611" in (tmp_path / "r.html").read_text()
    pages = {page.stem: page.read_text() for page in (tmp_path / "pages").iterdir()}
    assert pages.keys() == scores.keys()
    assert "secret" in pages["103"]
    assert "48611" not in pages["103"]
    assert "operator, which is banned" in pages["104"]
    assert [author for author, page in pages.items() if "essay.pdf" in page] == ["103"]


def test_an_override_is_previewed_and_then_moves_one_mark_without_judging(command, write):
    command(*GRADE, "--db=w.db")
    override = "    overrides: [{author: 104, problem: double, score: 30, reason: Agreed.}]"
    write("week3.yaml", ASSIGNMENT + override)
    for options in (["--dry-run"], []):
        board = json.loads(command(*GRADE, "--db=w.db", "--format=json", *options).stdout)
        moved = [(each["author"], each["before"], each["after"]) for each in board["changes"]]
        assert (board["reused"], moved) == (4, [("104", 0, 30)])
    stored = json.loads(command("scoreboard", "w.db", "--format=json").stdout)
    assert stored["standings"] == board["standings"]


def test_a_dry_run_follows_its_schema(command, write):
    write("class/ada/a.py", "def double(n): return 2 * n")
    grade = ("grade", "class", "--problem=double", "--db=w.db", "--format=json")
    command(*grade)
    write("class/bob/a.py", "def double(n): return 0")
    write("class/cy/essay.pdf", "%PDF")
    preview = json.loads(command(*grade, "--dry-run").stdout)
    validate(preview, json.loads((files("judge") / "schemas/dry-run.schema.json").read_text()))
    assert [item["author"] for item in preview["pending"] + preview["changes"]] == ["bob", "cy"]


def test_a_roster_with_other_ids_joins_the_gradebook(command, write):
    write("roster.csv", "id,login,name\n9001,one,Student One\n9006,six,Student Six\n")
    done = command(*GRADE, "--gradebook=grades.csv", "--roster=roster.csv", "--format=json")
    authors = {row["author"] for row in json.loads(done.stdout)["standings"]}
    assert authors == {"101", "102", "103", "104", "105", "9006"}


def test_work_that_could_not_be_graded_is_not_called_nothing_and_gets_no_zero(command, tmp_path):
    with zipfile.ZipFile(tmp_path / "export.zip", "a") as export:
        export.writestr("fivestudent_105_7_work.rar", b"Rar!\x1a\x07\0")
    done = command(*GRADE, "--gradebook=grades.csv")
    assert "handed in nothing:" not in done.stdout
    assert "handed in nothing that could be graded: Five, Student (105)" in done.stdout
    assert (tmp_path / "grades-filled.csv").read_text().endswith("five,A,\n")


def test_the_wrong_folder_is_no_zero_for_everybody(command, write, tmp_path):
    write("slides/week3.pdf", "%PDF")
    done = command("grade", "slides", "--assignment=week3.yaml", "--gradebook=grades.csv")
    assert (done.returncode, (tmp_path / "grades-filled.csv").exists()) == (2, False)
    assert "holds no submission" in done.stderr


def test_the_teachers_files_and_reports_among_the_hand_ins_are_nobodys_work(command):
    grade = ("grade", ".", "--assignment=week3.yaml", "--gradebook=grades.csv", "--format=json")
    outputs = ("--db=w.db", "--html=r.html", "--junit=j.xml")
    first = json.loads(command(*grade, *outputs, "--feedback=out/pages").stdout)
    again = json.loads(command(*grade, *outputs).stdout)
    assert [row["author"] for row in again["standings"]] == ["101", "102", "103", "105", "104"]
    assert again["standings"] == first["standings"]
    assert [item["file"] for item in again["unmatched"]] == [
        "export.zip/threestudent_103_5_essay.pdf"
    ]


def test_feedback_written_into_an_authors_folder_hides_none_of_her_work(command, write):
    write("class/ada/a.py", "def double(n): return 2 * n")
    done = command("grade", "class", "--problem=double", "--feedback=class/ada", "--format=json")
    assert json.loads(done.stdout)["standings"][0]["score"] == 100


def test_a_sheet_that_cannot_be_written_does_not_cost_the_marks(cli, tmp_path):
    (tmp_path / "grades-filled.csv").mkdir()
    done = cli(*GRADE, "--gradebook=grades.csv")
    assert done.returncode
    assert "One, Student" in done.stdout


@pytest.mark.parametrize(
    ("path", "hint"), [("week3.yaml", "--assignment"), ("grades.csv", "--times")]
)
def test_a_file_given_as_the_class_is_told_its_option(command, path, hint):
    done = command("grade", path)
    assert (done.returncode, hint in done.stderr) == (2, True)


def test_a_team_whose_attempt_came_too_late_did_hand_something_in(command, write):
    write("contest/1.py", "def double(n): return 2 * n")
    write("contest/submissions.csv", "red,double,1.py,2026-03-28T09:00Z")
    done = command("grade", "contest", "--assignment=week3.yaml", "--scoring=icpc")
    assert "1.py came after the deadline" in done.stdout
    assert "handed in nothing" not in done.stdout


def test_the_python_api_takes_an_assignment(tmp_path):
    board = judge.grade(tmp_path / "export.zip", assignment=tmp_path / "week3.yaml")
    [late] = [result for result in board.results if result.author == "102"]
    assert [(step.kind, step.after) for step in late.adjustments] == [("weight", 50), ("late", 45)]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--problem=double"], "names the problems"),
        (["--dry-run"], "needs --db"),
        (["--column=Week 3"], "needs --gradebook"),
        (["--gradebook=nowhere.csv"], "nowhere.csv"),
        (["--junit=grades.csv"], "grades.csv exists"),
        (["--gradebook=grades.csv", "--scoring=icpc", "--freeze=60"], "frozen"),
    ],
)
def test_a_mistake_stops_the_grading_before_it_starts(command, options, cause):
    done = command(*GRADE, *options)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr
