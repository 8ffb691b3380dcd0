from tests.web.routes import TEACHER, Route

NO_RUBRIC = {"rubric-TOTAL_FORMS": 0, "rubric-INITIAL_FORMS": 0}


def assignment(world):
    return [world.assignment.pk]


def task(world):
    return [world.task.pk]


def unused_task(world):
    return [world.unopened.tasks.get().pk]


def points(world):
    return {"points": 10, "style": 0, "why": "It was too much.", **NO_RUBRIC}


ROUTES = [
    Route("assignments:add_task", assignment, TEACHER, TEACHER, lambda w: {"listed": "twice"}),
    Route("assignments:edit_task", task, TEACHER, TEACHER, points),
    Route("assignments:move_task", task, post=TEACHER, data=lambda w: {"place": 0}),
    Route("assignments:remove_task", unused_task, post=TEACHER),
]
