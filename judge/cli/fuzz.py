import sys
from pathlib import Path
from typing import Any

import click

from judge.cli import options
from judge.cli.exits import ExitCode
from judge.cli.output import progress_bar, say, width
from judge.cli.usage import Command
from judge.errors import UsageError
from judge.fuzzing.fuzz import DEFAULT_SECONDS, fuzz
from judge.languages.sources import is_source
from judge.reports.tables import Format
from judge.text import count
from judge.verdicts import Verdict


@click.command(
    "fuzz",
    cls=Command,
    examples=[
        "judge fuzz maze-ii mine.py",
        "judge fuzz old.py new.py --function parse --seconds 30",
        "judge fuzz sorts.py::quick sorts.py::merge --seed 7 --inputs 5000",
    ],
    headings={"Search": "--seconds --inputs --seed --save", "Code": "--function --path"},
)
@click.argument(
    "arguments",
    metavar="[PROBLEM] FILE...",
    nargs=-1,
    required=True,
    shell_complete=options.completer("problem_then_files"),
)
@options.searching(DEFAULT_SECONDS)
@click.option(
    "--save",
    type=options.FILE,
    help="Append the counterexamples to this spec or file of cases.",
)
@click.option("--function", metavar="NAME", help="With no PROBLEM: the function to compare.")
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
@options.judging("ask")
def command(arguments: list[str], save: Path | None, form: Format, **settings: Any) -> None:
    """Search for an input on which a file fails, and shrink it. Exits 1 if it finds one.

    With no PROBLEM, annotated functions are compared with each other; FILE::NAME picks one.
    """
    from judge.formats.native.writer import append_cases
    from judge.reports.terminal.fuzzing import explain_fuzzing, fuzzing_document, fuzzing_table

    has_problem = not _names_code(arguments[0])
    problem, files = (arguments[0], arguments[1:]) if has_problem else (None, arguments)
    if not files:
        raise UsageError("name at least one file to fuzz")
    with progress_bar("fuzzing", "inputs") as progress:
        outcome = fuzz(problem, files, progress=progress, **settings)
    if form is Format.TABLE:
        say(explain_fuzzing(outcome, width()))
    else:
        say(
            fuzzing_document(outcome)
            if form is Format.JSON
            else fuzzing_table(outcome).render(form)
        )
    verdicts = {
        result.counterexample.verdict for result in outcome.results if result.counterexample
    }
    if Verdict.JE in verdicts:  # the reference is wrong, so its answers are not saved
        sys.exit(ExitCode.FAILED)
    if save and outcome._cases:
        added = append_cases(save, outcome._problem, outcome._cases)
        say(f"added {count(len(added), 'case')} to {save}", err=True)
    sys.exit(ExitCode.REJECTED if verdicts else ExitCode.OK)


def _names_code(word: str) -> bool:
    """Return whether a word is FILE or FILE::NAME, or has the one colon that fuzzing explains."""
    return any(map(is_source, (word.partition("::")[0], word.rpartition(":")[0])))
