"""The assignment file: what it says, and each way to get it wrong."""

import json
from datetime import UTC, datetime, timedelta

import pytest
from jsonschema import Draft202012Validator

from judge.classroom.assignment import Assignment
from judge.classroom.assignment_file import SCHEMA, read_assignment
from judge.classroom.marks import scoreboard
from judge.classroom.model import HandIn
from judge.errors import SpecError, UsageError
from tests.support.marking import SPEC, A, assignment_of, handed

BERLIN = "timezone: Europe/Berlin\n"
DUE = "deadline: 2026-03-27 18:00Z\n"
CLASS = {"007": "James Bond", "12": "Ada King", "13": "Sam Lee", "14": "Sam Lee"}


def override(author="007", problem="a", score=5):
    return f"- {{author: {author}, problem: {problem}, score: {score}, reason: r}}\n"


def test_problems_are_found_from_the_file_and_not_from_the_working_folder(
    write, monkeypatch, tmp_path
):
    own = [write(f"course/{name}", SPEC) for name in ("x/problem.yaml", "problems/maze-ii.yaml")]
    write("elsewhere/x/problem.yaml", SPEC)
    write("course/week.yaml", "problems: [x, maze-ii, bunny-escape]")
    monkeypatch.chdir(tmp_path / "elsewhere")
    assignment = read_assignment("../course/week.yaml")
    assert [task.id for task in assignment.tasks] == ["x", "maze-ii", "bunny-escape"]
    assert list(assignment.problems[:2]) == own


def test_bans_for_all_and_for_one_add_up(write):
    problems = "problems: [a, {problem: b, banned_imports: [heapq, os.path]}]\n"
    assignment = assignment_of(write, "banned_imports: [re, heapq]", problems)
    assert assignment.banned("a") == ("heapq", "re")
    assert assignment.banned("b") == ("heapq", "os.path", "re")
    assert Assignment().banned("a") == ()


@pytest.mark.parametrize(
    ("typed", "enforced"),
    [
        ("sorted", "builtins.sorted"),
        ("max()", "builtins.max"),
        ("builtins.min", "builtins.min"),
        ("itertools.chain.from_iterable", "itertools.chain.from_iterable"),
        ("xml.dom.minidom", "xml.dom.minidom"),
        ("ortools.sat", "ortools.sat"),
        ("yaml", "yaml"),
    ],
)
def test_what_can_be_banned(write, typed, enforced):
    assert assignment_of(write, f"banned_imports: [{typed}]").banned("a") == (enforced,)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("heapqq", "nor an installed module; did you mean 'heapq'"),
        ("NumPy", "did you mean 'numpy'"),
        ("sroted", "did you mean 'sorted'"),
        ("deque", "did you mean 'collections.deque'"),
        ("collections.dequeue", "has no 'dequeue'; did you mean 'collections.deque'"),
        ("os.pth.join", "os has no 'pth'; did you mean 'os.path'"),
        ("list.sort", "'list.sort' is a method, which cannot be banned"),
        ("sort", "is a method, .*did you mean 'sorted'"),
        ("collections.Counter.most_common", "is a method"),
        ("while", "nobody can import it, so remove it"),
    ],
)
def test_a_ban_that_would_ban_nothing_is_refused(write, typed, cause):
    with pytest.raises(SpecError, match=rf"week.yaml:4: banned_imports\[1\]: .*{cause}"):
        assignment_of(write, f"banned_imports:\n- re\n- {typed}")


@pytest.mark.parametrize(
    ("typed", "in_utc"),
    [
        ("2026-03-28 12:00", "2026-03-28 11:00"),
        ("2026-03-29 12:00", "2026-03-29 10:00"),
        ("2026-10-25 02:30+01:00", "2026-10-25 01:30"),
        ("2026-03-28t12:00:30z", "2026-03-28 12:00:30"),
        ("2026-03-28 12:00 -0500", "2026-03-28 17:00"),
        ("27.03.2026 18:00", "2026-03-27 17:00"),
        ("3.4.2026, 18 Uhr", "2026-04-03 16:00"),
        ("27.03.2026 18:00 UTC", "2026-03-27 18:00"),
        ("27.03.2026 18:00-05:00", "2026-03-27 23:00"),
        ("27/03/2026 18:00", "2026-03-27 17:00"),
        ("3/27/2026 11:59 PM", "2026-03-27 22:59"),
        ("03-03-2026 9:00", "2026-03-03 08:00"),
        ("2026-03-27 11:59pm", "2026-03-27 22:59"),
        ("2026-03-27 18.30", "2026-03-27 17:30"),
        ("2026-03-28 24:00", "2026-03-28 23:00"),
        ("Mar 27, 2026 at 11:59pm", "2026-03-27 22:59"),
        ("Friday, 27th of March 2026, 5pm", "2026-03-27 16:00"),
        ("27-Mar-2026 12am", "2026-03-26 23:00"),
    ],
)
def test_a_time_is_in_the_zone_unless_it_has_an_offset(write, typed, in_utc):
    deadline = assignment_of(write, f"{BERLIN}deadline: {typed}").deadline
    assert deadline == datetime.fromisoformat(in_utc).replace(tzinfo=UTC)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("format: 2", "2: format: this judge reads only 1"),
        ("dedline: x", "2: dedline: unknown key; did you mean 'deadline'"),
        ("deadline: 2026-03-27 18:00", "2: deadline: 2026-03-27 18:00 has no zone"),
        (BERLIN + "deadline: 2026-03-27", "3: deadline: 2026-03-27 has no time of day"),
        (BERLIN + "deadline: 27.03.2026", "3: deadline: 27.03.2026 has no time of day"),
        (BERLIN + "deadline: 03/04/2026 18:00", "3: deadline: .* the day or the month could be"),
        (BERLIN + "deadline: 27.03.26 18:00", "3: deadline: expected a day and time"),
        (BERLIN + "deadline: 27.03.2026 6", "3: deadline: .* cannot be read for certain"),
        (BERLIN + "deadline: 27.03.2026 18:00 EST", "3: deadline: .* cannot be read for certain"),
        (BERLIN + "deadline: 27 March 2026 9:00-11:00", "3: deadline: .* cannot be read for"),
        (BERLIN + "deadline: UTC 2026-03-27 18:00", "3: deadline: .* cannot be read for certain"),
        (BERLIN + "deadline: Fri EST 27.03.2026 6pm", "3: deadline: .* cannot be read for certain"),
        (BERLIN + "deadline: 13/13/2026 18:00", "3: deadline: .* not on the calendar"),
        (BERLIN + "deadline: 2026-02-30 11:59", "3: deadline: .* not on the calendar"),
        (BERLIN + "deadline: 2026-03-29 02:30", "3: deadline: .* is skipped in Europe/Berlin"),
        (BERLIN + "deadline: 2026-10-25 02:30", "3: deadline: .* comes twice"),
        ("timezone: berlin\ndeadline: 2026-03-27 18:00", "2: timezone: .*'Europe/Berlin'"),
        ("timezone: EST", "2: timezone: expected UTC or a zone"),
        ("timezone: America/", "2: timezone: expected UTC or a zone"),
        ("late: {penalty: 0.1}", "2: late.penalty: expected a share"),
        ("late: {penalty: 101%}", "2: late.penalty: expected a share"),
        ("late: {cap: 10%}", "2: late.penalty: is missing"),
        ("late: 10%", "2: late: expected a mapping"),
        ("late: {penalty: 5%, per: day}", "1: deadline: is missing"),
        (DUE + "late: {penalty: 5%, per: days}", "3: late.per: .*did you mean 'day'"),
        (DUE + "late: {penalty: 5%, grace: 15}", "3: late.grace: expected a period with a unit"),
        (DUE + "late: {penalty: 5%, grace: 1e99d}", "3: late.grace: .*within a year"),
        (DUE + "extensions: {7: 2026-03-26 18:00Z}", "3: extensions.7: is before the deadline"),
        ("extensions: {7: }", "2: extensions.7: must not be empty"),
        ("extensions: [7]", "2: extensions: expected a mapping"),
        (
            "overrides:\n- {author: 7, problem: a, score: 1}",
            r"3: overrides\[0\].reason: is missing",
        ),
        ("overrides:\n" + override().replace(": r", ": ' '"), "3: .*reason: must not be empty"),
        ("overrides:\n" + override(problem="aa"), "3: .*not in this assignment; did you mean 'a'"),
        ("overrides:\n" + override(score=101), "3: .*a is marked out of 100, not 101"),
        ("overrides:\n" + override(score=-1), "3: .*at least 0"),
        ("overrides:\n" + override(score=".nan"), "3: .*expected a number"),
        ("overrides: [7]", "2: .*expected a mapping"),
        ("banned_imports: [import os]", "2: .*expected a name such as heapq"),
        ("freeze: 240", "2: freeze: needs `scoring: icpc`"),
        ("scoring: icpc\nfreeze: -5", "3: freeze: expected minutes from the start"),
        (DUE + "start: 2026-03-28 18:00Z", "2: deadline: is before the start"),
    ],
)
def test_a_fault_has_its_line_and_cause(write, text, fault):
    with pytest.raises(SpecError, match=f"week.yaml:{fault}") as raised:
        assignment_of(write, text)
    assert len(raised.value.faults) == 1


@pytest.mark.parametrize(
    ("problems", "fault"),
    [
        ("", "1: expected the keys of an assignment"),
        ("title: x", "1: problems: is missing"),
        ("problems: []", "1: problems: must not be empty"),
        ("problems: a", "1: problems: expected a list"),
        ("problems:\n- a\n- maze-2", r"3: problems\[1\]: .*did you mean 'maze-i+'"),
        ("problems:\n- a\n- problems/a.yaml", "3: .*'a' is on line 2 too"),
        ("problems:\n- own/c", "2: .*no problem at .*course/own/c"),
        ("problems:\n- {weight: 2}", "2: .*problem: is missing"),
        ("problems:\n- {problem: a, weight: -1}", "2: .*at least 0"),
        ("problems:\n- {problem: a, wieght: 1}", "2: .*did you mean 'weight'"),
        ("problems:\n- [a]", "2: .*expected text or a mapping"),
    ],
)
def test_a_fault_among_the_problems(write, problems, fault):
    with pytest.raises(SpecError, match=f"week.yaml:{fault}"):
        assignment_of(write, "", problems)


def test_one_pass_finds_every_fault(write):
    with pytest.raises(SpecError) as raised:
        assignment_of(write, "deadline: soon\nscoring: acm\nlate: {penalty: x}", "problems: [c]\n")
    assert [fault.line for fault in raised.value.faults] == [1, 2, 3, 4]


def test_authors_are_named_by_id_as_text_or_by_name(write):
    text = "extensions: {007: 2026-04-01 12:00Z}\noverrides:\n" + override("ada king")
    assignment = assignment_of(write, text).check(CLASS)
    assert (assignment.extensions[0].author, assignment.overrides[0].author) == ("007", "12")


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("extensions: {7: 2026-04-01 12:00Z}", r"2: .*did you mean '007' \('James Bond'\)"),
        ("overrides:\n" + override("Ada Kign"), "3: .*did you mean '12'"),
        ("overrides:\n" + override("Zoltan"), "3: .*nobody in the class is 'Zoltan'.*roster"),
        ("overrides:\n" + override("Sam Lee"), "3: .*use an id: 13, 14"),
        ("overrides:\n" + override() + override("James Bond"), "4: .*for a on line 3 too"),
        ("extensions:\n 12: 2026-04-01 12:00Z\n Ada King: 2026-04-02 12:00Z", "4: .*line 3 too"),
        ("scoring: icpc\noverrides:\n" + override(), "4: .*no marks to override"),
    ],
)
def test_an_exception_that_cannot_apply_is_never_ignored(write, text, fault):
    assignment = assignment_of(write, text)
    with pytest.raises(SpecError, match=f"week.yaml:{fault}"):
        assignment.check(CLASS)


def test_options_outrank_the_file(write):
    contest = assignment_of(write, f"{BERLIN}scoring: icpc\nfreeze: 240")
    assert contest.with_options().freeze == timedelta(hours=4)
    assert contest.with_options(freeze="0").freeze == timedelta()
    assert contest.with_options(freeze="none").freeze is None
    assert contest.with_options("points").freeze is None
    frozen = contest.with_options(freeze="2026-07-01T14:00")
    assert frozen.freeze == datetime(2026, 7, 1, 12, tzinfo=UTC)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ((None, "240"), "needs --scoring icpc"),
        (("icpc", "2026-07-01T14:00"), "has no zone"),
        (("icpc", "soon"), "expected minutes"),
        (("icp", None), "did you mean 'icpc'"),
    ],
)
def test_bad_options(options, cause):
    with pytest.raises(UsageError, match=cause):
        Assignment().with_options(*options)


def test_the_last_attempt_counts_and_the_others_are_accounted_for():
    judged = [handed(name[:3], file=name) for name in ("ada1", "bob1", "ada2")]
    hand_ins = [HandIn(attempt, bytes) for attempt, _ in judged]
    assert {each.attempt.file for each in Assignment().counting(hand_ins)} == {"ada2", "bob1"}
    [spare] = scoreboard(Assignment(), [A], {}, judged).unmatched
    assert (spare.file, spare.reason) == ("ada1", "is superseded by a later attempt, ada2")
    with pytest.raises(UsageError, match="none is known for 3 files, such as ada1"):
        Assignment().with_options("icpc").counting(hand_ins)


def test_the_schema_is_one():
    Draft202012Validator.check_schema(json.loads(SCHEMA.read_text()))


def test_a_problem_is_not_taken_for_an_assignment(write):
    with pytest.raises(UsageError, match=r"is a problem, .*--problem$"):
        read_assignment(write("a.yaml", SPEC))


@pytest.mark.parametrize(
    ("text", "ending"),
    [
        ("timezone: EST", "found 'EST'"),
        ("timezone: WEST", "found 'WEST'"),
        ("timezone: Oslo", "did you mean 'Europe/Oslo'?"),
        ("late: 10% per day", "its keys are penalty, per, of, grace, until, cap, canvas_policy"),
    ],
)
def test_a_hint_leads_the_right_way(write, text, ending):
    with pytest.raises(SpecError) as raised:
        assignment_of(write, text)
    assert str(raised.value).endswith(ending)


def test_a_problem_beside_the_file_is_suggested(write):
    write("word-count/problem.yaml", SPEC)
    with pytest.raises(SpecError, match="did you mean 'word-count'"):
        read_assignment(write("week.yaml", "problems: [wordcount]"))
