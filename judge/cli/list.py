import sys

import click

from judge.cli import options
from judge.cli.exits import ExitCode
from judge.cli.output import say, width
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
        table = _table(rows, form, "id", "title", "function", "cases")
        if form is Format.TABLE and max(map(len, table.split("\n"))) > width():
            table = _table(rows, form, "id", "title", "cases")
        say(table)
    sys.exit(exit_code)


def _table(rows: list[list[str | int]], form: Format, *keys: str) -> str:
    cells = [[row[_KEYS.index(key)] for key in keys] for row in rows]
    return Table([key.title() for key in keys], cells, ["Cases"]).render(form)
