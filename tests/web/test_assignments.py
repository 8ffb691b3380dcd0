"""Setting an assignment, reading it, and extensions. The course's zone is Europe/Berlin."""

from datetime import UTC, datetime
from decimal import Decimal

import pytest

from judge.web.assignments.overview import late_rule
from judge.web.marking.marks import marks_of
from judge.web.marking.models import MarkChange
from judge.web.pages.refusals import Refusal
from judge.web.problemsets.models import Extension, ProblemSet
from judge.web.submissions.models import Kind, Submission
from tests.web.setting import crowd, post, queries, read, words
from tests.web.world import BROKEN, DAY, HOUR, RIGHT, SQUARE

SETTINGS = {
    "title": "Sorting",
    "start": "2021-01-04T09:00",
    "deadline": "2021-07-01T18:00",
    "late": "day",
    "late_percent": "10",
}
DUE = datetime(2021, 7, 1, 16, tzinfo=UTC)


def mark(world, assignment):
    fresh = ProblemSet.objects.get(pk=assignment.pk)
    [result] = marks_of(fresh, [world.member(world.student)]).results.values()
    return result.score


def history():
    return list(MarkChange.objects.order_by("pk").values_list("before", "after", "why"))


@pytest.fixture
def overdue(world):
    """An assignment as `SETTINGS` has it, which the student solved 25 hours late."""
    assignment = world.problem_set("double")
    world.judged(world.student, RIGHT, assignment.tasks.get(), arrived=DUE + 25 * HOUR)
    start, late = datetime(2021, 1, 4, 8, tzinfo=UTC), {"late_percent": 10, "late_per": "day"}
    ProblemSet.objects.update(title="Sorting", start=start, deadline=DUE, **late)
    return assignment


def test_times_are_in_the_courses_zone_and_a_double_click_makes_one_assignment(world):
    for _ in range(2):
        page = post(world, "assignments:new", world.course.pk, SETTINGS | {"max_attempts": 3})
    made = ProblemSet.objects.get()
    assert (made.start, made.deadline) == (datetime(2021, 1, 4, 8, tzinfo=UTC), DUE)
    assert (made.late_percent, made.late_per, made.max_attempts) == (10, "day", 3)
    assert "Now add its problems" in words(page)
    form = world.client(world.teacher).get(f"/assignments/{made.pk}/settings/").text
    assert 'value="2021-07-01T18:00"' in form
    assert '<option value="day" selected>' in form


def test_a_new_assignment_starts_days_from_now_and_takes_no_late_work(world):
    form = world.client(world.teacher).get(f"/courses/{world.course.pk}/assignments/new/").text
    day = (world.now.astimezone(world.course.zone) + 7 * DAY).date()
    assert f'value="{day}T09:00"' in form
    assert '<option value="none" selected>' in form


@pytest.mark.parametrize(
    ("change", "error"),
    [
        ({"start": "2021-03-28T02:30"}, "The clocks change then in Europe/Berlin"),
        ({"deadline": "2021-10-31T02:30"}, "The clocks change then in Europe/Berlin"),
        ({"deadline": "9999-12-31T23:59"}, "Check the year"),
        ({"start": "0001-01-01T00:00"}, "Check the year"),
        ({"deadline": "2021-01-04T09:00"}, "must come after the start"),
        ({"deadline": ""}, "only if there is a deadline"),
        ({"late_percent": ""}, "Say how much"),
        ({"late_percent": "nan"}, "Enter a number"),
        ({"late_days": "9" * 30}, "less than or equal to 365"),
        ({"max_attempts": "0"}, "greater than or equal to 1"),
        ({"title": "a\0"}, "Null characters"),
    ],
)
def test_a_faulty_setting_is_explained(world, change, error):
    assert error in words(post(world, "assignments:new", world.course.pk, SETTINGS | change))
    assert not ProblemSet.objects.exists()


@pytest.mark.parametrize(
    ("percent", "per", "days", "rule"),
    [
        ("100", "", None, "is not taken"),
        ("0", "", None, "loses nothing"),
        ("12.50", "", 2, "loses 12.5% of its mark, and is taken for 2 days"),
        ("30", "day", None, "loses 30% of its mark for each day begun, and is taken for 3 days"),
        ("25", "hour", 1, "loses 25% of its mark for each hour begun, and is taken for 3 hours"),
    ],
)
def test_the_late_rule_in_words(percent, per, days, rule):
    late = {"late_percent": Decimal(percent), "late_per": per, "late_days": days}
    assert late_rule(ProblemSet(deadline=DUE, **late)) == f"Late work {rule}."


def test_only_an_edit_that_moves_marks_needs_a_reason(world, overdue):
    assert mark(world, overdue) == 80
    harmless = SETTINGS | {"title": "Heaps", "deadline": "2021-07-01T18:30"}
    assert "are saved" in words(post(world, "assignments:edit", overdue.pk, harmless))
    later = SETTINGS | {"deadline": "2021-07-02T18:00"}
    assert "This changes 1 mark" in words(post(world, "assignments:edit", overdue.pk, later))
    assert (mark(world, overdue), history(), ProblemSet.objects.get().title) == (80, [], "Heaps")
    post(world, "assignments:edit", overdue.pk, later | {"why": "The site was down."})
    post(world, "assignments:edit", overdue.pk, later | {"late": "none", "why": "Be strict."})
    assert history() == [(80, 90, "The site was down."), (90, 0, "Be strict.")]


def test_only_students_work_keeps_an_assignment_from_being_deleted(world):
    world.judged(world.assistant, RIGHT)
    world.judged(world.student, RIGHT, kind=Kind.EXAMPLES)
    used = world.problem_set("twice")
    kept = world.send(world.classmate, RIGHT, used.tasks.get()).submission
    assert "is deleted" in words(post(world, "assignments:delete", world.assignment.pk))
    assert post(world, "assignments:delete", used.pk).status_code == 409
    assert (ProblemSet.objects.get(), Submission.objects.get()) == (used, kept)


def test_before_the_start_a_student_reads_only_the_title_and_the_time(world):
    exam = world.problem_set("exam", start=world.now + HOUR, instructions="Use a heap.")
    page = read(world, world.student, "assignments:show", exam.pk)
    assert "Week One This assignment is not open yet. It opens" in page
    assert "heap" not in page
    assert "Use a heap." in read(world, world.assistant, "assignments:show", exam.pk)


def test_a_student_sees_how_she_stands_and_staff_see_who_handed_in(world):
    rules = {"deadline": world.now - HOUR / 2, "late_percent": 10, "max_attempts": 3}
    assignment = world.problem_set("double", "twice", instructions="<i>Go</i>", **rules)
    task = assignment.tasks.first()
    assignment.tasks.filter(pk=task.pk).update(points=30, style=5)
    task.rubric.create(name="Clarity", points=2.5)
    for user, code in [(world.student, it) for it in (RIGHT, BROKEN, SQUARE)]:
        world.judged(user, code, task)
    world.judged(world.teacher, RIGHT, task)
    page = read(world, world.student, "assignments:show", assignment.pk)
    assert "Double 37.5 points (tests 30, style 5, Clarity 2.5) · 1 attempt left" in page
    assert "✗ WA 15 / 30 Late Twice 100 points · 3 attempts left Not submitted" in page
    assert "<i>Go</i>" in page
    assert "Your marks" not in page
    assert "1 of 2 submitted" in read(world, world.assistant, "assignments:show", assignment.pk)
    ProblemSet.objects.update(is_released=True)
    assert "Your marks" in read(world, world.student, "assignments:show", assignment.pk)


def test_an_extension_lets_one_student_submit_without_loss(world):
    assignment = world.problem_set("double", deadline=world.now - HOUR / 2)
    task, hers = assignment.tasks.get(), world.member(world.student)
    grant = {"student": hers.pk, "deadline": "2900-01-01T09:00", "reason": "Flu."}
    for _ in range(2):
        page = post(world, "assignments:extensions", assignment.pk, grant)
    assert "The Student now has until 2900-01-01 09:00 CET" in words(page)
    assert Extension.objects.get().reason == "Flu."
    with pytest.raises(Refusal, match="closed"):
        world.send(world.classmate, RIGHT, task)
    world.judged(world.student, RIGHT, task)
    assert mark(world, assignment) == 100
    page = read(world, world.student, "assignments:show", assignment.pk)
    assert "2900, 08:00 UTC Extended for you" in page
    assert "100 / 100 A score" in page  # and no tag for lateness
    assert "2900" not in read(world, world.classmate, "assignments:show", assignment.pk)


def test_each_change_of_an_extension_is_recorded(world, overdue):
    hers = world.member(world.student).pk
    grant = {"student": hers, "deadline": "2021-07-02T18:00", "reason": "Flu."}
    post(world, "assignments:extensions", overdue.pk, grant)
    pk = Extension.objects.get().pk
    post(world, "assignments:extension", pk, {"deadline": "2021-07-03T18:00", "reason": "Worse."})
    assert "required" in words(post(world, "assignments:extension", pk, {"withdraw": ""}))
    post(world, "assignments:extension", pk, {"withdraw": "", "withdrawal-reason": "A mix-up."})
    assert history() == [
        (80, 90, "An extension until 2021-07-02 18:00 CEST: Flu."),
        (90, 100, "An extension until 2021-07-03 18:00 CEST: Worse."),
        (100, 80, "The extension was withdrawn: A mix-up."),
    ]


def test_an_extension_is_later_has_a_reason_and_is_for_a_student_of_the_course(world):
    grant = {"student": world.member(world.student).pk, "deadline": "2900-01-01T09:00"}
    stranger = world.enrol("stranger", course=world.rival.memberships.get().course)
    for change, error in (
        ({"reason": " "}, "required"),
        ({"deadline": "2020-01-01T09:00"}, "after everybody's deadline"),
        ({"student": stranger.memberships.get().pk}, "valid choice"),
        ({"student": world.member(world.assistant).pk}, "valid choice"),
    ):
        data = grant | {"reason": "Flu."} | change
        assert error in words(post(world, "assignments:extensions", world.assignment.pk, data))
    assert not Extension.objects.exists()


def test_the_pages_make_as_many_queries_for_a_larger_class(world):
    judging, assignment = world.judged(world.student, SQUARE), world.assignment
    assignment.extensions.create(member=world.member(world.student), deadline=world.now + 2 * DAY)
    pages = [(world.teacher, f"assignments:{it}") for it in ("show", "edit", "extensions")]
    pages += [(world.student, "assignments:show")]
    before = [queries(world, *page, assignment.pk) for page in pages]
    assignment.tasks.create(problem=world.problem("twice"))
    Extension.objects.bulk_create(
        Extension(problem_set=assignment, member=each, deadline=world.now + 2 * DAY)
        for each in crowd(world, judging, 60)
    )
    assert [queries(world, *page, assignment.pk) for page in pages] == before


def test_the_staffs_own_trials_do_not_lower_the_number_of_attempts_that_they_read(world):
    assignment = world.problem_set("double", max_attempts=3)
    for user in (world.teacher, world.student):
        world.send(user, RIGHT, assignment.tasks.get())
    assert "3 attempts" in read(world, world.teacher, "assignments:show", assignment.pk)
    assert "2 attempts left" in read(world, world.student, "assignments:show", assignment.pk)


def test_a_deadline_that_is_brought_forward_added_or_removed_records_whom_it_moves(world, overdue):
    ProblemSet.objects.update(deadline=None)
    world.judged(world.classmate, RIGHT, overdue.tasks.get(), arrived=DUE - 2 * HOUR)
    for change, why in (
        ({}, "Added."),
        ({"deadline": "2021-07-01T15:00"}, "Earlier."),
        ({"deadline": "", "late": "none"}, "Removed."),
    ):
        post(world, "assignments:edit", overdue.pk, SETTINGS | change | {"why": why})
    moved = [(100, 80, "Added."), (100, 90, "Earlier."), (90, 100, "Removed.")]
    assert history() == [*moved, (80, 100, "Removed.")]
