"""Ranks by points."""

from judge import Result, Verdict
from judge.standings.points import standings


def test_ties_share_a_rank_and_a_judge_error_has_none():
    marks = {
        "thirds": [100 / 3] * 3,
        "whole": [100, 0, 0],
        "best": [100, 1, 0],
        "last": [0, 0, 0],
        "unlucky": [100, 100, None],
    }
    results = [
        Result("p", author, "f", Verdict.AC, "", score, 100, cpu_ms=len(author))
        for author, scores in marks.items()
        for score in scores
    ]
    assert [(row.rank, row.author, row.score) for row in standings(results)] == [
        (1, "best", 101),
        (2, "thirds", 100),
        (2, "whole", 100),
        (4, "last", 0),
        (None, "unlucky", None),
    ]
