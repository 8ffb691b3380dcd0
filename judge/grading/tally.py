"""One submission's results as they come in, in any order, and the `Result` that they make."""

from collections.abc import Callable
from typing import NamedTuple

from judge.grading.marking import Marked, evidence_for
from judge.grading.problem import Problem
from judge.grading.program import Failure
from judge.grading.results import CaseResult, Result
from judge.grading.scoring import score
from judge.loading.submission import Submission
from judge.text import count
from judge.verdicts import Verdict


class Job(NamedTuple):
    """One file to judge. It is read only when its turn comes, which keeps memory flat."""

    problem: Problem
    author: str
    file: str
    read: Callable[[], Submission]


class Rules(NamedTuple):
    """When to give up on a submission, and what to show of it."""

    max_timeouts: int | None = None
    max_failures: int | None = None
    skip_lost_groups: bool = False
    reveal: bool = False
    time_scale: float = 1.0


class Tally:
    """Cases are settled in spec order, so what is skipped never depends on the number of cores."""

    def __init__(self, job: Job, rules: Rules) -> None:
        self.job = job
        self.notes: dict[str, None] = {}
        self._rules = rules
        self._cases = job.problem.cases
        self._settled: list[CaseResult] = []
        self._early: dict[int, Marked] = {}
        self._timeouts = self._failures = 0
        self._lost_groups: set[str] = set()
        self._smallest_failure: tuple[int, int, Marked] | None = None
        self._load_failure: Failure | None = None

    @property
    def settled(self) -> int:
        return len(self._settled)

    @property
    def is_complete(self) -> bool:
        return len(self._settled) == len(self._cases)

    def wants(self, index: int) -> bool:
        return not (
            self._load_failure
            or self._timeouts == self._rules.max_timeouts
            or self._failures == self._rules.max_failures
            or self._cases[index].group in self._lost_groups
        )

    def record(self, index: int, marked: Marked) -> None:
        self._early[index] = marked
        self._settle()

    def fail_to_load(self, failure: Failure) -> None:
        self._load_failure = failure
        self._settle()

    def _settle(self) -> None:
        while not self.is_complete:
            index = len(self._settled)
            case = self._cases[index]
            if not self.wants(index):
                self._settled.append(CaseResult(case.name, Verdict.SKIP, hidden=case.hidden))
            elif index in self._early:
                self._accept(index, self._early.pop(index))
            else:
                return

    def _accept(self, index: int, marked: Marked) -> None:
        case, verdict = self._cases[index], marked.result.verdict
        self._settled.append(marked.result)
        self.notes.update(dict.fromkeys(marked.notes))
        if not verdict.is_failure:
            return
        self._failures += 1
        self._timeouts += verdict is Verdict.TLE
        if self._rules.skip_lost_groups:
            groups = self.job.problem.spec.groups
            self._lost_groups |= {g.name for g in groups if g.all_or_nothing} & {case.group}
        if marked.run and (self._rules.reveal or not case.hidden):
            candidate = (len(case.packed_input), index, marked)
            self._smallest_failure = min(candidate, self._smallest_failure or candidate)

    def result(self) -> Result:
        problem = self.job.problem
        cases = tuple(map(self._redacted, self._settled))
        verdict, message = self._headline(cases)
        evidence = None
        if self._smallest_failure:
            _, index, (result, _, run) = self._smallest_failure
            evidence = run and evidence_for(problem.spec, self._cases[index], result, run)
        return Result(
            problem=problem.id,
            author=self.job.author,
            file=self.job.file,
            verdict=verdict,
            message=message,
            score=None if verdict is Verdict.JE else score(problem, cases),
            max_score=problem.max_score,
            notes=(*self.notes, *self._timing_notes()),
            cases=cases,
            cpu_ms=round(sum(case.cpu_ms or 0 for case in self._settled), 1),
            memory_kb=max(case.memory_kb or 0 for case in cases),
            _evidence=evidence,
        )

    def _redacted(self, result: CaseResult) -> CaseResult:
        """Even time and memory are withheld: a solution could spell out an input with them."""
        if result.hidden and not self._rules.reveal:
            hint = "hidden; --reveal shows the cause" if result.verdict is Verdict.JE else ""
            return CaseResult(result.name, result.verdict, message=hint, hidden=True)
        return result

    def _headline(self, cases: tuple[CaseResult, ...]) -> tuple[Verdict, str]:
        if failure := self._load_failure:
            return failure.verdict, f"{failure.message}\n{failure.traceback}".rstrip()
        failures = [case for case in cases if case.verdict.is_failure]
        if not failures:
            return Verdict.AC, f"passed {count(len(cases), 'case')}"
        first = next((case for case in failures if case.verdict is Verdict.JE), failures[0])
        return first.verdict, f"case '{first.name}': {first.message or 'hidden'}"

    def _timing_notes(self) -> list[str]:
        close = sum(case.near_limit for case in self._settled)
        return [f"{count(close, 'case')} ran close to the time limit"] if close else []
