"""The views of the similarity report, and of one pair."""

from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_safe
from django_htmx.http import HttpResponseClientRefresh

from judge.classroom.similarity import MOST_CODE
from judge.web.accounts.middleware import Request
from judge.web.courses.models import Role
from judge.web.pages.forms import page_of
from judge.web.problemsets.access import problem_set_for
from judge.web.progress.entrants import entries
from judge.web.similarity import comparing
from judge.web.similarity.models import Pair, Report


@require_http_methods(["GET", "HEAD", "POST"])
def show(request: Request, pk: int) -> HttpResponse:
    problem_set, member = problem_set_for(request.user, pk, Role.ASSISTANT)
    if request.method == "POST":
        comparing.start(problem_set)
        messages.success(request, "The comparison has been asked for.")
        return redirect("similarity:show", pk)
    report = Report.objects.filter(problem_set=pk).select_related("job").first()
    if request.htmx and report and report.is_running:
        return render(request, "similarity/comparing.html", {"report": report})
    if request.htmx:
        return HttpResponseClientRefresh()
    context: dict[str, Any] = {"problem_set": problem_set, "member": member, "report": report}
    if report and report.made:
        pairs = report.pairs.select_related("one__task__problem").defer("marked")
        context |= {
            "page": page_of(request, pairs),
            "newer": entries(problem_set).filter(submission__gt=report.newest).count(),
            "tasks": problem_set.tasks.select_related("problem"),
            "coverage": {each.task_id: each for each in report.coverage.all()},
            "most_code": MOST_CODE,
        }
    return render(request, "similarity/show.html", context)


@require_safe
def pair(request: Request, one: int, other: int) -> HttpResponse:
    pairs = Pair.objects.select_related("report", "one__task__problem", "other")
    found = get_object_or_404(pairs, one=one, other=other)
    problem_set, member = problem_set_for(request.user, found.report.problem_set_id, Role.ASSISTANT)
    others = found.report.pairs.defer("marked")
    context = {
        "problem_set": problem_set,
        "member": member,
        "pair": found,
        "previous": others.filter(pk__lt=found.pk).last(),
        "next": others.filter(pk__gt=found.pk).first(),
    }
    return render(request, "similarity/pair.html", context)
