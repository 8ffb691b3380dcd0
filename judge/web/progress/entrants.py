"""Who works on an assignment or a contest, and which of their submissions are in it."""

from django.db.models import Q

from judge.web.courses.models import Member, Role
from judge.web.marking.marks import students_of
from judge.web.problemsets.models import ProblemSet
from judge.web.submissions.models import Judging, JudgingQuerySet


def entrants(problem_set: ProblemSet, *, with_invited: bool = True) -> dict[str, str]:
    """Return the name of each team, and of each student who is in none, by its `key_of`."""
    alone = students_of(problem_set).exclude(teams__problem_set=problem_set)
    teams = problem_set.teams.order_by("name", "pk").values_list("pk", "name")
    return {key_of(pk, None): name for pk, name in teams} | {
        key_of(None, user) if user else f"invited-{pk}": name
        for pk, user, name in alone.values_list("pk", "user", "name")
        if user or with_invited
    }


def key_of(team: int | None, user: int | None) -> str:
    return f"team-{team}" if team else f"user-{user}"


def entries(problem_set: ProblemSet) -> JudgingQuerySet:
    """Return the judgings of the students' submissions: in a contest, of those within its time.

    A team keeps a submission whose author has since left the course.
    """
    by_students = Q(submission__user__in=students_of(problem_set).values("user"))
    left = Member.with_removed.filter(course=problem_set.course_id, role=Role.REMOVED)
    by_students |= Q(submission__team__isnull=False, submission__user__in=left.values("user"))
    found = Judging.objects.current().filter(by_students, submission__task__problem_set=problem_set)
    if problem_set.is_contest:
        return found.filter(submission__arrived__range=(problem_set.start, problem_set.deadline))
    return found
