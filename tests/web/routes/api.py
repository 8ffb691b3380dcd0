from django.core.files.uploadedfile import SimpleUploadedFile

from tests.web.routes import ANYBODY, MEMBERS, STAFF, USERS, Route
from tests.web.routes.submissions import AUTHOR, practice, put_off
from tests.web.world import RIGHT


def sent(**fields):
    return {"files": SimpleUploadedFile("mine.py", RIGHT.encode()), **fields}


def secret_task(world):
    return world.unopened.tasks.get().pk


def coming_contest(world):
    return [world.problem_set("exam", is_contest=True, start=world.unopened.start).pk]


ROUTES = [
    Route("api:openapi", get=ANYBODY),
    Route("api:me", get=USERS),
    Route("api:assignments", get=USERS),
    Route("api:contests", lambda w: coming_contest(w)[:0], get=USERS),
    Route("api:scoreboard", lambda w: [w.contest.pk], get=MEMBERS),
    Route("api:scoreboard", coming_contest, get=MEMBERS),
    Route("api:scoreboard", lambda w: [w.assignment.pk]),
    Route("api:problems", get=USERS),
    Route("api:problem", lambda w: ["practice"], get=USERS),
    Route("api:problem", lambda w: ["double"], get=MEMBERS),
    Route("api:problem", lambda w: ["exam"], get=STAFF),
    Route("api:problem", lambda w: ["examriddle"], get=STAFF),
    Route("api:task", lambda w: [w.task.pk], get=MEMBERS),
    Route("api:task", lambda w: [secret_task(w)], get=STAFF),
    Route("api:submissions", get=USERS, post=USERS, data=lambda w: sent(problem="practice")),
    Route("api:submissions", get=USERS, post=STAFF, data=lambda w: sent(problem="exam")),
    Route("api:submissions", get=USERS, post=MEMBERS, data=lambda w: sent(task=w.task.pk)),
    Route("api:submissions", get=USERS, post=STAFF, data=lambda w: sent(task=secret_task(w))),
    Route("api:submission", lambda w: [w.submission.pk], STAFF | AUTHOR, query="format=table"),
    Route("api:submission", practice, get=AUTHOR),
    Route("api:submission", put_off, get=STAFF),
]
