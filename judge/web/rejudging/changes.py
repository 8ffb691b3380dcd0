"""What applying a finished preview would change."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from judge.classroom.assignment import Scoring
from judge.model.results import Result
from judge.verdicts import Verdict
from judge.web.marking.marks import counting, marks_of
from judge.web.rejudging.models import Rejudging
from judge.web.rejudging.previews import current_of, usable
from judge.web.submissions.models import Judging


class Outcome(NamedTuple):
    verdict: Verdict
    score: float | None
    max_score: float

    @classmethod
    def of(cls, result: Result) -> "Outcome":
        return cls(result.verdict, result.score, result.max_score)


class Change(NamedTuple):
    """A student's mark or a contest's verdict that would change."""

    who: str
    submission_id: int
    before: Outcome
    after: Outcome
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
    before = marks_of(problem_set, task=preview.task)
    instead = list(last.defer("record", "all_failed"))
    after = marks_of(problem_set, instead=instead, task=preview.task)
    for student in before.students:
        key = student.pk, preview.task_id
        old, new = before.judgings.get(key), after.judgings.get(key)
        # She may have submitted again between the two markings.
        if old and new and old != new and old.submission_id == new.submission_id:
            marks = before.results[key], after.results[key]
            if is_unmarked := marks[0].score is None and marks[1].score is None:
                marks = old.bare_result(), new.bare_result()
            was, now = map(Outcome.of, marks)
            if was.score != now.score:
                yield Change(student.name, old.submission_id, was, now, old.pk, new.pk, is_unmarked)


def _verdicts(preview: Rejudging) -> Iterator[Change]:
    """Yield each submission whose verdict would change, or its score if the contest counts it."""
    columns = "submission", "pk", "verdict", "score", "max_score"
    new = {row[0]: row[1:] for row in usable(preview).values_list(*columns)}
    names = "submission__team__name", "submission__user__name", "submission__user__username"
    current = current_of(preview.task).order_by("submission").values_list(*columns, *names)
    has_points = preview.task.problem_set.scoring == Scoring.POINTS
    for submission, old_id, verdict, score, most, *known_as in current:
        if submission in new:
            new_id, new_verdict, new_score, new_most = new[submission]
            if verdict != new_verdict or (has_points and score != new_score):
                was = Outcome(Verdict(verdict), score, most)
                now = Outcome(Verdict(new_verdict), new_score, new_most)
                yield Change(next(filter(None, known_as)), submission, was, now, old_id, new_id)


def with_causes(changes: Iterable[Change]) -> list[tuple[Change, Cause]]:
    pks = [pk for each in changes for pk in (each.old_id, each.new_id)]
    failed = dict(Judging.objects.filter(pk__in=pks).values_list("pk", "all_failed"))

    def only(pk: int, other: int) -> list[str]:
        others = set(failed.get(other, ()))
        return [name for name in failed.get(pk, ()) if name not in others]

    return [(it, Cause(only(it.new_id, it.old_id), only(it.old_id, it.new_id))) for it in changes]
