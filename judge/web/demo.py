"""Fills a new site with a sample course. Its students submit the bundled problems' own samples."""

import secrets
from datetime import datetime, timedelta

from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.utils import timezone

from judge.classroom.assignment import Scoring
from judge.engine.solutions import sources_in
from judge.errors import UsageError
from judge.languages.registry import PYTHON, starter_name
from judge.web.accounts.models import User
from judge.web.assignments import tasks
from judge.web.courses import members
from judge.web.courses.models import Member, Role
from judge.web.marking.marks import recording
from judge.web.marking.work import Place, Work
from judge.web.problems.catalogue import listed_problem
from judge.web.problems.loading import loaded
from judge.web.problemsets.models import ProblemSet, Task, Team
from judge.web.submissions import queue
from judge.web.submissions.models import Submission

TEACHER, ASSISTANT, STUDENTS = "teacher", "assistant", ("ada", "basil", "cleo", "dodo")
_MINUTE, _DAY = timedelta(minutes=1), timedelta(days=1)
# Each student's attempts at a task, right (+) or wrong (-). The rows move on by one for each task.
_ATTEMPTS = ("+", "-+", "--", "-+", "", "-")


@transaction.atomic
def fill() -> str:
    """Create the course, and return the password that all its accounts have."""
    if User.objects.exists():
        raise UsageError("--demo needs a new site, and this one has users: leave out --data")
    hashed, now = make_password(password := secrets.token_hex(6)), timezone.now()
    teacher, assistant, *students = (
        User.objects.create(username=it, name=f"{it.title()} (sample)", password=hashed)
        for it in (TEACHER, ASSISTANT, *STUDENTS)
    )
    User.objects.filter(pk=teacher.pk).update(is_teacher=True, is_superuser=True)
    course = members.create_course(teacher, "Sample course: Algorithms", "UTC")
    course.members.create(user=assistant, name=assistant.name, role=Role.ASSISTANT)
    enrolled = [course.members.create(user=each, name=each.name) for each in students]
    now, create = now.replace(second=0, microsecond=0), course.problem_sets.create
    first = create(
        title="Week 1: Lists", start=now - 9 * _DAY, deadline=now - 2 * _DAY, is_released=True
    )
    second = create(
        title="Week 2: Searching a grid",
        instructions="Run the **examples** as often as you like, and submit when they pass.",
        start=now - 2 * _DAY,
        deadline=now + 5 * _DAY,
        late_percent=10,
        late_per="day",
        max_attempts=10,
    )
    contest = create(
        title="Sample contest",
        is_contest=True,
        scoring=Scoring.ICPC,
        start=now - 90 * _MINUTE,
        freeze=now - 20 * _MINUTE,
        deadline=now + 150 * _MINUTE,
    )
    for task in _add_tasks(first, "two-sum", "valid-parentheses"):
        _mark(task, _hand_in(task, enrolled), assistant)
    for task in _add_tasks(second, "maze-ii", "number-of-islands"):
        task.rubric.create(name="Clarity", points=10)
        _hand_in(task, enrolled, shift=-1)  # so that ada still has a failure to mend
    contest.teams.create(name="Breadth First").members.add(*enrolled[:2])
    contest.clarifications.create(
        answer="Welcome. Ask here if a statement is unclear.",
        answerer=teacher,
        answered=contest.start,
        is_public=True,
    )
    for task in _add_tasks(contest, "climbing-stairs", "coin-change", "binary-search"):
        _hand_in(task, enrolled)
    return password


def _add_tasks(problem_set: ProblemSet, *slugs: str) -> list[Task]:
    return [tasks.add(problem_set, listed_problem(slug)) for slug in slugs]


def _hand_in(task: Task, students: list[Member], shift: int = 0) -> dict[Member, Submission]:
    """Queue the students' attempts, and return the last of each."""
    problem, last = loaded(task.problem), {}
    right, wrong = (
        [it for it in sources_in(problem.submissions / name) if PYTHON.is_source(it.name)]
        for name in ("accepted", "wrong_answer")
    )
    for at, student in enumerate(students):
        team = student.teams.filter(problem_set=task.problem_set).first()
        for number, sign in enumerate(_ATTEMPTS[(at + task.position + shift) % len(_ATTEMPTS)]):
            if files := right if sign == "+" else wrong:
                code = files[(at + number) % len(files)].read_bytes()
                delay = (5 + 22 * task.position + 7 * at + 12 * number) * _MINUTE
                sent = starter_name(problem, PYTHON), code, task.problem_set.start + delay
                last[student] = _queue(task, student, team, *sent)
    return last


def _queue(
    task: Task, student: Member, team: Team | None, name: str, code: bytes, arrived: datetime
) -> Submission:
    assert student.user
    submission = student.user.submissions.create(
        task=task, team=team, name=name, size=len(code), arrived=arrived
    )
    submission.files.create(name=name, content=code)
    queue.enqueue(submission, task.problem)
    return submission


def _mark(task: Task, submissions: dict[Member, Submission], marker: User) -> None:
    item, why = task.rubric.create(name="Clarity", points=10), "The first marking."
    for at, (student, submission) in enumerate(submissions.items()):
        work = Work(task, student, submission)
        with recording(task.problem_set, marker, why, [student]):
            work.set_points(item, 10 - at, marker, why)
        work.set_comment(Place(work.files[0].pk, 2), "A marker's comment on one line.", marker)
