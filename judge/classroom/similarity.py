"""Finds pairs of hand-ins that share code which few others in the class have.

copydetect reduces code to its shape and fingerprints every run of it. Its own comparison takes
each pair in turn and counts what everybody writes, so the fingerprints are compared here.
"""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from heapq import nlargest
from importlib.util import find_spec
from itertools import accumulate
from math import fsum, log
from typing import NamedTuple

from judge.classroom.model import HandIn
from judge.classroom.passages import RUN, Comparison, Fingerprinted, compare
from judge.errors import UsageError
from judge.languages.choosing import languages_of
from judge.languages.registry import PYTHON, language_of, starters
from judge.model.problem import Problem
from judge.standings.points import SimilarPair
from judge.text import decode

_LEAST_SHARED = 100  # fingerprints, by their weight
_LEAST_SHARE = 0.6  # of the smaller file
_FEW = 5  # so many authors may have copied, even where they are most of a tiny class
_SMALL_CLASS = 30  # a smaller class says too little about what is usual
_CLOSEST = 2  # partners of each author, or a group of 40 would fill 780 lines
MOST_CODE = 20_000  # characters of a hand-in, without its spacing

# Every repeat is possessive, which keeps the search linear.
_TRIVIA = re.compile(
    r"""
    \#[^\n]*+
    | \b(?:from\ ++[\w.]++\ ++)?import\ [^\n;]*+
    | (?:\b[bfru]{1,2})?(?P<long>\"{3}|'{3}) (?>\\.|(?!(?P=long)).)*+ (?P=long)?
    | (?:\b[bfru]{1,2})?(?P<short>["']) (?>\\.|(?!(?P=short))[^\n])*+ (?P=short)?
    """,
    re.DOTALL | re.VERBOSE,
)


class Findings(NamedTuple):
    """The similar pairs among one problem's hand-ins, and the hand-ins that could hide one."""

    pairs: dict[SimilarPair, Comparison]
    too_plain: int  # have too little besides the starter and common code to be in any pair
    too_long: int  # were read only in part


def require_copydetect() -> None:
    if find_spec("copydetect") is None:
        raise UsageError("--similarity needs copydetect: pip install 'judge-harness[similarity]'")


def similar_pairs(
    hand_ins: Iterable[HandIn], problems: Iterable[Problem]
) -> dict[SimilarPair, Comparison]:
    """Compare each author's last attempt at each problem. The most alike pairs come first."""
    last = {(each.attempt.problem, each.attempt.author): each for each in hand_ins}
    pairs: dict[SimilarPair, Comparison] = {}
    for problem in problems:
        theirs = (last[key] for key in sorted(last) if key[0] == problem.id)
        own = list({each.attempt.file: each for each in theirs}.values())  # a group's counts once
        pairs |= findings(own, problem).pairs
    order = sorted(pairs, key=lambda pair: (-sum(pair.shares), pair.problem, pair.authors))
    return {pair: pairs[pair] for pair in order}


def _given(problem: Problem) -> set[int]:
    """Return the fingerprints of the starters, in every language that the problem takes."""
    codes = ((code, it.id) for it in languages_of(problem) for code in starters(problem, it))
    return {key for code, language in codes for key in _fingerprinted({"": code}, language).prints}


def _read(hand_in: HandIn) -> Fingerprinted:
    try:
        submission = hand_in.read()
    except OSError:  # the grading reports it
        return Fingerprinted({}, [], {})
    language = language_of(submission.name)
    files = {name: language.code_in(decode(saved)) for name, saved in submission.code.items()}
    return _fingerprinted(files, language.id)


def _fingerprinted(files: dict[str, str], language: str) -> Fingerprinted:
    from copydetect.utils import get_document_fingerprints

    is_python = language == PYTHON.id
    lines = {
        (name, number): words
        for name, code in files.items()
        for number, line in enumerate((_bare(code) if is_python else code).split("\n"), 1)
        if (words := " ".join(line.split()))
    }
    # Python's lexer takes quadratic time over many lines, and needs none once comments are gone.
    text = (" " if is_python else "\n").join(lines.values())
    text, is_cut = text[:MOST_CODE], len(text) > MOST_CODE
    shape, offsets = _python_shape(text) if is_python else _shape(text, language)
    places, ends = list(lines), list(accumulate(len(words) + 1 for words in lines.values()))
    # A window of 1 keeps every fingerprint: a sample would vary with Python's hash seed.
    _, starts = get_document_fingerprints(shape, RUN, 1)
    prints = {int(key): list(map(int, at)) for key, at in starts.items()}
    return Fingerprinted(files, [places[bisect_right(ends, at)] for at in offsets], prints, is_cut)


def _bare(code: str) -> str:
    """Return Python code without comments, imports and the text of strings, line for line.

    copydetect would count docstrings.
    """
    return _TRIVIA.sub(lambda m: '""' * bool(m["short"]) + "\n" * m[0].count("\n"), code)


def _python_shape(code: str) -> tuple[str, list[int]]:
    """Reduce Python code to its shape, and say where in the code each character came from."""
    import numpy as np
    from copydetect.utils import filter_code

    # A row of `removed` is a place in the shape, and how much was left out before it.
    shape, removed = filter_code(code, "", "python")
    before = np.maximum.accumulate(removed[:, 1])  # a class's row has only its own name's length
    places = np.arange(len(shape))
    rows = np.searchsorted(removed[:, 0], places).clip(max=len(before) - 1)
    return shape, (places + before[rows]).clip(max=len(code)).tolist()


def _shape(code: str, language: str) -> tuple[str, list[int]]:
    """Do as `_python_shape` for another language: copydetect would keep JavaScript's names."""
    from pygments.lexers import get_lexer_by_name
    from pygments.token import Comment, Name, String, Text
    from pygments.util import ClassNotFound

    try:
        lexer = get_lexer_by_name(language)
    except ClassNotFound:
        lexer = get_lexer_by_name("c")  # most languages resemble it
    marks = {Comment: "", Text: "", Name: "V", String: "S"}
    parts, offsets, at = [], [], 0
    for kind, text in lexer.get_tokens(code):
        parts.append(next((marks[k] for k in marks if kind in k), text))
        offsets += [at] * len(parts[-1])
        at += len(text)
    return "".join(parts), offsets


def findings(hand_ins: Sequence[HandIn], problem: Problem) -> Findings:
    """Find each author's closest partners, by the weight of the fingerprints that they share."""
    import numpy as np

    given, prints, too_long = _given(problem), [], 0
    for code in map(_read, hand_ins):
        prints.append(code.prints.keys() - given)
        too_long += code.is_cut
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
    code_of = cache(lambda author: _read(hand_ins[author]))  # kept only for those who are listed
    pairs = {}
    for (one, other), weight in found.items():
        a, b = hand_ins[one].attempt, hand_ins[other].attempt
        shares = round(weight / float(totals[one]), 3), round(weight / float(totals[other]), 3)
        pair = SimilarPair(a.problem, (a.author, b.author), (a.file, b.file), shares)
        counted = {key for key in prints[one] & prints[other] if key in arrays}
        pairs[pair] = compare(code_of(one), code_of(other), counted)
    return Findings(pairs, int((totals.round(6) < _LEAST_SHARED).sum()), too_long)
