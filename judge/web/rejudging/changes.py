"""What applying a finished preview would change."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from django.db.models import F, OuterRef, Q, Subquery

from judge.classroom.assignment import Scoring
from judge.model.results import Result
from judge.web.marking.marks import counting, marks_of
from judge.web.rejudging.models import Rejudging
from judge.web.rejudging.previews import usable
from judge.web.submissions.models import Judging


class Change(NamedTuple):
    """A student's mark or a contest's verdict that would change."""

    who: str
    submission_id: int
    before: Result
    after: Result
    old_id: int  # of the two judgings
    new_id: int
    is_of_tests: bool = False  # she has no mark yet, so these are the points of the tests alone


class Cause(NamedTuple):
    """The names of the cases in which two judgings differ."""

    failed: list[str]
    no_longer_failed: list[str]


def changes_of(preview: Rejudging) -> list[Change]:
    is_contest = preview.task.problem_set.is_contest
    return list(_verdicts(preview) if is_contest else _marks(preview))


def _marks(preview: Rejudging) -> Iterator[Change]:
    problem_set = preview.task.problem_set
    last = usable(preview).filter(submission__in=counting(problem_set).values("submission"))
    before = marks_of(problem_set)
    after = marks_of(problem_set, instead=list(last.defer("record", "all_failed")))
    for student in before.students:
        key = student.pk, preview.task_id
        old, new = before.judgings.get(key), after.judgings.get(key)
        # She may have submitted again between the two markings.
        if old and new and old != new and old.submission_id == new.submission_id:
            marks = before.results[key], after.results[key]
            if is_unmarked := marks[0].score is None and marks[1].score is None:
                marks = old.bare_result(), new.bare_result()
            if marks[0].score != marks[1].score:
                yield Change(student.name, old.submission_id, *marks, old.pk, new.pk, is_unmarked)


def _verdicts(preview: Rejudging) -> Iterator[Change]:
    """Yield each submission whose verdict would change, or its score if the contest counts it."""
    new = usable(preview).filter(submission=OuterRef("submission"))
    found = Judging.objects.current().filter(submission__task=preview.task_id)
    found = found.alias(
        new_verdict=Subquery(new.values("verdict")), new_score=Subquery(new.values("score"))
    )
    differs = ~Q(verdict=F("new_verdict"))
    if preview.task.problem_set.scoring == Scoring.POINTS:
        differs |= ~Q(score=F("new_score"))
    found = found.filter(differs, new_verdict__isnull=False).order_by("submission")
    twins = usable(preview).filter(submission__in=found.values("submission"))
    by_submission = {it.submission_id: it for it in twins.defer("record", "all_failed")}
    for old in found.select_related("submission__user", "submission__team"):
        sent = old.submission
        if twin := by_submission.get(sent.pk):
            results = old.bare_result(), twin.bare_result()
            yield Change(str(sent.team or sent.user), sent.pk, *results, old.pk, twin.pk)


def with_causes(changes: Iterable[Change]) -> list[tuple[Change, Cause]]:
    pks = [pk for each in changes for pk in (each.old_id, each.new_id)]
    failed = dict(Judging.objects.filter(pk__in=pks).values_list("pk", "all_failed"))

    def only(pk: int, other: int) -> list[str]:
        others = set(failed.get(other, ()))
        return [name for name in failed.get(pk, ()) if name not in others]

    return [(it, Cause(only(it.new_id, it.old_id), only(it.old_id, it.new_id))) for it in changes]
