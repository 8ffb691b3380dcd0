"""Chooses a few cases that do the work of many."""

from typing import TypeVar

T = TypeVar("T")


def few_for_all(stops: dict[str, list[T]]) -> list[tuple[str, list[T]]]:
    """A greedy set cover: cases that stop every mutant, each with those that it is there for.

    Of equals the earlier is taken, and one that the later choices make needless is dropped.
    """
    loose = {mutant for stopped in stops.values() for mutant in stopped}
    chosen = []
    while loose:
        chosen.append(max(stops, key=lambda name: len(loose.intersection(stops[name]))))
        loose.difference_update(stops[chosen[-1]])
    for name in reversed(chosen.copy()):
        if {one for other in chosen if other != name for one in stops[other]} >= set(stops[name]):
            chosen.remove(name)
    duties, served = [], set[T]()
    for name in sorted(chosen, key=list(stops).index):
        duties.append((name, [mutant for mutant in stops[name] if mutant not in served]))
        served.update(stops[name])
    return duties
