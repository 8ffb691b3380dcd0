"""The views on which a teacher makes a contest, changes it, and lifts its freeze."""

from datetime import timedelta

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_POST

from judge.classroom.assignment import Scoring
from judge.web.accounts.middleware import Request
from judge.web.assignments.creating import create
from judge.web.assignments.tasks import context_for
from judge.web.contests.forms import ContestForm
from judge.web.contests.standings import frozen_at
from judge.web.courses.access import member_of
from judge.web.courses.models import Role
from judge.web.pages.forms import posted
from judge.web.pages.refusals import Refusal
from judge.web.problemsets.access import problem_set_for
from judge.web.problemsets.models import ProblemSet


@require_http_methods(["GET", "HEAD", "POST"])
def new(request: Request, pk: int) -> HttpResponse:
    member = member_of(request.user, pk, Role.TEACHER)
    start = timezone.localtime(timezone=member.course.zone).replace(minute=0) + timedelta(days=1)
    end = start + timedelta(hours=3)
    contest = ProblemSet(is_contest=True, scoring=Scoring.ICPC, start=start, deadline=end)
    return create(request, member, ContestForm(posted(request), contest))


@require_http_methods(["GET", "HEAD", "POST"])
def edit(request: Request, pk: int) -> HttpResponse:
    contest, member = problem_set_for(request.user, pk, Role.TEACHER, is_contest=True)
    with timezone.override(member.course.zone):
        form = ContestForm(posted(request), contest)
        if form.is_valid():
            changes = form.values()
            if "freeze" in form.changed_data:  # a new freeze has not been lifted
                changes |= {"is_unfrozen": False}
            ProblemSet.objects.filter(pk=pk).update(**changes)
            messages.success(request, "The settings are saved.")
            return redirect("contests:edit", pk)
        context = {"form": form, "frozen_at": frozen_at(contest)}
        return render(request, "contests/edit.html", context_for(contest, member) | context)


@require_POST
def freeze(request: Request, pk: int) -> HttpResponse:
    contest, _ = problem_set_for(request.user, pk, Role.TEACHER, is_contest=True)
    is_lifted = "lift" in request.POST
    if not contest.freeze or (is_lifted and timezone.now() < contest.freeze):
        raise Refusal("This scoreboard is not frozen.", 409)
    ProblemSet.objects.filter(pk=pk).update(is_unfrozen=is_lifted)
    done = "is lifted, and everybody sees the true scoreboard" if is_lifted else "is back"
    messages.success(request, f"The freeze {done}.")
    return redirect("contests:edit", pk)
