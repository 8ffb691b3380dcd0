"""Edits to an input that is text: lines of tokens, where a number often counts what follows.

Nothing is known of its format, so most edits are illegal, and the caller sorts that out.
"""

import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise
from random import Random

from judge.fuzzing.values import INTEGER, simpler_number, spans, without

Rows = list[list[str]]
Spot = tuple[int, int]  # a line, and a token of it
Edit = Callable[[], Rows]

_DECIMAL = re.compile(r"-?[0-9]{1,99}\.[0-9]+")
_MOST_COUNTERS = 4


def text_reductions(text: str) -> Iterator[Callable[[], tuple[str]]]:
    """Smaller texts, boldest first."""
    rows = _rows(text)
    for edits in (_fewer_lines, _fewer_columns, _fewer_tokens, _merged_numbers, _simpler_tokens):
        yield from (partial(_written, edit, text) for edit in edits(rows))


def vary_text(rng: Random, text: str) -> str:
    rows = _rows(text)
    for _ in range(rng.choice((1, 1, 2, 4))):
        (line, at), (other, other_at) = _pick(rng, rows), _pick(rng, rows)
        rows[line][at] = _changed(rng, rows[line][at], rows[other][other_at])
    return _written(lambda: rows, text)[0]


def _rows(text: str) -> Rows:
    return [line.split(" ") for line in text.removesuffix("\n").split("\n")]


def _written(edit: Edit, original: str) -> tuple[str]:
    return ("\n".join(map(" ".join, edit())) + "\n" * original.endswith("\n"),)


def _fewer_lines(rows: Rows) -> Iterator[Edit]:
    """A count goes down by the lines that go, or by one where they make up one test."""
    for span in _runs(len(rows)):
        cut = partial(without, rows, span)
        yield from _recounted(cut, _counters(rows, (span.start, 0)), (len(span), 1))


def _fewer_columns(rows: Rows) -> Iterator[Edit]:
    """Of several lines in a row that are equally long: in tokens, or in a grid's characters."""
    for block, width, is_grid in _blocks(rows):
        for span in spans(width):
            cut = partial(_narrowed, rows, block, span, is_grid)
            counters = _counters(rows, (block.start, 0), width)
            yield from _recounted(cut, counters, (len(span),))
            yield from _recounted(partial(_squared, cut, block, span), counters, (len(span),))


def _fewer_tokens(rows: Rows) -> Iterator[Edit]:
    for line, row in enumerate(rows):
        for span in spans(len(row)):
            cut = partial(_narrowed, rows, range(line, line + 1), span, False)
            yield from _recounted(cut, _counters(rows, (line, span.start)), (len(span),))


def _merged_numbers(rows: Rows) -> Iterator[Edit]:
    """A failure that depends on a sum, such as an overflow, survives this and no plain cut."""
    for line, row in enumerate(rows):
        for at, pair in enumerate(pairwise(row)):
            if all(map(INTEGER.fullmatch, pair)):
                cut = partial(_narrowed, rows, range(line, line + 1), range(at, at + 1), False)
                merged = partial(_put, cut, [(line, at)], str(sum(map(int, pair))))
                yield from _recounted(merged, _counters(rows, (line, at)), (1,))


def _simpler_tokens(rows: Rows) -> Iterator[Edit]:
    twins: dict[str, list[Spot]] = {}
    for line, row in enumerate(rows):
        for at, token in enumerate(row):
            twins.setdefault(token, []).append((line, at))
            for new in _simpler(token):
                edit = partial(_put, partial(list, rows), [(line, at)], new)
                lost = len(token) - len(new)
                counters = _counters(rows, (line, at), len(token)) if lost else []
                yield from _recounted(edit, counters, (lost,))
    for token, spots in twins.items():
        for new in _simpler(token) if len(spots) > 1 else ():
            yield partial(_put, partial(list, rows), spots, new)


def _runs(length: int) -> Iterator[range]:
    """As `spans`, and then every two or three lines, wherever they start."""
    yield from spans(length)
    yield from (range(at, at + size) for size in (2, 3) for at in range(length - size + 1))


def _blocks(rows: Rows) -> Iterator[tuple[range, int, bool]]:
    """A block may start a line late, since a header can be as long as the lines under it."""
    shapes = [(len(row[0]), True) if len(row) == 1 else (len(row), False) for row in rows]
    start = 0
    for end in range(1, len(rows) + 1):
        if end == len(rows) or shapes[end] != shapes[start]:
            blocks = (range(first, end) for first in (start, start + 1))
            yield from ((block, *shapes[start]) for block in blocks if len(block) > 1)
            start = end


def _counters(rows: Rows, before: Spot, value: int | None = None) -> list[tuple[Spot, int]]:
    """Positive numbers that may count what comes at a spot: those that open the text, its
    line, the line before, and the nearest line above that has another length."""
    line, at = before
    above = next((n for n in range(line - 1, 0, -1) if len(rows[n]) != len(rows[line])), 0)
    found = {}
    for number in dict.fromkeys((line, max(line - 1, 0), above, 0)):
        head = rows[number][: min(at, 1) if number == line else _MOST_COUNTERS]
        for place, token in enumerate(head):
            if INTEGER.fullmatch(token) and int(token) > 0 and value in (None, int(token)):
                found[number, place] = int(token)
    return list(found.items())


def _recounted(
    edit: Edit, counters: list[tuple[Spot, int]], drops: tuple[int, ...]
) -> Iterator[Edit]:
    yield edit
    for spot, number in counters:
        for drop in dict.fromkeys(drops):
            if number >= drop:
                yield partial(_put, edit, [spot], str(number - drop))


def _put(edit: Edit, spots: list[Spot], token: str) -> Rows:
    rows = edit()
    for line, at in spots:
        rows[line] = [*rows[line][:at], token, *rows[line][at + 1 :]]
    return rows


def _narrowed(rows: Rows, block: range, span: range, is_grid: bool) -> Rows:
    return [
        row if line not in block else [without(row[0], span)] if is_grid else without(row, span)
        for line, row in enumerate(rows)
    ]


def _squared(narrow: Edit, block: range, span: range) -> Rows:
    """Without the rows of those columns too, as one number may give both sides."""
    rows: Rows = without(narrow(), block[span.start : span.stop] or range(0))
    return rows


def _simpler(token: str) -> Iterator[str]:
    if INTEGER.fullmatch(token):
        yield from map(str, dict.fromkeys((0, 1, *simpler_number(int(token)))))
    elif _DECIMAL.fullmatch(token):
        yield from ("0", "1", "1.0", token.partition(".")[0], token.lstrip("-"))
    if not INTEGER.fullmatch(token) or len(token) > 1:
        yield from (without(token, span) for span in spans(len(token)))
    if not INTEGER.fullmatch(token):
        for letter in dict.fromkeys(token):
            yield from (token.replace(letter, new) for new in dict.fromkeys(("a", min(token))))


def _pick(rng: Random, rows: Rows) -> Spot:
    line = rng.randrange(len(rows))
    return line, rng.randrange(len(rows[line]))


def _changed(rng: Random, token: str, donor: str) -> str:
    """`donor` is another token of the same text: the likeliest to be legal."""
    if rng.random() < 0.5 or not (token and donor):
        return donor
    if INTEGER.fullmatch(token):
        return str(int(token) + rng.choice((-1, 1, 1, int(token), -int(token))))
    at = rng.randrange(len(token))
    return token[:at] + rng.choice(donor) + token[at + 1 :]
