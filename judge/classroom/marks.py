"""Makes a class's scoreboard from its judged attempts: by their marks, or else as a contest."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial

from judge.classroom.assignment import Assignment, Scoring, require_times, weighted
from judge.classroom.intake.listing import true_name
from judge.classroom.model import Attempt, Judged, first_few, label
from judge.classroom.steps import NO_REVIEW, mark
from judge.classroom.times import format_time
from judge.languages.registry import PYTHON, language_of
from judge.model.results import Result, adjusted
from judge.standings.icpc import contest
from judge.standings.points import (
    NOT_HANDED_IN,
    Absence,
    Scoreboard,
    Scored,
    Unmatched,
    missing,
    standings,
)
from judge.text import count
from judge.verdicts import Verdict

_NONE_COUNTS = Absence(Verdict.MISSING, "work was handed in, but no attempt at this problem counts")
_UNCHECKED = (
    "another language gets no mark until the assignment file says `languages: [python]` or "
    "`unchecked_bans: accept`, or overrides it; that holds for"
)
_UNREVIEWED = (
    "code has no review if it is not Python 3, or if the review failed: "
    "give its style points under `style_marks`, or after a failure grade again"
)


def scoreboard(
    assignment: Assignment,
    problems: Sequence[Scored],
    names: Mapping[str, str],
    judged: Sequence[Judged],
    absences: Mapping[str, Absence] | None = None,
    arrivals: Mapping[str, Attempt] | None = None,
) -> Scoreboard:
    """Mark a class. By points, an author's last attempt at a problem in `judged` counts."""
    names = dict(names) | {a.author: a.author for a, _ in judged if a.author not in names}
    assignment = assignment.check(names)
    absences = dict.fromkeys(names, NOT_HANDED_IN) | dict(absences or {})
    last = {each.attempt[:2]: each for each in judged}
    unanswered = {
        (author, p.id): missing(p, author, _NONE_COUNTS if (author, p.id) in last else absence)
        for author, absence in absences.items()
        for p in problems
    }
    if assignment.scoring is Scoring.ICPC:
        return _contest(assignment, judged, list(unanswered.values()), names)
    marks = {
        whose: mark(assignment, *last.get(whose, ((arrivals or {}).get(result.author), result)))
        for whose, result in unanswered.items()
    }
    notices = _ban_notices(assignment, last.values(), names)
    notices += _notices(assignment, [each.attempt for each in last.values()], names)
    for author, problem, score, reason, _ in assignment.overrides:
        if (absence := absences[author]).verdict is Verdict.EXCUSED:
            who = label(author, names[author])
            notices.append(f"no override applies to {who}, as {absence.message}")
        elif result := marks.get((author, problem)):
            marks[author, problem] = adjusted(result, "override", weighted(score), reason)
    for what, given in (
        ("adjustment", assignment.adjustments),
        ("style mark", assignment.style_marks),
    ):
        for author in (each.author for each in given):
            if (absence := absences[author]).verdict is not Verdict.MISSING:
                who = label(author, names[author])
                notices.append(f"no {what} applies to {who}, as {absence.message}")
    last_steps = (step for result in marks.values() for step in result.adjustments[-1:])
    if any(step.kind == "unmarked" and step.reason.startswith(NO_REVIEW) for step in last_steps):
        notices.append(_UNREVIEWED)
    superseded = tuple(
        Unmatched(own.file, f"is superseded by a later attempt, {later.file}", own.author)
        for own, _ in judged
        if (later := last[own[:2]].attempt) is not own
    )
    results, remarks = tuple(marks.values()), tuple(dict.fromkeys(notices))
    return Scoreboard(results, standings(results, names), superseded, assignment.title, remarks)


def _some(names: Mapping[str, str], attempts: list[Attempt], noun: str) -> str:
    authors = dict.fromkeys(label(each.author, names[each.author]) for each in attempts)
    return f"{count(len(attempts), noun)}: {first_few(list(authors))}"


def _ban_notices(
    rules: Assignment, judged: Iterable[Judged], names: Mapping[str, str]
) -> list[str]:
    """Name the files in which bans could not be checked. One that is `CE` has nothing to lose."""
    unchecked = [
        attempt
        for attempt, result in judged
        if rules.banned(attempt.problem)
        and language_of(true_name(attempt.file)) is not PYTHON
        and result.verdict is not Verdict.CE
    ]
    fate = "they were not checked in" if rules.accepts_unchecked else _UNCHECKED
    files = _some(names, unchecked, "file")
    return [f"banned imports can be checked only in Python, so {fate} {files}"] if unchecked else []


def _notices(rules: Assignment, attempts: list[Attempt], names: Mapping[str, str]) -> Iterator[str]:
    """Yield a notice wherever a teacher could expect a penalty or a mark that was not given."""
    some = partial(_some, names)
    late = [each for each in attempts if rules.due(each).is_missed_by(each)]
    rest = [each for each in attempts if not rules.due(each).is_missed_by(each)]
    if late and not rules.late:
        yield f"no late penalty is set, so nothing is taken from {some(late, 'late submission')}"
    unmeasured = [each for each in late if not each.time]
    if unmeasured and (policy := rules.late) and (policy.per or policy.grace or policy.until):
        rule = f"per: {policy.per}" if policy.per else "grace" if policy.grace else "until"
        yield (
            f"Canvas does not say how late, so `{rule}` cannot be applied without --times, and the "
            f"penalty is taken once from {some(unmeasured, 'late submission')}"
        )
    untimed = [
        a for a in rest if rules.due(a).time and not a.time and a.is_marked_late is not False
    ]
    if untimed:
        yield f"no time is known, so the deadline is not applied to {some(untimed, 'submission')}"
    if rules.late and any(each.time and not rules.due(each).time for each in rest):
        yield "no deadline is set, so only work that the course system marks late is penalised"
    if not rules.drafts and (drafts := [each for each in attempts if each.is_draft]):
        yield (
            "a draft in Moodle gets no mark until the assignment file says `drafts: accept` or "
            f"`drafts: reject`, or overrides it; that holds for {some(drafts, 'file')}"
        )


def _contest(
    rules: Assignment, judged: Sequence[Judged], unanswered: list[Result], names: Mapping[str, str]
) -> Scoreboard:
    """Score the attempts that were submitted between the start and their author's deadline."""
    times = require_times([each.attempt for each in judged])
    # Any start on a whole minute before every attempt gives the same ranks.
    start = rules.start or min(times, default=datetime.now(UTC)).replace(second=0, microsecond=0)
    began, attempts, ignored = format_time(start, rules.zone), [], []
    for time, (attempt, result) in sorted(zip(times, judged, strict=True), key=lambda t: t[0]):
        if attempt.is_draft and rules.drafts != "accept":
            reason = "is a draft that was never submitted in Moodle"
        elif time < start:
            reason = f"came before the start at {began}"
        elif (due := rules.due(attempt)).time and due.is_missed_by(attempt):
            reason = f"came after {due.describe(rules.zone)}"
        else:
            attempts.append((time - start, replace(result, submitted=attempt.time)))
            continue
        ignored.append(Unmatched(attempt.file, reason, attempt.author))
    freeze = rules.freeze - start if isinstance(rules.freeze, datetime) else rules.freeze
    notices = _ban_notices(rules, judged, names)
    if not rules.start:
        notices += [f"no start is set, so minutes count from that of the first attempt, {began}"]
    if freeze is not None:
        when = format_time(start + freeze, rules.zone)
        notices += [
            f"frozen at {when}: attempts from then on are pending; --freeze none shows them"
        ]
    if rules.late or any(task.weight != 1 for task in rules.tasks):
        notices += ["weights and late penalties play no part in ICPC scoring"]
    if any(task.rubric or task.is_bonus for task in rules.tasks):
        notices += ["rubrics and bonuses play no part in ICPC scoring"]
    if any(task.style for task in rules.tasks):
        notices += ["style plays no part in ICPC scoring"]
    board = contest(attempts, unanswered, names, freeze)
    unmatched, remarks = (*ignored, *board.unmatched), tuple(notices if judged else ())
    return replace(board, unmatched=unmatched, title=rules.title, notices=remarks)
