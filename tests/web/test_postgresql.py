"""The site on a real PostgreSQL server, which the tests start on loopback."""

import os
import shutil
import subprocess
import sys
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path
from urllib.parse import quote

import psycopg
import pytest

from tests.support.manual import ROOT
from tests.support.sandbox import IS_ROOT
from tests.web.running import RunningSite, free_port, from_the_manual, wait_for
from tests.web.world import RIGHT, SQUARE

pytestmark = pytest.mark.slow
PASSWORD = "s3cret/@word"
_INITDB = max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=shutil.which("initdb"))


class PostgreSQL:
    _numbers = count()

    def __init__(self, folder):
        self.folder, self.port, self.programs = folder, free_port(), Path(_INITDB).resolve().parent
        (folder / "password").write_text(PASSWORD)
        for path in (folder, folder / "password") if IS_ROOT else ():
            shutil.chown(path, "nobody")
        login = "--username=judge", "--pwfile=password", "--auth=scram-sha-256"
        self._run("initdb", *login, "--encoding=UTF8", "--locale=C.UTF-8", "--no-sync")

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k '' -c fsync=off"
        self._run("pg_ctl", "start", "--log=log", "--timeout=120", "-o", options)

    def stop(self):
        self._run("pg_ctl", "stop", "--mode=immediate")  # as if it had crashed

    def url(self, name, password=PASSWORD):
        return f"postgresql://judge:{quote(password, safe='')}@127.0.0.1:{self.port}/{name}"

    def new_database(self):
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {(name := f'site{next(self._numbers)}')}")
        return self.url(name)

    def _run(self, program, *arguments):
        command = [self.programs / program, "--pgdata=data", *arguments]
        user = {"user": "nobody", "extra_groups": []} if IS_ROOT else {}  # it refuses root
        subprocess.run(command, cwd=self.folder, env={}, check=True, timeout=180, **user)


@pytest.fixture(scope="module")
def postgresql():
    if not _INITDB:
        pytest.skip("PostgreSQL is not installed")
    with tempfile.TemporaryDirectory() as folder:  # pytest's own are closed to other users
        (server := PostgreSQL(Path(folder))).start()
        yield server
        server.stop()


@pytest.fixture
def running(postgresql, tmp_path):
    env = {
        "DATABASE_URL": postgresql.new_database(),
        "PATH": f"{postgresql.programs}:{os.environ['PATH']}",
    }
    with RunningSite(tmp_path, env=env) as site:
        yield site


def test_the_quick_tests_pass_on_it(postgresql):
    command = [sys.executable, "-m", "pytest", "-q", "-m", "not slow", "tests/web"]
    env = os.environ | {"JUDGE_TEST_DATABASE_URL": postgresql.new_database()}
    done = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def test_two_workers_judge_each_submission_once(running):
    running.add_users("ada")
    ada = running.visitor("ada")
    assert ada.verdict(ada.submit(SQUARE)) == "WA"
    command = [sys.executable, "-m", "django", "work", "--settings=judge.web.settings"]
    env = running.env | {"JUDGE_SITE_DIR": str(running.data)}
    with subprocess.Popen(command, stdin=subprocess.PIPE, cwd=running.folder, env=env):
        while len(running.sql("SELECT DISTINCT worker FROM submissions_judging")) < 2:
            running.python("""
                from judge.web.submissions import models, queue
                first = models.Judging.objects.earliest("pk")
                queue.enqueue_again([first.submission_id] * 60, first.problem)
            """)
            wait_for(
                lambda: not running.sql("SELECT 1 FROM submissions_judging WHERE finished IS NULL")
            )
    assert running.sql("SELECT DISTINCT verdict, tries FROM submissions_judging") == [("WA", 1)]
    assert not (running.data / "site.sqlite3").exists()


@pytest.mark.parametrize("database", ["postgresql", "sqlite"])
def test_requests_that_race_for_the_last_attempt_get_one(database, postgresql, tmp_path):
    url = postgresql.new_database() if database == "postgresql" else ""
    with RunningSite(tmp_path, env={"DATABASE_URL": url}) as site, ThreadPoolExecutor(6) as threads:
        site.add_users(*"abcd")
        task, start = site.add_task(*"abcd", max_attempts=1), threading.Barrier(6)

        def race(visitor):
            start.wait()
            return visitor.send(RIGHT, task).status

        for visitor in map(site.visitor, "abcd"):
            assert sorted(threads.map(race, [visitor] * 6)) == [302] + [403] * 5
        assert site.sql("SELECT COUNT(*) FROM submissions_submission") == [(4,)]


def test_a_site_outlives_a_crash_of_its_database(running, postgresql):
    running.add_users("ada")
    ada = running.visitor("ada")
    sent = [ada.submit(f"import time\ntime.sleep(0.3)\n{code}") for code in (RIGHT, SQUARE)]
    postgresql.stop()
    try:
        for reply in (ada.send(RIGHT), ada.get("/")):
            assert reply.status == 503
            assert "The site cannot reach its database" in reply.text
        wait_for(lambda: "the worker waits" in running.log)
    finally:
        postgresql.start()
    assert {ada.get("/").status for _ in range(20)} == {200}  # whichever thread answers
    assert list(map(ada.verdict, [*sent, ada.submit(RIGHT)])) == ["AC", "WA", "AC"]
    assert "the worker has ended" not in running.log


def test_the_manuals_backup_can_be_restored(running, postgresql, tmp_path, cli):
    running.add_users("ada")
    task, ada = running.add_task("ada"), running.visitor("ada")
    done = ada.submit(SQUARE, task)
    assert ada.verdict(done) == "WA"
    running.shell(from_the_manual("pg_dump"), DATA=running.data, BACKUP=tmp_path / "backup")
    running.stop()
    shutil.rmtree(running.data)
    running.env["DATABASE_URL"] = postgresql.new_database()
    restoring = from_the_manual('cp -a "$BACKUP"') + from_the_manual("pg_restore")
    running.shell(restoring, DATA=running.data, BACKUP=tmp_path / "backup")
    running.start()
    assert list(map(ada.verdict, (done, ada.submit(RIGHT, task)))) == ["WA", "AC"]
    forgetful = cli("serve", "--data", running.data, "--check", env={"DATABASE_URL": ""})
    assert forgetful.stderr.endswith("is on PostgreSQL: set DATABASE_URL\n")


def test_a_bad_address_is_a_plain_message_without_the_password(postgresql, cli):
    at = f"127.0.0.1:{postgresql.port}"
    causes = {
        postgresql.url("postgres", "s3cret-but-wrong"): "password authentication failed",
        postgresql.url("absent"): 'database "absent" does not exist',
        postgresql.url("postgres?s=1"): "invalid connection option",
        f"postgresql://judge:s3cret@127.0.0.1:{free_port()}/judge": "Connection refused",
        f"postgresql://judge:s3cret@{at}": "NAME",
        f"postgresql://judge:{PASSWORD}@{at}/postgres": "percent-encoded",
        f"postgresql://localhost:1/s3cret@{at}/postgres": "percent-encoded",
        f"mysql://judge:s3cret@{at}/judge": "must be like postgresql://",
        "s3cret": "must be like postgresql://",
    }
    for url, cause in causes.items():
        done = cli("serve", "--data", "data", "--port", 0, env={"DATABASE_URL": url})
        [line] = done.stderr.splitlines()
        assert (done.returncode, done.stdout) == (2, ""), line
        assert cause in line
        assert "s3cret" not in line
