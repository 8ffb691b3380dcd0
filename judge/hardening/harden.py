"""Finds wrong programs that a problem's cases accept, and the few cases that stop them all."""

from collections.abc import Iterator, Sequence
from contextlib import closing, nullcontext
from dataclasses import dataclass

from judge.engine.local import LocalExecutor
from judge.engine.pool import policy_for
from judge.engine.reference import read_reference
from judge.engine.solutions import find_solutions, sources_in
from judge.errors import ProblemError, UsageError, check_positive
from judge.formats.catalogue import load_problem
from judge.formats.native.writer import append_cases
from judge.fuzzing.search import FuzzOptions
from judge.hardening.mutants import Mutant, mutants_of
from judge.hardening.runner import MutantRunner, Stage, hurried, size_of
from judge.hardening.search import Gap, SurvivorFuzzer, cover, smallest
from judge.hardening.shortcuts import cheats
from judge.model.cases import Case
from judge.model.problem import Problem
from judge.model.results import Result
from judge.verdicts import Verdict

_SHORTEST_LIMIT = 0.1  # seconds
_HANGING = 50  # times the originals' time on a small case
_TOO_SLOW_TO_FUZZ = 5  # times the originals' time on their slowest case


@dataclass(frozen=True)
class Hardening:
    problem: Problem  # as it was before
    seed: int
    killed: list[Mutant]
    holes: list[Gap]  # each with the smallest case known to stop it
    unproved: list[Mutant]  # possibly equivalent
    cases: list[Case]  # together they stop every hole
    is_written: bool
    left: int  # holes that the problem's file still has
    notes: list[str]


def harden(
    problem: Problem,
    search: FuzzOptions,
    *,
    write: bool = False,
    jobs: int | None = None,
    isolation: str = "ask",
    stage: Stage = lambda *_: nullcontext(lambda done, total: None),
) -> Hardening:
    check_positive(jobs=jobs, time_scale=search.time_scale, seconds=search.seconds)
    problem.require_calls("harden")
    originals = _originals(problem)
    policy = policy_for(isolation, [problem])
    with closing(LocalExecutor(policy, jobs)) as executor:
        bench = MutantRunner(executor, search.time_scale, stage)
        campaign = _Campaign(problem, originals, bench)
        passes = campaign.screen()
        survivors = [mutant for mutant in passes if passes[mutant]]
        seconds = campaign.limit(problem.cases, _TOO_SLOW_TO_FUZZ)
        proofs = SurvivorFuzzer(problem, seconds, search, bench, policy, jobs).proofs(survivors)
        holes, cases = smallest(proofs), cover(proofs, (case.name for case in problem.cases))
        wrong = [hole.mutant for hole in holes]
        campaign.check_originals(cases)
        is_written = write and bool(cases)
        if is_written:
            cases = append_cases(problem.file, problem, cases)
        return Hardening(
            problem=problem,
            seed=search.seed,
            killed=[mutant for mutant in passes if not passes[mutant]],
            holes=holes,
            unproved=[mutant for mutant in survivors if mutant not in wrong],
            cases=cases,
            is_written=is_written,
            left=campaign.still_passing(wrong, cases) if is_written else len(wrong),
            notes=campaign.notes,
        )


def _originals(problem: Problem) -> list[Mutant]:
    reference = problem.reference
    if not reference:
        raise UsageError(f"{problem.id} has no reference.py, which hardening needs for its answers")
    first = Mutant("the reference", reference.name, read_reference(reference))
    return [first, *_submissions(problem, "accepted", "an accepted submission")]


def _submissions(problem: Problem, verdict: str, what: str) -> Iterator[Mutant]:
    files = sources_in(problem.submissions / verdict)
    for file in find_solutions(problem, files) if files else ():
        yield Mutant(what, f"submissions/{verdict}/{file.path.name}", file.read())


class _Campaign:
    def __init__(self, problem: Problem, originals: list[Mutant], bench: MutantRunner) -> None:
        self.notes: list[str] = []
        self._problem, self._bench = problem, bench
        self._baseline: dict[Mutant, Result] = {}
        with bench.stage("timing the originals") as progress:
            results = bench.judge([(original, problem) for original in originals], progress)
        for original, result in zip(originals, results, strict=True):
            if result.verdict is Verdict.AC:
                self._baseline[original] = result
            else:
                cause = f"it gets {result.verdict}: {result.message}"
                self.notes.append(f"{original.file} is not mutated, since {cause}")
        if not self._baseline:
            raise ProblemError("\n".join(self.notes))

    def screen(self) -> dict[Mutant, bool]:
        """Whether each mutant passes the cases.

        Most that hang do so on a small case, where a short limit tells them from slow ones.
        The larger cases keep the real limit, so that a slow mutant is judged as it really would be.
        """
        problem, screen = self._problem, self._bench.screen
        by_size = sorted(problem.cases, key=size_of)
        small = by_size[: (len(by_size) + 1) // 2]
        quick = hurried(problem.with_cases(small), self.limit(small, _HANGING))
        passes = screen("running the small cases", list(self._mutants()), quick)
        if large := by_size[len(small) :]:
            alive = [mutant for mutant in passes if passes[mutant]]
            passes |= screen("running the large cases", alive, problem.with_cases(large))
        others = list(cheats(problem))
        for folder in ("wrong_answer", "run_time_error"):
            others += _submissions(problem, folder, "a wrong submission")
        return passes | screen("running wrong programs", others, problem.with_cases(by_size))

    def limit(self, cases: Sequence[Case], factor: float) -> float:
        names = {case.name for case in cases}
        runs = (run for result in self._baseline.values() for run in result.cases)
        slowest = max(run.cpu_ms or 0 for run in runs if run.name in names) / 1000
        return max(_SHORTEST_LIMIT, factor * slowest)

    def check_originals(self, cases: list[Case]) -> None:
        """Mutants inherit a bug of their original, and then it is the one to mend."""
        pairs = [(one, self._problem.with_cases(cases)) for one in self._baseline if cases]
        for (original, _), result in zip(pairs, self._bench.judge(pairs), strict=True):
            if result.verdict is not Verdict.AC:
                self.notes.append(f"{original.file} is itself wrong: {result.message}")

    def still_passing(self, mutants: list[Mutant], added: list[Case]) -> int:
        """On the added cases, as they read back from the problem's file."""
        problem = load_problem(self._problem.file)
        names = {case.name for case in added}
        new = problem.with_cases([case for case in problem.cases if case.name in names])
        if not new.cases:
            return len(mutants)
        return sum(self._bench.screen("checking the new cases", mutants, new).values())

    def _mutants(self) -> Iterator[Mutant]:
        for number, original in enumerate(self._baseline):
            # An assumption about the input is as false in one program as in another.
            mutants = mutants_of(original, None if number else self._problem.interface)
            if not mutants:
                self.notes.append(f"{original.file} offers no plain Python 3 to mutate")
            yield from mutants
