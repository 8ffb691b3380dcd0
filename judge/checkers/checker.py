"""Chooses a problem's checker, and checks an answer's type before its value."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, Protocol

from judge.checkers.coerce import conform, conform_replies
from judge.model.cases import Case, pack
from judge.model.checking import Compare, Custom, External, Paths, Tokens
from judge.model.problem import Problem
from judge.model.runs import CheckResult
from judge.sandbox.box import Cancel, never
from judge.sandbox.sandbox import Sandbox
from judge.verdicts import BeatsReference, Rejected, Verdict

_Check = Callable[[Case, Any], tuple[str, ...] | None]  # may return notes, or raises `Rejected`


class Checker(Protocol):
    """A way to decide answers, in any thread. It raises `ProblemError` if its own code fails."""

    def prepare(self, sandbox: Sandbox) -> None:
        """Build what the checks need, so that a failure shows before any case has run."""

    def check(
        self, sandbox: Sandbox, case: Case, answer: object, cancel: Cancel = never
    ) -> CheckResult: ...


def checker_for(problem: Problem) -> Checker:
    if isinstance(problem.checker, External):
        from judge.checkers.external import ExternalChecker

        return ExternalChecker(problem.checker)
    if problem.checker_file:
        from judge.checkers.process import ProcessChecker

        load = partial(_InProcessChecker, replace(problem, cases=()))
        return ProcessChecker(problem.checker_file, load, problem.limits.time)
    return _InProcessChecker(problem)


def coerce_answer(
    problem: Problem, answer: Any, case: Case | None = None
) -> tuple[Any, tuple[str, ...]]:
    """Return an answer as its declared type, with notes, or raise `Rejected`."""
    interface = problem.interface
    unordered = problem.checker.unordered if isinstance(problem.checker, Compare) else 0
    if interface.calls and case:
        return conform_replies(answer, interface.calls, case.arguments[-1], unordered)
    return conform(answer, interface.answer_type, unordered=unordered)


class _InProcessChecker:
    def __init__(self, problem: Problem) -> None:
        self._problem, self._check = problem, _check_for(problem)

    def prepare(self, sandbox: Sandbox) -> None:
        pass

    def check(
        self, sandbox: Sandbox, case: Case, answer: object, cancel: Cancel = never
    ) -> CheckResult:
        # To the path checker, None may mean that there is no path, whatever the declared type.
        is_claim = answer is None and isinstance(self._problem.checker, Paths)
        try:
            answer, notes = (None, ()) if is_claim else coerce_answer(self._problem, answer, case)
            notes += self._check(case, answer) or ()
        except Rejected as rejection:
            return CheckResult(Verdict.WA, str(rejection), reason=rejection.reason)
        except BeatsReference as error:
            return CheckResult(Verdict.JE, str(error))
        return CheckResult(Verdict.AC, notes=tuple(dict.fromkeys(notes)))


def _check_for(problem: Problem) -> _Check:
    match problem.checker:
        case Custom(file):
            from judge.checkers.problem_code import call_check, defined_in

            check = defined_in(file, "check", problem.checker_code)
            return partial(call_check, problem.interface, file, check)
        case Paths(tolerance):
            from judge.checkers.paths import Maze, check_path
            from judge.checkers.problem_code import call_problem_code

            maze = Maze.of(problem)
            return lambda *given: call_problem_code(
                maze.file, partial(check_path, maze, tolerance, *given)
            )
        case Tokens() as tokens:
            from judge.checkers.tokens import check_tokens

            return partial(check_tokens, tokens)
    assert isinstance(problem.checker, Compare)
    return partial(_compare, problem, problem.checker)


def _compare(problem: Problem, settings: Compare, case: Case, got: Any) -> tuple[str, ...]:
    if pack(got) == case.packed_output:
        return ()
    from judge.checkers.values import compare_answers

    return compare_answers(problem.interface.answer_type, settings, case, got)
