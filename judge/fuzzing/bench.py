"""Runs many mutants on cases, spending as little as it can on those that fail."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from judge.errors import ProblemError
from judge.fuzzing.mutants import Mutant
from judge.grading.problem import Problem
from judge.grading.results import CaseResult, Result
from judge.grading.scheduler import Progress, Scheduler
from judge.grading.tally import Rules
from judge.sandbox.sandbox import Sandbox
from judge.spec.model import Case
from judge.verdicts import Verdict

_WAVE = 40  # mutants between two sortings of the cases


def with_cases(problem: Problem, cases: Sequence[Case], seconds: float | None = None) -> Problem:
    """The problem with other cases, and perhaps a shorter time limit."""
    limits = problem.spec.limits
    limits = replace(limits, time=min(limits.time, seconds or limits.time))
    return Problem(replace(problem.spec, limits=limits), tuple(cases))


def first_failure(result: Result) -> CaseResult | None:
    return next((case for case in result.cases if case.verdict.is_failure), None)


class Bench:
    def __init__(self, sandboxes: Sequence[Sandbox], time_scale: float) -> None:
        self._sandboxes = sandboxes
        self._rules = Rules(max_timeouts=1, reveal=True, time_scale=time_scale)

    def judge(
        self,
        pairs: Sequence[tuple[Mutant, Problem]],
        progress: Progress | None = None,
        max_failures: int | None = 1,
    ) -> list[Result]:
        jobs = [mutant.job(problem) for mutant, problem in pairs]
        rules = self._rules._replace(max_failures=max_failures)
        results = Scheduler(jobs, rules).run(self._sandboxes, progress)
        for (mutant, _), result in zip(pairs, results, strict=True):
            if result.verdict is Verdict.JE:
                culprit = "\n".join((f"{mutant.what} {mutant.place}".rstrip(), *mutant.diff))
                raise ProblemError(f"{result.message}\nwhile judging {culprit}")
        return results

    def screen(
        self, mutants: Sequence[Mutant], problem: Problem, progress: Progress
    ) -> dict[Mutant, Verdict]:
        """The verdicts of those that load. The cases that have killed most go first."""
        kills: Counter[str] = Counter()
        verdicts = {}
        size = len(problem.cases)
        for start in range(0, len(mutants), _WAVE):
            wave = mutants[start : start + _WAVE]
            ordered = with_cases(problem, sorted(problem.cases, key=lambda case: -kills[case.name]))

            def report(done: int, _: int, before: int = start * size) -> None:
                progress(before + done, len(mutants) * size)

            results = self.judge([(mutant, ordered) for mutant in wave], report)
            for mutant, result in zip(wave, results, strict=True):
                if killer := first_failure(result):
                    kills[killer.name] += 1
                if killer or result.verdict is Verdict.AC:
                    verdicts[mutant] = result.verdict
        return verdicts
