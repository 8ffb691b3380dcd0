"""Gives a row that has no user to a person: by her invitation, or by her teacher's word.

If she has a row already, that one stays, and takes over all that belongs to the other.
"""

from collections.abc import Iterable

from django.conf import settings
from django.db import IntegrityError
from django.db.models import ManyToOneRel, QuerySet
from django.utils import timezone
from django.utils.module_loading import import_string

from judge.classroom.intake.authors import Roster
from judge.classroom.model import Student
from judge.web.accounts.models import User
from judge.web.courses.members import as_now, changing
from judge.web.courses.models import Course, Member, Role
from judge.web.pages.refusals import Refusal


def invited_by(secret: str) -> Member:
    """Return whom an invitation is for, or raise `Refusal` if it no longer works."""
    waiting = Member.objects.filter(user=None, invited_until__gt=timezone.now())
    if not (row := waiting.filter(invitation=secret).select_related("course").first()):
        raise Refusal(
            "This invitation has been used, has expired or has been replaced. "
            "If it was you who used it, log in. Otherwise ask your teacher for a new one.",
            404,
        )
    return row


def own_row(user: User, invited: Member) -> Member | None:
    """Return the user's row in that course, or raise `Refusal` if the invitation cannot be hers."""
    own = Member.with_removed.filter(course=invited.course_id, user=user).first()
    if not own or own.is_off_roster:
        return own
    if own.role >= invited.role or (own.student_id and invited.student_id):
        raise Refusal(
            f"This invitation is for {invited}, and you are known in this course as {own}. "
            "It has not been used up.",
            403,
        )
    return own


def accept(secret: str, user: User) -> None:
    with changing(invited_by(secret).course):
        row = invited_by(secret)  # again, now that nobody else can use it
        if own := own_row(user, row):
            own.role = row.role
            _merge(row, own, user, f"Accepted the invitation for {row}.")
        else:
            row.user, row.invitation, row.invited_until = user, None, None
            row.save()


def unclaimed(course: Course) -> QuerySet[Member]:
    """Return the rows of the roster that are nobody's yet."""
    return course.members.filter(user=None, role=Role.STUDENT).exclude(student_id="")


def link(member: Member, row: Member, who: User) -> None:
    """Give a row of the roster to a student who has none."""
    with changing(member.course) as rows:
        member, row = as_now(rows, member), as_now(rows, row)
        if not member.is_off_roster or not unclaimed(member.course).contains(row):
            raise Refusal(f"{member} cannot be linked to {row} any more. Look again.", 409)
        _merge(row, member, who, f"Linked to {row} ({row.student_id}) on the roster.")


def unlink(member: Member) -> None:
    """Make a row of the roster free again. The member keeps all work and marks."""
    with changing(member.course) as rows:
        member = as_now(rows, member)
        if not (member.user and member.student_id):
            raise Refusal(f"{member} is not linked to the roster.", 409)
        listed = {"name": member.name, "student_id": member.student_id, "aliases": member.aliases}
        Member(course=member.course, **listed).invite().save()
        member.name, member.student_id, member.aliases = str(member.user), "", []
        member.save()


def likely_rows(course: Course, members: Iterable[Member]) -> dict[int, Member]:
    """Return, by a member's id, the one free row that fits her username or else her name."""
    if not (users := {each.pk: each.user for each in members if each.is_off_roster and each.user}):
        return {}
    rows = {row.student_id: row for row in unclaimed(course)}
    roster = Roster([Student(key, row.name, _logins(row)) for key, row in rows.items()])
    keys = {pk: roster.find(it.username) or roster.find(it.name) for pk, it in users.items()}
    return {pk: rows[key] for pk, key in keys.items() if key}


def _logins(row: Member) -> tuple[str, ...]:
    return (*row.aliases, *(each.partition("@")[0] for each in (row.student_id, *row.aliases)))


def _merge(row: Member, member: Member, who: User, why: str) -> None:
    """Move all that points at a row to a member, and delete the row. Call it within `changing`."""
    both, remedy = f"{member} and the row for {row}", "A teacher must undo one of the two first."
    row.teams.remove(*member.teams.all())
    if team := row.teams.filter(problem_set__in=member.teams.values("problem_set")).first():
        raise Refusal(f"{both} are in different teams of {team.problem_set}. {remedy}", 409)
    with import_string(settings.RECORD_MARKS_OF_MEMBER)(member, who, why):
        _keep_later_extensions(row, member)
        for relation in Member._meta.get_fields(include_hidden=True):
            if isinstance(relation, ManyToOneRel):
                field = relation.field
                pointing = field.model._base_manager.filter(**{field.name: row})
                try:
                    pointing.update(**{field.name: member})
                except IntegrityError:
                    clash = f"{both} each have a mark given by hand for the same work."
                    raise Refusal(f"{clash} {remedy}", 409) from None
    if row.student_id:
        member.name, member.student_id, member.aliases = row.name, row.student_id, row.aliases
    row.delete()
    member.save()


def _keep_later_extensions(row: Member, member: Member) -> None:
    hers = {each.problem_set_id: each for each in member.extensions.all()}
    for other in row.extensions.filter(problem_set__in=hers):
        min(other, hers[other.problem_set_id], key=lambda each: each.deadline).delete()
