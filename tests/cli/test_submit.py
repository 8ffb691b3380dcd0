"""`judge submit` with a site that misbehaves. tests/web/test_submit.py has the real one."""

import json
import socket
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from click.testing import CliRunner

from judge.cli.main import commands
from judge.errors import UsageError
from judge.remote.login import Login, login_file, read_url, save

TOKEN = "judge_secret"
PROBLEM = {"id": "double", "task": 3, "closed": "", "modules": []}
QUEUED = {
    "id": 7,
    "title": "Double",
    "course": "A",
    "problem_set": "One",
    "is_late": False,
    "verdict": "PENDING",
    "cases_done": 0,
    "cases": 0,
    "ahead": 0,
    "retry_seconds": 0,
}
JUDGED = QUEUED | {"verdict": "AC", "report": "AC"}
HANG_UP = b""


def answer(status, body="", *headers):
    content = body if isinstance(body, str) else json.dumps(body)
    lines = [f"HTTP/1.1 {status} X", f"Content-Length: {len(content)}", *headers, "", content]
    return "\r\n".join(lines).encode()


def refusal(status, detail, *headers):
    return answer(status, {"format": 1, "detail": detail}, *headers)


SENT = answer(200, PROBLEM), answer(201, QUEUED)


class Scripted(BaseHTTPRequestHandler):
    """Gives the server's `answers` in turn, and hangs up after one that does not end."""

    protocol_version = "HTTP/1.1"

    def respond(self):
        self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.server.requests.append(self.command)
        self.server.clients.add(self.client_address)
        self.wfile.write(data := self.server.answers.pop(0) if self.server.answers else HANG_UP)
        self.close_connection = not data.endswith(b"}")

    do_GET = do_POST = respond  # noqa: N815


@pytest.fixture
def site(monkeypatch, tmp_path):
    with ThreadingHTTPServer(("127.0.0.1", 0), Scripted) as server:
        server.answers, server.requests, server.clients = [], [], set()
        server.url = f"http://127.0.0.1:{server.server_port}"
        monkeypatch.setenv("JUDGE_URL", server.url)
        monkeypatch.setenv("JUDGE_TOKEN", TOKEN)
        monkeypatch.setattr("judge.cache.config_folder", lambda: tmp_path / "config")
        monkeypatch.setattr("judge.remote.site._SOONEST_RETRY", 0.001)
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


@pytest.fixture
def submit(site, write):
    def submit(*answers, form="table"):
        site.answers += answers
        words = ["submit", "double", str(write("mine.py", "pass")), "--format", form]
        outcome = CliRunner().invoke(commands, words, color=True)
        assert TOKEN not in outcome.output
        assert "Traceback" not in outcome.output
        return outcome

    return submit


@pytest.mark.parametrize(("verdict", "exit_code"), [("AC", 0), ("TLE", 1), ("JE", 3), ("NEW", 3)])
def test_one_connection_brings_the_verdict(site, submit, verdict, exit_code):
    outcome = submit(*SENT, answer(200, QUEUED), answer(200, JUDGED | {"verdict": verdict}))
    assert outcome.exit_code == exit_code
    assert (site.requests, len(site.clients)) == (["GET", "POST", "GET", "GET"], 1)


@pytest.mark.parametrize(
    ("first", "exit_code", "message"),
    [
        (refusal(401, "No."), 2, "does not know this token"),
        (refusal(429, "Too many.", "Retry-After: 60"), 2, "Too many. Try again in 60 s."),
        (refusal(400, f"Bad\x1b[2J\n{TOKEN}."), 2, "Bad [2J [token]."),
        (refusal(503, "The disk is full."), 3, "The disk is full."),
        (answer(502, "<h1>Bad gateway</h1>"), 3, "is down"),
        (HANG_UP, 3, "stopped answering"),
        (answer(200, "<h1>Welcome</h1>"), 2, "not the address of a judge site"),
        (answer(200, {"id": 5}), 2, "not the address of a judge site"),
        (answer(404, {"detail": "Not Found"}), 2, "not the address of a judge site"),
        (answer(401, "Who are you?"), 2, "not the address of a judge site"),
        (b"SSH-2.0-Something\r\n", 2, "not the address of a judge site"),
        (answer(307, "", "Location: /elsewhere"), 2, "redirects to /elsewhere"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_answer_gets_a_plain_message(site, submit, first, exit_code, message):
    outcome = submit(first)
    assert (outcome.exit_code, outcome.stdout, site.requests) == (exit_code, "", ["GET"])
    assert message in outcome.stderr


def test_a_site_that_is_not_there_is_a_failure(submit, monkeypatch):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("JUDGE_URL", f"http://127.0.0.1:{deaf.getsockname()[1]}")
        outcome = submit()
    assert outcome.exit_code == 3
    assert "cannot reach" in outcome.stderr


@pytest.mark.parametrize("lost", [HANG_UP, answer(504), SENT[1][:-5]], ids=["no", "504", "half"])
def test_a_post_without_an_answer_is_not_repeated(site, submit, lost):
    outcome = submit(SENT[0], lost)
    assert (outcome.exit_code, site.requests) == (3, ["GET", "POST"])
    assert "may have arrived" in outcome.stderr


def test_the_wait_outlasts_an_outage(site, submit):
    outage = HANG_UP, answer(502), refusal(503, "No database."), answer(200, JUDGED)[:-5]
    outcome = submit(*SENT, *outage, answer(200, JUDGED))
    assert (outcome.exit_code, outcome.stdout, site.requests.count("POST")) == (0, "AC\n", 1)
    assert outcome.stderr.count("your file is safe") == 1


def interrupt(_):
    raise KeyboardInterrupt


@pytest.mark.parametrize(
    ("name", "value", "exit_code"), [("_PATIENCE_SECONDS", -1, 3), ("sleep", interrupt, 130)]
)
def test_the_submission_stands_if_the_wait_ends(site, submit, monkeypatch, name, value, exit_code):
    monkeypatch.setattr(f"judge.remote.site.{name}", value)
    outcome = submit(*SENT)
    assert outcome.exit_code == exit_code
    assert f"stands, and its verdict will be at {site.url}/submissions/7/" in outcome.stderr


@pytest.mark.parametrize(
    ("form", "shown"),
    [
        ("table", "\x1b[31mred\\x1b[8m\\x1b]0;title\\x07\\r\\x9b\x1b[0m\n"),
        ("csv", "\\x1b[31mred\\x1b[8m\\x1b]0;title\\x07\\r\\x9b\n"),
    ],
)
def test_the_site_cannot_drive_the_terminal(submit, monkeypatch, form, shown):
    monkeypatch.delenv("NO_COLOR", raising=False)
    text = "\x1b[31mred\x1b[8m\x1b]0;title\x07\r\x9b"
    queued, judged = QUEUED | {"problem_set": text}, JUDGED | {"report": text}
    outcome = submit(SENT[0], answer(201, queued), answer(200, judged), form=form)
    assert outcome.stdout == shown
    assert outcome.stderr.rstrip("\n").isprintable()


def test_a_token_goes_only_to_its_own_site(site, submit, monkeypatch):
    save(Login(site.url, TOKEN))
    monkeypatch.delenv("JUDGE_URL")
    assert "JUDGE_URL, the address of its site, is not" in submit().stderr
    monkeypatch.delenv("JUDGE_TOKEN")
    monkeypatch.setenv("JUDGE_URL", f"{site.url}/another")
    assert "not logged in" in submit().stderr
    assert site.requests == []
    monkeypatch.setenv("JUDGE_URL", f"{site.url.upper()}/")
    assert submit(*SENT, answer(200, JUDGED)).exit_code == 0


@pytest.mark.parametrize("change", [('"format": 1', '"format": 2'), ("}", ""), ("url", "site")])
def test_an_unreadable_login_is_named(site, submit, monkeypatch, change):
    monkeypatch.delenv("JUDGE_TOKEN")
    save(Login(site.url, TOKEN))
    login_file().write_text(login_file().read_text().replace(*change))
    assert "login.json is damaged, or is from a later version" in submit().stderr


def test_a_token_that_no_header_can_carry_is_not_printed(site, submit, monkeypatch):
    monkeypatch.setenv("JUDGE_TOKEN", f"{TOKEN}\nX: é")
    assert (submit().exit_code, site.requests) == (2, [])


def test_an_address_has_one_spelling():
    assert read_url(" HTTPS://Judge.Example:443/ ") == "https://judge.example"
    assert read_url("http://[::1]:8000/x/?y#z") == "http://[::1]:8000/x"
    for bad in (
        TOKEN,
        "ftp://a",
        "http://",
        "http://a:x",
        "http://[",
        "http://a b",
        "http://u:p@a",
    ):
        with pytest.raises(UsageError, match="must look like"):
            read_url(bad)
