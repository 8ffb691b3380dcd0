"""Picks a problem's checker and puts the type check in front of it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from judge.checking.compare import compare
from judge.checking.custom import custom_checker, input_of
from judge.checking.shape import conform
from judge.spec.model import Case, Checker, Spec, pack
from judge.spec.types import Many, Table
from judge.verdicts import Rejected

Check = Callable[[Case, Any], tuple[str, ...]]


def checker_for(spec: Spec) -> Check:
    """A function that accepts an answer by returning notes, which never hold values.

    It raises `Rejected`, `BeatsReference` or `ProblemError`, and may be called from any thread.
    """
    unordered = spec.unordered_depth if spec.checker is Checker.UNORDERED else 0
    judge = _judge_for(spec, unordered)

    def check(case: Case, got: Any) -> tuple[str, ...]:
        try:
            if got is None and spec.checker is Checker.PATHS:
                return judge(case, None)  # "no path" is a claim to weigh, whatever the type
            answer, notes = conform(got, spec.answer_type, unordered=unordered)
            return tuple(dict.fromkeys(notes + judge(case, answer)))
        except Rejected as rejection:
            if hint := _mix_up(spec, case, got):
                raise Rejected(f"{rejection}; {hint}", rejection.reason) from None
            raise

    return check


def _judge_for(spec: Spec, unordered: int) -> Check:
    if spec.checker is Checker.CUSTOM:
        return custom_checker(spec)
    if spec.checker is Checker.PATHS:
        from judge.checking.paths import path_checker

        return path_checker(spec)
    return partial(_compare, 0 if spec.checker is Checker.EXACT else spec.tolerance, unordered)


def _compare(tolerance: float, unordered: int, case: Case, got: Any) -> tuple[str, ...]:
    if pack(got) == case.packed_output:
        return ()
    return compare(got, case.expected, tolerance=tolerance, unordered=unordered)


def _mix_up(spec: Spec, case: Case, got: object) -> str | None:
    """Names the likely confusion between changing an argument and returning a new value."""
    if spec.in_place:
        if got == input_of(spec, case)[spec.in_place]:
            return f"`{spec.in_place}` is unchanged: change it in place, as a returned value is ignored"
    elif got is None and isinstance(spec.returns, Many | Table):
        for name, declared in spec.parameters.items():
            if declared == spec.returns:
                return f"return the answer, as changing `{name}` in place does not count"
    return None
