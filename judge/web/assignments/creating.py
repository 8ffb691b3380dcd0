"""Creates and deletes an assignment or a contest, for the views of both."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_POST

from judge.web.accounts.middleware import Request
from judge.web.assignments import changing
from judge.web.assignments.forms import ProblemSetForm
from judge.web.courses.locking import locked_course
from judge.web.courses.models import Member, Role
from judge.web.problemsets.access import problem_set_for


def create(request: Request, member: Member, form: ProblemSetForm) -> HttpResponse:
    """Show the form of a new set or, once it is valid, create the set."""
    with timezone.override(member.course.zone):
        if not form.is_valid():
            return render(request, "assignments/new.html", {"member": member, "form": form})
    values = form.values() | {"is_contest": form.problem_set.is_contest}
    with locked_course(member.course):  # a double click makes only one
        sets = member.course.problem_sets
        made = sets.filter(tasks=None, **values).first() or sets.create(**values)
    messages.success(request, f"{made} is created. Now add its problems.")
    return redirect("assignments:add_task", made.pk)


@require_POST
def delete(request: Request, pk: int, *, is_contest: bool) -> HttpResponse:
    problem_set, member = problem_set_for(request.user, pk, Role.TEACHER, is_contest=is_contest)
    changing.delete(problem_set)
    messages.success(request, f"{problem_set} is deleted.")
    return redirect(member.course)
