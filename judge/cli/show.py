import click

from judge.cli import options
from judge.cli.output import note, say, width, working
from judge.cli.usage import Command
from judge.errors import NoTimeLimit
from judge.formats.catalogue import find, load_problem, load_spec
from judge.model.problem import Problem
from judge.reports.terminal.statement import examples, rendered, statement


@click.command("show", cls=Command, examples=["judge show maze-ii"])
@click.argument("problem", type=options.PROBLEM)
def command(problem: str) -> None:
    """Print a problem's statement, with drawn examples."""
    with working("reading"):
        try:
            loaded = load_problem(problem)
        except NoTimeLimit as error:  # a package's statement does not need one
            note(f"judge: {error}")
            loaded = Problem.as_given(load_spec(find(problem)))
    say("\n".join([rendered(statement(loaded), width()), *examples(loaded, width())]))
