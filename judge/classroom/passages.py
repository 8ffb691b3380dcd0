"""Finds the passages that two similar hand-ins share, and marks their lines."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from judge.text import cut

RUN = 25  # characters in a fingerprint, counting each name as one: about two lines
_MOST_TRIES = 20  # places at which one fingerprint is followed, since code can repeat itself
_CONTEXT, _LONGEST_LINE = 100, 1000  # lines around a passage; characters

Where = tuple[str, int]  # a file's name, and a line's number


class Fingerprinted(NamedTuple):
    """A hand-in's code, and the fingerprints of its shape."""

    files: dict[str, str]
    lines: Sequence[Where]  # where each character of the shape came from
    prints: dict[int, list[int]]  # where in the shape each fingerprint starts
    is_cut: bool = False  # only the start of the code has fingerprints


class Line(NamedTuple):
    number: int
    text: str
    passage: int  # the same on both sides; 0 if the line is in none


class Comparison(NamedTuple):
    passages: int
    sides: tuple[dict[str, list[Line]], ...]  # each author's lines, by file


def compare(one: Fingerprinted, other: Fingerprinted, counted: set[int]) -> Comparison:
    """Mark the lines that the `counted` fingerprints cover, wherever a passage was moved to."""
    sides = one, other
    sizes = [Counter(side.lines) for side in sides]
    owners: list[dict[Where, int]] = [{}, {}]  # a passage is known by its start on the left
    for length, *starts in sorted(_runs(one, other, counted), key=lambda run: -run[0]):
        won = []
        for side, start, size, taken in zip(sides, starts, sizes, owners, strict=True):
            covered = Counter(side.lines[start : start + length + RUN - 1])
            won.append([at for at, n in covered.items() if 2 * n > size[at] and at not in taken])
        for lines, taken in zip(won, owners, strict=True) if all(won) else ():
            taken |= dict.fromkeys(lines, starts[0])
    numbers = {start: number for number, start in enumerate(sorted({*owners[0].values()}), 1)}
    marks = ({at: numbers[start] for at, start in taken.items()} for taken in owners)
    return Comparison(len(numbers), tuple(map(_listed, sides, marks)))


def _runs(
    one: Fingerprinted, other: Fingerprinted, counted: set[int]
) -> Iterator[tuple[int, int, int]]:
    """Yield each run of shared fingerprints: its length, and its start on either side."""
    left, right = ({at: key for key in counted for at in side.prints[key]} for side in (one, other))

    def length(here: int, there: int) -> int:
        steps = 0
        while here + steps in left and left[here + steps] == right.get(there + steps):
            steps += 1
        return steps

    end = last = 0
    for here in sorted(left):
        if here >= end:
            # Of equal runs, the one that keeps to the order of the code is the likelier.
            places = sorted(other.prints[left[here]], key=lambda at: at < last)[:_MOST_TRIES]
            steps, there = max(((length(here, at), at) for at in places), key=lambda run: run[0])
            end, last = here + steps, there + steps
            yield steps, here, there


def _listed(side: Fingerprinted, marks: dict[Where, int]) -> dict[str, list[Line]]:
    """List the start of the main file, and the lines around each passage."""
    near = defaultdict[str, set[int]](set)
    for name, number in [(next(iter(side.files)), 1), *marks]:
        near[name].update(range(number - _CONTEXT, number + _CONTEXT + 1))
    return {
        name: [
            Line(number, cut(text, _LONGEST_LINE), marks.get((name, number), 0))
            for number, text in enumerate(code.rstrip().split("\n"), 1)
            if number in near[name]
        ]
        for name, code in side.files.items()
        if name in near
    }
