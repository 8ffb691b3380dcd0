"""A contest from its making to the lifting of its freeze, in Chromium."""

import random

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from judge.web.problemsets.models import ProblemSet
from judge.web.submissions.models import Judging
from tests.web.browser import check
from tests.web.contests import MINUTE, address, attempt, contest_of, team_of
from tests.web.test_student_in_browser import type_code
from tests.web.world import HOUR, RIGHT

pytestmark = pytest.mark.slow


def go(page, link):
    page.get_by_role("link", name=link, exact=True).last.click()
    page.wait_for_load_state()


def press(page, button):
    page.get_by_role("button", name=button, exact=True).click()
    page.wait_for_load_state()


def test_a_teacher_holds_a_contest_and_a_team_takes_part(world, visitor, working):
    teacher, student = visitor(world.teacher), visitor(world.student)
    go(teacher, "Algorithms Alpha")
    go(teacher, "New contest")
    teacher.get_by_label("Title").fill("Spring Cup")
    teacher.get_by_label("Instructions").fill("Bring *one* computer.")
    check(teacher, "contest-new")
    press(teacher, "Create the contest")
    contest = ProblemSet.objects.get()
    teacher.get_by_role("button", name="Add Double", exact=True).click()
    expect(teacher.get_by_text("✓ Added")).to_be_visible()
    go(teacher, "Teams")
    check(teacher, "contest-teams-empty")
    teacher.get_by_label("New teams").fill("Owl: student")
    press(teacher, "Add teams")
    check(teacher, "contest-teams")
    go(teacher, "Edit Owl")
    teacher.get_by_label("Name").fill("Owls")
    check(teacher, "contest-team")
    press(teacher, "Save")
    go(teacher, "Clarifications")
    check(teacher, "contest-clarifications-empty")

    student.goto(address("scoreboard", contest))
    check(student, "contest-scoreboard-empty")
    go(student, "Problems")
    expect(student.get_by_role("timer")).to_contain_text("Starts in 23:")
    check(student, "contest-countdown")
    start = timezone.now() + MINUTE / 20
    ProblemSet.objects.update(start=start, freeze=start, deadline=start + HOUR)
    student.reload()
    expect(student.get_by_text("Bring one computer.")).to_be_visible(timeout=30_000)
    expect(student.get_by_role("timer")).to_contain_text("Time left")

    go(student, "Clarifications")
    student.get_by_label("About").select_option(label="A. Double")
    student.get_by_label("Question").fill("Can n be negative?")
    press(student, "Ask")
    go(student, "Problems")
    go(student, "A Double")
    type_code(student, RIGHT)
    student.get_by_role("button", name="Submit").click()
    expect(teacher.get_by_text("1 unanswered")).to_be_visible(timeout=30_000)
    check(teacher, "contest-clarifications")
    go(teacher, "Answer")
    teacher.get_by_label("Answer", exact=True).fill("Yes, it can.")
    teacher.get_by_label("Show this to everybody").check()
    check(teacher, "contest-answer")
    press(teacher, "Send")
    expect(student.locator("#result")).to_contain_text("4/4 cases passed", timeout=60_000)
    expect(student.get_by_text("1 new clarification")).to_be_visible(timeout=30_000)
    check(student, "contest-news")
    student.goto(contest.get_absolute_url())
    expect(student.get_by_text("✓ Solved")).to_be_visible()
    check(student, "contest-problems")

    go(student, "Scoreboard")
    expect(student.locator("#own")).to_contain_text("? 1")
    go(teacher, "Settings")
    check(teacher, "contest-settings")
    press(teacher, "Lift the freeze")
    expect(student.locator("#own")).to_contain_text("★", timeout=30_000)


@pytest.mark.parametrize("scoring", ["icpc", "points"])
def test_a_full_board_keeps_its_place_when_it_is_renewed(world, visitor, transactional_db, scoring):
    contest, dice = contest_of(world, scoring, freeze=150), random.Random(1)
    users = [world.student, world.classmate, *(world.enrol(f"entrant{at}") for at in range(6))]
    team_of(world, contest, "The Null Pointers of the Northern University", users[2])
    for _ in range(45):
        verdict = dice.choice(["AC", "WA", "WA", "CE"])
        score = dice.choice([0, 25, 75]) if verdict == "WA" else None
        attempt(contest, dice.choice(users), dice.choice("AB"), dice.randrange(200), verdict, score)
    for position in range(2, 12):
        contest.tasks.create(problem=world.problem(), position=position)
    page = visitor(world.student if scoring == "icpc" else world.assistant)
    page.goto(address("scoreboard", contest))
    check(page, f"contest-scoreboard-{scoring}")
    page.set_viewport_size({"width": 375, "height": 740})
    board = page.get_by_role("region", name="Scoreboard")
    board.focus()
    board.evaluate("board => board.scrollTo(120, 0)")
    Judging.objects.update(verdict="WA", score=0)
    page.evaluate("htmx.trigger('#live', 'due')")
    expect(board).not_to_contain_text("★")
    expect(board).to_be_focused()
    assert board.evaluate("board => board.scrollLeft") == 120
