from django.core.files.uploadedfile import SimpleUploadedFile

from judge.web.courses.models import Member, Role
from tests.web.routes import ANYBODY, STAFF, TEACHER, Route
from tests.web.routes.accounts import sign_up

CREATORS = frozenset({"teacher", "rival", "admin"})


def course(world):
    return [world.course.pk]


def settings(world):
    return {"title": "Renamed", "time_zone": "UTC"}


def row(world, course=None, **fields):
    """Returns a new row of a roster, with an invitation."""
    listed = {"course": course or world.course, "name": "Zoë Li", "student_id": "11"}
    (member := Member(**listed | fields).invite()).save()
    return member


def student(world):
    return [world.course.pk, world.member(world.student).pk]


def invited(world):
    return [world.course.pk, row(world).pk]


def linked(world):
    world.student.memberships.update(student_id="12")
    return student(world)


def foreign(world):
    """A row of another course, asked for by way of this one."""
    return [world.course.pk, row(world, world.rival.memberships.get().course).pk]


def roster(world):
    return {"sheet": SimpleUploadedFile("roster.csv", b"id,name\n7,Al Wu\n")}


def newcomer(world):
    return {"name": "Al Wu", "role": Role.ASSISTANT}


def role(world):
    return {"role": Role.ASSISTANT}


def free_row(world):
    return {"row": row(world).pk}


NOT_STAFF = ANYBODY - STAFF
ROUTES = [
    Route("courses:new", get=CREATORS, post=CREATORS, data=settings),
    Route("courses:edit", course, TEACHER, TEACHER, settings),
    Route("courses:change_code", course, post=TEACHER),
    Route("courses:join", get=ANYBODY, post=ANYBODY, data=lambda w: {"code": w.course.code}),
    Route("courses:by_code", lambda w: [w.course.code], ANYBODY, ANYBODY - {"removed"}, sign_up),
    Route("courses:by_code", lambda w: ["AAAAA-AAAAA"], data=sign_up),
    Route("courses:invitation", lambda w: [row(w).invitation], NOT_STAFF, NOT_STAFF, sign_up),
    Route("courses:invitation", lambda w: ["0" * 40], data=sign_up),
    Route("courses:people", course, get=STAFF),
    Route("courses:invite", course, TEACHER, TEACHER, newcomer),
    Route("courses:import", course, TEACHER, TEACHER, roster),
    Route("courses:invitations", course, get=TEACHER),
    Route("courses:renew_expired", course, post=TEACHER),
    Route("courses:person", student, TEACHER, TEACHER, role),
    Route("courses:remove", student, post=TEACHER),
    Route("courses:renew", invited, post=TEACHER),
    Route("courses:link", student, post=TEACHER, data=free_row),
    Route("courses:unlink", linked, post=TEACHER),
    *(
        Route(f"courses:{name}", foreign, data=role)
        for name in ("person", "remove", "renew", "link", "unlink")
    ),
]
