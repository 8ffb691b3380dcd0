"""`judge export`."""

import shlex
from pathlib import Path

import click

from judge.classroom.export import bundle
from judge.classroom.export.gradescope import LANGUAGES, autograder, limit_warnings
from judge.classroom.grade import distinct
from judge.cli import options
from judge.cli.output import note, progress_bar, say
from judge.cli.usage import CommandGroup
from judge.errors import UsageError
from judge.formats.catalogue import load_problem, require_authoring
from judge.model.job import JudgeOptions
from judge.model.problem import Problem
from judge.reports.style import points, safe
from judge.sandbox.boot import PACKAGE
from judge.text import count, size

_AUTOGRADER = "autograder.zip"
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

    with progress_bar("exporting"):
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
    with progress_bar("exporting"):
        problems = distinct(map(_exportable, references))
        settings = JudgeOptions(max_timeouts, time_scale=time_scale)
        files = autograder(problems, settings, packages)
    bundle.write_zip(output, files)
    total = points(sum(problem.max_score for problem in problems))
    say(safe(f"{output}: {count(len(problems), 'problem')}, {total} points"))
    note(f"Upload it under Configure Autograder, and set the autograder's points to {total}.")
    if files.get(LANGUAGES):
        note("It holds your languages.yaml. Any further toolchain must be added to its setup.sh.")
    for warning in limit_warnings(problems, settings):
        note(warning)
    for problem in problems:
        _warn_if_bundled(problem)


def _exportable(reference: str) -> Problem:
    require_authoring(reference, "export")
    return load_problem(reference)


def _warn_if_bundled(problem: Problem) -> None:
    if problem.file.parent.parent in (Path(PACKAGE, "problems"), Path(PACKAGE).parent / "problems"):
        note(
            f"Every install of the judge has all the cases of {problem.id}. "
            f"For cases of your own: judge new NAME --from {problem.id}"
        )
