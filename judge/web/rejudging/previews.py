"""Starts, applies and discards a preview. Each holds the task's lock, which submitting takes too.

Applying changes only marks that the preview showed. So a submission that was sent and judged during
a preview keeps its judging, and goes into a second preview. No more can follow, since the task then
has the new version.
"""

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from judge.verdicts import Verdict
from judge.web.accounts.models import User
from judge.web.marking.marks import locked, recording
from judge.web.pages.refusals import Refusal
from judge.web.problems.models import Problem
from judge.web.problems.versions import newest_of
from judge.web.problemsets.models import Task
from judge.web.rejudging.models import Rejudging
from judge.web.submissions import queue
from judge.web.submissions.models import Judging, JudgingQuerySet


def current_of(task: Task) -> JudgingQuerySet:
    return Judging.objects.current().filter(submission__task=task)


def usable(preview: Rejudging) -> JudgingQuerySet:
    """Return the judgings that will count. A judge error must not take the place of a mark."""
    found = Judging.objects.filter(rejudgings=preview)
    return found.exclude(finished=None).exclude(verdict=Verdict.JE)


def latecomers(preview: Rejudging) -> JudgingQuerySet:
    """Return the judgings on another version of the submissions that a preview does not hold."""
    others = current_of(preview.task).exclude(submission__in=preview.judgings.values("submission"))
    return others.exclude(problem=preview.problem_id)


@transaction.atomic
def start(task: Task, who: User, problem_id: int, *, only_leftovers: bool = False) -> Rejudging:
    """Judge a task's submissions again, on its own version or on the newest.

    The leftovers are those with a judge error, and those that were judged on another version.
    """
    task = _locked(task)
    if task.rejudgings.filter(applied=None).exists():
        raise Refusal(f"{task} has a preview already. Apply it or discard it first.", 409)
    own = task.problem
    versions = list(Problem.objects.filter(course=own.course_id, slug=own.slug))
    if not (problem := {it.pk: it for it in (own, newest_of(own, versions))}.get(problem_id)):
        raise Refusal(f"{task} has another version by now. Reload the page.", 409)
    chosen = current_of(task).order_by("submission")
    if only_leftovers:
        chosen = chosen.filter(Q(verdict=Verdict.JE) | ~Q(problem=problem))
    preview = task.rejudgings.create(old_problem=own, problem=problem, who=who)
    preview.judgings.add(*queue.enqueue_again(chosen.values_list("submission", flat=True), problem))
    return preview


@transaction.atomic
def apply(task: Task, pk: int, who: User, why: str) -> Rejudging | None:
    """Make a preview count, and return the second one that latecomers need, if there are any."""
    task = _locked(task)
    preview = _open_preview(task, pk)
    if preview.old_problem_id != task.problem_id:
        raise Refusal("Another version of this problem is in use by now. Discard the preview.", 409)
    if preview.judgings.filter(finished=None).exists():
        raise Refusal("This preview has not finished yet.", 409)
    with recording(task.problem_set, who, why, task=task):
        task.problem = preview.problem
        task.save(update_fields=["problem"])
        new = usable(preview)
        current_of(task).filter(submission__in=new.values("submission")).update(is_current=False)
        new.update(is_current=True)
        _move_waiting(task)
        preview.applied, preview.who, preview.why = timezone.now(), who, why
        preview.save()
    if latecomers(preview).exists():
        return start(task, who, task.problem_id, only_leftovers=True)
    return None


@transaction.atomic
def discard(task: Task, pk: int) -> None:
    preview = _open_preview(_locked(task), pk)
    preview.judgings.only("pk").delete()
    preview.delete()


def _move_waiting(task: Task) -> None:
    """Put the submissions that have no verdict yet on the task's version, in their old turns."""
    old = list(current_of(task).waiting().exclude(problem=task.problem))
    Judging.objects.filter(pk__in=[each.pk for each in old]).update(is_current=False)
    Judging.objects.bulk_create(
        Judging(submission_id=it.submission_id, problem=task.problem, turn=it.turn) for it in old
    )


def _locked(task: Task) -> Task:
    """Return a task as it is now. Its set is locked first, as by all who change marks."""
    locked(task.problem_set)
    if not (found := Task.objects.select_for_update().filter(pk=task.pk).first()):
        raise Refusal("This problem has been removed meanwhile.", 409)
    return found


def _open_preview(task: Task, pk: int) -> Rejudging:
    if not (preview := task.rejudgings.filter(pk=pk, applied=None).first()):
        raise Refusal("This preview has been applied or discarded already.", 409)
    return preview
