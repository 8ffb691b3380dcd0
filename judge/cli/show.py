import click

from judge.cli import options
from judge.cli.output import progress_bar, say, width
from judge.cli.usage import Command
from judge.formats.base import LoadOptions
from judge.formats.catalogue import load
from judge.reports.terminal.statement import examples, rendered, statement


@click.command("show", cls=Command, examples=["judge show maze-ii"])
@click.argument("problem", type=options.PROBLEM)
def command(problem: str) -> None:
    """Print a problem's statement, with drawn examples."""
    with progress_bar("reading"):
        loaded = load(problem, LoadOptions(needs_time_limit=False))
    say("\n".join([rendered(statement(loaded), width()), *examples(loaded, width())]))
