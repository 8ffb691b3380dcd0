"""Edits to an input that is text: lines of words, where a number often counts what follows.

Nothing is known of its format, so most edits are illegal, and the caller drops those.
"""

import re
from collections.abc import Iterator
from itertools import chain, groupby, pairwise
from random import Random

from judge.fuzzing.values import Arguments, ValueEditor, Weight, simpler_numbers, spans, without

Rows = list[list[str]]
Spot = tuple[int, int]  # a line, and a word of it

_INTEGER = re.compile(r"-?(?:0|[1-9][0-9]{0,99})")
_DECIMAL = re.compile(r"-?[0-9]{1,99}\.[0-9]+")
_MOST_COUNTERS = 4


class TextEditor:
    """The edits to the inputs of a program that reads standard input."""

    def weight(self, arguments: Arguments) -> Weight:
        """Return the number of words and lines, of characters, and the distance from zero."""
        [text] = arguments
        words = text.split()
        distances = (abs(int(w)) if _INTEGER.fullmatch(w) else sum(map(ord, w)) for w in words)
        return len(words) + text.count("\n"), len(text), sum(distances)

    def vary(self, rng: Random, arguments: Arguments) -> Arguments:
        rows = [[int(w) if _INTEGER.fullmatch(w) else w for w in row] for row in _rows(*arguments)]
        [varied] = ValueEditor.vary(rng, (rows,))
        return _written([list(map(str, row)) for row in varied], *arguments)

    def reductions(self, arguments: Arguments) -> Iterator[Arguments]:
        """Yield smaller inputs, the largest cuts first."""
        rows = _rows(*arguments)
        for edited in chain(_fewer_lines(rows), _fewer_words(rows), _simpler_words(rows)):
            yield _written(edited, *arguments)


def _rows(text: str) -> Rows:
    return [line.split(" ") for line in text.removesuffix("\n").split("\n")]


def _written(rows: Rows, original: str) -> tuple[str]:
    return ("\n".join(map(" ".join, rows)) + "\n" * original.endswith("\n"),)


def _fewer_lines(rows: Rows) -> Iterator[Rows]:
    """Drop lines, and then columns of consecutive lines that are equally long."""
    short = (range(at, at + size) for size in (2, 3) for at in range(len(rows) - size + 1))
    for span in chain(spans(len(rows)), short):
        # A count goes down by one if the dropped lines make up one test.
        yield from _recounted(without(rows, span), _counters(rows, (span.start, 0)), len(span), 1)
    for block, width, is_grid in _blocks(rows):
        counters = _counters(rows, (block.start, 0), width)
        for span in spans(width):
            narrow = _narrowed(rows, block, span, is_grid)
            square = without(narrow, block[span.start : span.stop] or range(0))
            for edited in (narrow, square):  # one number may give both sides
                yield from _recounted(edited, counters, len(span))


def _fewer_words(rows: Rows) -> Iterator[Rows]:
    """Drop words, and then add up neighbours, which keeps a failure such as an overflow."""
    for line, row in enumerate(rows):
        for span in spans(len(row)):
            cut = _narrowed(rows, range(line, line + 1), span)
            yield from _recounted(cut, _counters(rows, (line, span.start)), len(span))
    for line, row in enumerate(rows):
        for at, pair in enumerate(pairwise(row)):
            if all(map(_INTEGER.fullmatch, pair)):
                cut = _narrowed(rows, range(line, line + 1), range(at, at + 1))
                merged = _put(cut, [(line, at)], str(sum(map(int, pair))))
                yield from _recounted(merged, _counters(rows, (line, at)), 1)


def _simpler_words(rows: Rows) -> Iterator[Rows]:
    """Simplify each word alone, and then all equal words together."""
    equal: dict[str, list[Spot]] = {}
    for line, row in enumerate(rows):
        for at, word in enumerate(row):
            equal.setdefault(word, []).append((line, at))
            for new in _simpler(word):
                lost = len(word) - len(new)
                counters = _counters(rows, (line, at), len(word)) if lost else {}
                yield from _recounted(_put(rows, [(line, at)], new), counters, lost)
    for word, spots in equal.items():
        yield from (_put(rows, spots, new) for new in _simpler(word) if len(spots) > 1)


def _blocks(rows: Rows) -> Iterator[tuple[range, int, bool]]:
    """Yield each run of equally long lines, its width, and whether that counts characters."""
    shapes = [(len(row[0]), True) if len(row) == 1 else (len(row), False) for row in rows]
    for shape, run in groupby(range(len(rows)), shapes.__getitem__):
        lines = list(run)
        for first in lines[:-1][:2]:  # a header can be as long as the lines under it
            yield range(first, lines[-1] + 1), *shape


def _counters(rows: Rows, spot: Spot, value: int | None = None) -> dict[Spot, int]:
    """Return the positive numbers that may count what comes at a spot.

    They open the text, the spot's line, the line before, or the nearest above of another length.
    """
    line, at = spot
    above = next((n for n in range(line - 1, 0, -1) if len(rows[n]) != len(rows[line])), 0)
    return {
        (n, place): int(word)
        for n in (line, max(line - 1, 0), above, 0)
        for place, word in enumerate(rows[n][: min(at, 1) if n == line else _MOST_COUNTERS])
        if _INTEGER.fullmatch(word) and int(word) > 0 and value in (None, int(word))
    }


def _recounted(rows: Rows, counters: dict[Spot, int], *drops: int) -> Iterator[Rows]:
    """Yield the rows as they are, and with each counter lowered by each of `drops`."""
    yield rows
    for spot, count in counters.items():
        lowered = dict.fromkeys(count - drop for drop in drops if count >= drop)
        yield from (_put(rows, [spot], str(number)) for number in lowered)


def _put(rows: Rows, spots: list[Spot], word: str) -> Rows:
    rows = rows.copy()
    for line, at in spots:
        rows[line] = [*rows[line][:at], word, *rows[line][at + 1 :]]
    return rows


def _narrowed(rows: Rows, block: range, span: range, is_grid: bool = False) -> Rows:
    return [
        row if line not in block else [without(row[0], span)] if is_grid else without(row, span)
        for line, row in enumerate(rows)
    ]


def _simpler(word: str) -> Iterator[str]:
    if is_integer := _INTEGER.fullmatch(word):
        yield from map(str, dict.fromkeys((0, 1, *simpler_numbers(int(word)))))
    elif _DECIMAL.fullmatch(word):
        yield from ("0", "1", "1.0", word.partition(".")[0], word.lstrip("-"))
    yield from (without(word, span) for span in spans(len(word)))
    for letter in () if is_integer else dict.fromkeys(word):
        yield from (word.replace(letter, new) for new in dict.fromkeys(("a", min(word))))
