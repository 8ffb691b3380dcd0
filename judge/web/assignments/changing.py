"""What guards students' work and marks while a teacher changes a set."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from django import forms
from django.db import transaction
from django.db.models import ProtectedError, QuerySet

from judge.text import count
from judge.web.accounts.models import User
from judge.web.courses.models import Member, Role
from judge.web.marking import marks
from judge.web.marking.models import Comment, MarkChange, Override, RubricMark
from judge.web.pages.refusals import Refusal
from judge.web.problems import versions
from judge.web.problems.models import Problem
from judge.web.problemsets.models import ProblemSet, Task
from judge.web.submissions.models import Kind, Submission


def why_field() -> forms.CharField:
    """Return the field `why` of a form that is saved in `explained`."""
    return forms.CharField(
        label="Why?", max_length=500, required=False, help_text="The history of each mark keeps it."
    )


@contextmanager
def locked(problem_set: ProblemSet) -> Iterator[None]:
    """Run a block in a transaction, while nobody else changes the set or its marks."""
    with transaction.atomic():
        try:
            marks.locked(problem_set)
        except ProblemSet.DoesNotExist:
            raise Refusal(f"{problem_set} has been deleted.", 404) from None
        yield


@contextmanager
def explained(
    problem_set: ProblemSet,
    who: User,
    form: forms.BaseForm,
    only: Iterable[Member] | None = None,
    task: Task | None = None,
) -> Iterator[None]:
    """Record the marks that a block moves. Without a reason, undo it and have the form ask."""
    with locked(problem_set):
        if problem_set.is_contest:  # it has ranks, and no marks
            yield
            return
        with marks.watching(problem_set, only, task) as moves:
            yield
        if why := form.cleaned_data["why"]:
            marks.record(moves, who, why)
        elif moves:
            moved = count(len(moves), "mark")
            form.add_error("why", f"This changes {moved}. Say why, and save again.")
            transaction.set_rollback(True)


def tasks_with_work(problem_set: ProblemSet) -> set[int]:
    """Return the ids of the tasks that have marks, or submissions by anybody but the staff."""
    staff = problem_set.course.members.filter(role__gte=Role.ASSISTANT, user__isnull=False)
    sent = Submission.objects.filter(kind=Kind.FULL).exclude(user__in=staff.values("user"))
    tasks, kinds = problem_set.tasks.values("pk"), (Override, Comment, MarkChange)
    found = [sent, *(kind.objects.all() for kind in kinds)]
    marked = RubricMark.objects.filter(item__task__in=tasks).values_list("item__task", flat=True)
    used = (each.filter(task__in=tasks).values_list("task", flat=True) for each in found)
    return set(marked.union(*used))


def delete(problem_set: ProblemSet, task: Task | None = None) -> None:
    """Delete one task or the whole set, with the staff's trials and the copies made for it.

    Raise `Refusal` if students have worked on it.
    """
    doomed = task or problem_set
    refusal = Refusal(f"{doomed} has students' submissions or marks, so it must stay.", 409)
    tasks: QuerySet[Task] = problem_set.tasks.filter(**{"pk": task.pk} if task else {})
    with locked(problem_set):
        ids = {each.pk for each in tasks.select_for_update()}  # which holds back new submissions
        if ids & tasks_with_work(problem_set):
            raise refusal
        used = tasks.values_list("problem", "rejudgings__old_problem")
        copies = list(Problem.objects.filter(pk__in=set().union(*used), is_trusted=True))
        try:
            Submission.objects.filter(task__in=ids).delete()
            doomed.delete()
        except ProtectedError:
            raise refusal from None
    for copy in copies:  # this takes the course's lock, which must not be taken after a set's
        versions.delete(problem_set.course, copy)
