"""What people decide about marks, and the history of every mark."""

from django.db import models

from judge.web.accounts.models import User
from judge.web.courses.models import Member
from judge.web.problemsets.models import Task


class RubricItem(models.Model):
    """A part of a task's mark that a person gives."""

    task = models.ForeignKey(Task, models.CASCADE, related_name="rubric")
    name = models.CharField(max_length=100)
    points = models.FloatField()

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["task", "name"], name="item_once")]


class RubricMark(models.Model):
    item = models.ForeignKey(RubricItem, models.CASCADE, related_name="marks")
    member = models.ForeignKey(Member, models.PROTECT, related_name="rubric_marks")
    points = models.FloatField()
    comment = models.TextField(blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["item", "member"], name="marked_once")]


class Override(models.Model):
    """A mark that a teacher sets in place of the one that the rules give."""

    task = models.ForeignKey(Task, models.CASCADE, related_name="overrides")
    member = models.ForeignKey(Member, models.PROTECT, related_name="overrides")
    score = models.FloatField()
    reason = models.TextField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["task", "member"], name="overridden_once")]


class MarkChange(models.Model):
    """A change of a mark by anything but the student's own submission. It is never edited."""

    task = models.ForeignKey(Task, models.PROTECT, related_name="mark_changes")
    member = models.ForeignKey(Member, models.PROTECT, related_name="mark_changes")
    before = models.FloatField(null=True)
    after = models.FloatField(null=True)
    who = models.ForeignKey(User, models.PROTECT, related_name="+")
    why = models.TextField()
    time = models.DateTimeField(auto_now_add=True)
