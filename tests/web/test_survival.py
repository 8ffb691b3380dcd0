"""An acknowledged submission survives kills and full disks, is judged once, and keeps its time."""

import http.client
import os
import shutil
import signal
import sqlite3
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime

import psutil
import pytest

from tests.web.running import RunningSite, from_the_manual, have_ended, wait_for
from tests.web.world import RIGHT, SQUARE, write_problems

pytestmark = pytest.mark.slow
ARRIVALS = "SELECT id, arrived FROM submissions_submission ORDER BY id"
VERDICTS = "SELECT submission_id, verdict FROM submissions_judging ORDER BY id"
NOT_SAVED = "Nothing was saved: keep your work, and try again in a minute."

# It is being judged for as long as the test wants: a box can see whether a path exists.
HELD = """\
import os, time
def double(n):
    while not os.path.exists({gate!r}):
        time.sleep(0.02)
    with open("notes", "wb") as notes:
        notes.write(bytes(1 << 20))
    return 2 * n
"""


@pytest.fixture
def gate(tmp_path):
    """The file that held submissions wait for. The problem `practice` gives them the time."""
    write_problems(tmp_path / "problems")
    spec = tmp_path / "problems/practice/problem.yaml"
    spec.write_text(spec.read_text().replace("500ms", "60s"))
    return tmp_path / "gate"


def hold(site, visitor, gate):
    """Submits, and returns once a case is running."""
    submission = visitor.submit(HELD.format(gate=str(gate)))
    wait_for(lambda: site.sql("SELECT 1 FROM submissions_judging WHERE progress != ''"))
    return submission


@contextmanager
def small_disk(folder, megabytes):
    folder.mkdir()
    mounting = ["mount", "-t", "tmpfs", "-o", f"size={megabytes}m", "tmpfs", folder]
    if os.geteuid() or subprocess.run(mounting, capture_output=True).returncode:
        pytest.skip("needs the right to mount a tmpfs")
    try:
        yield folder
    finally:
        subprocess.run(["umount", "--lazy", folder], check=True)


def fill(disk):
    with suppress(OSError), (disk / "filler").open("ab", buffering=0) as filler:
        for _ in range(shutil.disk_usage(disk).total >> 16):
            filler.write(bytes(1 << 16))
    assert shutil.disk_usage(disk).free == 0


@pytest.mark.parametrize("victims", ["server", "worker", "everything"])
def test_a_submission_survives_sigkill(victims, gate, tmp_path):
    (tmp_path / "tmp").mkdir()  # for the scratch folders that nobody is left to remove
    with RunningSite(tmp_path, env={"TMPDIR": str(tmp_path / "tmp")}) as site:
        site.add_users("ada")
        ada = site.visitor("ada")
        sent = [hold(site, ada, gate), ada.submit(SQUARE)]
        arrivals = site.sql(ARRIVALS)
        if victims == "worker":
            (worker := site.worker()).kill()
            wait_for(lambda: have_ended([worker]))
        else:
            for process in site.children() if victims == "everything" else ():
                with suppress(psutil.NoSuchProcess):  # its parent's end may have ended it
                    process.kill()
            assert site.stop(signal.SIGKILL) == -signal.SIGKILL  # and no child outlives it
            site.start()
        gate.touch()
        assert list(map(ada.verdict, sent)) == ["AC", "WA"]
        assert (site.sql(VERDICTS), site.sql(ARRIVALS)) == ([(1, "AC"), (2, "WA")], arrivals)


def test_a_kill_amid_a_rush_loses_nothing_that_was_acknowledged(tmp_path):
    acknowledged = []

    def rush(visitor):
        with suppress(OSError, http.client.HTTPException):
            for _ in range(5):
                acknowledged.append((visitor, visitor.submit(SQUARE)))

    with RunningSite(tmp_path) as site, ThreadPoolExecutor(6) as threads:
        site.add_users(*"abcdef")
        rushes = threads.map(rush, list(map(site.visitor, "abcdef")))
        wait_for(lambda: len(acknowledged) >= 8)
        site.stop(signal.SIGKILL)
        list(rushes)
        site.start()
        assert {visitor.verdict(path) for visitor, path in acknowledged} == {"WA"}
        tables = "submission", "sourcefile", "judging"
        counts = [site.sql(f"SELECT COUNT(*) FROM submissions_{it}") for it in tables]
        assert counts == [counts[0]] * 3  # none is stored in part, or twice


def test_a_background_task_ends_with_the_server_and_is_done_after_a_restart(tmp_path):
    gate = tmp_path / "gate"
    (tmp_path / "waiting.py").write_text(
        f"import os, time\ndef wait(_):\n    while not os.path.exists({str(gate)!r}):\n"
        "        time.sleep(0.02)\n"
    )
    tasks = "SELECT tries, is_finished, error FROM background_backgroundtask"
    with RunningSite(tmp_path, env={"PYTHONPATH": str(tmp_path)}) as site:
        site.python("""
            import judge.web.background.models as models, waiting
            models.BackgroundTask.queue(waiting.wait, 1)
        """)
        wait_for(lambda: site.sql(tasks) == [(1, False, "")])
        site.stop(signal.SIGKILL)
        gate.touch()
        site.start()
        wait_for(lambda: site.sql(tasks) == [(2, True, "")])


def test_a_full_data_folder_refuses_clearly_and_loses_nothing(gate, tmp_path):
    with small_disk(tmp_path / "disk", 16) as disk, RunningSite(tmp_path, data=disk / "d") as site:
        site.add_users("ada", "bob")
        ada, bob = site.visitor("ada"), site.visitor("bob")
        earlier = bob.submit(SQUARE)
        assert bob.verdict(earlier) == "WA"
        held, arrivals = hold(site, ada, gate), site.sql(ARRIVALS)
        site.sql("PRAGMA wal_checkpoint(TRUNCATE)")  # or the log would have room of its own
        fill(disk)
        wait_for(lambda: "the worker waits" in site.log or fill(disk), lambda: site.log)
        gate.touch()
        for reply in (bob.send(RIGHT), site.visitor().log_in("ada")):
            assert reply.status == 503
            assert NOT_SAVED in reply.text
        for page in ("/", "/problems/", "/problems/practice/", "/submissions/", earlier):
            assert bob.get(page).status == 200
        (disk / "filler").unlink()
        assert (ada.verdict(held), site.sql(ARRIVALS)) == ("AC", arrivals)
        assert bob.verdict(bob.submit(RIGHT)) == "AC"
        assert site.sql(VERDICTS) == [(1, "WA"), (2, "AC"), (3, "AC")]


def test_a_full_temporary_folder_only_delays_verdicts(gate, tmp_path):
    with (
        small_disk(tmp_path / "disk", 256) as disk,
        RunningSite(tmp_path, env={"TMPDIR": str(disk)}) as site,
    ):
        site.add_users("ada", "bob")
        ada, bob = site.visitor("ada"), site.visitor("bob")
        held = hold(site, ada, gate)
        fill(disk)
        gate.touch()  # now it fails to write its file, through no fault of its own
        wait_for(lambda: site.sql("SELECT tries FROM submissions_judging") == [(0,)])
        fill(disk)
        small, large = bob.submit(SQUARE), bob.send(RIGHT + "#" * 100_000)
        assert large.status == 503
        assert NOT_SAVED in large.text
        for page in ("/", "/problems/", "/problems/practice/", "/submissions/", small):
            assert bob.get(page).status == 200
        assert site.sql(VERDICTS) == [(1, "PENDING"), (2, "PENDING")]
        assert f"the worker waits, since {disk} has less than 192 MB free" in site.log
        arrivals = site.sql(ARRIVALS)
        (disk / "filler").unlink()
        assert (ada.verdict(held), bob.verdict(small)) == ("AC", "WA")
        assert site.sql(ARRIVALS) == arrivals


@pytest.mark.skipif(not shutil.which("sqlite3"), reason="sqlite3 is not installed")
def test_the_manuals_backup_of_a_running_site_can_be_restored_elsewhere(gate, tmp_path):
    with RunningSite(tmp_path) as site:
        site.add_users("ada")
        task, ada = site.add_task("ada"), site.visitor("ada")
        done = ada.submit(SQUARE, task)
        assert ada.verdict(done) == "WA"
        held = hold(site, ada, gate)
        site.shell(from_the_manual("VACUUM"), DATA=site.data, BACKUP=tmp_path / "backup")
        site.stop()
        shutil.rmtree(site.data)
        site.data = tmp_path / "restored"
        site.shell(from_the_manual('cp -a "$BACKUP"'), DATA=site.data, BACKUP=tmp_path / "backup")
        gate.touch()
        site.start()
        assert list(map(ada.verdict, (done, held, ada.submit(RIGHT, task)))) == ["WA", "AC", "AC"]


def test_a_submission_that_waits_for_a_thread_keeps_the_time_at_which_it_came(tmp_path):
    with RunningSite(tmp_path) as site:
        site.add_users(*(names := [f"user{number}" for number in range(12)]))
        visitors = list(map(site.visitor, names))
        with (
            closing(sqlite3.connect(site.data / "site.sqlite3", timeout=60)) as database,
            ThreadPoolExecutor(len(names)) as threads,
        ):
            database.execute("BEGIN IMMEDIATE")  # the first eight wait for it, in all the threads
            sent = [threads.submit(each.submit, RIGHT) for each in visitors]
            time.sleep(3)
            freed = f"{datetime.now(UTC):%Y-%m-%d %H:%M:%S.%f}"
            database.rollback()
        assert len({each.result() for each in sent}) == 12
        assert max(arrived for _, arrived in site.sql(ARRIVALS)) < freed
