"""Brings people into a course, and changes their roles."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from judge.web.accounts.models import User
from judge.web.courses.locking import locked_course
from judge.web.courses.models import Course, Member, Role
from judge.web.pages.refusals import Refusal


@contextmanager
def changing(course: Course) -> Iterator[QuerySet[Member]]:
    """Run a block in a transaction, while nobody else changes the course's people.

    It yields all their rows, with those of the removed.
    """
    with locked_course(course):
        yield Member.with_removed.filter(course=course)


def as_now(rows: QuerySet[Member], member: Member) -> Member:
    """Read a row again, which may have changed or gone before the lock was taken."""
    if not (found := rows.filter(pk=member.pk).first()):
        raise Refusal(f"The row of {member} has just been linked to another. Look again.", 409)
    return found


@transaction.atomic
def create_course(teacher: User, title: str, time_zone: str) -> Course:
    course = Course.objects.create(title=title, time_zone=time_zone)
    course.members.create(user=teacher, name=str(teacher), role=Role.TEACHER)
    return course


def join(course: Course, user: User) -> None:
    """Make a user a student, as the class code does. A member stays what she is."""
    with changing(course) as rows:
        member, _ = rows.get_or_create(course=course, user=user, defaults={"name": str(user)})
    if member.role == Role.REMOVED:
        raise Refusal("You were removed from this course. Only a teacher can bring you back.", 403)


def set_role(member: Member, role: Role) -> None:
    """Change a role, which may be to or from REMOVED. Raise `Refusal` if no teacher would stay."""
    with changing(member.course) as rows:
        member = as_now(rows, member)
        if member.role == role:
            return
        others = rows.filter(role=Role.TEACHER, user__is_active=True).exclude(pk=member.pk)
        if member.is_teacher and not others.exists():
            raise Refusal("A course needs a teacher. Invite another, who must join first.", 409)
        if member.is_teacher and member.user_id:  # she could come back by a link that she saw
            for each in rows.filter(user=None, role__gte=Role.ASSISTANT):
                if each.invitation_path:
                    each.invite().save()
        member.role = role
        if not member.user_id:  # a link that was sent for one role must not give another
            member.invite()
        member.save()


def lapsed(rows: QuerySet[Member]) -> QuerySet[Member]:
    """Return those who have not joined, and whose invitation no longer works."""
    waiting = rows.filter(user=None).exclude(role=Role.REMOVED)
    return waiting.exclude(invited_until__gt=timezone.now())


def invite_again(course: Course, only: Member | None = None) -> int:
    """Renew one person's invitation, or else all that have expired. Return how many."""
    with changing(course) as rows:
        chosen = rows.filter(pk=only.pk, user=None) if only else lapsed(rows)
        invited = [each.invite() for each in chosen]
        return rows.bulk_update(invited, ["invitation", "invited_until"], batch_size=200)
