"""The views on which a problem is read, and code is typed and submitted."""

from typing import Any

from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.views.decorators.http import require_http_methods

from judge.formats.index import Summary
from judge.formats.native.own_input import example_input, takes_own_input
from judge.languages.registry import Language, starter_name
from judge.model.problem import Problem
from judge.text import decode
from judge.web.accounts.middleware import Request
from judge.web.pages.refusals import Refusal
from judge.web.problems.reading import reading_of
from judge.web.problemsets.access import offered_to
from judge.web.receiving import ARRIVED
from judge.web.submissions.access import Target, target_named, task_target
from judge.web.submissions.forms import MAX_INPUT_CHARACTERS, DraftForm, SubmitForm, read_uploads
from judge.web.submissions.losses import Loss, losses_of, require_warned
from judge.web.submissions.models import Draft, Kind, Submission
from judge.web.submissions.submitting import (
    attempts_left,
    offered_languages,
    problem_of,
    starter_for,
    submit,
    why_closed,
)
from judge.web.submissions.views import status_of

_ATTEMPTS_SHOWN = 8


@require_http_methods(["GET", "HEAD", "POST"])
def problem(request: Request, slug: str) -> HttpResponse:
    target = target_named(request.user, slug)
    if target.task and request.method == "POST":  # the page was opened before the task was
        raise Refusal(
            f"This problem is now part of {target.task.problem_set}. Copy your code, and reload.",
            409,
        )
    return redirect(target.url) if target.task else _solve(request, target)


@require_http_methods(["GET", "HEAD", "POST"])
def task(request: Request, pk: int) -> HttpResponse:
    return _solve(request, task_target(request.user, pk))


def _solve(request: Request, target: Target) -> HttpResponse:
    problem = problem_of(target)
    if not (languages := offered_languages(problem)):
        raise Refusal("None of this problem's languages is installed on this site.", 503)
    if request.method != "POST" and request.htmx:
        return render(request, "submissions/attempts.html", _standing(target))
    if request.method != "POST":
        return _page(request, target, problem, languages)
    if "kind" not in request.POST:
        _save_draft(target, DraftForm(request.POST, languages).values())
        return HttpResponse(status=204)
    sent = SubmitForm(request.POST, languages).values()
    if not (files := read_uploads(request.FILES.getlist("files"))):
        _save_draft(target, sent)
        files = {starter_name(problem, sent["language"]): sent["code"].encode()}
    arrived = request.META.get(ARRIVED) or timezone.now()
    if sent["kind"] is Kind.FULL:  # the page may be older than the deadline, or than her marks
        remedy = "To submit all the same, load the problem's page again first."
        require_warned(target, arrived, request.POST.getlist("warned"), remedy)
    judging = submit(target, files, "", sent["kind"], sent["own_input"], arrived)
    if not request.htmx:
        return redirect(judging.submission)
    return render(request, "submissions/status.html", status_of(judging, reveal=False))


def _save_draft(target: Target, sent: dict[str, Any]) -> None:
    draft = Draft(
        user=target.user, place=target.url, language=sent["language"].id, code=sent["code"]
    )
    key, changed = ["user", "place", "language"], ["code", "saved"]
    Draft.objects.bulk_create(
        [draft], update_conflicts=True, unique_fields=key, update_fields=changed
    )


def _page(
    request: Request, target: Target, problem: Problem, languages: list[Language]
) -> HttpResponse:
    earlier = _earlier(target, request.GET["from"], languages) if "from" in request.GET else None
    language = earlier.language if earlier else _chosen_language(request, target, languages)
    starter = starter_for(problem, language)
    if earlier:
        code = decode(bytes(earlier.files.get(name=earlier.name).content))
    else:
        draft = target.user.drafts.filter(place=target.url, language=language.id).first()
        code = draft.code if draft else starter
    context = {
        "problem": problem,
        **reading_of(problem, language, is_practice=not target.task),
        "own_input": example_input(problem)[:MAX_INPUT_CHARACTERS]
        if takes_own_input(problem)
        else None,
        "languages": languages,
        "language": language,
        "file": starter_name(problem, language),
        "starter": starter,
        "code": code,
        "earlier": earlier,
        "prerequisites": [] if target.task else _prerequisites(target, problem),
        "is_marked": Loss.RUBRIC in losses_of(target, timezone.now()),
    }
    return render(request, "submissions/solve.html", context | _standing(target))


def _earlier(target: Target, pk: str, languages: list[Language]) -> Submission:
    """Return one of the target's own attempts, if the editor can take it."""
    if not (pk.isdecimal() and len(pk) < 19):
        raise Http404
    submission = get_object_or_404(target.attempts(), submission=int(pk)).submission
    if not submission.is_editable:
        raise Refusal("A notebook cannot be opened in the editor. Download it instead.")
    if submission.language not in languages:
        raise Refusal(f"This problem no longer takes {submission.language.name}.")
    return submission


def _prerequisites(target: Target, problem: Problem) -> list[Summary]:
    offered = offered_to(target.user)
    return [offered[slug] for slug in problem.display.prerequisites if slug in offered]


def _standing(target: Target) -> dict[str, Any]:
    """Return the user's past attempts, and what the rules of her task still allow."""
    now, deadline = timezone.now(), target.deadline()
    return {
        "target": target,
        "attempts": target.attempts().select_related("submission__user")[:_ATTEMPTS_SHOWN],
        "attempts_left": attempts_left(target),
        "closed": why_closed(target, now),
        "deadline": deadline,
        "is_late": deadline and now > deadline,
    }


def _chosen_language(request: Request, target: Target, languages: list[Language]) -> Language:
    """Return the language that was asked for, else the last used here, else the last used."""
    drafts = target.user.drafts.order_by("-saved").values_list("language", flat=True)
    wanted = request.GET.get("language"), drafts.filter(place=target.url).first(), drafts.first()
    by_id = {each.id: each for each in languages}
    return next((by_id[each] for each in wanted if each and each in by_id), languages[0])
