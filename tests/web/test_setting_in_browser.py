"""A teacher sets an assignment and follows it, in Chromium."""

import pytest
from playwright.sync_api import expect

from judge.web.problemsets.models import ProblemSet
from judge.web.submissions.models import Judging
from tests.web.browser import check
from tests.web.setting import ADA, MISNAMED
from tests.web.world import RIGHT, SQUARE

pytestmark = pytest.mark.slow


def follow(page, name):
    page.get_by_role("link", name=name).first.click()


def press(page, name):
    page.get_by_role("button", name=name).click()


def search(page, text):
    page.wait_for_load_state()
    page.get_by_label("Search").fill(text)
    page.locator(f"#found[action*='q={text}&']").wait_for()


def test_a_teacher_sets_an_assignment(world, visitor):
    page, student = visitor(world.teacher), visitor(world.student)
    follow(page, "Algorithms Alpha")
    follow(page, "New assignment")
    page.get_by_label("Title").fill("Doubling")
    page.get_by_label("Instructions").fill("Work **alone**, and read chapter 3 first.")
    page.get_by_label("Deadline").fill("2090-03-26T02:30")
    page.get_by_label("Attempts").fill("5")
    page.get_by_label("Late work").select_option("day")
    page.get_by_label("Percentage").fill("20")
    press(page, "Create the assignment")
    expect(page.get_by_text("The clocks change")).to_be_visible()
    check(page, "assignment-new")
    page.get_by_label("Deadline").fill("2090-03-26T18:00")
    press(page, "Create the assignment")
    follow(page, "Done")
    check(page, "assignment-settings-empty")
    follow(page, "Add problems")
    for title in ("Twice", "Double"):
        search(page, title)
        page.get_by_role("button", name=f"Add {title}", exact=True).click()
        expect(page.get_by_text(f"{title} is now in Doubling")).to_be_visible()
    search(page, "tw")
    check(page, "assignment-add")
    follow(page, "Done")
    press(page, "Up Double")
    follow(page, "Points of Double")
    page.get_by_label("Points for the tests").fill("30")
    page.get_by_label("Item 1", exact=True).fill("Clarity")
    page.get_by_label("Points of item 1").fill("5")
    press(page, "Save")
    check(page, "assignment-settings")

    student.reload()
    follow(student, "Doubling")
    check(student, "assignment-unopened")
    page.get_by_label("Start").fill("2020-01-01T09:00")
    press(page, "Save")
    expect(page.get_by_text("The settings are saved")).to_be_visible()
    world.judged(world.student, SQUARE, ProblemSet.objects.get().tasks.last())
    student.reload()
    expect(student.get_by_text("50 / 100")).to_be_visible()
    check(student, "assignment")
    follow(page, "Points of Twice")
    page.get_by_label("Points for style").fill("10")
    press(page, "Save")
    check(page, "assignment-points")
    page.get_by_label("Why?").fill("Style was forgotten.")
    press(page, "Save")
    expect(page.get_by_role("link", name="Rejudge it")).to_be_visible()

    follow(page, "Extensions")
    check(page, "extensions-empty")
    page.get_by_label("Student").select_option(label="The Student (student)")
    page.get_by_label("New deadline").fill("2090-04-02T18:00")
    page.get_by_label("Reason").fill("She was ill for a week.")
    press(page, "Grant it")
    check(page, "extensions")
    follow(page, "The Student")
    check(page, "extension")
    page.get_by_label("Reason for withdrawing").fill("It was her namesake.")
    press(page, "Withdraw it")
    expect(page.get_by_text("Nobody has an extension")).to_be_visible()


def test_an_assistant_sees_who_is_stuck_and_who_is_alike(world, visitor, request):
    assignment = world.problem_set("double", "twice")
    page, task = visitor(world.assistant), assignment.tasks.first()
    page.goto(assignment.get_absolute_url())
    follow(page, "Progress")
    check(page, "progress-empty")
    codes = ADA + SQUARE, ADA.replace("maze", "grid") + SQUARE, MISNAMED, RIGHT, RIGHT
    for name, code in zip(("ann", "bob", "cy", "di", "ed"), codes, strict=True):
        last = world.judged(world.enrol(name), code, task)
    Judging.objects.filter(pk=last.pk).update(verdict="JE", score=None)
    follow(page, "Overview")
    check(page, "assignment-staff")
    follow(page, "Progress")
    check(page, "progress")
    follow(page, "negative")
    check(page, "progress-people")
    follow(page, "Open that of The Ann")
    expect(page.locator("#result")).to_contain_text("negative")
    page.go_back()

    follow(page, "Similarity")
    check(page, "similarity-empty")
    press(page, "Compare the submissions")
    expect(page.get_by_text("waiting for its turn")).to_be_visible()
    check(page, "similarity-waiting")
    request.getfixturevalue("working")
    page.get_by_role("link", name="The Ann and The Bob").wait_for()
    check(page, "similarity")
    follow(page, "The Ann and The Bob")
    expect(page.locator(".pane").last.locator("code.chosen").first).to_be_visible()
    check(page, "similarity-pair")
