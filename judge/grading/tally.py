"""One submission's results as they come in, in any order, and the `Result` that they make."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from judge.grading.marking import Marked, evidence_for
from judge.grading.problem import Problem
from judge.grading.program import Failure
from judge.grading.results import CaseResult, Details, Evidence, Result
from judge.grading.scoring import score
from judge.loading.submission import Submission
from judge.text import count, decode
from judge.verdicts import Verdict

_MOST_FAILURES_ON_A_PAGE = 8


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
    show_passes: bool = False  # passing cases keep their evidence, for `explain`
    for_page: bool = False  # results keep the `Details` that an HTML page shows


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
        self._failed: list[tuple[int, Marked]] = []  # those to show, the smallest first
        self._passed: list[tuple[int, Marked]] = []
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
        case, rules = self._cases[index], self._rules
        is_wanted = marked.result.verdict.is_failure or rules.show_passes or rules.for_page
        run = marked.run if is_wanted and (rules.reveal or not case.hidden) else None
        self._early[index] = Marked(replace(marked.result, group=case.group), marked.notes, run)
        self._settle()

    def fail_to_load(self, failure: Failure) -> None:
        self._load_failure = failure
        self._settle()

    def _settle(self) -> None:
        while not self.is_complete:
            index = len(self._settled)
            case = self._cases[index]
            if not self.wants(index):
                skipped = CaseResult(case.name, Verdict.SKIP, hidden=case.hidden, group=case.group)
                self._settled.append(skipped)
            elif index in self._early:
                self._accept(index, self._early.pop(index))
            else:
                return

    def _accept(self, index: int, marked: Marked) -> None:
        case, verdict = self._cases[index], marked.result.verdict
        self._settled.append(marked.result)
        self.notes.update(dict.fromkeys(marked.notes))
        if marked.run:
            self._keep(index, marked)
        if not verdict.is_failure:
            return
        self._failures += 1
        self._timeouts += verdict is Verdict.TLE
        if self._rules.skip_lost_groups:
            groups = self.job.problem.spec.groups
            self._lost_groups |= {g.name for g in groups if g.all_or_nothing} & {case.group}

    def _keep(self, index: int, marked: Marked) -> None:
        """Runs can be large, so only those that will be shown stay."""
        if marked.result.verdict.is_failure:
            self._failed.append((index, marked))
            self._failed.sort(key=lambda kept: len(self._cases[kept[0]].packed_input))
            del self._failed[_MOST_FAILURES_ON_A_PAGE if self._rules.for_page else 1 :]
        elif self._rules.show_passes or not self._passed:
            self._passed.append((index, marked))

    def result(self) -> Result:
        problem = self.job.problem
        cases = tuple(map(self._redacted, self._settled))
        verdict, message = self._headline(cases)
        passes = self._passed if self._rules.show_passes else []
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
            _evidence=self._evidence(*self._failed[0]) if self._failed else None,
            _passes=tuple(self._evidence(*kept) for kept in passes),
            _details=self._details() if self._rules.for_page else None,
        )

    def _evidence(self, index: int, marked: Marked, *, for_page: bool = False) -> Evidence:
        assert marked.run
        spec, case = self.job.problem.spec, self._cases[index]
        return evidence_for(spec, case, marked.result, marked.run, for_page=for_page)

    def _details(self) -> Details:
        source = ""
        with suppress(OSError):  # the verdict already says so
            source = decode(self.job.read().source)[0]
        passes = [] if self._failures else self._passed
        evidence = tuple(self._evidence(*kept, for_page=True) for kept in self._failed or passes)
        return Details(self.job.problem.title, source, evidence)

    def _redacted(self, result: CaseResult) -> CaseResult:
        """Even time and memory are withheld: a solution could spell out an input with them."""
        if result.hidden and not self._rules.reveal:
            hint = "hidden; --reveal shows the cause" if result.verdict is Verdict.JE else ""
            return CaseResult(
                result.name, result.verdict, None, hint, hidden=True, group=result.group
            )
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
