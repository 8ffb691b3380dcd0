"""From an empty site to a course with its people, in Chromium."""

import pytest
from playwright.sync_api import expect

from judge.web.accounts.links import setup_path
from tests.web.browser import check, log_in
from tests.web.world import PASSWORD

pytestmark = pytest.mark.slow
ROSTER = "id,name,email\n1001,Zoë Li,zli@example.edu\n1002,Al Wu,awu@example.edu\n"


def click(page, name, role="link"):
    page.get_by_role(role, name=name, exact=True).click()


def sign_up(page, name, username):
    page.get_by_label("Full name").fill(name)
    page.get_by_label("Username").fill(username)
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    page.get_by_label("Password again").fill(PASSWORD)
    page.get_by_role("button", name="Create the account").click()
    page.get_by_role("button", name="Log out").wait_for()


def copied(page):
    return page.locator(".copyable code").first.inner_text()


def test_an_administrator_sets_up_the_site_and_helps_a_user_back_in(visitor):
    admin, page = visitor(), visitor()
    admin.goto(setup_path())
    check(admin, "accounts-setup")
    sign_up(admin, "The Admin", "admin")
    click(admin, "Users")
    admin.get_by_label("As a teacher").check()
    click(admin, "Make an invitation", "button")
    check(admin, "accounts-users")
    page.goto(copied(admin))
    sign_up(page, "The Teacher", "teacher")
    click(page, "The Teacher")
    check(page, "accounts-name")
    click(page, "Password")
    click(page, "API tokens")
    check(page, "accounts-tokens-empty")
    page.get_by_label("Name").fill("Laptop")
    click(page, "Create the token", "button")
    check(page, "accounts-tokens")
    click(page, "Revoke", "button")
    expect(page.get_by_text("You have no token.")).to_be_visible()
    click(page, "Password")
    check(page, "accounts-password")
    click(page, "Log out", "button")
    check(page, "accounts-login")
    admin.get_by_role("searchbox").fill("teach")
    click(admin, "Search", "button")
    click(admin, "teacher")
    click(admin, "Make a link for a new password", "button")
    check(admin, "accounts-user")
    page.goto(copied(admin))
    check(page, "accounts-reset")
    page.get_by_label("New password", exact=True).fill("quite another phrase")
    page.get_by_label("New password again").fill("quite another phrase")
    click(page, "Set the password", "button")
    click(page, "Log out", "button")
    log_in(page, "Teacher", "quite another phrase")


def test_a_teacher_creates_a_course_and_gathers_her_class(world, visitor):
    page, student = visitor(world.teacher), visitor()
    click(page, "Create a course")
    page.get_by_label("Title").fill("Graphs")
    page.get_by_label("Time zone").select_option("America/New_York")
    check(page, "courses-new")
    click(page, "Create the course", "button")
    click(page, "Settings")
    check(page, "courses-settings")
    click(page, "People")
    check(page, "courses-people-empty")
    student.goto("/")
    click(student, "join with a class code")
    student.get_by_label("Class code").fill(copied(page).lower())
    check(student, "courses-code")
    click(student, "Continue", "button")
    check(student, "courses-join")
    sign_up(student, "Zoe", "zli")
    click(page, "Import a roster")
    check(page, "courses-import")
    file = {"name": "class.csv", "mimeType": "text/csv", "buffer": ROSTER.encode()}
    page.get_by_label("CSV file").set_input_files(file)
    click(page, "Import", "button")
    check(page, "courses-people")
    click(page, "Zoe")
    check(page, "courses-person-unlinked")
    click(page, "Link", "button")
    expect(page.get_by_role("row", name="Zoë Li 1001 zli Student Joined")).to_be_visible()
    click(page, "Invite a person")
    check(page, "courses-invite")
    page.get_by_label("Full name").fill("The Assistant")
    click(page, "Make the invitation", "button")
    check(page, "courses-person-invited")
    student.goto(copied(page))
    click(student, "Use another account", "button")
    click(student, "log in")
    student.get_by_label("Username").fill("assistant")
    student.get_by_label("Password").fill(PASSWORD)
    click(student, "Log in", "button")
    check(student, "courses-invitation")
    click(student, "Join the course", "button")
    click(student, "People")
    expect(student.get_by_role("row", name="The Assistant assistant Assistant")).to_be_visible()
    page.reload()
    click(page, "Remove from the course", "button")
    expect(page.get_by_text("The Assistant is removed.")).to_be_visible()
