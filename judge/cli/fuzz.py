import sys
from pathlib import Path
from typing import Any

import click

from judge.cli import options
from judge.cli.exits import ExitCode
from judge.cli.output import say, width, working
from judge.errors import UsageError
from judge.fuzzing.fuzzing import DEFAULT_SECONDS, fuzz
from judge.grading.files import is_source
from judge.reporting.hunt import explain_hunt, hunt_document, hunt_table
from judge.reporting.tables import Format
from judge.spec.writing import append_cases
from judge.text import count
from judge.verdicts import Verdict


@click.command("fuzz")
@click.argument("arguments", metavar="[PROBLEM] FILE...", nargs=-1, required=True)
@click.option("--seed", type=int, help="With --inputs, the same seed gives the same result.")
@click.option(
    "--seconds",
    type=click.FloatRange(min=0, min_open=True),
    metavar="S",
    help=f"Search for this long.  [default: {DEFAULT_SECONDS:g}, unless --inputs is given]",
)
@click.option("--inputs", type=click.IntRange(min=1), metavar="N", help="Try this many inputs.")
@click.option(
    "--save",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Append the counterexamples to this spec or file of cases.",
)
@click.option("--function", metavar="NAME", help="With no problem: the function to compare.")
@click.option(
    "--path",
    "paths",
    type=click.Path(exists=True, file_okay=False),
    metavar="DIR",
    multiple=True,
    help="Let the files import from this folder; may be repeated.",
)
@options.output_format
@options.time_limit
@options.judging("auto")
def command(arguments: list[str], save: Path | None, form: Format, **settings: Any) -> None:
    """Hunt for an input on which a file fails, and shrink it.

    With no PROBLEM, annotated functions are compared with each other; FILE::NAME picks one.
    """
    has_problem = not is_source(Path(arguments[0].partition("::")[0]))
    problem, files = (arguments[0], arguments[1:]) if has_problem else (None, arguments)
    if not files:
        raise UsageError("name at least one file to fuzz")
    with working("fuzzing", "inputs") as progress:
        hunt = fuzz(problem, files, progress=progress, **settings)
    if form is Format.TABLE:
        say(explain_hunt(hunt, width()))
    else:
        say(hunt_document(hunt) if form is Format.JSON else hunt_table(hunt).render(form))
    verdicts = {result.counterexample.verdict for result in hunt.results if result.counterexample}
    if Verdict.JE in verdicts:  # the reference is wrong, so its answers are not saved
        sys.exit(ExitCode.FAILED)
    if save and hunt._cases:
        added = append_cases(save, hunt._spec, hunt._cases)
        say(f"added {count(len(added), 'case')} to {save}", err=True)
    sys.exit(ExitCode.REJECTED if verdicts else ExitCode.OK)
