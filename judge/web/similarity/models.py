"""The last comparison of a set's submissions."""

import json

from django.db import models
from django.urls import reverse

from judge.classroom.passages import Comparison, Line
from judge.web.background.models import BackgroundTask
from judge.web.problemsets.models import ProblemSet, Task
from judge.web.submissions.models import Submission


class Report(models.Model):
    """Its findings stay until a newer comparison has finished."""

    problem_set = models.OneToOneField(ProblemSet, models.CASCADE, related_name="similarity")
    job = models.ForeignKey(BackgroundTask, models.SET_NULL, null=True, related_name="+")
    made = models.DateTimeField(null=True)
    newest = models.BigIntegerField(default=0)  # no submission with a higher id was looked at

    @property
    def is_running(self) -> bool:
        return bool(self.job and not self.job.is_finished)


class Coverage(models.Model):
    """How much of the work on one task was compared."""

    report = models.ForeignKey(Report, models.CASCADE, related_name="coverage")
    task = models.ForeignKey(Task, models.CASCADE, related_name="+")
    submissions = models.PositiveIntegerField()
    too_plain = models.PositiveIntegerField(default=0)  # these two are as in `Findings`
    too_long = models.PositiveIntegerField(default=0)
    error = models.TextField(blank=True)  # why none was compared


class Pair(models.Model):
    report = models.ForeignKey(Report, models.CASCADE, related_name="pairs")
    one = models.ForeignKey(Submission, models.CASCADE, related_name="+")
    other = models.ForeignKey(Submission, models.CASCADE, related_name="+")
    names = models.JSONField()  # of the two students or teams
    shares = models.JSONField()  # the shared fraction of each one's code
    marked = models.TextField()  # a `Comparison`, as JSON

    class Meta:
        ordering = ["pk"]  # they are stored with the most alike first

    def get_absolute_url(self) -> str:
        """Return an address that still holds after the next comparison."""
        return reverse("similarity:pair", args=[self.one_id, self.other_id])

    def comparison(self) -> Comparison:
        passages, sides = json.loads(self.marked)
        listed = ({name: [Line(*it) for it in side[name]] for name in side} for side in sides)
        return Comparison(passages, tuple(listed))
