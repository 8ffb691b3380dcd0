"""How each student or team stands at each problem, and what stops those who are stuck."""

from collections import Counter
from enum import StrEnum
from typing import NamedTuple

from django.db.models import Case, Count, Max, Q, When
from django.db.models.functions import Coalesce

from judge.verdicts import Verdict
from judge.web.problemsets.models import ProblemSet, Task
from judge.web.progress.entrants import entrants, entries, key_of
from judge.web.submissions.models import Judging


class State(StrEnum):
    SOLVED = "solved"
    STUCK = "stuck"
    WAITING = "waiting"
    ERROR = "error"  # the judge's own
    NEW = "new"


class Effort(NamedTuple):
    """One student's or team's work on one task."""

    name: str
    attempts: int = 0
    submission: int = 0  # the id of the one that gives the state
    verdict: Verdict = Verdict.MISSING
    case: str = ""  # the first that it fails; none fails in code that cannot be loaded

    @property
    def state(self) -> State:
        return _STATES.get(self.verdict, State.STUCK)


_STATES = {
    Verdict.AC: State.SOLVED,
    Verdict.PENDING: State.WAITING,
    Verdict.JE: State.ERROR,
    Verdict.MISSING: State.NEW,
}


class Tally(NamedTuple):
    task: Task
    states: Counter[State]
    cases: list[tuple[str, int]]  # how many each stops, the most first


def tally(task: Task, efforts: list[Effort]) -> Tally:
    cases = Counter(each.case for each in efforts if each.state is State.STUCK)
    ordered = sorted(cases.items(), key=lambda it: (-it[1], it[0]))
    return Tally(task, Counter(each.state for each in efforts), ordered)


def efforts_at(problem_set: ProblemSet, tasks: list[Task]) -> dict[Task, list[Effort]]:
    """Return everybody's effort at each task.

    The last submission gives the state. In a contest, where every one counts, an accepted one
    comes before it, and then a judge error, which may hide a solution.
    """
    first = (Verdict.AC, Verdict.JE) if problem_set.is_contest else ()
    preferred = [Max("submission", filter=Q(verdict=each)) for each in first]
    chosen = Coalesce(*preferred, Max("submission")) if preferred else Max("submission")
    # A team is one author, whoever of it submits.
    author = Case(When(submission__team=None, then="submission__user"))
    sent = entries(problem_set).filter(submission__task__in=tasks).annotate(author=author)
    groups = sent.values("submission__task", "submission__team", "author").annotate(chosen=chosen)
    attempts = dict(groups.annotate(count=Count("pk")).values_list("chosen", "count"))
    judgings = Judging.objects.current().filter(submission__in=groups.values("chosen"))
    made = (f"submission__{field}" for field in ("pk", "task", "team", "user"))
    found = {
        # One that arrived between the two queries has no count yet.
        (task, key_of(team, user)): (attempts.get(pk, 1), pk, Verdict(verdict), case)
        for pk, task, team, user, verdict, case in judgings.values_list(
            *made, "verdict", "failed_case"
        )
    }
    names = entrants(problem_set).items()
    return {
        task: [Effort(name, *found.get((task.pk, key), ())) for key, name in names]
        for task in tasks
    }
