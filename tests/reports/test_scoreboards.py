"""A scoreboard as a table, as JSON and as JUnit XML."""

import csv
import json
import re
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from click import unstyle
from hypothesis import example, given
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from judge.classroom.assignment import Assignment
from judge.classroom.assignment_file import SCHEMA
from judge.classroom.marks import scoreboard
from judge.classroom.model import Judged
from judge.model.results import CaseResult
from judge.reports.documents import grade_document, run_document
from judge.reports.junit import junit
from judge.reports.tables import Format, Table
from judge.reports.terminal.scoreboard import remarks, standings
from judge.standings.points import Change, SimilarPair, Unmatched
from judge.verdicts import Verdict
from tests.support.marking import A, B, assignment_of, handed

NAMES = {"007": "Ada", "2": "Bob", "3": "Cy", "4": "Di"}


@pytest.fixture
def course(write):
    text = "title: Week 1\nlate: {penalty: 10%}\n"
    text += "overrides: [{author: 2, problem: b, score: 30, reason: ill}]"
    judged = [
        handed("007", time="2026-01-01 12:00+01:00", late=True),
        handed("007", "b", 50),
        handed("2"),
        handed("3", score=None),
    ]
    return replace(
        scoreboard(assignment_of(write, text), [A, B], NAMES, judged),
        unmatched=(Unmatched("x.pdf", "is not Python"),),
        notices=("mind this",),
        reused=2,
        changes=(Change("2", "a", None, 100, "the problem changed"),),
        similar=(SimilarPair("a", ("007", "2"), ("x", "y"), (0.9, 0.75)),),
    )


@pytest.fixture
def contest():
    log = [("a", 0, 0), ("a", 100, 31), ("b", 0, 35), ("b", 100, 45), ("b", 0, 50)]
    judged = [handed("007", p, score, f"2026-01-01 12:{minute:02}Z") for p, score, minute in log]
    return scoreboard(Assignment().with_options("icpc", "40"), [A, B], {"007": "007"}, judged)


def cells(board, form=Format.TABLE):
    lines = unstyle(standings(board, form).render(form)).splitlines()
    if form is Format.CSV:
        return list(csv.reader(lines))
    return [" ".join(line.split()) for line in (lines[0], *lines[2:])]


def test_the_table_has_names_and_shows_what_was_adjusted(course):
    assert cells(course) == [
        "Rank Author Name a b Total Time",
        "1 007 Ada AC 90 late WA 50 140 0 ms",
        "2 2 Bob AC 100 MISSING 30 overridden 130 0 ms",
        "3 4 Di MISSING MISSING 0 0 ms",
        "3 Cy JE MISSING 0 ms",
    ]
    headings, _, bob, _, cy = cells(course, Format.CSV)
    assert headings[:6] == ["rank", "author", "name", "a", "b", "total"]
    assert (bob[3:6], bob[-1]) == (["100", "30", "130"], "b: overridden, 0 to 30: ill")
    assert cy[:6] == ["", "3", "Cy", "", "0", ""]


def test_a_contests_cells(contest):
    assert cells(contest)[1] == "1 007 1 51 AC 31 min, 1 rejected 2 pending, 1 rejected"
    assert ",".join(cells(contest, Format.CSV)[1]) == "1,007,1,51,31,1,0,AC,,1,2,PENDING"


def test_remarks(course):
    assert remarks(course, most=None) == [
        "Cy (3), a: JE, it is JE",
        "Ada (007), b: WA, it is WA",
        "Bob (2), b: MISSING, no file was handed in for this problem",
        "Cy (3), b: MISSING, no file was handed in for this problem",
        "Ada (007), a: late, 100 to 90: marked late by the course system: 10% of the mark is lost",
        "Bob (2), b: overridden, 0 to 30: ill",
        "handed in nothing: Di (4)",
        "not judged: x.pdf is not Python",
        "similar: Ada (007) and Bob (2), a: they share 90% and 75% of their code",
        "changed: Bob (2), a: no mark to 100: the problem changed",
        "reused 2 stored results",
        "note: mind this",
    ]
    assert remarks(course, most=1)[2] == "and 2 more; --format json has them all"


def test_the_json_follows_its_schema_and_the_schema_has_every_key(course, contest):
    text = SCHEMA.with_name("results.schema.json").read_text()
    closed = re.sub(r'"properties": \{', r'"additionalProperties": false, \g<0>', text)
    points, icpc = (json.loads(grade_document(board)) for board in (course, contest))
    with_a_case = replace(course.results[0], cases=(CaseResult("one", Verdict.AC),))
    for document in (points, icpc, json.loads(run_document([with_a_case]))):
        Draft202012Validator(json.loads(closed)).validate(document)
    assert (points["title"], points["reused"], icpc["similar"]) == ("Week 1", 2, None)
    assert points["results"][0]["submitted"] == "2026-01-01T12:00:00+01:00"
    assert points["results"][0]["adjustments"][0]["after"] == 90
    [row] = icpc["standings"]
    assert (row["score"], row["penalty"], row["last_solve"], len(row["tries"])) == (1, 51, 31, 5)


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@x", " =1", "\t=1", "\n=1", "\uff1d1"])
def test_in_csv_a_formula_stays_text_and_a_number_stays_a_number(text):
    heading, row = csv.reader(Table([text, "n"], [[text, -1.5]]).render(Format.CSV).splitlines())
    assert (heading[0][0], row[0][0], row[1]) == ("'", "'", "-1.5")


@pytest.mark.parametrize("name", ["山田太", "Rene\u0301ee", "ab\tcde"])
def test_columns_line_up_after_wide_letters_accents_and_tabs(name):
    *_, odd, plain = (
        Table(["n", "x"], [[name, "|"], ["6 wide", "|"]]).render(Format.TABLE).split("\n")
    )
    assert (odd, plain) == (name.replace("\t", " ") + "  |", "6 wide  |")


def with_cases(author, verdict, *cases, message=""):
    attempt, result = handed(author, score=None if verdict == "JE" else 0, verdict=verdict)
    cases = tuple(CaseResult(name, Verdict(v), message=message) for name, v in cases)
    return Judged(attempt, replace(result, cases=cases, message=message))


def test_junit_tells_failures_from_errors_and_lets_no_file_pass_unrun():
    judged = [
        with_cases("wrong", "WA", ("1", "AC"), ("2", "WA"), ("3", "SKIP")),
        with_cases("unlucky", "JE", ("1", "JE")),
        with_cases("broken", "CE", ("1", "SKIP")),
    ]
    root = ElementTree.fromstring(junit(scoreboard(Assignment(), [A], {"absent": ""}, judged)))
    assert {suite.get("name"): [o.tag for o in suite.findall("testcase/*")] for suite in root} == {
        "absent.a": ["failure"],
        "wrong.a": ["failure", "skipped"],
        "unlucky.a": ["error"],
        "broken.a": ["failure", "skipped"],
    }
    assert root.find("testsuite[@name='wrong.a']//failure").get("message") == "WA (wrong answer)"
    assert [root.get(key) for key in ("tests", "failures", "errors")] == ["7", "3", "1"]
    assert root.find("testsuite[@name='unlucky.a']//property[@name='score']") is None


@given(st.text(st.characters(exclude_categories=()), min_size=1))
@example("\x1b]0;x\x07\x9b2J\r\u202e\x00\ud800\uffff]]><&\"'")
def test_no_text_breaks_the_xml_or_steers_a_terminal(text):
    judged = [with_cases(text, "RE", (text, "RE"), message=text)]
    board = replace(scoreboard(Assignment(), [A], {text: text + "."}, judged), title=text)
    assert ElementTree.fromstring(junit(board).encode()).get("failures") == "1"
    for form in (Format.TABLE, Format.CSV, Format.MARKDOWN):
        shown = re.sub(r"\x1b\[\d+m", "", standings(board, form).render(form))
        assert not re.search("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202e]", shown)
        assert shown.count("\n") == (1 if form is Format.CSV else 2)
