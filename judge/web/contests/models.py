"""What is asked, answered and announced in a contest."""

from django.db import models

from judge.web.accounts.models import User
from judge.web.problemsets.models import ProblemSet, Task


class Clarification(models.Model):
    """An entrant's question and its answer, or an announcement: an answer that nobody asked for."""

    contest = models.ForeignKey(ProblemSet, models.CASCADE, related_name="clarifications")
    task = models.ForeignKey(Task, models.SET_NULL, null=True, blank=True, related_name="+")
    asker = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    question = models.TextField(blank=True)
    asked = models.DateTimeField(null=True)
    answerer = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    answer = models.TextField(blank=True)
    answered = models.DateTimeField(null=True)  # when the answer was last changed
    is_public = models.BooleanField(default=False)  # or else only the asker's team sees it

    @property
    def version(self) -> str:
        return self.answered.isoformat() if self.answered else ""
