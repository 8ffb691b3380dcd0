"""The lock under which a course's people, problems and sets are added or changed."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from judge.web.courses.models import Course


@contextmanager
def locked_course(course: Course) -> Iterator[None]:
    """Run a block in a transaction, while no other such block runs for this course."""
    with transaction.atomic():
        Course.objects.select_for_update(no_key=True).get(pk=course.pk)
        yield
