"""A problem that submissions can be judged on."""

from pathlib import Path

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from judge.web.accounts.models import User
from judge.web.background.models import BackgroundTask
from judge.web.courses.models import Course


class ProblemQuerySet(models.QuerySet["Problem"]):
    def newest(self) -> "ProblemQuerySet":
        """Leave out those that a version which loads has replaced."""
        return self.exclude(successors__is_ready=True)

    def settable(self, course: Course) -> "ProblemQuerySet":
        """Return the newest version that loads of each problem that a course has added."""
        own = self.filter(course=course, is_ready=True, is_trusted=False)
        return own.newest().order_by("title", "pk")

    def unfailed(self) -> "ProblemQuerySet":
        """Return those that load, and those that are still being verified."""
        return self.filter(models.Q(is_ready=True) | models.Q(verification__is_finished=False))


class Problem(models.Model):
    """A problem of the catalogue, or a course's own, whose files then never change.

    A course's problem is mended by adding another, which `replaces` it. Only one that loads is
    ever replaced, and by at most one that loads, so those versions form a line.
    """

    course = models.ForeignKey(Course, models.PROTECT, null=True, related_name="problems")
    slug = models.CharField(max_length=255)  # the engine's id for it, which later versions keep
    title = models.CharField(max_length=255)
    listed_as = models.CharField(max_length=255, blank=True)  # the id of the catalogue's original
    replaces = models.ForeignKey("self", models.PROTECT, null=True, related_name="successors")
    added = models.DateTimeField(default=timezone.now)
    # The rest is only for a course's own.
    path = models.CharField(max_length=1000, blank=True)  # of its main file, in the data folder
    is_trusted = models.BooleanField(default=False)  # it is an unchanged copy from the catalogue
    is_ready = models.BooleanField(default=False)  # it loads, so it can be set
    time_limit = models.FloatField(null=True)  # a derived one, which must not change in mid-term
    max_score = models.FloatField(default=0)
    # And this only for one that a teacher has uploaded or edited.
    given_title = models.CharField(max_length=255, blank=True)  # it outranks that of the files
    added_by = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    verification = models.OneToOneField(
        BackgroundTask, models.SET_NULL, null=True, related_name="+"
    )
    findings = models.JSONField(default=list)  # each has a `check`, a `result` and a `message`
    is_unsound = models.BooleanField(default=False)  # one of them is a fault

    objects = ProblemQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["slug"], condition=models.Q(course=None), name="listed_once"
            )
        ]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        """Return the address of the staff's page for a course's own problem."""
        return reverse("problems:show", args=[self.pk])

    @property
    def file(self) -> Path:
        return Path(settings.SITE_DIR, self.path)

    @property
    def is_verifying(self) -> bool:
        return bool(self.verification and not self.verification.is_finished and not self.is_ready)
