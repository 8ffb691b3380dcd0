"""What the solving page shows around the editor."""

import re

import pytest

from judge.formats.catalogue import describe
from judge.reports.terminal.statement import without_credit
from judge.web.problemsets.models import ProblemSet
from judge.web.submissions.models import Submission
from tests.problems.legal import PROBLEMS
from tests.support.languages import needs
from tests.web.uploads import as_file
from tests.web.world import DAY, HOUR, RIGHT


def test_tags_are_shown_in_practice_and_not_where_the_work_counts(world):
    client, task = world.client(world.outsider), world.problem_set("word-search").tasks.get()
    practice = client.get("/problems/word-search/").text
    assert '<span class="tag">backtracking</span>' in practice
    assert '<a href="/problems/number-of-islands/">Number of Islands</a>' in practice
    assert "backtracking" in client.get("/api/problems/word-search").text
    for address in (task.get_absolute_url(), f"/api/tasks/{task.pk}"):
        text = world.client(world.student).get(address).text
        assert ("exist" in text, "backtracking" in text, "islands" in text) == (True, False, False)


@pytest.mark.parametrize(
    ("slug", "origin"), [("maze-ii-path", "LeetCode"), ("bunny-escape", "Foobar")]
)
def test_the_origin_is_named_in_practice_and_not_where_the_work_counts(world, slug, origin):
    task = world.problem_set(slug).tasks.get()
    for address in (f"/problems/{slug}/", f"/api/problems/{slug}"):
        assert origin in world.client(world.outsider).get(address).text
    for address in (task.get_absolute_url(), f"/api/tasks/{task.pk}", f"/api/problems/{slug}"):
        text = world.client(world.student).get(address).text
        assert ("of CPU time" in text, origin in text) == (True, False)


@pytest.mark.slow
def test_every_bundled_statement_loses_its_credit_and_nothing_else():
    for file in PROBLEMS.glob("*/problem.yaml"):
        display = describe(file).display
        parts = display.statement.strip().split("\n\n")
        kept = [each for each in parts if not re.search("LeetCode|Foobar", each)]
        assert (without_credit(display), len(parts) - len(kept) <= 1) == ("\n\n".join(kept), True)


@needs(".java")
def test_a_past_attempt_opens_in_its_own_language(world):
    sent = world.send(world.student, "class Solution {} // BEAN", name="Solution.java")
    client, address = world.client(world.student), world.task.get_absolute_url()
    link = f"{address}?from={sent.submission_id}"
    assert link in client.get(sent.submission.get_absolute_url()).text
    page = client.get(link).text
    assert ("// BEAN" in page, 'name="language" value="java"' in page) == (True, True)
    assert not world.student.drafts.exists()
    world.assignment.tasks.update(style=5)
    assert "no longer takes Java" in client.get(link).text


def test_only_her_own_attempt_at_that_problem_opens(world):
    hers = world.send(world.student, RIGHT, slug="practice").submission_id
    anothers = world.send(world.classmate, RIGHT).submission_id
    client, address = world.client(world.student), world.task.get_absolute_url()
    for pk in (hers, anothers, "", "x", "-1", "9" * 30):
        assert client.get(address, {"from": pk}).status_code == 404


def test_a_notebook_is_not_offered_to_the_editor(world):
    sent = world.send(world.student, '{"cells": []}', name="mine.ipynb")
    client, address = world.client(world.student), world.task.get_absolute_url()
    assert "?from=" not in client.get(address).text
    assert "Download it instead" in client.get(address, {"from": sent.submission_id}).text


@pytest.mark.parametrize("is_released", [True, False])
def test_she_is_warned_of_losing_rubric_points_that_she_has_seen(world, is_released):
    item = world.task.rubric.create(name="Clarity", points=10)
    submission = world.send(world.student, RIGHT).submission
    item.marks.create(
        member=world.member(world.student), submission=submission, points=8, out_of=10
    )
    ProblemSet.objects.update(is_released=is_released)
    warned = [
        "lose its rubric points" in world.client(user).get(world.task.get_absolute_url()).text
        for user in (world.student, world.classmate)
    ]
    assert warned == [is_released, False]
    world.send(world.student, RIGHT)
    page = world.client(world.student).get(world.task.get_absolute_url())
    assert "lose its rubric points" not in page.text


@pytest.mark.parametrize("given", [{"comment": "Tidy."}, {"points": 4, "out_of": 5}])
def test_a_comment_or_outdated_points_are_nothing_to_lose(world, given):
    first, item = world.send(world.student, RIGHT), world.task.rubric.create(name="A", points=10)
    item.marks.create(member=world.member(world.student), submission=first.submission, **given)
    before_the_release = opened_form(world)
    ProblemSet.objects.update(is_released=True)
    assert before_the_release().status_code == 302


def opened_form(world):
    """Returns a function that submits from the student's page as it is now."""
    client, address = world.client(world.student), world.task.get_absolute_url()
    warned = re.findall(r'name="warned" value="(\w+)"', client.get(address).text)
    sent = {"language": "python", "code": f"{RIGHT}# AGAIN", "kind": "full", "warned": warned}
    return lambda: client.post(address, sent)


def test_a_page_that_gave_no_warning_loses_her_nothing(world):
    first = world.send(world.student, RIGHT, arrived=world.now - 2 * HOUR).submission
    before_the_deadline = opened_form(world)
    ProblemSet.objects.update(deadline=world.now - HOUR, late_percent=10)
    before_the_release = opened_form(world)
    given = {"member": world.member(world.student), "points": 8, "out_of": 10}
    world.task.rubric.create(name="Clarity", points=10).marks.create(submission=first, **given)
    assert "and loses 10%." in before_the_deadline().text
    ProblemSet.objects.update(is_released=True)
    assert "lose its rubric points" in before_the_release().text
    assert (Submission.objects.get(), "# AGAIN" in world.student.drafts.get().code) == (first, True)
    assert (opened_form(world)().status_code, Submission.objects.count()) == (302, 2)


@pytest.mark.parametrize(
    ("hours_late", "percent", "per", "status"),
    [
        (None, 10, "", 201),  # there is nothing to replace
        (-1, 10, "", 409),
        (-1, 0, "", 201),
        (-1, 100, "", 403),  # it is closed, which no force changes
        (1, 10, "", 201),
        (1, 10, "day", 409),
        (25, 10, "day", 201),
    ],
)
def test_the_api_asks_before_it_raises_a_late_penalty(world, hours_late, percent, per, status):
    due, task = world.now - DAY - 6 * HOUR, world.task
    if hours_late:
        world.send(world.student, RIGHT, arrived=due + hours_late * HOUR)
    ProblemSet.objects.update(start=due - DAY, deadline=due, late_percent=percent, late_per=per)
    sent = {"task": task.pk, "files": as_file("mine.py", RIGHT)}
    assert world.client(world.student).post("/api/submissions", sent).status_code == status
