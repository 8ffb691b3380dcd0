"""What was submitted, which never changes, and each judging of it."""

import json
from functools import cached_property

from django.db import models
from django.urls import reverse

from judge.languages.registry import Language, language_of
from judge.model import submission as engine
from judge.model.results import Result
from judge.store import codec
from judge.verdicts import Verdict
from judge.web.accounts.models import User
from judge.web.problems.models import Problem
from judge.web.problemsets.models import Task, Team


class Kind(models.TextChoices):
    """What is judged. The last two are trial runs: they never count, and only the last is kept."""

    FULL = "full"
    EXAMPLES = "examples"
    INPUT = "input"


class Submission(models.Model):
    user = models.ForeignKey(User, models.PROTECT, related_name="submissions", db_index=False)
    task = models.ForeignKey(Task, models.PROTECT, null=True, related_name="submissions")
    team = models.ForeignKey(Team, models.PROTECT, null=True, related_name="submissions")
    kind = models.CharField(max_length=8, choices=Kind, default=Kind.FULL)
    name = models.CharField(max_length=255)  # of its main file
    size = models.PositiveIntegerField(default=0)  # of all its files, in bytes
    arrived = models.DateTimeField()
    own_input = models.TextField(blank=True)

    class Meta:
        indexes = [models.Index(fields=["user", "arrived"])]

    def get_absolute_url(self) -> str:
        return reverse("submissions:show", args=[self.pk])

    @property
    def language(self) -> Language:
        return language_of(self.name)

    @property
    def is_editable(self) -> bool:
        return not self.name.lower().endswith(".ipynb")

    def for_engine(self) -> engine.Submission:
        files = {file.name: bytes(file.content) for file in self.files.all()}
        return self.language.submission(self.name, files)


class SourceFile(models.Model):
    submission = models.ForeignKey(Submission, models.CASCADE, related_name="files")
    name = models.CharField(max_length=255)
    content = models.BinaryField()


class JudgingQuerySet(models.QuerySet["Judging"]):
    def current(self) -> "JudgingQuerySet":
        """Return one judging for each submission, without the trial runs and the long records."""
        chosen = self.filter(is_current=True, submission__kind=Kind.FULL)
        return chosen.select_related("submission").defer("record", "all_failed")

    def waiting(self) -> "JudgingQuerySet":
        return self.filter(finished=None)


class Judging(models.Model):
    """One submission on one version of its problem. The unfinished ones are the queue.

    Each submission has exactly one that is current. Others are rejudgings that have not been
    applied, or those that one has replaced.
    """

    submission = models.ForeignKey(Submission, models.CASCADE, related_name="judgings")
    problem = models.ForeignKey(Problem, models.PROTECT, related_name="judgings")
    is_current = models.BooleanField(default=True)
    # Its place in the queue; see queue.py.
    turn = models.BigIntegerField(default=0)
    tries = models.PositiveSmallIntegerField(default=0)
    worker = models.CharField(max_length=32, blank=True)
    leased_until = models.DateTimeField(null=True)
    progress = models.TextField(blank=True)  # each case's verdict so far, or PENDING
    # The outcome, which is written once.
    finished = models.DateTimeField(null=True)
    verdict = models.CharField(max_length=8, default=Verdict.PENDING.value)
    score = models.FloatField(null=True)  # the problem's own, and none for a judge error
    max_score = models.FloatField(default=0)
    failed_case = models.TextField(blank=True)  # the name of the first
    all_failed = models.JSONField(default=list)  # the name of each, to compare two judgings by
    digest = models.CharField(max_length=64, blank=True)  # of the cases that it was judged on
    expected = models.BinaryField(null=True)  # the packed answer to the user's own input
    summary = models.TextField(blank=True)  # a `Result` without its cases, as JSON
    record = models.TextField(blank=True)  # unredacted: only results.py may read it

    objects = JudgingQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["submission"], condition=models.Q(is_current=True), name="one_current"
            )
        ]
        indexes = [
            models.Index(fields=["turn", "id"], condition=models.Q(finished=None), name="queue")
        ]

    @property
    def outcome(self) -> Verdict:
        return Verdict(self.verdict)

    def bare_result(self) -> Result:
        """Return the result without any case, which is all that a mark or a rank needs."""
        if not self.finished:
            message = "it has not been judged yet"
            return Result("", "", self.submission.name, Verdict.PENDING, message, None, 1)
        return self._summarised

    @cached_property
    def _summarised(self) -> Result:
        result: Result = codec.typed(Result, json.loads(self.summary))
        return result


class Draft(models.Model):
    """What a user last typed for one problem in one language."""

    user = models.ForeignKey(User, models.CASCADE, related_name="drafts", db_index=False)
    place = models.CharField(max_length=300)  # the address of the page
    language = models.CharField(max_length=64)
    code = models.TextField()
    saved = models.DateTimeField(auto_now=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["user", "place", "language"], name="one_draft")
        ]
