"""Times submissions for the time limit alone, and keeps each finished case in the cache."""

import time
from collections.abc import Callable, Sequence
from contextlib import closing, nullcontext
from functools import cached_property, partial
from queue import SimpleQueue
from typing import NamedTuple

from judge import cache
from judge.engine.executor import TICK, Progress
from judge.engine.local import LocalExecutor
from judge.engine.pool import policy_for
from judge.engine.solutions import read_or_fault
from judge.formats.base import LoadOptions
from judge.formats.kattis.model import Expectation, Package, PackageVerdict
from judge.formats.kattis.timing_runs import ExampleSubmission, slowest
from judge.model.cases import Case
from judge.model.job import Job, JudgeOptions
from judge.model.results import CaseResult, Record
from judge.notices import say
from judge.text import count
from judge.verdicts import Verdict

_SAVE_SECONDS = 0.5


class _Timing(NamedTuple):
    """One submission's runs under one limit."""

    example: ExampleSubmission
    cases: Sequence[Case]
    rules: JudgeOptions
    ended: dict[str, CaseResult]  # by case, also from an earlier process

    @property
    def due(self) -> list[Case]:
        """Return the cases that are still to run. There is none once the submission has lost."""
        verdicts = {result.verdict for result in self.ended.values()}
        if Verdict.TLE in verdicts or (self.rules.max_failures and verdicts - {Verdict.AC}):
            return []
        return [case for case in self.cases if case.name not in self.ended]

    def record(self) -> Record:
        names = (case.name for case in self.cases)
        return Record(tuple(self.ended.get(it) or CaseResult(it, Verdict.SKIP) for it in names))


class ResumableTimer:
    """A `Timer` that goes on where an interrupted one with the same cache `key` stopped."""

    def __init__(self, package: Package, key: tuple[str, bytes], options: LoadOptions) -> None:
        self.problem, self._constants, self._options = package.problem, package.constants, options
        self._key = f"timings for the {key[0]}", key[1]
        self._ended: dict[tuple[str, float], dict[str, CaseResult]] = cache.get(*self._key) or {}
        if kept := sum(map(len, self._ended.values())):
            say(f"{self.problem.id}: going on after {count(kept, 'run')} that ended earlier")

    def time(self, examples: Sequence[ExampleSubmission], seconds: float) -> list[Record]:
        timings = [self._timing(each, lambda it: it.bounds_below, seconds) for each in examples]
        return self._finish(timings, seconds, "timing the accepted submissions")

    def run(self, examples: Sequence[ExampleSubmission], seconds: float) -> list[Record]:
        timings = [self._timing(each, lambda it: it.bounds_above, seconds) for each in examples]
        return self._finish(timings, seconds, "timing the slow submissions")

    def forget(self) -> None:
        """Drop the timings, so that the next derivation starts afresh."""
        cache.put(*self._key, {})

    def _timing(
        self, example: ExampleSubmission, counts: Callable[[Expectation], bool], seconds: float
    ) -> _Timing:
        """Choose the cases to run, given which of a submission's expectations count."""
        wanted, rules = list(filter(counts, example.expectations)), JudgeOptions(max_timeouts=1)
        cases = [it for it in self.problem.cases if any(it.name in w.cases for w in wanted)]
        if len(wanted) == 1:  # any timeout then decides, so the likeliest comes first
            cases = list({self._contents[case.name]: case for case in cases}.values())
            cases.sort(key=lambda case: (self._longest(case), case.size), reverse=True)
            if wanted[0].permitted == {PackageVerdict.AC}:
                rules = rules._replace(max_failures=1)
        return _Timing(example, cases, rules, self._ended.setdefault((example.name, seconds), {}))

    @cached_property
    def _contents(self) -> dict[str, object]:
        """Return what each case runs, by its name. Groups often repeat each other's cases."""
        return {
            case.name: (
                cache.digest([case.packed_input, case.packed_output or b""]),
                case.options._replace(worth=None),
            )
            for case in self.problem.cases
        }

    def _longest(self, case: Case) -> float:
        runs = (ended.get(case.name) for ended in self._ended.values())
        return max((run.cpu_ms or 0 for run in runs if run), default=0)

    def _finish(self, timings: list[_Timing], seconds: float, label: str) -> list[Record]:
        """Run what is due, and return each timing's record, or the judge's error on it."""
        errors, bar = {}, self._options.progress_bar
        if unfinished := [timing for timing in timings if timing.due]:
            with bar(label) if bar else nullcontext(lambda done, total: None) as progress:
                errors = self._judge(unfinished, seconds, progress)
        return [errors.get(timing.example.name) or timing.record() for timing in timings]

    def _judge(
        self, timings: list[_Timing], seconds: float, progress: Progress
    ) -> dict[str, Record]:
        """Run the timings' cases. Return the records with a judge error, by their submission."""
        news: SimpleQueue[tuple[_Timing, CaseResult]] = SimpleQueue()
        policy, errors, running = policy_for(self._options.isolation, [self.problem]), {}, {}
        total = sum(len(timing.cases) for timing in timings)
        done, next_save = total - sum(len(timing.due) for timing in timings), 0.0
        with closing(LocalExecutor(policy)) as executor:
            for timing in timings:
                problem = self.problem.with_cases(timing.due).with_time_limit(seconds)
                submission = read_or_fault(partial(timing.example.read, self._constants))
                on_case = partial(lambda timing, result: news.put((timing, result)), timing)
                running[executor.submit(Job(problem, submission, timing.rules), on_case)] = timing
            while running:
                progress(done, total)
                time.sleep(TICK)
                # Only this thread keeps a run, so none is kept that the interruption itself ended.
                finished = [future for future in running if future.done()]
                while not news.empty():
                    done += 1
                    _keep(*news.get())
                if finished or time.monotonic() > next_save:
                    cache.put(*self._key, self._ended)
                    next_save = time.monotonic() + _SAVE_SECONDS
                for future in finished:
                    timing, record = running.pop(future), future.result()
                    if record.verdict is Verdict.JE:
                        errors[timing.example.name] = record
                    else:
                        say(f"{self.problem.id}: {_outcome(timing, record, seconds)}")
        return errors


def _keep(timing: _Timing, case: CaseResult) -> None:
    if case.verdict not in (Verdict.SKIP, Verdict.JE):
        timing.ended[case.name] = CaseResult(case.name, case.verdict, cpu_ms=case.cpu_ms)


def _outcome(timing: _Timing, latest: Record, seconds: float) -> str:
    name, whole = timing.example.name, timing.record()
    if latest.load_failure:
        return f"{name} gets {latest.verdict}"
    if any(case.verdict is Verdict.TLE for case in whole.cases):
        return f"{name} needs over {seconds:g} s"
    failure = f", and gets {whole.verdict}" * whole.verdict.is_failure
    return f"{name} takes {slowest(whole, timing.ended):.2f} s{failure}"
