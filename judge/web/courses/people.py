"""The views of a course's people. Staff see the list, and only teachers all the rest."""

from django.contrib import messages
from django.db.models import Count, Q
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from judge.text import count
from judge.web.accounts.middleware import Request
from judge.web.courses import forms, linking, members, roster
from judge.web.courses.access import member_of
from judge.web.courses.models import Member, Role
from judge.web.pages.forms import page_of, posted, searched
from judge.web.pages.refusals import Refusal

_SHOWN = {
    "": ("Everybody", Q(role__gte=Role.STUDENT)),
    "students": ("Students", Q(role=Role.STUDENT)),
    "staff": ("Staff", Q(role__gte=Role.ASSISTANT)),
    "invited": ("Not joined yet", Q(role__gte=Role.STUDENT, user=None)),
    "unlisted": ("Not on the roster", Q(role=Role.STUDENT, user__isnull=False, student_id="")),
    "removed": ("Removed", Q(role=Role.REMOVED)),
}
_MOST_NAMED = 10  # in one message


@require_safe
def people(request: Request, pk: int) -> HttpResponse:
    member = member_of(request.user, pk, Role.ASSISTANT)
    rows = Member.with_removed.filter(course=pk)
    _, wanted = _SHOWN.get(request.GET.get("show", ""), _SHOWN[""])
    found = rows.filter(wanted).select_related("user").order_by("-role", "name", "pk")
    page = page_of(
        request, searched(request, found, "name", "student_id", "aliases", "user__username")
    )
    counted = {name: Count("pk", filter=where) for name, (_, where) in _SHOWN.items() if name}
    context = {
        "member": member,
        "page": page,
        "choices": {name: label for name, (label, _) in _SHOWN.items()},
        "numbers": rows.aggregate(listed=Count("pk", filter=~Q(student_id="")), **counted),
        "lapsed": members.lapsed(rows).count(),
        "likely": linking.likely_rows(member.course, page) if member.is_teacher else {},
    }
    return render(request, "courses/people.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def invite(request: Request, pk: int) -> HttpResponse:
    """Invite a person. Nobody is put in a course, whose staff would then see her work."""
    member = member_of(request.user, pk, Role.TEACHER)
    if not (form := forms.InviteForm(posted(request))).is_valid():
        return render(request, "courses/invite.html", {"member": member, "form": form})
    (invited := Member(course=member.course, **form.cleaned_data).invite()).save()
    messages.success(request, f"The invitation is ready. Send its link to {invited}.")
    return redirect("courses:person", pk, invited.pk)


@require_http_methods(["GET", "HEAD", "POST"])
def import_roster(request: Request, pk: int) -> HttpResponse:
    member = member_of(request.user, pk, Role.TEACHER)
    form = forms.RosterForm(posted(request), request.FILES or None)
    if not form.is_valid():
        return render(request, "courses/import.html", {"member": member, "form": form})
    added, known, removed, clashes = roster.import_students(
        member.course, form.cleaned_data["sheet"]
    )
    kept = f" The roster already had {known} of the rows." if known else ""
    messages.success(request, f"The import added {count(added, 'student')}.{kept}")
    if removed:
        names = _some([row.name for row in removed])
        messages.warning(request, f"These were removed earlier, and stay so: {names}.")
    if clashes:
        names = _some([f"{new.name} ({new.key}) is {row} here" for row, new in clashes])
        messages.warning(request, f"Rows with the id of somebody else were skipped: {names}.")
    return redirect("courses:people", pk)


def _some(names: list[str]) -> str:
    more = [f"and {len(names) - _MOST_NAMED} more"] if len(names) > _MOST_NAMED else []
    return "; ".join(names[:_MOST_NAMED] + more)


@require_safe
def invitations(request: Request, pk: int) -> HttpResponse:
    course = member_of(request.user, pk, Role.TEACHER).course
    headers = {"Content-Disposition": 'attachment; filename="invitations.csv"'}
    sheet = roster.invitations_csv(course, request.build_absolute_uri)
    return HttpResponse(sheet, "text/csv; charset=utf-8", headers=headers)


@require_POST
def renew_expired(request: Request, pk: int) -> HttpResponse:
    renewed = members.invite_again(member_of(request.user, pk, Role.TEACHER).course)
    messages.success(request, f"You can now send {count(renewed, 'new link')}.")
    return redirect("courses:people", pk)


def _teacher_and_person(request: Request, pk: int, member_id: int) -> tuple[Member, Member]:
    teacher = member_of(request.user, pk, Role.TEACHER)
    rows = Member.with_removed.select_related("course", "user")
    return teacher, get_object_or_404(rows, course=pk, pk=member_id)


@require_http_methods(["GET", "HEAD", "POST"])
def person(request: Request, pk: int, member_id: int) -> HttpResponse:
    """Show a person. A POST changes her role."""
    member, shown = _teacher_and_person(request, pk, member_id)
    form = forms.RoleForm(posted(request), initial={"role": shown.role or Role.STUDENT})
    if form.is_valid():
        members.set_role(shown, role := form.cleaned_data["role"])
        messages.success(request, f"{shown} now has the role of {role.label.lower()}.")
        if shown == member and role != Role.TEACHER:
            return redirect(member.course)
        return redirect("courses:person", pk, member_id)
    context = {
        "member": member,
        "person": shown,
        "form": form,
        "free": list(linking.unclaimed(member.course)) if shown.is_off_roster else [],
        "likely": linking.likely_rows(member.course, [shown]).get(shown.pk),
    }
    return render(request, "courses/person.html", context)


@require_POST
def remove(request: Request, pk: int, member_id: int) -> HttpResponse:
    member, removed = _teacher_and_person(request, pk, member_id)
    members.set_role(removed, Role.REMOVED)
    messages.success(request, f"{removed} is removed. All submissions and marks are kept.")
    return redirect("home") if removed == member else redirect("courses:people", pk)


@require_POST
def renew(request: Request, pk: int, member_id: int) -> HttpResponse:
    member, invited = _teacher_and_person(request, pk, member_id)
    if not members.invite_again(member.course, invited):
        raise Refusal(f"{invited} has already joined.", 409)
    messages.success(request, "Only the new link works now.")
    return redirect("courses:person", pk, member_id)


@require_POST
def link(request: Request, pk: int, member_id: int) -> HttpResponse:
    member, student = _teacher_and_person(request, pk, member_id)
    form, free = forms.LinkForm(request.POST), linking.unclaimed(member.course)
    if not (form.is_valid() and (row := free.filter(pk=form.cleaned_data["row"]).first())):
        raise Refusal("Choose a row of the roster that is nobody's yet.", 409)
    linking.link(student, row, request.user)
    messages.success(request, f"{student} is now {row} ({row.student_id}) of the roster.")
    return redirect("courses:people", pk)


@require_POST
def unlink(request: Request, pk: int, member_id: int) -> HttpResponse:
    _, student = _teacher_and_person(request, pk, member_id)
    linking.unlink(student)
    messages.success(request, f"The row for {student} is free again, and has a new invitation.")
    return redirect("courses:person", pk, member_id)
