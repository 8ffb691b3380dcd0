"""What an assignment's page tells one member: the rules, and how she stands at each problem."""

from collections import defaultdict
from datetime import datetime
from typing import NamedTuple

from django.db.models import Count

from judge.classroom.times import format_period
from judge.web.courses.models import Member
from judge.web.marking.marks import students_of, task_rules
from judge.web.problemsets.access import tasks_for
from judge.web.problemsets.models import ProblemSet, Task
from judge.web.submissions.models import Judging, Kind, Submission
from judge.web.submissions.submitting import attempts_after


class Row(NamedTuple):
    task: Task
    most: float  # the points of the tests, the style and the rubric together
    last: Judging | None
    score: float | None  # the points that its tests earn, before any penalty
    is_late: bool
    attempts_left: int | None


def rows_for(assignment: ProblemSet, member: Member, deadline: datetime | None) -> list[Row]:
    own = Judging.objects.current().filter(
        submission__task__problem_set=assignment, submission__user=member.user_id
    )
    attempts, rows = defaultdict(list), []
    for judging in own.defer("summary").order_by("submission"):
        attempts[judging.submission.task_id].append(judging)
    for task in tasks_for(member, assignment).prefetch_related("rubric"):
        rules, last = task_rules(task), next(reversed(attempts[task.pk]), None)
        score = (
            rules.scaled(last.score, last.max_score) if last and last.score is not None else None
        )
        is_late = bool(last and deadline and last.submission.arrived > deadline)
        left = attempts_after((each.verdict for each in attempts[task.pk]), assignment, member)
        rows.append(Row(task, rules.most(task.problem.max_score), last, score, is_late, left))
    return rows


def submitters(assignment: ProblemSet) -> dict[int, int]:
    """Return how many students have submitted, by the id of each task that any has."""
    sent = Submission.objects.filter(
        task__problem_set=assignment,
        kind=Kind.FULL,
        user__in=students_of(assignment).values("user"),
    )
    return dict(sent.values_list("task").annotate(Count("user", distinct=True)))


def late_rule(assignment: ProblemSet) -> str:
    """Say in words what becomes of late work."""
    if not (deadline := assignment.deadline):
        return "There is no deadline."
    late, closing = assignment.late_policy, assignment.closing(deadline)
    if closing == deadline:
        return "Late work is not taken."
    rate = f" for each {late.per} begun" if late.per else ""
    loss = f"{late.percent:f}% of its mark{rate}" if late.percent else "nothing"
    end = f", and is taken for {format_period(closing - deadline)}" if closing else ""
    return f"Late work loses {loss}{end}."
