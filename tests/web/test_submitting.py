"""What the solving page accepts, refuses and remembers."""

from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from judge.web.pages.refusals import Refusal
from judge.web.problemsets.models import Extension
from judge.web.submissions import submitting
from judge.web.submissions.access import task_target
from judge.web.submissions.models import Judging, Kind, Submission
from tests.support.languages import needs
from tests.web.world import BROKEN, DAY, HOUR, RIGHT, SQUARE


def post(world, code=RIGHT, address=None, **fields):
    data = {"language": "python", "code": code, "kind": "full"} | fields
    return world.client(world.student).post(address or world.task.get_absolute_url(), data)


def verdict_of_last(world):
    world.worker.drain()
    return Judging.objects.latest("pk").verdict


def test_typed_code_is_stored_with_plain_line_ends_and_judged(world):
    response = post(world, RIGHT.replace("\n", "\r\n"))
    submission = Submission.objects.get()
    assert response["Location"] == submission.get_absolute_url()
    assert submission.for_engine().source == RIGHT.encode()
    assert verdict_of_last(world) == "AC"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_an_upload_is_kept_as_it_was_saved_and_wins_over_the_editor(world, encoding):
    saved = f"# café\r\n{RIGHT}".encode(encoding)
    post(world, SQUARE, files=SimpleUploadedFile("My Answer (1).PY", saved))
    submission = Submission.objects.get()
    address = f"{submission.get_absolute_url()}files/{submission.files.get().pk}/"
    assert verdict_of_last(world) == "AC"
    assert world.client(world.student).get(address).getvalue() == saved


def test_an_upload_may_bring_its_modules(world):
    main = b"from helper import twice\ndef double(n): return twice(n)"
    files = {"helper.py": b"def twice(n): return 2 * n", "mine.py": main}
    post(world, files=[SimpleUploadedFile(*each) for each in files.items()])
    assert (Submission.objects.get().name, verdict_of_last(world)) == ("mine.py", "AC")


@pytest.mark.parametrize(
    ("files", "status", "words"),
    [
        ({"mine.py": b" \n"}, 400, "no code"),
        ({"mine.docx": b"PK"}, 400, "not source code"),
        ({"mine.c": b"int main() {}"}, 400, "mine.c is C"),
        ({"a.py": b"a = 1", "b.py": b"b = 1"}, 400, "Which of a.py, b.py"),
        ({"../mine.py": b"1"}, 400, "cannot be the name"),
        ({"/mine.py": b"1"}, 400, "cannot be the name"),
        ({"mi\0ne.py": b"1"}, 400, "cannot be the name"),
        ({"a.py": b"1", "a.py/b.txt": b"1"}, 400, "cannot be the name"),
        ({"mine.py": b"#" * ((1 << 20) + 1)}, 413, "larger than 1 MB"),
        ({"mine.py": b"1", "data.txt": bytes(16 << 20)}, 413, "16 MB in all"),
    ],
)
def test_unfit_files_are_refused_with_the_reason(world, files, status, words):
    with pytest.raises(Refusal, match=words) as refusal:
        submitting.submit(task_target(world.student, world.task.pk), files)
    assert (refusal.value.status, Submission.objects.count()) == (status, 0)


def test_attempts_are_limited_but_runs_and_unloadable_code_are_free(world):
    task = world.problem_set("double", max_attempts=2).tasks.get()
    world.judged(world.student, BROKEN, task)
    world.judged(world.student, SQUARE, task, kind=Kind.EXAMPLES)
    world.judged(world.student, SQUARE, task)
    world.send(world.student, SQUARE, task)  # one that still waits counts too
    with pytest.raises(Refusal, match="used your 2 attempts"):
        world.send(world.student, RIGHT, task)
    assert world.judged(world.student, RIGHT, task, kind=Kind.EXAMPLES).verdict == "AC"
    assert world.judged(world.classmate, RIGHT, task).verdict == "AC"


@pytest.mark.parametrize(
    ("rule", "is_taken"),
    [
        ({}, False),
        ({"late_percent": 10}, True),
        ({"late_percent": 10, "late_days": 1}, False),
        ({"late_percent": 10, "late_days": 2}, True),
        ({"late_percent": 50, "late_per": "day"}, False),  # the second day begun takes all
        ({"late_percent": 40, "late_per": "day"}, True),
    ],
)
def test_work_that_is_25_hours_late_is_taken_only_while_it_can_earn_a_mark(world, rule, is_taken):
    times = {"start": world.now - 9 * DAY, "deadline": world.now - 25 * HOUR}
    task = world.problem_set("double", **times | rule).tasks.get()
    assert post(world, address=task.get_absolute_url()).status_code == (302 if is_taken else 403)


def test_an_extension_keeps_it_open_for_one_student(world):
    closed = world.problem_set("double", start=world.now - DAY, deadline=world.now - HOUR)
    member = world.member(world.student)
    Extension.objects.create(problem_set=closed, member=member, deadline=world.now + HOUR)
    world.send(world.student, RIGHT, closed.tasks.get())
    with pytest.raises(Refusal, match=r"Week One closed at .* CES?T"):
        world.send(world.classmate, RIGHT, closed.tasks.get())


def test_a_listed_problem_leads_to_the_open_task_that_uses_it(world):
    task = world.problem_set("practice").tasks.get()
    page = world.client(world.student).get("/problems/practice/")
    assert page["Location"] == task.get_absolute_url()
    assert post(world, address="/problems/practice/").status_code == 409
    assert world.client(world.outsider).get("/problems/practice/").status_code == 404
    world.course.problem_sets.update(deadline=world.now - timedelta(seconds=1))
    assert world.client(world.student).get("/problems/practice/").status_code == 200


def test_a_bundled_problem_stays_public_while_a_course_keeps_its_use_secret(world):
    world.problem_set("contains-duplicate", start=world.now + HOUR)
    assert b"/contains-duplicate/" in world.client(world.student).get("/problems/").content


def test_only_five_may_wait_and_only_one_run(world):
    world.send(world.student, RIGHT, kind=Kind.EXAMPLES)
    with pytest.raises(Refusal, match="last run"):
        world.send(world.student, RIGHT, kind=Kind.EXAMPLES)
    assert [post(world).status_code for _ in range(5)] == [302] * 4 + [429]


@pytest.mark.parametrize(
    ("rows", "size", "age", "status"),
    [(29, 1, 1, 302), (30, 1, 1, 429), (30, 1, 61, 302), (13, 16 << 20, 3600, 429)],
)
def test_rates_are_limited(world, rows, size, age, status):
    arrived = world.now - timedelta(seconds=age)
    Submission.objects.bulk_create(
        Submission(user=world.student, name="a.py", size=size, arrived=arrived) for _ in range(rows)
    )
    assert post(world).status_code == status


def test_only_the_last_run_is_kept_and_none_is_listed(world):
    for code in (SQUARE, RIGHT):
        world.judged(world.student, code, kind=Kind.EXAMPLES)
    assert Submission.objects.get().for_engine().source == RIGHT.encode()
    assert b"submitted nothing" in world.client(world.student).get("/submissions/").content


@needs(".java")
def test_a_draft_is_kept_for_its_user_problem_and_language(world):
    client, address = world.client(world.student), world.task.get_absolute_url()
    for language, code in (("python", "first"), ("python", "</textarea>\tSNAKE"), ("java", "BEAN")):
        assert client.post(address, {"language": language, "code": code}).status_code == 204
    assert "BEAN" in client.get(address).text  # the language that she used last
    assert "&lt;/textarea&gt;\tSNAKE" in client.get(f"{address}?language=python").text
    other = client.get("/problems/practice/").text
    assert ("BEAN" in other, 'data-file="practice.java' in other) == (False, True)
    assert "BEAN" not in world.client(world.classmate).get(f"{address}?language=java").text
    assert not Submission.objects.exists()


def test_a_task_with_style_points_takes_only_python(world):
    world.assignment.tasks.update(style=5)
    assert "?language=java" not in world.client(world.student).get(f"/tasks/{world.task.pk}/").text
    with pytest.raises(Refusal, match="allows only Python"):
        world.send(world.student, "class Solution {}", name="Solution.java")


@pytest.mark.parametrize("why", ["late", "extension", "no deadline"])
def test_a_problem_is_kept_back_while_anybody_can_hand_it_in(world, why):
    deadline = None if why == "no deadline" else world.now - HOUR
    rule = {"late_percent": 10 if why == "late" else 100, "start": world.now - DAY}
    problem_set = world.problem_set("practice", deadline=deadline, **rule)
    if why == "extension":
        problem_set.extensions.create(member=world.member(world.student), deadline=world.now + DAY)
    assert world.client(world.outsider).get("/problems/practice/").status_code == 404
