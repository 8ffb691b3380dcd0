"""The views of a contest's teams."""

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db.models.functions import Lower
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from judge.text import count
from judge.web.accounts.middleware import Request
from judge.web.contests.forms import TeamForm, TeamsForm
from judge.web.contests.teams import (
    add_teams,
    change_team,
    has_submitted,
    remove_team,
    usernames_of,
)
from judge.web.courses.models import Role
from judge.web.pages.forms import page_of, posted
from judge.web.pages.refusals import Refusal
from judge.web.problemsets.access import problem_set_for


@require_http_methods(["GET", "HEAD", "POST"])
def teams(request: Request, pk: int) -> HttpResponse:
    least = Role.TEACHER if request.method == "POST" else Role.STUDENT
    contest, member = problem_set_for(request.user, pk, least, is_contest=True)
    if (form := TeamsForm(posted(request))).is_valid():
        try:
            made = add_teams(contest, form.cleaned_data["lines"])
        except ValidationError as error:
            form.add_error("lines", error)
        else:
            messages.success(request, f"You have made {count(made, 'team')}.")
            return redirect("contests:teams", pk)
    found = contest.teams.order_by(Lower("name"), "pk")
    students = member.course.members.filter(role=Role.STUDENT).exclude(user=None)
    context = {
        "problem_set": contest,
        "member": member,
        "form": form,
        "own": member.teams.filter(problem_set=contest).first(),
        "page": page_of(request, found.prefetch_related("members")),
        "alone": students.exclude(teams__problem_set=contest).values_list("name", "user__username"),
    }
    return render(request, "contests/teams.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def edit(request: Request, pk: int, team_id: int) -> HttpResponse:
    contest, member = problem_set_for(request.user, pk, Role.TEACHER, is_contest=True)
    team = get_object_or_404(contest.teams, pk=team_id)
    form = TeamForm(posted(request), initial={"name": team.name, "members": usernames_of(team)})
    if form.is_valid():
        try:
            change_team(team, form.cleaned_data["name"], form.cleaned_data["members"])
        except ValidationError as error:
            form.add_error(None, error)
        else:
            messages.success(request, "The team is saved.")
            return redirect("contests:teams", pk)
    context = {
        "problem_set": contest,
        "member": member,
        "team": team,
        "form": form,
        "has_submitted": has_submitted(team),
    }
    return render(request, "contests/team.html", context)


@require_POST
def remove(request: Request, pk: int, team_id: int) -> HttpResponse:
    contest, _ = problem_set_for(request.user, pk, Role.TEACHER, is_contest=True)
    team = get_object_or_404(contest.teams, pk=team_id)
    try:
        remove_team(team)
    except ValidationError as error:
        raise Refusal(error.messages[0], 409) from None
    messages.success(request, f"{team} is removed, and its members take part alone.")
    return redirect("contests:teams", pk)
