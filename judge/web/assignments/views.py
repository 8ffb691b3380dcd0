"""The views on which an assignment is set, read and deleted."""

from datetime import datetime, timedelta
from typing import Any

from django.contrib import messages
from django.db.models import F, Q, QuerySet
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_safe

from judge.web.accounts.middleware import Request
from judge.web.assignments import changing, overview, tasks
from judge.web.assignments.creating import create
from judge.web.assignments.forms import AssignmentForm
from judge.web.courses.access import member_of
from judge.web.courses.models import Member, Role
from judge.web.marking.marks import students_of
from judge.web.pages.forms import posted
from judge.web.problemsets.access import problem_set_for
from judge.web.problemsets.models import ProblemSet
from judge.web.submissions.models import Submission

_MOVES_MARKS = {"deadline", "late_percent", "late_per", "late_days"}


@require_safe
def show(request: Request, pk: int) -> HttpResponse:
    assignment, member = problem_set_for(request.user, pk, is_contest=False)
    context: dict[str, Any] = {"problem_set": assignment, "member": member}
    if not (assignment.has_started or member.is_staff):
        return render(request, "assignments/unopened.html", context)
    deadline = assignment.deadline_of(member)
    context |= {
        "now": timezone.now(),
        "deadline": deadline,
        "closing": assignment.closing(deadline),
        "late_rule": overview.late_rule(assignment),
        "rows": overview.rows_for(assignment, member, deadline),
    }
    if member.is_staff:
        context["submitters"] = overview.submitters(assignment)
        context["students"] = students_of(assignment).count()
    return render(request, "assignments/show.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def new(request: Request, pk: int) -> HttpResponse:
    member = member_of(request.user, pk, Role.TEACHER)
    morning = timezone.localtime(timezone=member.course.zone).replace(hour=9, minute=0)
    assignment = ProblemSet(start=morning + timedelta(days=7))  # so that nobody sees it half made
    return create(request, member, AssignmentForm(posted(request), assignment))


@require_http_methods(["GET", "HEAD", "POST"])
def edit(request: Request, pk: int) -> HttpResponse:
    assignment, member = problem_set_for(request.user, pk, Role.TEACHER, is_contest=False)
    with timezone.override(member.course.zone):
        form = AssignmentForm(posted(request), assignment)
        if form.is_valid() and _save(request, assignment, form):
            assignment.refresh_from_db()
            messages.success(request, f"The settings are saved. {overview.late_rule(assignment)}")
            return redirect("assignments:edit", pk)
        context = tasks.context_for(assignment, member) | {"form": form}
        return render(request, "assignments/edit.html", context)


def _save(request: Request, assignment: ProblemSet, form: AssignmentForm) -> bool:
    changes = {name: it for name, it in form.values().items() if it != getattr(assignment, name)}
    stored = ProblemSet.objects.filter(pk=assignment.pk)
    if changes.keys() & _MOVES_MARKS:
        late = _ever_late(assignment, changes.get("deadline"))
        with changing.explained(assignment, request.user, form, late):
            stored.update(**changes)
    elif changes:
        stored.update(**changes)
    return form.is_valid()


def _ever_late(assignment: ProblemSet, new_deadline: datetime | None) -> QuerySet[Member]:
    """Return the students who have submitted after the stored deadline, or after a new one."""
    is_late = Q(arrived__gt=F("task__problem_set__deadline"))
    if new_deadline:
        is_late |= Q(arrived__gt=new_deadline)
    sent = Submission.objects.filter(is_late, task__problem_set=assignment)
    return students_of(assignment).filter(user__in=sent.values("user"))
