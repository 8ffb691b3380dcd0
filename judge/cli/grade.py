import sys
from typing import Any

import click

from judge.cli import options
from judge.cli.exits import ExitCode
from judge.cli.output import say, working
from judge.grading.grading import grade
from judge.reporting.documents import grade_document
from judge.reporting.scoreboard import remarks, standings
from judge.reporting.tables import Format
from judge.reporting.terminal import one_line
from judge.verdicts import Verdict

_MOST_REMARKS = 20


@click.command("grade")
@click.argument("path", type=click.Path())
@click.option(
    "--problem",
    "problems",
    metavar="PROBLEM",
    multiple=True,
    help="Grade this problem; may be repeated.  [default: those that somebody answered]",
)
@click.option(
    "--max-timeouts",
    type=click.IntRange(min=1),
    metavar="N",
    help="Give up on a file after this many timeouts.",
)
@options.reveal
@options.output_format
@options.judging("full")
def command(path: str, problems: list[str], form: Format, **settings: Any) -> None:
    """Grade a folder of many authors and print the scoreboard.

    PATH holds AUTHOR/PROBLEM.py, or with --problem one file for each author.
    """
    with working("grading") as progress:
        scoreboard = grade(path, problems, progress=progress, **settings)
    if form is Format.JSON:
        say(grade_document(scoreboard))
    else:
        say(standings(scoreboard, form).render(form))
        if lines := remarks(scoreboard, most=_MOST_REMARKS):
            say("\n".join(["", *map(one_line, lines)]), err=form is not Format.TABLE)
    failed = any(result.verdict is Verdict.JE for result in scoreboard.results)
    sys.exit(ExitCode.FAILED if failed else ExitCode.OK)
