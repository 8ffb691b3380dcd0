import click

from judge.cli.output import say, width, working
from judge.grading.catalogue import load_problem
from judge.reporting.statement import examples, statement
from judge.reporting.terminal import safe

_READING_WIDTH = 88


@click.command("show")
@click.argument("problem")
def command(problem: str) -> None:
    """Print a problem's statement, with drawn examples."""
    from rich.console import Console
    from rich.markdown import Markdown

    with working("reading"):
        loaded = load_problem(problem)
    console = Console(width=min(width(), _READING_WIDTH))
    with console.capture() as rendered:
        console.print(Markdown(safe(statement(loaded)), code_theme="ansi_dark"))
    say("\n".join([*map(str.rstrip, rendered.get().splitlines()), *examples(loaded, width())]))
