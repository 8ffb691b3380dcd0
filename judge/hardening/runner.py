"""Runs many mutants on cases, spending as little as it can on those that fail."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager

from judge.engine.executor import Executor, Progress, judge_all
from judge.errors import ProblemError
from judge.hardening.mutants import Mutant
from judge.model.cases import Case
from judge.model.job import JudgeOptions
from judge.model.problem import Problem
from judge.model.results import CaseResult, Result
from judge.verdicts import Verdict

# Takes a label and perhaps a unit, and gives a progress callback for that part of the work.
Stage = Callable[..., AbstractContextManager[Callable[[int, int | None], None]]]

_WAVE = 40  # mutants between two sortings of the cases


def hurried(problem: Problem, seconds: float) -> Problem:
    """Return the problem with this time limit, if that is shorter than its own."""
    return problem.with_time_limit(min(problem.limits.time, seconds))


def size_of(case: Case) -> tuple[int, bytes]:
    return len(case.packed_input), case.packed_input


def first_failure(result: Result) -> CaseResult | None:
    return next((case for case in result.cases if case.verdict.is_failure), None)


class MutantRunner:
    def __init__(self, executor: Executor, time_scale: float, stage: Stage) -> None:
        self.stage = stage
        self._executor = executor
        self._rules = JudgeOptions(max_timeouts=1, time_scale=time_scale)

    def judge(
        self,
        pairs: Sequence[tuple[Mutant, Problem]],
        progress: Progress | None = None,
        max_failures: int | None = 1,
    ) -> list[Result]:
        rules = self._rules._replace(max_failures=max_failures)
        jobs = (mutant.job(problem)._replace(options=rules) for mutant, problem in pairs)
        total = sum(len(problem.cases) for _, problem in pairs)
        found = judge_all(self._executor, jobs, None, lambda n: progress and progress(n, total))
        results = [record.result(pairs[n][1], "", "", reveal=True) for n, record in sorted(found)]
        for (mutant, _), result in zip(pairs, results, strict=True):
            if result.verdict is Verdict.JE:
                culprit = "\n".join((f"{mutant.what} {mutant.place}".rstrip(), *mutant.diff))
                raise ProblemError(f"{result.message}\nwhile judging {culprit}")
        return results

    def screen(self, label: str, mutants: Sequence[Mutant], problem: Problem) -> dict[Mutant, bool]:
        """Whether each one that loads passes. The cases that have killed most go first."""
        kills: Counter[str] = Counter()
        passes = {}
        with self.stage(label, "mutants") as progress:
            for start in range(0, len(mutants), _WAVE):
                wave = mutants[start : start + _WAVE]
                cases = sorted(problem.cases, key=lambda case: -kills[case.name])

                def report(settled: int, _: int, before: int = start) -> None:
                    progress(before + settled // len(problem.cases), len(mutants))

                ordered = problem.with_cases(cases)
                results = self.judge([(mutant, ordered) for mutant in wave], report)
                for mutant, result in zip(wave, results, strict=True):
                    if killer := first_failure(result):
                        kills[killer.name] += 1
                    if killer or result.verdict is Verdict.AC:
                        passes[mutant] = not killer
        return passes
