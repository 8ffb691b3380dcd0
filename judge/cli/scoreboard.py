import sys
from pathlib import Path

import click

from judge.classroom.history import read_scoreboard
from judge.cli import options
from judge.cli.marks import exit_code, print_scoreboard
from judge.cli.output import save
from judge.cli.usage import Command
from judge.reports.junit import junit as junit_report
from judge.reports.tables import Format


@click.command("scoreboard", cls=Command, examples=["judge scoreboard marks.db --format csv"])
@click.argument("file", type=click.Path())
@options.output_format
@options.reveal
@options.html
@options.junit
def command(file: str, form: Format, reveal: bool, html: Path | None, junit: Path | None) -> None:
    """Print the marks that `grade --db FILE` stored, without judging."""
    board = read_scoreboard(file, reveal=reveal, for_page=bool(html))
    print_scoreboard(board, form)
    if html:
        from judge.reports.html.report import class_page

        save(html, class_page(board))
    if junit:
        save(junit, junit_report(board))
    sys.exit(exit_code(board))
