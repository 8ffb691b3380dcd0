from judge.web.problems.catalogue import listed_problem
from tests.web.routes import STAFF, TEACHER, Route
from tests.web.uploads import EASIER, NATIVE, as_file, mended


def course(world):
    mended(world, world.unopened.tasks.get().problem)
    return [world.course.pk]


def exam(world):
    return [world.unopened.tasks.get().problem_id]


def files(world):
    return {"uploads": [as_file(*each) for each in NATIVE.items()]}


def spec(world):
    return [*exam(world), "problem.yaml"]


ROUTES = [
    Route("problems:list", course, get=STAFF),
    Route("problems:add", course, TEACHER, TEACHER, files),
    Route("problems:show", exam, get=STAFF),
    Route("problems:show", lambda w: [listed_problem("exam").pk]),
    Route("problems:statement", exam, get=STAFF),
    Route("problems:replace", exam, TEACHER, TEACHER, files),
    Route("problems:delete", lambda w: [w.problem().pk], post=TEACHER),
    Route("problems:files", exam, get=STAFF),
    Route("problems:file", spec, STAFF, TEACHER, lambda w: {"text": EASIER}),
    Route("problems:file", lambda w: [*exam(w), "../exam/problem.yaml"]),
    Route("problems:download", exam, get=STAFF),
]
