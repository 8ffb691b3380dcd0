"""A marker's, a teacher's and then a student's way through marking, in Chromium."""

from pathlib import Path

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from judge.web.courses.models import Member
from judge.web.marking.models import Comment
from tests.classroom.test_gradebook import CANVAS, EMPTY_CANVAS
from tests.web.browser import check
from tests.web.marking import add_item
from tests.web.world import RIGHT, SMALL_ONLY, SQUARE

pytestmark = pytest.mark.slow


def type_in(page, *keys):
    """Presses each key, and types all other text."""
    for each in keys:
        is_key = each.startswith(("Control+", "Tab", "Enter"))
        (page.keyboard.press if is_key else page.keyboard.type)(each)


def at(page, name):
    expect(page.get_by_role("heading", level=1)).to_have_text(name)
    page.wait_for_load_state()


def test_a_class_is_marked_released_and_exported(world, visitor, transactional_db):
    problem_set = world.problem_set("double", "twice")
    task, other = problem_set.tasks.all()
    add_item(task), add_item(task, "Own tests", 2)
    Member.objects.filter(user=world.student).update(student_id="007")
    world.judged(world.student, SQUARE, task)
    world.judged(world.student, SMALL_ONLY, task)
    world.judged(world.classmate, RIGHT, task)
    world.send(world.classmate, RIGHT, other)
    student = visitor(world.student)
    student.goto(reverse("marking:feedback", args=[problem_set.pk]))
    check(student, "feedback-empty")

    page = visitor(world.teacher)
    page.goto(reverse("marking:history", args=[problem_set.pk]))
    check(page, "history-empty")
    page.get_by_role("link", name="Marks", exact=True).click()
    check(page, "marks")
    page.get_by_role("link", name="for The Classmate, Double").click()
    at(page, "The Classmate")
    type_in(page, "3", "Tab", "Tab", "2", "Control+u")
    at(page, "The Student")
    type_in(page, "2,5", "Tab", "Clear, but for the special case.", "Tab", "7")
    type_in(page, "Control+g", "2", "Enter", "Remove this print.")
    page.locator("[data-line='3']").click()
    type_in(page, "Why should 100 be special?")
    page.locator("[data-line='1']").click()
    type_in(page, "A slip.", "Control+Enter")
    expect(page.get_by_text("Give 0 to 2")).to_be_visible()
    page.wait_for_load_state()
    check(page, "marking-fault")
    type_in(page, "Control+a", "1", "Tab", "Tab", "Try large numbers too.", "Control+Shift+Enter")
    at(page, "The Classmate")
    type_in(page, "Control+Enter")
    at(page, "The Student")
    page.get_by_role("button", name="Delete").first.click()
    type_in(page, "Control+s")
    expect(page.get_by_text("Your marking of The Student is saved")).to_be_visible()
    assert sorted(Comment.objects.values_list("line", flat=True)) == [0, 2, 3]
    check(page, "marking")
    page.get_by_role("link", name="Twice").click()
    page.get_by_text("Override the mark").click()
    page.get_by_label("Mark", exact=True).fill("50")
    page.get_by_label("Reason for the override").fill("Shown to me in the lab.")
    check(page, "marking-empty")
    page.get_by_role("button", name="Save", exact=True).click()
    page.get_by_role("link", name="For all problems").click()
    check(page, "history")

    page.get_by_role("link", name="Marks", exact=True).click()
    page.get_by_label("Find a student").fill("nobody")
    page.get_by_role("button", name="Search").click()
    check(page, "marks-empty")
    page.get_by_role("link", name="Release the marks").click()
    check(page, "release")
    page.get_by_role("button", name="Release the marks").click()
    page.get_by_role("link", name="Fill a gradebook").click()
    check(page, "gradebook-empty")
    sheet = {"name": "grades.csv", "mimeType": "text/csv", "buffer": EMPTY_CANVAS.encode()}
    page.get_by_label("The sheet from").set_input_files(sheet)
    page.get_by_role("button", name="Fill the sheet").click()
    page.get_by_label("Column").select_option("Mazes (41)")
    page.get_by_role("button", name="Fill this column").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the filled sheet").click()
    assert Path(download.value.path()).read_text() == CANVAS.format("31.34", "")  # 128.5 of 205
    check(page, "gradebook")

    student.reload()
    expect(student.get_by_text("Why should 100 be special?")).to_be_visible()
    check(student, "feedback")
