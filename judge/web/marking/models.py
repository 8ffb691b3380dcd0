"""What people decide about marks, and the history of every mark."""

from django.db import models
from django.db.models.functions import Coalesce

from judge.web.accounts.models import User
from judge.web.courses.models import Member
from judge.web.problemsets.models import Task
from judge.web.submissions.models import SourceFile, Submission


def _or_zero(field: str) -> Coalesce:
    """Return an id for a unique constraint, in which two nulls would count as different."""
    return Coalesce(field, 0, output_field=models.BigIntegerField())


class RubricItem(models.Model):
    """A part of a task's mark that a person gives."""

    task = models.ForeignKey(Task, models.CASCADE, related_name="rubric")
    name = models.CharField(max_length=100)
    points = models.FloatField()

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["task", "name"], name="item_once")]


class RubricMarkQuerySet(models.QuerySet["RubricMark"]):
    def given(self) -> "RubricMarkQuerySet":
        """Return those that have points, out of what their item is worth now."""
        return self.filter(points__isnull=False, out_of=models.F("item__points"))


class RubricMark(models.Model):
    """What a marker gave one submission for one item. It never stands for another submission."""

    item = models.ForeignKey(RubricItem, models.PROTECT, related_name="marks")
    member = models.ForeignKey(Member, models.PROTECT, related_name="rubric_marks")
    # There is none if she had submitted nothing.
    submission = models.ForeignKey(Submission, models.PROTECT, null=True, related_name="+")
    points = models.FloatField(null=True)  # a comment can be saved before the points
    out_of = models.FloatField(null=True)  # the item's points when these were given
    comment = models.TextField(blank=True)

    objects = RubricMarkQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint("item", "member", _or_zero("submission"), name="marked_once")
        ]


class Comment(models.Model):
    """A marker's words on one line of a file or, with no file, on the work as a whole."""

    task = models.ForeignKey(Task, models.PROTECT, related_name="comments")
    member = models.ForeignKey(Member, models.PROTECT, related_name="comments")
    submission = models.ForeignKey(Submission, models.PROTECT, null=True, related_name="+")
    file = models.ForeignKey(SourceFile, models.PROTECT, null=True, related_name="+")
    line = models.PositiveIntegerField(default=0)  # of the file's listing
    text = models.TextField()
    who = models.ForeignKey(User, models.PROTECT, related_name="+")  # who last wrote it

    class Meta:
        constraints = [
            models.UniqueConstraint(
                "task",
                "member",
                _or_zero("submission"),
                _or_zero("file"),
                "line",
                name="commented_once",
            )
        ]


class Override(models.Model):
    """A mark that a teacher sets in place of the one that the rules give."""

    task = models.ForeignKey(Task, models.PROTECT, related_name="overrides")
    member = models.ForeignKey(Member, models.PROTECT, related_name="overrides")
    score = models.FloatField()
    reason = models.TextField()
    time = models.DateTimeField(auto_now=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["task", "member"], name="overridden_once")]


class MarkChange(models.Model):
    """A change of a mark by anything but the student's own submission. It is never edited."""

    task = models.ForeignKey(Task, models.PROTECT, related_name="mark_changes")
    member = models.ForeignKey(Member, models.PROTECT, related_name="mark_changes")
    part = models.TextField(blank=True)  # a rubric item or the override, or else the whole mark
    before = models.FloatField(null=True)
    after = models.FloatField(null=True)
    who = models.ForeignKey(User, models.PROTECT, related_name="+")
    why = models.TextField()
    time = models.DateTimeField(auto_now_add=True)
