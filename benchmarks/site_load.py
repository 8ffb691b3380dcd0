"""Students who submit to a running site, and poll as its page does. See site.py."""

import http.client
import re
import subprocess
import sys
import tempfile
import time
import uuid
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path
from statistics import median, quantiles
from typing import NamedTuple
from urllib.parse import urlencode

from django.conf import settings
from django.test import Client
from django.utils import timezone

from benchmarks.speed import Row, measure, medians
from benchmarks.workload import write
from judge.web.accounts.models import User
from judge.web.courses.models import Course
from judge.web.problems.catalogue import listed_problem
from judge.web.problems.copying import copy_into
from judge.web.submissions.models import Judging

_JUDGE = Path(sys.executable).with_name("judge")
_PROBLEM = "maze-ii"
_REFERENCE = Path(__file__).parents[1] / "problems" / _PROBLEM / "reference.py"
_CSRF_TOKEN = "x" * 32
_SECONDS_BETWEEN_PAGES = 0.5  # or the measuring would itself be much of the load
_MOST_SECONDS = 600


def logged_in(user: User) -> Client:
    client = Client(HTTP_HOST="localhost")
    client.force_login(user, "django.contrib.auth.backends.ModelBackend")
    return client


class Student:
    def __init__(self, user: User, port: int, task: str) -> None:
        session = logged_in(user).cookies[settings.SESSION_COOKIE_NAME].value
        self._cookie = f"{settings.SESSION_COOKIE_NAME}={session}; csrftoken={_CSRF_TOKEN}"
        self._port, self._task = port, task

    def solve(self, code: str, delay: float = 0) -> float:
        """Submit after a delay, and return the seconds from then until the verdict is shown."""
        time.sleep(delay)
        form = {"csrfmiddlewaretoken": _CSRF_TOKEN, "language": "python", "kind": "full"}
        with self._connection() as connection:
            start = time.perf_counter()
            part = self._fetch(connection, self._task, urlencode(form | {"code": code}))
            while poll := re.search(r'hx-get="([^"]+)" hx-trigger="every (\d+)ms', part):
                assert time.perf_counter() - start < _MOST_SECONDS
                time.sleep(int(poll[2]) / 1000)
                part = self._fetch(connection, poll[1])
            seconds = time.perf_counter() - start
            self._fetch(connection, self._task)  # the page renews its list of attempts
        return seconds

    def browse(self) -> list[float]:
        """Return the seconds that the home page, the problems and the task take."""
        times = []
        with self._connection() as connection:
            for path in ("/", "/problems/", self._task):
                time.sleep(_SECONDS_BETWEEN_PAGES)
                start = time.perf_counter()
                self._fetch(connection, path, is_part=False)
                times.append(time.perf_counter() - start)
        return times

    def _connection(self) -> closing[http.client.HTTPConnection]:
        return closing(http.client.HTTPConnection("127.0.0.1", self._port, _MOST_SECONDS))

    def _fetch(
        self,
        connection: http.client.HTTPConnection,
        path: str,
        form: str = "",
        is_part: bool = True,
    ) -> str:
        headers = {"Cookie": self._cookie, "Content-Type": "application/x-www-form-urlencoded"}
        headers |= {"HX-Request": "true"} if is_part else {}
        connection.request("POST" if form else "GET", path, form.encode() or None, headers)
        reply = connection.getresponse()
        text = reply.read().decode()
        assert reply.status == 200, text
        return text


class Site(NamedTuple):
    students: list[Student]
    onlooker: Student


def _new_solution() -> str:
    return f"{_REFERENCE.read_text()}\nID = '{uuid.uuid4()}'\n"


@contextmanager
def serving(students: int) -> Iterator[Site]:
    """Serve a course with one task, on which one submission has been judged."""
    course = Course.objects.create(title="Rush")
    problem_set = course.problem_sets.create(title="Week 1", start=timezone.now())
    task = problem_set.tasks.create(problem=copy_into(course, listed_problem(_PROBLEM)))
    users = [User.objects.create(username=f"rusher{number}") for number in range(students + 1)]
    for user in users:
        course.members.create(user=user, name=user.username)
    command = [str(_JUDGE), "serve", f"--data={settings.SITE_DIR}", "--port=0", "--jobs=2"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            port = int(server.stdout.readline().rpartition(":")[2].strip("/\n"))
            onlooker, *others = (Student(it, port, task.get_absolute_url()) for it in users)
            onlooker.solve(_new_solution())
            onlooker.browse()
            yield Site(others, onlooker)
        finally:
            server.terminate()


def idle(site: Site) -> Iterator[Row]:
    """The site gets a new file each time. `judge run` has the problem and the review cached."""
    file = write(Path("idle.py"), _new_solution())
    hosted, local = medians(
        15,
        lambda: site.onlooker.solve(_new_solution()),
        lambda: measure([_JUDGE, "run", _PROBLEM, file, "-j", 2]).seconds,
    )
    times = f"{hosted * 1000:.0f} ms against {local * 1000:.0f} ms"
    yield "idle: submit to verdict, over `judge run`", f"{hosted / local:.2f}", "≤ 1.5", times


def rush(site: Site, seconds: float) -> Iterator[Row]:
    """Every student submits a file of her own, evenly over some seconds."""
    number, start = len(site.students), timezone.now()
    name = f"{number} in {seconds:g} s" if seconds else f"{number} at once"
    codes = [_new_solution() for _ in site.students]
    calm = [each for _ in range(5) for each in site.onlooker.browse()]
    graded = 0.0 if seconds else _seconds_to_grade(codes[::2])  # half before, half after
    busy: list[float] = []
    with ThreadPoolExecutor(number) as threads:
        waits = [
            threads.submit(student.solve, code, seconds * place / number)
            for place, (student, code) in enumerate(zip(site.students, codes, strict=True))
        ]
        while not all(each.done() for each in waits):
            busy += site.onlooker.browse()
        waited = [each.result() for each in waits]
    accepted = Judging.objects.filter(submission__arrived__gt=start, verdict="AC", tries=1)
    spans = list(accepted.values_list("submission__arrived", "finished"))
    times = f"the verdict came after {median(waited):.1f} s, and at most {max(waited):.1f} s"
    yield f"{name}: lost, or not accepted at once", str(number - len(spans)), "0", times
    if not seconds:  # otherwise the students set the pace
        drained = (max(end or start for _, end in spans) - min(spans)[0]).total_seconds()
        graded += _seconds_to_grade(codes[1::2])
        times = f"{drained:.1f} s against {graded:.1f} s"
        yield f"{name}: the queue's rate, over `grade`'s", f"{graded / drained:.2f}", "≥ 0.8", times
    for label, place, target in (("median", 9, "≤ 3"), ("95th percentile", 18, "")):
        loaded, usual = (quantiles(each, n=20, method="inclusive")[place] for each in (busy, calm))
        times = f"{loaded * 1000:.0f} ms against {usual * 1000:.0f} ms"
        yield f"{name}: pages' {label}, over idle", f"{loaded / usual:.1f}", target, times


def _seconds_to_grade(codes: list[str]) -> float:
    with tempfile.TemporaryDirectory() as folder:
        for number, code in enumerate(codes):
            write(Path(folder, "class", f"author{number}", f"{_PROBLEM}.py"), code)
        options = f"--problem={_PROBLEM}", f"--db={folder}/marks.db", "-j", 2
        return measure([_JUDGE, "grade", f"{folder}/class", *options]).seconds
