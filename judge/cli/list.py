import sys

import click

from judge.cli import options
from judge.cli.exits import ExitCode
from judge.cli.output import note, say, width
from judge.cli.usage import Command
from judge.errors import UsageError
from judge.formats.catalogue import listed_problems
from judge.model.problem import Difficulty
from judge.practice.progress import read_progress
from judge.reports.tables import Format
from judge.reports.terminal.catalogue import listing
from judge.text import suggestion


@click.command("list", cls=Command, examples=["judge list --tag grid --difficulty easy"])
@click.option(
    "--tag",
    "tags",
    metavar="TAG",
    multiple=True,
    shell_complete=options.completer("tags"),
    help="Only problems with this tag; if repeated, with all of them.",
)
@click.option(
    "--difficulty",
    "difficulties",
    type=click.Choice(Difficulty, case_sensitive=False),
    metavar="LEVEL",
    multiple=True,
    help=f"Only problems at this level ({', '.join(Difficulty)}); may be repeated.",
)
@options.output_format
def command(tags: list[str], difficulties: list[Difficulty], form: Format) -> None:
    """List the problems in ./problems and the bundled ones, and which you have solved."""
    problems, errors = listed_problems()
    try:
        progress = read_progress()
    except UsageError as error:
        progress = None
        errors.append(error)
    for fault in errors:
        note(str(fault))
    known = {tag.lower() for each in problems for tag in each.display.tags}
    for tag in map(str.lower, tags):
        if tag not in known:
            raise UsageError(f"there is no tag '{tag}'{suggestion(tag, known)}")
        problems = [each for each in problems if tag in map(str.lower, each.display.tags)]
    if difficulties:
        problems = [each for each in problems if each.display.difficulty in difficulties]
    room = width() if sys.stdout.isatty() else None  # a pipe gets all, for `grep`
    say(listing(problems, progress, form, room))
    sys.exit(ExitCode.USAGE if errors else ExitCode.OK)
