"""Adds and orders the problems of an assignment or a contest."""

import logging
from collections import Counter
from typing import Any

from django.db.models import Max, Q
from django.urls import reverse

from judge.classroom.assignment import Scoring
from judge.errors import JudgeError
from judge.languages.registry import PYTHON, language_of
from judge.verdicts import Verdict
from judge.web.assignments.changing import locked, tasks_with_work
from judge.web.courses.models import Member, Role
from judge.web.marking.marks import counting
from judge.web.pages.refusals import Refusal
from judge.web.problems import versions
from judge.web.problems.copying import copy_into
from judge.web.problems.models import Problem
from judge.web.problemsets.models import ProblemSet, Task

_log = logging.getLogger(__name__)


def context_for(problem_set: ProblemSet, member: Member) -> dict[str, Any]:
    """Return the variables of assignments/tasks.html, which a settings page includes."""
    return {
        "problem_set": problem_set,
        "member": member,
        "tasks": problem_set.tasks.select_related("problem").prefetch_related("rubric"),
        "has_points": has_points(problem_set),
        "with_work": tasks_with_work(problem_set),
        "unreviewed": _unreviewed(problem_set),
    }


def settings_url(problem_set: ProblemSet) -> str:
    name = "contests:edit" if problem_set.is_contest else "assignments:edit"
    return reverse(name, args=[problem_set.pk])


def has_points(problem_set: ProblemSet) -> bool:
    return problem_set.scoring == Scoring.POINTS


def add(problem_set: ProblemSet, problem: Problem) -> Task:
    """Put a problem last in a set. Of one from the catalogue, the course gets a copy."""
    course = problem_set.course
    try:  # copying is slow, so it comes before the lock
        own = problem if problem.course_id else copy_into(course, problem)
    except JudgeError as error:
        _log.error("%s cannot be set: %s", problem.slug, error)
        raise Refusal(f"{problem} cannot be opened. The site's log says why.", 409) from error
    with locked(problem_set):
        if not (task := problem_set.tasks.filter(problem__slug=own.slug).first()):
            last = problem_set.tasks.aggregate(last=Max("position", default=-1))["last"]
            return problem_set.tasks.create(problem=own, position=last + 1)
    if own != problem:
        versions.delete(course, own)
    if task.problem == problem or (task.problem.is_trusted and not problem.course_id):
        return task  # a double click
    raise Refusal(f"{problem_set} already has a problem with the id '{own.slug}'.", 409)


def move(task: Task, place: int) -> None:
    """Put a task at a place, counted from 0."""
    with locked(task.problem_set):
        tasks = list(task.problem_set.tasks.exclude(pk=task.pk))
        tasks.insert(place, task)
        for position, each in enumerate(tasks):
            each.position = position
        Task.objects.bulk_update(tasks, ["position"])


def _unreviewed(problem_set: ProblemSet) -> Counter[int]:
    """Count, by task, the students' submissions whose style points wait for a rejudging."""
    students = problem_set.course.members.filter(role=Role.STUDENT).values("user")
    waiting = counting(problem_set).filter(
        Q(score__gt=0) | Q(verdict=Verdict.AC),
        submission__task__style__gt=0,
        submission__user__in=students,
        summary__contains='"review":null',
    )
    rows = waiting.values_list("submission__task", "submission__name")
    return Counter(task for task, name in rows if language_of(name) is PYTHON)
