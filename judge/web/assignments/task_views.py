"""The views that edit the problems of an assignment or a contest."""

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from judge.practice.selection import topic_of
from judge.text import squashed
from judge.web.accounts.middleware import Request
from judge.web.assignments import changing, tasks
from judge.web.assignments.task_forms import TaskForm
from judge.web.courses.models import Member, Role
from judge.web.pages.forms import number_in, posted
from judge.web.problems.catalogue import listed_problem
from judge.web.problems.models import Problem
from judge.web.problemsets.access import offered_to, problem_set_for, task_for
from judge.web.problemsets.models import ProblemSet
from judge.web.submissions.browsing import CatalogueFilter


@require_http_methods(["GET", "HEAD", "POST"])
def add_task(request: Request, pk: int) -> HttpResponse:
    problem_set, member = problem_set_for(request.user, pk, Role.TEACHER)
    if request.method != "POST":
        return _choices(request, problem_set, member)
    if "listed" not in request.POST:
        own = Problem.objects.settable(member.course)
        problem = get_object_or_404(own, pk=number_in(request.POST.get("own", "")))
    elif (slug := request.POST["listed"]) in offered_to(request.user):
        problem = listed_problem(slug)
    else:
        raise Http404
    task = tasks.add(problem_set, problem)
    messages.success(request, f"{task} is now in {problem_set}.")
    if problem.is_unsound:
        messages.warning(request, "It is not sound, so it may misjudge. Its page lists the faults.")
    return redirect(request.get_full_path())


def _choices(request: Request, problem_set: ProblemSet, member: Member) -> HttpResponse:
    form, own = CatalogueFilter(request.GET), Problem.objects.settable(member.course)
    listed = form.matching(offered_to(request.user).values())
    typed = squashed(form.cleaned_data.get("q", ""))
    context = {
        "problem_set": problem_set,
        "member": member,
        "form": form,
        "own": [each for each in own if typed in squashed(f"{each.title} {each.slug}")],
        "listed": [(each, topic_of(each)) for each in listed],
        "taken": list(problem_set.tasks.values_list("problem__slug", flat=True)),
        "back": tasks.settings_url(problem_set),
    }
    return render(request, "assignments/add_task.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def edit_task(request: Request, pk: int) -> HttpResponse:
    task, member = task_for(request.user, pk, Role.TEACHER)
    if not tasks.has_points(problem_set := task.problem_set):
        raise Http404
    form, back = TaskForm(posted(request), task), tasks.settings_url(problem_set)
    if form.is_bound and form.save(request.user):
        messages.success(request, f"The points of {task} are saved.")
        return redirect(back)
    context = {"problem_set": problem_set, "member": member, "form": form, "back": back}
    return render(request, "assignments/edit_task.html", context)


@require_POST
def move_task(request: Request, pk: int) -> HttpResponse:
    task, _ = task_for(request.user, pk, Role.TEACHER)
    tasks.move(task, number_in(request.POST.get("place", "")))
    messages.success(request, f"{task} has been moved.")
    return redirect(tasks.settings_url(task.problem_set))


@require_POST
def remove_task(request: Request, pk: int) -> HttpResponse:
    task, _ = task_for(request.user, pk, Role.TEACHER)
    changing.delete(task.problem_set, task)
    messages.success(request, f"{task} is no longer in {task.problem_set}.")
    return redirect(tasks.settings_url(task.problem_set))
