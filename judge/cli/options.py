"""Options that mean the same in every command."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

from judge.reporting.tables import Format

Command = TypeVar("Command", bound=Callable[..., Any])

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
