"""Who may open an assignment, a contest, or a problem that one of them uses."""

from django.db.models import Max, QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils import timezone

from judge.formats.catalogue import is_bundled
from judge.formats.index import Summary
from judge.web.accounts.models import User
from judge.web.courses.access import member_of
from judge.web.courses.models import Member, Role
from judge.web.problems.catalogue import listed
from judge.web.problemsets.models import ProblemSet, Task


def problem_set_for(
    user: User, pk: int, least: Role = Role.STUDENT, **where: object
) -> tuple[ProblemSet, Member]:
    """Return a set and the user's place in its course, or raise `Http404`.

    A student may see that a set will start, so the caller must ask `tasks_for` for its problems.
    """
    problem_set = get_object_or_404(ProblemSet, pk=pk, **where)
    member = member_of(user, problem_set.course_id, least)
    problem_set.course = member.course
    return problem_set, member


def tasks_for(member: Member, problem_set: ProblemSet) -> QuerySet[Task]:
    """Return the tasks that a member may see, which for a student are none before the start."""
    tasks = problem_set.tasks.select_related("problem")
    return tasks if member.is_staff or problem_set.has_started else tasks.none()


def tasks_set_to(user: User) -> QuerySet[Task]:
    """Return the tasks that have started in the courses in which a user is a student."""
    own = user.memberships.filter(role=Role.STUDENT).values("course")
    return Task.objects.filter(problem_set__course__in=own, problem_set__start__lte=timezone.now())


def task_for(user: User, pk: int, least: Role = Role.STUDENT) -> tuple[Task, Member]:
    """Return a task and the user's place in its course, or raise `Http404`."""
    task = get_object_or_404(Task.objects.select_related("problem", "problem_set"), pk=pk)
    member = member_of(user, task.problem_set.course_id, least)
    if not (member.is_staff or task.problem_set.has_started):
        raise Http404
    task.problem_set.course = member.course
    return task, member


def offered_to(user: User) -> dict[str, Summary]:
    """Return the catalogue without the problems of ./problems that a course is keeping back.

    One is kept back, except from that course's staff, for as long as a set that uses it takes work.
    The bundled ones are public, and hiding one would only tell which is set.
    """
    local = [id_ for id_, it in listed().items() if not is_bundled(it.file)]
    own = user.memberships.filter(role__gte=Role.ASSISTANT).values("course")
    tasks = Task.objects.filter(problem__listed_as__in=local).exclude(problem_set__course__in=own)
    extended = tasks.annotate(granted=Max("problem_set__extensions__deadline"))
    now, kept = timezone.now(), set()
    for task in extended.select_related("problem_set", "problem").defer("problem__findings"):
        if now <= (task.problem_set.closing(task.problem_set.extended_to(task.granted)) or now):
            kept.add(task.problem.listed_as)
    return {id_: it for id_, it in listed().items() if id_ not in kept}
