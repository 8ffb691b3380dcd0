"""One submission's results as they come in, in any order, and the `Record` that they make."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from judge.engine.case import JudgedCase
from judge.languages.sources import Submission
from judge.model.problem import Problem
from judge.model.record import Record
from judge.model.results import CaseResult
from judge.model.samples import Sampler
from judge.programs.program import Failure
from judge.verdicts import Verdict


class Job(NamedTuple):
    """One file to judge. It is read only when its turn comes, which keeps memory flat."""

    problem: Problem
    author: str
    file: str
    read: Callable[[], Submission]
    banned: tuple[str, ...] = ()  # modules, or their members, by dotted name


class JudgeOptions(NamedTuple):
    """When to give up on a submission, and what to show of it."""

    max_timeouts: int | None = None
    max_failures: int | None = None
    skip_lost_groups: bool = False
    reveal: bool = False
    time_scale: float = 1.0
    show_passes: bool = False  # passing cases keep their evidence, for `explain`
    for_page: bool = False  # results keep the `Details` that an HTML page shows


class ResultCollector:
    """Cases are settled in spec order, so what is skipped never depends on the number of cores."""

    def __init__(self, job: Job, rules: JudgeOptions) -> None:
        self.job = job
        self.notes: dict[str, None] = {}
        self._rules = rules
        self._cases = job.problem.cases
        self._settled: list[CaseResult] = []
        self._early: dict[int, JudgedCase] = {}
        self._timeouts = self._failures = 0
        self._lost_groups: set[str] = set()
        self._sampler = Sampler(job.problem, every_pass=rules.show_passes)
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

    def record(self, index: int, marked: JudgedCase) -> None:
        result = replace(marked.result, group=self._cases[index].group)
        self._early[index] = marked._replace(result=result)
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

    def _accept(self, index: int, marked: JudgedCase) -> None:
        case, verdict = self._cases[index], marked.result.verdict
        result = marked.result
        if not case.hidden:
            self.notes.update(dict.fromkeys(marked.notes))
        elif marked.notes:  # in its message, they are redacted with it
            result = replace(result, message="; ".join(marked.notes))
        self._settled.append(result)
        if marked.run:
            keep = self._sampler.add_failure if verdict.is_failure else self._sampler.add_pass
            keep(index, marked.run)
        if not verdict.is_failure:
            return
        self._failures += 1
        self._timeouts += verdict is Verdict.TLE
        if self._rules.skip_lost_groups:
            groups = self.job.problem.spec.groups
            self._lost_groups |= {g.name for g in groups if g.all_or_nothing} & {case.group}

    def finish(self) -> Record:
        cases, samples = tuple(self._settled), self._sampler.samples()
        return Record(cases, tuple(self.notes), self._load_failure, samples)


def unjudged(job: Job, cause: str) -> Record:
    """A judge error, for a job that never ran."""
    tally = ResultCollector(job, JudgeOptions())
    tally.fail_to_load(Failure(Verdict.JE, cause))
    return tally.finish()
