"""What the commands that open a web site's data folder share. Importing it imports no Django."""

from importlib.util import find_spec
from pathlib import Path

import click

from judge.errors import UsageError

data = click.option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="The folder that holds the site's database and files.",
)


def require_web() -> None:
    if not find_spec("django"):
        raise UsageError("a site needs Django: pip install 'judge-harness[web]'")
