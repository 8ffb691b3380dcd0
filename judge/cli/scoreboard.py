import sys

import click

from judge.classroom.store import read_scoreboard
from judge.cli import options
from judge.cli.marks import exit_code, print_scoreboard
from judge.reporting.tables import Format


@click.command("scoreboard")
@click.argument("file", type=click.Path())
@options.reveal
@options.output_format
def command(file: str, reveal: bool, form: Format) -> None:
    """Print the marks that `grade --db FILE` stored, without judging."""
    board = read_scoreboard(file, reveal=reveal)
    print_scoreboard(board, form)
    sys.exit(exit_code(board))
