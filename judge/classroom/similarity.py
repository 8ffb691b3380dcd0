"""Pairs of hand-ins that share code which few others in the class have.

copydetect reduces code to its shape and fingerprints every run of it. Its own comparison takes
each pair in turn and counts what everybody writes, so the fingerprints are compared here.
"""

import io
import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from importlib.util import find_spec

from judge.classroom.model import Attempt, HandIn
from judge.errors import UsageError
from judge.grading.problem import Problem
from judge.grading.ranking import Likeness
from judge.spec.starter import starter
from judge.text import decode

_RUN = 25  # characters in a fingerprint, where a name is one: about two lines
_LEAST_SHARED = 100  # fingerprints
_LEAST_SHARE = 0.6
_FEW_AUTHORS, _FEW_OF_CLASS = 5, 0.1  # code that more have than both of these is nobody's own
_MOST_CODE = 20_000  # characters of a hand-in, after `_bare`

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
        given = _fingerprints(_starters(problem))
        own = [last[key] for key in sorted(last) if key[0] == problem.id]
        prints = [_fingerprints(_sources(hand_in)) - given for hand_in in own]
        pairs += _pairs([hand_in.attempt for hand_in in own], _without_common(prints))
    return tuple(sorted(pairs, key=lambda pair: (-sum(pair.shares), pair.problem, pair.authors)))


def _starters(problem: Problem) -> Iterator[str]:
    yield starter(problem.spec)
    if file := problem.spec.own_file("starter.py"):
        yield decode(file.read_bytes())[0]


def _sources(hand_in: HandIn) -> Iterator[str]:
    try:
        submission = hand_in.read()
    except OSError:  # its result says so
        return
    yield _code(submission.source)
    for name, module in submission.modules.items():
        if name != submission.name:
            yield _code(module)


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


def _fingerprints(sources: Iterable[str]) -> set[int]:
    from copydetect import CodeFingerprint

    code = io.StringIO(" ".join(map(_bare, sources))[:_MOST_CODE])
    # A window of 1 keeps every fingerprint: a sample would vary with Python's hash seed.
    return set(map(int, CodeFingerprint("", _RUN, 1, language="python", fp=code).hashes))


def _without_common(prints: list[set[int]]) -> list[set[int]]:
    few = max(_FEW_AUTHORS, _FEW_OF_CLASS * len(prints))
    holders = Counter(fingerprint for own in prints for fingerprint in own)
    common = {fingerprint for fingerprint, authors in holders.items() if authors > few}
    return [own - common for own in prints]


def _pairs(attempts: Sequence[Attempt], prints: list[set[int]]) -> Iterator[Likeness]:
    holders: dict[int, list[int]] = {}
    for later, own in enumerate(prints):
        overlaps: Counter[int] = Counter()
        for fingerprint in own:
            overlaps.update(holders.setdefault(fingerprint, []))
            holders[fingerprint].append(later)
        for earlier, shared in overlaps.items():
            shares = (round(shared / len(prints[earlier]), 3), round(shared / len(own), 3))
            if shared >= _LEAST_SHARED and max(shares) >= _LEAST_SHARE:
                one, other = attempts[earlier], attempts[later]
                authors, files = (one.author, other.author), (one.file, other.file)
                yield Likeness(one.problem, authors, files, shares)
