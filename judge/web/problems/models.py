"""A problem that submissions can be judged on."""

from pathlib import Path

from django.conf import settings
from django.db import models

from judge.web.courses.models import Course


class ProblemQuerySet(models.QuerySet["Problem"]):
    def settable(self, course: Course) -> "ProblemQuerySet":
        """Return the newest version that loads of each problem that a course has added."""
        own = self.filter(course=course, is_ready=True, is_trusted=False)
        return own.exclude(successors__is_ready=True).order_by("title", "pk")


class Problem(models.Model):
    """A problem of the catalogue, or a course's own, whose files then never change.

    A course's problem is mended by adding another, which `replaces` it.
    """

    course = models.ForeignKey(Course, models.PROTECT, null=True, related_name="problems")
    slug = models.CharField(max_length=255)  # the engine's id for it
    title = models.CharField(max_length=255)
    listed_as = models.CharField(max_length=255, blank=True)  # the id of the catalogue's original
    replaces = models.ForeignKey("self", models.PROTECT, null=True, related_name="successors")
    # The rest is only for a course's own.
    path = models.CharField(max_length=1000, blank=True)  # of its main file, in the data folder
    is_trusted = models.BooleanField(default=False)  # it is an unchanged copy from the catalogue
    is_ready = models.BooleanField(default=False)  # it loads, so it can be set
    time_limit = models.FloatField(null=True)  # a derived one, which must not change in mid-term
    max_score = models.FloatField(default=0)

    objects = ProblemQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["slug"], condition=models.Q(course=None), name="listed_once"
            )
        ]

    def __str__(self) -> str:
        return self.title

    @property
    def file(self) -> Path:
        return Path(settings.SITE_DIR, self.path)
