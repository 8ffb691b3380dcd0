"""Gives one run of a solution its verdict."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from judge.checkers.checker import checker_for, coerce_answer
from judge.errors import ProblemError
from judge.harness.protocol import RETURN_VALUE
from judge.model.cases import Case, pack
from judge.model.problem import Problem
from judge.model.results import CaseResult
from judge.model.runs import CheckResult, Dependencies, Failure, Returned, Run
from judge.sandbox.box import Cancel, never
from judge.sandbox.sandbox import Sandbox
from judge.text import brief
from judge.verdicts import Reason, Rejected, Verdict


class JudgedCase(NamedTuple):
    result: CaseResult
    notes: tuple[str, ...] = ()
    run: Run | None = None
    dependencies: Dependencies = ()


class CaseJudge:
    """A problem's checker, which makes a `CaseResult` of a run, in any thread."""

    def __init__(self, problem: Problem) -> None:
        self._problem = problem
        self.checker = checker_for(problem)

    def judge(self, sandbox: Sandbox, case: Case, run: Run, cancel: Cancel = never) -> JudgedCase:
        checked = run.check_result
        if isinstance(run.outcome, Failure):
            checked = CheckResult(run.outcome.verdict, run.outcome.message)
        elif not checked:
            try:
                checked = self.checker.check(sandbox, case, run.outcome.value, cancel)
            except ProblemError as error:
                checked = CheckResult(Verdict.JE, str(error))
            if checked.verdict is Verdict.WA:
                hint = self._hinted(case, run.outcome, checked, run.prints)
                checked = checked._replace(message=hint)
        result = CaseResult(
            case.name,
            checked.verdict,
            checked.reason if checked.verdict is Verdict.WA else None,
            checked.message,
            cpu_ms=round(run.cpu * 1000, 1),
            memory_kb=run.memory >> 10,
            hidden=case.hidden,
            near_limit=run.near_limit,
            score=checked.score,
            judge_message=checked.judge_message,
        )
        return JudgedCase(result, checked.notes, run, checked.dependencies)

    def accepts(self, sandbox: Sandbox, case: Case, answer: object, *, instead_of: object) -> bool:
        """Return whether `answer` would pass if another solution's answer were the expected one."""
        try:
            case = self._expecting(case, instead_of)
        except Rejected:
            return False
        return self.checker.check(sandbox, case, answer).verdict is Verdict.AC

    def judge_alone(self, sandbox: Sandbox, case: Case, run: Run) -> CaseResult:
        """Judge with no expected answer: only a crash, a wrong type or an illegal path can fail."""
        if isinstance(run.outcome, Returned):
            try:
                case = self._expecting(case, run.outcome.value)
            except Rejected as rejection:
                return CaseResult(case.name, Verdict.WA, rejection.reason, str(rejection))
        return self.judge(sandbox, case, run).result

    def _expecting(self, case: Case, answer: object) -> Case:
        try:
            return replace(case, packed_output=pack(coerce_answer(self._problem, answer, case)[0]))
        except ValueError:
            raise Rejected(f"{brief(answer)} is not plain data", Reason.BAD_SHAPE) from None

    def _hinted(self, case: Case, returned: Returned, wrong: CheckResult, prints: str) -> str:
        """Return a rejection's message, or a better one if the answer is in the wrong place."""
        if self._problem.interface.is_printed:
            if RETURN_VALUE in returned.changed and not returned.value:
                value = brief(returned.changed[RETURN_VALUE])
                return f"returned {value} and printed nothing, but the task is to print the answer"
            return wrong.message
        if (inverse := self._problem.interface.inverse) and RETURN_VALUE in returned.changed:
            return f"{wrong.message} (from {inverse.name}({brief(returned.changed[RETURN_VALUE])}))"
        names = list(self._problem.interface.parameters)
        if name := self._problem.interface.in_place:
            if returned.value != case.arguments[names.index(name)]:
                return wrong.message
            if RETURN_VALUE in returned.changed:
                return f"returned a new value, but the task is to change `{name}` in place"
            return f"left `{name}` as it was: {wrong.message}"
        for index, name in enumerate(names if returned.value is None else ()):
            with suppress(KeyError, Rejected):  # it is unchanged, or could not be the answer
                coerce_answer(self._problem, returned.changed[index])
                return f"changed `{name}` in place and returned None, but must return its answer"
        if returned.value is None and wrong.reason is Reason.BAD_SHAPE:
            aside = " What is printed does not count" if prints else ""
            return f"{wrong.message}; is a `return` missing?{aside}"
        return wrong.message
