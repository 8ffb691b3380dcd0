"""Proves survivors wrong: fuzzes them, and shrinks no more inputs than it takes."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from judge.fuzzing.hunt import Search, hunt
from judge.fuzzing.source import Source
from judge.grading.problem import Problem
from judge.grading.results import CaseResult
from judge.hardening.bench import Bench, first_failure, size_of, with_cases
from judge.hardening.mutants import LOOKUP, Mutant
from judge.sandbox.policy import Policy
from judge.spec.model import Case
from judge.verdicts import Verdict

_SECRET_CANDIDATES = 50
_LARGEST_SECRET = 800  # bytes, or about a grid of 12 by 12


class Hole(NamedTuple):
    """A wrong program that the problem accepts, a case that stops it, and how."""

    mutant: Mutant
    case: Case
    failure: CaseResult


@dataclass(frozen=True)
class Exposer:
    """It searches under the short limit `seconds`. Only a failure under the real one is proof."""

    problem: Problem
    seconds: float
    search: Search
    bench: Bench
    policy: Policy
    cores: int | None

    def proofs(self, survivors: Sequence[Mutant]) -> list[Hole]:
        """Every failure of a survivor on any of the cases found, the smallest cases first."""
        own = [*self._shrunk(self._leads(survivors)), *self._secrets(survivors)]
        cases = sorted({hole.case for hole in own}, key=size_of)
        with self.bench.stage("trying each case on each survivor") as progress:
            shared = self._quick_proofs(survivors, cases, progress)
        distinct = {(hole.mutant, hole.case): hole for hole in (*shared, *own)}
        return sorted(distinct.values(), key=lambda hole: size_of(hole.case))

    def _leads(self, survivors: Sequence[Mutant]) -> dict[Mutant, Case]:
        """The mutants of each file share a search, so that a slow file holds up no other."""
        families: dict[str, list[Mutant]] = {}
        for mutant in survivors:
            families.setdefault(mutant.file if mutant.line else "the rest", []).append(mutant)
        leads: dict[Mutant, Case] = {}
        for seed, (name, family) in enumerate(families.items(), self.search.seed):
            seconds = self.search.seconds and self.search.seconds / len(families)
            with self.bench.stage(f"fuzzing the survivors of {name}", "inputs") as progress:
                share = self.search._replace(seed=seed, seconds=seconds, progress=progress)
                leads |= self._hunt(family, share._replace(shrink=False))
        return leads

    def _shrunk(self, leads: dict[Mutant, Case]) -> list[Hole]:
        """Shrinking is dear, and most mutants fall to an input that was shrunk for another."""
        pending = sorted(leads, key=lambda mutant: size_of(leads[mutant]))
        holes = []
        with self.bench.stage("shrinking", "mutants") as progress:
            while pending:
                mutant, *pending = pending
                lead = leads[mutant]
                shrunk = self._failing(mutant, lead.packed_input, shrink=True) or lead
                if hole := self._proof(mutant, shrunk) or self._proof(mutant, lead):
                    others = self._quick_proofs(pending, [hole.case])
                    holes += [hole, *others]
                    stopped = {other.mutant for other in others}
                    pending = [other for other in pending if other not in stopped]
                progress(len(leads) - len(pending), len(leads))
        return holes

    def _secrets(self, survivors: Sequence[Mutant]) -> Iterator[Hole]:
        """Any new input stops a lookup, but the answer to the smallest one is easily guessed."""
        for lookup in (mutant for mutant in survivors if mutant.what == LOOKUP):
            drawn = Source(with_cases(self.problem, ()), self.search.seed).take(_SECRET_CANDIDATES)
            fitting = [packed for packed in drawn if len(packed) <= _LARGEST_SECRET]
            case = fitting and self._failing(lookup, max(fitting, key=len), shrink=False)
            if case and (hole := self._proof(lookup, case)):
                yield hole

    def _failing(self, mutant: Mutant, packed_input: bytes, *, shrink: bool) -> Case | None:
        search = self.search._replace(seconds=None, inputs=1, first=(packed_input,), shrink=shrink)
        return self._hunt([mutant], search).get(mutant)

    def _hunt(self, mutants: Sequence[Mutant], search: Search) -> dict[Mutant, Case]:
        hurried = with_cases(self.problem, self.problem.cases, self.seconds)
        jobs = [mutant.job(hurried) for mutant in mutants]
        search = search._replace(compare=False)
        results = hunt(self.problem, jobs, search, self.policy, self.cores).results
        return {
            mutant: result.counterexample.case
            for mutant, result in zip(mutants, results, strict=True)
            if result.counterexample and result.counterexample.case
        }

    def _proof(self, mutant: Mutant, case: Case) -> Hole | None:
        [result] = self.bench.judge([(mutant, with_cases(self.problem, [case]))])
        failure = first_failure(result)
        return Hole(mutant, case, failure) if failure else None

    def _quick_proofs(
        self,
        mutants: Sequence[Mutant],
        cases: Sequence[Case],
        progress: Callable[[int, int], None] | None = None,
    ) -> list[Hole]:
        """The failures that a longer time limit would not undo."""
        if not cases:
            return []
        numbered = [replace(case, name=str(number)) for number, case in enumerate(cases)]
        hurried = with_cases(self.problem, numbered, self.seconds)
        results = self.bench.judge([(mutant, hurried) for mutant in mutants], progress, None)
        return [
            Hole(mutant, case, outcome)
            for mutant, result in zip(mutants, results, strict=True)
            for case, outcome in zip(cases, result.cases, strict=True)
            if outcome.verdict.is_failure and outcome.verdict is not Verdict.TLE
        ]
