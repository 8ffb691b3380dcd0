"""The class's marks, their history, their release, and a student's own page."""

from django import forms
from django.contrib import messages
from django.db.models import Q, QuerySet
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_safe

from judge.web.accounts.middleware import Request
from judge.web.courses.models import Member, Role
from judge.web.marking.marks import marks_of, students_of
from judge.web.marking.models import MarkChange
from judge.web.marking.outstanding import outstanding
from judge.web.marking.work import Work
from judge.web.pages.forms import page_of
from judge.web.problemsets.access import problem_set_for
from judge.web.problemsets.models import ProblemSet
from judge.web.submissions.results import result_of


class FilterForm(forms.Form):
    q = forms.CharField(
        required=False,
        widget=forms.SearchInput({"placeholder": "Name or id", "aria-label": "Find a student"}),
    )
    lacking = forms.BooleanField(label="Only those not marked yet", required=False)
    student = forms.IntegerField(required=False)

    def found_in(self, members: QuerySet[Member]) -> QuerySet[Member]:
        self.is_valid()  # a value that is invalid filters nothing
        for word in self.cleaned_data.get("q", "").split()[:10]:
            members = members.filter(Q(name__icontains=word) | Q(student_id__iexact=word))
        return members.filter(pk=pk) if (pk := self.cleaned_data.get("student")) else members


@require_safe
def marks(request: Request, pk: int) -> HttpResponse:
    problem_set, member = problem_set_for(request.user, pk, Role.ASSISTANT, is_contest=False)
    form, lacking = FilterForm(request.GET), outstanding(problem_set)
    students = form.found_in(students_of(problem_set))
    if form.cleaned_data["lacking"]:
        students = students.filter(pk__in={it for it, _ in lacking.unmarked | lacking.unjudged})
    page = page_of(request, students)
    context = {
        "problem_set": problem_set,
        "member": member,
        "form": form,
        "page": page,
        "lacking": lacking,
        "marks": marks_of(problem_set, list(page)),
    }
    return render(request, "marking/marks.html", context)


@require_safe
def history(request: Request, pk: int) -> HttpResponse:
    problem_set, member = problem_set_for(request.user, pk, Role.ASSISTANT, is_contest=False)
    form = FilterForm(request.GET)
    whose = form.found_in(Member.with_removed.filter(course=member.course))
    changes = MarkChange.objects.filter(task__problem_set=problem_set, member__in=whose)
    changes = changes.select_related("member", "who", "task__problem").order_by("-pk")
    page = page_of(request, changes)
    context = {"problem_set": problem_set, "member": member, "form": form, "page": page}
    return render(request, "marking/history.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def release(request: Request, pk: int) -> HttpResponse:
    problem_set, member = problem_set_for(request.user, pk, Role.TEACHER, is_contest=False)
    if request.method == "POST":
        is_released = request.POST.get("released") == "yes"
        ProblemSet.objects.filter(pk=pk).update(is_released=is_released)
        done = "released: students see their own" if is_released else "withdrawn"
        messages.success(request, f"The marks and comments are {done}.")
        return redirect("marking:marks", pk)
    latest = problem_set.extensions.order_by("-deadline").values_list("deadline", flat=True).first()
    closing = problem_set.closing(problem_set.extended_to(latest))
    context = {
        "problem_set": problem_set,
        "member": member,
        "lacking": outstanding(problem_set),
        "is_open": not closing or timezone.now() <= closing,
    }
    return render(request, "marking/release.html", context)


@require_safe
def feedback(request: Request, pk: int) -> HttpResponse:
    problem_set, member = problem_set_for(request.user, pk, is_contest=False)
    if member.is_staff:
        return redirect("marking:marks", pk)
    context: dict[str, object] = {"problem_set": problem_set, "member": member, "marks": None}
    if problem_set.is_released and problem_set.has_started:
        own, works = marks_of(problem_set, [member]), []
        for task in own.tasks:
            judging = own.judgings.get((member.pk, task.pk))
            result = result_of(judging, reveal=False) if judging and judging.finished else None
            work = Work(task, member, judging.submission if judging else None)
            works.append((work, own.results[member.pk, task.pk], result))
        context |= {"marks": own, "works": works}
    return render(request, "marking/feedback.html", context)
