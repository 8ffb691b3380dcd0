"""Marks, the marking page, the history and the student's own page."""

import json
import re
from decimal import Decimal

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

import judge
from judge.classroom.marking.versions import version_of
from judge.web.courses.models import Member, Role
from judge.web.marking.marks import marks_of, recording
from judge.web.marking.models import Comment, MarkChange, Override, RubricItem, RubricMark
from judge.web.marking.outstanding import outstanding
from judge.web.problemsets.models import Extension, Task
from judge.web.submissions import queue
from judge.web.submissions.access import task_target
from judge.web.submissions.judging import judge_error
from judge.web.submissions.models import Judging
from judge.web.submissions.submitting import submit
from tests.web.marking import Page, add_item, add_students, score_of
from tests.web.world import BROKEN, DAY, HIDDEN_INPUT, HOUR, RIGHT, SMALL_ONLY, SQUARE

UNTIDY = "import os\n\n\ndef double(n):\n    unused = 1\n    return 2 * n\n"
WEEK = """\
problems:
  - {{problem: {problem}, points: 6, style: 1, rubric: [{{item: Design, points: 3}}]}}
timezone: Europe/Berlin
deadline: {deadline}
late: {{penalty: 10%, per: day}}
extensions: {{cy: {extended}}}
overrides: [{{author: di, problem: double, score: 4.5, reason: Marked on paper.}}]
"""


def get(world, user, name, query=""):
    return world.client(user).get(f"{reverse(name, args=[world.assignment.pk])}?{query}").text


def history():
    changes = MarkChange.objects.order_by("pk")
    return list(changes.values_list("part", "before", "after", "who__username", "why"))


def fail(judging):
    Judging.objects.filter(pk=judging.pk).update(
        finished=judging.submission.arrived, **judge_error(judging, "SECRET_CAUSE")
    )


def test_the_site_gives_the_marks_of_the_command_line(world, write, tmp_path, site_folder):
    deadline = (world.now + DAY).replace(microsecond=0)
    late = {"late_percent": Decimal(10), "late_per": "day"}
    problem_set = world.problem_set("double", deadline=deadline, **late)
    problem_set.tasks.update(points=6, style=1)
    task = problem_set.tasks.get()
    points, comment = add_item(task)
    work = {  # the code, the hours after the deadline, and the rubric's points
        "al": (RIGHT, -1, "3"), "bo": (SQUARE, 25, "2,5"), "cy": (RIGHT, 49, "1"),
        "di": (BROKEN, -1, ""), "ed": (UNTIDY, -1, "2"), "flo": (RIGHT, -1, ""),
    }  # fmt: skip
    users = {name: world.enrol(name) for name in (*work, "gus")}
    times = "author,problem,file,time\n"
    for name, (code, hours, given) in work.items():
        arrived = deadline + hours * HOUR
        world.judged(users[name], code, task, arrived=arrived)
        Page(world, world.assistant, users[name], task).save({points: given, comment: "Clear."})
        write(f"class/{name}/double.py", code)
        times += f"{name},double,{name}/double.py,{arrived.isoformat()}\n"
    extended = deadline + 2 * DAY
    Extension.objects.create(
        problem_set=problem_set, member=world.member(users["cy"]), deadline=extended
    )
    override = {"override": "4,5", "override-reason": "Marked on paper."}
    Page(world, world.teacher, users["di"], task).save(override)

    write("class/submissions.csv", times)
    when = {"deadline": deadline.isoformat(), "extended": extended.isoformat()}
    rules = write("week.yaml", WEEK.format(problem=site_folder / "problems/double", **when))
    sheet = "author,problem,item,out of,points,comment,version\n"
    for name, (code, _, given) in work.items():
        version = version_of(None, [write("copy.py", code)])
        sheet += f'{name},double,Design,3,"{given}",Clear.,{version}\n'
    write("week-marking/marking.csv", sheet)
    roster = write("roster.csv", "id\n" + "\n".join(users))
    board = judge.grade(tmp_path / "class", assignment=rules, roster=roster)

    marks = marks_of(problem_set)
    ours = {name: marks.results[world.member(user).pk, task.pk] for name, user in users.items()}
    assert {name: (it.score, it.max_score, it.adjustments) for name, it in ours.items()} == {
        it.author: (it.score, it.max_score, it.adjustments) for it in board.results
    }
    assert 8 < ours.pop("ed").score < 9
    by_hand = {"al": 10, "bo": 4.8, "cy": 9 * 0.8, "di": 4.5, "flo": None, "gus": 0}
    assert {name: it.score for name, it in ours.items()} == pytest.approx(by_hand)


def test_only_a_change_of_given_points_needs_a_reason(world):
    (design, _), (tests, _) = add_item(world.task), add_item(world.task, "Own tests", 2)
    first = f"The first marking of submission {world.submission.pk}."
    page = Page(world, world.assistant, world.student).save({design: "2,5"})
    assert page.fields[design] == "2.5"
    assert "Say why" in page.save({design: "0"}).text
    assert history() == [("Design, out of 3", None, 2.5, "assistant", first)]
    page.save(why="Misread.").save({tests: "2"})
    assert history()[1:] == [
        ("Design, out of 3", 2.5, 0, "assistant", "Misread."),
        ("Own tests, out of 2", None, 2, "assistant", first),
        ("", None, 77, "assistant", first),
    ]
    assert "Say why" in page.save({design: ""}).text
    assert "Misread." in page.text
    assert "Misread." in get(world, world.assistant, "marking:history", "q=student")
    for query in ("q=classmate", f"student={world.member(world.classmate).pk}"):
        assert "Misread." not in get(world, world.assistant, "marking:history", query)
    Member.objects.filter(user=world.student).update(role=Role.REMOVED)
    assert "Misread." in get(world, world.assistant, "marking:history")


def test_a_fault_saves_nothing_and_loses_nothing(world):
    points, comment = add_item(world.task)
    line = f"line-{world.submission.files.get().pk}-2"
    page, typed = Page(world, world.assistant, world.student), {comment: "A\nB", line: "<b>No"}
    for bad in ("3.01", "-1", "nan", "inf", "1e400", "1,234", "two", "1\0"):
        page.save(typed | {points: bad}, go="next")
        assert "Give 0 to 3" in page.text
        assert (page.path, page.fields[comment], page.fields[line]) == (
            page.address,
            "A\r\nB",
            "<b>No",
        )
    assert "Null characters" in page.save({points: "1", "general": "\0"}).text
    assert RubricMark.objects.count() == Comment.objects.count() == 0
    page.save({comment: "A\nB", "general": ""})
    assert (RubricMark.objects.get().comment, Comment.objects.get().text) == ("A\nB", "<b>No")


def test_two_markers_merge_their_work_or_are_told(world):
    (design, _), (tests, _) = add_item(world.task), add_item(world.task, "Own tests", 2)
    line = f"line-{world.submission.files.get().pk}-1"
    first, second, third, idle = (Page(world, world.assistant, world.student) for _ in range(4))
    first.save({design: "0", line: "First."})
    second.save({tests: "2"})
    idle.save(go="previous")
    assert score_of(world, world.student) == 77
    third.save({design: "3", line: "Third."})
    assert "changed this to “0”" in third.text
    assert "changed this to “First.”" in third.text
    assert score_of(world, world.student) == 77
    third.save(why="Agreed.")
    assert (score_of(world, world.student), Comment.objects.get().text) == (80, "Third.")


def test_a_double_click_saves_once(world):
    (points, _), _ = add_item(world.task), world.submission
    for page in [Page(world, world.assistant, world.student) for _ in range(2)]:
        assert "Nothing is saved" not in page.save({points: "1", "general": "Fine."}).text
    assert (len(history()), Comment.objects.count()) == (2, 1)


def test_points_never_stand_for_work_that_was_not_read(world):
    (points, _), _ = add_item(world.task), world.submission
    page = Page(world, world.assistant, world.student)
    world.judged(world.student, RIGHT)
    page.save({points: "2", "general": "Mind the large ones."}, go="previous")
    assert (page.path, page.fields[points], page.fields["general"]) == (page.address, "", "")
    for text in ("has submitted later work", "2 of 3 were given for other", "Mind the large"):
        assert text in page.text
    assert score_of(world, world.student) is None
    page.save({points: "3"})
    assert score_of(world, world.student) == 103
    RubricItem.objects.update(points=5)
    assert score_of(world, world.student) is None
    assert "3 of 3 were given before" in Page(world, world.assistant, world.student).text
    RubricItem.objects.update(points=3)
    assert score_of(world, world.student) == 103


def test_a_submission_is_found_only_under_its_own_student(world):
    page = Page(world, world.teacher, world.classmate)
    for asked in (world.submission.pk, "x", "9" * 30, "²"):
        assert page.client.post(f"{page.address}?submission={asked}").status_code == 404


def test_an_override_needs_its_reasons_and_outlasts_later_work(world):
    _ = world.submission
    page = Page(world, world.teacher, world.student)
    assert "Give the mark too" in page.save({"override-reason": "Ill."}).text
    assert "Give 0 to 100" in page.save(override="101").text
    assert "Say why you set" in page.save({"override": "75", "override-reason": ""}).text
    page.save({"override-reason": "Ill."})
    world.judged(world.student, RIGHT)
    page = Page(world, world.teacher, world.student)
    assert "the override still stands" in page.text
    assert score_of(world, world.student) == 75
    assert "Say why you change" in page.save(override="").text
    page.save(why="She is well.")
    assert history() == [
        ("Override", None, 75, "teacher", "Ill."),
        ("Override", 75, None, "teacher", "She is well."),
        ("", 75, 100, "teacher", "She is well."),
    ]


def test_work_that_arrives_or_is_judged_meanwhile_is_not_put_down_to_the_marker(world):
    _, waiting = world.submission, world.send(world.classmate, RIGHT)
    with recording(world.assignment, world.teacher, "Worth less."):
        world.judged(world.student, SQUARE)
        world.judged(world.enrol("newcomer"), RIGHT)
        Task.objects.update(points=10)
    assert Judging.objects.get(pk=waiting.pk).finished
    assert history() == [("", 75, 7.5, "teacher", "Worth less.")]


def test_a_judging_that_is_replaced_is_recorded(world):
    old = world.submission.judgings.get()
    [new] = queue.enqueue_again([old.submission_id], old.problem)
    fail(new)
    with recording(world.assignment, world.teacher, "Rejudged."):
        Judging.objects.filter(pk=old.pk).update(is_current=False)
        Judging.objects.filter(pk=new.pk).update(is_current=True)
    assert history() == [("", 75, None, "teacher", "Rejudged.")]


def test_comments_on_lines_are_written_edited_and_deleted(world):
    cells = [
        {"cell_type": "markdown", "source": "It is *linear*."},
        {"cell_type": "code", "source": RIGHT},
    ]
    files = {"mine.ipynb": json.dumps({"cells": cells}).encode(), "a.bin": b"\0\1", "b.txt": b"x"}
    judging = submit(task_target(world.student, world.task.pk), files, "mine.ipynb")
    file = judging.submission.files.get(name="mine.ipynb").pk
    page, line = Page(world, world.assistant, world.student), f"line-{file}-3"
    for text in ("It is *linear*.", '<span class="keyword">def</span>', "b.txt", "is not listed"):
        assert text in page.text
    assert page.save(go="line", file=file, line="3").fields[line] == ""
    page.save({line: "Good.", f"line-{file}-4": "No such line.", "line-0-1": "No such file."})
    page.save({line: "Very good."})
    assert list(Comment.objects.values_list("line", "text")) == [(3, "Very good.")]
    assert line not in page.save({line: ""}).fields
    assert not Comment.objects.exists()


def test_a_marker_goes_from_student_to_student(world):
    points, _ = add_item(world.task)
    pupils = add_students(world, world.submission.judgings.get(), range(4))
    page = Page(world, world.assistant, pupils[0])
    assert "is the first student" in page.save(go="previous").text
    assert "<bdi>Pupil 0001</bdi></h1>" in page.save(go="next").text
    assert "<bdi>Pupil 0003</bdi></h1>" in page.save(go="unmarked").text
    assert "<bdi>The Student</bdi></h1>" in page.save({points: 1}, go="unmarked").text
    assert "<bdi>Pupil 0001</bdi></h1>" in page.save({points: 1}, go="unmarked").text
    assert "Only this work" in page.save(go="unmarked").text
    done = page.client.post(page.action, {points: 1, "go": "unmarked"}, follow=True)
    assert "Nothing of Double is left to mark" in done.text


def test_what_lacks_a_mark_stands_out_and_is_no_zero(world):
    (points, _), _ = add_item(world.task), add_item(world.task, "Own tests")
    names = "failed", "waiting", "half", "excepted", "unreviewed", "broken"
    users = {name: world.enrol(name) for name in names}
    plain = Task.objects.create(problem_set=world.assignment, problem=world.problem("twice"))
    _ = world.submission, world.judged(world.teacher, RIGHT)
    world.judged(users["unreviewed"], SQUARE, plain)
    world.judged(users["broken"], BROKEN, plain)
    world.judged(world.classmate, RIGHT, plain)
    Task.objects.filter(pk=plain.pk).update(style=5)
    fail(world.send(users["failed"], RIGHT, plain))
    fail(world.send(users["excepted"], RIGHT))
    Override.objects.create(task=world.task, member=world.member(users["excepted"]), score=9)
    Page(world, world.assistant, users["half"]).save({points: 1})
    world.send(users["waiting"], RIGHT, plain)

    lacking, results = outstanding(world.assignment), marks_of(world.assignment).results
    assert lacking.unmarked | lacking.unjudged == {
        it for it in results if results[it].score is None
    }
    table = get(world, world.assistant, "marking:marks", "lacking=on")
    shown = re.findall(r'<th scope="row"><bdi>The (\w+)', table)
    assert shown == ["Failed", "Half", "Student", "Unreviewed", "Waiting"]
    counts = [table.count(it) for it in ("Judge error", "Waiting to be", "Not marked", "none yet")]
    assert counts == [1, 1, 3, 5]
    assert ">overridden<" in get(world, world.assistant, "marking:marks", "q=excepted")
    assert "No student fits" in get(world, world.assistant, "marking:marks", "q=nobody&page=x")
    assert "The Half" in get(world, world.assistant, "marking:marks", "q=%00&student=x")
    asked = get(world, world.teacher, "marking:release")
    for text in (
        "Not marked yet: 3 submissions",
        "judge error: 2 submissions",
        "still be submitted",
    ):
        assert text in asked
    assert "SECRET_CAUSE" in Page(world, world.assistant, users["failed"], plain).text
    world.course.problem_sets.update(is_released=True)
    own = get(world, users["failed"], "marking:feedback")
    assert "not marked yet" in own
    assert "SECRET_CAUSE" not in own
    assert "has not been judged" in get(world, users["waiting"], "marking:feedback")


def test_a_student_reads_her_marks_only_while_they_are_released(world):
    points, comment = add_item(world.task)
    line = f"line-{world.judged(world.student, SMALL_ONLY).submission.files.get().pk}-2"
    typed = {points: 2, comment: "On design.", "general": "On the whole.", line: "<i>On a line."}
    Page(world, world.assistant, world.student).save(typed, why="For staff.")
    teacher, release = (
        world.client(world.teacher),
        reverse("marking:release", args=[world.assignment.pk]),
    )
    assert "not been released" in get(world, world.student, "marking:feedback")
    teacher.post(release, {"released": "yes"})
    page = get(world, world.student, "marking:feedback")
    for text in ("77 <small>/ 103", "Design, 2 of 3: On design.", "On the whole."):
        assert text in page
    assert (
        page.index('data-line="2"')
        < page.index("&lt;i&gt;On a line.")
        < page.index('data-line="3"')
    )
    assert HIDDEN_INPUT not in page
    assert "For staff." not in page
    teacher.post(release, {"released": "no"})
    assert "On the whole." not in get(world, world.student, "marking:feedback")


def test_the_number_of_queries_does_not_grow_with_the_class(world):
    points, _ = add_item(world.task)
    judging, client, counts = world.submission.judgings.get(), world.client(world.teacher), []
    for numbers in (range(2), range(2, 120)):
        pupil = add_students(world, judging, numbers)[1]
        with recording(world.assignment, world.teacher, "Worth less."):
            Task.objects.update(points=len(numbers))
        address = reverse("marking:mark", args=[world.task.pk, pupil.pk])
        with CaptureQueriesContext(connection) as queries:
            for name in ("marks", "history", "release", "csv"):
                assert (
                    client.get(reverse(f"marking:{name}", args=[world.assignment.pk])).status_code
                    == 200
                )
            assert client.post(address, {points: 1, "go": "unmarked"}).status_code == 302
            assert client.get(address).status_code == 200
        counts.append(len(queries))
    assert counts[0] == counts[1]
    assert Member.objects.count() == 124
    assert get(world, world.teacher, "marking:marks", "page=3").count('scope="row"') == 22


def test_points_typed_beside_an_old_maximum_are_not_saved_against_the_new(world):
    points, _ = add_item(world.task)
    world.judged(world.student, RIGHT)
    page = Page(world, world.assistant, world.student, world.task)
    RubricItem.objects.update(points=30)
    assert "This is now out of 30" in page.save({points: "3"}).text
    assert not RubricMark.objects.exists()
    Page(world, world.assistant, world.student, world.task).save({points: "30"})
    assert list(RubricMark.objects.values_list("points", "out_of")) == [(30, 30)]
