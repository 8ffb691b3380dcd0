"""A small site for tests: a course with a person in each role. Its parts are made on first use."""

from datetime import timedelta
from functools import cached_property
from pathlib import Path

from django.conf import settings
from django.test import Client
from django.utils import timezone

from judge.web.accounts.models import User
from judge.web.accounts.tokens import issue_token
from judge.web.courses.models import Course, Member, Role
from judge.web.problems.catalogue import listed_problem
from judge.web.problems.copying import copy_into
from judge.web.problems.models import Problem
from judge.web.problemsets.models import ProblemSet, Task
from judge.web.submissions.access import target_named, task_target
from judge.web.submissions.models import Submission
from judge.web.submissions.submitting import submit

PASSWORD = "a long enough password"
HOUR, DAY = timedelta(hours=1), timedelta(days=1)
HIDDEN_INPUT = "7654321"

# Each of the four cases is worth 25 points.
SPEC = """\
title: {title}
function: double
parameters: {{n: int}}
returns: int
bounds: {{n: {{min: -10000000, max: 10000000}}}}
limits: {{time: 500ms}}
cases:
  - {{name: two, input: {{n: 2}}, output: 4, example: true}}
  - {{name: zero, input: {{n: 0}}, output: 0}}
  - {{name: negative, input: {{n: -3}}, output: -6}}
  - {{name: large, input: {{n: 7654321}}, output: 15308642, hidden: true}}
"""
TITLES = {"double": "Double", "twice": "Twice", "practice": "For Practice", "exam": "Exam Riddle"}
RIGHT = "def double(n):\n    return 2 * n\n"  # 100
SQUARE = "def double(n):\n    return n * n\n"  # 50: fails `negative` and `large`
SMALL_ONLY = "def double(n):\n    print(n)\n    return 2 * n if n < 100 else n\n"  # 75: the hidden
BROKEN = "def double(n)\n"  # CE


def write_problems(folder):
    for slug, title in TITLES.items():
        (folder / slug).mkdir(parents=True)
        (folder / slug / "problem.yaml").write_text(SPEC.format(title=title))
        (folder / slug / "reference.py").write_text(RIGHT)
        (folder / slug / "statement.md").write_text("Return *twice* the number `n`.\n")


_copies = {}  # a course's problem never changes, so all tests share its files


class World:
    def __init__(self, worker):
        self.worker, self.now = worker, timezone.now()
        self.course = Course.objects.create(title="Algorithms Alpha", time_zone="Europe/Berlin")
        self.teacher = self.enrol("teacher", Role.TEACHER, is_teacher=True)
        self.assistant = self.enrol("assistant", Role.ASSISTANT)
        self.student, self.classmate = self.enrol("student"), self.enrol("classmate")

    def user(self, username, **fields):
        name = f"The {username.title()}"
        return User.objects.create_user(username, password=PASSWORD, name=name, **fields)

    def enrol(self, username, role=Role.STUDENT, course=None, **fields):
        """Returns a new user who is a member of the course."""
        user = self.user(username, **fields)
        Member.objects.create(course=course or self.course, user=user, role=role, name=user.name)
        return user

    def member(self, user):
        return Member.objects.get(course=self.course, user=user)

    @cached_property
    def outsider(self):
        return self.user("outsider")

    @cached_property
    def removed(self):
        return self.enrol("removed", Role.REMOVED)

    @cached_property
    def admin(self):
        return self.user("admin", is_superuser=True, is_teacher=True)

    @cached_property
    def rival(self):
        """The teacher of another course."""
        other = Course.objects.create(title="Biology Beta")
        return self.enrol("rival", Role.TEACHER, other, is_teacher=True)

    def client(self, user):
        """Returns a client with the user's session, and a token of hers for the API."""
        if not user:
            return Client()
        client = Client(headers={"Authorization": f"Bearer {issue_token(user)}"})
        client.force_login(user, "django.contrib.auth.backends.ModelBackend")
        return client

    def problem(self, slug="double"):
        """Returns a new copy of a listed problem, as the course's own."""
        if (key := (Path(settings.SITE_DIR), slug)) not in _copies:
            copy = copy_into(self.course, listed_problem(slug))
            _copies[key] = Problem.objects.filter(pk=copy.pk).values().get()
            return copy
        return Problem.objects.create(**_copies[key] | {"id": None, "course_id": self.course.pk})

    def problem_set(self, *slugs, **fields):
        """Returns a set that began an hour ago and ends in a day, unless `fields` say otherwise."""
        usual = {"title": "Week One", "start": self.now - HOUR, "deadline": self.now + DAY}
        problem_set = ProblemSet.objects.create(course=self.course, **usual | fields)
        for position, slug in enumerate(slugs):
            Task.objects.create(
                problem_set=problem_set, problem=self.problem(slug), position=position
            )
        return problem_set

    @cached_property
    def assignment(self):
        return self.problem_set("double")

    @cached_property
    def task(self):
        return self.assignment.tasks.get()

    @cached_property
    def unopened(self):
        return self.problem_set("exam", title="Finals", start=self.now + HOUR)

    @cached_property
    def contest(self):
        return self.problem_set("twice", title="The Cup", is_contest=True, scoring="icpc")

    def send(self, user, code, task=None, *, slug=None, name="mine.py", **options):
        """Queues code for a task (by default `self.task`), or for practice on `slug`."""
        target = target_named(user, slug) if slug else task_target(user, (task or self.task).pk)
        return submit(target, {name: code.encode()}, **options)

    def judged(self, user, code, task=None, *, arrived=None, **options):
        """Sends code, has the real engine judge it, and returns the judging."""
        judging = self.send(user, code, task, **options)
        if arrived:
            Submission.objects.filter(pk=judging.submission_id).update(arrived=arrived)
        self.worker.drain()
        return type(judging).objects.get(pk=judging.pk)

    @cached_property
    def submission(self):
        """The student's, to `task`. It fails only the hidden case, and prints its input."""
        return self.judged(self.student, f"{SMALL_ONLY}# STUDENT_CODE\n").submission
