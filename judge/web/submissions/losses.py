"""What a student would lose by submitting again, which she must have been told beforehand."""

from collections.abc import Collection
from datetime import datetime
from decimal import Decimal
from enum import StrEnum

from judge.classroom.assignment import Due
from judge.classroom.model import Attempt
from judge.web.pages.refusals import Refusal
from judge.web.problemsets.models import ProblemSet
from judge.web.submissions.access import Target
from judge.web.submissions.submitting import why_closed


class Loss(StrEnum):
    LATE = "late"  # the new work has a higher penalty than the work that it replaces
    RUBRIC = "rubric"  # points that she has been shown


def losses_of(target: Target, now: datetime) -> dict[Loss, str]:
    """Return each loss with a sentence that warns of it. There are none if nothing is taken."""
    if not (target.task and target.member) or target.member.is_staff or why_closed(target, now):
        return {}
    problem_set, deadline, found = target.task.problem_set, target.deadline(), {}
    sent = target.attempts().values_list("submission", "submission__arrived")
    last, arrived = sent.first() or (None, now)
    if (penalty := _penalty(problem_set, deadline, now)) > _penalty(problem_set, deadline, arrived):
        found[Loss.LATE] = (
            "The deadline has passed. A submission now replaces your last one, "
            f"and loses {penalty.normalize():f}%."
        )
    marked = target.member.rubric_marks.given().filter(item__task=target.task, submission=last)
    if problem_set.is_released and marked.exists():
        found[Loss.RUBRIC] = (
            "Your work has been marked. If you submit again, "
            "you lose its rubric points until the new work is marked."
        )
    return found


def require_warned(target: Target, now: datetime, warned: Collection[str], remedy: str) -> None:
    """Raise `Refusal` if a submission would bring a loss that she has not been warned of."""
    if untold := [text for loss, text in losses_of(target, now).items() if loss not in warned]:
        raise Refusal(" ".join([*untold, "Nothing has been submitted.", remedy]), 409)


def _penalty(problem_set: ProblemSet, deadline: datetime | None, time: datetime) -> Decimal:
    loss = problem_set.late_policy.loss(Attempt("", "", "", time), Due(deadline), None)
    return loss.percent if loss else Decimal()
