"""Picks a problem's checker and puts the type check in front of it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from judge.checkers.coerce import conform
from judge.checkers.custom import custom_checker
from judge.checkers.structures import compare_replies, compare_trees, fit_replies
from judge.checkers.values import compare
from judge.model.spec import Case, Checker, Interface, Spec, pack
from judge.model.types import RepliesType, TreeType

Check = Callable[[Case, Any], tuple[str, ...]]


def checker_for(spec: Spec) -> Check:
    """A function that accepts an answer by returning notes, which never hold values.

    It raises `Rejected`, `BeatsReference` or `ProblemError`, and may be called from any thread.
    """
    judge = _judge_for(spec, _unordered_depth(spec))

    def check(case: Case, got: Any) -> tuple[str, ...]:
        if got is None and spec.checker is Checker.PATHS:
            return judge(case, None)  # "no path" is a claim to weigh, whatever the type
        answer, notes = fitted(spec, got, case)
        return tuple(dict.fromkeys(notes + judge(case, answer)))

    return check


def fitted(spec: Spec, answer: Any, case: Case | None = None) -> tuple[Any, tuple[str, ...]]:
    """An answer as its declared type, with notes. Raises `Rejected`. Replies need their case."""
    if isinstance(spec.returns, RepliesType) and case:
        return fit_replies(answer, spec.returns, case.arguments[-1], _unordered_depth(spec))
    return conform(answer, spec.answer_type, unordered=_unordered_depth(spec))


def _unordered_depth(spec: Spec) -> int:
    return spec.unordered_depth if spec.checker is Checker.UNORDERED else 0


def _judge_for(spec: Spec, unordered: int) -> Check:
    if spec.checker is Checker.CUSTOM:
        return custom_checker(spec)
    if spec.checker is Checker.PATHS:
        from judge.checkers.paths import path_checker

        return path_checker(spec)
    if spec.interface is Interface.STREAMS:
        from judge.checkers.tokens import check_tokens

        return partial(check_tokens, spec)
    return partial(_compare, spec, unordered)


def _compare(spec: Spec, unordered: int, case: Case, got: Any) -> tuple[str, ...]:
    if pack(got) == case.packed_output:
        return ()
    tolerance = 0 if spec.checker is Checker.EXACT else spec.tolerance
    if spec.calls:
        return compare_replies(got, case.expected, case.arguments[-1], tolerance, unordered)
    if isinstance(spec.answer_type, TreeType) and not unordered:
        return compare_trees(got, case.expected, tolerance)
    return compare(got, case.expected, tolerance=tolerance, unordered=unordered)
