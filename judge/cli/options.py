"""Options, and kinds of value, that mean the same in every command."""

import os
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from judge.errors import UsageError
from judge.reports.tables import Format

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

Command = TypeVar("Command", bound=Callable[..., Any])

_TOO_LARGE = 1_000_000_000


def offering(kind: str) -> "Callable[[click.Context, click.Parameter, str], list[CompletionItem]]":
    """Completes with this function of `candidates`, which is imported only at a Tab."""
    return lambda ctx, _, typed: getattr(import_module("judge.cli.candidates"), kind)(ctx, typed)


class _Problem(click.types.StringParamType):
    name = "problem"

    def shell_complete(
        self, ctx: click.Context, param: click.Parameter, incomplete: str
    ) -> "list[CompletionItem]":
        return offering("problems")(ctx, param, incomplete)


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


def _number(
    kind: Callable[[str], float], is_allowed: Callable[[float], bool], wanted: str
) -> Callable[[str], float]:
    """Click's own ranges let `nan` through, and clutter the help."""

    def read(typed: str) -> float:
        try:
            if is_allowed(number := kind(typed)):
                return number
        except ValueError:
            pass
        raise click.BadParameter(f"expected {wanted}, found {typed!r}")

    return read


def _period(typed: str) -> float:
    from judge.yamlio import units

    return units.period_in_seconds(typed) if typed[-1:].isalpha() else float(typed)


def _time(typed: str) -> float:
    from judge.yamlio import units

    try:
        return units.seconds(typed)
    except ValueError as error:
        raise click.BadParameter(str(error)) from None


def refuse_solution(ctx: click.Context, _: click.Parameter, problem: str | None) -> str | None:
    """For a PROBLEM that files follow: it may have been left out, or put last."""
    from judge.languages.sources import is_source

    # Asking about another suffix than Python's reads the table of languages, which is slow.
    if not problem or problem.endswith((".yaml", ".yml")) or not os.path.isfile(problem):
        return problem
    if is_source(problem):
        usage = f"{ctx.command_path} PROBLEM {problem}"
        raise UsageError(f"{problem} is not a problem; the problem comes first: {usage}")
    return problem


PROBLEM = _Problem()
FILE = click.Path(dir_okay=False, path_type=Path)
COUNT = _number(int, lambda n: 0 < n < _TOO_LARGE, "a positive whole number below a billion")
_AMOUNT = _number(float, lambda x: 0 < x < _TOO_LARGE, "a positive number below a billion")
_PERIOD = _number(_period, lambda x: 0 < x < _TOO_LARGE, "a time such as 30, 30s or 10min")
_SEED = _number(int, lambda n: n >= 0, "a whole number, 0 or more")

output_format = click.option(
    "--format",
    "form",
    type=click.Choice(Format, case_sensitive=False),
    default="table",
    metavar="FORMAT",
    help=f"One of {', '.join(Format)}.  [default: table]",
)
reveal = click.option("--reveal", is_flag=True, help="Show hidden cases too.")
html = click.option(
    "--html", type=Output(".html", ".htm"), help="Also write the results as one web page."
)
junit = click.option("--junit", type=Output(".xml"), help="Also write the results as JUnit XML.")
jobs = click.option(
    "-j", "--jobs", type=COUNT, metavar="N", help="Cases to run at once.  [default: usable cores]"
)
time_limit = click.option(
    "--time-limit",
    type=_time,
    metavar="TIME",
    help="CPU time for each case, such as 2 or 500ms.  [default: the problem's]",
)
time_scale = click.option(
    "--time-scale",
    type=_AMOUNT,
    default=1.0,
    metavar="FACTOR",
    help="Multiply the time limits, for a slow machine.",
)
max_timeouts = click.option(
    "--max-timeouts", type=COUNT, metavar="N", help="Give up on a file after N timeouts."
)


def isolation(default: str, *, asks: bool = True) -> Callable[[Command], Command]:
    return click.option(
        "--isolation",
        type=click.Choice(["full", *["ask"] * asks, "auto", "portable"]),
        default=default,
        metavar="LEVEL",
        help="full: every protection, or refuse. "
        + "ask: the same, unless you agree to less. " * asks
        + f"auto: what the system has. portable: limits only.  [default: {default}]",
    )


def output(what: str, default: str) -> Callable[[Command], Command]:
    return click.option(
        "-o", "--output", type=click.Path(path_type=Path), help=f"{what}  [default: {default}]"
    )


def judging(default_isolation: str) -> Callable[[Command], Command]:
    """The keyword arguments of every command that judges."""
    return lambda command: jobs(time_scale(isolation(default_isolation)(command)))


def searching(default_seconds: float) -> Callable[[Command], Command]:
    """The keyword arguments of every command that fuzzes."""
    seconds = click.option(
        "--seconds",
        type=_PERIOD,
        metavar="S",
        help="How long to search, such as 30 or 10min."
        f"  [default: {default_seconds:g}, unless --inputs is given]",
    )
    inputs = click.option("--inputs", type=COUNT, metavar="N", help="Try N inputs on each program.")
    seed = click.option(
        "--seed",
        type=_SEED,
        metavar="N",
        help="With --inputs, the same seed gives the same result.  [default: random]",
    )
    return lambda command: seconds(inputs(seed(command)))
