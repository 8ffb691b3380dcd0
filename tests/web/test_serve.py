"""`judge serve` as its administrator meets it."""

import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import sysconfig
import tempfile
from contextlib import ExitStack
from pathlib import Path

import psutil
import pytest

import judge
from judge.web import receiving
from tests.support.dask import Dask
from tests.support.sandbox import REFUSING
from tests.web.running import RunningSite, wait_for
from tests.web.world import RIGHT, SQUARE

pytestmark = pytest.mark.slow
ENDLESS = "def double(n):\n    while True:\n        pass\n"


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    folder = tmp_path_factory.mktemp("served")
    (folder / "data").mkdir()
    (folder / "data").chmod(0o755)
    with RunningSite(folder) as site:
        site.add_users("ada")
        yield site


def refusal(done):
    """Returns the one line with which a command refused."""
    assert (done.returncode, done.stdout) == (2, ""), done.stderr
    [line] = done.stderr.splitlines()
    return line


def test_the_first_start_says_where_everything_is(served):
    assert served.url.startswith("http://127.0.0.1:")
    assert f"The data folder is {served.data}\n" in served.output
    link = re.search(rf"administrator: {served.url}(/\S+)\n", served.output)[1]
    assert 'type="password"' in served.visitor().get(link).text
    ada = served.visitor("ada")
    assert [ada.verdict(ada.submit(code)) for code in (RIGHT, SQUARE)] == ["AC", "WA"]


def test_the_data_is_closed_to_other_users(served):
    paths = [served.data, served.data / "secret-key", *served.data.glob("site.sqlite3*")]
    assert [path.stat().st_mode & 0o077 for path in paths] == [0] * 5


def test_loopback_answers_only_to_its_own_names(served):
    def reply(name):
        return served.visitor().get("/login/", {"Host": f"{name}:{served.port}"})

    assert reply("localhost").status == 200
    assert reply("rebound.example").status == 400
    assert "does not answer to this name" in reply("rebound.example").text


def test_a_folder_or_a_port_in_use_is_refused(served, cli):
    held = refusal(cli("serve", "--data", served.data, "--port", 0))
    assert held == f"judge: another `judge serve` is using {served.data}"
    taken = refusal(cli("serve", "--data", "other", "--port", served.port))
    assert f"port {served.port}: another program is using that port" in taken


def test_a_folder_that_cannot_be_used_is_refused(served, cli, tmp_path):
    (tmp_path / "newer").mkdir()
    served.sql(f"VACUUM INTO '{tmp_path}/newer/site.sqlite3'")
    RunningSite(tmp_path, data=tmp_path / "newer").sql(
        "INSERT INTO django_migrations (app, name, applied) VALUES ('courses', '9999_x', '2030')"
    )
    assert "a newer release" in refusal(cli("serve", "--data", "newer", "--port", 0))
    (tmp_path / "newer/site.sqlite3").write_text("This is no database. " * 100)
    assert "file is not a database" in refusal(cli("serve", "--data", "newer", "--port", 0))
    tmp_path.chmod(0o1777)
    assert "shared between users" in refusal(cli("serve", "--data", ".", "--port", 0))
    assert tmp_path.stat().st_mode & 0o7777 == 0o1777


def test_no_command_upgrades_the_database_under_a_running_server(served, cli):
    row = "django_migrations WHERE app = 'sessions'"
    [(name,)] = served.sql(f"SELECT name FROM {row}")
    served.sql(f"DELETE FROM {row}")  # as if this release had a migration that the server's lacks
    done = cli("accounts", "add", "bob", "--data", served.data)
    served.sql(f"INSERT INTO django_migrations VALUES (NULL, 'sessions', '{name}', '2020-01-01')")
    assert "an older release is serving" in refusal(done)


def test_it_does_not_start_without_full_isolation(tmp_path):
    code = f"{REFUSING.format('landlock')}\nfrom judge.__main__ import main; main()"
    command = [sys.executable, "-c", code, "serve", "--data", tmp_path, "--port", "0"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert "it needs full isolation" in refusal(done)


@pytest.mark.parametrize(
    "url", ["judge.example", "ftp://a.example", "https://a.example/judge", "https://a:b", "http://"]
)
def test_a_url_that_is_not_only_an_origin_is_refused(url, cli):
    done = cli("serve", "--url", url, "--check")
    assert done.returncode == 2
    assert "expected an address with no path" in done.stderr


def test_every_address_is_served_with_a_notice(tmp_path):
    with RunningSite(tmp_path, "--host", "0.0.0.0") as site:
        assert "plain HTTP" in site.log
        assert site.visitor().get("/login/", {"Host": "lab-3.example:8000"}).status == 200


def test_ipv6_is_served(tmp_path):
    with RunningSite(tmp_path, "--host", "::1") as site:
        assert site.url.startswith("http://[::1]:")
        site.add_users("ada")
        assert site.visitor("ada").get("/").status == 200
        assert site.log == ""


def test_ctrl_c_and_sigterm_stop_it_cleanly_and_blame_nobody(tmp_path):
    (tmp_path / "tmp").mkdir()
    with RunningSite(tmp_path, env={"TMPDIR": str(tmp_path / "tmp")}) as site:
        site.add_users("ada", is_superuser=True)
        ada = site.visitor("ada")
        for send, number in ((os.killpg, signal.SIGINT), (os.kill, signal.SIGTERM)):
            site.sql("DELETE FROM submissions_judging")
            ada.submit(ENDLESS)
            wait_for(lambda: site.sql("SELECT 1 FROM submissions_judging WHERE worker != ''"))
            children = site.children()
            send(site.process.pid, number)
            assert site.process.wait(120) == 0
            assert not any(each.is_running() for each in children)
            site.stop()
            rows = site.sql("SELECT verdict, tries, leased_until IS NULL FROM submissions_judging")
            assert rows in ([("PENDING", 0, True)], [("TLE", 1, False)])
            assert (site.log, list((tmp_path / "tmp").iterdir())) == ("", [])
            assert "administrator" not in site.start().output


def test_a_start_clears_expired_sessions_and_renews_changed_static_files(tmp_path):
    def sheet():
        return re.search(r'"(/static/\S+/site.css)"', site.visitor().get("/login/").text)[1]

    with RunningSite(tmp_path) as site:
        before = sheet()
        assert "max-age=31536000" in site.visitor().get(before).headers["Cache-Control"]
        site.stop()
        site.sql(
            "INSERT INTO django_session VALUES ('a', '', '2001-01-01'), ('b', '', '2999-01-01')"
        )
        site.start()
        wait_for(lambda: site.sql("SELECT session_key FROM django_session") == [("b",)])
        assert sheet() == before
        site.stop()
        # An upgrade, which leaves the checkout alone: another copy of the judge comes first.
        shutil.copytree(judge.__path__[0], tmp_path / "new/judge")
        (tmp_path / "new/judge/web/pages/static/pages/site.css").write_text("/* new */")
        site.env["PYTHONPATH"] = str(tmp_path / "new")
        site.start()
        assert sheet() != before
        assert site.visitor().get(sheet()).text == "/* new */"


def test_strangers_bodies_take_up_only_so_much(served):
    def held():
        files = (Path(f"/proc/{server.pid}/fd", name) for name in os.listdir(descriptors))
        return sum(it.stat().st_size for it in files if it.exists() and not it.stat().st_nlink)

    server, piece = psutil.Process(served.process.pid), bytes(1 << 20)
    descriptors, memory = f"/proc/{server.pid}/fd", server.memory_info().rss
    head = b"POST /login/ HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n"
    with ExitStack() as stack:
        senders = [
            stack.enter_context(socket.create_connection(("127.0.0.1", served.port), 120))
            for _ in range(5)
        ]
        for sender in senders[:4]:  # each stops a byte short of its end
            sender.sendall(head % (100 * len(piece) + 1))
            for _ in range(100):
                sender.sendall(piece)
        assert 100 << 20 < held() <= receiving.MAX_BYTES
        assert server.memory_info().rss - memory < 50 << 20
        assert served.visitor("ada").get("/").status == 200
        senders[3].sendall(b"0")
        reply = stack.enter_context(senders[3].makefile()).read()
        assert " 503 " in reply
        assert "no room for so large a request" in reply
        senders[4].sendall(head % (1 << 40))
        assert b" 413 " in senders[4].recv(100)
    wait_for(lambda: held() == 0)
    ada = served.visitor("ada")
    assert ada.verdict(ada.submit(RIGHT + "#" * 200_000)) == "AC"


READER = """\
import os
def double(n):
    assert open({control!r}).read() == "open"
    assert not [name for name in os.environ if "DATABASE" in name or "SITE" in name]
    for path in {secrets!r}:
        try:
            open(path).close()
        except PermissionError:
            continue
        return 0
    return 2 * n
"""


@pytest.fixture
def among(request):
    """A new folder in one that boxes may read. It is removed afterwards."""
    if not os.access(request.param, os.W_OK):
        pytest.skip(f"needs to write to {request.param}")
    with tempfile.TemporaryDirectory(prefix="judge-test-", dir=request.param) as folder:
        yield Path(folder)


@pytest.mark.parametrize("among", [sysconfig.get_path("purelib")], indirect=True, ids=["packages"])
def test_no_box_reads_the_site_among_the_packages(among):
    (among / "control").write_text("open")
    names = "data/secret-key", "data/site.sqlite3", "problems/exam/reference.py"
    code = READER.format(control=f"{among}/control", secrets=[f"{among}/{it}" for it in names])
    with RunningSite(among) as site:
        site.add_users("ada")
        ada = site.visitor("ada")
        assert ada.verdict(ada.submit(code)) == "AC"


@pytest.mark.parametrize("among", ["/usr/local/include"], indirect=True, ids=["headers"])
def test_no_compiler_reads_the_site_among_its_folders(among):
    code = '#include "{}"\nclass Solution {{}};\n'.format
    (among / "control").write_text("#error READABLE\n")
    with RunningSite(among) as site:
        site.add_users("ada")
        ada = site.visitor("ada")

        def message(name):
            return ada.result(ada.submit(code(among / name), "/problems/two-sum/", language="cpp"))

        assert "READABLE" in message("control")
        assert "Permission denied" in message("data/secret-key")
        assert "Permission denied" in message("problems/exam/reference.py")


def test_a_wrong_cluster_is_an_error_at_the_start(cli):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{unused.getsockname()[1]}"
        done = cli("serve", "--data", "data", "--port", 0, "--cluster", address)
    assert (
        refusal(done) == f"judge: cannot reach a Dask scheduler at {address}: nothing answers there"
    )


def test_a_lost_scheduler_loses_nothing_and_marks_nobody(tmp_path):
    with Dask(tmp_path / "dask") as first:
        worker = first.add("one")
        first.wait_for_workers(1)
        with RunningSite(tmp_path, "--cluster", first.file) as site:
            site.add_users("ada")
            ada = site.visitor("ada")
            assert ada.verdict(ada.submit(RIGHT)) == "AC"
            worker.send_signal(signal.SIGSTOP)  # so that the next is on its way, and stays so
            sent = [ada.submit(SQUARE)]
            wait_for(lambda: site.sql("SELECT 1 FROM submissions_judging WHERE id = 2 AND tries"))
            first.kill(first.scheduler)
            first.kill(worker)
            sent.append(ada.submit(RIGHT))
            wait_for(lambda: "lost the Dask scheduler" in site.log, lambda: site.log)
            first.file.unlink()
            with Dask(tmp_path / "dask") as second:
                second.add("two")
                assert list(map(ada.verdict, sent)) == ["WA", "AC"]
            assert site.sql("SELECT tries FROM submissions_judging") == [(1,)] * 3
            assert "Traceback" not in site.log
