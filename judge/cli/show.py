import click

from judge.cli.output import say, width, working
from judge.grading.catalogue import load_problem
from judge.reporting.statement import examples, rendered, statement


@click.command("show")
@click.argument("problem")
def command(problem: str) -> None:
    """Print a problem's statement, with drawn examples."""
    with working("reading"):
        loaded = load_problem(problem)
    say("\n".join([rendered(statement(loaded), width()), *examples(loaded, width())]))
