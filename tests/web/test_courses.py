"""Creating a course, joining it, and the roles in it."""

import re

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from judge.web.accounts.models import User
from judge.web.courses.models import Course, Member, Role
from judge.web.marking.marks import marks_of
from judge.web.marking.models import MarkChange, Override
from tests.web.routes.accounts import sign_up
from tests.web.routes.courses import row
from tests.web.test_accounts import at_once
from tests.web.world import PASSWORD, World


def post(world, name, /, person=None, user=None, **data):
    """Sends a form of the course, as its teacher unless another user is given."""
    address = reverse(f"courses:{name}", args=[world.course.pk, *([person.pk] if person else [])])
    return world.client(user or world.teacher).post(address, data)


def people(world, user=None, **query):
    return (
        world.client(user or world.teacher).get(f"/courses/{world.course.pk}/people/", query).text
    )


def test_whoever_creates_a_course_teaches_it(world):
    client = world.client(world.admin)
    for bad in ({"title": " "}, {"title": "a\0"}, {"time_zone": "EST"}, {"time_zone": "../x"}):
        assert (
            client.post("/courses/new/", {"title": "T", "time_zone": "UTC"} | bad).status_code
            == 200
        )
    client.post("/courses/new/", {"title": "Graphs", "time_zone": "Asia/Tokyo"})
    member = world.admin.memberships.get()
    assert (member.role, member.course.title, str(member.course.zone)) == (
        3,
        "Graphs",
        "Asia/Tokyo",
    )


def test_the_settings_are_saved(world):
    post(world, "edit", title="Graphs", time_zone="America/New_York")
    assert Course.objects.values_list("title", "time_zone").get() == ("Graphs", "America/New_York")


@pytest.mark.parametrize(
    "typed",
    ["abcde23456", " ab cde-234 56 ", "ABCDE\u201323456", "https://x.example/join/ABCDE-23456/"],
)
def test_a_newcomer_joins_by_the_code_however_she_types_it(world, typed):
    Course.objects.update(code="ABCDE23456")
    client = Client()
    address = client.post("/join/", {"code": typed})["Location"]
    assert "You have joined Algorithms Alpha" in client.post(address, sign_up(), follow=True).text
    member = Member.objects.get(user__username="newcomer")
    assert (member.role, member.name, member.student_id) == (Role.STUDENT, "New Comer", "")


def test_a_code_stops_working_when_it_is_replaced_or_turned_off(world):
    post(world, "change_code")
    new = Course.objects.get().code
    assert [Client().get(f"/join/{it}/").status_code for it in (world.course.code, new)] == [
        404,
        200,
    ]
    post(world, "change_code", off="1")
    for code in (new, "-", "None", "%00"):
        assert Client().post(f"/join/{code}/", sign_up()).status_code == 404


def test_the_code_changes_no_role_and_a_get_joins_nobody(world):
    world.client(world.assistant).post(f"/join/{world.course.code}/")
    world.client(world.outsider).get(f"/join/{world.course.code}/")
    assert world.member(world.assistant).role == Role.ASSISTANT
    assert not world.outsider.memberships.exists()


def test_logging_in_midway_returns_to_the_invitation(world):
    path, client = row(world).invitation_path, Client()
    login = re.search(r'href="(/login/.*?)"', client.get(path).text)[1]
    data = {"username": world.outsider.username, "password": PASSWORD}
    assert client.post(login, data)["Location"] == path
    client.post(path)
    assert world.member(world.outsider).student_id == "11"
    assert Client().post(path, sign_up()).status_code == 404


def test_an_invitation_that_two_accept_at_once_admits_one(transactional_db):
    path = row(World(None)).invitation_path
    requests = [lambda it=it: Client().post(path, sign_up(username=it)) for it in "ab"]
    assert at_once(*requests) == [302, 404]
    assert User.objects.filter(username__in="ab").count() == 1


def test_an_expired_invitation_is_renewed_and_the_others_stay(world):
    expired, fresh = row(world), row(world, student_id="12")
    Member.objects.filter(pk=expired.pk).update(invited_until=world.now)
    assert Client().get(expired.invitation_path).status_code == 404
    assert "Renew 1 expired link" in people(world)
    post(world, "renew_expired")
    expired.refresh_from_db()
    assert [Client().get(it.invitation_path).status_code for it in (expired, fresh)] == [200, 200]
    post(world, "renew", fresh)
    assert Client().get(fresh.invitation_path).status_code == 404


def test_nobody_is_in_a_course_until_she_accepts(world):
    client = world.client(world.outsider)
    post(world, "invite", name=world.outsider.name, username="outsider", role=Role.STUDENT)
    path = Member.objects.get(user=None).invitation_path
    client.get(path)
    assert not world.outsider.memberships.exists()
    client.post(path)
    assert world.member(world.outsider).role == Role.STUDENT


def test_staff_are_invited_by_a_link_that_no_assistant_sees(world):
    post(world, "invite", name="Co Teacher", role=Role.TEACHER)
    invited = Member.objects.get(user=None)
    assert invited.invitation not in people(world, world.assistant)
    world.client(world.student).post(invited.invitation_path)
    assert (world.member(world.student).role, Member.objects.count()) == (Role.TEACHER, 4)


def test_a_link_that_was_sent_to_a_student_never_makes_a_teacher(world):
    post(world, "person", invited := row(world), role=Role.TEACHER)
    assert Client().get(invited.invitation_path).status_code == 404


def test_the_last_teacher_cannot_go(world):
    own = world.member(world.teacher)
    row(world, role=Role.TEACHER)  # who has not joined
    world.enrol("gone", Role.TEACHER, is_active=False)
    assert post(world, "remove", own).status_code == 409
    assert post(world, "person", own, role=Role.ASSISTANT).status_code == 409
    post(world, "person", world.member(world.assistant), role=Role.TEACHER)
    assert post(world, "remove", own)["Location"] == "/"
    assert not world.teacher.memberships.exists()


def test_two_teachers_cannot_both_leave_at_once(transactional_db):
    world = World(None)
    teachers = world.teacher, world.enrol("second", Role.TEACHER)
    requests = [lambda it=it: post(world, "remove", world.member(it), it) for it in teachers]
    assert at_once(*requests) == [302, 409]


def test_a_removed_student_is_shut_out_and_comes_back_with_her_marks(world):
    member, submission, client = (
        world.member(world.student),
        world.submission,
        world.client(world.student),
    )
    Override.objects.create(task=world.task, member=member, score=90, reason="Agreed.")
    MarkChange.objects.create(task=world.task, member=member, who=world.teacher, why="Agreed.")
    post(world, "remove", member)
    for page in (world.course, world.task, submission):
        assert client.get(page.get_absolute_url()).status_code == 404
    assert "Algorithms Alpha" not in client.get("/").text
    assert client.post(f"/join/{world.course.code}/").status_code == 403
    assert [each.name for each in marks_of(world.assignment).students] == ["The Classmate"]
    assert "The Student" not in people(world)
    assert "The Student" in people(world, show="removed")
    history = reverse("marking:history", args=[world.assignment.pk])
    assert "Agreed." in world.client(world.teacher).get(history).text
    post(world, "person", member, role=Role.STUDENT)
    assert marks_of(world.assignment).results[member.pk, world.task.pk].score == 90
    assert client.get(submission.get_absolute_url()).status_code == 200


def test_the_people_are_searched_and_paged_with_a_fixed_number_of_queries(world):
    row(world, aliases=["zoe@x.example"])
    with CaptureQueriesContext(connection) as few:
        people(world)
    expected = len(few)
    users = User.objects.bulk_create(User(username=f"u{n}", name=f"N{n}") for n in range(60))
    Member.objects.bulk_create(
        [Member(course=world.course, user=user, name=user.name) for user in users]
        + [Member(course=world.course, name=f"N{n}", student_id=f"s{n}") for n in range(60)]
    )
    with CaptureQueriesContext(connection) as many:
        assert "1 to 50 of 125" in people(world)
    assert len(many) == expected
    for words in ("ZOË", "li zoë", "zoe@x"):
        assert re.findall("<bdi>(.*?)</bdi></a></td>", people(world, q=words)) == ["Zoë Li"]


@pytest.mark.parametrize(("page", "data"), [("remove", {}), ("person", {"role": Role.STUDENT})])
def test_a_former_teacher_cannot_come_back_by_a_link_that_she_saw(world, page, data):
    former = world.enrol("former", Role.TEACHER)
    for_staff, for_student = row(world, role=Role.TEACHER, student_id=""), row(world)
    address = reverse(f"courses:{page}", args=[world.course.pk, world.member(former).pk])
    world.client(world.teacher).post(address, data)
    assert world.client(former).post(for_staff.invitation_path).status_code == 404
    assert Client().get(Member.objects.get(pk=for_staff.pk).invitation_path).status_code == 200
    assert Client().get(for_student.invitation_path).status_code == 200
