"""The views on which entrants ask, and staff answer and announce."""

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db.models import F, Max
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from judge.web.accounts.middleware import Request
from judge.web.contests.clarifications import announce, ask, give_answer, letters_of, visible_to
from judge.web.contests.forms import AnnouncementForm, AnswerForm, QuestionForm
from judge.web.contests.live import live_page
from judge.web.courses.models import Member, Role
from judge.web.pages.forms import page_of, posted
from judge.web.problemsets.access import problem_set_for, tasks_for
from judge.web.problemsets.models import ProblemSet


@require_http_methods(["GET", "HEAD", "POST"])
def listing(request: Request, pk: int) -> HttpResponse:
    contest, member = problem_set_for(request.user, pk, is_contest=True)
    tasks, visible = list(tasks_for(member, contest)), visible_to(contest, member)
    form_class, send = (AnnouncementForm, announce) if member.is_staff else (QuestionForm, ask)
    if (form := form_class(posted(request), tasks)).is_valid():
        try:
            send(contest, member, form.cleaned_data["task"], form.cleaned_data["text"])
        except ValidationError as error:
            form.add_error(None, error)
        else:
            what = "announcement" if member.is_staff else "question"
            messages.success(request, f"Your {what} is sent.")
            return redirect("contests:clarifications", pk)
    # A poll marks nothing as read, as its page may lie behind the one that she is working on.
    if not request.htmx and (latest := visible.aggregate(at=Max("answered"))["at"]):
        request.session[f"clarifications-{pk}"] = latest.isoformat()
    in_order = visible.order_by(F("answered").desc(nulls_first=True), "pk")
    context = {
        "problem_set": contest,
        "member": member,
        "form": form,
        "page": page_of(request, in_order.select_related("asker")),
        "letters": letters_of(tasks),
        "teams": _team_names(contest, member),
        "unanswered": visible.filter(answered=None).count(),
    }
    return live_page(request, "clarifications", context)


@require_http_methods(["GET", "HEAD", "POST"])
def answer(request: Request, pk: int, clarification_id: int) -> HttpResponse:
    contest, member = problem_set_for(request.user, pk, Role.ASSISTANT, is_contest=True)
    asked = get_object_or_404(contest.clarifications, pk=clarification_id)
    shown = {"text": asked.answer, "is_public": asked.is_public, "replaces": asked.version}
    form = AnswerForm(posted(request), initial=shown)
    if not asked.question:  # an announcement has nobody else to be for
        form.fields["is_public"].disabled = True
    if form.is_valid():
        if give_answer(asked, member, **form.cleaned_data):
            whom = "everybody" if asked.is_public else "those who asked"
            messages.success(request, f"Your answer is sent to {whom}.")
            return redirect("contests:clarifications", pk)
        form = AnswerForm(form.cleaned_data | {"replaces": asked.version})
        form.add_error(None, f"{asked.answerer} has just answered. Send again to replace that.")
    context = {
        "problem_set": contest,
        "member": member,
        "form": form,
        "clarification": asked,
        "letters": letters_of(contest.tasks.all()),
        "teams": _team_names(contest, member),
    }
    return render(request, "contests/answer.html", context)


@require_safe
def news(request: Request, pk: int) -> HttpResponse:
    """Tell staff of the unanswered questions, and a student of the answers that are new to her."""
    contest, member = problem_set_for(request.user, pk, is_contest=True)
    found = visible_to(contest, member).filter(answered__isnull=member.is_staff)
    if not member.is_staff and (read := request.session.get(f"clarifications-{pk}")):
        found = found.filter(answered__gt=read)
    if request.GET.get("shown") == str(number := found.count()):
        return HttpResponse(status=204)  # or a screen reader would say it again
    context = {"problem_set": contest, "member": member, "number": number}
    return render(request, "contests/news.html", context)


def _team_names(contest: ProblemSet, member: Member) -> dict[int, str] | None:
    """Return a team's name by the id of each user in it, or None for a student."""
    return dict(contest.teams.values_list("members__user", "name")) if member.is_staff else None
