"""`judge export`."""

import re
import shlex
from collections.abc import Sequence
from math import fsum
from pathlib import Path

import click

from judge.classroom.assignment import Assignment, Scoring, is_assignment
from judge.classroom.assignment_file import read_assignment
from judge.classroom.course import distinct
from judge.classroom.export import bundle
from judge.classroom.export.gradescope import (
    LANGUAGES,
    assignment_warnings,
    autograded_points,
    autograder,
    limit_warnings,
    other_languages,
)
from judge.cli import options
from judge.cli.output import note, progress_bar, say
from judge.cli.usage import CommandGroup
from judge.errors import UsageError
from judge.formats.base import LoadOptions
from judge.formats.catalogue import find, is_bundled, load
from judge.languages.choosing import names_of, require_taken, takes
from judge.languages.registry import Language
from judge.model.job import JudgeOptions
from judge.model.problem import Problem
from judge.practice.preference import remember_language, remembered_language
from judge.reports.style import points, safe
from judge.text import count, size

_AUTOGRADER = "autograder.zip"
_SLOW_KIT_BYTES = 1 << 20


@click.group("export", cls=CommandGroup)
def command() -> None:
    """Write problems out, for students or for Gradescope. Nothing is ever overwritten."""


_assignment = click.option(
    "--assignment", type=options.FILE, help="Take problems and settings from this YAML file."
)


@command.command(
    short_help="Write the kit to hand out.",
    examples=["judge export student week3", "judge export student --assignment week3.yaml"],
)
@click.argument("reference", metavar="[PROBLEM]", type=options.PROBLEM, required=False)
@_assignment
@options.output("A new folder, or a new .zip file.", default="ID-kit.zip")
@options.language("Python, and the last one given; may be repeated", multiple=True)
@click.option(
    "--include",
    "allowed",
    metavar="NAME",
    multiple=True,
    help="Let students read this checker, helper or file, if the kit needs it; may be repeated.",
)
@options.time_limit
def student(
    reference: str | None,
    assignment: Path | None,
    output: Path | None,
    languages: list[Language],
    allowed: list[str],
    time_limit: float | None,
) -> None:
    """Write the kit to hand out: the statement, a starter and the visible cases."""
    from judge.classroom.export.handout import handout
    from judge.classroom.export.kit import StarterChoice, student_kit

    rules, problems = _read([reference] if reference else [], assignment, time_limit)
    with progress_bar("exporting"):
        choice = StarterChoice(languages, _preferred(problems, languages))
        if rules.file:
            name, (files, kits) = rules.file.stem, handout(rules, problems, choice, allowed)
        else:
            name, kits = (
                problems[0].id,
                {problems[0].id: student_kit(problems[0], (), choice, allowed)},
            )
            files = kits[name].files
    output = output or Path(f"{name}-kit.zip")
    if output.suffix.lower() == ".zip":
        bundle.write_zip(output, bundle.under(name, files))
    else:
        name = output.absolute().name
        bundle.write_folder(output, files)
    cases = count(sum(len(problem.cases) for problem in problems), "case")
    say(safe(f"{output}: {sum(kit.cases for kit in kits.values())} of {cases}"))
    depth = 2 if rules.file else 1
    tops = dict.fromkeys("".join(re.findall("[^/]+/?", file)[:depth]) for file in files)
    say(safe("\n".join(f"  {top}" for top in tops)))
    if not rules.file:
        [problem] = problems
        is_named = problem.interface.modules or languages
        work = [f"{name}/{kits[problem.id].starters[0]}"] if is_named else []
        note(f"Beside the kit's folder, students run: judge practice {shlex.join([name, *work])}")
    if (total := sum(map(len, files.values()))) > _SLOW_KIT_BYTES:
        note(f"It holds {size(total)}, so its first use is slow. Hiding large cases would help.")
    for problem in problems:
        if problem.id not in kits:
            note(f"Every case of {problem.id} is hidden, so the kit has only its statement.")
        elif readable := kits[problem.id].readable:
            note(
                f"The kit holds {', '.join(readable)}, without which answers to {problem.id} "
                "cannot be checked. Students can read that code: see that it gives nothing away."
            )
        _warn_if_bundled(problem)


@command.command(
    short_help="Build an autograder zip.",
    examples=[
        "judge export gradescope week3 week4 --with numpy",
        "judge export gradescope --assignment week3.yaml",
    ],
)
@click.argument("references", metavar="[PROBLEM]...", nargs=-1, type=options.PROBLEM)
@_assignment
@options.output("A new .zip file.", default=_AUTOGRADER)
@click.option(
    "--with",
    "packages",
    metavar="PACKAGE",
    multiple=True,
    help="Also install this, such as numpy, for solutions or problems; may be repeated.",
)
@options.max_timeouts
@options.time_limit
@options.time_scale
def gradescope(
    references: list[str],
    assignment: Path | None,
    output: Path | None,
    packages: list[str],
    max_timeouts: int | None,
    time_limit: float | None,
    time_scale: float,
) -> None:
    """Build an autograder zip. It holds the hidden cases: give it only to Gradescope.

    --max-timeouts counts a problem's visible cases and its hidden ones apart.
    """
    output = output or Path(_AUTOGRADER)
    if output.suffix.lower() != ".zip":
        raise UsageError(f"{output}: an autograder's name must end in .zip")
    bundle.refuse_taken(output, as_folder=False)
    rules, problems = _read(references, assignment, time_limit)
    with progress_bar("exporting"):
        if rules.scoring is Scoring.ICPC:
            raise UsageError(f"{rules.file} is a contest, and Gradescope has no ICPC scoring")
        settings = JudgeOptions(max_timeouts, time_scale=time_scale)
        files = autograder(problems, rules, settings, packages)
    bundle.write_zip(output, files)
    total = points(
        fsum(
            autograded_points(rules, problem)
            for problem in problems
            if not rules.task(problem.id).is_bonus
        )
    )
    say(safe(f"{output}: {count(len(problems), 'problem')}, {total} points"))
    note(f"Upload it under Configure Autograder, and set the autograder's points to {total}.")
    if others := [language.id for language in other_languages(problems)]:
        note(f"It takes {names_of(others)} too. `languages: [python]` makes a smaller image.")
    if files.get(LANGUAGES):
        note("It holds your languages.yaml. Any further toolchain must be added to its setup.sh.")
    for warning in (*assignment_warnings(rules), *limit_warnings(problems, settings)):
        note(warning)
    for problem in problems:
        if problem.display.derives_time_limit and not time_limit:
            note(
                f"{problem.id} keeps the time limit derived here, {problem.limits.time:g} s. "
                "If Gradescope's machines are slower, export it with --time-scale."
            )
        _warn_if_bundled(problem)


def _read(
    references: Sequence[str], file: Path | None, time_limit: float | None
) -> tuple[Assignment, list[Problem]]:
    """Load some problems, or an assignment with its own. It may stand in a problem's place."""
    if len(references) == 1 and not file and is_assignment(Path(references[0])):
        references, file = [], Path(references[0])
    if bool(references) == bool(file):
        raise UsageError("give either problems or --assignment, which names its own")
    rules = read_assignment(file) if file else Assignment()
    loading = LoadOptions(time_limit, progress_bar=progress_bar)
    with progress_bar("reading"):
        loaded = [load(find(each), loading) for each in rules.problems or references]
    return rules, distinct(map(rules.as_set, loaded))


def _preferred(problems: list[Problem], asked: Sequence[Language]) -> Language | None:
    """Return the remembered language, which the first asked for replaces. Each must be taken."""
    for language in asked:
        if not any(takes(problem, language) for problem in problems):
            require_taken(problems[0], language, "--language")
    if asked:
        remember_language(asked[0])
    return remembered_language()


def _warn_if_bundled(problem: Problem) -> None:
    if is_bundled(problem.file):
        note(
            f"Every install of the judge has all the cases of {problem.id}. "
            f"For cases of your own: judge new NAME --from {problem.id}"
        )
