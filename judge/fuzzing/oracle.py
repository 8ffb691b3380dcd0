"""Says what is wrong with each program's answer to an input: by the reference, or by the others."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from judge.checkers.tokens import differing_part, flags_for
from judge.checkers.values import compare
from judge.engine.case import CaseJudge
from judge.engine.reference import reference_answer
from judge.errors import ProblemError
from judge.fuzzing.targets import Target, TargetRunner
from judge.model.cases import Case
from judge.model.checking import Compare, Tokens
from judge.model.problem import Problem
from judge.model.results import CaseResult
from judge.model.runs import Failure, Returned, Run
from judge.sandbox.box import Cancel, never
from judge.sandbox.sandbox import Sandbox
from judge.text import brief
from judge.verdicts import Rejected, Verdict

_NAME = "found by fuzzing"


class FailedInput(NamedTuple):
    """A failure. Without a reference, `rival` is what the largest other side did."""

    case: Case
    result: CaseResult
    run: Run
    rival: Run | None = None
    sides: tuple[tuple[tuple[Target, ...], str], ...] = ()  # who did what


class Trial(NamedTuple):
    """One input. Subjects that agree have the same side; side 0 is the reference's."""

    case: Case
    runs: dict[Target, Run]
    sides: dict[Target, int]
    findings: dict[Target, FailedInput]


class Oracle:
    def __init__(
        self,
        problem: Problem,
        panel: TargetRunner,
        names: Mapping[Target, str],
        reference: Target | None,
        sandbox: Sandbox,
    ) -> None:
        self.reference = reference
        self._problem = problem
        self._sandbox = sandbox  # for the checker, which works while no target does
        self._panel = panel
        self._names = names
        self._judge = CaseJudge(problem)

    def try_inputs(
        self,
        inputs: Sequence[bytes],
        subjects: Sequence[Target],
        is_over: Cancel = never,
        *,
        are_edited: bool = False,
    ) -> list[Trial]:
        """`are_edited`: skip an input that the reference fails on, instead of blaming it."""
        everyone = [*subjects, self.reference] if self.reference else subjects
        cases = [Case(_NAME, packed, None) for packed in inputs]
        columns = self._panel.run(everyone, cases, is_over)
        trials = []
        for case, *row in zip(cases, *columns, strict=True):
            runs = {subject: run for subject, run in zip(everyone, row, strict=True) if run}
            if self.reference is None:
                trials.append(self._by_each_other(case, runs))
            elif self.reference in runs:
                try:
                    trials.append(self._by_reference(case, runs.pop(self.reference), runs))
                except ProblemError:
                    if not are_edited:
                        raise
        return trials

    def company(self, subject: Target) -> Sequence[Target]:
        """Who must run for this subject to be judged."""
        return [subject] if self.reference else list(self._names)

    def again(self, trial: Trial, subject: Target) -> Trial:
        """The trial from fresh processes. If the failure vanishes, whoever changed keeps state."""
        [again] = self.try_inputs([trial.case.packed_input], self.company(subject))
        if subject not in again.findings:
            if self.reference and again.case != trial.case:
                self.reference.keeps_state = True
            for other in again.runs.keys() & trial.runs.keys():
                other.keeps_state |= _gist(trial.runs[other]) != _gist(again.runs[other])
        others = {
            other: found for other, found in trial.findings.items() if other not in again.runs
        }
        runs, findings = trial.runs | again.runs, others | again.findings
        sides = _sides(runs, findings) if self.reference else trial.sides | again.sides
        return Trial(again.case, runs, sides, findings)

    def _by_reference(self, case: Case, reference: Run, runs: dict[Target, Run]) -> Trial:
        case = reference_answer(self._problem, case, reference.outcome)
        findings = {}
        for subject, run in runs.items():
            result = self._judge.judge(self._sandbox, case, run).result
            if result.verdict is not Verdict.AC:
                findings[subject] = FailedInput(case, result, run)
        return Trial(case, runs, _sides(runs, findings), findings)

    def _by_each_other(self, case: Case, runs: dict[Target, Run]) -> Trial:
        findings = {}
        camps: list[list[Target]] = []
        for subject, run in runs.items():
            if fault := self._own_fault(case, run):
                findings[subject] = FailedInput(case, fault, run)
            elif allies := [camp for camp in camps if self._agree(case, run, runs[camp[0]])]:
                allies[0].append(subject)
            else:
                camps.append([subject])
        camps.sort(key=len, reverse=True)
        everyone = [*camps, *([subject] for subject in findings)]
        sides = {subject: side for side, camp in enumerate(everyone, 1) for subject in camp}
        if len(camps) > 1:
            rivals = [camps[camp is camps[0]][0] for camp in camps]
            told = tuple(
                (tuple(camp), self._conduct(case, runs[camp[0]], runs[rival]))
                for camp, rival in zip(camps, rivals, strict=True)
            )
            for (side, did), rival in zip(told, rivals, strict=True):
                theirs = self._conduct(case, runs[rival], runs[side[0]])
                message = f"{did}, where {self._names[rival]} {theirs}"
                result = CaseResult(_NAME, Verdict.DIFF, message=message)
                for one in side:
                    findings[one] = FailedInput(case, result, runs[one], runs[rival], told)
        return Trial(case, runs, sides, findings)

    def _conduct(self, case: Case, run: Run, rival: Run) -> str:
        checker = self._problem.checker
        match self._problem.interface.is_typed, run.outcome, rival.outcome:
            case False, Returned(str(ours)), Returned(str(theirs)):
                flags = flags_for(checker if isinstance(checker, Tokens) else Tokens(), case)
                return f"printed {differing_part(ours, theirs, flags)}"
        return _conduct(run)

    def _own_fault(self, case: Case, run: Run) -> CaseResult | None:
        """What is wrong whatever the others say. With no spec, that is only a broken limit."""
        if self._problem.interface.is_inferred and (
            isinstance(run.outcome, Returned) or run.outcome.exception
        ):
            return None
        result = self._judge.judge_alone(self._sandbox, case, run)
        return result if result.verdict.is_failure else None

    def _agree(self, case: Case, one: Run, other: Run) -> bool:
        ours, theirs = one.outcome, other.outcome
        if isinstance(ours, Failure) or isinstance(theirs, Failure):
            return getattr(ours, "exception", None) == getattr(theirs, "exception", None)
        if self._problem.interface.is_inferred:
            assert isinstance(self._problem.checker, Compare)
            return _match(tuple(ours), tuple(theirs), self._problem.checker.tolerance)
        return self._judge.accepts(self._sandbox, case, ours.value, instead_of=theirs.value)


def _sides(runs: dict[Target, Run], findings: dict[Target, FailedInput]) -> dict[Target, int]:
    """Against a reference: those that are right, and those that are wrong in the same way."""
    wrong = [_gist(finding.run) for finding in findings.values()]
    return {
        subject: wrong.index(_gist(run)) + 1 if subject in findings else 0
        for subject, run in runs.items()
    }


def _match(one: object, other: object, tolerance: float) -> bool:
    try:
        compare(one, other, tolerance=tolerance)
    except Rejected:
        return False
    return True


def _gist(run: Run) -> object:
    """What a run did, to compare: the whole answer, or a failure without its file's lines."""
    return run.outcome.message if isinstance(run.outcome, Failure) else run.outcome


def _conduct(run: Run) -> str:
    if isinstance(run.outcome, Failure):
        return f"raised {run.outcome.message}" if run.outcome.exception else run.outcome.message
    changed = (
        f" and left {brief(list(run.outcome.changed.values()))}" if run.outcome.changed else ""
    )
    return f"returned {brief(run.outcome.value)}{changed}"
