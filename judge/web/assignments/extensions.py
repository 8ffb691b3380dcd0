"""The views on which extensions are granted, changed and withdrawn."""

from datetime import datetime

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.views.decorators.http import require_http_methods

from judge.classroom.times import format_time
from judge.web.accounts.middleware import Request
from judge.web.assignments.forms import ExtensionForm, GrantForm, WithdrawalForm
from judge.web.courses.models import Member, Role
from judge.web.marking.marks import recording
from judge.web.pages.forms import page_of, posted
from judge.web.problemsets.access import problem_set_for
from judge.web.problemsets.models import Extension, ProblemSet


@require_http_methods(["GET", "HEAD", "POST"])
def grant(request: Request, pk: int) -> HttpResponse:
    assignment, member = problem_set_for(request.user, pk, Role.TEACHER, is_contest=False)
    with timezone.override(member.course.zone):
        if (form := GrantForm(posted(request), assignment)).is_valid():
            return _extend(request, assignment, **form.cleaned_data)
        granted = assignment.extensions.select_related("member").order_by("member__name", "pk")
        context = {"problem_set": assignment, "member": member, "page": page_of(request, granted)}
        return render(request, "assignments/extensions.html", context | {"form": form})


@require_http_methods(["GET", "HEAD", "POST"])
def change(request: Request, pk: int) -> HttpResponse:
    extension = get_object_or_404(Extension.objects.select_related("member"), pk=pk)
    assignment, member = problem_set_for(request.user, extension.problem_set_id, Role.TEACHER)
    is_withdrawal, student = "withdraw" in request.POST, extension.member
    withdrawal = WithdrawalForm(request.POST if is_withdrawal else None, prefix="withdrawal")
    if withdrawal.is_valid():
        why = f"The extension was withdrawn: {withdrawal.cleaned_data['reason']}"
        with recording(assignment, request.user, why, [student]):
            assignment.extensions.filter(pk=pk).delete()
        messages.success(request, f"{student} now has the same deadline as everybody.")
        return redirect("assignments:extensions", assignment.pk)
    with timezone.override(member.course.zone):
        data = None if is_withdrawal else posted(request)
        form = ExtensionForm(data, assignment, deadline=extension.deadline, reason=extension.reason)
        if form.is_valid():
            return _extend(request, assignment, student, **form.cleaned_data)
        context = {"problem_set": assignment, "member": member, "student": student}
        forms = {"form": form, "withdrawal": withdrawal}
        return render(request, "assignments/extension.html", context | forms)


def _extend(
    request: Request, assignment: ProblemSet, student: Member, deadline: datetime, reason: str
) -> HttpResponse:
    time = format_time(deadline, assignment.course.zone)
    with recording(assignment, request.user, f"An extension until {time}: {reason}", [student]):
        values = {"deadline": deadline, "reason": reason}
        assignment.extensions.update_or_create(member=student, defaults=values)
    messages.success(request, f"{student} now has until {time}.")
    return redirect("assignments:extensions", assignment.pk)
