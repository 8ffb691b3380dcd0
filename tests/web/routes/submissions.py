from tests.web.routes import MEMBERS, STAFF, USERS, Route
from tests.web.world import RIGHT

AUTHOR = frozenset({"student"})


def solution(world):
    return {"language": "python", "code": RIGHT, "kind": "full"}


def practice(world):
    return [world.judged(world.student, f"{RIGHT}# STUDENT_CODE", slug="practice").submission_id]


def put_off(world):
    """The student's submission to a set that has been closed again."""
    task = world.problem_set("exam").tasks.get()
    submission = world.judged(world.student, RIGHT, task).submission_id
    world.course.problem_sets.filter(tasks=task).update(start=world.unopened.start)
    return [submission]


def file_of(world):
    return [world.submission.pk, world.submission.files.get().pk]


def anothers_file(world):
    """The student's file, asked for by way of the classmate's own submission."""
    return [world.send(world.classmate, RIGHT).submission_id, file_of(world)[1]]


ROUTES = [
    Route("submissions:problems", get=USERS),
    Route("submissions:problems", get=USERS, query="q=exam"),
    Route("submissions:problem", lambda w: ["practice"], USERS, USERS, solution),
    Route("submissions:problem", lambda w: ["exam"], STAFF, STAFF, solution),
    Route("submissions:task", lambda w: [w.task.pk], MEMBERS, MEMBERS, solution),
    Route("submissions:task", lambda w: [w.unopened.tasks.get().pk], STAFF, STAFF, solution),
    Route("submissions:list", get=USERS),
    Route("submissions:show", lambda w: [w.submission.pk], get=STAFF | AUTHOR),
    Route("submissions:show", practice, get=AUTHOR),
    Route("submissions:show", put_off, get=STAFF),
    Route("submissions:download", file_of, get=STAFF | AUTHOR),
    Route("submissions:download", anothers_file),
]
