"""Makes, changes and removes teams.

A submission belongs for ever to the entrant that made it. So a team that has submitted keeps its
members, and a student who has submitted alone stays alone: no change of teams can move an attempt,
or show code to somebody new.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from django.core.exceptions import ValidationError

from judge.web.accounts.models import User
from judge.web.assignments.changing import locked
from judge.web.courses.models import Member, Role
from judge.web.problemsets.models import ProblemSet, Team
from judge.web.submissions.models import Kind, Submission

MAX_NAME = 80
_FAULTS_SHOWN = 10


def add_teams(contest: ProblemSet, text: str) -> int:
    """Make a team of each line and return how many, or make none and raise `ValidationError`."""
    with _changing(contest):
        entrants, wanted, faults = _Entrants(contest), [], []
        for number, line in enumerate(text.split("\n"), 1):
            name, colon, usernames = line.rpartition(":")
            try:
                if colon:
                    wanted.append((entrants.take_name(name), entrants.take_members(usernames)))
                elif line.strip():
                    raise ValidationError("Put a colon between the team's name and its members.")
            except ValidationError as error:
                faults.append(f"Line {number}: {error.message}")
        if faults:
            raise ValidationError("\n".join(faults[:_FAULTS_SHOWN]))
        made = Team.objects.bulk_create(Team(problem_set=contest, name=name) for name, _ in wanted)
        Team.members.through.objects.bulk_create(
            Team.members.through(team_id=team.pk, member_id=member.pk)
            for team, (_, members) in zip(made, wanted, strict=True)
            for member in members
        )
        return len(made)


def change_team(team: Team, name: str, usernames: str) -> None:
    """Rename a team and, unless it has submitted, set its members; or raise `ValidationError`."""
    with _changing(team.problem_set):
        if not Team.objects.filter(pk=team.pk).exists():
            raise ValidationError("This team has just been removed.")
        entrants = _Entrants(team.problem_set, without=team)
        Team.objects.filter(pk=team.pk).update(name=entrants.take_name(name))
        if _split(usernames) == _split(usernames_of(team)):
            return
        _release(team, "its members cannot change")
        members = entrants.take_members(usernames)
        Team.members.through.objects.filter(team=team).delete()  # also those who left the course
        team.members.add(*members)


def remove_team(team: Team) -> None:
    """Remove a team, whose members then take part alone, or raise `ValidationError`."""
    with _changing(team.problem_set):
        _release(team, "it cannot be removed")
        team.delete()


def usernames_of(team: Team) -> str:
    return ", ".join(team.members.exclude(user=None).values_list("user__username", flat=True))


def has_submitted(team: Team) -> bool:
    return team.submissions.filter(kind=Kind.FULL).exists()


@contextmanager
def _changing(contest: ProblemSet) -> Iterator[None]:
    """Run a block while no other teacher changes teams, and no submission arrives."""
    with locked(contest):
        list(contest.tasks.select_for_update())
        yield


def _release(team: Team, or_else: str) -> None:
    """Leave a team's trial runs to their authors alone. Raise if it has submitted."""
    if has_submitted(team):
        raise ValidationError(f"{team} has submitted, so {or_else}.")
    team.submissions.update(team=None)


def _split(usernames: str) -> list[str]:
    return sorted(set(re.findall(r"[^\s,;]+", User.normalize_username(usernames))))


class _Entrants:
    """The names and the students that are still free for a team."""

    def __init__(self, contest: ProblemSet, without: Team | None = None) -> None:
        others = contest.teams.exclude(pk=without.pk if without else 0)
        students = contest.course.members.filter(role=Role.STUDENT).select_related("user")
        self._students = {each.user.username: each for each in students if each.user}
        self._names = {name.casefold() for name in others.values_list("name", flat=True)}
        self._in_teams = set(others.values_list("members", flat=True))
        sent = Submission.objects.filter(task__problem_set=contest, kind=Kind.FULL)
        self._submitters = set(sent.values_list("user", flat=True).distinct())

    def take_name(self, typed: str) -> str:
        name = " ".join(typed.split())
        if not 0 < len(name) <= MAX_NAME:
            raise ValidationError(f"A team needs a name of up to {MAX_NAME} characters.")
        if name.casefold() in self._names:
            raise ValidationError(f"There is already a team called {name}.")
        self._names.add(name.casefold())
        return name

    def take_members(self, usernames: str) -> list[Member]:
        if not (members := [self._take(username) for username in _split(usernames)]):
            raise ValidationError("A team needs at least one member.")
        return members

    def _take(self, username: str) -> Member:
        if not (member := self._students.get(username)):
            raise ValidationError(f"No student of this course has the username {username[:150]}.")
        if member.pk in self._in_teams:
            raise ValidationError(f"{username} is already in another team.")
        if member.user_id in self._submitters:
            raise ValidationError(f"{username} has already submitted, and so cannot join a team.")
        self._in_teams.add(member.pk)
        return member
