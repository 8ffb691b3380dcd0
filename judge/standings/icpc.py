"""Standings by ICPC rules: most problems solved, then fewest minutes, then earliest last solve."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import UTC, datetime, timedelta

from judge.classroom.assignment import Assignment, Scoring, require_times
from judge.classroom.model import Attempt, Judged
from judge.classroom.times import format_time
from judge.model.problem import Problem
from judge.model.results import Result, adjusted
from judge.standings.points import Absence, Scoreboard, Standing, Try, Unmatched, missing, ranked
from judge.verdicts import Verdict

_MINUTES_PER_REJECTION = 20
_MINUTE = timedelta(minutes=1)
_NONE_COUNTS = Absence(Verdict.MISSING, "work was handed in, but no attempt at this problem counts")


def contest(
    assignment: Assignment,
    problems: Sequence[Problem],
    names: Mapping[str, str],
    judged: Sequence[Judged],
    absences: Mapping[str, Absence],
) -> Scoreboard:
    require_times(each.attempt for each in judged)
    in_order = sorted(judged, key=lambda each: _time(each.attempt))
    log = _Log(assignment, assignment.start or _first_minute(in_order))
    for each in in_order:
        log.add(each)
    attempted = {each.attempt[:2] for each in judged}
    results, rows = [], []
    for author, name in names.items():
        own = []
        for problem in problems:
            absence = _NONE_COUNTS if (author, problem.id) in attempted else absences[author]
            own.append(
                _deciding(log.results[author, problem.id] or [missing(problem, author, absence)])
            )
        tries = tuple(each for problem in problems for each in log.tries[author, problem.id])
        results += own
        rows.append(_standing(author, name or author, tries, own))
    return Scoreboard(
        tuple(results),
        ranked(rows),
        unmatched=tuple(log.ignored),
        title=assignment.title,
        notices=tuple(_notices(assignment, log)) if judged else (),
        scoring=Scoring.ICPC,
    )


def _time(attempt: Attempt) -> datetime:
    assert attempt.time
    return attempt.time.astimezone(UTC)


def _first_minute(in_order: Sequence[Judged]) -> datetime:
    """Any start on a whole minute before every attempt gives the same ranks, so this is one."""
    first = _time(in_order[0].attempt) if in_order else datetime.now(UTC)
    return first.replace(second=0, microsecond=0)


class _Log:
    """The attempts that count, taken in order of time. A frozen one's result never gets in."""

    def __init__(self, assignment: Assignment, start: datetime) -> None:
        self._assignment, self.start = assignment, start
        freeze = assignment.freeze
        self.freeze = start + freeze if isinstance(freeze, timedelta) else freeze
        self.results: dict[tuple[str, str], list[Result]] = defaultdict(list)
        self.tries: dict[tuple[str, str], list[Try]] = defaultdict(list)
        self.ignored: list[Unmatched] = []

    def add(self, judged: Judged) -> None:
        attempt, result = judged
        author, problem, file = attempt.author, attempt.problem, attempt.file
        if reason := self._why_ignored(attempt):
            self.ignored.append(Unmatched(file, reason, author))
            return
        if self.freeze and _time(attempt) >= self.freeze:
            message = "handed in after the scoreboard froze"
            result = Result(problem, author, file, Verdict.PENDING, message, 0, 1)
        minute = (_time(attempt) - self.start) // _MINUTE
        self.results[author, problem].append(replace(result, submitted=attempt.time))
        self.tries[author, problem].append(Try(problem, file, minute, result.verdict))

    def _why_ignored(self, attempt: Attempt) -> str:
        due, zone = self._assignment.due(attempt), self._assignment.zone
        earlier = self.tries[attempt.author, attempt.problem]
        if attempt.is_draft and self._assignment.drafts != "accept":
            return "is a draft that was never submitted in Moodle"
        if _time(attempt) < self.start:
            return f"came before the start at {format_time(self.start, zone)}"
        if due.time and due.is_missed_by(attempt):
            return f"came after {due.describe(zone)}"
        if earlier and earlier[-1].verdict is Verdict.AC:
            return f"came after the accepted attempt, {earlier[-1].file}"
        return ""


def _deciding(results: Sequence[Result]) -> Result:
    """The last attempt, unless the judge failed on one: that might have been the solve."""
    result = next((each for each in results if each.score is None), results[-1])
    if result.file and result.verdict not in (Verdict.JE, Verdict.PENDING):
        reason = "in a contest a problem counts 1 if it is accepted, and otherwise 0"
        result = adjusted(result, "icpc", int(result.verdict is Verdict.AC), reason)
    return replace(result, max_score=1)


def _standing(author: str, name: str, tries: tuple[Try, ...], results: list[Result]) -> Standing:
    if any(result.score is None for result in results):
        return Standing(None, author, name, None, None, tries)
    solved = {each.problem: each.minute for each in tries if each.verdict is Verdict.AC}
    rejections = sum(each.is_rejected and each.problem in solved for each in tries)
    penalty = sum(solved.values()) + _MINUTES_PER_REJECTION * rejections
    return Standing(None, author, name, len(solved), penalty, tries)


def _notices(assignment: Assignment, log: _Log) -> Iterator[str]:
    if not assignment.start:
        start = format_time(log.start, assignment.zone)
        yield f"no start is set, so minutes count from that of the first attempt, {start}"
    if log.freeze:
        freeze = format_time(log.freeze, assignment.zone)
        yield f"frozen at {freeze}: attempts from then on are pending; --freeze none shows them"
    if assignment.late or any(task.weight != 1 for task in assignment.tasks):
        yield "weights and late penalties play no part in ICPC scoring"
