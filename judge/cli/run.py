import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from judge.cli import options
from judge.cli.exits import ExitCode
from judge.cli.output import save, say, width, working
from judge.cli.usage import Command
from judge.engine.pool import policy_for
from judge.engine.solutions import SolutionFile, find_solutions, judge_files, source_text
from judge.errors import UsageError
from judge.formats.base import LoadOptions
from judge.formats.catalogue import load
from judge.model.job import Job, JudgeOptions
from judge.model.problem import Problem
from judge.model.results import Result
from judge.reports.documents import run_document
from judge.reports.tables import Format
from judge.reports.terminal.explanation import explain
from judge.reports.terminal.ranking import ranking
from judge.reports.terminal.style import one_line
from judge.text import suggestion
from judge.verdicts import Verdict

if TYPE_CHECKING:
    from judge.practice.complexity.measuring import Complexity


@dataclass(frozen=True)
class _Request:
    """The command line."""

    problem: str
    files: Sequence[str]
    run_all: bool
    own_cases: Path | None
    names: Sequence[str]
    debug: bool
    complexity: bool
    html: Path | None
    reveal: bool
    form: Format
    jobs: int | None
    time_limit: float | None
    time_scale: float
    isolation: str

    def __post_init__(self) -> None:
        if self.complexity and self.form not in (Format.TABLE, Format.JSON):
            raise UsageError(f"--complexity is printed as a table or as JSON, not as {self.form}")

    @property
    def rules(self) -> JudgeOptions:
        return JudgeOptions(
            max_timeouts=None if self.run_all else 1,
            time_scale=self.time_scale,
            keep_passes=bool(self.names) or self.debug,
        )


@click.command(
    "run",
    cls=Command,
    examples=[
        "judge run maze-ii mine.py",
        'judge run maze-ii mine.py --case "around the walls" --debug',
        "judge run my-problem.yaml attempts/ --format json",
    ],
)
@click.argument("problem", type=options.PROBLEM, callback=options.refuse_solution)
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=click.Path())
@click.option("--all", "run_all", is_flag=True, help="Go on after a file's first timeout.")
@click.option(
    "--cases",
    "own_cases",
    type=options.FILE,
    help="Judge the cases in this YAML file in place of the problem's.",
)
@click.option(
    "--case",
    "names",
    multiple=True,
    metavar="NAME",
    shell_complete=options.offering("cases"),
    help="Run only this case; may be repeated.",
)
@click.option("--debug", is_flag=True, help="Run one case under pdb, unconfined and unlimited.")
@click.option("--complexity", is_flag=True, help="Time an accepted file on growing inputs.")
@options.html
@options.reveal
@options.output_format
@options.time_limit
@options.judging("ask")
def command(**arguments: Any) -> None:
    """Judge files, or folders of them, and explain each failure.

    Exits 0 if all are accepted, and 1 if not.
    """
    request = _Request(**arguments)
    problem, files = _read(request)
    results = (_debugged if request.debug else _judged)(problem, files, request)
    report = _print_json if request.form is Format.JSON else _print_text
    try:
        report(problem, results, request)
    finally:  # the page does not depend on the timing, nor on anybody reading the output
        if request.html:
            from judge.reports.html.run import run_page

            save(request.html, run_page(results))
    sys.exit(ExitCode.of(result.verdict for result in results))


def _read(request: _Request) -> tuple[Problem, list[SolutionFile]]:
    with working("reading"):
        problem = load(
            request.problem, LoadOptions(request.time_limit, request.isolation, request.own_cases)
        )
        if request.debug or request.complexity:
            problem.require_calls("--debug" if request.debug else "--complexity")
        problem = _with_named_cases(problem, request.names)
        return problem, find_solutions(problem, map(Path, request.files))


def _with_named_cases(problem: Problem, names: Sequence[str]) -> Problem:
    known = [case.name for case in problem.cases]
    for name in names:
        if name not in known:
            raise UsageError(f"there is no case '{name}'{suggestion(name, known)}")
    return problem.with_cases(c for c in problem.cases if c.name in names) if names else problem


def _judged(problem: Problem, files: list[SolutionFile], request: _Request) -> list[Result]:
    with working("judging") as progress:
        how = request.rules, request.isolation, request.jobs, progress
        return judge_files(problem, files, *how, reveal=request.reveal, for_page=bool(request.html))


def _debugged(problem: Problem, files: list[SolutionFile], request: _Request) -> list[Result]:
    from judge.practice.debugging import case_to_debug, debug

    file, *others = files
    if others or request.form is not Format.TABLE or request.complexity:
        raise UsageError("--debug takes one file, and neither --format nor --complexity")
    job = Job(problem, file.read(), request.rules)
    policy = policy_for(request.isolation, [problem], [file.path])
    name = case_to_debug(job, policy, request.jobs, reveal=request.reveal)
    say(
        f"judge: debugging case '{one_line(name)}' under pdb; `help` lists the commands.\n"
        "The file runs unconfined, with your own rights, and with no time or memory limit.",
        err=True,
    )
    problem = _with_named_cases(problem, [name])
    if not (record := debug(job._replace(problem=problem), policy)):
        say("judge: the session ended before the call did, so there is no verdict", err=True)
        sys.exit(ExitCode.REJECTED)
    source, whose = source_text(file.read) if request.html else None, (file.author, str(file.path))
    return [record.result(problem, *whose, reveal=request.reveal, show_passes=True, source=source)]


def _growth(problem: Problem, result: Result, request: _Request) -> "Complexity | None":
    if not request.complexity:
        return None
    if result.verdict is not Verdict.AC:
        say(f"judge: {one_line(str(result.file))} is not accepted, so it is not timed", err=True)
        return None
    from judge.practice.complexity.measuring import measure_growth

    with working("timing", "rounds") as progress:
        return measure_growth(
            problem,
            Path(str(result.file)),
            isolation=request.isolation,
            time_scale=request.time_scale,
            progress=progress,
        )


def _print_json(problem: Problem, results: list[Result], request: _Request) -> None:
    more = {}
    for result in results:
        if growth := _growth(problem, result, request):
            from judge.reports.terminal.complexity import growth_fields

            more[str(result.file)] = {"complexity": growth_fields(growth)}
    say(run_document(results, more))


def _print_text(problem: Problem, results: list[Result], request: _Request) -> None:
    """Print each verdict before its timing, which takes a while and may be refused."""
    form, gap = request.form, ""
    for result in results if form is Format.TABLE else ():
        say(gap + explain(result, width()))
        gap = "\n"
        if growth := _growth(problem, result, request):
            from judge.reports.terminal.complexity import growth_report

            say(gap + growth_report(growth, width()))
    if len(results) > 1 or form is not Format.TABLE:
        say(gap + ranking(results, form).render(form))
