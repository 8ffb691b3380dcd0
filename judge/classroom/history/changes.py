"""Finds the marks that moved since the last grading, and says why."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from judge.engine.fingerprint import differences
from judge.model.results import Result
from judge.standings.points import Change
from judge.verdicts import Verdict

JUDGE_FAILED = "the judge failed on it last time"

_UNMARKED = {
    Verdict.PENDING: ("the freeze hides it", "the freeze no longer hides it"),
    Verdict.JE: ("the judge failed on it", JUDGE_FAILED),
}
_ADJUSTMENTS = {"late": "the late penalty", "draft": "the rule for drafts", "icpc": "ICPC scoring"}
_ROUNDING = 0.0051  # an assignment's marks are rounded to hundredths


class StoredMark(NamedTuple):
    result: Result
    row: int | None  # of the record that has its cases


Marks = Mapping[tuple[str, str], StoredMark]  # by author and problem
_PartsOf = Callable[[int | None], Mapping[str, object]]  # what the record in a row depended on


def changes(before: Marks, after: Marks, parts_of: _PartsOf) -> Iterator[Change]:
    for whose in {**after, **before}:
        old, new = before.get(whose), after.get(whose)
        was, now = (mark.result.score if mark else None for mark in (old, new))
        if (was and round(was, 6)) != (now and round(now, 6)):
            yield Change(*whose, was, now, _reason(old, new, parts_of))


def _reason(old: StoredMark | None, new: StoredMark | None, parts_of: _PartsOf) -> str:
    if not new:
        return "it is no longer part of this grading"
    if not old:
        return "a new hand-in" if new.result.file else "it is new to this grading"
    if event := _event(old.result, new.result):  # weights and penalties come and go with it
        steps = _adjustment_changes(old.result, new.result, is_explained=True)
        return "; ".join(filter(None, (event, steps.get("override"))))
    reasons = differences(parts_of(old.row), parts_of(new.row))
    if not reasons and abs(_judged_score(old.result) - _judged_score(new.result)) >= _ROUNDING:
        reasons = ["the problem's points changed" if old.row == new.row else "it was judged again"]
    reasons += _adjustment_changes(old.result, new.result, is_explained=bool(reasons)).values()
    return "; ".join(reasons or ["the rules of scoring changed"])


def _event(was: Result, now: Result) -> str:
    """Say what gave the author a judged score or took it away, or return "" if nothing did."""
    if now.score is None and not now.file:
        return now.message
    if was.score is None and not was.file:
        return f"it had no mark, as {was.message}"
    if bool(was.file) != bool(now.file):
        return "a new hand-in" if now.file else "the hand-in is gone"
    for verdict, (begun, ended) in _UNMARKED.items():
        if (was.verdict is verdict) != (now.verdict is verdict):
            return begun if now.verdict is verdict else ended
    return ""


def _judged_score(result: Result) -> float:
    return (result.adjustments[0].before if result.adjustments else result.score) or 0


def _adjustment_changes(was: Result, now: Result, *, is_explained: bool) -> dict[str, str]:
    """Say how each kind of adjustment changed, unless it only passes on an earlier change."""
    old, new = ({step.kind: step for step in result.adjustments} for result in (was, now))
    reasons: dict[str, str] = {}
    for kind in {**new, **old}:
        name = _ADJUSTMENTS.get(kind, f"the {kind}")
        is_own = kind == "override" or not (is_explained or reasons)
        if kind not in new:
            reasons[kind] = f"{name} no longer applies"
        elif kind not in old:
            reasons[kind] = f"{name} now applies: {new[kind].reason}"
        elif old[kind].reason != new[kind].reason or (
            is_own and old[kind].after != new[kind].after
        ):
            reasons[kind] = f"{name} changed: {new[kind].reason}"
    return reasons
