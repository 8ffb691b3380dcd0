"""Finds the marks that are still lacking, many times faster than marking the class would."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from django.db.models import Q

from judge.classroom.assignment import Assignment
from judge.classroom.steps import needs_review
from judge.web.marking.marks import counting, students_of, task_rules
from judge.web.marking.models import Override, RubricMark
from judge.web.problemsets.models import ProblemSet

_HAS_REVIEW = Q(summary__contains='"review":{')


class Outstanding(NamedTuple):
    """The ids of the member and the task of each result that has no mark. One can be in both."""

    unmarked: set[tuple[int, int]]  # a person must give points
    unjudged: set[tuple[int, int]]  # it is waiting, or the judge failed


def outstanding(problem_set: ProblemSet) -> Outstanding:
    tasks = {it.pk: task_rules(it) for it in problem_set.tasks.prefetch_related("rubric")}
    members = dict(students_of(problem_set).exclude(user=None).values_list("user", "pk"))
    last = counting(problem_set).filter(
        submission__user__in=students_of(problem_set).values("user")
    )
    sent, unjudged = {}, set()
    for user, task, submission, score in last.values_list(
        "submission__user", "submission__task", "submission", "score"
    ):
        sent[whose := (members.get(user, 0), task)] = submission
        if score is None:
            unjudged.add(whose)
    marks = RubricMark.objects.given().filter(
        item__task__in=tasks, member__in=students_of(problem_set)
    )
    given = Counter(
        (member, task)
        for member, task, submission in marks.values_list("member", "item__task", "submission")
        if submission == sent.get((member, task))
    )
    unmarked = {it for it in (*sent, *given) if given[it] < len(tasks[it[1]].rubric)}
    rules = Assignment(tasks=tuple(tasks.values()))
    for judging in last.filter(submission__task__style__gt=0).exclude(_HAS_REVIEW):
        own = judging.submission
        if needs_review(rules, replace(judging.bare_result(), problem=str(own.task_id))):
            unmarked.add((members.get(own.user_id, 0), own.task_id or 0))
    overridden = set(Override.objects.filter(task__in=tasks).values_list("member", "task"))
    return Outstanding(unmarked - overridden, unjudged - overridden)
