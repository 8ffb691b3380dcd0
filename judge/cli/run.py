import shlex
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

import click

from judge.cli import options
from judge.cli.exits import ExitCode
from judge.cli.output import note, progress_bar, save, say, say_folded, width
from judge.cli.usage import Command
from judge.engine.pool import policy_for
from judge.engine.review import with_reviews
from judge.engine.solutions import SolutionFile, find_solutions, judge_files, read_or_fault
from judge.errors import UsageError
from judge.formats.base import LoadOptions
from judge.formats.catalogue import final_limit, load
from judge.languages.registry import PYTHON, Language, language_of
from judge.model.job import Job, JudgeOptions
from judge.model.problem import Problem
from judge.model.results import Result
from judge.reports.run import run_report
from judge.reports.tables import Format
from judge.text import suggestion
from judge.verdicts import Verdict

if TYPE_CHECKING:
    from judge.practice.complexity.measuring import Complexity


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
    type=options.FILE,
    help="Use these cases instead of the problem's: YAML, or test cases copied from LeetCode.",
)
@click.option(
    "--case",
    "names",
    multiple=True,
    metavar="NAME",
    shell_complete=options.completer("cases"),
    help="Run only this case; may be repeated.",
)
@click.option("--debug", is_flag=True, help="Run one case of Python under pdb, unconfined.")
@click.option("--complexity", is_flag=True, help="Time an accepted file on growing inputs.")
@click.option("--no-review", is_flag=True, help="Make no remarks on accepted code.")
@options.language("FILE's; pypy runs a .py program under PyPy")
@options.html
@options.reveal
@options.output_format
@options.time_limit
@options.judging("ask")
def command(**arguments: Any) -> None:
    """Judge files, or folders of them, and explain each failure.

    Exits 0 if all are accepted, and 1 if not.
    """
    args = SimpleNamespace(**arguments)
    if args.complexity and args.form not in (Format.TABLE, Format.JSON):
        raise UsageError(f"--complexity is printed as a table or as JSON, not as {args.form}")
    with progress_bar("reading"):
        loading = LoadOptions(args.time_limit, args.isolation, args.cases, may_be_provisional=True)
        problem = load(args.problem, loading)
        if args.debug or args.complexity:
            problem.require_calls("--debug" if args.debug else "--complexity")
        problem = _with_named_cases(problem, args.names)
        files = find_solutions(problem, map(Path, args.files))
        if args.language:
            files = _in_language(problem, files, args.language)
    results = [_debug(problem, files, args)] if args.debug else _judge(problem, files, args)
    try:
        timed = partial(_timed, problem, args) if args.complexity else None
        for part in run_report(results, args.form, width(), timed):
            (say_folded if args.form is Format.TABLE else say)(part)
        if sys.stderr.isatty() and args.form is Format.TABLE and not (args.cases or args.names):
            _suggest_practice(args.problem, problem, results)
    finally:  # the page is written even if timing is refused or the output is closed
        if args.html:
            from judge.reports.html.render import run_page

            save(args.html, run_page(results))
    sys.exit(ExitCode.of(result.verdict for result in results))


def _suggest_practice(typed: str, problem: Problem, results: list[Result]) -> None:
    if len(results) == 1 and results[0].verdict in (Verdict.WA, Verdict.RE):
        from judge.practice.mistakes import has_known_mistakes

        if has_known_mistakes(problem):
            line = shlex.join(["judge", "practice", str(typed), str(results[0].file), "--once"])
            note(f"\nThis shrinks the input, and may name the likely cause:\n  {line}")


def _in_language(
    problem: Problem, files: list[SolutionFile], language: Language
) -> list[SolutionFile]:
    from judge.languages.choosing import require_taken

    require_taken(problem, language, "--language")
    return [file.in_language(language) for file in files]


def _with_named_cases(problem: Problem, names: Sequence[str]) -> Problem:
    known = [case.name for case in problem.cases]
    for name in names:
        if name not in known:
            raise UsageError(f"there is no case '{name}'{suggestion(name, known)}")
    return problem.with_cases(c for c in problem.cases if c.name in names) if names else problem


def _judge(problem: Problem, files: list[SolutionFile], args: SimpleNamespace) -> list[Result]:
    timeouts = None if args.run_all else 1
    rules = JudgeOptions(timeouts, time_scale=args.time_scale, keep_passes=bool(args.names))
    timing = LoadOptions(isolation=args.isolation, progress_bar=progress_bar)
    final, for_page = partial(final_limit, problem, timing), bool(args.html)
    with progress_bar("judging") as progress:
        how = rules, args.isolation, args.jobs, progress
        results = judge_files(
            problem, files, *how, reveal=args.reveal, for_page=for_page, final_limit=final
        )
        is_shown = args.html or args.form in (Format.TABLE, Format.JSON)
        # A few cases of the user's choice do not make a file accepted.
        if args.no_review or args.names or not is_shown:
            return results
        reads = {str(file.path): file.read for file in files}
        policy = policy_for(args.isolation, [problem], (file.path for file in files))
        return with_reviews(
            results, lambda it: Job(problem, read_or_fault(reads[str(it.file)])), policy, args.jobs
        )


def _debug(problem: Problem, files: list[SolutionFile], args: SimpleNamespace) -> Result:
    from judge.practice.debugging import case_to_debug, debug

    if len(files) > 1 or args.form is not Format.TABLE or args.complexity:
        raise UsageError("--debug takes one file, and neither --format nor --complexity")
    if (language := language_of(files[0].path.name)) is not PYTHON:
        raise UsageError(f"--debug is for Python only, and {files[0].path} is {language.name}")
    name = case_to_debug(problem, lambda: _judge(problem, files, args)[0], reveal=args.reveal)
    note(f"judge: debugging case '{name}' under pdb; `help` lists the commands.")
    note("The file runs unconfined, with your own rights, and with no time or memory limit.")
    problem = _with_named_cases(problem, [name])
    result = debug(problem, files[0], args.isolation, reveal=args.reveal, for_page=bool(args.html))
    if result is None:
        note("judge: the session ended before the call did, so there is no verdict")
        sys.exit(ExitCode.REJECTED)
    return result


def _timed(problem: Problem, args: SimpleNamespace, result: Result) -> "Complexity | None":
    from judge.practice.complexity.measuring import measure_growth

    if result.verdict is not Verdict.AC or not result.file:
        note(f"judge: {result.file} is not accepted, so it is not timed")
        return None
    with progress_bar("timing", "rounds") as rounds:
        return measure_growth(problem, Path(result.file), args.isolation, args.time_scale, rounds)
