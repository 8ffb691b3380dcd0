"""Chooses a problem's checker, and checks an answer's type before its value."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, Protocol

from judge.checkers.coerce import conform, conform_replies
from judge.model.cases import Case, pack
from judge.model.checking import Compare, Custom, External, Lines, Paths, Tokens
from judge.model.console import ANYTHING, Session
from judge.model.interfaces import Console
from judge.model.problem import Problem
from judge.model.runs import CheckResult
from judge.sandbox.box import Cancel, never
from judge.sandbox.sandbox import Sandbox
from judge.verdicts import BeatsReference, Reason, Rejected, Verdict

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
    if problem.checker_file and not problem.is_trusted:
        from judge.checkers.confined import ConfinedChecker

        return ConfinedChecker(problem, problem.checker_file)
    if problem.checker_file:
        from judge.checkers.process import ProcessChecker

        load = partial(InProcessChecker, replace(problem, cases=()))
        return ProcessChecker(problem.checker_file, load, problem.limits.time)
    return InProcessChecker(problem)


def coerce_answer(
    problem: Problem, answer: Any, case: Case | None = None
) -> tuple[Any, tuple[str, ...]]:
    """Return an answer as its declared type, with notes, or raise `Rejected`."""
    interface = problem.interface
    if isinstance(interface, Console) and (session := Session.of(answer)):
        from judge.checkers.prompts import without_prompts

        known = problem.checker.answers if isinstance(problem.checker, Lines) else ()
        answer = without_prompts(session.turns, known)
    unordered = problem.checker.unordered if isinstance(problem.checker, Compare) else 0
    if interface.calls and case:
        return conform_replies(answer, interface.calls, case.arguments[-1], unordered)
    return conform(answer, interface.answer_type, unordered=unordered)


class InProcessChecker:
    def __init__(self, problem: Problem) -> None:
        self._problem, self._check = problem, _check_for(problem)

    def prepare(self, sandbox: Sandbox) -> None:
        pass

    def check(
        self, sandbox: Sandbox, case: Case, answer: object, cancel: Cancel = never
    ) -> CheckResult:
        return self.decide(case, answer)

    def decide(self, case: Case, answer: object) -> CheckResult:
        # To the path checker, None may mean that there is no path, whatever the declared type.
        is_claim = answer is None and isinstance(self._problem.checker, Paths)
        try:
            notes: tuple[str, ...] = ()
            if not (is_claim or isinstance(self._problem.checker, Lines)):
                _check_effects(self._problem, case, answer)
                answer, notes = coerce_answer(self._problem, answer, case)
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
            own = partial(call_check, problem.interface, file, check)
            return partial(_unless_free, own) if isinstance(problem.interface, Console) else own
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
        case Lines() as lines:
            return partial(_check_lines, lines)
    assert isinstance(problem.checker, Compare)
    return partial(_compare, problem, problem.checker)


def _check_lines(settings: Lines, case: Case, got: object) -> None:
    from judge.checkers.lines import first_difference

    if not (session := Session.of(got)):
        raise Rejected("expected printed text", Reason.BAD_SHAPE)
    if found := first_difference(settings, case, session):
        raise Rejected(found.message)


def _unless_free(check: _Check, case: Case, got: object) -> None:
    if case.packed_output is None or case.expected.strip() != ANYTHING:
        check(case, got)


def _check_effects(problem: Problem, case: Case, got: object) -> None:
    """Check a console program's exit status and files, which a checker.py does not see."""
    if isinstance(problem.interface, Console) and (session := Session.of(got)):
        from judge.checkers.lines import difference_in_effects

        if found := difference_in_effects(Lines(), case, session):
            raise Rejected(found.message)


def _compare(problem: Problem, settings: Compare, case: Case, got: Any) -> tuple[str, ...]:
    if pack(got) == case.packed_output:
        return ()
    from judge.checkers.values import compare_answers

    return compare_answers(problem.interface.answer_type, settings, case, got)
