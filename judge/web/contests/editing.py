"""The views on which a teacher makes a contest, changes it, and lifts its freeze."""

from copy import copy
from datetime import timedelta

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_POST

from judge.classroom.assignment import Scoring
from judge.web.accounts.middleware import Request
from judge.web.assignments import changing
from judge.web.assignments.tasks import context_for
from judge.web.contests.forms import ContestForm
from judge.web.contests.standings import frozen_at
from judge.web.courses.access import member_of
from judge.web.courses.locking import locked_course
from judge.web.courses.models import Role
from judge.web.pages.forms import posted
from judge.web.pages.refusals import Refusal
from judge.web.problemsets.access import problem_set_for
from judge.web.problemsets.models import ProblemSet


@require_http_methods(["GET", "HEAD", "POST"])
def new(request: Request, pk: int) -> HttpResponse:
    member = member_of(request.user, pk, Role.TEACHER)
    now = timezone.localtime(timezone=member.course.zone)
    start = now.replace(minute=0, second=0, microsecond=0) + timedelta(days=1)
    contest = ProblemSet(course=member.course, is_contest=True, scoring=Scoring.ICPC, start=start)
    contest.deadline = start + timedelta(hours=3)
    with timezone.override(member.course.zone):
        form = ContestForm(posted(request), instance=contest)
        if not form.is_valid():
            return render(request, "contests/new.html", {"member": member, "form": form})
    with locked_course(member.course):  # a double click makes only one
        sets = member.course.problem_sets
        same = sets.filter(is_contest=True, tasks=None, **form.cleaned_data)
        contest = same.first() or form.save()
    messages.success(request, f"{contest} is created. Now add its problems.")
    return redirect("assignments:add_task", contest.pk)


@require_http_methods(["GET", "HEAD", "POST"])
def edit(request: Request, pk: int) -> HttpResponse:
    contest, member = problem_set_for(request.user, pk, Role.TEACHER, is_contest=True)
    with timezone.override(member.course.zone):
        # A form that fails still changes its instance, so it gets a copy.
        form = ContestForm(posted(request), instance=copy(contest))
        if form.is_valid():
            changes = form.cleaned_data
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


@require_POST
def delete(request: Request, pk: int) -> HttpResponse:
    contest, member = problem_set_for(request.user, pk, Role.TEACHER, is_contest=True)
    changing.delete(contest)
    messages.success(request, f"{contest} is deleted.")
    return redirect(member.course)
