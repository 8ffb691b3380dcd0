"""A class that is scored as a contest, against a second reading of the rules."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from judge.classroom.assignment import Assignment
from judge.classroom.marks import scoreboard
from judge.errors import UsageError
from judge.reports.documents import grade_document
from judge.reports.junit import junit
from judge.reports.tables import Format
from judge.reports.terminal.scoreboard import remarks, standings
from tests.support.marking import A, B, assignment_of, handed

START = datetime(2026, 10, 25, 0, 30, tzinfo=UTC)  # Berlin's clocks go back half an hour in
CONTEST = replace(Assignment().with_options("icpc"), start=START)
TEAMS = {name: name for name in "wxyz"}

seconds = st.sampled_from([-1, 0, 59, 60, 1199, 1200, 1260, 2400, 3599, 3600, 3660, 4800])
verdicts = st.sampled_from(["AC"] * 8 + ["WA", "WA", "TLE", "RE", "MLE", "CE", "CE", "JE"])
logs = st.lists(
    st.tuples(st.sampled_from("wxyz"), st.sampled_from("ab"), seconds, verdicts), max_size=25
)


def board_of(log, assignment=CONTEST):
    judged = [
        handed(
            team,
            problem,
            {"AC": 100, "JE": None}.get(verdict, 50),
            (START + timedelta(seconds=second)).astimezone(ZoneInfo("Europe/Berlin")),
            verdict=verdict,
            file=f"{number}.py",
        )
        for number, (team, problem, second, verdict) in enumerate(log)
    ]
    return scoreboard(assignment, [A, B], TEAMS, judged)


def brute_force(log, team, end):
    """Solved, penalty and last solve; None if the judge failed where it counts."""
    minutes, penalty = [], 0
    for problem in "ab":
        own = [
            (second, number, verdict)
            for number, (who, what, second, verdict) in enumerate(log)
            if (who, what) == (team, problem) and 0 <= second < end
        ]
        solve = min((each for each in own if each[2] == "AC"), default=None)
        before = [each[2] for each in own if solve is None or each < solve]
        if "JE" in before:
            return None
        if solve:
            minutes.append(solve[0] // 60)
            penalty += solve[0] // 60 + 20 * (len(before) - before.count("CE"))
    return len(minutes), penalty, max(minutes, default=0)


@settings(max_examples=300)
@given(logs, st.sampled_from([None, 0, 20, 60]))
def test_standings_agree_with_a_brute_force(log, freeze):
    board = board_of(log, CONTEST.with_options(freeze=None if freeze is None else str(freeze)))
    records = {t: brute_force(log, t, 10**6 if freeze is None else freeze * 60) for t in TEAMS}
    merits = {t: (-record[0], *record[1:]) for t, record in records.items() if record}
    expected = dict.fromkeys(TEAMS, (None, None, None)) | {
        team: (1 + sum(other < merit for other in merits.values()), *records[team][:2])
        for team, merit in merits.items()
    }
    assert {row.author: (row.rank, row.score, row.penalty) for row in board.standings} == expected
    ranks = [row.rank or 99 for row in board.standings]
    assert ranks == sorted(ranks)
    for row in board.standings:
        scores = [result.score for result in board.results if result.author == row.author]
        assert row.score == (None if None in scores else sum(scores))
    tries = [each for row in board.standings for each in row.tries]
    files = sorted(each.file for each in (*tries, *board.unmatched))
    assert files == sorted(f"{number}.py" for number in range(len(log)))


def everything_shown(board):
    tables = [standings(board, form).render(form) for form in Format if form is not Format.JSON]
    return repr(board), tables, remarks(board, most=None), grade_document(board), junit(board)


@settings(max_examples=50)
@given(logs, verdicts)
def test_nothing_shown_depends_on_a_frozen_verdict(log, other):
    frozen = CONTEST.with_options(freeze="20")
    changed = [(*each[:3], other) if each[2] >= 1200 else each for each in log]
    assert everything_shown(board_of(log, frozen)) == everything_shown(board_of(changed, frozen))


@settings(max_examples=50)
@given(logs)
def test_the_default_start_ranks_as_the_true_one_would(log):
    log = [each for each in log if each[2] >= 0]
    guessed, known = board_of(log, replace(CONTEST, start=None)), board_of(log)
    assert [(r.rank, r.author) for r in guessed.standings] == [
        (r.rank, r.author) for r in known.standings
    ]
    assert any("no start is set" in notice for notice in guessed.notices) == bool(log)


def test_the_deadline_ends_a_contest_unless_it_is_extended(write):
    text = "scoring: icpc\nstart: 2026-10-25 00:30Z\ndeadline: 2026-10-25 01:30Z\n"
    contest = assignment_of(write, text + "extensions: {y: 2026-10-25 02:00Z}")
    board = board_of([("w", "a", 3600, "AC"), *((t, "a", 3601, "AC") for t in "xy")], contest)
    assert [row.author for row in board.standings if row.score] == ["w", "y"]
    assert [(each.file, each.reason) for each in board.unmatched] == [
        ("1.py", "came after the deadline of 2026-10-25 01:30 UTC")
    ]


def test_a_contest_needs_times():
    with pytest.raises(UsageError, match="needs the time of every attempt"):
        scoreboard(CONTEST, [A], {}, [handed("ada")])
