"""Where isolation is not full, other people's files run only with the user's consent."""

import os
import pty
import sys

import pytest
from click.testing import CliRunner

import judge
from judge.cli.main import commands
from judge.pytest_plugin import Judge
from judge.sandbox.forked import ForkLauncher
from tests.support.sandbox import spec

VARIABLE = "JUDGE_ALLOW_UNCONFINED"
RUN = "run double mine.py"


@pytest.fixture(autouse=True)
def unconfined_system(write, tmp_path, monkeypatch):
    """Act as a system without Landlock and seccomp, on which nobody has agreed yet."""
    write("double/problem.yaml", spec())
    for name in ("mine", "other", "double/reference", "double/submissions/accepted/mine"):
        write(f"{name}.py", "def double(n: int): return n * 2")
    protections = ForkLauncher.protections
    monkeypatch.setattr(ForkLauncher, "protections", lambda self: protections(self) & frozenset())
    monkeypatch.setenv("JUDGE_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.setenv(VARIABLE, "")
    monkeypatch.chdir(tmp_path)


def command(words, **variables):
    return CliRunner().invoke(commands, words, env=variables)


@pytest.mark.parametrize(
    "words",
    [
        RUN,
        "fuzz double mine.py --inputs 3",
        "fuzz mine.py other.py --inputs 3",
        "verify double",
        "harden double --inputs 3",
    ],
)
def test_a_command_refuses_without_consent(words):
    ran = command(words)
    assert ran.exit_code == 2
    assert "nothing was run" in ran.stderr


def test_the_library_refuses_too_but_not_the_pytest_fixture():
    with pytest.raises(judge.UsageError, match="nothing was run"):
        judge.run("double", "mine.py")
    Judge().assert_accepted("double", "mine.py")


def test_a_flag_or_a_variable_gives_consent_for_one_command():
    assert command(f"{RUN} --isolation auto").exit_code == 0
    assert command(RUN, **{VARIABLE: "1"}).exit_code == 0
    assert command(RUN).exit_code == 2


@pytest.mark.parametrize(("answer", "code"), [(b"y\n", 0), (b"\n", 2)])
def test_a_terminal_is_asked_and_a_yes_is_remembered(monkeypatch, answer, code):
    ours, theirs = pty.openpty()
    with (
        open(ours, "r+b", buffering=0) as terminal,
        open(theirs) as stdin,
        open(os.dup(theirs), "w") as stderr,
        monkeypatch.context() as patch,
    ):
        patch.setattr(sys, "stdin", stdin)
        patch.setattr(sys, "stderr", stderr)
        terminal.write(answer)
        with pytest.raises(SystemExit) as asked:
            commands(RUN.split())
        assert b"Run solutions anyway" in terminal.read(4096)
    assert asked.value.code == command(RUN, **{VARIABLE: ""}).exit_code == code
