"""Chosen files, mended copies and markers' points, from the hand-ins to every report."""

import csv
import json
import os
import re
from importlib.resources import files
from pathlib import Path

import pytest
from jsonschema import validate

from judge.classroom.course import read_course
from judge.classroom.grade import open_grading
from judge.errors import SpecError
from judge.model.job import JudgeOptions
from tests.support.doubling import DOUBLE

RIGHT, WRONG = "def double(n): return 2 * n\n", "def double(n): return n\n"
HELPED = "from helper import twice\ndef double(n): return twice(n)\n"
TWICE = "def twice(n): return n + n\n"
TIMES = "author,problem,file,time\nada,double,1.py,2020-01-01 10:00Z\nada,double,2.py,{}\n"


@pytest.fixture
def hand_ins(write, tmp_path, monkeypatch):
    """Return each author's attempt and what would be judged for it, and the files left over."""
    monkeypatch.chdir(tmp_path)
    write("double/problem.yaml", DOUBLE)

    def hand_ins(handed_in, rules, **options):
        for name, text in handed_in.items():
            write(name, text)
        write("week.yaml", f"problems: [double]\n{rules}")
        course = read_course("class", assignment="week.yaml", **options)
        with open_grading(course, JudgeOptions(), "full", dry_run=True) as grading:
            found = {attempt.author: (attempt, read()) for attempt, read in grading.hand_ins}
            return found, [item.file for item in grading.board().unmatched]

    return hand_ins


def chosen(file, author="ada"):
    return f"files:\n- {{author: {author}, problem: double, file: {file}}}\n"


def mended(file, author="ada"):
    entry = f"author: {author}, problem: double, file: {file}, penalty: 1, reason: A typo"
    return f"mended:\n- {{{entry}}}\n"


@pytest.mark.parametrize("name", ["new/final.py", "Final.py", "ada\\new\\final.py"])
def test_the_chosen_file_outranks_the_best_fit(hand_ins, name):
    handed_in = {"class/ada/double.py": WRONG, "class/ada/new/final.py": RIGHT}
    found, spare = hand_ins(handed_in | {"class/bo/double.py": WRONG}, chosen(name))
    assert [code.source.decode() for _, code in found.values()] == [RIGHT, WRONG]
    assert (found["ada"][0].chosen, spare) == ("new/final.py", ["class/ada/double.py"])


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        ("doubel.py", "handed in no file 'doubel.py'; did you mean 'double.py'?"),
        ("../bo/mine.py", "handed in no file"),
        ("q.py", "choose from a/q.py, b/q.py"),
        ("code.docx", "supply a copy of it under `mended`"),
    ],
)
def test_a_choice_must_name_one_source_of_the_authors(hand_ins, name, fault):
    names = ("ada/double.py", "ada/a/q.py", "ada/b/q.py", "ada/code.docx", "bo/mine.py")
    with pytest.raises(SpecError, match=rf"week\.yaml:3: .*{re.escape(fault)}"):
        hand_ins({f"class/{each}": RIGHT for each in names}, chosen(name))


def test_a_mended_copy_can_import_what_the_original_failed_to(hand_ins):
    broken = HELPED.replace("helper", "hepler")
    handed_in = {"class/ada/double.py": broken, "class/ada/helper.py": TWICE, "fixed.py": HELPED}
    attempt, code = hand_ins(handed_in, mended("fixed.py"))[0]["ada"]
    assert code.code == {"double.py": HELPED.encode(), "helper.py": TWICE.encode()}
    assert (attempt.file, Path("class/ada/double.py").read_text()) == ("fixed.py", broken)


def test_a_copy_that_is_named_like_a_module_replaces_that(hand_ins):
    handed_in = {"class/ada/double.py": HELPED, "class/ada/helper.py": "def", "helper.py": TWICE}
    _, code = hand_ins(handed_in, mended("helper.py"))[0]["ada"]
    assert (code.source, code.modules) == (HELPED.encode(), {"helper.py": TWICE.encode()})


def test_a_copy_needs_no_original_and_is_no_hand_in_itself(hand_ins):
    handed_in = {"class/ada/code.docx": "", "class/bo/double.py": WRONG, "class/fix/a.py": RIGHT}
    found, _ = hand_ins(handed_in, mended("class/fix/a.py"))
    assert {who: code.source.decode() for who, (_, code) in found.items()} == {
        "ada": RIGHT,
        "bo": WRONG,
    }


def test_a_copy_takes_the_time_of_the_last_attempt_unless_it_is_older(hand_ins):
    handed_in = {"class/ada/1.py": WRONG, "class/ada/2.py": WRONG, "fixed.py": RIGHT}
    handed_in["class/submissions.csv"] = TIMES.format("2020-01-02 10:00Z")
    attempt, code = hand_ins(handed_in, mended("fixed.py"))[0]["ada"]
    assert (attempt.time.day, code.name, code.source) == (2, "2.py", RIGHT.encode())
    os.utime("fixed.py", (0, attempt.time.timestamp() - 1))
    with pytest.raises(SpecError, match="mend the new hand-in"):
        hand_ins({}, mended("fixed.py"))
    with pytest.raises(SpecError, match="change it there"):
        hand_ins({}, chosen("1.py"))


def test_a_copy_holds_for_the_whole_group(hand_ins):
    handed_in = {"class/Owls/double.py": WRONG, "class/Bats/double.py": WRONG, "fixed.py": RIGHT}
    handed_in["groups.csv"] = "id,group\nada,Owls\nbo,Owls\ncy,Bats\n"
    found, _ = hand_ins(handed_in, mended("fixed.py", "bo"), roster="groups.csv")
    assert {who for who, (attempt, _) in found.items() if attempt.mending} == {"ada", "bo"}


ASSIGNMENT = """\
problems:
  - {problem: double, points: 6, rubric: [{item: Design, points: 4}]}
timezone: UTC
deadline: 2020-01-01 12:00
late: {penalty: 50%}
"""
WORKSHEET = """\
Identifier,Full name,Status,Grade,Maximum grade,Grade can be changed,\
Last modified (submission),Last modified (grade),Feedback comments
Participant 1,Ada,Submitted for grading,,10,Yes,"Thursday, 2 January 2020, 9:00 AM",-,
Participant 2,Bo,Submitted for grading,,10,Yes,"Thursday, 2 January 2020, 9:00 AM",-,
"""


def test_every_report_gives_each_part_with_its_reason(command, write):
    write("double/problem.yaml", DOUBLE)
    write("class/Ada_1_assignsubmission_file/double.py", "def double(n) return 2 * n")
    write("class/Bo_2_assignsubmission_file/essay.pdf", "%PDF")
    write("week.yaml", ASSIGNMENT)
    write("grades.csv", WORKSHEET)
    grade = ("grade", "class", "--assignment=week.yaml", "--db=m.db", "--gradebook=grades.csv")

    def gradebook():
        rows = csv.DictReader(Path("grades-filled.csv").read_text().splitlines())
        return [(row["Grade"], row["Feedback comments"]) for row in rows]

    assert (command(*grade).returncode, gradebook()) == (2, [("", ""), ("", "")])
    sheet = Path("week-marking/marking.csv")
    typed = sheet.read_text("utf-8").replace(",,4 points,", ",3,4 points,Clear <b>names")
    sheet.write_text(typed, "utf-8")
    write("fixed.py", RIGHT)
    adjustment = "adjustments: [{author: Ada, problem: double, points: -2, reason: No docstring}]\n"
    write("week.yaml", ASSIGNMENT + adjustment + mended("fixed.py", "Ada"))
    assert command(*grade, "--dry-run").returncode == 0
    done = command(*grade, "--feedback=pages", "--format=json")
    assert done.returncode == 0, done.stderr
    board = json.loads(done.stdout)
    validate(board, json.loads(files("judge").joinpath("schemas/results.schema.json").read_text()))
    assert [mark for mark, _ in gradebook()] == ["3.00", "1.50"]  # (6 - 1 + 3 - 2) / 2, and 3 / 2
    table = command("scoreboard", "m.db", "--format=csv").stdout
    ada = next(csv.DictReader(table.splitlines()))
    parts = [ada[f"double {part}"] for part in ("tests", "mended", "rubric", "adjustment", "late")]
    assert parts == ["6", "-1", "3", "-2", "-3"]
    pages = [Path("pages/1.html").read_text(), gradebook()[0][1]]
    assert not any("<b>names" in page for page in pages)
    texts = [
        ada["adjustments"],
        command("scoreboard", "m.db").stdout,
        board["changes"][0]["reason"],
    ]
    for text in (*pages, *texts):
        for reason in ("1 point: A typo", "Design, 3 of 4: Clear", "2 points off: No docstring"):
            assert reason in text

    # The judge renews a comment of its own, and keeps one that the teacher has edited.
    edited = Path("grades-filled.csv").read_text().replace("No docstring", "See me")
    write("grades.csv", edited)
    sheet.write_text(typed.replace(",3,4 points", ",4,4 points"), "utf-8")
    changes = json.loads(command(*grade, "--format=json").stdout)["changes"]
    moves = [move.partition(": Clear")[0] for move in changes[1]["reason"].split("; ")]
    assert moves == ["rubric, now: Design, 4 of 4", "rubric, no longer: Design, 3 of 4"]
    assert ["4 of 4" in comment for _, comment in gradebook()] == [False, True]

    # Neither the markers' points nor the mended copy carry over to a new hand-in.
    write("class/Bo_2_assignsubmission_file/essay.pdf", "%PDF, revised")
    assert "1 rubric item must still be marked" in command(*grade).stdout
    write("class/Ada_1_assignsubmission_file/double.py", RIGHT)
    assert "fixed.py mends an earlier hand-in of '1'" in command(*grade).stderr
    write("fixed.py", f"{RIGHT}# Checked again.")
    assert "2 rubric items must still be marked" in command(*grade).stdout
