import sys
from pathlib import Path
from typing import Any

import click

from judge.cli import options
from judge.cli.exits import ExitCode
from judge.cli.output import note, say, working
from judge.cli.practice_console import Console
from judge.cli.practice_loop import Loop
from judge.cli.usage import Command
from judge.engine.solutions import find_solutions
from judge.errors import UsageError
from judge.formats.catalogue import listed_problems, load_problem
from judge.practice.attempt import PracticeOptions
from judge.practice.keyboard import is_typed, listening
from judge.practice.progress import read_progress
from judge.practice.saves import watching
from judge.reports.terminal.practice import what_next
from judge.reports.terminal.style import one_line


@click.command(
    "practice",
    cls=Command,
    examples=["judge practice", "judge practice maze-ii", "judge practice maze-ii mine.py --once"],
)
@click.argument("problem", required=False, type=options.PROBLEM, callback=options.refuse_solution)
@click.argument("file", required=False, type=click.Path(path_type=Path))
@click.option("--once", is_flag=True, help="Judge the file once, and exit as `run` does.")
@click.option("--hint", is_flag=True, help="Only show the next hint.")
@click.option("--editorial", is_flag=True, help="Only show the editorial of a solved problem.")
@options.time_limit
@options.judging("ask")
def command(
    problem: str | None,
    file: Path | None,
    once: bool,
    hint: bool,
    editorial: bool,
    time_limit: float | None,
    **rest: Any,
) -> None:
    """Write a starter, show the statement, and judge the file at every save.

    FILE is by default named after the problem. With no PROBLEM, suggest the next one.
    """
    settings = PracticeOptions(**rest)
    if once + hint + editorial > 1:
        raise UsageError("give only one of --once, --hint and --editorial")
    if problem is None:
        if once or hint or editorial:
            raise UsageError("name a problem; `judge practice` alone suggests one")
        _suggest()
        return
    read_progress()  # if it cannot be kept, say so before any work is done
    with working("reading"):
        loaded = load_problem(problem, time_limit=time_limit, isolation=settings.isolation)
        desk = Console(loaded, settings)
    if hint:
        desk.show_hint()
    elif editorial:
        desk.show_editorial()
    else:
        sys.exit(_practise(desk, file or desk.exercise.default_file, once=once))


def _suggest() -> None:
    problems, errors = listed_problems()
    for error in errors:
        note(str(error))
    say(what_next(problems, read_progress()))


def _practise(desk: Console, file: Path, *, once: bool) -> ExitCode:
    is_new = desk.exercise.write_starter(file)
    [found] = find_solutions(desk.problem, [file])
    loop = Loop(desk, found, is_interactive=is_typed() and not once)
    if is_new or not once:
        desk.show_statement()
    if is_new:
        say(f"\nWrote a starter to {one_line(str(file))}", err=True)
    if once:
        loop.judge()
    else:
        with watching(file, loop.on_save), listening(loop.on_key):
            loop.run()
    return ExitCode.of([loop.verdict]) if loop.verdict else ExitCode.OK
