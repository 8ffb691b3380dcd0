from django.core.files.uploadedfile import SimpleUploadedFile

from judge.web.marking.models import RubricItem
from judge.web.marking.work import GENERAL, Place, Work
from tests.web.routes import MEMBERS, STAFF, TEACHER, Route

RECOMMENTED = {"general": "Good.", "initial-general": "UNRELEASED_COMMENT"}
OVERRIDDEN = {"override": "1", "initial-override": "50", "why": "It was too kind."}


def commented(world, text="UNRELEASED_COMMENT"):
    """Puts the text into every kind of comment on the student's work."""
    work, who = Work(world.task, world.member(world.student), world.submission), world.teacher
    item = RubricItem.objects.create(task=world.task, name="Design", points=3)
    work.set_points(item, 2, who, "UNRELEASED_COMMENT")  # the history is never released
    work.set_item_comment(item, text)
    work.set_comment(GENERAL, text, who)
    work.set_comment(Place(work.files[0].pk, 1), text, who)
    work.set_override(50, text, who, text)
    return [world.assignment.pk]


def released(world):
    world.course.problem_sets.update(is_released=True)
    return commented(world, "RELEASED_TO_STUDENT")


def released_early(world):
    world.course.problem_sets.update(is_released=True)
    return [world.unopened.pk]


def work(world):
    commented(world)
    return [world.task.pk, world.member(world.student).pk]


def contest(world):
    return [world.contest.pk]


def in_contest(world):
    return [world.contest.tasks.get().pk, world.member(world.student).pk]


def of_another_course(world):
    pupil = world.enrol("pupil", course=world.rival.memberships.get().course)
    return [world.task.pk, pupil.memberships.get().pk]


def upload(world):
    return {"upload": SimpleUploadedFile("grades.csv", b"Student,ID\n")}


ROUTES = [
    Route("marking:marks", commented, get=STAFF),
    Route("marking:marks", contest),
    Route("marking:history", commented, get=STAFF),
    Route("marking:mark", work, STAFF, STAFF, lambda w: RECOMMENTED),
    Route("marking:mark", work, STAFF, TEACHER, lambda w: OVERRIDDEN),
    Route("marking:mark", in_contest),
    Route("marking:mark", of_another_course),
    Route("marking:release", commented, TEACHER, TEACHER, lambda w: {"released": "yes"}),
    Route("marking:csv", commented, get=TEACHER),
    Route("marking:gradebook", commented, TEACHER, TEACHER, upload),
    Route("marking:filled", commented, post=TEACHER, data=lambda w: {"sheet": "", "name": "a.csv"}),
    Route("marking:feedback", commented, get=MEMBERS),
    Route("marking:feedback", released, get=MEMBERS),
    Route("marking:feedback", released_early, get=MEMBERS),
    Route("marking:feedback", contest),
    Route("assignments:show", commented, get=MEMBERS),
    Route(
        "submissions:show", lambda w: commented(w) and [w.submission.pk], get=STAFF | {"student"}
    ),
]
