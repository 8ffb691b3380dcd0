import sys
from pathlib import Path
from typing import Any

import click

from judge.cli import options
from judge.cli.exits import ExitCode
from judge.cli.output import progress_bar, say, width
from judge.cli.usage import Command
from judge.errors import UsageError
from judge.formats.suite.recognising import has_test_functions
from judge.fuzzing.comparing.differences import IGNORABLE
from judge.fuzzing.comparing.revisions import is_revision
from judge.fuzzing.fuzz import DEFAULT_SECONDS, fuzz
from judge.fuzzing.results import Hunt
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
        "judge fuzz old.py new.py --example 'top([3, 1, 2], k=2)' --assume 'k >= 0'",
        "judge fuzz HEAD:pkg/mod.py pkg/mod.py",
        "judge fuzz --since main",
        "judge fuzz sorts.py::quick sorts.py::merge --seed 7 --inputs 5000",
    ],
    headings={
        "Search": "--seconds --inputs --seed --save --path",
        "With no PROBLEM": "--function --since --example --assume --ignore --tolerance",
    },
)
@click.argument(
    "arguments",
    metavar="[PROBLEM] FILE...",
    nargs=-1,
    shell_complete=options.completer("problem_then_files"),
)
@options.searching(DEFAULT_SECONDS)
@click.option(
    "--save",
    type=options.FILE,
    help="Append the failing inputs to a YAML file as cases, or to a .py file as tests.",
)
@click.option("--function", metavar="NAME", help="The one function, method or class to compare.")
@click.option(
    "--since",
    metavar="REVISION",
    help="Compare the functions that have changed since this git revision. FILE narrows them.",
)
@click.option(
    "--example",
    "examples",
    metavar="CALL",
    multiple=True,
    help="A legal call, from which inputs are made; may be repeated.",
)
@click.option(
    "--assume",
    metavar="CONDITION",
    multiple=True,
    help="Try only arguments for which this holds, such as 'n >= 0'; may be repeated.",
)
@click.option(
    "--ignore",
    metavar="WHAT",
    multiple=True,
    help=f"Do not compare this: {', '.join(IGNORABLE)}; may be repeated.",
)
@click.option(
    "--tolerance",
    type=float,
    metavar="X",
    help="Let floats differ by this, relatively or absolutely.  [default: 1e-9, relatively]",
)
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
    """Search for an input on which a file fails, and shrink it.

    With no PROBLEM, the files' functions and classes are compared with each other. FILE::NAME picks
    one, and REVISION:FILE takes a file from git.

    Exits 1 if it finds an input, and 2 if it could check too little.
    """
    from judge.reports.terminal.fuzzing import explain_fuzzing, fuzzing_document, fuzzing_table

    if not (arguments or settings["since"]):
        raise UsageError("name a problem and a file, or two files, or a revision with --since")
    has_problem = not settings["since"] and (_is_suite(arguments) or not _names_code(arguments[0]))
    problem, files = (arguments[0], arguments[1:]) if has_problem else (None, arguments)
    if save and not has_problem and save.suffix != ".py":
        raise UsageError("with no problem, --save writes pytest tests: name a .py file")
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
    if save and verdicts:
        _save(outcome, save)
    if verdicts:
        sys.exit(ExitCode.REJECTED)
    sys.exit(ExitCode.USAGE if any(it.inconclusive for it in outcome.results) else ExitCode.OK)


def _save(outcome: Hunt, file: Path) -> None:
    if outcome._problem:
        from judge.formats.native.writer import append_cases

        added = count(len(append_cases(file, outcome._problem, outcome._cases)), "case")
    else:
        from judge.fuzzing.comparing.saving import append_tests

        found = (result.counterexample for result in outcome.results)
        added = count(append_tests(file, [it.test for it in found if it and it.test]), "test")
    say(f"added {added} to {file}", err=True)


def _is_suite(arguments: list[str]) -> bool:
    """Return whether the first file is tests of the others, and not another version of them."""
    first, *others = (has_test_functions(Path(word)) for word in arguments)
    return first and not any(others)


def _names_code(word: str) -> bool:
    """Return whether a word is FILE, FILE::NAME, REVISION:FILE or a package, or is meant so."""
    file = word.partition("::")[0]
    is_package = Path(file, "__init__.py").is_file() and not Path(file, "problem.yaml").exists()
    return is_package or any(map(is_source, (file, word.rpartition(":")[0]))) or is_revision(file)
