"""Gathers one job's results as they come in, in any order and from any thread."""

import threading
from collections.abc import Iterable
from dataclasses import replace

from judge.engine.case import JudgedCase
from judge.engine.executor import OnCase
from judge.engine.future import Future
from judge.model.job import Job
from judge.model.results import MOST_FAILURES, CaseResult, Record, Sample
from judge.model.review import Breach
from judge.model.runs import Dependencies, Failure, Returned, Run
from judge.verdicts import Verdict

_SMALL_ANSWER_BYTES = 32 << 10  # for the runs that only fill a page


class ResultCollector:
    """A job under way. Its `future` gets the record once every case is settled.

    Cases are settled in the problem's order, so what is skipped never depends on the cores.
    """

    def __init__(self, job: Job, on_case: OnCase | None = None) -> None:
        self.job, self.future = job, Future[Record]()
        self._cases, self._on_case = job.problem.cases, on_case
        self._lock = threading.Lock()
        self._unclaimed = iter(range(len(self._cases)))
        self._early: dict[int, JudgedCase] = {}  # these wait for an earlier case
        self._settled: list[CaseResult] = []
        self._notes: dict[str, None] = {}
        self._dependencies: Dependencies = ()
        self._breaches: tuple[Breach, ...] = ()
        self._timeouts = self._failures = 0
        self._lost_groups: set[str] = set()
        self._load_failure: Failure | None = None
        self._failed: dict[int, Sample] = {}  # by case
        self._passed: list[Sample] = []

    def start(self, notes: Iterable[str], breaches: tuple[Breach, ...] = ()) -> None:
        """Take the notes and the broken rules of a submission that has loaded."""
        self._notes, self._breaches = dict.fromkeys(notes), breaches
        self._settle()

    def fail_to_load(self, failure: Failure) -> None:
        self._load_failure = failure
        self._settle()

    def claim(self) -> int | None:
        """Return the index of the next case that nobody has run, if one is still wanted."""
        with self._lock:
            return next((index for index in self._unclaimed if not self.skips(index)), None)

    def skips(self, index: int) -> bool:
        return bool(
            self._load_failure
            or self._timeouts == self.job.options.max_timeouts
            or self._failures == self.job.options.max_failures
            or self._cases[index].group in self._lost_groups
        )

    def add(self, index: int, judged: JudgedCase) -> None:
        self._early[index] = judged
        self._settle()

    def _settle(self) -> None:
        with self._lock:
            for index in range(len(self._settled), len(self._cases)):
                if self.skips(index):
                    self._accept(index, JudgedCase(CaseResult("", Verdict.SKIP)))
                elif index in self._early:
                    self._accept(index, self._early.pop(index))
                else:
                    return
        cases, notes = tuple(self._settled), tuple(self._notes)
        record = Record(cases, notes, self._load_failure, self._samples(), self._breaches)
        self.future.set_result(record._replace(dependencies=self._dependencies))

    def _accept(self, index: int, judged: JudgedCase) -> None:
        case, (result, notes, run, dependencies) = self._cases[index], judged
        self._dependencies = max(self._dependencies, dependencies, key=len)  # they only grow
        result = replace(result, name=case.name, hidden=case.hidden, group=case.group)
        if not case.hidden:
            self._notes.update(dict.fromkeys(notes))
        elif notes:  # a hidden case's notes go into its message, so that they are redacted too
            result = replace(result, message="; ".join(notes))
        self._settled.append(result)
        if run:
            self._keep_sample(index, run, has_failed=result.verdict.is_failure)
        if result.verdict.is_failure:
            self._failures += 1
            self._timeouts += result.verdict is Verdict.TLE
            if self.job.options.skip_lost_groups:
                self._lost_groups |= self.job.problem.scoring.all_or_nothing_groups() & {case.group}
        if self._on_case and not self.future.done():
            self._on_case(result)

    def _keep_sample(self, index: int, run: Run, *, has_failed: bool) -> None:
        """Keep the smallest failures, the first pass, and the first pass that is not hidden."""
        cases, passed = self._cases, self._passed
        if has_failed:
            kept = self._smallest([*self._failed, index], MOST_FAILURES)
            self._failed = {at: self._failed.get(at) or Sample.of(at, run) for at in kept}
        elif self.job.options.keep_passes:
            passed.append(Sample.of(index, run))
        elif not passed or (cases[passed[-1].case].hidden and not cases[index].hidden):
            passed.append(Sample.of(index, run, _SMALL_ANSWER_BYTES))

    def _smallest(self, indices: Iterable[int], number: int) -> set[int]:
        """Return the `number` smallest cases, and the `number` smallest visible ones."""
        ordered = sorted(indices, key=lambda at: (self._cases[at].size, at))
        return {*ordered[:number], *[at for at in ordered if not self._cases[at].hidden][:number]}

    def _samples(self) -> tuple[Sample, ...]:
        """Return the samples in order. Only the failures that reports explain keep long answers."""
        explained = self._smallest(self._failed, 1)
        failed = [it if it.case in explained else _shortened(it) for it in self._failed.values()]
        passed = self._passed if self.job.options.keep_passes or not failed else []
        return tuple(sorted(failed + passed))


def _shortened(sample: Sample) -> Sample:
    if len(sample.answer or "") <= _SMALL_ANSWER_BYTES:
        return sample
    run = Run(Returned(sample.answers[0], {}), prints=sample.prints)
    return Sample.of(sample.case, run, _SMALL_ANSWER_BYTES)
