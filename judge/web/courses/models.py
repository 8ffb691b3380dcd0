"""Courses and their members."""

import secrets
from datetime import timedelta, tzinfo

from django.db import models
from django.urls import reverse
from django.utils import timezone

from judge.classroom.times import read_zone
from judge.web.accounts.models import User, new_secret

INVITATION_LIFETIME = timedelta(days=30)
_CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # none that looks like another


def new_class_code() -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(10))


class Course(models.Model):
    """A group of people with its own problems, assignments and contests."""

    title = models.CharField(max_length=150)
    time_zone = models.CharField(max_length=64, default="UTC")  # in which its teachers type times
    code = models.CharField(max_length=10, null=True, unique=True, default=new_class_code)

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("course", args=[self.pk])

    @property
    def zone(self) -> tzinfo:
        return read_zone(self.time_zone)

    @property
    def class_code(self) -> str:
        """Return the code as it is shown, or "" if nobody can join by one."""
        return f"{self.code[:5]}-{self.code[5:]}" if self.code else ""


class Role(models.IntegerChoices):
    """Each role may do all that the ones before it may."""

    REMOVED = 0  # her row stays for the sake of her marks, but `Member.objects` leaves it out
    STUDENT = 1
    ASSISTANT = 2  # sees all work and hidden cases, marks, and answers questions
    TEACHER = 3  # also sets the work, releases marks, and manages the people


class CurrentMembers(models.Manager["Member"]):
    def get_queryset(self) -> "models.QuerySet[Member]":
        return super().get_queryset().exclude(role=Role.REMOVED)


class Member(models.Model):
    """A person in a course. One from a roster has no user until she accepts her invitation."""

    course = models.ForeignKey(Course, models.CASCADE, related_name="members")
    user = models.ForeignKey(User, models.PROTECT, null=True, related_name="memberships")
    role = models.PositiveSmallIntegerField(choices=Role, default=Role.STUDENT)
    name = models.CharField(max_length=150)
    # These come only from a roster, so a student cannot claim another's row of a gradebook.
    student_id = models.CharField(max_length=150, blank=True)
    aliases = models.JSONField(default=list)  # her logins and addresses
    # The secret of her personal link. It is kept as it is, since her teacher looks it up.
    invitation = models.CharField(max_length=40, null=True, unique=True)
    invited_until = models.DateTimeField(null=True)

    objects = CurrentMembers()  # also behind `course.members` and `user.memberships`
    with_removed = models.Manager["Member"]()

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

    @property
    def is_off_roster(self) -> bool:
        """Return whether she is a student who has joined, but has no row of a roster."""
        return self.role == Role.STUDENT and bool(self.user_id) and not self.student_id

    @property
    def invitation_path(self) -> str:
        """Return the path of her invitation, or "" if she has none that still works."""
        is_open = self.invitation and self.invited_until and timezone.now() < self.invited_until
        return reverse("courses:invitation", args=[self.invitation]) if is_open else ""

    def invite(self) -> "Member":
        """Give her a new invitation in the place of any other. The caller saves it."""
        self.invitation, self.invited_until = new_secret(), timezone.now() + INVITATION_LIFETIME
        return self
