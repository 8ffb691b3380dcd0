"""The home page, and a course's overview."""

from collections import Counter
from datetime import datetime
from typing import NamedTuple

from django.db.models import Count, Q
from django.http import HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_safe

from judge.verdicts import Verdict
from judge.web.accounts.middleware import Request
from judge.web.accounts.models import User
from judge.web.courses.access import member_of
from judge.web.courses.models import Member
from judge.web.problemsets.access import offered_to
from judge.web.problemsets.models import Extension, ProblemSet, Team
from judge.web.submissions.access import own_judgings
from judge.web.submissions.browsing import SOLVED, states_of
from judge.web.submissions.models import Judging

_RECENT = 5


class Work(NamedTuple):
    """An assignment or a contest as it stands for one member."""

    problem_set: ProblemSet
    member: Member
    deadline: datetime | None
    is_over: bool
    solved: int
    tasks: int


@require_safe
def home(request: Request) -> HttpResponse:
    user = request.user
    members = list(user.memberships.select_related("course").order_by("-course"))
    offered, states = offered_to(user), states_of(user)
    context = {
        "members": members,
        "works": [each for each in _works(user, members) if not each.is_over],
        "recent": own_judgings(user)[:_RECENT],
        "solved": sum(states.get(slug) == SOLVED for slug in offered),
        "total": len(offered),
    }
    return render(request, "home/home.html", context)


@require_safe
def course(request: Request, pk: int) -> HttpResponse:
    member = member_of(request.user, pk)
    context = {"member": member, "works": _works(request.user, [member])}
    return render(request, "home/course.html", context)


def _works(user: User, members: list[Member]) -> list[Work]:
    """Return all that is set in these courses, the nearest deadline first."""
    by_course, now = {each.course_id: each for each in members}, timezone.now()
    granted = dict(
        Extension.objects.filter(member__in=members).values_list("problem_set", "deadline")
    )
    hers = Q(submission__user=user) | Q(
        submission__team__in=Team.objects.filter(members__in=members)
    )
    accepted = Judging.objects.current().filter(hers, verdict=Verdict.AC)
    solves = accepted.values_list("submission__task__problem_set", "submission__task").distinct()
    solved, works = Counter(problem_set for problem_set, _ in solves), []
    for each in ProblemSet.objects.filter(course__in=by_course).annotate(size=Count("tasks")):
        deadline = each.extended_to(granted.get(each.pk))
        is_over = now > (each.closing(deadline) or deadline or now)
        works.append(
            Work(each, by_course[each.course_id], deadline, is_over, solved[each.pk], each.size)
        )
    return sorted(works, key=lambda it: (it.deadline is None, it.deadline or it.problem_set.start))
