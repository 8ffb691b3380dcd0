"""ICPC standings from results alone. The tests of the classroom hold them to a brute force."""

from datetime import timedelta

from judge import Result, Verdict
from judge.standings.icpc import contest


def board_of(log, freeze=None):
    """Score rows of a team, a problem, a minute and a verdict."""
    teams = {team: team for team, *_ in log}
    unanswered = [Result(p, t, None, Verdict.MISSING, "", 0, 100) for t in teams for p in "ab"]
    attempts = [
        (timedelta(minutes=minute), Result(problem, team, f"{minute}.py", Verdict(v), v, 50, 100))
        for team, problem, minute, v in log
    ]
    return contest(attempts, unanswered, teams, freeze)


def test_ties_go_to_the_earlier_last_solve_and_are_then_shared():
    solves = {"w": (10, 50), "x": (30, 30), "y": (30, 30), "z": (0, 61)}
    log = [(t, p, m, "AC") for t in solves for p, m in zip("ab", solves[t], strict=True)]
    places = [(row.rank, row.author, row.penalty) for row in board_of(log).standings]
    assert places == [(1, "x", 60), (1, "y", 60), (3, "w", 60), (4, "z", 61)]


def test_attempts_count_in_order_of_time_until_one_is_accepted():
    log = [("w", "a", 9, "WA"), ("w", "a", 7, "AC"), ("w", "a", 5, "WA"), ("w", "a", 6, "CE")]
    board = board_of(log)
    assert (board.standings[0].score, board.standings[0].penalty) == (1, 27)
    assert [(r.file, r.score, r.max_score) for r in board.results] == [("7.py", 1, 1), (None, 0, 1)]
    assert [item.file for item in board.unmatched] == ["9.py"]


def test_a_freeze_at_the_start_hides_every_attempt():
    board = board_of([("w", "a", 0, "AC")], freeze=timedelta())
    assert (board.results[0].verdict, board.standings[0].score) == ("PENDING", 0)
