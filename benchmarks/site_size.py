"""Times the main pages of a large course, and counts their queries. See site.py."""

import time
from collections.abc import Iterator
from datetime import timedelta
from functools import partial

from django.db import connection, transaction
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from benchmarks.site_load import logged_in
from benchmarks.speed import Row, medians
from judge.web.accounts.models import User
from judge.web.courses.models import Course, Member, Role
from judge.web.marking.models import MarkChange
from judge.web.problemsets.models import Task
from judge.web.submissions.models import Judging, SourceFile, Submission

_SETS, _TASKS_A_SET, _SUBMISSIONS_A_TASK = 5, 5, 2  # 50 for each student; the last set is a contest
_FEW = 5
_PAST = "2020-01-02T09:00"


def rows(students: int) -> Iterator[Row]:
    """Every submission is a copy of one that was really judged, with its whole record."""
    model = Judging.objects.earliest("pk")
    course, tasks = _course(model)
    teacher = User.objects.create(username="teacher")
    course.members.create(user=teacher, name="Teacher", role=Role.TEACHER)
    member = _enrol(course, tasks, model, range(_FEW))
    pages = _pages(member, teacher, tasks)
    few = {name: _queries(*page) for name, page in pages.items()}
    for first in range(_FEW, students, 100):
        _enrol(course, tasks, model, range(first, min(first + 100, students)))
    size = f"{students} students, {Submission.objects.filter(task__in=tasks).count()} submissions"
    for name, page in pages.items():
        queries, [seconds] = _queries(*page), medians(3, partial(_seconds, *page))
        same = f"{few[name]}, as with {_FEW} students"
        yield f"{size}: queries of {name}", str(queries), same, f"{seconds * 1000:.0f} ms"
    yield from _edits(logged_in(teacher), tasks[0], students)


def _edits(client: Client, task: Task, students: int) -> Iterator[Row]:
    """Time, once each, the changes that move marks. The class first becomes a tenth late."""
    assignment = task.problem_set
    tenth = assignment.course.members.filter(role=Role.STUDENT).values("user")[: students // 10]
    sent = Submission.objects.filter(task__problem_set=assignment, user__in=tenth)
    sent.update(arrived=timezone.now() + timedelta(days=2))
    rule = {"title": "Set", "start": "2020-01-01T09:00", "late": "once", "late_percent": 10}
    points = {"points": 50, "style": 0, "rubric-TOTAL_FORMS": 0, "rubric-INITIAL_FORMS": 0}
    tomorrow = f"{assignment.deadline:%Y-%m-%dT%H:%M}"
    for name, route, pk, data in (
        ("a problem's points", "edit_task", task.pk, points),
        ("the late rule, with a tenth late", "edit", assignment.pk, rule | {"deadline": tomorrow}),
        ("the deadline, so that all are late", "edit", assignment.pk, rule | {"deadline": _PAST}),
    ):
        earlier, start = MarkChange.objects.count(), time.perf_counter()
        client.post(reverse(f"assignments:{route}", args=[pk]), data | {"why": "To time it."})
        seconds, moved = time.perf_counter() - start, MarkChange.objects.count() - earlier
        yield f"{students} students: marks moved by {name}", str(moved), "", f"{seconds:.2f} s"


def _course(model: Judging) -> tuple[Course, list[Task]]:
    course, now, tasks = Course.objects.create(title="Large"), timezone.now(), []
    for number in range(_SETS):
        problem_set = course.problem_sets.create(
            title=f"Set {number}",
            start=now - timedelta(hours=1),
            deadline=now + timedelta(days=1),
            is_contest=number == _SETS - 1,
        )
        for position in range(_TASKS_A_SET):
            problem = type(model.problem).objects.get(pk=model.problem_id)
            problem.pk, problem.course, problem.slug = None, course, f"p{number}-{position}"
            problem.max_score = model.max_score
            problem.save()
            tasks.append(problem_set.tasks.create(problem=problem, position=position))
    return course, tasks


@transaction.atomic
def _enrol(course: Course, tasks: list[Task], model: Judging, numbers: range) -> Member:
    """Add students with all their work, and return the first."""
    users = User.objects.bulk_create(User(username=f"student{number}") for number in numbers)
    members = Member.objects.bulk_create(
        Member(course=course, user=user, name=user.username) for user in users
    )
    file, now = model.submission.files.get(), timezone.now()
    submissions = Submission.objects.bulk_create(
        Submission(user=user, task=task, name=file.name, arrived=now)
        for task in tasks * _SUBMISSIONS_A_TASK
        for user in users
    )
    SourceFile.objects.bulk_create(
        SourceFile(submission=each, name=file.name, content=file.content) for each in submissions
    )
    copied = "finished", "verdict", "score", "max_score", "digest", "summary", "record"
    outcome = {name: getattr(model, name) for name in copied}
    Judging.objects.bulk_create(
        Judging(submission=each, problem=each.task.problem, **outcome)
        for each in submissions
        if each.task
    )
    return members[0]


def _pages(member: Member, teacher: User, tasks: list[Task]) -> dict[str, tuple[Client, str]]:
    assert member.user
    course, assignment, contest = (
        member.course_id,
        tasks[0].problem_set_id,
        tasks[-1].problem_set_id,
    )
    students: dict[str, list[object]] = {
        "home": [],
        "course": [course],
        "submissions:problems": [],
        "submissions:task": [tasks[0].pk],
        "submissions:list": [],
        "submissions:show": [member.user.submissions.earliest("pk").pk],
        "assignments:show": [assignment],
        "contests:scoreboard": [contest],
    }
    teachers: dict[str, list[object]] = {
        "courses:people": [course],
        "assignments:show": [assignment],
        "progress:show": [assignment],
        "marking:marks": [assignment],
        "marking:mark": [tasks[0].pk, member.pk],
    }
    roles = ("student", member.user, students), ("teacher", teacher, teachers)
    return {
        f"a {role}'s {name}": (logged_in(user), reverse(name, args=arguments))
        for role, user, pages in roles
        for name, arguments in pages.items()
    }


def _seconds(client: Client, path: str) -> float:
    start = time.perf_counter()
    status = client.get(path).status_code
    assert status == 200, f"{path}: {status}"
    return time.perf_counter() - start


def _queries(client: Client, path: str) -> int:
    _seconds(client, path)  # a first visit may store something
    with CaptureQueriesContext(connection) as queries:
        _seconds(client, path)
    return len(queries)
