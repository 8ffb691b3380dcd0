"""The views of a class's progress."""

from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from judge.web.accounts.middleware import Request
from judge.web.courses.models import Role
from judge.web.pages.forms import page_of
from judge.web.problemsets.access import problem_set_for, task_for, tasks_for
from judge.web.progress.states import State, efforts_at, tally


@require_safe
def show(request: Request, pk: int) -> HttpResponse:
    problem_set, member = problem_set_for(request.user, pk, Role.ASSISTANT)
    efforts = efforts_at(problem_set, list(tasks_for(member, problem_set)))
    tallies = [tally(*each) for each in efforts.items()]
    context = {"problem_set": problem_set, "member": member, "tallies": tallies}
    return render(request, "progress/show.html", context)


@require_safe
def people(request: Request, pk: int, state: str) -> HttpResponse:
    task, member = task_for(request.user, pk, Role.ASSISTANT)
    if state not in list(State):
        raise Http404
    case = request.GET.get("case") if state == State.STUCK else None
    efforts = efforts_at(task.problem_set, [task])[task]
    chosen = [each for each in efforts if each.state == state and case in (None, each.case)]
    page = page_of(request, sorted(chosen, key=lambda each: -each.attempts))
    context = {"problem_set": task.problem_set, "member": member, "task": task, "page": page}
    return render(request, "progress/people.html", context | {"state": state, "case": case})
