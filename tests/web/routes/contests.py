from judge.web.contests.models import Clarification
from tests.web.routes import MEMBERS, STAFF, TEACHER, Route
from tests.web.world import HOUR

SETTINGS = {
    "title": "Cup",
    "start": "2031-03-01T10:00",
    "deadline": "2031-03-01T15:00",
    "scoring": "icpc",
}


def running(world):
    """A contest in which the student has asked with her code, and was answered in private."""
    world.contest.clarifications.create(
        asker=world.student,
        question="Why does STUDENT_CODE fail?",
        asked=world.now,
        answer="No comment on STUDENT_CODE.",
        answered=world.now,
    )
    return [world.contest.pk]


def unopened(world):
    """A contest whose instructions and announcement name its secret problem."""
    fields = {"title": "Final", "start": world.now + HOUR, "instructions": "Solve Exam Riddle."}
    contest = world.problem_set("exam", is_contest=True, **fields)
    contest.clarifications.create(
        task=contest.tasks.get(), answer="Exam Riddle is hard.", answered=world.now, is_public=True
    )
    return [contest.pk]


def frozen(world):
    return [world.problem_set(title="Cup", is_contest=True, freeze=world.now).pk]


def team(world):
    return [world.contest.pk, world.contest.teams.create(name="Owls").pk]


def anothers_team(world):
    return [world.contest.pk, world.problem_set(is_contest=True).teams.create(name="Owls").pk]


def question(world):
    return [*running(world), Clarification.objects.get().pk]


def anothers_question(world):
    return [world.contest.pk, world.problem_set(is_contest=True).clarifications.create().pk]


def renamed(world):
    return {"name": "Larks", "members": "student"}


def text(world):
    return {"text": "Is n whole?"}


ROUTES = [
    Route("contests:new", lambda w: [w.course.pk], TEACHER, TEACHER, lambda w: SETTINGS),
    Route("contests:freeze", frozen, post=TEACHER, data=lambda w: {"lift": 1}),
    Route("contests:delete", running, post=TEACHER),
    Route("contests:team", team, TEACHER, TEACHER, renamed),
    Route("contests:team", anothers_team, data=renamed),
    Route("contests:remove_team", team, post=TEACHER),
    Route("contests:remove_team", anothers_team),
    Route("contests:answer", question, STAFF, STAFF, text),
    Route("contests:answer", anothers_question, data=text),
    Route("contests:show", lambda w: [w.assignment.pk]),
    Route("contests:scoreboard", lambda w: [w.assignment.pk]),
]
for contest in (running, unopened):
    ROUTES += [
        Route("contests:show", contest, get=MEMBERS),
        Route("contests:scoreboard", contest, get=MEMBERS),
        Route("contests:edit", contest, TEACHER, TEACHER, lambda w: SETTINGS),
        Route("contests:teams", contest, MEMBERS, TEACHER, lambda w: {"lines": "Owls: student"}),
        Route("contests:clarifications", contest, MEMBERS, MEMBERS, text),
        Route("contests:news", contest, get=MEMBERS),
    ]
