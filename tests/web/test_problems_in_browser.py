"""A teacher's whole way from uploading a problem to rejudging it, in Chromium."""

import pytest
from playwright.sync_api import expect

from judge.web.problemsets.models import Task
from judge.web.submissions.models import Judging
from tests.web.browser import check
from tests.web.uploads import EASIER, NATIVE
from tests.web.world import RIGHT, SQUARE

pytestmark = pytest.mark.slow
LONG = {"timeout": 90_000}


def click(page, name, role="link"):
    page.get_by_role("main").get_by_role(role, name=name, exact=True).click()


def edit(page, name, text):
    click(page, name)
    page.get_by_label("The file's text").fill(text)
    check(page, "problem-edit")
    click(page, "Save as a new version", "button")


def test_a_teacher_adds_a_problem_fixes_a_case_and_rejudges(world, visitor, request):
    page = visitor(world.teacher)
    page.goto(f"/sets/{world.problem_set(title='Empty').pk}/rejudge/")
    check(page, "rejudge-empty")
    page.goto(f"/courses/{world.course.pk}/problems/")
    check(page, "course-problems-empty")
    click(page, "Add a problem")
    check(page, "problem-upload")
    files = NATIVE | {"reference.py": SQUARE}
    page.get_by_label("Files").set_input_files(
        [{"name": name, "mimeType": "text/plain", "buffer": files[name].encode()} for name in files]
    )
    click(page, "Upload and verify", "button")
    expect(page.get_by_text("waiting for its turn")).to_be_visible()
    check(page, "problem-waiting")
    request.getfixturevalue("working")
    expect(page.get_by_text("so it cannot be set")).to_be_visible(**LONG)
    check(page, "problem-faults")
    click(page, "its files")
    check(page, "problem-files")
    edit(page, "reference.py", RIGHT)
    expect(page.get_by_text("in agreement with the reference")).to_be_visible(**LONG)
    click(page, "Statement")
    check(page, "problem-statement")
    click(page, "Problems")
    check(page, "course-problems")

    problem = world.course.problems.get(is_ready=True)
    task = Task.objects.create(problem_set=world.problem_set(), problem=problem)
    for user, code in ((world.student, SQUARE), (world.classmate, RIGHT)):
        world.send(user, code, task)
    page.goto(f"/sets/{task.problem_set_id}/rejudge/")
    click(page, "the problem's files")
    edit(page, "problem.yaml", EASIER)
    expect(page.get_by_text("Still on an earlier version")).to_be_visible(**LONG)
    check(page, "problem-mended")
    click(page, "Rejudge Week One")
    check(page, "rejudge")
    click(page, "Preview the newer version", "button")
    expect(page.get_by_role("heading", name="1 mark would change")).to_be_visible(**LONG)
    expect(page.get_by_role("row", name="The Student")).to_contain_text("No longer fails negative")
    check(page, "rejudge-preview")

    held = Judging.objects.filter(pk=Judging.objects.latest("pk").pk)  # as if it took longer
    held.update(finished=None, leased_until=task.problem_set.deadline)
    page.reload()
    expect(page.get_by_text("1 of 2 submissions")).to_be_visible()
    check(page, "rejudge-progress")
    held.update(leased_until=None)
    page.get_by_label("Reason").fill("Negative numbers were not in the lecture.")
    page.keyboard.press("Enter")
    expect(page.get_by_role("region", name="Applied rejudgings")).to_contain_text("the lecture")
    check(page, "rejudge-applied")
    assert Judging.objects.current().get(submission__user=world.student).score == 75
