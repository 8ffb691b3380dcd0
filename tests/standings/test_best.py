"""Standings of a contest by points, from results alone."""

from datetime import timedelta

from judge import Result, Verdict
from judge.standings.best import contest


def board_of(log, freeze=None):
    """Score one team's rows of a minute, a verdict and a score."""
    attempts = [
        (timedelta(minutes=minute), Result("a", "w", f"{minute}.py", Verdict(v), "", score, 100))
        for minute, v, score in log
    ]
    return contest(attempts, [Result("a", "w", None, Verdict.MISSING, "", 0, 100)], {}, freeze)


def test_the_first_of_the_best_attempts_counts():
    board = board_of([(9, "WA", 70), (3, "WA", 70), (1, "WA", 20), (12, "WA", 10)])
    assert (board.results[0].file, board.standings[0].score) == ("3.py", 70)


def test_a_frozen_attempt_is_pending_and_leaves_the_earlier_score():
    (row,) = board_of([(1, "WA", 20), (5, "AC", 100)], freeze=timedelta(minutes=5)).standings
    assert (row.rank, row.score, [it.verdict for it in row.tries]) == (1, 20, ["WA", "PENDING"])
