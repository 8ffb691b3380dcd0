"""Assignments and contests, with their tasks, extensions and teams."""

from datetime import datetime, timedelta
from decimal import Decimal

from django.db import models
from django.urls import reverse
from django.utils import timezone

from judge.classroom import assignment as rules
from judge.classroom.revealing import late_period
from judge.web.courses.models import Course, Member
from judge.web.problems.models import Problem


class ProblemSet(models.Model):
    """An assignment or a contest: problems that a course's students see from its start."""

    course = models.ForeignKey(Course, models.CASCADE, related_name="problem_sets")
    is_contest = models.BooleanField(default=False)
    title = models.CharField(max_length=150)
    instructions = models.TextField(blank=True)  # Markdown
    start = models.DateTimeField()
    deadline = models.DateTimeField(null=True, blank=True)  # a contest's end, which it must have
    # Of an assignment. A penalty of 100% means that no late work is taken.
    late_percent = models.DecimalField(max_digits=5, decimal_places=2, default=Decimal(100))
    late_per = models.CharField(max_length=4, blank=True)  # day or hour; or else it is taken once
    late_days = models.PositiveSmallIntegerField(null=True, blank=True)  # then no work is taken
    max_attempts = models.PositiveSmallIntegerField(null=True, blank=True)  # at each task
    is_released = models.BooleanField(default=False)  # students see their marks and comments
    # Of a contest.
    scoring = models.CharField(max_length=6, default=rules.Scoring.POINTS.value)
    freeze = models.DateTimeField(null=True, blank=True)
    is_unfrozen = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("contests:show" if self.is_contest else "assignments:show", args=[self.pk])

    @property
    def has_started(self) -> bool:
        return self.start <= timezone.now()

    @property
    def late_policy(self) -> rules.LatePolicy:
        until = None if self.late_days is None else timedelta(days=self.late_days)
        percent = Decimal(f"{self.late_percent.normalize():f}")
        return rules.LatePolicy(percent, self.late_per or None, until=until)

    def closing(self, deadline: datetime | None) -> datetime | None:
        """Return the last time at which work is taken from somebody with this deadline, if any."""
        period = late_period(rules.Assignment(late=self.late_policy))
        return deadline + period if deadline and period is not None else None

    def deadline_of(self, member: Member) -> datetime | None:
        granted = self.extensions.filter(member=member).values_list("deadline", flat=True)
        return self.extended_to(granted.first())

    def extended_to(self, granted: datetime | None) -> datetime | None:
        """Return the deadline of somebody with this extension, which never brings it forward."""
        return self.deadline and max(self.deadline, granted or self.deadline)


class Task(models.Model):
    """A problem as it is set. The problem is always the course's own."""

    problem_set = models.ForeignKey(ProblemSet, models.CASCADE, related_name="tasks")
    problem = models.ForeignKey(Problem, models.PROTECT, related_name="tasks")
    position = models.PositiveSmallIntegerField(default=0)
    points = models.FloatField(default=100)  # for the tests
    style = models.FloatField(default=0)  # the points that the review can give

    class Meta:
        ordering = ["position", "pk"]

    def __str__(self) -> str:
        return self.problem.title

    def get_absolute_url(self) -> str:
        return reverse("submissions:task", args=[self.pk])


class Extension(models.Model):
    problem_set = models.ForeignKey(ProblemSet, models.CASCADE, related_name="extensions")
    member = models.ForeignKey(Member, models.CASCADE, related_name="extensions")
    deadline = models.DateTimeField()
    reason = models.TextField(blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["problem_set", "member"], name="one_extension")
        ]


class Team(models.Model):
    """Members who submit together in one contest, and see each other's submissions to it."""

    problem_set = models.ForeignKey(ProblemSet, models.CASCADE, related_name="teams")
    name = models.CharField(max_length=80)
    members = models.ManyToManyField(Member, related_name="teams")

    def __str__(self) -> str:
        return self.name
