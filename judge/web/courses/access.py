"""Who may open what in a course."""

from django.shortcuts import get_object_or_404

from judge.web.accounts.models import User
from judge.web.courses.models import Member, Role


def member_of(user: User, course_id: int, least: Role = Role.STUDENT) -> Member:
    """Return the user's place in a course, or raise `Http404` if she has none with that role.

    What is closed to a user looks the same as what does not exist.
    """
    members = Member.objects.select_related("course")
    return get_object_or_404(members, user=user, course_id=course_id, role__gte=least)
