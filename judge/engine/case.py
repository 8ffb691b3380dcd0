"""Gives one run of a solution its verdict."""

from dataclasses import replace
from typing import NamedTuple

from judge.checkers.checker import checker_for, fitted
from judge.errors import ProblemError
from judge.harness.protocol import RETURN_VALUE
from judge.model.cases import Case, pack
from judge.model.problem import Problem
from judge.model.results import CaseResult
from judge.model.runs import CheckResult, Failure, Returned, Run
from judge.sandbox.box import Cancel, never
from judge.sandbox.sandbox import Sandbox
from judge.text import brief
from judge.verdicts import Reason, Rejected, Verdict


class JudgedCase(NamedTuple):
    result: CaseResult
    notes: tuple[str, ...] = ()
    run: Run | None = None


class CaseJudge:
    def __init__(self, problem: Problem) -> None:
        self._problem = problem
        self.checker = checker_for(problem)

    def judge(self, sandbox: Sandbox, case: Case, run: Run, cancel: Cancel = never) -> JudgedCase:
        if isinstance(run.outcome, Failure):
            checked = CheckResult(run.outcome.verdict, run.outcome.message)
        else:
            checked = run.check_result or self._check(
                sandbox, case, run.outcome, run.prints, cancel
            )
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
        return JudgedCase(result, checked.notes, run)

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

    def _check(
        self, sandbox: Sandbox, case: Case, returned: Returned, prints: str, cancel: Cancel
    ) -> CheckResult:
        try:
            checked = self.checker.check(sandbox, case, returned.value, cancel)
        except ProblemError as error:
            return CheckResult(Verdict.JE, str(error))
        if checked.verdict is Verdict.WA and (
            hint := self._mix_up(case, returned, checked, prints)
        ):
            return checked._replace(message=hint)
        return checked

    def _expecting(self, case: Case, answer: object) -> Case:
        try:
            return replace(case, packed_output=pack(fitted(self._problem, answer, case)[0]))
        except ValueError:
            raise Rejected(f"{brief(answer)} is not plain data", Reason.BAD_SHAPE) from None

    def _mix_up(self, case: Case, returned: Returned, fault: CheckResult, prints: str) -> str:
        names = list(self._problem.interface.parameters)
        if name := self._problem.interface.in_place:
            is_untouched = returned.value == case.arguments[names.index(name)]
            if is_untouched and RETURN_VALUE in returned.changed:
                return f"returned a new value, but the task is to change `{name}` in place"
            if is_untouched:
                return f"left `{name}` as it was: {fault.message}"
        elif returned.value is None:
            for index, name in enumerate(names):
                if index in returned.changed and self._could_be_answer(returned.changed[index]):
                    return (
                        f"changed `{name}` in place and returned None, but must return its answer"
                    )
            if fault.reason is Reason.BAD_SHAPE:
                aside = " What is printed does not count" if prints else ""
                return f"{fault.message}; is a `return` missing?{aside}"
        return ""

    def _could_be_answer(self, value: object) -> bool:
        try:
            fitted(self._problem, value)
        except Rejected:
            return False
        return True
