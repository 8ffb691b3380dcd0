"""A notebook's written answers."""

import json

import pytest
from playwright.sync_api import expect

from judge.classroom.course import read_course
from judge.classroom.grade import open_grading
from judge.model.job import JudgeOptions
from judge.reports.html.answers import written_answers
from judge.reports.html.feedback import feedback_pages
from judge.reports.html.report import class_page
from tests.support.marking import SPEC

MARKUP = "</script></p><img src=x onerror=alert(1)> ![a](b.png) [c](javascript:d) $a<b$"


def cell(source, kind="markdown", **nbgrader):
    return {"cell_type": kind, "source": source, "metadata": {"nbgrader": nbgrader}}


def notebook(*cells):
    return json.dumps({"cells": cells})


def test_answers_come_with_their_neighbours_and_no_text_is_lost():
    found = written_answers(
        notebook(
            cell("Restart the kernel."),
            cell("---"),
            cell(["---\n", "Why?"]),
            cell("x = 1", "code", solution=True),
            cell(["Because\r\n", "of this."], solution=True, grade_id="why"),
            cell("And of that.", "raw"),
            cell("Part 2"),
            cell("How?"),
            cell("YOUR ANSWER HERE", solution=True, grade_id="how"),
        )
    )
    assert [(each.number, each.text, each.name, each.remark) for each in found.cells] == [
        (3, "Why?", "", ""),
        (5, "Because\nof this.", "why", ""),
        (6, "And of that.", "", ""),
        (8, "How?", "", ""),
        (9, "YOUR ANSWER HERE", "how", "not answered"),
    ]
    assert [each.text for each in found.others] == ["Restart the kernel.", "Part 2"]


def test_what_is_left_out_is_said():
    pictured = cell("![](data:image/png;base64,AAAA) so") | {"attachments": {"a.png": {}}}
    bare = {"cell_type": "markdown", "source": "x" * 20_001, "metadata": None}
    found = written_answers(notebook(pictured, bare, *[cell("more")] * 499))
    first, second, *rest = found.cells
    assert (first.text, first.remark) == ("![](...) so", "2 pictures not shown")
    assert (len(second.text), second.remark) == (20_000, "its end is left out")
    assert (len(rest), found.is_cut) == (498, True)


@pytest.mark.parametrize(
    "source",
    ["", "x = 1", "[1]", '{"cells": [1]}', '{"cells": 1}', "[" * 10**5, notebook(cell([1]))],
    ids=range(7),
)
def test_another_file_has_none(source):
    assert written_answers(source) is None


def test_the_marker_and_the_student_read_them_as_text(write, tmp_path, visit):
    answer = cell(MARKUP, solution=True, grade_id="<b>")
    write("class/ada/f.ipynb", notebook(cell("def f(n): return n", "code"), answer))
    write("class/ada/essay.ipynb", notebook(cell(f"{MARKUP} {'long' * 99}")))
    write("class/ben/f.py", "def f(n): return n")
    course = read_course(tmp_path / "class", [write("f.yaml", SPEC)])
    with open_grading(course, JudgeOptions(), "auto", jobs=1) as graded:
        board = graded.board(for_page=True)
    pages = dict(feedback_pages(board))
    assert "Written answers" not in pages["ben.html"]
    for html in (pages["ada.html"], class_page(board)):
        page = visit(html)
        page.set_viewport_size({"width": 360, "height": 700})
        page.evaluate("location.hash = 's1'")
        expect(page.locator(".written p")).to_contain_text([MARKUP, MARKUP])
        expect(page.locator(".answer h3")).to_have_text("Answer in cell 2 <b>")
        assert page.locator("img, .written a, .written b").count() == 0
        assert page.locator(".written p").last.evaluate("text => text.scrollWidth") < 360
