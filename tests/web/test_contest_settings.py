"""Making, changing and deleting a contest, and its teams."""

from datetime import UTC, datetime

import pytest
from django.urls import reverse

from judge.web.courses.models import Member, Role
from judge.web.problemsets.models import ProblemSet
from judge.web.submissions.access import task_target
from judge.web.submissions.models import Kind
from judge.web.submissions.submitting import submit
from tests.web.contests import address, attempt, contest_of, team_of
from tests.web.routes.contests import SETTINGS
from tests.web.world import RIGHT


def post(world, page, **data):
    return world.client(world.teacher).post(page, data)


def teams_of(contest):
    return {
        team.name: sorted(team.members.values_list("user__username", flat=True))
        for team in contest.teams.all()
    }


def test_a_contest_is_made_with_times_in_the_courses_zone(world):
    for _ in range(2):  # a double click
        post(world, reverse("contests:new", args=[world.course.pk]), **SETTINGS)
    contest = ProblemSet.objects.get(is_contest=True, scoring="icpc", freeze=None)
    assert contest.start == datetime(2031, 3, 1, 9, tzinfo=UTC)
    assert contest.closing(contest.deadline) == datetime(2031, 3, 1, 14, tzinfo=UTC)
    assert "2031-03-01T10:00" in world.client(world.teacher).get(address("edit", contest)).text


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"deadline": ""}, "required"),
        ({"deadline": "2031-03-01T10:00"}, "after the start"),
        ({"freeze": "2031-03-01T09:59"}, "between the start and the end."),
        ({"freeze": "2031-03-01T15:00"}, "between the start and the end."),
        ({"start": "0001-01-01T00:00"}, "year"),
        ({"deadline": "9999-12-31T23:59"}, "year"),
        ({"deadline": "2031-03-30T02:30"}, "clocks change"),
        ({"scoring": "golf"}, "valid choice"),
        ({"title": "a\0"}, "Null"),
    ],
)
def test_unsound_settings_change_nothing(world, change, fault):
    response = post(world, address("edit", world.contest), **SETTINGS | change)
    assert fault in response.text.partition('class="fault"')[2].partition("</p>")[0]
    assert ProblemSet.objects.get().title == "The Cup"


def test_the_scoring_is_fixed_once_a_student_has_submitted(world):
    contest = contest_of(world)
    for user, sent in ((world.teacher, "points"), (world.student, "icpc")):
        attempt(contest, user, "A", 1, "WA")
        post(world, address("edit", contest), **SETTINGS | {"scoring": sent})
        assert ProblemSet.objects.get().scoring == "points"


def test_a_freeze_cannot_be_lifted_early_and_a_new_one_is_not_lifted(world):
    contest = contest_of(world, freeze=250)
    assert post(world, address("freeze", contest), lift=1).status_code == 409
    post(world, address("edit", contest), **SETTINGS, freeze="2031-03-01T14:00")
    ProblemSet.objects.update(is_unfrozen=True)
    for freeze, is_lifted in (("2031-03-01T14:00", True), ("2031-03-01T13:00", False)):
        post(world, address("edit", contest), **SETTINGS, freeze=freeze)
        assert ProblemSet.objects.get().is_unfrozen == is_lifted


def test_a_contest_can_be_deleted_until_a_student_submits(world):
    tried, used = contest_of(world), contest_of(world)
    team_of(world, tried, "Owls", world.student)
    world.send(world.student, RIGHT, tried.tasks.first(), kind=Kind.EXAMPLES)
    attempt(used, world.student, "A", 1, "WA")
    assert post(world, address("delete", tried)).status_code == 302
    assert post(world, address("delete", used)).status_code == 409
    assert ProblemSet.objects.get() == used


def test_each_line_makes_a_team(world):
    world.enrol("mate")
    lines = " Owls:  the   wise : student,Mate student\r\n\r\nLarks:classmate"
    post(world, address("teams", world.contest), lines=lines)
    assert teams_of(world.contest) == {
        "Owls: the wise": ["mate", "student"],
        "Larks": ["classmate"],
    }


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("Larks classmate", "Put a colon"),
        (": classmate", "A team needs a name"),
        (f"{'x' * 81}: classmate", "A team needs a name"),
        ("Larks:", "A team needs at least one"),
        ("OWLS: classmate", "There is already"),
        ("Larks: student", "student is already in"),
        ("Larks: assistant", "No student"),
        ("Larks: outsider", "No student"),
    ],
)
def test_one_faulty_line_makes_no_team(world, line, fault):
    _ = world.outsider
    response = post(world, address("teams", world.contest), lines=f"Owls: student\n{line}")
    assert f"Line 2: {fault}" in response.text
    assert teams_of(world.contest) == {}


def test_no_change_of_teams_moves_an_attempt(world):
    contest, mate, _ = contest_of(world), world.enrol("mate"), world.enrol("late")
    owls = team_of(world, contest, "Owls", world.student, mate)
    larks = team_of(world, contest, "Larks", world.enrol("lark"))
    attempt(contest, world.student, "A", 1, "WA")
    attempt(contest, world.classmate, "A", 1, "WA")
    before = teams_of(contest)
    for page, members, fault in [
        (address("team", contest, owls.pk), "student", "members cannot change"),
        (address("team", contest, owls.pk), "student mate late", "members cannot change"),
        (address("team", contest, larks.pk), "lark mate", "already in another team"),
        (address("team", contest, larks.pk), "lark classmate", "has already submitted"),
        (address("teams", contest), "classmate", "has already submitted"),
        (address("remove_team", contest, owls.pk), "", "cannot be removed"),
    ]:
        assert fault in post(world, page, name="New", members=members, lines=f"New:{members}").text
        assert teams_of(contest) == before
    post(world, address("team", contest, owls.pk), name="Night Owls", members="student, mate")
    post(world, address("team", contest, larks.pk), name="Larks", members="late")
    assert teams_of(contest) == {"Night Owls": ["mate", "student"], "Larks": ["late"]}


def test_one_who_was_replaced_while_out_of_the_course_is_out_of_the_team(world):
    team = team_of(world, world.contest, "Owls", world.student)
    Member.objects.filter(user=world.student).update(role=Role.REMOVED)
    post(world, address("team", world.contest, team.pk), name="Owls", members="classmate")
    Member.with_removed.filter(user=world.student).update(role=Role.STUDENT)
    assert teams_of(world.contest) == {"Owls": ["classmate"]}


def test_a_new_member_does_not_see_an_earlier_trial_run(world):
    contest = world.contest
    team = team_of(world, contest, "Owls", world.student)
    run = world.send(world.student, RIGHT, contest.tasks.get(), kind=Kind.EXAMPLES).submission
    post(world, address("team", contest, team.pk), name="Owls", members="classmate")
    assert world.client(world.classmate).get(run.get_absolute_url()).status_code == 404
    assert post(world, address("remove_team", contest, team.pk)).status_code == 302
    assert world.client(world.student).get(run.get_absolute_url()).status_code == 200


def test_a_submission_goes_to_the_team_that_its_author_has_when_it_is_stored(world):
    target = task_target(world.student, world.contest.tasks.get().pk)
    team = team_of(world, world.contest, "Owls", world.student)
    assert submit(target, {"a.py": RIGHT.encode()}).submission.team == team
