"""Standings by ICPC rules: most problems solved, then fewest minutes, then earliest last solve."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import timedelta

from judge.model.results import Result, adjusted
from judge.standings.points import Scoreboard, Standing, Try, Unmatched, frozen, ranked
from judge.verdicts import Verdict

_MINUTES_PER_REJECTION = 20


def contest(
    attempts: Iterable[tuple[timedelta, Result]],
    unanswered: Iterable[Result],
    names: Mapping[str, str],
    freeze: timedelta | None = None,
) -> Scoreboard:
    """Score attempts, each given with its time. Times and the freeze count from the start.

    `unanswered` has a result for every author and problem, which stands where there is no attempt.
    """
    shown = {(result.author, result.problem): result for result in unanswered}
    tries: dict[tuple[str, str], list[Try]] = {key: [] for key in shown}
    ignored = []
    for time, result in sorted(attempts, key=lambda attempt: attempt[0]):
        author, problem, file = result.author, result.problem, result.file or ""
        if (earlier := tries[author, problem]) and earlier[-1].verdict is Verdict.AC:
            reason = f"came after the accepted attempt, {earlier[-1].file}"
            ignored.append(Unmatched(file, reason, author))
            continue
        if freeze is not None and time >= freeze:
            result = frozen(result)
        # An attempt without a score stays on the board, because it might have been the solve.
        if not earlier or shown[author, problem].score is not None:
            shown[author, problem] = result
        earlier.append(Try(problem, file, time // timedelta(minutes=1), result.verdict))
    by_author: dict[str, list[Try]] = defaultdict(list)
    for (author, _), own in tries.items():
        by_author[author] += own
    unranked = {result.author for result in shown.values() if result.score is None}
    rows = (_standing(key, names[key] or key, by_author[key], key in unranked) for key in names)
    results = tuple(map(_out_of_one, shown.values()))
    return Scoreboard(results, ranked(rows), tuple(ignored), scoring="icpc")


def _out_of_one(result: Result) -> Result:
    if result.file and result.verdict not in (Verdict.JE, Verdict.PENDING):
        reason = "in a contest a problem counts 1 if it is accepted, and otherwise 0"
        result = adjusted(result, "icpc", int(result.verdict is Verdict.AC), reason)
    return replace(result, max_score=1)


def _standing(author: str, name: str, tries: list[Try], is_unranked: bool) -> Standing:
    if is_unranked:
        return Standing(None, author, name, None, None, tuple(tries))
    solved = {each.problem: each.minute for each in tries if each.verdict is Verdict.AC}
    rejections = sum(each.is_rejected and each.problem in solved for each in tries)
    penalty = sum(solved.values()) + _MINUTES_PER_REJECTION * rejections
    return Standing(None, author, name, len(solved), penalty, tuple(tries))
