"""From judged attempts to marks: weight, then late penalty, then draft, then override."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from decimal import ROUND_HALF_UP, Decimal

from judge.classroom.assignment import Assignment, Scoring
from judge.classroom.model import Attempt, Judged, label
from judge.model.problem import Problem
from judge.model.results import Adjustment, Result, adjusted
from judge.standings.icpc import contest
from judge.standings.points import NOT_HANDED_IN, Absence, Scoreboard, missing, standings
from judge.text import count
from judge.verdicts import Verdict

_HUNDREDTH = Decimal("0.01")
_NOISE_DIGITS = 9  # a score of a third is cut short, which must not make a half round down


def scoreboard(
    assignment: Assignment,
    problems: Sequence[Problem],
    names: Mapping[str, str],
    judged: Sequence[Judged],
    absences: Mapping[str, Absence] | None = None,
) -> Scoreboard:
    """Its `unmatched` and `notices` are those of marking alone: the caller adds to them."""
    names = dict(names) | {a.author: a.author for a, _ in judged if a.author not in names}
    assignment = assignment.check(names)
    absences = dict.fromkeys(names, NOT_HANDED_IN) | dict(absences or {})
    if assignment.scoring is Scoring.ICPC:
        return contest(assignment, problems, names, judged, absences)
    last = {(each.attempt.author, each.attempt.problem): each for each in judged}
    results = tuple(
        _marked(
            assignment,
            *last.get((author, problem.id), (None, missing(problem, author, absences[author]))),
        )
        for author in names
        for problem in problems
    )
    void = dict.fromkeys(
        f"no override applies to {label(author, names[author])}, as {absences[author].message}"
        for author, *_ in assignment.overrides
        if absences[author].verdict is Verdict.EXCUSED
    )
    return Scoreboard(
        results,
        standings(results, names),
        unmatched=assignment.superseded([each.attempt for each in judged]),
        title=assignment.title,
        notices=(*_notices(assignment, [each.attempt for each in last.values()], names), *void),
    )


def weighted(score: float, weight: float) -> float:
    return _rounded(_decimal(score) * _decimal(weight))


def _decimal(number: float) -> Decimal:
    return Decimal(str(number))


def _rounded(mark: Decimal) -> float:
    """To the hundredth that is shown, halves upwards, so that what is shown adds up."""
    return float(Decimal(f"{mark:.{_NOISE_DIGITS}f}").quantize(_HUNDREDTH, ROUND_HALF_UP))


def _marked(assignment: Assignment, attempt: Attempt | None, result: Result) -> Result:
    if assignment.tasks:  # with no file, a mark is the very score that `judge run` gives
        result = _weighed(result, assignment.weight(result.problem))
    if attempt:
        result = _penalised(replace(result, submitted=attempt.time), attempt, assignment)
    if attempt and attempt.is_draft and assignment.drafts != "accept" and result.score is not None:
        mark = 0 if assignment.drafts == "reject" else None
        step = Adjustment("draft", result.score, mark, "it is a draft that was never submitted")
        result = replace(result, score=mark, adjustments=(*result.adjustments, step))
    for override in assignment.overrides if result.verdict is not Verdict.EXCUSED else ():
        if (override.author, override.problem) == (result.author, result.problem):
            result = adjusted(result, "override", weighted(override.score, 1), override.reason)
    return result


def _weighed(result: Result, weight: float) -> Result:
    most = weighted(result.max_score, weight)
    mark = None if result.score is None else weighted(result.score, weight)
    if weight != 1 and result.file and mark is not None:
        reason = f"with a weight of {weight:g}, the problem is marked out of {most:g}"
        result = adjusted(result, "weight", mark, reason)
    return replace(result, score=mark, max_score=most)


def _penalised(result: Result, attempt: Attempt, assignment: Assignment) -> Result:
    policy = assignment.late
    if policy is None or result.score is None:
        return result
    loss = policy.loss(attempt, assignment.due(attempt), assignment.zone)
    if loss is None:
        return result
    whole = result.max_score if policy.of == "maximum" else result.score
    left = _decimal(result.score) - _decimal(whole) * loss.percent / 100
    return adjusted(result, "late", _rounded(max(left, Decimal())), loss.reason)


def _notices(
    assignment: Assignment, attempts: Sequence[Attempt], names: Mapping[str, str]
) -> Iterator[str]:
    """Wherever a teacher could expect a penalty and none was given."""
    late, untimed, undated = [], [], []
    for attempt in attempts:
        due = assignment.due(attempt)
        if due.is_missed_by(attempt):
            late.append(attempt)
        elif due.time and not attempt.time and attempt.is_marked_late is not False:
            untimed.append(attempt)
        elif attempt.time and not due.time:
            undated.append(attempt)
    if late and not assignment.late:
        some = _some(late, "late submission", names)
        yield f"no late penalty is set, so nothing is taken from {some}"
    unmeasured = [attempt for attempt in late if not attempt.time]
    if unmeasured and (policy := assignment.late) and (policy.per or policy.grace):
        rule = f"per: {policy.per}" if policy.per else "grace"
        yield (
            f"Canvas does not say how late, so `{rule}` cannot be applied without --times, and the "
            f"penalty is taken once from {_some(unmeasured, 'late submission', names)}"
        )
    if untimed:
        some = _some(untimed, "submission", names)
        yield f"no time is known, so the deadline is not applied to {some}"
    if undated and assignment.late:
        yield "no deadline is set, so only work that the course system marks late is penalised"
    if not assignment.drafts and (drafts := [each for each in attempts if each.is_draft]):
        yield (
            "a draft in Moodle gets no mark until the assignment file says `drafts: accept` or "
            f"`drafts: reject`, or overrides it; that holds for {_some(drafts, 'file', names)}"
        )


def _some(attempts: Sequence[Attempt], noun: str, names: Mapping[str, str]) -> str:
    authors = [label(key, names[key]) for key in dict.fromkeys(each.author for each in attempts)]
    more = f" and {len(authors) - 5} more" if len(authors) > 5 else ""
    return f"{count(len(attempts), noun)}: {'; '.join(authors[:5])}{more}"
