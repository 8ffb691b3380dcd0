"""The JSON that the commands print. Its schemas are in judge/schemas."""

import json
import math
from collections.abc import Iterable
from dataclasses import asdict
from typing import TYPE_CHECKING, Any

from judge.model.results import Adjustment, Result
from judge.text import brief

if TYPE_CHECKING:
    from judge.standings.points import Change, Scoreboard, Standing

FORMAT = 1
_SCORE_DIGITS = 6
_LARGEST_PRINTED_BITS = 10_000


def document(**parts: object) -> str:
    return json.dumps({"format": FORMAT, **parts}, allow_nan=False)


def strict(value: Any) -> object:
    """Convert a value for JSON: tuples and sets to arrays, and whatever JSON lacks to text."""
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
    """Return the JSON of `judge run`. `more` holds further keys, by file."""
    more = more or {}
    return document(
        results=[result_fields(each) | more.get(each.file or "", {}) for each in results]
    )


def grade_document(scoreboard: "Scoreboard") -> str:
    return document(
        title=scoreboard.title,
        scoring=scoreboard.scoring,
        results=[result_fields(result) | _marking(result) for result in scoreboard.results],
        standings=[_standing(row, scoreboard.scoring) for row in scoreboard.standings],
        unmatched=list(map(asdict, scoreboard.unmatched)),
        notices=scoreboard.notices,
        reused=scoreboard.reused,
        changes=list(map(with_rounded_marks, scoreboard.changes)),
        similar=None if scoreboard.similar is None else list(map(asdict, scoreboard.similar)),
    )


def with_rounded_marks(move: "Adjustment | Change") -> dict[str, object]:
    return asdict(move) | {"before": _score(move.before), "after": _score(move.after)}


def _marking(result: Result) -> dict[str, object]:
    return {"submitted": result.submitted and result.submitted.isoformat()}


def _standing(row: "Standing", scoring: str) -> dict[str, object]:
    place: dict[str, object] = {"rank": row.rank, "author": row.author, "name": row.name}
    place["score"] = _score(row.score)
    if scoring != "icpc":
        return place
    last_solve = row.last_solve if row.score else None
    tries = list(map(asdict, row.tries))
    return {**place, "penalty": row.penalty, "last_solve": last_solve, "tries": tries}


def result_fields(result: Result) -> dict[str, object]:
    """Return one item of a document's `results`."""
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
        "cases": [{key: getattr(c, key) for key in c.__match_args__} for c in result.cases],
        "adjustments": list(map(with_rounded_marks, result.adjustments)),
        "review": result.review and asdict(result.review) | {"score": result.review.score},
    }


def _score(score: float | None) -> float | None:
    if score is None:
        return None
    score = round(score, _SCORE_DIGITS)
    return int(score) if score == int(score) else score
