"""Pairs of hand-ins that share code which few others in the class have.

copydetect reduces code to its shape and fingerprints every run of it. Its own comparison takes
each pair in turn and counts what everybody writes, so the fingerprints are compared here.
"""

import io
import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from heapq import nlargest
from importlib.util import find_spec
from math import fsum, log

from judge.classroom.model import Attempt, HandIn
from judge.errors import UsageError
from judge.languages.registry import PYTHON, language_of, starters
from judge.model.problem import Problem
from judge.standings.points import Likeness
from judge.text import decode

_RUN = 25  # characters in a fingerprint, where a name is one: about two lines
_LEAST_SHARED = 100  # fingerprints, by their weight
_LEAST_SHARE = 0.6  # of the smaller file
_FEW = 5  # authors: in a tiny class they are most of it, and may still have copied
_SMALL_CLASS = 30  # a smaller one says too little about what is usual
_CLOSEST = 2  # partners of each author, or a group of 40 would fill 780 lines
_MOST_CODE = 20_000  # characters of a hand-in, without its spacing

# No repeat gives anything back, which keeps the search linear.
_TRIVIA = re.compile(
    r"""
    \#[^\n]*+
    | \b(?:from\ ++[\w.]++\ ++)?import\ [^\n;]*+
    | (?:\b[bfru]{1,2})?(?P<long>\"{3}|'{3}) (?:\\.|(?!(?P=long)).)*+ (?P=long)?
    | (?:\b[bfru]{1,2})?(?P<short>["']) (?:\\.|(?!(?P=short))[^\n])*+ (?P=short)?
    """,
    re.DOTALL | re.VERBOSE,
)


def require_copydetect() -> None:
    if find_spec("copydetect") is None:
        raise UsageError("--similarity needs copydetect: pip install 'judge-harness[similarity]'")


def alike_pairs(hand_ins: Iterable[HandIn], problems: Iterable[Problem]) -> tuple[Likeness, ...]:
    """Among each author's last attempt at each problem; the most alike come first."""
    last = {(each.attempt.problem, each.attempt.author): each for each in hand_ins}
    pairs: list[Likeness] = []
    for problem in problems:
        given = _fingerprints(" ".join(map(_bare, starters(problem))))
        theirs = (last[key] for key in sorted(last) if key[0] == problem.id)
        own = list({each.attempt.file: each for each in theirs}.values())  # a group's counts once
        prints = [_fingerprints_of(hand_in) - given for hand_in in own]
        pairs += _pairs([hand_in.attempt for hand_in in own], prints)
    return tuple(sorted(pairs, key=lambda pair: (-sum(pair.shares), pair.problem, pair.authors)))


def _fingerprints_of(hand_in: HandIn) -> set[int]:
    try:
        submission = hand_in.read()
    except OSError:  # its result says so
        return set()
    files = submission.code.values()
    if (language := language_of(submission.name)) is PYTHON:
        return _fingerprints(" ".join(_bare(_code(saved)) for saved in files))
    code = "\n".join(decode(saved)[0] for saved in files)
    return _fingerprints(_shape(code, language.id), is_shape=True)


def _code(saved: bytes) -> str:
    """All of a Python file, or the code cells of a notebook."""
    text = decode(saved)[0]
    try:
        cells = json.loads(text)["cells"]
        return "\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")
    except (ValueError, LookupError, TypeError, RecursionError):
        return text


def _bare(code: str) -> str:
    """On one line, without comments, imports and the text of strings.

    copydetect would count docstrings, and its lexer takes quadratic time over blank lines.
    """
    return " ".join(_TRIVIA.sub(lambda found: '""' if found["short"] else "", code).split())


def _shape(code: str, language: str) -> str:
    """Of another language than Python. copydetect's own filter would keep JavaScript's names."""
    from pygments.lexers import get_lexer_by_name
    from pygments.token import Comment, Name, String, Text
    from pygments.util import ClassNotFound

    try:
        lexer = get_lexer_by_name(language)
    except ClassNotFound:
        lexer = get_lexer_by_name("c")  # which most resemble
    marks = {Comment: "", Text: "", Name: "V", String: "S"}
    lines = filter(None, (" ".join(line.split()) for line in code.splitlines()))
    tokens = lexer.get_tokens("\n".join(lines)[:_MOST_CODE])
    return "".join(next((marks[k] for k in marks if kind in k), text) for kind, text in tokens)


def _fingerprints(code: str, *, is_shape: bool = False) -> set[int]:
    from copydetect import CodeFingerprint

    start = io.StringIO(code[:_MOST_CODE])
    # A window of 1 keeps every fingerprint: a sample would vary with Python's hash seed.
    found = CodeFingerprint("", _RUN, 1, filter=not is_shape, language="python", fp=start)
    return set(map(int, found.hashes))


def _weights(prints: list[set[int]]) -> dict[int, float]:
    """1 for what only two authors have, less for each further one, and none for what most have."""
    most = max(_FEW, len(prints) / 2)
    size = max(_SMALL_CLASS, len(prints))
    holders = Counter(fingerprint for own in prints for fingerprint in own)
    return {
        fingerprint: min(1, log(size / authors, size / 2))
        for fingerprint, authors in holders.items()
        if authors <= most
    }


def _pairs(attempts: Sequence[Attempt], prints: list[set[int]]) -> Iterator[Likeness]:
    weights = _weights(prints)
    prints = [set(filter(weights.__contains__, own)) for own in prints]
    totals = [fsum(map(weights.__getitem__, own)) for own in prints]
    found = {}
    for one, overlaps in enumerate(_overlaps(prints, weights)):
        alike = {
            other: shared
            for other, shared in overlaps
            if other != one and shared >= _LEAST_SHARE * min(totals[one], totals[other])
        }
        for other in nlargest(_CLOSEST, alike, key=alike.__getitem__):
            found[min(one, other), max(one, other)] = alike[other]
    for (one, other), shared in found.items():
        first, second = attempts[one], attempts[other]
        shares = (round(shared / totals[one], 3), round(shared / totals[other], 3))
        yield Likeness(
            first.problem, (first.author, second.author), (first.file, second.file), shares
        )


def _overlaps(
    prints: list[set[int]], weights: dict[int, float]
) -> Iterator[list[tuple[int, float]]]:
    """For each author in turn: who shares enough with them, and how much."""
    import numpy as np

    listed = defaultdict(list)
    for author, own in enumerate(prints):
        for fingerprint in own:
            listed[fingerprint].append(author)
    holders = {key: np.array(authors) for key, authors in listed.items() if len(authors) > 1}
    for own in prints:
        shared = np.zeros(len(prints))
        for fingerprint in filter(holders.__contains__, own):
            shared[holders[fingerprint]] += weights[fingerprint]
        shared = shared.round(6)  # the order of adding varies, and must break no tie
        others = np.flatnonzero(shared >= _LEAST_SHARED)
        yield list(zip(others.tolist(), shared[others].tolist(), strict=True))
