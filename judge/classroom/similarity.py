"""Finds pairs of hand-ins that share code which few others in the class have.

copydetect reduces code to its shape and fingerprints every run of it. Its own comparison takes
each pair in turn and counts what everybody writes, so the fingerprints are compared here.
"""

import io
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from heapq import nlargest
from importlib.util import find_spec
from math import fsum, log

from judge.classroom.model import Attempt, HandIn
from judge.errors import UsageError
from judge.languages.registry import PYTHON, language_of, starters
from judge.model.problem import Problem
from judge.standings.points import SimilarPair
from judge.text import decode

_RUN = 25  # characters in a fingerprint, counting each name as one: about two lines
_LEAST_SHARED = 100  # fingerprints, by their weight
_LEAST_SHARE = 0.6  # of the smaller file
_FEW = 5  # so many authors may have copied, even where they are most of a tiny class
_SMALL_CLASS = 30  # a smaller class says too little about what is usual
_CLOSEST = 2  # partners of each author, or a group of 40 would fill 780 lines
_MOST_CODE = 20_000  # characters of a hand-in, without its spacing

# Every repeat is possessive, which keeps the search linear.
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


def similar_pairs(
    hand_ins: Iterable[HandIn], problems: Iterable[Problem]
) -> tuple[SimilarPair, ...]:
    """Compare each author's last attempt at each problem. The most alike pairs come first."""
    last = {(each.attempt.problem, each.attempt.author): each for each in hand_ins}
    pairs: list[SimilarPair] = []
    for problem in problems:
        given = _fingerprints(" ".join(map(_bare, starters(problem))))
        theirs = (last[key] for key in sorted(last) if key[0] == problem.id)
        own = list({each.attempt.file: each for each in theirs}.values())  # a group's counts once
        pairs += _pairs([h.attempt for h in own], [_fingerprints_of(h) - given for h in own])
    return tuple(sorted(pairs, key=lambda pair: (-sum(pair.shares), pair.problem, pair.authors)))


def _fingerprints_of(hand_in: HandIn) -> set[int]:
    try:
        submission = hand_in.read()
    except OSError:  # the grading reports it
        return set()
    language = language_of(submission.name)
    files = [language.code_in(decode(saved)) for saved in submission.code.values()]
    if language is PYTHON:
        return _fingerprints(" ".join(map(_bare, files)))
    return _fingerprints(_shape("\n".join(files), language.id), is_shape=True)


def _bare(code: str) -> str:
    """Return Python code on one line, without comments, imports and the text of strings.

    copydetect would count docstrings, and its lexer takes quadratic time over blank lines.
    """
    return " ".join(_TRIVIA.sub(lambda found: '""' if found["short"] else "", code).split())


def _shape(code: str, language: str) -> str:
    """Reduce code that is not Python to its shape: copydetect would keep JavaScript's names."""
    from pygments.lexers import get_lexer_by_name
    from pygments.token import Comment, Name, String, Text
    from pygments.util import ClassNotFound

    try:
        lexer = get_lexer_by_name(language)
    except ClassNotFound:
        lexer = get_lexer_by_name("c")  # most languages resemble it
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


def _pairs(attempts: Sequence[Attempt], prints: list[set[int]]) -> Iterator[SimilarPair]:
    """Yield each author's closest partners, by the weight of the fingerprints that they share."""
    import numpy as np

    holders = defaultdict(list)
    for author, own in enumerate(prints):
        for fingerprint in own:
            holders[fingerprint].append(author)
    # A fingerprint weighs 1 if only two have it, less for each further one, and 0 if most do.
    most, size = max(_FEW, len(prints) / 2), max(_SMALL_CLASS, len(prints))
    weights = [0, *(min(1, log(size / n, size / 2)) * (n <= most) for n in range(1, size + 1))]
    totals = np.array([fsum(weights[len(holders[key])] for key in own) for own in prints])
    arrays = {key: np.array(who) for key, who in holders.items() if 1 < len(who) <= most}
    found = {}
    for one, own in enumerate(prints):
        shared = np.zeros(len(prints))
        for authors in (arrays[key] for key in own if key in arrays):
            shared[authors] += weights[len(authors)]
        shared = shared.round(6)  # the order of adding varies, and must break no tie
        least = np.maximum(_LEAST_SHARED, _LEAST_SHARE * np.minimum(totals, totals[one]))
        alike = {int(n): float(shared[n]) for n in np.flatnonzero(shared >= least) if n != one}
        for other in nlargest(_CLOSEST, alike, key=alike.__getitem__):
            found[min(one, other), max(one, other)] = alike[other]
    for (one, other), weight in found.items():
        a, b = attempts[one], attempts[other]
        shares = round(weight / float(totals[one]), 3), round(weight / float(totals[other]), 3)
        yield SimilarPair(a.problem, (a.author, b.author), (a.file, b.file), shares)
