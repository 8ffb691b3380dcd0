"""A real `judge serve` on loopback, and visitors who reach it by HTTP. It is for slow tests."""

import http.client
import os
import re
import signal
import socket
import sqlite3
import subprocess
import sys
import textwrap
import time
from contextlib import closing, suppress
from http.cookies import SimpleCookie
from typing import NamedTuple
from urllib.parse import urlencode, urlsplit

import psutil
import psycopg

from tests.support.manual import DOCS, Page
from tests.web.world import PASSWORD, write_problems

_OPENING = "import pathlib, sys, judge.web.site as it; it.open_site(pathlib.Path(sys.argv[1]))\n"
_ADDING = """
    from django.contrib.auth.hashers import make_password
    from judge.web.accounts.models import User
    from judge.web.accounts.tokens import issue_token
    password = make_password({password!r})
    for name in {names!r}:
        print(issue_token(User.objects.create(username=name, password=password, **{fields!r})))
"""
_SETTING = """
    from django.utils.timezone import now
    from judge.web.accounts.models import User
    from judge.web.courses.models import Course
    from judge.web.problems.catalogue import listed_problem
    from judge.web.problems.copying import copy_into
    course = Course.objects.create(title="Algorithms")
    for user in User.objects.filter(username__in={students!r}):
        course.members.create(user=user, name=user.username)
    problem_set = course.problem_sets.create(title="Week One", start=now(), **{fields!r})
    problem = copy_into(course, listed_problem("double"))
    print(problem_set.tasks.create(problem=problem).get_absolute_url())
"""


def wait_for(condition, what=lambda: ""):
    """Returns the condition's first true value. The deadline only keeps a test from hanging."""
    deadline = time.monotonic() + 120
    while not (found := condition()):
        assert time.monotonic() < deadline, what()
        time.sleep(0.05)
    return found


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def from_the_manual(text):
    """Returns the one block of the page on hosting that holds this text."""
    [block] = (each for each in Page(DOCS / "guides/site-hosting.md").blocks if text in each.text)
    return block.text


def have_ended(processes):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            if process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
                return False
    return True


class RunningSite:
    """A site that runs in `folder`, beside the ./problems of world.py, inside a `with` block.

    with RunningSite(tmp_path) as site:
        [token] = site.add_users("ada")
        ada = site.visitor("ada")
        assert ada.verdict(ada.submit(RIGHT)) == "AC"
    """

    def __init__(self, folder, *options, data=None, env=None):
        self.folder, self.options, self.data = folder, options, data or folder / "data"
        self.env = os.environ | {"DATABASE_URL": ""} | (env or {})
        self.process, self.port, self.url = None, 0, ""
        if not (folder / "problems").exists():
            write_problems(folder / "problems")

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
        print(self.log)  # pytest shows it if the test fails

    def start(self):
        """Starts the server, on the port that it had before, and waits until it says so."""
        command = [sys.executable, "-P", "-m", "judge", "serve", "--data", self.data]
        command += ["--port", self.port, *self.options]
        with (self.folder / "serve.log").open("a") as log:
            self.process = subprocess.Popen(
                list(map(str, command)),
                cwd=self.folder,
                env=self.env,
                stdout=subprocess.PIPE,
                stderr=log,
                process_group=0,
            )
        self.output = self.process.stdout.read1().decode()  # it comes in one piece
        if not (address := re.match(r"Listening at (http://\S+:(\d+))/\n", self.output)):
            raise AssertionError(f"exit {self.stop()}: {self.output}{self.log}")
        self.url, self.port = address[1], int(address[2])
        return self

    def stop(self, how=signal.SIGTERM):
        """Signals the server alone, waits for its children to go too, and returns its code."""
        children = self.children() if self.process.poll() is None else []
        self.process.send_signal(how)
        self.process.stdout.close()
        code = self.process.wait(120)
        wait_for(lambda: have_ended(children), lambda: children)
        return code

    @property
    def log(self):
        return (self.folder / "serve.log").read_text()

    def children(self):
        return psutil.Process(self.process.pid).children(recursive=True)

    def worker(self):
        def find():
            with suppress(psutil.Error):
                own = psutil.Process(self.process.pid).children()
                return next((each for each in own if "work" in each.cmdline()), None)

        return wait_for(find)

    def python(self, code):
        """Runs code in a process that has opened the site, and returns what it prints."""
        command = [sys.executable, "-P", "-c", _OPENING + textwrap.dedent(code), self.data]
        done = subprocess.run(
            command, cwd=self.folder, env=self.env, capture_output=True, text=True, timeout=120
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    def sql(self, query):
        """Runs one statement on the site's database, and returns its rows."""
        url = self.env["DATABASE_URL"]
        file = self.data / "site.sqlite3"
        database = psycopg.connect(url) if url else sqlite3.connect(file, timeout=60)
        with closing(database):
            cursor = database.execute(query)
            rows = cursor.fetchall() if cursor.description else []
            database.commit()
        return rows

    def shell(self, script, **variables):
        env = self.env | {name: str(value) for name, value in variables.items()}
        subprocess.run(["bash", "-eo", "pipefail", "-c", script], env=env, check=True, timeout=120)

    def add_task(self, *students, **fields):
        """Sets `double` in a new course for users who exist, and returns the task's path."""
        return self.python(_SETTING.format(students=students, fields=fields)).strip()

    def add_users(self, *names, **fields):
        """Creates users whose password is `PASSWORD`, and returns an API token for each."""
        return self.python(_ADDING.format(password=PASSWORD, names=names, fields=fields)).split()

    def visitor(self, username=None):
        visitor = Visitor(self.url)
        if username:
            reply = visitor.log_in(username)
            assert reply.status == 302, reply.text
        return visitor


class Reply(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    text: str


class Visitor:
    """Keeps cookies and sends forms as a browser does, but follows no redirect.

    `connecting` goes to the connection, such as `context` for TLS or `source_address`.
    """

    def __init__(self, url, **connecting):
        self.url, self.cookies, self._connecting = url, {}, connecting

    def request(self, method, path, body=None, headers=()):
        url = urlsplit(self.url)
        kind = http.client.HTTPSConnection if url.scheme == "https" else http.client.HTTPConnection
        cookies = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        with closing(kind(url.netloc, timeout=120, **self._connecting)) as connection:
            connection.request(method, path, body, {"Cookie": cookies, **dict(headers)})
            reply = connection.getresponse()
            text = reply.read().decode(errors="replace")
        for cookie in reply.headers.get_all("Set-Cookie", ()):
            self.cookies |= {name: it.coded_value for name, it in SimpleCookie(cookie).items()}
        return Reply(reply.status, reply.headers, text)

    def get(self, path, headers=()):
        return self.request("GET", path, headers=headers)

    def post(self, path, data, headers=()):
        if "csrftoken" not in self.cookies:
            self.get("/login/")
        body = urlencode({"csrfmiddlewaretoken": self.cookies["csrftoken"], **data}, doseq=True)
        usual = {"Content-Type": "application/x-www-form-urlencoded", "Origin": self.url}
        return self.request("POST", path, body, usual | dict(headers))

    def log_in(self, username, password=PASSWORD, headers=()):
        return self.post("/login/", {"username": username, "password": password}, headers)

    def send(self, code, path="/problems/practice/", language="python", **fields):
        return self.post(path, {"language": language, "code": code, "kind": "full", **fields})

    def submit(self, code, *place, **options):
        """Sends code, which must be acknowledged, and returns the path of the submission."""
        reply = self.send(code, *place, **options)
        assert reply.status == 302, reply.text
        return reply.headers["Location"]

    def result(self, submission):
        """Polls as the page does, and returns the result's HTML."""

        def judged():
            reply = self.get(submission, {"HX-Request": "true"})
            return reply.headers["HX-Trigger"] == "judged" and reply.text

        return wait_for(judged)

    def verdict(self, submission):
        return re.search(r"\b(AC|WA|TLE|MLE|OLE|RE|CE|JE)\b", self.result(submission))[1]
