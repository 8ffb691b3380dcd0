"""What the solving page shows around the editor."""

import pytest

from judge.web.problemsets.models import ProblemSet
from tests.web.world import RIGHT


def test_tags_are_shown_in_practice_and_not_where_the_work_counts(world):
    client, task = world.client(world.outsider), world.problem_set("word-search").tasks.get()
    practice = client.get("/problems/word-search/").text
    assert '<span class="tag">backtracking</span>' in practice
    assert '<a href="/problems/number-of-islands/">Number of Islands</a>' in practice
    assert "backtracking" in client.get("/api/problems/word-search").text
    for address in (task.get_absolute_url(), f"/api/tasks/{task.pk}"):
        text = world.client(world.student).get(address).text
        assert ("exist" in text, "backtracking" in text, "islands" in text) == (True, False, False)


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
