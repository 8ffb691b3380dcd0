"""When students' pages show hidden cases."""

from datetime import UTC, datetime, timedelta
from zipfile import ZipFile

import pytest

from judge.classroom.marks import scoreboard
from judge.classroom.model import Student
from judge.classroom.revealing import may_reveal
from judge.errors import SpecError
from tests.classroom.test_course_systems import ON_TIME, moodle
from tests.support.marking import A, assignment_of, handed

RULES = "timezone: UTC\ndeadline: 2026-03-09 12:00\nreveal: after deadline\n"
DEADLINE, SECOND = datetime(2026, 3, 9, 12, tzinfo=UTC), timedelta(seconds=1)
SPEC = """\
function: double
parameters: {n: int}
returns: int
cases: [{input: [2], output: 4}, {name: large, input: [70707], output: 141414, hidden: true}]
"""


@pytest.mark.parametrize(
    ("late", "hours"),
    [
        ("penalty: 100%", 0),
        ("penalty: 100%, grace: 2h", 2),
        ("penalty: 25%, per: day", 72),
        ("penalty: 30%, per: hour, grace: 1h", 4),
        ("penalty: 10%, per: day, cap: 20%, until: 5 days", 120),
        ("penalty: 50%, per: day, until: 5 days", 24),
        ("penalty: 0%, until: 1 day", 24),
        ("penalty: 10%, grace: 3h, until: 1h", 1),
    ],
)
def test_cases_are_revealed_from_the_second_in_which_work_earns_nothing(write, late, hours):
    rules = assignment_of(write, f"{RULES}late: {{{late}}}")
    last = DEADLINE + timedelta(hours=hours)
    for now, is_over in ((last, False), (last + SECOND, True)):
        [result] = scoreboard(rules, [A], {}, [handed("ada", time=now)]).results
        assert (may_reveal(rules, [], now)[0], result.score == 0) == (is_over, is_over)


def test_the_last_extension_is_waited_for_with_its_own_late_work(write):
    late = "late: {penalty: 10%, until: 1 day}\nextensions: {ada: 2026-03-12 12:00}"
    rules, day = assignment_of(write, RULES + late), timedelta(days=1)
    ben = Student("2", "Ben", extension=DEADLINE + 5 * day)
    for students, name, end in (([], "ada", 4 * day), ([ben], "Ben", 6 * day)):
        shows, why = may_reveal(rules, students, DEADLINE + end)
        assert not shows
        assert f"until 1 day after the extension of {name}" in why
        assert may_reveal(rules, students, DEADLINE + end + SECOND)[0]


@pytest.mark.parametrize(
    "late", ["", "late: {penalty: 99%}", "late: {penalty: 10%, per: day, cap: 90%}"]
)
def test_late_work_that_never_ends_is_refused(write, late):
    with pytest.raises(SpecError, match=r"week\.yaml:4: reveal: would wait for ever"):
        assignment_of(write, RULES + late)


def test_a_deadline_is_needed(write):
    with pytest.raises(SpecError, match="needs a `deadline`"):
        assignment_of(write, "reveal: after deadline\nlate: {penalty: 100%}")


def test_a_contest_ends_at_its_deadline_unless_it_is_marked_by_points(write):
    rules = assignment_of(write, RULES + "scoring: icpc")
    assert [may_reveal(rules, [], DEADLINE + n * SECOND)[0] for n in (0, 1)] == [False, True]
    assert not may_reveal(rules.with_options("points"), [], DEADLINE + SECOND)[0]


@pytest.mark.parametrize(
    ("reveal", "extended", "shows"),
    [
        ("", 2026, False),
        ("reveal: after deadline", 2026, True),
        ("reveal: after deadline", 2099, False),
        ("reveal: now", 2099, True),
    ],
)
def test_a_page_waits_for_a_classmate_who_has_not_handed_in(
    command, write, tmp_path, reveal, extended, shows
):
    write("double.yaml", SPEC)
    write("class/Ann One_1_assignsubmission_file/a.py", "def double(n): return 4")
    status = f"No submission - Extension granted until: 12 March {extended}, 2:05 PM"
    write("sheet.csv", moodle(("Submitted for grading", ON_TIME), (status, "-")))
    rules = "timezone: UTC\ndeadline: 2026-03-09 23:59\nlate: {penalty: 100%}\n"
    write("week.yaml", f"problems: [double.yaml]\n{rules}{reveal}")
    given = ("--assignment=week.yaml", "--roster=sheet.csv", "--feedback=pages", "--reveal")
    assert command("grade", "class", *given).returncode == 0
    page = (tmp_path / "pages/1.html").read_text("utf-8")
    assert ("70707" in page, "141414" in page, "only the name" not in page) == (shows,) * 3
    assert "Ben" not in page


@pytest.mark.parametrize("reveal", ["never", "now"])
def test_the_text_for_canvas_hides_what_the_page_hides(command, write, tmp_path, reveal):
    write("double.yaml", SPEC)
    write("class/oneann_1_9_a.py", "def double(n): return 4")
    write("week.yaml", f"problems: [double.yaml]\nreveal: {reveal}")
    write("roster.csv", 'id,name\n1,"One, Ann"')
    given = "--assignment=week.yaml", "--roster=roster.csv", "--feedback=back.zip", "--reveal"
    command("grade", "class", *given)
    with ZipFile(tmp_path / "back.zip") as archive:
        text = archive.read("for-oneann_1_9_feedback.html").decode().partition("-->")[0]
    assert ("70707" in text, "141414" in text) == (reveal == "now",) * 2
