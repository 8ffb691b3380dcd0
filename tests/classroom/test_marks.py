"""Weights, lateness and overrides. Every expected mark is worked out from the manual's rules."""

import re
from dataclasses import replace
from datetime import datetime
from decimal import Decimal
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge.classroom.assignment import Assignment, HandMark, LatePolicy, Task
from judge.classroom.marks import scoreboard
from judge.classroom.model import Judged, Mending, Penalty
from judge.errors import SpecError
from judge.reports.tables import Format
from judge.reports.terminal.scoreboard import standings
from tests.support.marking import A, B, assignment_of, handed

DUE = "timezone: Europe/Berlin\ndeadline: 2026-01-10 12:00\n"
DAILY = "late: {penalty: 10%, per: day}\n"
EXTENDED = "extensions: {ada: 2026-01-12 12:00}\n"


@pytest.fixture
def marked(write):
    def marked(text, *judged, **options):
        return scoreboard(assignment_of(write, text, **options), [A, B], {"ada": "Ada"}, judged)

    return marked


@pytest.mark.parametrize(
    ("late", "time", "mark"),
    [
        ("per: day", "10 12:00:00", 80),
        ("per: day", "10 12:00:01", 72),
        ("per: day", "11 12:00:00", 72),
        ("per: day", "11 12:00:01", 64),
        ("per: day", "30 12:00:00", 0),
        ("per: day, cap: 25%", "30 12:00:00", 60),
        ("per: day, cap: 0%", "30 12:00:00", 80),
        ("per: hour", "10 14:30:00", 56),
        ("per: day, of: maximum", "11 12:00:01", 60),
        ("per: day, of: maximum", "19 12:00:00", 0),
        ("per: day, grace: 15min", "10 12:15:00", 80),
        ("per: day, grace: 15min", "10 12:15:01", 72),
        ("per: day, grace: 15min", "11 12:15:00", 72),
        ("grace: 1h", "10 13:00:00", 80),
        ("grace: 1h", "30 13:00:00", 72),
    ],
)
def test_late_penalties(marked, late, time, mark):
    text = f"{DUE}late: {{penalty: 10%, {late}}}"
    assert marked(text, handed("ada", "a", 80, f"2026-01-{time}+01:00")).results[0].score == mark


@pytest.mark.parametrize(
    ("deadline", "time", "mark"),
    [
        ("2026-03-29 01:30", "2026-03-29 03:20", 90),  # 50 minutes, across the lost hour
        ("2026-10-25 01:30", "2026-10-25 03:20", 70),  # 2 hours 50, across the doubled one
    ],
)
def test_lateness_is_in_real_hours_when_the_clocks_change(marked, deadline, time, mark):
    text = f"timezone: Europe/Berlin\ndeadline: {deadline}\nlate: {{penalty: 10%, per: hour}}"
    local = datetime.fromisoformat(time).replace(tzinfo=ZoneInfo("Europe/Berlin"))
    assert marked(text, handed("ada", time=local)).results[0].score == mark


@pytest.mark.parametrize(
    ("text", "time", "is_marked", "mark", "notice"),
    [
        (DUE + DAILY, None, True, 90, "Canvas does not say how late"),
        ("late: {penalty: 10%}", None, True, 90, ""),
        (DUE + DAILY + EXTENDED, None, True, 100, "no time is known"),
        (DUE + DAILY, None, None, 100, "no time is known"),
        (DUE + DAILY, None, False, 100, ""),
        (DUE + DAILY, "2026-01-10 10:00Z", True, 100, ""),
        (DUE + DAILY + EXTENDED, "2026-01-12 11:00Z", True, 100, ""),
        (DUE + DAILY + EXTENDED, "2026-01-12 11:01Z", False, 90, ""),
        (DUE, "2026-01-12 11:00Z", False, 100, "no late penalty is set"),
        ("", None, True, 100, "no late penalty is set"),
        ("late: {penalty: 10%}", "2026-01-12 11:00Z", False, 100, "no deadline is set"),
    ],
)
def test_what_is_known_of_lateness(marked, text, time, is_marked, mark, notice):
    board = marked(text, handed("ada", time=time, late=is_marked))
    assert board.results[0].score == mark
    assert [each.partition(",")[0] for each in board.notices] == [notice] * bool(notice)


def test_each_step_has_its_reason(marked):
    text = f"{DUE}late: {{penalty: 12.5%, per: day, grace: 10min, cap: 20%}}\n"
    text += "overrides: [{author: ada, problem: a, score: 22, reason: agreed on appeal}]"
    attempt = handed("ada", "a", 80, "2026-01-11 13:05Z")
    board = marked(text, attempt, problems="problems: [{problem: a, weight: 0.3}, b]\n")
    result = board.results[0]
    assert (result.score, result.max_score, result.submitted) == (22, 30, attempt.attempt.time)
    assert [(step.kind, step.before, step.after, step.reason) for step in result.adjustments] == [
        ("weight", 80, 24, "with a weight of 0.3, the problem is marked out of 30"),
        (
            "late",
            24,
            19.2,
            "arrived 2026-01-11 14:05 CET, 1 day 2 hours 5 minutes after the deadline of "
            "2026-01-10 12:00 CET; 2 days begun after 10 minutes of grace, at 12.5% each: "
            "20% of the mark is lost, which is the most",
        ),
        ("override", 19.2, 22, "agreed on appeal"),
    ]


def test_only_an_override_gives_a_judge_error_or_a_missing_file_a_mark(marked):
    failed = handed("ada", "a", None, "2026-02-01 00:00Z")
    board = marked(DUE + DAILY, failed)
    assert (board.results[0].score, board.results[0].adjustments) == (None, ())
    assert (board.standings[0].rank, board.standings[0].score) == (None, None)
    overrides = "".join(f"- {{author: Ada, problem: {p}, score: 40, reason: r}}\n" for p in "ab")
    board = marked(f"{DUE}{DAILY}overrides:\n{overrides}", failed)
    assert [(r.verdict, r.score) for r in board.results] == [("JE", 40), ("MISSING", 40)]
    assert (board.standings[0].rank, board.standings[0].score) == (1, 80)


def test_the_last_attempt_counts_even_if_it_is_worse(marked):
    board = marked("", handed("ada", file="first"), handed("ada", score=10, file="second"))
    assert (board.results[0].score, [item.file for item in board.unmatched]) == (10, ["first"])


@pytest.mark.parametrize(
    ("score", "weight", "mark"),
    [(100 / 3, 3, 100), (100, 0.07, 7), (1.005, 1, 1.01), (round(100 / 3, 12), 0.00375, 0.13)],
)
def test_halves_round_up_whatever_binary_fractions_say(score, weight, mark):
    assignment = Assignment(tasks=(Task("a", Path(), weight),))
    assert scoreboard(assignment, [A], {}, [handed("ada", "a", score)]).results[0].score == mark


def test_with_no_file_a_mark_is_the_judged_score():
    judged = handed("ada", "a", 100 / 3)
    assert scoreboard(Assignment(), [A], {}, [judged]).results == (judged.result,)


@given(st.lists(st.tuples(st.floats(0, 100), st.floats(0, 9), st.booleans()), min_size=1))
def test_the_printed_marks_add_up_to_the_printed_total(rows):
    ids = [f"p{number}" for number in range(len(rows))]
    tasks = tuple(Task(id_, Path(), row[1]) for id_, row in zip(ids, rows, strict=True))
    assignment = replace(Assignment(tasks=tasks), late=LatePolicy(Decimal("33.3")))
    judged = [handed("ada", id_, row[0], late=row[2]) for id_, row in zip(ids, rows, strict=True)]
    board = scoreboard(assignment, [A._replace(id=id_) for id_ in ids], {}, judged)
    cells = standings(board, Format.CSV).render(Format.CSV).splitlines()[1].split(",")
    *marks, total = map(Decimal, cells[2 : 3 + len(rows)])
    assert sum(marks) == total
    assert marks == [Decimal(str(result.score)) for result in board.results]


RUBRIC = """\
problems:
  - problem: a
    points: 7
    rubric: [{item: design, points: 3}, {item: extra, points: 2, bonus: true}]
  - {problem: b, points: 4, bonus: true}
"""
LATE = "2026-01-10 13:00Z"


def steps(result):
    return [(step.kind, step.before, step.after) for step in result.adjustments]


def adjustments(*points):
    entries = (f"- {{author: ada, problem: a, points: {each}, reason: why}}\n" for each in points)
    return "adjustments:\n" + "".join(entries)


def test_a_point_off_lowers_a_late_mark(marked):
    text, problems = DUE + "late: {penalty: 30%}\n", "problems: [{problem: a, points: 10}, b]\n"
    attempt = handed("ada", "a", 70, LATE)
    assert marked(text, attempt, problems=problems).results[0].score == 4.9
    assert marked(text + adjustments(-1), attempt, problems=problems).results[0].score == 4.2


@pytest.mark.parametrize(
    ("score", "points", "mark"),
    [(1, [-3, "+2"], 0), (1, [2, -3], 0), (1, [-3], 0), (100, [0.5], 100.5), (10, [-1, -2], 7)],
)
def test_adjustments_add_up_in_any_order_and_stop_at_zero(marked, score, points, mark):
    assert marked(adjustments(*points), handed("ada", "a", score)).results[0].score == mark


@pytest.mark.parametrize(("of", "mark"), [("mark", 7.2), ("maximum", 7)])
def test_every_part_of_a_mark_comes_before_the_late_penalty(write, of, mark):
    text = f"{DUE}late: {{penalty: 10%, of: {of}}}\n{adjustments(-0.7)}"
    given = {("ada", "a", "design"): HandMark(2.5, "Tidy."), ("ada", "a", "extra"): HandMark(2)}
    assignment = replace(assignment_of(write, text, RUBRIC), hand_marks=given)
    attempt, result = handed("ada", "a", 80, LATE)
    mended = attempt._replace(mending=Mending(Penalty(Decimal(25), is_percent=True), "a typo"))
    result = scoreboard(assignment, [A], {}, [Judged(mended, result)]).results[0]
    assert (result.score, result.max_score) == (mark, 10)
    assert [(step.kind, step.after, step.reason) for step in result.adjustments[:-1]] == [
        ("tests", 5.6, "the tests are scored out of 100, and are worth 7 points"),
        ("mended", 4.2, "a mended copy was judged, which costs 25% of the tests' points: a typo"),
        ("rubric", 6.7, "design, 2.5 of 3: Tidy."),
        ("bonus", 8.7, "extra, 2 of 2"),
        ("adjustment", 8, "0.7 points off: why"),
    ]


def test_an_unmarked_item_withholds_the_mark_unless_nothing_was_handed_in(marked):
    board = marked("", handed("bo"), problems=RUBRIC)
    assert [(row.author, row.score) for row in board.standings] == [("ada", 0), ("bo", None)]
    assert board.results[2].adjustments[-1].reason == "the marking of design, extra is not finished"


def test_an_override_settles_unmarked_items_and_may_include_the_bonus(marked):
    text = "overrides: [{author: ada, problem: a, score: 12, reason: r}]"
    result = marked(text, handed("ada"), problems=RUBRIC).results[0]
    assert steps(result) == [("tests", 100, 7), ("unmarked", 7, None), ("override", None, 12)]


def test_a_bonus_problem_adds_nothing_to_the_maximum(marked):
    text = f"{DUE}late: {{penalty: 10%, of: maximum}}"
    result = marked(text, handed("ada", "b", 50, LATE), problems=RUBRIC).results[1]
    assert (result.score, result.max_score) == (1.6, 0)


def test_no_adjustment_makes_a_mark_of_a_judge_error(marked):
    result = marked(adjustments(5), handed("ada", "a", None)).results[0]
    assert (result.score, result.adjustments) == (None, ())


def entry(key, rest):
    return f"problems: [a]\n{key}: [{{author: ada, problem: a, {rest}}}]"


def items(*names):
    listed = ", ".join(f"{{item: {name}, points: 1}}" for name in names)
    return f"problems: [{{problem: a, rubric: [{listed}]}}]"


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("problems: [{problem: a, points: 5, weight: 2}]", "weight: cannot go with `points`"),
        (items("Part A", "part-a"), "'part-a' is too like the item on line 1"),
        (items("1.10"), "a spreadsheet would change '1.10'"),
        ("problems: [a]\nmarkers: [../ann]", "expected a name such as Ann Lee"),
        (entry("adjustments", "points: -101, reason: r"), "a is marked out of only 100"),
        (entry("adjustments", "points: -1"), "reason: is missing"),
        (entry("mended", "file: no.py, penalty: 1, reason: r"), "there is no file at"),
        (entry("mended", "file: week.yaml, penalty: 1, reason: r"), "is not source code"),
        (entry("mended", "file: a.py, penalty: -1, reason: r"), "expected points such as 2"),
        (entry("mended", "file: a.py, penalty: 200, reason: r"), "a share ends in %"),
    ],
)
def test_faults_in_what_people_give(write, text, fault):
    write("course/a.py", "")
    with pytest.raises(SpecError, match=re.escape(fault)):
        assignment_of(write, text, problems="")


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (adjustments(-1, -1), "has the adjustment of -1 to a for 'why' on line 3 too"),
        (adjustments(-1) + "scoring: icpc", "ICPC scoring has no marks to adjust"),
        (adjustments(-1).replace("ada", "adda"), "nobody in the class is 'adda'"),
    ],
)
def test_an_adjustment_that_cannot_be_meant_is_refused(marked, text, fault):
    with pytest.raises(SpecError, match=fault):
        marked(text)
