import click

from judge.cli import options
from judge.cli.output import progress_bar, say, width
from judge.cli.usage import Command
from judge.formats.base import LoadOptions
from judge.formats.catalogue import load
from judge.languages.registry import Language
from judge.practice.preference import choose_language
from judge.reports.terminal.statement import examples, rendered, statement


@click.command(
    "show", cls=Command, examples=["judge show maze-ii", "judge show maze-ii --language cpp"]
)
@click.argument("problem", type=options.PROBLEM)
@options.language("the last one given")
def command(problem: str, language: Language | None) -> None:
    """Print a problem's statement, with drawn examples."""
    with progress_bar("reading"):
        loaded = load(problem, LoadOptions(needs_time_limit=False, may_be_provisional=True))
    text = statement(loaded, choose_language(loaded, language))
    say("\n".join([rendered(text, width()), *examples(loaded, width())]))
