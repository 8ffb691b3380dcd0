"""Options that mean the same in every command."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from judge.reporting.tables import Format

Command = TypeVar("Command", bound=Callable[..., Any])


class Output(click.Path):
    """A file to write. A slip such as `--html a.py b.py` must not cost anybody a.py."""

    def __init__(self, *suffixes: str) -> None:
        super().__init__(dir_okay=False, writable=True, path_type=Path)
        self._suffixes = suffixes

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        path: Path = super().convert(value, param, ctx)  # type: ignore[assignment]
        if not path.parent.is_dir():
            self.fail(f"there is no folder {path.parent}", param, ctx)
        if path.is_file() and path.suffix.lower() not in self._suffixes:
            self.fail(f"{path} exists, and only a {self._suffixes[0]} file is replaced", param, ctx)
        return path


def _seconds(typed: str) -> float:
    from judge.spec import units

    return units.seconds(typed)


time_limit = click.option(
    "--time-limit",
    type=_seconds,
    metavar="TIME",
    help="CPU time for each case, such as 2 or 500ms, in place of the problem's.",
)
html = click.option(
    "--html", type=Output(".html", ".htm"), help="Also write the results as one web page."
)
output_format = click.option(
    "--format",
    "form",
    type=click.Choice(Format, case_sensitive=False),
    default="table",
    show_default=True,
    help="How to print the results.",
)
reveal = click.option("--reveal", is_flag=True, help="Show hidden cases too.")


def isolation(default: str) -> Callable[[Command], Command]:
    return click.option(
        "--isolation",
        type=click.Choice(["full", "auto", "portable"]),
        default=default,
        show_default=True,
        help="full: every protection, or refuse. auto: what the system has. portable: limits only.",
    )


def judging(default_isolation: str) -> Callable[[Command], Command]:
    """The keyword arguments that `run`, `grade` and `verify` share."""
    jobs = click.option(
        "-j",
        "--jobs",
        type=click.IntRange(min=1),
        metavar="N",
        help="Cases to run at once.  [default: the usable cores]",
    )
    time_scale = click.option(
        "--time-scale",
        type=click.FloatRange(min=0, min_open=True),
        default=1.0,
        metavar="FACTOR",
        help="Multiply the time limits, for a slow machine.",
    )
    return lambda command: jobs(time_scale(isolation(default_isolation)(command)))
