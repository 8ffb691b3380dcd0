"""Whatever dies or is unfit in a cluster, no result is lost, doubled or wrong."""

import json
import shutil
import signal
import subprocess
import sys
from functools import partial

import pytest

import judge
from tests.support.dask import Dask, wait_for
from tests.support.database import finish_whole, stored
from tests.support.doubling import DOUBLE
from tests.support.sandbox import needs_confinement

pytestmark = [needs_confinement, pytest.mark.slow]  # each test starts a cluster of its own

AUTHORS = 16
SCORES = {f"a{n}": 100 * (n % 2) for n in range(AUTHORS)}
WITHOUT_LANDLOCK = """\
from judge.sandbox import boot
boot._BOOT = boot._BOOT.replace("from judge.", "from judge.sandbox import landlock; \
landlock.version = lambda: 0; from judge.")
"""
POISONED = """\
from judge.cluster import worker
def deep(): deep()
from judge.engine.fingerprint import software_for as usual
worker.software_for = lambda given: deep() if b"# 3;" in given.source else usual(given)
"""
FALTERING = """\
from judge.cluster import worker
errors = [ConnectionResetError()]
def software():
    if errors:
        raise errors.pop()
    return worker.SOFTWARE
worker.software = software
"""
DEADLY = """\
import os
from judge.cluster import worker
from judge.engine.fingerprint import software_for as usual
worker.software_for = lambda given: os._exit(1) if b"13" in given.source else usual(given)
"""


@pytest.fixture
def dask(tmp_path):
    with Dask(tmp_path / "dask") as dask:
        yield dask


@pytest.fixture
def db(tmp_path):
    return tmp_path / "marks.db"


@pytest.fixture
def start(write, tmp_path, db):
    """Odd authors are right. They sleep, so that there is time to kill something."""
    write("double/problem.yaml", DOUBLE)
    started = []

    def start(dask, pause=0.3):
        for n in range(AUTHORS):
            body = f"time.sleep({pause}); return n + {1 + n % 2}  # {n};"
            write(f"class/a{n}/double.py", f"import time\ndef double(n): {body}")
        command = [sys.executable, "-m", "judge", "grade", "class", "--problem=double"]
        command += ["--db", db, "--format=json", "--cluster", dask.address]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)  # a background job ignores it
        started.append(subprocess.Popen(command, cwd=tmp_path, text=True, preexec_fn=heed, **pipes))
        return started[-1]

    yield start
    for process in started:
        with process:
            process.kill()


def finish(client, db):
    return finish_whole(client, db, SCORES)


def under_way(client, db):
    wait_for(lambda: stored(db) >= 2, client)


def test_a_killed_workers_jobs_go_to_the_other(dask, start, db):
    doomed, _ = dask.add("doomed"), dask.add("spared")
    dask.wait_for_workers(2)
    under_way(client := start(dask), db)
    with dask.client() as watcher:
        wait_for(lambda: all(watcher.processing().values()), client)
    dask.kill(doomed)
    assert stored(db) < AUTHORS
    finish(client, db)


def test_a_grading_outlives_all_its_workers(dask, start, db):
    client = start(dask)
    assert "waiting for one" in client.stderr.readline()
    first = dask.add("first")
    under_way(client, db)
    dask.kill(first)
    assert stored(db) < AUTHORS
    dask.add("second")
    assert "Traceback" not in finish(client, db)[1]


def test_a_worker_that_once_failed_to_answer_is_asked_again(dask, start, db, write):
    dask.add("one", "--preload", write("faltering.py", FALTERING))
    assert "lost worker one" in finish(start(dask, pause=0), db)[1]


def test_a_worker_paused_for_its_memory_is_named(dask, start):
    dask.add("cramped", "--memory-limit=10MB")
    dask.wait_for_workers(1)
    assert "Dask has paused worker cramped" in start(dask).stderr.readline()


def test_a_killed_client_resumes(dask, start, db):
    dask.add("one", "--nthreads=2")
    under_way(client := start(dask), db)
    client.kill()
    client.wait()
    kept = stored(db)
    assert finish(start(dask), db)[0] == kept < AUTHORS


def test_ctrl_c_is_one_line(dask, start, db):
    dask.add("one", "--nthreads=2")
    under_way(client := start(dask), db)
    client.send_signal(signal.SIGINT)
    errors = client.communicate(timeout=120)[1]
    assert (client.returncode, errors.split("\n")[-2:]) == (130, ["judge: interrupted", ""])
    assert "Traceback" not in errors


def test_a_killed_scheduler_is_reported_and_the_grading_resumes(dask, start, db, tmp_path):
    dask.add("one")
    under_way(client := start(dask), db)
    dask.kill(dask.scheduler)
    output, errors = client.communicate(timeout=120)
    assert (client.returncode, output, "Traceback" in errors) == (3, "", False)
    assert f"lost the Dask scheduler at {dask.address}" in errors
    kept = stored(db)
    with Dask(tmp_path / "anew") as anew:
        anew.add("two", "--nthreads=2")
        assert finish(start(anew), db)[0] == kept < AUTHORS


def test_unfit_workers_are_refused_by_name(dask, start, db, write, tmp_path):
    copy = shutil.copytree(judge.__path__[0], tmp_path / "other/judge")
    with (copy / "checkers/values.py").open("a") as code:
        code.write("\ndef compare(*_, **__): return ()\n")  # it would accept everybody
    dask.add("lenient", env={"PYTHONPATH": str(copy.parent)})
    dask.add("bare", env={"PYTHONPATH": str(write("bare/judge.py", "").parent)})
    dask.add("exposed", "--preload", write("exposing.py", WITHOUT_LANDLOCK))
    dask.wait_for_workers(3)
    client = start(dask, pause=0)
    _, errors = client.communicate(timeout=120)
    *refusals, last = errors.splitlines()
    assert (client.returncode, last) == (2, "judge: no worker of the cluster is fit to judge")
    causes = {line.split()[3]: line for line in refusals}
    assert "it has judge " in causes["lenient"]
    assert "No module named 'judge.cluster'" in causes["bare"]
    assert "no file confinement (Landlock)" in causes["exposed"]
    dask.add("fit")
    dask.wait_for_workers(4)
    assert set(refusals) <= set(finish(start(dask, pause=0), db)[1].splitlines())


def test_a_job_that_fails_its_worker_takes_no_other_down(dask, start, write):
    dask.add("one", "--preload", write("poisoning.py", POISONED))
    client = start(dask, pause=0)
    document = json.loads(client.communicate(timeout=120)[0])
    assert {row["author"]: row["score"] for row in document["results"]} == SCORES | {"a3": None}
    [message] = (row["message"] for row in document["results"] if row["verdict"] == "JE")
    assert (client.returncode, "3 times: worker one: RecursionError" in message) == (3, True)


def test_a_job_that_kills_each_restarted_worker_is_given_up(dask, write, cli):
    write("double/problem.yaml", DOUBLE)
    for author, answer in {"ada": 13, "bob": 4, "cyd": 5}.items():
        write(f"class/{author}/double.py", f"def double(n): return {answer}")
    dask.add("phoenix", "--nanny", "--preload", write("deadly.py", DEADLY))
    done = cli("grade", "class", "--problem=double", "--format=json", "--cluster", dask.address)
    verdicts = {row["author"]: row["verdict"] for row in json.loads(done.stdout)["results"]}
    assert verdicts == {"ada": "JE", "bob": "AC", "cyd": "WA"}
    assert (done.returncode, "Traceback" in done.stderr) == (3, False), done.stderr


def test_a_scheduler_without_the_judge_is_named(start, write, tmp_path):
    with Dask(
        tmp_path / "dask", env={"PYTHONPATH": str(write("bare/judge.py", "").parent)}
    ) as dask:
        client = start(dask)
        assert "needs this judge installed too" in client.communicate(timeout=120)[1]
