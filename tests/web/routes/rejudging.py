from judge.web.rejudging import previews
from tests.web.routes import TEACHER, Route


def previewed(world):
    previews.start(world.task, world.teacher, world.task.problem_id)
    world.worker.drain()
    return [world.task.pk]


def decision(world):
    return {"preview": world.task.rejudgings.get().pk, "why": "A case was wrong."}


def version(world):
    return {"problem": world.task.problem_id}


ROUTES = [
    Route("rejudging:show", lambda w: [w.assignment.pk], get=TEACHER),
    Route("rejudging:show", lambda w: [w.contest.pk], get=TEACHER),
    Route("rejudging:start", lambda w: [w.task.pk], post=TEACHER, data=version),
    Route("rejudging:preview", previewed, TEACHER, TEACHER, decision),
    Route("rejudging:discard", previewed, post=TEACHER, data=decision),
]
