"""Compares the submissions that count, in the background, and stores the report."""

import json

from django.db import transaction
from django.db.models import Max, Min, Q
from django.utils import timezone

from judge.classroom.model import Attempt, HandIn
from judge.classroom.similarity import findings
from judge.errors import JudgeError
from judge.text import printable
from judge.verdicts import Verdict
from judge.web.background.models import BackgroundTask
from judge.web.marking.marks import locked
from judge.web.problems.loading import loaded
from judge.web.problemsets.models import ProblemSet, Task
from judge.web.progress.entrants import entrants, entries, key_of
from judge.web.similarity.models import Coverage, Pair, Report
from judge.web.submissions.models import JudgingQuerySet


def start(problem_set: ProblemSet) -> None:
    """Queue a comparison, unless one is queued already."""
    with transaction.atomic():
        report, _ = Report.objects.get_or_create(problem_set=locked(problem_set))
        if not report.is_running:
            report.job = BackgroundTask.queue(compare, report.pk)
            report.save(update_fields=["job"])


def compare(report_id: int) -> None:
    if not (report := Report.objects.filter(pk=report_id).first()):  # its set has been deleted
        return
    problem_set, began = report.problem_set, timezone.now()
    newest, names = _newest(problem_set), entrants(problem_set)
    sent, coverage, pairs = entries(problem_set).filter(submission__lte=newest), [], []
    tasks = list(problem_set.tasks.select_related("problem"))
    for done, task in enumerate(tasks):
        if report.job:
            report.job.report(done, len(tasks))
        covered, found = _compared(report, task, _counting(task, sent, names))
        coverage.append(covered)
        pairs += found
    with transaction.atomic():
        if Report.objects.filter(pk=report_id).update(made=began, newest=newest):
            kept = set(problem_set.tasks.values_list("pk", flat=True))  # one may have been removed
            report.coverage.all().delete()
            report.pairs.all().delete()
            Coverage.objects.bulk_create(each for each in coverage if each.task_id in kept)
            Pair.objects.bulk_create(sorted(pairs, key=lambda it: -sum(it.shares)), batch_size=200)


def _newest(problem_set: ProblemSet) -> int:
    """Return the id of the last submission to look at. In a contest, its verdict must be known."""
    waiting = Min("submission", filter=Q(finished=None))
    ids = entries(problem_set).aggregate(last=Max("submission", default=0), waiting=waiting)
    return int(ids["waiting"] - 1 if problem_set.is_contest and ids["waiting"] else ids["last"])


def _counting(task: Task, sent: JudgingQuerySet, names: dict[str, str]) -> list[HandIn]:
    """Return each one's last submission or, in a contest, the first of her best."""
    found = sent.filter(submission__task=task).only("submission", "verdict", "score")
    judgings = list(found.order_by("submission"))
    if task.problem_set.is_contest:
        judgings.sort(key=lambda it: (it.verdict == Verdict.AC, it.score or 0, -it.submission_id))
    last = {key_of(it.submission.team_id, it.submission.user_id): it.submission for it in judgings}
    return [
        HandIn(Attempt(names[key], task.problem.slug, str(each.pk)), each.for_engine)
        for key, each in sorted(last.items(), key=lambda it: it[1].pk)
        if key in names
    ]


def _compared(report: Report, task: Task, hand_ins: list[HandIn]) -> tuple[Coverage, list[Pair]]:
    coverage = Coverage(report=report, task=task, submissions=len(hand_ins))
    try:
        pairs, coverage.too_plain, coverage.too_long = findings(hand_ins, loaded(task.problem))
    except JudgeError as error:  # without the problem, its starters would look like copying
        pairs, coverage.error = {}, printable(str(error))
    return coverage, [
        Pair(
            report=report,
            one_id=int(pair.files[0]),
            other_id=int(pair.files[1]),
            names=pair.authors,
            shares=pair.shares,
            marked=json.dumps(comparison),
        )
        for pair, comparison in pairs.items()
    ]
