"""One submission's results as they come in, in any order, and the `Record` that they make."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from judge.engine.case import JudgedCase
from judge.model.problem import Problem
from judge.model.record import Record
from judge.model.results import MOST_FAILURES, CaseResult, Result, Sample
from judge.model.runs import Failure, Returned, Run
from judge.model.submission import Submission
from judge.text import decode
from judge.verdicts import Verdict

_SMALL_ANSWER_BYTES = 32 << 10  # for the runs that only fill a page


class JudgeOptions(NamedTuple):
    """When to give up on a submission, and what to show of it."""

    max_timeouts: int | None = None
    max_failures: int | None = None
    skip_lost_groups: bool = False
    reveal: bool = False
    time_scale: float = 1.0
    show_passes: bool = False  # passing cases keep their evidence, for `explain`
    for_page: bool = False  # results keep the `Details` that an HTML page shows


class Job(NamedTuple):
    """One file to judge. It is read only when its turn comes, which keeps memory flat."""

    problem: Problem
    author: str
    file: str
    read: Callable[[], Submission]
    banned: tuple[str, ...] = ()  # modules, or their members, by dotted name

    def result(self, record: Record, options: JudgeOptions) -> Result:
        """Return the record, redacted and scored. For a page, the file is read again."""
        source = None
        if options.for_page:
            source = ""
            with suppress(OSError):  # the verdict already says so
                source = decode(self.read().source)[0]
        return record.result(
            self.problem,
            self.author,
            self.file,
            reveal=options.reveal,
            show_passes=options.show_passes,
            source=source,
        )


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
        self._sampler = _Sampler(job.problem, every_pass=rules.show_passes)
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
            self._lost_groups |= self.job.problem.scoring.all_or_nothing_groups() & {case.group}

    def finish(self) -> Record:
        cases, samples = tuple(self._settled), self._sampler.samples()
        return Record(cases, tuple(self.notes), self._load_failure, samples)


def unjudged(job: Job, cause: str) -> Record:
    """A judge error, for a job that never ran."""
    tally = ResultCollector(job, JudgeOptions())
    tally.fail_to_load(Failure(Verdict.JE, cause))
    return tally.finish()


class _Sampler:
    """Chooses the runs to keep, for readers who may see hidden cases and who may not."""

    def __init__(self, problem: Problem, *, every_pass: bool) -> None:
        self._cases, self._every_pass = problem.cases, every_pass
        self._failed: list[Sample] = []  # the smallest first
        self._failed_visibly: list[Sample] = []
        self._passed: list[Sample] = []

    def add_failure(self, index: int, run: Run) -> None:
        cases, sample = self._cases, None
        for kept in [self._failed] if cases[index].hidden else [self._failed, self._failed_visibly]:
            if len(kept) < MOST_FAILURES or cases[index].size < cases[kept[-1].case].size:
                kept.append(sample := sample or Sample.of(index, run))
                kept[:] = sorted(kept, key=lambda each: cases[each.case].size)[:MOST_FAILURES]

    def add_pass(self, index: int, run: Run) -> None:
        """Keep the first pass, and the first that is not hidden. Cases must come in order."""
        cases = self._cases
        if self._every_pass:
            self._passed.append(Sample.of(index, run))
        elif not self._passed or (cases[self._passed[-1].case].hidden and not cases[index].hidden):
            self._passed.append(Sample.of(index, run, _SMALL_ANSWER_BYTES))

    def samples(self) -> tuple[Sample, ...]:
        others = map(_shortened, self._failed[1:] + self._failed_visibly[1:])
        passed = self._passed if self._every_pass or not self._failed else []
        kept = (*others, *self._failed[:1], *self._failed_visibly[:1], *passed)
        return tuple(sorted({sample.case: sample for sample in kept}.values()))


def _shortened(sample: Sample) -> Sample:
    if len(sample.answer or "") <= _SMALL_ANSWER_BYTES:
        return sample
    run = Run(Returned(sample.answers[0], {}), prints=sample.prints)
    return Sample.of(sample.case, run, _SMALL_ANSWER_BYTES)
