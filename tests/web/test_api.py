"""The API's answers. Each is checked against the OpenAPI document."""

import threading
from datetime import datetime, timedelta

import jsonschema
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import OperationalError, connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from judge.web.accounts.tokens import issue_token
from judge.web.api import waiting
from judge.web.contests import keeping
from judge.web.problemsets.models import Extension
from judge.web.submissions.models import Judging, Submission
from tests.web.world import DAY, HIDDEN_INPUT, HOUR, RIGHT, SQUARE


class Caller:
    """A client with a token and no session, of which a browser's form would be refused."""

    def __init__(self, user):
        token = {"Authorization": f"Bearer {issue_token(user)}"} if user else {}
        self.client = Client(enforce_csrf_checks=True, headers=token)
        self.document = self.client.get("/api/openapi.json").json()

    def get(self, path, status=200, **query):
        return self._checked(self.client.get(f"/api/{path}", query), status)

    def post(self, *codes, status=201, **fields):
        files = [SimpleUploadedFile("mine.py", code.encode()) for code in codes]
        return self._checked(
            self.client.post("/api/submissions", fields | {"files": files}), status
        )

    def _checked(self, response, status):
        assert response.status_code == status, response.content
        route = response.resolver_match.route.replace("path:", "").translate({60: "{", 62: "}"})
        operation = self.document["paths"][f"/{route}"][response.request["REQUEST_METHOD"].lower()]
        described = operation["responses"][str(status) if status < 400 else f"{status // 100}XX"]
        schema = described["content"][response["Content-Type"].partition(";")[0]]["schema"]
        jsonschema.validate(response.json(), schema | {"components": self.document["components"]})
        self.headers = response.headers
        return response.json()


@pytest.fixture
def student(world):
    return Caller(world.student)


def test_only_a_token_lets_in(world, student):
    assert student.get("me") == {"username": "student", "name": "The Student"}
    stranger = Caller(None)
    stranger.client.force_login(world.student, "django.contrib.auth.backends.ModelBackend")
    assert "Bearer" in stranger.get("submissions", 401)["detail"]
    assert stranger.headers["WWW-Authenticate"] == "Bearer"
    stranger.post(RIGHT, problem="practice", status=401)
    world.student.tokens.all().delete()
    student.get("me", 401)


@pytest.mark.parametrize(
    ("method", "path", "status"),
    [
        ("get", "/api", 404),
        ("get", "/api/docs", 404),
        ("get", "/api/submissions/", 404),
        ("post", "/api/nothing", 404),
        ("get", "/api/problems/a%00b", 404),
        ("get", "/api/submissions/1", 404),
        ("get", f"/api/submissions/{10**30}", 422),
        ("get", "/api/submissions/1?width=nan", 422),
        ("get", "/api/submissions?page=0", 422),
        ("post", "/api/submissions", 422),
        ("post", "/api/openapi.json", 405),
        ("delete", "/api/submissions", 405),
    ],
)
def test_every_error_is_a_sentence_in_json(student, method, path, status):
    response = getattr(student.client, method)(path)
    assert response.status_code == status
    assert response.json()["detail"].endswith(".")


@pytest.mark.parametrize(("error", "status"), [(OperationalError("full"), 503), (KeyError(), 500)])
def test_a_failure_of_the_site_is_json_and_stores_nothing(student, monkeypatch, error, status):
    def fail(*_):
        raise error

    monkeypatch.setattr("judge.web.submissions.queue.enqueue", fail)
    student.client.raise_request_exception = False
    student.post(RIGHT, problem="practice", status=status)
    assert not Submission.objects.exists()


def test_a_submission_is_queued_and_then_has_its_result(world, student):
    world.send(world.classmate, RIGHT)
    sent = student.post(SQUARE, task=world.task.pk)
    assert (sent["state"], sent["verdict"], sent["problem_set"]) == (
        "queued",
        "PENDING",
        "Week One",
    )
    assert sent["url"] == f"http://testserver/submissions/{sent['id']}/"
    queued = student.get(f"submissions/{sent['id']}", wait=True)
    assert (queued["ahead"], queued["result"]) == (1, None)
    assert queued["retry_seconds"] >= 0.1
    world.worker.drain()
    judged = student.get(f"submissions/{sent['id']}", format="table")
    assert (judged["state"], judged["verdict"], judged["score"]) == ("judged", "WA", 50)
    assert [case["verdict"] for case in judged["result"]["cases"]] == ["AC", "AC", "WA", "WA"]
    assert "Smallest failing case: negative" in judged["report"]
    assert HIDDEN_INPUT not in str(judged)


def test_files_keep_their_paths(world, student):
    main, helper = "from lib.twice import double\n", RIGHT
    sent = student.post(helper, main, problem="practice", paths=["lib/twice.py", "a.py"])
    world.worker.drain()
    result = student.get(f"submissions/{sent['id']}")["result"]
    assert (result["file"], result["verdict"]) == ("a.py", "AC")


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"problem": ""}, "either"),
        ({"task": 1}, "either"),
        ({"main": "other.py"}, "not among"),
        ({"paths": ["a.py", "b.py"]}, "one path for each"),
        ({"paths": ["../a.py"]}, "cannot be the name"),
        ({"paths": ["a\0.py"]}, "cannot be the name"),
        ({"paths": ["a.txt"]}, "not source code"),
    ],
)
def test_a_bad_submission_is_refused(student, fields, cause):
    assert cause in student.post(RIGHT, status=400, **{"problem": "practice"} | fields)["detail"]
    assert not Submission.objects.exists()


def test_too_many_are_told_when_to_retry(world, student):
    for _ in range(5):
        world.send(world.student, RIGHT)
    student.post(RIGHT, task=world.task.pk, status=429)
    assert int(student.headers["Retry-After"]) > 0


def test_a_run_of_the_examples_hands_nothing_in(world, student):
    sent = student.post(SQUARE, task=world.task.pk, kind="examples")
    world.worker.drain()
    assert student.get(f"submissions/{sent['id']}")["result"]["message"] == "passed 1 case"
    assert student.get("submissions")["items"] == []


@pytest.mark.parametrize(
    ("name", "meant"),
    [("505", "maze-ii"), ("The Maze II", "maze-ii"), ("for practice", "practice")],
)
def test_a_problem_has_the_names_that_judge_run_knows(student, name, meant):
    assert student.get(f"problems/{name}")["id"] == meant


def test_a_problem_has_its_statement_and_starters(world, student):
    problem = student.get(f"tasks/{world.task.pk}")
    assert problem == student.get("problems/DOUBLE")
    assert "Return *twice* the number" in problem["statement"]
    assert "def double(" in problem["languages"][0]["starter"]
    assert [each["name"] for each in problem["examples"]] == ["two"]
    listed = {each["id"]: each for each in student.get("problems")}
    assert (listed["maze-ii"]["number"], "double" in listed) == (505, False)


def test_no_hint_names_an_unopened_problem(world, student):
    assert "did you mean 'exam'" in student.get("problems/exams", 404)["detail"]
    _ = world.unopened
    assert "'exam'" not in student.get("problems/exams", 404)["detail"]


def test_a_closed_task_is_refused_and_its_problem_becomes_practice(world, student):
    task = world.problem_set("double", start=world.now - DAY, deadline=world.now - HOUR).tasks.get()
    assert "Week One closed at" in student.post(RIGHT, task=task.pk, status=403)["detail"]
    problem = student.get("problems/double")
    assert problem["task"] is None
    assert problem["closed"].startswith("Week One closed at")
    task.problem.slug = "unlisted"
    task.problem.save()
    assert "Week One closed at" in student.post(RIGHT, problem="unlisted", status=403)["detail"]


def test_lateness_and_deadlines_are_the_callers_own(world, student):
    past = {"start": world.now - DAY, "deadline": world.now - HOUR}
    week = world.problem_set("double", **past, late_percent=10, late_days=2)
    extended = (world.now + HOUR).replace(microsecond=0)
    Extension.objects.create(
        problem_set=week, member=world.member(world.student), deadline=extended
    )
    classmate, _ = Caller(world.classmate), world.unopened
    assert [it.post(RIGHT, problem="double")["is_late"] for it in (student, classmate)] == [0, 1]
    assert [it.get("submissions")["items"][0]["is_late"] for it in (student, classmate)] == [0, 1]
    first, finals = student.get("assignments")
    assert datetime.fromisoformat(first["deadline"]) == extended
    assert datetime.fromisoformat(first["closing"]) == extended + 2 * DAY
    assert ([it["problem"] for it in first["tasks"]], finals["tasks"]) == (["double"], [])
    assert student.get("contests") == []


def test_a_frozen_scoreboard_is_the_same_whatever_the_verdicts(world, student, monkeypatch):
    monkeypatch.setattr(keeping, "SECONDS", 0)
    contest, task = world.contest, world.contest.tasks.get()
    contest.freeze = world.now - HOUR / 2
    contest.save()
    world.judged(world.student, RIGHT, task, arrived=contest.start + timedelta(minutes=7))
    late, path = world.judged(world.classmate, RIGHT, task), f"contests/{contest.pk}/scoreboard"
    board = student.get(path)
    rows = [
        (it["name"], it["score"], it["penalty"], it["cells"][0]["pending"]) for it in board["rows"]
    ]
    assert rows == [("The Student", 1, 7, 0), ("The Classmate", 0, 0, 1)]
    assert [row["score"] for row in Caller(world.teacher).get(path)["rows"]] == [1, 1]
    Judging.objects.filter(pk=late.pk).update(verdict="WA", score=0)
    assert student.get(path) == board


def test_lists_are_in_pages_and_take_a_fixed_number_of_queries(world, student):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            student.get("submissions")
            student.get("assignments")
        return len(captured)

    first = world.send(world.student, RIGHT).submission_id
    world.send(world.classmate, RIGHT)
    few = queries()
    tasks = [world.problem_set("double", "twice").tasks.first() for _ in range(3)]
    more = Submission.objects.bulk_create(
        Submission(user=world.student, task=task, name="a.py", arrived=world.now)
        for task in tasks * 20
    )
    Judging.objects.bulk_create(Judging(submission=it, problem=it.task.problem) for it in more)
    assert queries() == few
    pages = [student.get("submissions", page=page) for page in (1, 2, 3)]
    assert [(len(it["items"]), it["count"], it["pages"]) for it in pages] == [
        (50, 61, 2),
        (11, 61, 2),
        (0, 61, 2),
    ]
    ids = [each["id"] for page in pages for each in page["items"]]
    assert ids == [*(each.pk for each in reversed(more)), first]


def test_a_request_is_held_for_its_verdict_only_while_there_is_a_place(world, student, monkeypatch):
    path = f"submissions/{world.send(world.student, RIGHT).submission_id}"
    monkeypatch.setattr(waiting, "sleep", lambda _: world.worker.drain())
    monkeypatch.setattr(waiting, "_places", places := threading.Semaphore(0))
    assert student.get(path, wait=True)["state"] == "queued"
    places.release()
    assert student.get(path)["state"] == "queued"
    assert student.get(path, wait=True)["verdict"] == "AC"
    assert places.acquire(blocking=False)


def test_work_goes_to_none_of_two_open_tasks_that_its_name_fits(world, student):
    own, other = world.task, world.problem_set("double", title="Resit").tasks.get()
    said = student.post(RIGHT, problem="double", status=409)["detail"]
    assert f"tasks/{own.pk} (Week One, Algorithms Alpha)" in said
    assert f"tasks/{other.pk} (Resit, Algorithms Alpha)" in said
    assert not Submission.objects.exists()
    world.course.problem_sets.filter(title="Resit").update(deadline=world.now - HOUR / 2)
    assert student.post(RIGHT, problem="double")["task"] == own.pk
