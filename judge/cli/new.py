import shlex
from pathlib import Path

import click

from judge.cli.output import say
from judge.errors import UsageError

_TEMPLATE = Path(__file__).parents[1] / "spec" / "template"


@click.command("new")
@click.argument("name", type=click.Path(path_type=Path))
def command(name: Path) -> None:
    """Write a small working problem into the folder NAME."""
    words = "".join(letter if letter.isalnum() else " " for letter in name.name).split()
    title = " ".join(words).capitalize() or "Untitled"
    try:
        if name.exists() and (not name.is_dir() or any(name.iterdir())):
            raise UsageError(f"{name} already exists; choose another name")
        for file in sorted(_TEMPLATE.rglob("*.*")):
            if "__pycache__" not in file.parts:
                copy = name / file.relative_to(_TEMPLATE)
                copy.parent.mkdir(parents=True, exist_ok=True)
                copy.write_text(file.read_text("utf-8").replace("{title}", title), "utf-8")
                say(str(copy))
    except OSError as error:
        raise UsageError(f"cannot write {error.filename}: {error.strerror}") from None
    say(f"\nEdit these, and check them with: judge verify {shlex.quote(str(name))}", err=True)
