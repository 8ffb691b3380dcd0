"""Proves survivors wrong: fuzzes them, and shrinks no more inputs than it takes."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, replace
from itertools import chain, count
from typing import NamedTuple, TypeVar

from judge.fuzzing.generate import InputStream
from judge.fuzzing.search import FuzzOptions, hunt
from judge.hardening.mutants import LOOKUP, Mutant
from judge.hardening.runner import MutantRunner, first_failure, hurried, size_of
from judge.model.cases import Case
from judge.model.problem import Problem
from judge.model.results import CaseResult
from judge.sandbox.policy import Policy
from judge.verdicts import Verdict

_SECRET_CANDIDATES = 50
_LARGEST_SECRET = 800  # bytes, or about a grid of 12 by 12


class Gap(NamedTuple):
    """A wrong program that the problem accepts, a case that stops it, and how."""

    mutant: Mutant
    case: Case
    failure: CaseResult


@dataclass(frozen=True)
class SurvivorFuzzer:
    """It searches under the short limit `seconds`. Only a failure under the real one is proof."""

    problem: Problem
    seconds: float
    search: FuzzOptions
    bench: MutantRunner
    policy: Policy
    cores: int | None

    def proofs(self, survivors: Sequence[Mutant]) -> list[Gap]:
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

    def _shrunk(self, leads: dict[Mutant, Case]) -> list[Gap]:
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

    def _secrets(self, survivors: Sequence[Mutant]) -> Iterator[Gap]:
        """Any new input stops a lookup, but the answer to the smallest one is easily guessed."""
        for lookup in (mutant for mutant in survivors if mutant.what == LOOKUP):
            drawn = InputStream(self.problem.with_cases(()), self.search.seed).take(
                _SECRET_CANDIDATES
            )
            fitting = [packed for packed in drawn if len(packed) <= _LARGEST_SECRET]
            case = fitting and self._failing(lookup, max(fitting, key=len), shrink=False)
            if case and (hole := self._proof(lookup, case)):
                yield hole

    def _failing(self, mutant: Mutant, packed_input: bytes, *, shrink: bool) -> Case | None:
        search = self.search._replace(seconds=None, inputs=1, first=(packed_input,), shrink=shrink)
        return self._hunt([mutant], search).get(mutant)

    def _hunt(self, mutants: Sequence[Mutant], search: FuzzOptions) -> dict[Mutant, Case]:
        quick = hurried(self.problem, self.seconds)
        jobs = [(mutant.place, mutant.job(quick)) for mutant in mutants]
        search = search._replace(compare=False)
        results = hunt(self.problem, jobs, search, self.policy, self.cores).results
        return {
            mutant: result.counterexample.case
            for mutant, result in zip(mutants, results, strict=True)
            if result.counterexample and result.counterexample.case
        }

    def _proof(self, mutant: Mutant, case: Case) -> Gap | None:
        [result] = self.bench.judge([(mutant, self.problem.with_cases([case]))])
        failure = first_failure(result)
        return Gap(mutant, case, failure) if failure else None

    def _quick_proofs(
        self,
        mutants: Sequence[Mutant],
        cases: Sequence[Case],
        progress: Callable[[int, int], None] | None = None,
    ) -> list[Gap]:
        """The failures that a longer time limit would not undo."""
        if not cases:
            return []
        numbered = [replace(case, name=str(number)) for number, case in enumerate(cases)]
        quick = hurried(self.problem.with_cases(numbered), self.seconds)
        results = self.bench.judge([(mutant, quick) for mutant in mutants], progress, None)
        return [
            Gap(mutant, case, outcome)
            for mutant, result in zip(mutants, results, strict=True)
            for case, outcome in zip(cases, result.cases, strict=True)
            if outcome.verdict.is_failure and outcome.verdict is not Verdict.TLE
        ]


K = TypeVar("K")

# One huge case might stop everything, but a failure on it would teach nothing.
_LARGEST_STAND_IN = 2  # times the size of a mutant's smallest case


def smallest(proofs: Sequence[Gap]) -> list[Gap]:
    """One for each mutant. Here and below, proofs come with the smallest cases first."""
    first: dict[Mutant, Gap] = {}
    for proof in proofs:
        first.setdefault(proof.mutant, proof)
    return list(first.values())


def cover(proofs: Sequence[Gap], taken_names: Iterable[str]) -> list[Case]:
    """Cases that stop every mutant between them."""
    least = {hole.mutant: len(hole.case.packed_input) for hole in smallest(proofs)}
    stops: dict[Case, list[Mutant]] = {}
    against_lookup = []
    for mutant, case, _ in proofs:
        if mutant.what == LOOKUP:
            against_lookup.append(case)
        elif len(case.packed_input) <= _LARGEST_STAND_IN * least[mutant]:
            stops.setdefault(case, []).append(mutant)
    chosen = few_for_all({case: set(mutants) for case, mutants in stops.items()})
    purposes = dict(_purposes(chosen, stops))
    if against_lookup:
        # Only a case that stays hidden stops a lookup for good. If possible it is a spare one.
        spare = [case for case in against_lookup if case not in purposes]
        purposes[(spare or against_lookup)[-1]] = LOOKUP
    return list(_named(purposes, set(taken_names)))


def few_for_all(sets: Mapping[K, Set[Hashable]]) -> list[K]:
    """A greedy set cover, in the given order and with no needless member."""
    loose = set(chain(*sets.values()))
    chosen = []
    while loose:
        chosen.append(max(sets, key=lambda key: len(sets[key] & loose)))
        loose.difference_update(sets[chosen[-1]])
    for key in reversed(chosen.copy()):
        if sets[key] <= {item for other in chosen if other != key for item in sets[other]}:
            chosen.remove(key)
    return [key for key in sets if key in chosen]


def _purposes(chosen: list[Case], stops: dict[Case, list[Mutant]]) -> Iterator[tuple[Case, str]]:
    """For each case, the mistake of a mutant that only it stops."""
    for case in chosen:
        others = {mutant for other in chosen if other is not case for mutant in stops[other]}
        yield case, next(mutant.what for mutant in stops[case] if mutant not in others)


def _named(purposes: dict[Case, str], taken: set[str]) -> Iterator[Case]:
    for case, what in purposes.items():
        names = chain([f"against {what}"], (f"against {what} {number}" for number in count(2)))
        name = next(name for name in names if name not in taken)
        taken.add(name)
        yield replace(case, name=name, hidden=what == LOOKUP)
