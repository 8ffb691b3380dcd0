import shlex
from pathlib import Path

import click

from judge.classroom.course import distinct
from judge.classroom.export import bundle
from judge.classroom.export.gradescope import LANGUAGES, SCRIPTS, Settings, autograder
from judge.cli import options
from judge.cli.output import note, say, working
from judge.cli.usage import CommandGroup
from judge.errors import UsageError
from judge.formats.catalogue import load_problem, require_authoring
from judge.languages.registry import declared_languages
from judge.model.problem import Problem
from judge.reports.terminal.style import points, safe
from judge.sandbox.boot import PACKAGE
from judge.text import count, size

_AUTOGRADER = "autograder.zip"
_GRADESCOPE_MINUTES = 10  # its default timeout, past which a submission scores nothing
_GRADESCOPE_CORES = 0.5
_GRADESCOPE_BYTES = 768 << 20  # its default memory, for the judge and a solution together
_JUDGE_BYTES = 128 << 20
_OVERRUN = 1.25
_SLOW_KIT_BYTES = 1 << 20


@click.group("export", cls=CommandGroup)
def command() -> None:
    """Write problems out, for students or for Gradescope. Nothing is ever overwritten."""


@command.command(
    short_help="Write the kit to hand out.",
    examples=["judge export student week3", "judge export student week3 -o handout"],
)
@click.argument("reference", metavar="PROBLEM", type=options.PROBLEM)
@options.output("A new folder, or a new .zip file.", default="ID-kit.zip")
def student(reference: str, output: Path | None) -> None:
    """Write the kit to hand out: the statement, a starter and the visible cases."""
    from judge.classroom.export.kit import student_kit

    with working("exporting"):
        problem = _exportable(reference)
        kit = student_kit(problem)
    output = output or Path(f"{problem.id}-kit.zip")
    if output.suffix.lower() == ".zip":
        folder = problem.id
        bundle.write_zip(output, bundle.under(folder, kit.files))
    else:
        folder = output.absolute().name
        bundle.write_folder(output, kit.files)
    say(safe(f"{output}: {kit.cases} of {count(len(problem.cases), 'case')}"))
    tops = dict.fromkeys("".join(name.partition("/")[:2]) for name in kit.files)
    say(safe("\n".join(f"  {name}" for name in tops)))
    note(f"Beside the kit's folder, students run: judge practice {shlex.quote(folder)}")
    if (total := sum(map(len, kit.files.values()))) > _SLOW_KIT_BYTES:
        note(f"It holds {size(total)}, so its first use is slow. Hiding large cases would help.")
    if kit.checker:
        note(
            f"The kit holds {', '.join(kit.checker)}, since answers cannot be checked without it. "
            "Students can read it: see that it gives nothing away."
        )
    _warn_if_bundled(problem)


@command.command(
    short_help="Build an autograder zip.",
    examples=["judge export gradescope week3 week4 --with numpy"],
)
@click.argument("references", metavar="PROBLEM...", nargs=-1, required=True, type=options.PROBLEM)
@options.output("A new .zip file.", default=_AUTOGRADER)
@click.option(
    "--with",
    "packages",
    metavar="PACKAGE",
    multiple=True,
    help="Also install this, such as numpy, for solutions or problems; may be repeated.",
)
@options.max_timeouts
@options.time_scale
def gradescope(
    references: list[str],
    output: Path | None,
    packages: list[str],
    max_timeouts: int | None,
    time_scale: float,
) -> None:
    """Build an autograder zip. It holds the hidden cases: give it only to Gradescope.

    --max-timeouts counts a problem's visible cases and its hidden ones apart.
    """
    output = output or Path(_AUTOGRADER)
    if output.suffix.lower() != ".zip":
        raise UsageError(f"{output}: an autograder's name must end in .zip")
    bundle.refuse_taken(output, as_folder=False)
    with working("exporting"):
        problems = distinct(map(_exportable, references))
        settings = Settings([problem.id for problem in problems], time_scale, max_timeouts)
        files = autograder(problems, settings, packages)
    bundle.write_zip(output, files, executable=SCRIPTS)
    total = points(sum(problem.max_score for problem in problems))
    say(safe(f"{output}: {count(len(problems), 'problem')}, {total} points"))
    note(f"Upload it under Configure Autograder, and set the autograder's points to {total}.")
    if files.get(LANGUAGES):
        note("It holds your languages.yaml. Any further toolchain must be added to its setup.sh.")
    _warn_if_slow(problems, settings)
    for problem in problems:
        _warn_if_large(problem)
        _warn_if_bundled(problem)


def _exportable(reference: str) -> Problem:
    require_authoring(reference, "export")
    return load_problem(reference)


def _warn_if_slow(problems: list[Problem], settings: Settings) -> None:
    most = 2 * settings.max_timeouts if settings.max_timeouts else None
    seconds = sum(len(problem.cases[:most]) * problem.limits.time for problem in problems)
    minutes = seconds * settings.time_scale * _OVERRUN / _GRADESCOPE_CORES / 60
    if minutes > _GRADESCOPE_MINUTES:
        note(
            f"Files that always time out would take about {minutes:.0f} minutes, and Gradescope "
            f"stops at {_GRADESCOPE_MINUTES} by default: raise its timeout, or pass --max-timeouts."
        )


def _warn_if_large(problem: Problem) -> None:
    limit = problem.limits.memory
    runtimes = declared_languages() if problem.interface.takes_any_language else ()
    runtime = max((each.runtime_memory << 20 for each in runtimes), default=0)
    if (needed := limit + runtime + _JUDGE_BYTES) > _GRADESCOPE_BYTES:
        note(
            f"{problem.id} allows {size(limit)} of memory, so it needs about {size(needed)}, and "
            f"Gradescope gives {size(_GRADESCOPE_BYTES)} by default: raise that in the "
            "autograder's settings, or a solution within the limit may be killed."
        )


def _warn_if_bundled(problem: Problem) -> None:
    homes = (Path(PACKAGE, "problems"), Path(PACKAGE).with_name("problems"))
    if problem.file.parent.parent in homes:
        note(
            f"Every install of the judge has all the cases of {problem.id}. "
            f"For cases of your own: judge new NAME --from {problem.id}"
        )
