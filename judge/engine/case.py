"""From one run of a solution to that case's verdict, and to the evidence for a failure."""

from dataclasses import replace
from typing import NamedTuple

from judge.checkers.checker import checker_for, fitted
from judge.errors import ProblemError
from judge.harness.protocol import RETURN_VALUE
from judge.languages.python.client import Returned
from judge.model.results import CaseResult, Evidence
from judge.model.spec import Case, Spec, pack
from judge.programs.program import Failure, Run
from judge.text import brief
from judge.verdicts import BeatsReference, Reason, Rejected, Verdict


class JudgedCase(NamedTuple):
    result: CaseResult
    notes: tuple[str, ...] = ()
    run: Run | None = None


class CaseJudge:
    def __init__(self, spec: Spec) -> None:
        self._spec = spec
        self._check = checker_for(spec)

    def mark(self, case: Case, run: Run) -> JudgedCase:
        verdict, message = Verdict.AC, ""
        reason: Reason | None = None
        notes: tuple[str, ...] = ()
        if isinstance(run.outcome, Failure):
            verdict, message = run.outcome.verdict, run.outcome.message
        elif run.ruling:
            verdict, message = run.ruling.verdict, run.ruling.message
            reason = Reason.WRONG_VALUE if verdict is Verdict.WA else None
        else:
            try:
                notes = self._check(case, run.outcome.value)
            except Rejected as rejection:
                verdict, reason = Verdict.WA, rejection.reason
                message = self._mix_up(case, run.outcome, rejection, run.prints) or str(rejection)
            except (BeatsReference, ProblemError) as error:
                verdict, message = Verdict.JE, str(error)
        cpu_ms, memory_kb = round(run.cpu * 1000, 1), run.memory >> 10
        result = CaseResult(
            case.name, verdict, reason, message, cpu_ms, memory_kb, case.hidden, run.near_limit
        )
        if run.ruling and not isinstance(run.outcome, Failure):
            result = replace(result, score=run.ruling.score, judge_message=run.ruling.judge_message)
        return JudgedCase(result, notes, run)

    def accepts(self, case: Case, answer: object, *, instead_of: object) -> bool:
        """Whether `answer` would pass if another solution's answer were the expected one."""
        try:
            self._check(self._expecting(case, instead_of), answer)
        except (Rejected, BeatsReference):
            return False
        return True

    def mark_alone(self, case: Case, run: Run) -> CaseResult:
        """With no expected answer, only a crash, a wrong type or an illegal path can be told."""
        if isinstance(run.outcome, Returned):
            try:
                case = self._expecting(case, run.outcome.value)
            except Rejected as rejection:
                return CaseResult(case.name, Verdict.WA, rejection.reason, str(rejection))
        return self.mark(case, run).result

    def _expecting(self, case: Case, answer: object) -> Case:
        try:
            return replace(case, packed_output=pack(fitted(self._spec, answer, case)[0]))
        except ValueError:
            raise Rejected(f"{brief(answer)} is not plain data", Reason.BAD_SHAPE) from None

    def _mix_up(self, case: Case, returned: Returned, fault: Rejected, prints: str) -> str:
        names = list(self._spec.parameters)
        if name := self._spec.in_place:
            is_untouched = returned.value == case.arguments[names.index(name)]
            if is_untouched and RETURN_VALUE in returned.changed:
                return f"returned a new value, but the task is to change `{name}` in place"
            if is_untouched:
                return f"left `{name}` as it was: {fault}"
        elif returned.value is None:
            for index, name in enumerate(names):
                if index in returned.changed and self._could_be_answer(returned.changed[index]):
                    return (
                        f"changed `{name}` in place and returned None, but must return its answer"
                    )
            if fault.reason is Reason.BAD_SHAPE:
                aside = " What is printed does not count" if prints else ""
                return f"{fault}; is a `return` missing?{aside}"
        return ""

    def _could_be_answer(self, value: object) -> bool:
        try:
            fitted(self._spec, value)
        except Rejected:
            return False
        return True


def evidence_for(
    spec: Spec, case: Case, result: CaseResult, run: Run, *, for_page: bool = False
) -> Evidence:
    from judge.reports.figures.case_view import depict

    outcome = run.outcome
    got = [outcome.value] if isinstance(outcome, Returned) else []
    is_wrong = result.verdict is Verdict.WA
    return Evidence(
        case=result,
        depiction=depict(spec, case, *got, is_wrong=is_wrong, for_page=for_page),
        prints=run.prints,
        traceback=outcome.traceback if isinstance(outcome, Failure) else "",
    )
