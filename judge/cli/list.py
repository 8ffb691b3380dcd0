import sys

import click

from judge.cli import options
from judge.cli.exits import ExitCode
from judge.cli.output import say
from judge.errors import SpecError
from judge.grading.catalogue import catalogue, load_spec
from judge.reporting.documents import document
from judge.reporting.tables import Format, Table
from judge.reporting.terminal import safe

_KEYS = ("id", "title", "function", "cases", "origin")


@click.command("list")
@options.output_format
def command(form: Format) -> None:
    """List the problems in ./problems and the bundled ones."""
    rows: list[list[str | int]] = []
    exit_code = ExitCode.OK
    for file in catalogue().values():
        try:
            spec = load_spec(file)
        except SpecError as error:
            say(safe(str(error)), err=True)
            exit_code = ExitCode.USAGE
        else:
            rows.append([spec.id, spec.title, spec.functions[0], len(spec.cases), spec.origin])
    if form is Format.JSON:
        say(document(problems=[dict(zip(_KEYS, row, strict=True)) for row in rows]))
    elif form is Format.CSV:
        say(Table(_KEYS, rows).render(form))
    else:
        headers = [key.title() for key in _KEYS[:-1]]
        say(Table(headers, [row[:-1] for row in rows], ["Cases"]).render(form))
    sys.exit(exit_code)
