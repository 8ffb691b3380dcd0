"""A student's whole way, in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.browser import check
from tests.web.world import RIGHT, SQUARE

pytestmark = pytest.mark.slow
THROUGH_WALLS = """\
class Solution:
    def shortestDistance(self, maze, start, destination):
        return abs(start[0] - destination[0]) + abs(start[1] - destination[1])
"""


def type_code(page, code):
    page.locator(".ace_content").click()
    page.keyboard.press("Control+A")
    page.keyboard.insert_text(code)


def test_a_candidate_finds_a_problem_and_sees_why_she_is_wrong(world, visitor, working):
    page = visitor(world.outsider)
    check(page, "home-empty")
    page.get_by_role("link", name="Submissions").click()
    check(page, "submissions-empty")
    page.get_by_role("link", name="Pick a problem").click()
    page.get_by_label("Search").fill("maze")
    expect(page.get_by_role("link", name="Two Sum", exact=True)).to_have_count(0)
    check(page, "problems")
    page.locator("a[href$='/maze-ii/']").click()
    expect(page.locator(".ace_content")).to_contain_text("def shortestDistance")
    type_code(page, THROUGH_WALLS)
    page.get_by_role("button", name="Submit").click()
    expect(page.locator("#result h2")).to_contain_text("WA", timeout=60_000)
    expect(page.locator("#result .maze").first).to_be_visible()
    expect(page.locator("#result .message").first).to_be_in_viewport()
    expect(page.locator("#announcement")).to_contain_text("Wrong answer")
    expect(page.get_by_role("region", name="Submissions", exact=True)).to_contain_text("WA")
    check(page, "solve-wrong")
    page.get_by_role("link", name="Just now").click()
    check(page, "submission")


def test_a_student_runs_the_examples_and_hands_in(world, visitor, working):
    task = world.problem_set("double", max_attempts=2).tasks.get()
    page = visitor(world.student)
    check(page, "home")
    page.get_by_role("link", name="Algorithms Alpha").click()
    check(page, "course")
    page.goto(task.get_absolute_url())
    type_code(page, SQUARE)
    page.keyboard.press("Control+Enter")
    expect(page.locator("#result")).to_contain_text("1/1 cases passed")
    expect(page.get_by_text("2 attempts")).to_be_visible()
    check(page, "solve-examples")
    page.get_by_label("Or upload").set_input_files(
        {"name": "double.py", "mimeType": "text/x-python", "buffer": RIGHT.encode()}
    )
    page.get_by_role("button", name="Submit").click()
    expect(page.locator("#result")).to_contain_text("4/4 cases passed")
    expect(page.get_by_text("1 attempt")).to_be_visible()
    page.get_by_role("link", name="Submissions").click()
    check(page, "submissions")


def test_a_draft_survives_a_reload_and_another_browser(world, visitor, working):
    page = visitor(world.student)
    page.goto("/problems/practice/")
    type_code(page, "# typed at once")
    page.reload()
    expect(page.locator(".ace_content")).to_have_text("# typed at once")
    expect(page.locator("#saved")).to_have_text("Draft saved")
    page.get_by_role("link", name="Java", exact=True).click()
    expect(page.locator(".ace_content")).to_contain_text("class Solution")
    elsewhere = visitor(world.student)
    elsewhere.goto("/problems/practice/?language=python")
    expect(elsewhere.locator(".ace_content")).to_have_text("# typed at once")
    elsewhere.get_by_role("button", name="Start again").click()
    expect(elsewhere.locator(".ace_content")).to_contain_text("def double")


def test_a_past_attempt_replaces_the_draft_only_once_it_is_changed(world, visitor):
    world.send(world.student, "# an attempt")
    page = visitor(world.student)
    page.goto(world.task.get_absolute_url())
    type_code(page, "# a draft")
    code = page.locator(".ace_content")
    page.get_by_role("link", name="Edit the code").click()
    expect(code).to_have_text("# an attempt")
    check(page, "solve-earlier")
    page.get_by_role("link", name="your draft").click()
    expect(code).to_have_text("# a draft")
    page.get_by_role("link", name="Edit the code").click()
    expect(code).to_have_text("# an attempt")
    type_code(page, "# changed")
    page.reload()
    expect(code).to_have_text("# changed")


def test_her_own_input_is_run_from_the_keyboard(world, visitor, working):
    page = visitor(world.student)
    page.goto(world.task.get_absolute_url())
    type_code(page, SQUARE)
    for key in ("Escape", "Tab", "Tab", "Tab", "Enter", "Tab", "Control+A"):
        page.keyboard.press(key)
    page.keyboard.type("n = seven")
    page.get_by_role("button", name="Run your input").press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("Your input cannot be read")
    page.get_by_role("textbox", name="Your own input").fill("n = 7")
    page.get_by_role("button", name="Run your input").press("Enter")
    expect(page.locator("#result")).to_contain_text("49")
    expect(page.locator("#trouble")).to_be_hidden()
    check(page, "solve-own-input")


def test_a_double_click_uses_one_attempt(world, visitor):
    page = visitor(world.student)
    page.goto(world.task.get_absolute_url())
    type_code(page, SQUARE)
    button = page.get_by_role("button", name="Submit")
    button.click()
    expect(page.locator("#outcome")).to_contain_text("Received")
    button.hover()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    expect(page.locator("#solution")).not_to_have_class(re.compile("htmx-request"))
    assert world.student.submissions.count() == 1
