"""Courses and their members."""

from datetime import tzinfo

from django.db import models
from django.urls import reverse

from judge.classroom.times import read_zone
from judge.web.accounts.models import User


class Course(models.Model):
    """A group of people with its own problems, assignments and contests."""

    title = models.CharField(max_length=150)
    time_zone = models.CharField(max_length=64, default="UTC")  # in which its teachers type times

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("course", args=[self.pk])

    @property
    def zone(self) -> tzinfo:
        return read_zone(self.time_zone)


class Role(models.IntegerChoices):
    """Each role may do all that the ones before it may."""

    STUDENT = 1
    ASSISTANT = 2  # sees all work and hidden cases, marks, and answers questions
    TEACHER = 3  # also sets the work, releases marks, and manages the people


class Member(models.Model):
    """A person in a course. One from a roster has no user until she accepts her invitation."""

    course = models.ForeignKey(Course, models.CASCADE, related_name="members")
    user = models.ForeignKey(User, models.PROTECT, null=True, related_name="memberships")
    role = models.PositiveSmallIntegerField(choices=Role, default=Role.STUDENT)
    name = models.CharField(max_length=150)
    # These come only from a roster, so a student cannot claim another's row of a gradebook.
    student_id = models.CharField(max_length=150, blank=True)
    aliases = models.JSONField(default=list)  # her logins and addresses

    class Meta:
        ordering = ["name", "pk"]
        constraints = [models.UniqueConstraint(fields=["course", "user"], name="member_once")]

    def __str__(self) -> str:
        return self.name

    @property
    def is_staff(self) -> bool:
        return self.role >= Role.ASSISTANT

    @property
    def is_teacher(self) -> bool:
        return self.role == Role.TEACHER
