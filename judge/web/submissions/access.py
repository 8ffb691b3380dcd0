"""What a user may submit to, and whose submissions she may read."""

from datetime import datetime
from typing import NamedTuple

from django.db.models import Q
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils import timezone

from judge.web.accounts.models import User
from judge.web.courses.access import member_of
from judge.web.courses.models import Member
from judge.web.problems.catalogue import listed_problem
from judge.web.problems.models import Problem
from judge.web.problemsets.access import offered_to, task_for, tasks_set_to
from judge.web.problemsets.models import Task, Team
from judge.web.submissions.models import Judging, JudgingQuerySet


class Target(NamedTuple):
    """What a user is solving: a task of her course, or else a listed problem, for practice."""

    user: User
    problem: Problem
    task: Task | None = None
    member: Member | None = None
    team: Team | None = None

    @property
    def url(self) -> str:
        if self.task:
            return self.task.get_absolute_url()
        return reverse("submissions:problem", args=[self.problem.slug])

    def deadline(self) -> datetime | None:
        return self.task.problem_set.deadline_of(self.member) if self.task and self.member else None

    def closing(self) -> datetime | None:
        """Return the last time at which her work is taken, if there is one."""
        return self.task.problem_set.closing(self.deadline()) if self.task else None

    def attempts(self) -> JudgingQuerySet:
        """Return the judgings of her own or her team's submissions, the newest first."""
        found = Judging.objects.current().filter(submission__task=self.task)
        if self.team:
            found = found.filter(submission__team=self.team)
        else:
            found = found.filter(submission__user=self.user)
        return (found if self.task else found.filter(problem=self.problem)).order_by("-submission")


def task_target(user: User, pk: int) -> Target:
    task, member = task_for(user, pk)
    # Somebody who has joined the staff must not solve for her old team, or show it her trials.
    team = None if member.is_staff else member.teams.filter(problem_set=task.problem_set).first()
    return Target(user, task.problem, task, member, team)


def open_tasks(user: User, slug: str) -> list[Target]:
    """Return the tasks with this problem that still take a student's work, the latest first."""
    now, tasks = timezone.now(), tasks_set_to(user).filter(problem__slug=slug)
    pks = tasks.order_by("-problem_set__start").values_list("pk", flat=True)
    targets = (task_target(user, pk) for pk in pks)
    return [each for each in targets if now <= (each.closing() or now)]


def target_named(user: User, slug: str) -> Target:
    """Return the user's open task with this id, or else the listed problem, or raise `Http404`.

    The task comes first, so that nobody practises on it by mistake, or gets more attempts that way.
    """
    if found := open_tasks(user, slug):
        return found[0]
    if slug not in offered_to(user):
        raise Http404
    return Target(user, listed_problem(slug))


def judging_for(user: User, submission_id: int) -> tuple[Judging, bool]:
    """Return a submission's judging, and whether the user is staff and so may see hidden cases.

    Raise `Http404` unless it is her own, her team's, or one to a task of a course that she marks.
    """
    related = "problem", "submission__user", "submission__task__problem_set__course"
    found = Judging.objects.filter(is_current=True).select_related(*related)
    judging = get_object_or_404(found, submission=submission_id)
    submission, is_own = judging.submission, judging.submission.user_id == user.pk
    if not submission.task:
        if is_own:
            return judging, False
        raise Http404
    problem_set = submission.task.problem_set
    member = member_of(user, problem_set.course_id)
    if member.is_staff:
        return judging, True
    if problem_set.has_started and (
        is_own or member.teams.filter(pk=submission.team_id or 0).exists()
    ):
        return judging, False
    raise Http404


def own_judgings(user: User) -> JudgingQuerySet:
    """Return the judgings of a user's own submissions, the newest first."""
    found = Judging.objects.current().filter(submission__user=user).order_by("-submission")
    # A set whose start was put off is secret again, and so is a course that she has left.
    courses, now = user.memberships.values("course"), timezone.now()
    is_open = Q(
        submission__task__problem_set__course__in=courses,
        submission__task__problem_set__start__lte=now,
    )
    found = found.filter(Q(submission__task=None) | is_open)
    return found.select_related("problem", "submission__task__problem_set")
