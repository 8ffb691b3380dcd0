"""Importing a roster, and giving its rows to those who have joined."""

import csv

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from judge.web.courses.models import Member
from judge.web.marking.marks import marks_of
from judge.web.marking.models import MarkChange, Override, RubricMark
from tests.classroom.test_gradebook import EMPTY_CANVAS, EMPTY_MOODLE
from tests.web.routes.accounts import sign_up
from tests.web.routes.courses import row
from tests.web.test_courses import people, post
from tests.web.world import DAY, HOUR, RIGHT


def upload(world, content):
    saved = content.encode() if isinstance(content, str) else content
    data = {"sheet": SimpleUploadedFile("class.csv", saved)}
    address = f"/courses/{world.course.pk}/people/import/"
    return world.client(world.teacher).post(address, data, follow=True).text


def listed():
    rows = Member.objects.exclude(student_id="").order_by("pk")
    return list(rows.values_list("student_id", "name", "aliases"))


@pytest.mark.parametrize(
    ("content", "rows"),
    [
        (EMPTY_CANVAS, [("11", "Li, Zoë", ["zli", "007"]), ("12", "Wu, Al", ["awu", "008"])]),
        (EMPTY_MOODLE, [("11", "Zoë Li", ["z@x.edu"]), ("12", "Al Wu", ["a@x.edu"])]),
        ("Spring\r\n\r\nName;ID\r\nZoë Li;007\r\n".encode("utf-16"), [("007", "Zoë Li", [])]),
        ("id,name,email\n1,A,none\n2,B,none", [("1", "A", []), ("2", "B", [])]),
    ],
)
def test_each_row_becomes_an_invited_member_once(world, content, rows):
    assert f"added {len(rows)} student" in upload(world, content)
    paths = {each.invitation_path for each in Member.objects.filter(user=None)}
    assert "added 0 students" in upload(world, content)
    assert listed() == rows
    assert [Client().get(path).status_code for path in paths] == [200] * len(rows)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "is empty"),
        ("id,name\n7,A\n7,B", "class.csv:3:"),
        (b"PK\x03\x04", "is a workbook"),
        (f"id,name\n{'7' * 151},A", "more than 150 characters"),
        ("id\n" + "\n".join(map(str, range(5001))), "more than 5000 students"),
        (b"x" * ((5 << 20) + 1), "larger than 5 MB"),
    ],
    ids=range(6),
)
def test_a_bad_sheet_adds_nobody_and_says_why(world, content, cause):
    assert cause in upload(world, content)
    assert listed() == []


def test_importing_again_adds_the_new_and_undoes_nothing(world):
    upload(world, "id,name\n1,Zoë Li\n2,Al Wu\n3,Bo Xu\n4,Cy Ng")
    world.client(world.outsider).post(Member.objects.get(student_id="1").invitation_path)
    post(world, "remove", Member.objects.get(student_id="2"))
    page = upload(world, 'id,name,login\n1,"Li, Zoe",zli\n2,Al Wu,\n3,Di Oz,doz\n5,Cy Ng,')
    assert "removed earlier, and stay so: Al Wu." in page
    assert "Di Oz (3) is Bo Xu here" in page
    expected = [
        ("1", "Zoë Li", ["zli"]),
        ("3", "Bo Xu", []),
        ("4", "Cy Ng", []),
        ("5", "Cy Ng", []),
    ]
    assert listed() == expected
    assert world.member(world.outsider).student_id == "1"


def test_a_sheet_with_other_ids_finds_the_same_students(world):
    upload(world, EMPTY_CANVAS)
    upload(world, "username,email\nZLI,z@x.edu\nnew,n@x.edu")
    assert [(key, "z@x.edu" in aliases) for key, _, aliases in listed()] == [
        ("11", True),
        ("12", False),
        ("new", False),
    ]


def test_another_moodle_worksheet_without_addresses_adds_nobody_twice(world):
    sheet = EMPTY_MOODLE.replace("z@x.edu", "").replace("a@x.edu", "")
    upload(world, sheet)
    upload(world, sheet.replace("Participant 1", "Participant 9"))
    assert listed() == [("11", "Zoë Li", ["91"]), ("12", "Al Wu", ["92"])]


def test_the_links_for_a_mail_merge_work_and_hold_no_formula(world):
    upload(world, 'id,name,email\n+1,"=SUM(1,2)",z@x.edu\n2,Al Wu,a@x.edu')
    world.client(world.outsider).post(Member.objects.get(student_id="2").invitation_path)
    sheet = world.client(world.teacher).get(f"/courses/{world.course.pk}/people/invitations.csv")
    headings, (*cells, link) = csv.reader(sheet.content.decode("utf-8-sig").splitlines())
    assert headings == ["Name", "ID", "Email", "Link"]
    assert cells == ["'=SUM(1,2)", "'+1", "z@x.edu"]
    assert link.startswith("http://testserver/")
    Client().post(link, sign_up())
    assert Member.objects.get(user__username="newcomer").student_id == "+1"


@pytest.mark.parametrize(
    "fields", [{"name": "Student, The"}, {"aliases": ["STUDENT"]}, {"aliases": ["student@x.edu"]}]
)
def test_the_likely_row_is_suggested_unless_there_are_two(world, fields):
    likely = row(world, **fields)
    row(world, name="Al Wu", student_id="12")
    assert people(world).count("Link to ") == people(world).count(f"Link to {likely} (11)") == 1
    row(world, student_id="13", **fields)
    assert "Link to " not in people(world)


@pytest.mark.parametrize("by", ["teacher", "student"])
def test_linking_keeps_all_that_either_row_has_and_records_what_moves(world, by):
    own, other = world.member(world.student), row(world, aliases=["zli"])
    past = world.problem_set("double", "twice", start=world.now - DAY, deadline=world.now + HOUR)
    first, second = past.tasks.all()
    world.judged(world.student, RIGHT, first, arrived=world.now + 3 * HOUR)  # late, for all points
    past.extensions.create(member=own, deadline=world.now + 2 * HOUR)
    past.extensions.create(member=other, deadline=world.now + 4 * HOUR)
    world.assignment.extensions.create(member=own, deadline=world.now + 2 * DAY)
    Override.objects.create(task=second, member=other, score=40, reason="On paper.")
    MarkChange.objects.create(task=second, member=other, before=0, after=40, who=world.teacher)
    item = world.task.rubric.create(name="Clarity", points=5)
    RubricMark.objects.create(item=item, member=own, points=3)
    world.contest.teams.create(name="Theirs").members.add(other)
    world.unopened.teams.create(name="Shared").members.add(own, other)
    if by == "teacher":
        post(world, "link", own, row=other.pk)
    else:
        world.client(world.student).post(other.invitation_path)
    assert listed() == [("11", "Zoë Li", ["zli"])]
    assert Member.objects.get(student_id="11") == own
    assert Client().get(other.invitation_path).status_code == 404
    assert [marks_of(past).results[own.pk, task.pk].score for task in (first, second)] == [100, 40]
    deadlines = {each.deadline - world.now for each in own.extensions.all()}
    assert deadlines == {4 * HOUR, 2 * DAY}
    assert sorted(team.name for team in own.teams.all()) == ["Shared", "Theirs"]
    assert own.rubric_marks.get().points == 3
    history = own.mark_changes.order_by("task", "pk").values_list(
        "before", "after", "who__username"
    )
    assert list(history) == [(0, 100, by), (0, 40, "teacher"), (0, 40, by)]


def test_rows_that_disagree_are_not_linked(world):
    own, other = world.member(world.student), row(world)
    for member in (own, other):
        Override.objects.create(task=world.task, member=member, score=member.pk, reason="Agreed.")
        world.assignment.extensions.create(member=member, deadline=world.now)
        world.contest.teams.create(name=member.name).members.add(member)
    assert "different teams of The Cup" in post(world, "link", own, row=other.pk).text
    other.teams.clear()
    assert "each have a mark" in post(world, "link", own, row=other.pk).text
    assert (own.extensions.count(), other.extensions.count(), other.overrides.count()) == (1, 1, 1)


def test_nobody_gets_a_second_row_or_one_that_is_not_free(world):
    first, second = row(world), row(world, student_id="12")
    foreign = row(world, world.rival.memberships.get().course)
    world.client(world.student).post(first.invitation_path)
    assert world.client(world.student).post(second.invitation_path).status_code == 403
    student, classmate = world.member(world.student), world.member(world.classmate)
    assert post(world, "link", student, row=second.pk).status_code == 409
    for taken in (student.pk, foreign.pk, 10**30, "x"):
        assert post(world, "link", classmate, row=taken).status_code == 409
    assert Client().get(second.invitation_path).status_code == 200


def test_a_wrong_link_is_undone(world):
    own = world.member(world.student)
    post(world, "link", own, row=row(world, aliases=["zli"]).pk)
    post(world, "unlink", own)
    own.refresh_from_db()
    assert (own.name, own.student_id, own.aliases) == ("The Student", "", [])
    assert listed() == [("11", "Zoë Li", ["zli"])]
    assert Client().get(Member.objects.get(user=None).invitation_path).status_code == 200
