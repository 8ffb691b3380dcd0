"""Chooses a few cases that do the work of many, and names them."""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import replace
from itertools import chain, count
from typing import TypeVar

from judge.hardening.exposing import Hole
from judge.hardening.mutants import LOOKUP, Mutant
from judge.spec.model import Case

K = TypeVar("K")

# One huge case might stop everything, but a failure on it would teach nothing.
_LARGEST_STAND_IN = 2  # times the size of a mutant's smallest case


def smallest(proofs: Sequence[Hole]) -> list[Hole]:
    """One for each mutant. Here and below, proofs come with the smallest cases first."""
    first: dict[Mutant, Hole] = {}
    for proof in proofs:
        first.setdefault(proof.mutant, proof)
    return list(first.values())


def cover(proofs: Sequence[Hole], taken_names: Iterable[str]) -> list[Case]:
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
