"""Every command's options side by side: in the help, and in the manual."""

import re
import shlex
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

import click
import pytest

from judge.cli.exits import ExitCode
from judge.verdicts import Reason, Verdict
from tests.support.commands import COMMANDS
from tests.support.doubling import DOUBLE

PAGE = (Path(__file__).parents[2] / "docs/reference/commands.md").read_text(encoding="utf-8")

OPTIONS = [
    (name, option)
    for name, command in COMMANDS.items()
    for option in command.params
    if isinstance(option, click.Option)
]


def rows(heading):
    """Return the cells of the table under a heading."""
    section = PAGE.partition(f"# {heading}\n")[2].partition("\n#")[0]
    return [line[2:-2].split(" | ") for line in section.splitlines() if line.startswith("| `")]


def quoted(cell):
    return re.findall("`(.*?)`", cell)


def test_the_page_has_exactly_the_verdicts_and_exit_codes():
    assert {name for row in rows("Verdicts") for name in quoted(row[0])} == set(Verdict)
    assert all(f"`{reason}`" in PAGE for reason in Reason)
    assert {int(row[0].strip("`")) for row in rows("Exit codes")} == set(ExitCode)


def test_a_flag_is_the_same_in_every_command():
    looks = defaultdict(set)
    for name, option in OPTIONS:
        usage, text = option.get_help_record(click.Context(COMMANDS[name]))
        meaning = "" if "-o" in option.opts else text.partition("[default")[0]
        looks[option.opts[-1]].add((usage, meaning, option.type.name))
    assert {flag: seen for flag, seen in looks.items() if len(seen) > 1} == {}


@pytest.mark.parametrize("name", COMMANDS)
def test_a_help_lists_every_option_and_ends_in_examples_that_parse(invoke, name):
    text, _, examples = invoke(f"{name} --help").stdout.partition("\nExample")
    listed = re.findall(r"^  (?:-\w, )?(--[\w-]+)(?: \S+)?(?:  |$)", text, re.MULTILINE)
    assert sorted(listed) == sorted(option.opts[-1] for owner, option in OPTIONS if owner == name)
    assert examples
    for line in examples.splitlines()[1:]:
        assert line.startswith(f"  judge {name}")
        words = shlex.split(re.split(" >>? ", line.removeprefix(f"  judge {name}"))[0])
        COMMANDS[name].make_context(name, words)


@pytest.mark.parametrize("flag", ["--jobs", "--time-scale", "--time-limit", "--seconds", "--seed"])
@pytest.mark.parametrize("value", ["-1", "nan", "inf", "many"])
def test_a_bad_number_is_refused_by_its_flag_everywhere(invoke, flag, value):
    names = [name for name, option in OPTIONS if flag in option.opts]
    assert names
    for name in names:
        outcome = invoke(f"{name} {flag}={value}")
        assert outcome.returncode == 2
        assert re.search(f"{flag}': expected .*, found '{value}'", outcome.stderr)


@pytest.mark.parametrize(("typed", "seconds"), [("7200", 7200), ("2s", 2), ("10min", 600)])
def test_a_search_time_may_have_a_unit(typed, seconds):
    ctx = COMMANDS["fuzz"].make_context("fuzz", ["a.py", "--seconds", typed])
    assert ctx.params["seconds"] == seconds


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("rnu", "run"), ("practise", "practice"), ("test", "run"), ("export studnet", "student")],
)
def test_a_mistyped_command_suggests_the_right_one(invoke, typed, meant):
    outcome = invoke(typed)
    assert outcome.returncode == 2
    assert f"did you mean '{meant}'?" in outcome.stderr.lower()


@pytest.mark.parametrize(
    ("line", "unwanted"),
    [
        ("--help", {"judge.cli.run", "judge.engine"}),
        ("run --help", {"click.shell_completion", "judge.cli.candidates", "yaml", "rich"}),
    ],
)
def test_a_start_imports_only_what_it_needs(line, unwanted):
    assert not imported_by(*line.split()) & unwanted


def test_a_repeated_run_imports_no_reader_of_files(write):
    write("double/statement.md", "Double the number, café or not.")
    files = write("double/problem.yaml", DOUBLE), write("a.py", "def double(n): return 2 * n")
    assert imported_by("run", *files) >= {"chardet", "yaml"}
    assert not imported_by("run", *files) & {"chardet", "yaml", "jsonschema"}


def imported_by(*arguments):
    code = (
        "import atexit, sys; atexit.register(lambda: print(*sys.modules, file=sys.stderr))\n"
        "from judge.__main__ import main; main()"
    )
    ran = subprocess.run([sys.executable, "-c", code, *arguments], capture_output=True, check=True)
    imported = set(ran.stderr.decode().split())
    assert "judge.cli" in imported
    return imported
