"""Finds wrong programs that a problem's cases accept, and the few cases that stop them all."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, nullcontext
from dataclasses import dataclass, replace
from typing import NamedTuple

from judge.errors import ProblemError, UsageError
from judge.fuzzing.bench import Bench, first_failure, with_cases
from judge.fuzzing.covering import few_for_all
from judge.fuzzing.hunt import Search, hunt
from judge.fuzzing.mutants import LOOKUP, Mutant, cheats, mutants_of
from judge.grading.building import read_reference
from judge.grading.catalogue import load_problem
from judge.grading.files import entries, is_clutter, is_source, lone_jobs
from judge.grading.problem import Problem
from judge.grading.results import CaseResult, Result
from judge.grading.scheduler import usable_cores
from judge.grading.session import judge_all, policy_for
from judge.grading.tally import Rules
from judge.sandbox.policy import Policy
from judge.sandbox.sandbox import Sandbox
from judge.spec.model import Case
from judge.spec.writing import append_cases
from judge.verdicts import Verdict

# Takes a label and a unit, and gives a progress callback for as long as that part lasts.
Stage = Callable[..., AbstractContextManager[Callable[[int, int | None], None]]]

_SHORTEST_LIMIT = 0.1  # seconds
_HANGING = 50  # times the original's time, on a small case
_TOO_SLOW_TO_FUZZ = 5  # times the originals' time on their slowest case


class Hole(NamedTuple):
    """A wrong program that the cases accept, the smallest case known to stop it, and how."""

    mutant: Mutant
    case: Case
    failure: CaseResult


@dataclass(frozen=True)
class Hardening:
    problem: Problem  # as it was before
    seed: int
    killed: tuple[Mutant, ...]
    holes: tuple[Hole, ...]
    unproved: tuple[Mutant, ...]  # possibly equivalent
    cases: tuple[Case, ...]  # together they stop every hole
    left: int  # holes that the problem's file still has
    is_written: bool = False
    notes: tuple[str, ...] = ()


def harden(
    problem: Problem,
    search: Search,
    *,
    write: bool = False,
    jobs: int | None = None,
    isolation: str = "auto",
    stage: Stage = lambda *_: nullcontext(lambda done, total: None),
) -> Hardening:
    originals = _originals(problem)
    work = [original.job(problem) for original in originals]
    policy = policy_for(work, isolation)
    rules = Rules(max_failures=1, reveal=True, time_scale=search.time_scale)
    with stage("timing the originals") as progress:
        baseline = dict(zip(originals, judge_all(work, rules, policy, jobs, progress), strict=True))
    with ExitStack() as stack:
        sandboxes = [stack.enter_context(Sandbox(policy)) for _ in range(jobs or usable_cores())]
        bench = Bench(sandboxes, search.time_scale)
        campaign = _Campaign(problem, baseline, bench, stage)
        killed, survivors = campaign.screen()
        holes = campaign.expose(survivors, search, policy, jobs)
        holes, cases = campaign.cover(holes)
        campaign.check_originals(cases)
        left = len(holes)
        if write and cases:
            cases = append_cases(problem.spec.file, problem.spec, cases)
            left = campaign.still_open(holes, load_problem(problem.spec.file), cases)
    proved = {hole.mutant for hole in holes}
    unproved = tuple(mutant for mutant in survivors if mutant not in proved)
    return Hardening(
        problem,
        search.seed,
        tuple(killed),
        tuple(holes),
        unproved,
        tuple(cases),
        left,
        write,
        tuple(campaign.notes),
    )


def _originals(problem: Problem) -> list[Mutant]:
    reference = problem.spec.own_file("reference.py")
    if not reference:
        raise UsageError(f"{problem.id} has no reference.py, which hardening needs for its answers")
    first = Mutant("the reference", reference.name, read_reference(reference))
    return [first, *_submissions(problem, "accepted", "an accepted submission")]


def _submissions(problem: Problem, verdict: str, what: str) -> Iterator[Mutant]:
    folder = problem.spec.file.with_name("submissions") / verdict
    found = entries(folder) if folder.is_dir() else []
    files = [file for file in found if is_source(file) and not is_clutter(file)]
    for file, job in zip(files, lone_jobs(problem, files) if files else (), strict=False):
        yield Mutant(what, f"submissions/{verdict}/{file.name}", job.read())


class _Campaign:
    def __init__(
        self, problem: Problem, baseline: dict[Mutant, Result], bench: Bench, stage: Stage
    ) -> None:
        self._problem, self._bench, self._stage = problem, bench, stage
        self._sound = {one: result for one, result in baseline.items() if _passed(result)}
        self.notes = [
            f"{one.file} is not mutated, since it gets {result.verdict}: {result.message}"
            for one, result in baseline.items()
            if one not in self._sound
        ]
        if not self._sound:
            raise ProblemError("\n".join(self.notes))

    def screen(self) -> tuple[list[Mutant], list[Mutant]]:
        """The killed and the survivors.

        Most mutants that hang do so on a small case, where a short limit tells them from slow
        ones. The larger cases keep the real limit, so that slowness alone kills only if it would.
        """
        by_size = sorted(self._problem.cases, key=_size)
        small = by_size[: (len(by_size) + 1) // 2]
        quick = with_cases(self._problem, small, self._limit(small, _HANGING))
        with self._stage("running mutants on the small cases") as progress:
            verdicts = self._bench.screen(list(self._mutants()), quick, progress)
        if large := by_size[len(small) :]:
            alive = [mutant for mutant, verdict in verdicts.items() if verdict is Verdict.AC]
            with self._stage("running mutants on the large cases") as progress:
                verdicts |= self._bench.screen(alive, with_cases(self._problem, large), progress)
        others = list(cheats(self._problem))
        for folder in ("wrong_answer", "run_time_error"):
            others += _submissions(self._problem, folder, "a wrong submission")
        with self._stage("running cheats and wrong submissions") as progress:
            verdicts |= self._bench.screen(others, with_cases(self._problem, by_size), progress)
        killed = [mutant for mutant, verdict in verdicts.items() if verdict is not Verdict.AC]
        return killed, [mutant for mutant, verdict in verdicts.items() if verdict is Verdict.AC]

    def expose(
        self, survivors: list[Mutant], search: Search, policy: Policy, cores: int | None
    ) -> list[Hole]:
        """The search runs under a short limit, so what it finds is tried under the real one."""
        if not survivors:
            return []
        problem = self._problem
        hurried = with_cases(problem, problem.cases, self._limit(problem.cases, _TOO_SLOW_TO_FUZZ))
        with self._stage(f"fuzzing {len(survivors)} survivors", "inputs") as progress:
            jobs = [mutant.job(hurried) for mutant in survivors]
            results = hunt(hurried, jobs, search._replace(progress=progress), policy, cores).results
        leads = {
            mutant: result.counterexample.case
            for mutant, result in zip(survivors, results, strict=True)
            if result.counterexample
        }
        with self._stage("confirming") as progress:
            pairs = [(mutant, with_cases(problem, [case])) for mutant, case in leads.items()]
            failures = map(first_failure, self._bench.judge(pairs, progress))
        trials = zip(leads.items(), failures, strict=True)
        return [Hole(mutant, case, failure) for (mutant, case), failure in trials if failure]

    def cover(self, holes: list[Hole]) -> tuple[list[Hole], list[Case]]:
        """Each hole with the smallest of all the cases found that stop it, and a few for all."""
        found = sorted({hole.case.packed_input: hole.case for hole in holes}.values(), key=_size)
        cases = {str(number): replace(case, name=str(number)) for number, case in enumerate(found)}
        names = {case.packed_input: name for name, case in cases.items()}
        hurried = with_cases(
            self._problem, list(cases.values()), self._limit(self._problem.cases, _TOO_SLOW_TO_FUZZ)
        )
        with self._stage("choosing cases") as progress:
            results = self._bench.judge([(hole.mutant, hurried) for hole in holes], progress, None)
        stops: dict[str, list[Mutant]] = {name: [] for name in cases}
        smallest = []
        for hole, result in zip(holes, results, strict=True):
            failures = {case.name: case for case in result.cases if _is_certain(case)}
            failures[names[hole.case.packed_input]] = hole.failure
            for name in failures:
                stops[name].append(hole.mutant)
            best = min(failures, key=int)
            smallest.append(Hole(hole.mutant, cases[best], failures[best]))
        return smallest, list(self._named([(cases[name], by) for name, by in few_for_all(stops)]))

    def check_originals(self, cases: list[Case]) -> None:
        pairs = [(one, with_cases(self._problem, cases)) for one in self._sound if cases]
        for (original, _), result in zip(pairs, self._bench.judge(pairs), strict=True):
            if not _passed(result):
                self.notes.append(f"{original.file} is itself wrong: {result.message}")

    def still_open(self, holes: list[Hole], problem: Problem, added: list[Case]) -> int:
        """Of the problem as it was read back from its file."""
        names = {case.name for case in added}
        new = with_cases(problem, [case for case in problem.cases if case.name in names])
        if not new.cases:
            return len(holes)
        with self._stage("checking the new cases") as progress:
            verdicts = self._bench.screen([hole.mutant for hole in holes], new, progress)
        return list(verdicts.values()).count(Verdict.AC)

    def _mutants(self) -> Iterator[Mutant]:
        for number, original in enumerate(self._sound):
            # An assumption about the input is as false in one program as in another.
            mutants = mutants_of(original, None if number else self._problem.spec)
            if not mutants:
                self.notes.append(f"{original.file} has no mutants: only plain Python 3 is edited")
            yield from mutants

    def _limit(self, cases: Sequence[Case], factor: float) -> float:
        names = {case.name for case in cases}
        runs = (run for result in self._sound.values() for run in result.cases if run.name in names)
        return max(_SHORTEST_LIMIT, factor * max(run.cpu_ms or 0 for run in runs) / 1000)

    def _named(self, chosen: list[tuple[Case, list[Mutant]]]) -> Iterator[Case]:
        """Only a case that stays hidden can stop a lookup for good."""
        taken = {case.name for case in self._problem.cases}
        for case, stopped in chosen:
            is_secret = any(mutant.what == LOOKUP for mutant in stopped)
            name = stem = f"against {LOOKUP if is_secret else stopped[0].what}"
            for number in range(2, len(taken) + 2):
                name = f"{stem} {number}" if name in taken else name
            taken.add(name)
            yield replace(case, name=name, hidden=is_secret)


def _passed(result: Result) -> bool:
    return result.verdict is Verdict.AC


def _is_certain(case: CaseResult) -> bool:
    """A failure that a longer time limit would not undo."""
    return case.verdict.is_failure and case.verdict is not Verdict.TLE


def _size(case: Case) -> tuple[int, bytes]:
    return len(case.packed_input), case.packed_input
