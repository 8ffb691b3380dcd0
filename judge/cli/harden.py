import sys
from typing import Any

import click

from judge.cli import options
from judge.cli.exits import ExitCode
from judge.cli.output import progress_bar, say, width
from judge.cli.usage import Command
from judge.reports.tables import Format

_DEFAULT_SECONDS = 30.0


@click.command(
    "harden",
    cls=Command,
    examples=["judge harden my-problem", "judge harden my-problem --seconds 120 --write"],
)
@click.argument("problem", type=options.PROBLEM)
@click.option("--write", is_flag=True, help="Add the cases to the problem's YAML file.")
@options.searching(_DEFAULT_SECONDS)
@options.output_format
@options.time_limit
@options.judging("ask")
def command(problem: str, form: Format, time_limit: float | None, **settings: Any) -> None:
    """Find wrong programs that the cases accept, and the cases that stop them.

    It makes small edits to the reference and the accepted submissions, and fuzzes each edited
    program that passes the cases. Exits 1 while the cases accept one that is proved wrong.
    """
    from judge.formats.base import LoadOptions
    from judge.formats.catalogue import load
    from judge.fuzzing.search import options_for
    from judge.hardening.harden import harden
    from judge.reports.terminal.hardening import conclusion, explain, harden_document, summary

    with progress_bar("loading"):
        loaded = load(
            problem, LoadOptions(time_limit, settings["isolation"], progress_bar=progress_bar)
        )
    seed, seconds, inputs = map(settings.pop, ("seed", "seconds", "inputs"))
    search = options_for(seed, seconds, inputs, _DEFAULT_SECONDS)
    report = harden(loaded, search, progress_bar, **settings)
    if form is Format.JSON:
        say(harden_document(report))
    elif form is Format.TABLE:
        parts = (explain(report, width()), summary(report).render(form), conclusion(report))
        say("\n\n".join(filter(None, parts)))
    else:
        say(summary(report).render(form))
        say(conclusion(report), err=True)
    sys.exit(ExitCode.REJECTED if report.left else ExitCode.OK)
