"""Whose mark moved since the last grading, and why."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from judge.engine.fingerprint import Fingerprint, differences
from judge.model.results import Result
from judge.standings.points import Change
from judge.verdicts import Verdict

JUDGE_FAILED = "the judge failed on it last time"

_UNMARKED = {
    Verdict.PENDING: ("the freeze hides it", "the freeze no longer hides it"),
    Verdict.JE: ("the judge failed on it", JUDGE_FAILED),
}
_ADJUSTMENTS = {
    "weight": "the weight",
    "late": "the late penalty",
    "draft": "the rule for drafts",
    "override": "the override",
    "icpc": "ICPC scoring",
}
_DIGITS = 6
_ROUNDING = 0.0051  # an assignment's marks are rounded to hundredths


class StoredMark(NamedTuple):
    """A mark, and a way to look up what its record depended on."""

    result: Result
    basis: Callable[[], Fingerprint]


Marks = Mapping[tuple[str, str], StoredMark]  # by author and problem


def changes(before: Marks, after: Marks) -> Iterator[Change]:
    for whose in {**after, **before}:
        old, new = before.get(whose), after.get(whose)
        if _rounded(old) != _rounded(new):
            scores = (mark.result.score if mark else None for mark in (old, new))
            yield Change(*whose, next(scores), next(scores), _reason(old, new))


def _rounded(mark: StoredMark | None) -> float | None:
    return None if not mark or mark.result.score is None else round(mark.result.score, _DIGITS)


def _reason(old: StoredMark | None, new: StoredMark | None) -> str:
    if not new:
        return "it is no longer part of this grading"
    if not old:
        return "a new hand-in" if new.result.file else "it is new to this grading"
    if event := _event(old.result, new.result):  # weights and penalties come and go with it
        steps = _of_adjustments(old.result, new.result, is_explained=True)
        return "; ".join(filter(None, (event, steps.get("override"))))
    reasons = _of_judging(old, new)
    reasons += _of_adjustments(old.result, new.result, is_explained=bool(reasons)).values()
    return "; ".join(reasons or ["the rules of scoring changed"])


def _event(was: Result, now: Result) -> str:
    """What gave the author a judged score, or took it away."""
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


def _of_judging(old: StoredMark, new: StoredMark) -> list[str]:
    before, after = old.basis(), new.basis()
    if reasons := differences(before, after):
        return reasons
    if abs(_judged(old.result) - _judged(new.result)) < _ROUNDING:
        return []
    is_same_record = before.get("row") == after.get("row")
    return ["the problem's points changed" if is_same_record else "it was judged again"]


def _judged(result: Result) -> float:
    return (result.adjustments[0].before if result.adjustments else result.score) or 0


def _of_adjustments(was: Result, now: Result, *, is_explained: bool) -> dict[str, str]:
    """By kind. A step that only passes on an earlier change is not named."""
    old, new = ({step.kind: step for step in result.adjustments} for result in (was, now))
    reasons: dict[str, str] = {}
    for kind in {**new, **old}:
        name = _ADJUSTMENTS.get(kind, kind)
        passes_on = kind != "override" and (is_explained or bool(reasons))
        if kind not in new:
            reasons[kind] = f"{name} no longer applies"
        elif kind not in old:
            reasons[kind] = f"{name} now applies: {new[kind].reason}"
        elif old[kind].reason != new[kind].reason or (
            old[kind].after != new[kind].after and not passes_on
        ):
            reasons[kind] = f"{name} changed: {new[kind].reason}"
    return reasons
