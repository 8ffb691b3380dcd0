"""Marks an assignment by the rules that `judge grade` has, from what the database holds.

No mark is stored, so none can be out of date. Authors and problems go by their ids as text: a
member's and a task's.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from django.db import transaction
from django.db.models import Max, QuerySet

from judge.classroom import assignment as rules
from judge.classroom import decisions
from judge.classroom.marks import scoreboard
from judge.classroom.model import Attempt, Judged
from judge.model.results import Result
from judge.standings.points import Scoreboard
from judge.web.accounts.models import User
from judge.web.courses.models import Member, Role
from judge.web.marking.models import MarkChange, Override, RubricMark
from judge.web.problemsets.models import ProblemSet, Task
from judge.web.submissions.models import Judging, JudgingQuerySet, Kind, Submission
from judge.yamlio.nodes import Place, ScalarNode

_NO_FILE = Place(ScalarNode("the site", 0, ""), "")


class Marks(NamedTuple):
    students: list[Member]
    tasks: list[Task]
    board: Scoreboard
    results: dict[tuple[int, int], Result]  # by the ids of the member and the task
    judgings: dict[tuple[int, int], Judging]  # likewise: of the submissions that count

    @property
    def totals(self) -> dict[int, float | None]:
        return {int(each.author): each.score for each in self.board.standings}


class Move(NamedTuple):
    """A mark that has changed."""

    member_id: int
    task_id: int
    before: float | None
    after: float | None


class ScoredTask(NamedTuple):
    """A task as a scoreboard knows it."""

    id: str
    max_score: float


def counting(
    problem_set: ProblemSet, students: Collection[Member] | None = None, task: Task | None = None
) -> JudgingQuerySet:
    """Return the judging of each user's last submission to each task."""
    sent = Submission.objects.filter(task__problem_set=problem_set, kind=Kind.FULL)
    if task:
        sent = sent.filter(task=task)
    if students is not None:
        sent = sent.filter(user__in=[each.user_id for each in students])
    last = sent.values("user", "task").annotate(last=Max("pk")).values("last")
    return Judging.objects.current().filter(submission__in=last)


def marks_of(
    problem_set: ProblemSet,
    only: Collection[Member] | None = None,
    instead: Collection[Judging] = (),
    task: Task | None = None,
) -> Marks:
    """Mark the whole class or `only` some of it, with the same number of queries for any class.

    The judgings in `instead` take the place of their submissions' current ones. With a `task`,
    the others are left out.
    """
    trial, judgings = {each.submission_id: each for each in instead}, []
    for current in counting(problem_set, only, task):
        judgings.append(judging := trial.get(current.submission_id, current))
        judging.submission = current.submission
    return _marks(problem_set, only, task, judgings)


def students_of(problem_set: ProblemSet) -> QuerySet[Member]:
    return Member.objects.filter(course=problem_set.course_id, role=Role.STUDENT)


def _marks(
    problem_set: ProblemSet,
    only: Collection[Member] | None,
    one: Task | None,
    counted: Iterable[Judging],
) -> Marks:
    students = list(students_of(problem_set) if only is None else only)
    chosen = problem_set.tasks.filter(pk=one.pk) if one else problem_set.tasks.all()
    tasks = list(chosen.select_related("problem").prefetch_related("rubric"))
    member_ids = {each.user_id: each.pk for each in students}
    extended = dict(problem_set.extensions.values_list("member", "deadline"))
    judgings, judged = {}, []
    for judging in counted:
        submission = judging.submission
        if submission.task_id and (member := member_ids.get(submission.user_id)):
            judgings[member, submission.task_id] = judging
            author, task = str(member), str(submission.task_id)
            extension = problem_set.deadline and extended.get(member)
            attempt = Attempt(author, task, submission.name, submission.arrived, None, extension)
            judged.append(
                Judged(attempt, replace(judging.bare_result(), author=author, problem=task))
            )
    board = scoreboard(
        _rules(problem_set, tasks, only, {key: it.submission_id for key, it in judgings.items()}),
        [ScoredTask(str(task.pk), task.problem.max_score) for task in tasks],
        {str(each.pk): each.name for each in students},
        judged,
    )
    results = {(int(each.author), int(each.problem)): each for each in board.results}
    return Marks(students, tasks, board, results, judgings)


def _rules(
    problem_set: ProblemSet,
    tasks: list[Task],
    only: Collection[Member] | None,
    submissions: Mapping[tuple[int, int], int],
) -> rules.Assignment:
    whose = {"member__role": Role.STUDENT} if only is None else {"member__in": only}
    overrides = Override.objects.filter(task__in=tasks, **whose)
    given = RubricMark.objects.given().filter(item__task__in=tasks, **whose)
    return rules.Assignment(
        title=problem_set.title,
        tasks=tuple(map(task_rules, tasks)),
        zone=problem_set.course.zone,
        deadline=problem_set.deadline,
        late=problem_set.late_policy,
        overrides=tuple(
            decisions.Override(str(it.member_id), str(it.task_id), it.score, it.reason, _NO_FILE)
            for it in overrides
        ),
        hand_marks={
            (str(member), str(task), item): rules.HandMark(points, comment)
            for member, task, submission, item, points, comment in given.values_list(
                "member", "item__task", "submission", "item__name", "points", "comment"
            )
            if points is not None and submission == submissions.get((member, task))
        },
    )


def task_rules(task: Task) -> rules.Task:
    rubric = tuple(rules.RubricItem(item.name, item.points) for item in task.rubric.all())
    return rules.Task(str(task.pk), Path(), points=task.points, rubric=rubric, style=task.style)


@contextmanager
def recording(
    problem_set: ProblemSet,
    who: User,
    why: str,
    only: Iterable[Member] | None = None,
    task: Task | None = None,
) -> Iterator[None]:
    """Run a block in one transaction, and record each mark that it changes.

    Whatever staff do that can move a mark happens in such a block.
    """
    with transaction.atomic():
        with watching(problem_set, only, task) as moves:
            yield
        record(moves, who, why)


@contextmanager
def watching(
    problem_set: ProblemSet, only: Iterable[Member] | None = None, task: Task | None = None
) -> Iterator[list[Move]]:
    """Lock a set, and yield a list that holds the marks moved by the block once that has ended.

    Call it in a transaction. On SQLite every submission waits for that, so give `only` or `task`
    if the block can reach no other marks. A query in `only` is made under the lock.
    """
    problem_set = locked(problem_set)
    students, moves = None if only is None else list(only), list[Move]()
    before = marks_of(problem_set, students, task=task)
    yield moves
    # PostgreSQL lets work arrive and be judged meanwhile, which is not the block's doing.
    # So the same judgings are marked again, but for those that the block has replaced.
    judgings = {each.submission_id: each for each in before.judgings.values()}
    current = counting(problem_set, students, task).values_list("submission", "pk")
    newer = [pk for sent, pk in current if sent in judgings and judgings[sent].pk != pk]
    judgings |= {it.submission_id: it for it in Judging.objects.current().in_bulk(newer).values()}
    after = _marks(locked(problem_set), students, task, judgings.values())
    moves += (
        Move(*whose, was.score, now.score)
        for whose, now in after.results.items()
        if (was := before.results.get(whose)) and was.score != now.score
    )


def record(moves: Iterable[Move], who: User, why: str) -> None:
    MarkChange.objects.bulk_create(MarkChange(**it._asdict(), who=who, why=why) for it in moves)


def locked(problem_set: ProblemSet) -> ProblemSet:
    """Return a set as it is stored. No other staff change its marks until the transaction ends."""
    sets = ProblemSet.objects.select_related("course").select_for_update(of=["self"])
    return sets.get(pk=problem_set.pk)


@contextmanager
def recording_all(member: Member, who: User, why: str) -> Iterator[None]:
    """Record what a block changes of one member's marks, in every assignment of her course."""
    with ExitStack() as stack:
        for problem_set in member.course.problem_sets.filter(is_contest=False).order_by("pk"):
            stack.enter_context(recording(problem_set, who, why, [member]))
        yield
