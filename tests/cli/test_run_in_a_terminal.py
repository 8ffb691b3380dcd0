"""What `judge run` does differently for a person than for a pipe."""

import os
import subprocess
import sys
from contextlib import suppress

import pytest

pytestmark = pytest.mark.slow

SPEC = "function: f\nparameters: {n: int}\nreturns: int\ncases: [{input: [1]}]"
MESSAGE = " ".join(["several words"] * 12)


@pytest.fixture(autouse=True)
def problem(write):
    write("p/problem.yaml", SPEC)
    write("p/reference.py", "def f(n): return n")
    write("p/submissions/wrong_answer/more.py", "# Adds one.\ndef f(n): return n + 1")
    write("mine.py", f"def f(n): raise ValueError({MESSAGE!r})")


@pytest.mark.skipif(not hasattr(os, "openpty"), reason="needs a terminal")
def test_a_terminal_gets_long_lines_folded_and_a_pointer_to_practice(tmp_path):
    screen, terminal = os.openpty()
    command = [sys.executable, "-m", "judge", "run", "p", "mine.py"]
    shown = b""
    with subprocess.Popen(command, stdout=terminal, stderr=terminal, cwd=tmp_path):
        os.close(terminal)
        with suppress(OSError):  # as Linux ends a terminal's output
            while chunk := os.read(screen, 4096):
                shown += chunk
    os.close(screen)
    assert MESSAGE not in shown.decode()
    assert f"ValueError: {MESSAGE}" in " ".join(shown.decode().split())
    assert b"judge practice p mine.py --once" in shown


def test_a_pipe_gets_whole_lines_and_no_pointer(cli):
    done = cli("run", "p", "mine.py")
    assert f"ValueError: {MESSAGE}" in done.stdout
    assert "practice" not in done.stdout + done.stderr


def test_java_that_an_editor_saved_as_text_is_not_taken_for_python(cli, write):
    done = cli("run", "p", write("Mine.java.txt", "class Solution {}"))
    assert (done.returncode, "name it Mine.java" in done.stderr) == (2, True)
