"""A site of the first release opens whole. Never change tests/data/site-1: add a migration."""

import csv
import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from django.core.management import call_command

from tests.web.running import RunningSite
from tests.web.world import SQUARE

STORED = Path(__file__).parents[1] / "data/site-1"


def test_the_migrations_describe_the_models(db):
    call_command("makemigrations", check_changes=True, dry_run=True)


@pytest.fixture(scope="module")
def old(tmp_path_factory):
    site = RunningSite(tmp_path_factory.mktemp("old"))
    shutil.copytree(STORED / "problems", site.data / "problems")
    with closing(sqlite3.connect(site.data / "site.sqlite3")) as database:
        database.executescript((STORED / "site.sql").read_text(encoding="utf-8"))
    with site:
        yield site


@pytest.mark.slow
def test_the_marks_and_their_history_are_as_they_were(old):
    teacher = old.visitor("teacher")
    rows = list(csv.DictReader(teacher.get("/assignments/1/marks/csv/").text[1:].splitlines()))
    # Tests, style and rubric: 100 + 10 + 8; a tenth off 50 + 5 + 5, for lateness; an override.
    marks = {"The Student": "118", "The Classmate": "54", "The Third": "60", "Not Joined": "0"}
    assert {row["name"]: row["total"] for row in rows} == marks
    history = teacher.get("/assignments/1/history/").text
    assert ("It was shared." in history, "The Assistant" in history) == (True, True)
    assert "Was ill." in teacher.get("/assignments/1/extensions/").text


@pytest.mark.slow
def test_a_student_finds_her_work(old):
    student = old.visitor("student")
    feedback = student.get("/assignments/1/feedback/").text
    assert ("A neat line." in feedback, "# café" in feedback) == (True, True)
    assert "expected -8, got 16" in student.result("/submissions/1/")  # as it was rejudged
    assert "# half a thought" in student.get("/problems/practice/").text
    token = {"Authorization": "Bearer judge_of_the_first_release"}
    assert '"count": 4' in old.visitor().get("/api/submissions", token).text


@pytest.mark.slow
def test_the_contest_is_still_frozen(old):
    token = {"Authorization": "Bearer judge_of_the_first_release"}
    board = json.loads(old.visitor().get("/api/contests/2/scoreboard", token).text)
    rows = [(it["name"], it["penalty"], it["cells"][0]["pending"]) for it in board["rows"]]
    assert rows == [("Pair", 50, 0), ("The Third", 0, 1)]
    assert "It may." in old.visitor("third").get("/contests/2/clarifications/").text


@pytest.mark.slow
def test_judging_goes_on(old):
    assert old.visitor("student").verdict("/submissions/8/") == "AC"  # it was waiting
    third = old.visitor("third")
    assert third.verdict(third.submit(SQUARE, "/tasks/1/", warned=["late", "rubric"])) == "WA"
