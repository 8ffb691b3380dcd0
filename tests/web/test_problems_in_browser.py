"""A teacher's whole way from uploading a problem to rejudging it, in Chromium."""

import pytest
from playwright.sync_api import expect

from judge.web.background.models import BackgroundTask
from judge.web.problemsets.models import Task
from judge.web.submissions.models import Judging
from tests.web.browser import check
from tests.web.uploads import EASIER, NATIVE
from tests.web.world import RIGHT, SQUARE

pytestmark = pytest.mark.slow
LONG = {"timeout": 90_000}
BANK_TESTS = """\
import pytest
from bank_account import Account

@pytest.fixture
def account():
    return Account(10)

@pytest.mark.parametrize("amount, left", [(3, 7), (10, 0)])
def test_withdrawing(account, amount, left):
    account.withdraw(amount)
    assert account.balance == left

def test_a_new_account_is_empty():
    assert Account().balance == 0

def test_no_overdraft(account):
    with pytest.raises(ValueError):
        account.withdraw(11)
"""
CARELESS_BANK = """\
class Account:
    def __init__(self, balance=0):
        self.balance = balance

    def withdraw(self, amount):
        self.balance -= amount
"""
BANK = f"{CARELESS_BANK}        if self.balance < 0:\n            raise ValueError(amount)\n"


def click(page, name, role="link"):
    page.get_by_role("main").get_by_role(role, name=name, exact=True).click()


def as_upload(name, text):
    return {"name": name, "mimeType": "text/plain", "buffer": text.encode()}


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
    page.get_by_label("Files").set_input_files([as_upload(*each) for each in files.items()])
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


def test_a_teacher_takes_her_own_pytest_file_as_far_as_released_marks(world, visitor, request):
    page, student = visitor(world.teacher), visitor(world.student)
    click(page, "Algorithms Alpha")
    click(page, "Problems")
    click(page, "Add a problem")
    page.get_by_label("Files").set_input_files(as_upload("test_bank_account.py", BANK_TESTS))
    page.get_by_label("Reference solution").set_input_files(as_upload("mine.py", BANK))
    check(page, "walk-upload")
    click(page, "Upload and verify", "button")
    expect(page.get_by_text("waiting for its turn")).to_be_visible()
    BackgroundTask.objects.update(tries=1, done=12, total=20)  # as if it took longer
    expect(page.get_by_text("12 of 20 cases")).to_be_visible()
    check(page, "walk-verifying")
    request.getfixturevalue("working")
    expect(page.get_by_text("4 tests that the reference passes")).to_be_visible(**LONG)
    check(page, "walk-verified")

    click(page, "create an assignment")
    page.get_by_label("Title").fill("Classes")
    page.get_by_label("Start").fill("2020-01-01T09:00")
    check(page, "walk-assignment")
    click(page, "Create the assignment", "button")
    click(page, "Add Bank account", "button")
    click(page, "Done")
    click(page, "Points of Bank account")
    page.get_by_label("Item 1", exact=True).fill("Clarity")
    page.get_by_label("Points of item 1").fill("5")
    click(page, "Save", "button")

    student.reload()
    click(student, "Classes")
    click(student, "Bank account")
    student.get_by_label("Or upload").set_input_files(as_upload("bank.py", CARELESS_BANK))
    click(student, "Submit", "button")
    expect(student.locator("#result")).to_contain_text("test_no_overdraft", **LONG)
    check(student, "walk-solving")

    click(page, "Marks")
    check(page, "walk-marks")
    page.get_by_role("row", name="The Student").get_by_role("link").last.click()
    page.get_by_label("Clarity").first.fill("4")
    page.keyboard.press("Control+s")
    expect(page.get_by_text("Your marking of The Student is saved.")).to_be_visible()
    check(page, "walk-marking")
    page.goto(f"/assignments/{Task.objects.get().problem_set_id}/marks/release/")
    page.get_by_role("button", name="Release").click()
    expect(page.get_by_role("row", name="The Student")).to_contain_text("79")  # 3 tests of 4, and 4

    click(student, "Submit", "button")  # on a page that is older than her marks
    expect(student.get_by_text("Nothing has been submitted.")).to_be_visible()
    check(student, "walk-warned")
    student.reload()
    click(student, "has been marked")
    check(student, "walk-feedback")
