"""Tab completion: what is offered, and what real shells make of it on a terminal."""

import os
import pty
import select
import shlex
import shutil
import subprocess
import sys

import click
import pytest

from judge.cli import completion
from tests.support.commands import COMMANDS

SPEC = """\
function: total
parameters: {n: int}
returns: int
tags: [Summing]
cases:
  - {name: "two, rows: it's $HOME", input: [1], output: 1}
  - {name: "bell\\a", input: [2], output: 2}
  - {name: random, generate: some, count: 2}
"""
SHELLS = {"bash": ["--norc"], "zsh": ["-f"], "fish": ["--no-config"]}
PATIENCE = 60
WORDS = ["word-break", "word-ladder", "word-search", "word-search-ii"]


@pytest.fixture(autouse=True)
def files(write, tmp_path):
    write("problems/total/problem.yaml", SPEC)
    write("problems/broken.yaml", "cases: [")
    for name in ("inputs", "reference", "checker"):
        write(f"problems/total/{name}.py", f"open({str(tmp_path / 'ran')!r}, 'w')")
    for name in ("word_ladder.py", "lru_cache.py", "my file.py", "attempts/a.py", "week.yaml"):
        write(name, "")
    write("own.yaml", "cases: [{name: mine, input: [3], output: 3}]")
    yield
    assert not (tmp_path / "ran").exists()


@pytest.fixture
def offered(invoke, monkeypatch):
    completion.register()

    def offered(line):
        monkeypatch.setenv("_JUDGE_LINE", f"judge {line}")
        monkeypatch.setenv("_JUDGE_COMPLETE", "bash_complete")
        items = (item.split("\t") for item in invoke("").stdout.splitlines() if item)
        return [value if kind == "plain" else f"<{kind}>" for kind, value, _ in items]

    return offered


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("s", ["show", "submit", "scoreboard", "serve"]),
        ("export g", ["gradescope"]),
        ("nonsense x", []),
        ("run --time-", ["--time-limit", "--time-scale"]),
        ("list --format ", ["table", "json", "csv", "markdown"]),
        ("doctor --isolation=p", ["portable"]),
        ("list --difficulty e", ["easy"]),
        ("list --tag sum", ["summing"]),
        ("list --tag dijk", ["dijkstra"]),
        ("list --list ", ["neetcode-150", "blind-75", "all"]),
        ("practice --topic Tr", ["trees", "tries"]),
        ("interview --topic heap", ["heap-priority-queue"]),
        ("run wo", [*WORDS, "<dir>"]),
        ("run we", ["week.yaml", "<dir>"]),
        ("run problems/", ["<file>"]),
        ("run total wo", ["<file>"]),
        ("fuzz wo", [*WORDS, "<file>"]),
        ("fuzz total wo", ["<file>"]),
        ("run total a.py --case ", ["two, rows: it's $HOME", "random 1", "random 2"]),
        ("run -j 2 total --case 'random ", ["random 1", "random 2"]),
        ("run total --cases own.yaml --case ", ["mine"]),
        ("run total --cases absent.yaml --case ", []),
        ("run broken --case ", []),
        ("run --case ", []),
    ],
)
def test_what_is_offered(offered, line, expected):
    assert offered(line) == expected


def test_ids_are_offered_wherever_a_problem_goes(offered):
    places = [
        f"{name} {param.opts[0] if isinstance(param, click.Option) else ''}"
        for name, command in COMMANDS.items()
        for param in command.params
        if "PROBLEM" in param.make_metavar(click.Context(command))
    ]
    assert {"grade --problem", "new --from", "export student ", "run "} <= set(places)
    assert [place for place in places if "total" not in offered(f"{place} tot")] == []


def test_the_first_help_names_the_command(invoke):
    assert "Turn on Tab completion" in invoke("--help").stdout


def type_into(shell, keys, folder):
    """Type each line on a terminal, and wait until the shell has run it."""
    screen, terminal = pty.openpty()
    path = f"{folder / 'bin'}{os.pathsep}{os.environ['PATH']}"
    env = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
    env |= {"PATH": path, "HOME": str(folder), "TERM": "dumb", "INPUTRC": os.devnull}
    start = "import os, sys; os.login_tty(0); os.execvp(sys.argv[1], sys.argv[1:])"
    command = [sys.executable, "-c", start, shell, *SHELLS[shell]]
    with subprocess.Popen(command, stdin=terminal, cwd=folder, env=env) as process:
        try:
            for number, line in enumerate(keys):
                os.write(screen, f"{line}\necho ready' '{number}\n".encode())
                seen = b""
                while f"ready {number}".encode() not in seen:
                    assert select.select([screen], [], [], PATIENCE)[0], seen
                    seen += os.read(screen, 4096)
        finally:
            process.kill()
            os.close(screen)
            os.close(terminal)


@pytest.mark.parametrize("shell", [name for name in SHELLS if shutil.which(name)])
@pytest.mark.slow
def test_tab_in_a_real_shell(shell, invoke, write, tmp_path):
    """The `judge` on the path completes as the real one does, and otherwise only takes notes."""
    stand_in = f"""\
        #!/bin/sh
        [ -n "$_JUDGE_COMPLETE" ] && exec {shlex.quote(sys.executable)} -m judge
        for last; do :; done
        printf '%s\\n' "${{last%/}}" >> words
    """
    write("bin/judge", stand_in).chmod(0o755)
    # Outside a test, zsh would ask what to do about folders that others can write to.
    before = "autoload -Uz compinit; compinit -u -D" if shell == "zsh" else ""
    write("script", before + invoke(f"completion {shell}").stdout)
    completed = {
        "pra": "practice",
        "run lr": "lru-cache",
        "run att": "attempts",
        "run ~/wee": str(tmp_path / "week.yaml"),
        "fuzz total my": "my file.py",
        "run total --format=j": "--format=json",
        "run total --case t": "two, rows: it's $HOME",
    }
    type_into(shell, ["source ./script", *(f"judge {keys}\t" for keys in completed)], tmp_path)
    assert (tmp_path / "words").read_text().splitlines() == list(completed.values())
