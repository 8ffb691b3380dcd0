from tests.web.routes import MEMBERS, TEACHER, Route
from tests.web.world import DAY

NO_RUBRIC = {"rubric-TOTAL_FORMS": 0, "rubric-INITIAL_FORMS": 0}


def assignment(world):
    return [world.assignment.pk]


def task(world):
    return [world.task.pk]


def unused_task(world):
    return [world.unopened.tasks.get().pk]


def points(world):
    return {"points": 10, "style": 0, "why": "It was too much.", **NO_RUBRIC}


def settings(world):
    return {"title": "Week Two", "start": "2040-03-01T09:00", "late": "none"}


def later(world):
    student = world.member(world.student).pk
    return {"student": student, "deadline": "2900-01-01T09:00", "reason": "She was ill."}


def extension(world):
    student, deadline = world.member(world.student), world.now + 2 * DAY
    return [world.assignment.extensions.create(member=student, deadline=deadline).pk]


def contest(world):
    return [world.contest.pk]


ROUTES = [
    Route("assignments:new", lambda w: [w.course.pk], TEACHER, TEACHER, settings),
    Route("assignments:show", assignment, get=MEMBERS),
    Route("assignments:show", lambda w: [w.unopened.pk], get=MEMBERS),
    Route("assignments:show", contest),
    Route("assignments:edit", assignment, TEACHER, TEACHER, settings),
    Route("assignments:edit", contest, data=settings),
    Route("assignments:delete", lambda w: [w.unopened.pk], post=TEACHER),
    Route("assignments:delete", contest),
    Route("assignments:extensions", assignment, TEACHER, TEACHER, later),
    Route("assignments:extensions", contest, data=later),
    Route("assignments:extension", extension, TEACHER, TEACHER, later),
    Route("assignments:add_task", assignment, TEACHER, TEACHER, lambda w: {"listed": "twice"}),
    Route("assignments:edit_task", task, TEACHER, TEACHER, points),
    Route("assignments:move_task", task, post=TEACHER, data=lambda w: {"place": 0}),
    Route("assignments:remove_task", unused_task, post=TEACHER),
]
