"""The operations on submissions."""

from dataclasses import replace
from datetime import datetime
from pathlib import PurePath
from typing import Annotated, Any

from django.core.paginator import Paginator
from django.utils import timezone
from ninja import File, Form, Query, Router, Status, UploadedFile
from pydantic import Field

from judge.reports.documents import result_fields
from judge.reports.run import run_report
from judge.verdicts import Verdict
from judge.web.api import schemas
from judge.web.api.auth import Request
from judge.web.api.naming import target_meant
from judge.web.api.waiting import hold
from judge.web.pages.forms import PAGE_ROWS
from judge.web.pages.refusals import Refusal
from judge.web.problemsets.models import Extension
from judge.web.receiving import ARRIVED
from judge.web.submissions import queue, submitting
from judge.web.submissions.access import judging_for, own_judgings, task_target
from judge.web.submissions.forms import read_uploads
from judge.web.submissions.losses import require_warned
from judge.web.submissions.models import Judging, Kind
from judge.web.submissions.results import result_of
from judge.web.submissions.views import seconds_to_wait

router = Router()


@router.get("submissions", response=schemas.Submissions)
def submissions(request: Request, page: Annotated[int, Field(ge=1)] = 1) -> dict[str, Any]:
    """List the caller's own submissions, the newest first. A page past the last is empty."""
    found = own_judgings(request.auth).select_related("submission__task__problem_set__course")
    pages, granted = Paginator(found, PAGE_ROWS), _extensions(request.auth.pk)
    shown = pages.page(page) if page <= pages.num_pages else ()
    items = [_facts(request, each, granted) for each in shown]
    return {"items": items, "count": pages.count, "pages": pages.num_pages}


@router.post("submissions", response={201: schemas.Submission}, url_name="submissions")
def submit(
    request: Request, sent: Form[schemas.NewSubmission], files: File[list[UploadedFile]]
) -> Status[dict[str, Any]]:
    """Submit files. Once this has answered, the submission is on the site's disk."""
    if bool(sent.problem) == bool(sent.task):
        raise Refusal("Give either a problem or a task.")
    user = request.auth
    target = task_target(user, sent.task) if sent.task else target_meant(user, sent.problem)
    granted, contents = _extensions(user.pk), read_uploads(list(files), sent.paths)
    arrived = request.META.get(ARRIVED) or timezone.now()
    if Kind(sent.kind) is Kind.FULL and not sent.force:
        remedy = "To submit all the same, add --force, or force=true in the API."
        require_warned(target, arrived, (), remedy)
    judging = submitting.submit(target, contents, sent.main, Kind(sent.kind), arrived=arrived)
    # No query may follow: if it failed, the caller would be told that nothing was saved.
    return Status(201, _facts(request, judging, granted) | {"state": "queued"})


@router.get("submissions/{id}", response=schemas.Submission)
def submission(request: Request, id: schemas.Id, looks: Query[schemas.Looks]) -> dict[str, Any]:
    """Get a submission's state and, once it is judged, its result. Staff see hidden cases."""
    judging, is_staff = judging_for(request.auth, id)
    ahead = 0 if judging.finished or judging.progress else queue.ahead_of(judging)
    was_held = looks.wait and not judging.finished and not ahead and hold(judging)
    if was_held:
        judging, is_staff = judging_for(request.auth, id)
    facts = _facts(request, judging, _extensions(judging.submission.user_id))
    if judging.finished:
        return facts | _outcome(judging, looks, reveal=is_staff)
    verdicts = judging.progress.split()
    return facts | {
        "state": "judging" if judging.worker else "queued",
        "ahead": ahead,
        "cases_done": sum(each != Verdict.PENDING for each in verdicts),
        "cases": len(verdicts),
        "retry_seconds": 0 if was_held else round(seconds_to_wait(judging, ahead), 3),
    }


def _extensions(user_id: int) -> dict[int, datetime]:
    own = Extension.objects.filter(member__user=user_id)
    return dict(own.values_list("problem_set", "deadline"))


def _facts(request: Request, judging: Judging, granted: dict[int, datetime]) -> dict[str, Any]:
    """Return the fields of a `ListedSubmission`, given its author's extensions."""
    submission = judging.submission
    problem_set = submission.task.problem_set if submission.task else None
    deadline = problem_set.extended_to(granted.get(problem_set.pk)) if problem_set else None
    return {
        "id": submission.pk,
        "url": request.build_absolute_uri(submission.get_absolute_url()),
        "problem": judging.problem.slug,
        "title": judging.problem.title,
        "task": submission.task_id,
        "problem_set": problem_set and problem_set.title,
        "course": problem_set and problem_set.course.title,
        "kind": submission.kind,
        "file": submission.name,
        "arrived": submission.arrived,
        "is_late": submission.kind == Kind.FULL
        and bool(deadline and submission.arrived > deadline),
        "verdict": judging.verdict,
        "score": judging.score,
    }


def _outcome(judging: Judging, looks: schemas.Looks, *, reveal: bool) -> dict[str, Any]:
    file = looks.file or judging.submission.name
    result = replace(result_of(judging, reveal=reveal), file=file, author=PurePath(file).stem)
    report = "\n".join(run_report([result], looks.format, looks.width)) if looks.format else None
    return {"state": "judged", "result": result_fields(result), "report": report}
