"""A task's submissions, judged again."""

from django.db import models

from judge.web.accounts.models import User
from judge.web.problems.models import Problem
from judge.web.problemsets.models import Task
from judge.web.submissions.models import Judging


class Rejudging(models.Model):
    """A preview, until it is applied. A discarded one is deleted, with its judgings."""

    task = models.ForeignKey(Task, models.CASCADE, related_name="rejudgings")
    old_problem = models.ForeignKey(Problem, models.PROTECT, related_name="+")
    problem = models.ForeignKey(Problem, models.PROTECT, related_name="+")  # maybe the same
    judgings = models.ManyToManyField(Judging, related_name="rejudgings")
    started = models.DateTimeField(auto_now_add=True)
    applied = models.DateTimeField(null=True)
    who = models.ForeignKey(User, models.PROTECT, related_name="+")  # started it, or applied it
    why = models.TextField(blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["task"], condition=models.Q(applied=None), name="one_preview"
            )
        ]

    @property
    def changes_version(self) -> bool:
        return self.problem_id != self.old_problem_id
