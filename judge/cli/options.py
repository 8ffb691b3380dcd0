"""Options, and kinds of value, that mean the same in every command."""

import math
import os
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from judge.errors import UsageError
from judge.reports.tables import Format

if TYPE_CHECKING:
    from judge.languages.registry import Language

F = TypeVar("F", bound=Callable[..., Any])


def completer(kind: str) -> Callable[[click.Context, click.Parameter, str], Any]:
    """Return a completion callback that imports the function `kind` of `candidates` at a Tab."""
    return lambda ctx, _, typed: getattr(import_module("judge.cli.candidates"), kind)(ctx, typed)


class _Problem(click.types.StringParamType):
    name = "problem"

    def shell_complete(self, ctx: click.Context, param: click.Parameter, incomplete: str) -> Any:
        return completer("problems")(ctx, param, incomplete)


class _OutputFile(click.Path):
    """A file to write. Only its own kind is replaced, so `--html a.py b.py` cannot destroy a.py."""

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
    parse: Callable[[str], float], wanted: str, above: float = 0, below: float = 1e9
) -> Callable[[str], float]:
    """Return a parser of the numbers in a range. Click's own ranges let `nan` through."""

    def number(typed: str) -> float:
        with suppress(ValueError):
            if above < (value := parse(typed)) < below:
                return value
        raise ValueError(f"expected {wanted}, found {typed!r}")

    return number


def _period(typed: str) -> float:
    from judge.yamlio import units

    return units.period_in_seconds(typed) if typed[-1:].isalpha() else float(typed)


def _time(typed: str) -> float:
    from judge.yamlio import units

    return units.seconds(typed)


def _language(typed: str) -> "Language":
    from judge.languages.choosing import language_named

    return language_named(typed)


def refuse_solution(ctx: click.Context, _: click.Parameter, problem: str | None) -> str | None:
    """Refuse a solution as PROBLEM, since the problem was then left out or put last."""
    from judge.formats.catalogue import SUFFIXES
    from judge.formats.suite.recognising import is_suite
    from judge.languages.sources import is_source

    # The suffix is tested first, because `is_source` may have to read the table of languages.
    is_other_file = problem and not problem.endswith(SUFFIXES) and os.path.isfile(problem)
    if problem and is_other_file and is_source(problem) and not is_suite(Path(problem)):
        usage = f"{ctx.command_path} PROBLEM {problem}"
        raise UsageError(f"{problem} is not a problem; the problem comes first: {usage}")
    return problem


PROBLEM = _Problem()
FILE = click.Path(dir_okay=False, path_type=Path)
COUNT = _number(int, "a positive whole number below a billion")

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
    "--html", type=_OutputFile(".html", ".htm"), help="Also write the results as one web page."
)
junit = click.option(
    "--junit", type=_OutputFile(".xml"), help="Also write the results as JUnit XML."
)
jobs = click.option(
    "-j", "--jobs", type=COUNT, metavar="N", help="Run N cases at once.  [default: usable cores]"
)
time_limit = click.option(
    "--time-limit",
    type=_time,
    metavar="TIME",
    help="CPU time for each case, such as 2 or 500ms.  [default: the problem's]",
)
time_scale = click.option(
    "--time-scale",
    type=_number(float, "a positive number below a billion"),
    default=1.0,
    metavar="FACTOR",
    help="Multiply the time limits, for a slow machine.",
)
max_timeouts = click.option(
    "--max-timeouts", type=COUNT, metavar="N", help="Stop judging a file after N timeouts."
)


def isolation(default: str) -> Callable[[F], F]:
    return click.option(
        "--isolation",
        type=click.Choice(["full", "ask", "auto", "portable"]),
        default=default,
        metavar="LEVEL",
        help="full requires every protection, and so does ask, unless you agree to less. "
        f"auto takes what the system has, and portable sets only limits.  [default: {default}]",
    )


def language(default: str, *, multiple: bool = False) -> Callable[[F], F]:
    return click.option(
        "--language",
        "languages" if multiple else "language",
        type=_language,
        multiple=multiple,
        metavar="NAME",
        shell_complete=completer("languages"),
        help=f"The solution's language, such as java or c++.  [default: {default}]",
    )


def difficulty(command: F) -> F:
    """Add the option that chooses problems by their level."""
    from judge.model.problem import Difficulty  # which not every command needs

    return click.option(
        "--difficulty",
        "difficulties",
        type=click.Choice(Difficulty, case_sensitive=False),
        metavar="LEVEL",
        multiple=True,
        help=f"Only problems at this level ({', '.join(Difficulty)}); may be repeated.",
    )(command)


def selecting(default_list: str) -> Callable[[F], F]:
    """Return a decorator that adds the options which choose among the listed problems."""
    study_list = click.option(
        "--list",
        "study_list",
        metavar="NAME",
        shell_complete=completer("lists"),
        help=f"Only problems of a study list, such as blind-75.  [default: {default_list}]",
    )
    topics = click.option(
        "--topic",
        "topics",
        metavar="TOPIC",
        multiple=True,
        shell_complete=completer("topics"),
        help="Only problems of this topic, such as trees; may be repeated.",
    )
    return lambda command: study_list(topics(command))


def output(what: str, default: str) -> Callable[[F], F]:
    return click.option(
        "-o", "--output", type=click.Path(path_type=Path), help=f"{what}  [default: {default}]"
    )


def judging(default_isolation: str) -> Callable[[F], F]:
    """Return a decorator that adds the options of every command that judges."""
    return lambda command: jobs(time_scale(isolation(default_isolation)(command)))


def searching(default_seconds: float) -> Callable[[F], F]:
    """Return a decorator that adds the options of every command that fuzzes."""
    seconds = click.option(
        "--seconds",
        type=_number(_period, "a time such as 30, 30s or 10min"),
        metavar="S",
        help="How long to search, such as 30 or 10min."
        f"  [default: {default_seconds:g}, unless --inputs is given]",
    )
    inputs = click.option("--inputs", type=COUNT, metavar="N", help="Try N inputs on each program.")
    seed = click.option(
        "--seed",
        type=_number(int, "a whole number, 0 or more", -1, math.inf),
        metavar="N",
        help="With --inputs, the same seed gives the same result.  [default: random]",
    )
    return lambda command: seconds(inputs(seed(command)))
