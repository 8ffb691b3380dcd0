"""Contests whose attempts are written straight into the database."""

from datetime import timedelta

from django.urls import reverse

from judge.web.contests.standings import scoreboard_for
from judge.web.submissions.models import Judging, Submission

MINUTE = timedelta(minutes=1)
POLL = {"HX-Request": "true"}


def contest_of(world, scoring="icpc", freeze=None, **fields):
    """Returns a contest of the problems A and B, which began 200 minutes ago and lasts for 300."""
    start = world.now - 200 * MINUTE
    usual = {"title": "The Cup", "start": start, "deadline": start + 300 * MINUTE}
    usual["freeze"] = None if freeze is None else start + freeze * MINUTE
    return world.problem_set("double", "twice", is_contest=True, scoring=scoring, **usual | fields)


def team_of(world, contest, name, *users):
    team = contest.teams.create(name=name)
    team.members.set(map(world.member, users))
    return team


def attempt(contest, user, letter, minute, verdict, score=None):
    """Adds a submission with a score out of 100. A PENDING one is still in the queue."""
    task, arrived = contest.tasks.all()["AB".index(letter)], contest.start + minute * MINUTE
    team = contest.teams.filter(members__user=user).first()
    sent = Submission.objects.create(user=user, task=task, team=team, name="a.py", arrived=arrived)
    return Judging.objects.create(
        submission=sent,
        problem=task.problem,
        finished=None if verdict == "PENDING" else arrived,
        verdict=verdict,
        score=score or {"AC": 100, "JE": None, "PENDING": None}.get(verdict, 0),
        max_score=100,
    )


def places(world, contest, user, **options):
    board = scoreboard_for(contest, world.member(user), **options)
    return [(row.rank, row.name, row.score, row.penalty) for row in board.rows]


def address(name, contest, *more):
    return reverse(f"contests:{name}", args=[contest.pk, *more])


def text_of(world, user, name, contest):
    response = world.client(user).get(address(name, contest))
    assert response.status_code == 200
    return response.text
