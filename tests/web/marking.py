"""What the tests of marking share: a marker's page as a browser holds it, and a large class."""

from html.parser import HTMLParser

from django.urls import reverse

from judge.web.accounts.models import User
from judge.web.courses.models import Member
from judge.web.marking.marks import marks_of
from judge.web.marking.models import RubricItem, RubricMark
from judge.web.submissions.models import Judging, Submission


class Page(HTMLParser):
    """A marking page that is open in somebody's browser. `fields` holds what it would send."""

    def __init__(self, world, marker, student, task=None):
        super().__init__()
        self.client, self._open = world.client(marker), None
        member = student if isinstance(student, Member) else world.member(student)
        self.address = reverse("marking:mark", args=[(task or world.task).pk, member.pk])
        self._show(self.client.get(self.address))

    def save(self, typed=None, **more):
        sent = self.fields | (typed or {}) | more
        sent = {name: str(value).replace("\n", "\r\n") for name, value in sent.items()}
        return self._show(self.client.post(self.action, sent, follow=True))

    def _show(self, response):
        assert response.status_code == 200
        self.text, self.path, self.fields = response.text, response.request["PATH_INFO"], {}
        self.feed(self.text)
        return self

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        if attributes.get("id") == "marking":
            self.action = attributes["action"]
        elif tag in ("input", "textarea") and "name" in attributes:
            self.fields[attributes["name"]] = attributes.get("value", "")
            self._open = attributes["name"] if tag == "textarea" else None

    def handle_data(self, data):
        if self._open:
            self.fields[self._open] += data.removeprefix("\n")

    def handle_endtag(self, tag):
        self._open = None


def add_item(task, name="Design", points=3):
    """Adds a rubric item, and returns the names of its two fields."""
    item = RubricItem.objects.create(task=task, name=name, points=points)
    return f"points-{item.pk}", f"comment-{item.pk}"


def score_of(world, user, task=None):
    task, member = task or world.task, world.member(user)
    return marks_of(task.problem_set, [member]).results[member.pk, task.pk].score


def add_students(world, judging, numbers):
    """Adds students who each have a copy of a judging at every task. The even ones are marked."""
    tasks = list(judging.submission.task.problem_set.tasks.prefetch_related("rubric"))
    users = User.objects.bulk_create(User(username=f"u{n}") for n in numbers)
    members = Member.objects.bulk_create(
        Member(course=world.course, user=user, name=f"Pupil {n:04}", student_id=str(n))
        for n, user in zip(numbers, users, strict=True)
    )
    whose = [(member, task) for member in members for task in tasks]
    submissions = Submission.objects.bulk_create(
        Submission(user=member.user, task=task, name="mine.py", arrived=world.now)
        for member, task in whose
    )
    outcome = Judging.objects.values().get(pk=judging.pk) | {"id": None}
    Judging.objects.bulk_create(Judging(**outcome | {"submission_id": it.pk}) for it in submissions)
    RubricMark.objects.bulk_create(
        RubricMark(item=item, member=member, submission=submission, points=1, out_of=item.points)
        for (member, task), submission in zip(whose, submissions, strict=True)
        for item in task.rubric.all()
        if int(member.student_id) % 2 == 0
    )
    return members
