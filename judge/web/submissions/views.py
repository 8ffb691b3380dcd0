"""The views of one submission, and of a user's own."""

from io import BytesIO
from typing import Any

from django.http import FileResponse, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils import timezone
from django.views.decorators.http import require_safe

from judge.verdicts import Verdict
from judge.web.accounts.middleware import Request
from judge.web.pages.forms import page_of
from judge.web.submissions import queue
from judge.web.submissions.access import judging_for, own_judgings
from judge.web.submissions.listing import listed_files
from judge.web.submissions.models import Judging
from judge.web.submissions.results import result_of

_SOONEST_POLL, _LATEST_POLL = 0.1, 10.0  # seconds


@require_safe
def history(request: Request) -> HttpResponse:
    page = page_of(request, own_judgings(request.user))
    return render(request, "submissions/list.html", {"page": page})


@require_safe
def show(request: Request, pk: int) -> HttpResponse:
    judging, is_staff = judging_for(request.user, pk)
    context = status_of(judging, reveal=is_staff)
    if request.htmx:
        response = render(request, "submissions/status.html", context)
        if judging.finished:
            response["HX-Trigger"] = "judged"
        return response
    files = listed_files(judging.submission)
    return render(request, "submissions/show.html", context | {"files": files})


@require_safe
def download(request: Request, pk: int, file_id: int) -> FileResponse:
    judging, _ = judging_for(request.user, pk)
    file = get_object_or_404(judging.submission.files, pk=file_id)
    content, kind = BytesIO(file.content), "application/octet-stream"
    return FileResponse(content, as_attachment=True, filename=file.name, content_type=kind)


def status_of(judging: Judging, *, reveal: bool) -> dict[str, Any]:
    """Return what status.html shows: the result, or else how far the judging has come."""
    if judging.finished:
        return {"judging": judging, "result": result_of(judging, reveal=reveal)}
    ahead = queue.ahead_of(judging)
    return {
        "judging": judging,
        "result": None,
        "verdicts": list(map(Verdict, judging.progress.split())),
        "ahead": ahead,
        "poll_ms": round(1000 * seconds_to_wait(judging, ahead)),
    }


def seconds_to_wait(judging: Judging, ahead: int) -> float:
    """Return when to ask again. A crowd that asks often would take the cores from the worker."""
    age = (timezone.now() - judging.submission.arrived).total_seconds()
    return min(max(_SOONEST_POLL, min(age / 4, 1), ahead / 6), _LATEST_POLL)
