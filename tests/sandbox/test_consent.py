"""Where isolation is not full, other people's files run only with the user's consent."""

import os
import pty
import subprocess
import sys

import pytest

from tests.conftest import DOUBLE

# As on a system without Landlock and seccomp.
UNCONFINED = (
    "from judge.sandbox.forked import ForkLauncher as L; real = L.protections; "
    "L.protections = lambda self: real(self) & frozenset()\n"
)
COMMAND = UNCONFINED + "from judge.cli import commands; commands()"


@pytest.fixture
def python(write, tmp_path):
    write("double/problem.yaml", DOUBLE)
    write("double/reference.py", "def double(n): return n * 2")
    for name in ("mine.py", "other.py", "double/submissions/accepted/mine.py"):
        write(name, "def double(n: int): return n * 2")

    def python(code, *arguments, terminal=subprocess.DEVNULL, **variables):
        return subprocess.run(
            [sys.executable, "-c", code, *arguments],
            cwd=tmp_path,
            env=os.environ | {"JUDGE_DATA_DIR": str(tmp_path / "data")} | variables,
            stdin=terminal,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE if terminal == subprocess.DEVNULL else terminal,
            text=True,
            timeout=60,
        )

    return python


@pytest.mark.parametrize(
    "words",
    [
        "run double mine.py",
        "fuzz double mine.py --inputs 3",
        "fuzz mine.py other.py --inputs 3",
        "verify double",
        "harden double --inputs 3",
    ],
)
def test_a_command_refuses_without_consent(python, words):
    ran = python(COMMAND, *words.split())
    assert ran.returncode == 2
    assert "nothing was run" in ran.stderr


def test_the_library_refuses_too_but_not_the_pytest_fixture(python):
    refused = python(UNCONFINED + "import judge; judge.run('double', 'mine.py')")
    assert "UsageError: nothing was run" in refused.stderr
    code = "from judge.pytest_plugin import Judge; Judge().assert_accepted('double', 'mine.py')"
    assert python(UNCONFINED + code).returncode == 0


def test_a_flag_or_a_variable_gives_consent_for_one_command(python):
    words = ["run", "double", "mine.py"]
    assert python(COMMAND, *words, "--isolation", "auto").returncode == 0
    assert python(COMMAND, *words, JUDGE_ALLOW_UNCONFINED="1").returncode == 0
    assert python(COMMAND, *words).returncode == 2


@pytest.mark.parametrize(("answer", "code"), [(b"y\n", 0), (b"\n", 2)])
def test_a_terminal_is_asked_and_a_yes_is_remembered(python, answer, code):
    ours, theirs = pty.openpty()
    os.write(ours, answer)
    asked = python(COMMAND, "run", "double", "mine.py", terminal=theirs)
    shown = os.read(ours, 4096)
    os.close(ours)
    os.close(theirs)
    assert b"Run solutions anyway" in shown
    assert asked.returncode == python(COMMAND, "run", "double", "mine.py").returncode == code
