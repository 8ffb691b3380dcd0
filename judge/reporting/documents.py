"""The JSON that the commands print. Its schemas are in judge/schemas."""

import json
import math
from collections.abc import Iterable
from dataclasses import asdict
from typing import TYPE_CHECKING, Any

from judge.grading.results import Result
from judge.text import brief

if TYPE_CHECKING:
    from judge.grading.ranking import Scoreboard

FORMAT = 1
_SCORE_DIGITS = 6
_LARGEST_PRINTED_BITS = 10_000


def document(**parts: object) -> str:
    return json.dumps({"format": FORMAT, **parts}, allow_nan=False)


def strict(value: Any) -> object:
    """Tuples and sets become arrays, and whatever JSON lacks becomes text."""
    if isinstance(value, dict):
        return {key if isinstance(key, str) else brief(key): strict(value[key]) for key in value}
    if isinstance(value, (list, tuple)):
        return list(map(strict, value))
    if isinstance(value, (set, frozenset)):
        return sorted(map(strict, value), key=repr)
    fits = (
        value is None
        or isinstance(value, str)
        or (isinstance(value, int) and value.bit_length() <= _LARGEST_PRINTED_BITS)
        or (isinstance(value, float) and math.isfinite(value))
    )
    return value if fits else brief(value, 200)


def run_document(results: Iterable[Result], more: dict[str, dict[str, Any]] | None = None) -> str:
    """`more` holds further keys, by file."""
    more = more or {}
    return document(results=[_result(each) | more.get(each.file or "", {}) for each in results])


def grade_document(scoreboard: "Scoreboard") -> str:
    return document(
        results=list(map(_result, scoreboard.results)),
        standings=[asdict(row) | {"score": _score(row.score)} for row in scoreboard.standings],
        unmatched=list(map(asdict, scoreboard.unmatched)),
    )


def _result(result: Result) -> dict[str, object]:
    return {
        "problem": result.problem,
        "author": result.author,
        "file": result.file,
        "verdict": result.verdict,
        "message": result.message,
        "score": _score(result.score),
        "max_score": _score(result.max_score),
        "notes": result.notes,
        "cpu_ms": result.cpu_ms,
        "memory_kb": result.memory_kb,
        "cases": [
            {key: getattr(case, key) for key in case.__match_args__} for case in result.cases
        ],
    }


def _score(score: float | None) -> float | None:
    if score is None:
        return None
    score = round(score, _SCORE_DIGITS)
    return int(score) if score == int(score) else score
