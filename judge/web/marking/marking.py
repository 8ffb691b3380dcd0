"""The page on which one student's work on one task is marked. Every move from it saves first."""

from typing import Any

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods

from judge.web.accounts.middleware import Request
from judge.web.courses.models import Member, Role
from judge.web.marking.forms import MarkingForm, line_field
from judge.web.marking.marks import locked, marks_of, students_of
from judge.web.marking.outstanding import outstanding
from judge.web.marking.work import Place, Work
from judge.web.pages.forms import PAGE_ROWS, number_in
from judge.web.problemsets.access import task_for
from judge.web.problemsets.models import Task
from judge.web.submissions.models import Judging, JudgingQuerySet
from judge.web.submissions.results import result_of

_NONE = "none"  # in place of a submission's id


@require_http_methods(["GET", "HEAD", "POST"])
def mark(request: Request, pk: int, student_id: int) -> HttpResponse:
    task, marker = task_for(request.user, pk, Role.ASSISTANT)
    if task.problem_set.is_contest:
        raise Http404
    student = get_object_or_404(students_of(task.problem_set), pk=student_id)
    judging = _chosen(_attempts(task, student), request.GET.get("submission"))
    work = Work(task, student, judging.submission if judging else None)
    if request.method != "POST":
        form = MarkingForm(work, marker, None, request.GET.get("open", ""))
    elif "override" in request.POST and not marker.is_teacher:
        raise PermissionDenied("Only a teacher may override a mark.")
    else:
        with transaction.atomic():
            locked(task.problem_set)
            form = MarkingForm(work, marker, request.POST)
            if has_edits := form.is_valid() and form.edits:
                form.save()
        if form.is_valid():
            if has_edits:
                messages.success(request, f"Your marking of {student} is saved.")
            return redirect(_destination(request, work))
    return render(request, "marking/mark.html", _context(form, judging))


def _attempts(task: Task, student: Member) -> JudgingQuerySet:
    own = Judging.objects.current().filter(submission__task=task, submission__user=student.user_id)
    return own.select_related("problem").order_by("-submission")


def _chosen(attempts: JudgingQuerySet, asked: str | None) -> Judging | None:
    """Return the judging of the submission that is asked for, or else of the one that counts.

    The form names the one that was read, so its points never go to one that has arrived since.
    """
    if asked is None:
        return attempts.first()
    return None if asked == _NONE else get_object_or_404(attempts, submission=number_in(asked))


def _context(form: MarkingForm, judging: Judging | None) -> dict[str, Any]:
    work = form.work
    task, student = work.task, work.student
    marks, order = marks_of(task.problem_set, [student]), _order(task)
    changes = student.mark_changes.filter(task=task).select_related("who")
    shown = judging.submission_id if judging else _NONE
    return {
        "member": form.marker,
        "problem_set": task.problem_set,
        "form": form,
        "work": work,
        "address": f"{_address(task, student.pk)}?submission={shown}",
        "judging": judging,
        "counted": marks.judgings.get((student.pk, task.pk)),
        "result": result_of(judging, reveal=True) if judging and judging.finished else None,
        "marks": marks,
        "attempts": list(_attempts(task, student)[:PAGE_ROWS]),
        "changes": list(changes.order_by("-pk")[:PAGE_ROWS]),
        "position": order.index(student.pk) + 1,
        "class_size": len(order),
    }


def _order(task: Task) -> list[int]:
    return list(students_of(task.problem_set).values_list("pk", flat=True))


def _address(task: Task, student_id: int) -> str:
    return reverse("marking:mark", args=[task.pk, student_id])


def _destination(request: Request, work: Work) -> str:
    """Return the page that the pressed button leads to, and say why if it is another."""
    task, student, go = work.task, work.student, request.POST.get("go")
    here, last = _address(task, student.pk), _attempts(task, student).first()
    if last and last.submission != work.submission:
        messages.warning(
            request,
            f"{student} has submitted later work, which is shown here. Your marking stays with "
            "what you read, and its points do not count for this.",
        )
        return here
    if go == "line":
        name = line_field(Place(*(number_in(request.POST.get(it, "")) for it in ("file", "line"))))
        return f"{here}?open={name}#id_{name}"
    if go not in ("next", "previous", "unmarked"):
        return here
    order = _order(task)
    at = order.index(student.pk)
    if go == "unmarked":
        unmarked = outstanding(task.problem_set).unmarked
        ahead = [it for it in order[at + 1 :] + order[: at + 1] if (it, task.pk) in unmarked]
        end = f"Nothing of {task} is left to mark."
        if ahead == [student.pk]:
            messages.info(request, f"Only this work on {task} is left to mark.")
    else:
        ahead = order[at + 1 :] if go == "next" else order[:at][::-1]
        end = f"{student} is the {'last' if go == 'next' else 'first'} student."
    if ahead:
        return _address(task, ahead[0])
    messages.info(request, end)
    return reverse("marking:marks", args=[task.problem_set_id]) if go == "unmarked" else here
