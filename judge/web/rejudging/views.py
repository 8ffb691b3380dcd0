"""The teacher's pages for rejudging: a set's tasks, and one task's preview."""

from typing import Any

from django.contrib import messages
from django.db.models import Count, F, Max, Q
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from judge.verdicts import Verdict
from judge.web.accounts.middleware import Request
from judge.web.courses.models import Role
from judge.web.pages.forms import page_of, posted
from judge.web.problems.verifying import without_paths
from judge.web.problems.versions import newest_of
from judge.web.problemsets.access import problem_set_for, task_for
from judge.web.rejudging import previews
from judge.web.rejudging.changes import changes_of, with_causes
from judge.web.rejudging.forms import ApplyForm, PreviewForm, StartForm, number_in
from judge.web.rejudging.models import Rejudging
from judge.web.submissions.models import Judging
from judge.web.submissions.results import result_of

_IS_ERROR = Q(verdict=Verdict.JE)


@require_safe
def show(request: Request, pk: int) -> HttpResponse:
    problem_set, member = problem_set_for(request.user, pk, Role.TEACHER)
    tasks = list(problem_set.tasks.select_related("problem"))
    slugs = [task.problem.slug for task in tasks]
    versions = list(member.course.problems.filter(slug__in=slugs).defer("findings"))
    judged = Judging.objects.current().filter(submission__task__problem_set=problem_set)
    counts = judged.values(task=F("submission__task")).annotate(
        all=Count("pk"),
        errors=Count("pk", filter=_IS_ERROR),
        last_error=Max("submission", filter=_IS_ERROR),
        behind=Count("pk", filter=~Q(problem=F("submission__task__problem")) & ~_IS_ERROR),
    )
    rejudgings = Rejudging.objects.filter(task__problem_set=problem_set)
    applied = rejudgings.exclude(applied=None).select_related("who", "task__problem")
    context = {
        "problem_set": problem_set,
        "member": member,
        "tasks": [(task, newest_of(task.problem, versions)) for task in tasks],
        "counts": {each["task"]: each for each in counts},
        "previewed": set(rejudgings.filter(applied=None).values_list("task", flat=True)),
        "page": page_of(request, applied.order_by("-applied")),
    }
    return render(request, "rejudging/show.html", context)


@require_POST
def start(request: Request, pk: int) -> HttpResponse:
    task, _ = task_for(request.user, pk, Role.TEACHER)
    problem_id = number_in(form := StartForm(request.POST), "problem")
    previews.start(
        task, request.user, problem_id, only_leftovers=form.cleaned_data["only_leftovers"]
    )
    messages.success(request, "The preview has started. Students see nothing of it.")
    return redirect("rejudging:preview", pk)


@require_http_methods(["GET", "HEAD", "POST"])
def preview(request: Request, pk: int) -> HttpResponse:
    task, member = task_for(request.user, pk, Role.TEACHER)
    found = task.rejudgings.filter(applied=None).select_related("problem", "who").first()
    if (form := ApplyForm(posted(request), initial={"preview": found and found.pk})).is_valid():
        sent = form.cleaned_data
        second = previews.apply(task, sent["preview"], request.user, sent["why"])
        messages.success(request, f"The rejudging of {task} is applied.")
        if not second:
            return redirect("rejudging:show", task.problem_set_id)
        messages.warning(
            request,
            "Some work came in during the preview, and still has its marks from the old version. "
            "It is being judged again below: apply this second preview too.",
        )
        return redirect("rejudging:preview", pk)
    progress = _progress(found) if found else {}
    if request.htmx and not progress.get("waiting"):
        return HttpResponseClientRefresh()
    if not found:
        return redirect("rejudging:show", task.problem_set_id)
    context = {"problem_set": task.problem_set, "member": member, "preview": found, **progress}
    if request.htmx:
        return render(request, "rejudging/progress.html", context)
    if not progress["waiting"]:
        context |= {"form": form, **_outcome(request, found)}
    return render(request, "rejudging/preview.html", context)


def _progress(preview: Rejudging) -> dict[str, Any]:
    return preview.judgings.aggregate(
        total=Count("pk"),
        waiting=Count("pk", filter=Q(finished=None)),
        errors=Count("pk", filter=_IS_ERROR),
    )


def _outcome(request: Request, preview: Rejudging) -> dict[str, Any]:
    page = page_of(request, changes_of(preview))
    error = preview.judgings.filter(_IS_ERROR).select_related("submission", "problem").first()
    cause = result_of(error, reveal=True).message if error else ""
    return {
        "page": page,
        "rows": with_causes(page),
        "cause": without_paths(cause, preview.problem.file),
        "latecomers": previews.latecomers(preview).count(),
    }


@require_POST
def discard(request: Request, pk: int) -> HttpResponse:
    task, _ = task_for(request.user, pk, Role.TEACHER)
    previews.discard(task, number_in(PreviewForm(request.POST), "preview"))
    messages.success(request, "The preview is discarded, and nothing has changed.")
    return redirect("rejudging:show", task.problem_set_id)
