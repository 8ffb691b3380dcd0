"""What the tests of assignments, progress and similarity share."""

import re
from html import unescape
from pathlib import Path

from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from judge.web.accounts.models import User
from judge.web.courses.models import Member
from judge.web.submissions.models import Judging, Submission

SOLUTIONS = Path(__file__).parents[2] / "solutions"
ADA, BASIL = ((SOLUTIONS / name).read_text() for name in ("ada/maze_ii.py", "basil/Maze II.py"))
MISNAMED = "def dubble(n):\n    return 2 * n\n"


def words(response):
    """Returns the text of a page, without its tags."""
    assert response.status_code < 500
    text = re.sub(r"</?(a|b|bdi|time|code)\b[^>]*>", "", response.text.partition("<main")[2])
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", text)).split())


def read(world, user, name, *arguments, **query):
    return words(world.client(user).get(reverse(name, args=arguments), query))


def post(world, name, pk, data=None):
    """Sends a form as the teacher, and returns the page that she then sees."""
    return world.client(world.teacher).post(reverse(name, args=[pk]), data, follow=True)


def queries(world, user, name, *arguments):
    client = world.client(user)
    with CaptureQueriesContext(connection) as made:
        assert client.get(reverse(name, args=arguments)).status_code == 200
    return len(made)


def crowd(world, judging, size):
    """Adds students, each with a submission that was judged like this one."""
    users = User.objects.bulk_create(User(username=f"crowd{n}") for n in range(size))
    members = Member.objects.bulk_create(
        Member(course=world.course, user=user, name=user.username) for user in users
    )
    like = Submission.objects.values().get(pk=judging.submission_id) | {"id": None}
    sent = Submission.objects.bulk_create(Submission(**like | {"user_id": it.pk}) for it in users)
    like = Judging.objects.values().get(pk=judging.pk) | {"id": None}
    Judging.objects.bulk_create(Judging(**like | {"submission_id": it.pk}) for it in sent)
    return members
