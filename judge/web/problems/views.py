"""The staff's pages of a course's problems."""

from django.contrib import messages
from django.db.models import Count, Exists, OuterRef, Q
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from judge.errors import JudgeError
from judge.web.accounts.middleware import Request
from judge.web.courses.access import member_of
from judge.web.courses.models import Member, Role
from judge.web.pages.forms import page_of, posted
from judge.web.pages.refusals import Refusal
from judge.web.problems import versions
from judge.web.problems.access import problem_for
from judge.web.problems.forms import UploadForm
from judge.web.problems.loading import loaded
from judge.web.problems.models import Problem
from judge.web.problems.reading import reading_of
from judge.web.problems.verifying import without_paths


@require_safe
def problems(request: Request, pk: int) -> HttpResponse:
    """List what the course has added. One that failed is listed until there is a later try."""
    member = member_of(request.user, pk, Role.ASSISTANT)
    own = Problem.objects.filter(course=member.course, is_trusted=False)
    later = own.filter(slug=OuterRef("slug"), pk__gt=OuterRef("pk"))
    found = own.newest().filter(Q(is_ready=True) | ~Exists(later)).annotate(uses=Count("tasks"))
    found = found.select_related("verification").defer("findings").order_by("title", "pk")
    context = {"member": member, "page": page_of(request, found)}
    return render(request, "problems/list.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def add(request: Request, pk: int) -> HttpResponse:
    return _upload(request, member_of(request.user, pk, Role.TEACHER), None)


@require_http_methods(["GET", "HEAD", "POST"])
def replace(request: Request, pk: int) -> HttpResponse:
    old, member = problem_for(request.user, pk, Role.TEACHER)
    return _upload(request, member, old)


def _upload(request: Request, member: Member, old: Problem | None) -> HttpResponse:
    initial = {"title": old.given_title, "time_limit": old.time_limit} if old else {}
    status = 200
    if (form := UploadForm(posted(request), request.FILES or None, initial=initial)).is_valid():
        try:
            problem = versions.add_uploaded(member, old=old, **form.cleaned_data)
        except Refusal as refusal:
            form.add_error(None, str(refusal))
            status = refusal.status
        else:
            messages.success(request, "The files are stored.")
            return redirect(problem)
    context = {"member": member, "form": form, "old": old}
    return render(request, "problems/upload.html", context, status=status)


@require_safe
def show(request: Request, pk: int) -> HttpResponse:
    problem, member = problem_for(request.user, pk)
    context = {"member": member, "problem": problem}
    if request.htmx and problem.is_verifying:
        return render(request, "problems/verifying.html", context)
    if request.htmx:
        return HttpResponseClientRefresh()
    alike = member.course.problems.filter(slug=problem.slug).defer("findings").order_by("-pk")
    found = list(
        alike.select_related("verification", "added_by").prefetch_related("tasks__problem_set")
    )
    older = [it for it in found if it != problem and versions.newest_of(it, found) == problem]
    crash = problem.verification.error if problem.verification else ""
    more = {
        "versions": found,
        "newest": versions.newest_of(problem, found),
        "rival": versions.rivals_of(problem).exclude(pk=pk).first(),
        "behind": [task.problem_set for each in older for task in each.tasks.all()],
        "is_used": problem.tasks.exists() or problem.judgings.exists(),
        "crash": without_paths(crash, problem.file),
    }
    return render(request, "problems/show.html", context | more)


@require_safe
def statement(request: Request, pk: int) -> HttpResponse:
    problem, member = problem_for(request.user, pk)
    try:
        reading = reading_of(loaded(problem)) if problem.is_ready else {}
    except JudgeError as error:
        cause = without_paths(str(error), problem.file)
        raise Refusal(f"This problem no longer loads: {cause}", 503) from error
    context = {"member": member, "problem": problem, **reading}
    return render(request, "problems/statement.html", context)


@require_POST
def delete(request: Request, pk: int) -> HttpResponse:
    problem, member = problem_for(request.user, pk, Role.TEACHER)
    versions.delete(member.course, problem)
    messages.success(request, f"That version of {problem} is deleted.")
    return redirect("problems:list", member.course_id)
