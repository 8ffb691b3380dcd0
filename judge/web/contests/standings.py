"""A contest's scoreboard, as one reader may see it. The pages and the API both come here."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path
from string import ascii_uppercase
from typing import NamedTuple

from django.db.models import Q
from django.utils import timezone

from judge.classroom import assignment as rules
from judge.model.results import Result
from judge.standings import best, icpc
from judge.standings.points import Scoreboard, Standing, missing
from judge.verdicts import Verdict
from judge.web.contests.keeping import kept
from judge.web.courses.models import Member
from judge.web.marking.marks import ScoredTask
from judge.web.problemsets.models import ProblemSet, Task
from judge.web.progress.entrants import entrants, entries, key_of


class Column(NamedTuple):
    task: int
    letter: str
    title: str
    points: float  # 1 by ICPC rules
    solves: int


class Cell(NamedTuple):
    """What one entrant has done at one problem."""

    score: float
    is_solved: bool
    minute: int | None  # of the attempt that gave the score, if it is more than 0
    rejected: int
    pending: int  # attempts that are waiting or frozen, or on which the judge failed
    tries: int
    is_first: bool  # nobody solved the problem earlier


class Row(NamedTuple):
    rank: int | None
    entrant: str  # as `entrant_of` gives it
    name: str
    score: float  # by ICPC rules, the number of problems solved
    penalty: int | None  # only by ICPC rules
    cells: tuple[Cell, ...]  # one for each column


@dataclass(frozen=True, eq=False)  # so that it is quick to look up what was made from one
class Board:
    scoring: str  # icpc or points
    frozen_at: datetime | None  # if it hides the verdicts of the attempts since then
    columns: tuple[Column, ...]
    rows: tuple[Row, ...]  # the best first


def scoreboard_for(contest: ProblemSet, member: Member, *, public: bool = False) -> Board:
    """Return all that a member may see of the standings, as they were a few seconds ago.

    Every student gets the same board: it has no problems before the start, and no verdict of the
    freeze, not even her own. Staff get the true board, unless they ask for the `public` one.
    """
    is_true = member.is_staff and not public
    is_open, freeze = is_true or contest.has_started, None if is_true else frozen_at(contest)
    key = contest.pk, contest.start, contest.deadline, contest.scoring, is_open, freeze
    return kept(key, lambda: _whole_board(contest, is_open, freeze))


def frozen_at(contest: ProblemSet) -> datetime | None:
    """Return when the public scoreboard froze, or None if it is not frozen now."""
    has_come = contest.freeze and contest.freeze <= timezone.now()
    return contest.freeze if has_come and not contest.is_unfrozen else None


def entrant_of(contest: ProblemSet, member: Member) -> str | None:
    """Return the key of a student's team or of herself, or None for staff."""
    if member.is_staff:
        return None
    team = member.teams.filter(problem_set=contest).values_list("pk", flat=True).first()
    return key_of(team, member.user_id)


def own_cells(contest: ProblemSet, member: Member, tasks: list[Task]) -> tuple[Cell, ...]:
    """Return how a student or her team truly stands at each task, at this moment."""
    team = member.teams.filter(problem_set=contest).values_list("pk", flat=True).first()
    hers = Q(submission__team=team) if team else Q(submission__user=member.user_id)
    names = {key_of(team, member.user_id): ""}
    return _board(contest, tasks, names, hers, None).rows[0].cells if tasks else ()


def letter(position: int) -> str:
    """Return A for 0, Z for 25 and AA for 26."""
    before, last = divmod(position, len(ascii_uppercase))
    return (letter(before - 1) if before else "") + ascii_uppercase[last]


def _whole_board(contest: ProblemSet, is_open: bool, freeze: datetime | None) -> Board:
    tasks = list(contest.tasks.select_related("problem")) if is_open else []
    return _board(contest, tasks, entrants(contest, with_invited=False), Q(), freeze)


def _board(
    contest: ProblemSet, tasks: list[Task], names: dict[str, str], whose: Q, freeze: datetime | None
) -> Board:
    is_icpc = contest.scoring == rules.Scoring.ICPC
    problems = [ScoredTask(str(task.pk), 1 if is_icpc else task.points) for task in tasks]
    # By points an entrant has a row only if she has a result, and by ICPC rules always.
    scored = (icpc if is_icpc or not tasks else best).contest(
        (each for each in _attempts(contest, problems, whose) if each[1].author in names),
        [missing(problem, entrant) for entrant in names for problem in problems],
        names,
        freeze and freeze - contest.start,
    )
    rows = tuple(_rows(scored, problems, is_icpc))
    columns = tuple(
        Column(
            task.pk,
            letter(at),
            task.problem.title,
            problems[at].max_score,
            sum(row.cells[at].is_solved for row in rows),
        )
        for at, task in enumerate(tasks)
    )
    return Board(contest.scoring, freeze, columns, rows)


def _attempts(
    contest: ProblemSet, problems: list[ScoredTask], whose: Q
) -> Iterator[tuple[timedelta, Result]]:
    """Yield the students' submissions between the start and the end, with their scaled scores."""
    scales = {int(it.id): rules.Task(it.id, Path(), points=it.max_score) for it in problems}
    found = entries(contest).filter(whose, submission__task__in=scales)
    sent = (f"submission__{field}" for field in ("pk", "task", "team", "user", "arrived"))
    rows = found.order_by("submission").values_list(*sent, "verdict", "score", "max_score")
    for pk, task, team, user, arrived, verdict, score, full in rows:
        scale = scales[task]
        # Without a score it is waiting, or the judge failed, and it may yet be the solve.
        outcome = Verdict.PENDING if score is None else Verdict(verdict)
        earned = scale.scaled(score, full) if score else 0
        made = scale.id, key_of(team, user), str(pk)
        result = Result(*made, outcome, "", earned, scale.points or 0, submitted=arrived)
        yield arrived - contest.start, result


def _rows(scored: Scoreboard, problems: list[ScoredTask], is_icpc: bool) -> Iterator[Row]:
    results = {(each.author, each.problem): each for each in scored.results}
    first: dict[str, datetime] = {}
    for each in scored.results:
        if each.verdict is Verdict.AC and each.submitted:
            first[each.problem] = min(first.get(each.problem, each.submitted), each.submitted)
    for row in scored.standings:
        cells = tuple(_cells(row, [results[row.author, each.id] for each in problems], first))
        penalty = row.penalty if is_icpc else None
        yield Row(row.rank, row.author, row.name, row.score or 0, penalty, cells)


def _cells(row: Standing, results: list[Result], first: dict[str, datetime]) -> Iterator[Cell]:
    by_problem = defaultdict(list)
    for each in row.tries:
        by_problem[each.problem].append(each)
    for result in results:
        tries, is_solved = by_problem[result.problem], result.verdict is Verdict.AC
        yield Cell(
            result.score or 0,
            is_solved,
            next((it.minute for it in tries if result.score and it.file == result.file), None),
            sum(each.is_rejected for each in tries),
            sum(each.verdict is Verdict.PENDING for each in tries),
            len(tries),
            is_solved and result.submitted == first[result.problem],
        )
