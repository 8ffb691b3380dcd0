"""`judge submit` and `judge login` with a real site. tests/cli/test_submit.py has faulty ones."""

import json
import os
import re
import struct
import subprocess
import sys
from contextlib import suppress

import pytest
from click.testing import CliRunner

from judge.cli.main import commands
from judge.web.accounts.tokens import issue_token
from judge.web.submissions.models import SourceFile, Submission
from tests.support.manual import ROOT
from tests.web.world import BROKEN, DAY, HOUR, RIGHT, SQUARE

fcntl, termios = pytest.importorskip("fcntl"), pytest.importorskip("termios")

CRASHING = "def double(n):\n    print('\\x1b[2Jé', n)\n    return 4 // n * n\n"
CLUMSY = "import os\n\ndef double(n, seen=[]):\n    seen.append(n)\n    return 2 * n\n"


@pytest.fixture(autouse=True)
def logged_in(live_server, working, world, monkeypatch, tmp_path):
    monkeypatch.setenv("JUDGE_URL", live_server.url)
    monkeypatch.setenv("JUDGE_TOKEN", issue_token(world.student))
    monkeypatch.setattr("judge.cache.config_folder", lambda: tmp_path / "config")


def judge(*words, **options):
    return CliRunner().invoke(commands, list(map(str, words)), color=True, **options)


def without_measures(text):
    text = re.sub(r'("cpu_ms": |"memory_kb": )[\d.]+', r"\1", text)  # JSON
    text = re.sub(r"(?m)^((?:[^,\n]*,){4})[\d.]+,\d+,", r"\1", text)  # CSV
    text = re.sub(r"\d+ (ms|MB)|[\d.]+ s\b", "", text)
    return re.sub(r"(?m)^\|.*", lambda row: re.sub(r"[ -]+", " ", row[0]), text)  # Markdown


@pytest.mark.parametrize(
    ("code", "exit_code", "sign"),
    [
        (CLUMSY, 0, "Review"),
        (SQUARE, 1, "Smallest failing case"),
        (CRASHING, 1, "ZeroDivisionError"),
        (BROKEN, 1, "SyntaxError"),
    ],
    ids=["right", "wrong", "crashing", "unloadable"],
)
def test_it_prints_what_run_prints(write, code, exit_code, sign):
    file = write("my work/café.py", code.encode())
    for form in ("json", "csv", "markdown", "table"):
        ran, sent = (judge(verb, "practice", file, "--format", form) for verb in ("run", "submit"))
        assert (ran.exit_code, sent.exit_code) == (exit_code, exit_code), sent.stderr
        assert without_measures(sent.stdout) == without_measures(ran.stdout)
    assert sign in sent.stdout
    assert "\x1b[1m" in sent.stdout


def on_terminal(columns, *words):
    """Returns what a command prints on a terminal, where no part of the extra can be imported."""
    reader, terminal = os.openpty()
    fcntl.ioctl(terminal, termios.TIOCSWINSZ, struct.pack("HHHH", 24, columns, 0, 0))
    code = (
        "import sys; sys.modules.update(django=None, ninja=None, pydantic=None)\n"
        "from judge.__main__ import main; main()"
    )
    command, printed = [sys.executable, "-c", code, *words], b""
    with subprocess.Popen(command, stdout=terminal), open(reader, "rb", 0) as screen:
        os.close(terminal)
        with suppress(OSError):
            while more := screen.read(4096):
                printed += more
    return printed.decode()


@pytest.mark.slow
def test_a_maze_is_drawn_in_the_terminals_width_and_colours(monkeypatch):
    monkeypatch.delenv("NO_COLOR", raising=False)
    file = ROOT / "problems/maze-ii/submissions/wrong_answer/walks.py"
    seen = set()
    for columns in (44, 150):
        ran, sent = (on_terminal(columns, verb, "505", file) for verb in ("run", "submit"))
        (head, _, body), (own_head, _, own_body) = (it.partition("examples") for it in (sent, ran))
        assert without_measures(body) == without_measures(own_body)
        # Where the headline breaks depends on the digits of its time.
        assert len({without_measures(" ".join(it.split())) for it in (head, own_head)}) == 1
        assert head.count("\n") > 1 or columns > 44
        assert "\x1b[31m" in sent
        assert "┌" in sent
        seen.add(without_measures(sent))
    assert len(seen) == 2


def test_it_sends_the_modules_in_use_and_nothing_else(write):
    for name in ("lib/twice.py", "unused.py", "main.py", "notes.txt", ".env"):
        write(name, RIGHT)
    write("lib/__init__.py", "")
    assert judge("submit", "practice", write("a.py", "from lib.twice import double")).exit_code == 0
    names = SourceFile.objects.values_list("name", flat=True)
    assert sorted(names) == ["a.py", "lib/__init__.py", "lib/twice.py"]


def test_it_says_where_the_file_went(world, write, live_server):
    def said(*words):
        sent = judge("submit", *words, write("mine.py", RIGHT))
        assert sent.exit_code == 0, sent.stderr
        assert f"{live_server.url}/submissions/{Submission.objects.latest('pk').pk}/" in sent.stderr
        return sent.stderr

    task, sets = world.task, world.course.problem_sets
    assert "submitted Double to Week One (Algorithms Alpha)" in said("double")
    assert "does not count" in said(f"{live_server.url}/tasks/{task.pk}/", "--examples")
    sets.update(start=world.now - DAY, deadline=world.now - HOUR, late_percent=10)
    assert "submitted Double LATE to Week One" in said(f"tasks/{task.pk}")
    sets.update(late_percent=100)
    first, last = said("double").splitlines()
    assert "as practice, not to any assignment" in first
    assert re.fullmatch(r"judge: Week One closed at .* NOT count\.", last)
    refused = judge("submit", f"tasks/{task.pk}", write("mine.py", RIGHT))
    assert (refused.exit_code, refused.stdout) == (2, "")
    assert "Week One closed at" in refused.stderr


def test_marked_work_is_replaced_only_by_force(world, write):
    first, file = world.send(world.student, RIGHT).submission, write("mine.py", RIGHT)
    given = {"member": world.member(world.student), "points": 8, "out_of": 10}
    world.task.rubric.create(name="Clarity", points=10).marks.create(submission=first, **given)
    world.course.problem_sets.update(is_released=True)
    refused = judge("submit", "double", file)
    assert (refused.exit_code, Submission.objects.count()) == (2, 1)
    assert ("lose its rubric points" in refused.stderr, "--force" in refused.stderr) == (True, True)
    assert judge("submit", "double", file, "--examples").exit_code == 0
    assert judge("submit", "double", file, "--force").exit_code == 0
    assert Submission.objects.filter(kind="full").count() == 2


def test_a_login_is_checked_saved_used_and_forgotten(live_server, write, tmp_path, monkeypatch):
    token, saved = os.environ["JUDGE_TOKEN"], tmp_path / "config" / "login.json"
    monkeypatch.delenv("JUDGE_URL")
    monkeypatch.delenv("JUDGE_TOKEN")
    wrong = judge("login", live_server.url, input="judge_wrong\n")
    assert (wrong.exit_code, saved.exists()) == (2, False)
    assert "does not know this token" in wrong.stderr
    for _ in ("new", "replacing a file that others could read"):
        right = judge("login", f"{live_server.url}/", input=f"{token}\n")
        assert saved.stat().st_mode & 0o777 == 0o600
        saved.chmod(0o644)
    assert "as student" in right.stdout
    assert token not in right.output
    assert json.loads(saved.read_text()) == {"format": 1, "url": live_server.url, "token": token}
    assert judge("submit", "practice", write("mine.py", RIGHT)).exit_code == 0
    assert (judge("login", "--forget").exit_code, saved.exists()) == (0, False)
    assert "not logged in" in judge("submit", "practice", tmp_path / "mine.py").stderr
