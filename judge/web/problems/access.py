"""Who may open a course's own problem, with its hidden cases and its answers."""

from django.shortcuts import get_object_or_404

from judge.web.accounts.models import User
from judge.web.courses.access import member_of
from judge.web.courses.models import Member, Role
from judge.web.problems.models import Problem


def problem_for(user: User, pk: int, least: Role = Role.ASSISTANT) -> tuple[Problem, Member]:
    """Return a problem and the user's place in its course, or raise `Http404`."""
    problem = get_object_or_404(Problem.objects.select_related("verification", "added_by"), pk=pk)
    return problem, member_of(user, problem.course_id or 0, least)
