"""Who sees which clarifications, and how they are asked and answered."""

from collections.abc import Iterable
from datetime import timedelta

from django.core.exceptions import ValidationError
from django.db.models import Q, QuerySet
from django.utils import timezone

from judge.web.assignments.changing import locked
from judge.web.contests.models import Clarification
from judge.web.contests.standings import letter
from judge.web.courses.models import Member
from judge.web.problemsets.models import ProblemSet, Task

MAX_QUESTION, MAX_ANSWER = 1000, 4000  # characters
_MAX_ASKED, _MINUTES = 5, 10  # for a whole team
RATE = f"{_MAX_ASKED} questions in {_MINUTES} minutes"
_DOUBLE_CLICK = timedelta(minutes=1)


def visible_to(contest: ProblemSet, member: Member) -> QuerySet[Clarification]:
    """Return all to staff, and to a student the public ones and those that her team asked for."""
    found = contest.clarifications.all()
    if member.is_staff:
        return found
    found = found.filter(Q(is_public=True) | asked_by(contest, member))
    return found if contest.has_started else found.filter(task=None)


def asked_by(contest: ProblemSet, member: Member) -> Q:
    """Return the condition that a question is a student's own or a teammate's."""
    mates = Member.objects.filter(teams__in=member.teams.filter(problem_set=contest))
    return Q(asker=member.user_id) | Q(asker__in=mates.values("user"))


def letters_of(tasks: Iterable[Task]) -> dict[int, str]:
    return {task.pk: letter(at) for at, task in enumerate(tasks)}


def ask(contest: ProblemSet, member: Member, task: int | None, text: str) -> None:
    """Store a student's question, or raise `ValidationError`."""
    now, own = timezone.now(), contest.clarifications.filter(asked_by(contest, member))
    with locked(contest):
        if own.filter(task=task, question=text, asked__gt=now - _DOUBLE_CLICK).exists():
            return
        if own.filter(asked__gt=now - timedelta(minutes=_MINUTES)).count() >= _MAX_ASKED:
            raise ValidationError(f"You may ask {RATE}. Wait a little, and send this again.")
        contest.clarifications.create(
            task_id=task, asker_id=member.user_id, question=text, asked=now
        )


def announce(contest: ProblemSet, member: Member, task: int | None, text: str) -> None:
    with locked(contest):
        now = timezone.now()
        same = {"task_id": task, "answerer_id": member.user_id, "answer": text, "is_public": True}
        if not contest.clarifications.filter(**same, answered__gt=now - _DOUBLE_CLICK).exists():
            contest.clarifications.create(**same, answered=now)


def give_answer(
    clarification: Clarification, member: Member, text: str, *, is_public: bool, replaces: str
) -> bool:
    """Store an answer in place of that with the version `replaces`, and return whether it is.

    If a colleague's answer came first, it stays, and `clarification` then holds it.
    """
    with locked(clarification.contest):
        clarification.refresh_from_db()
        if (clarification.answer, clarification.is_public) == (text, is_public):
            return True
        if clarification.version != replaces:
            return False
        clarification.answer, clarification.is_public = text, is_public
        clarification.answerer_id, clarification.answered = member.user_id, timezone.now()
        clarification.save()
        return True
