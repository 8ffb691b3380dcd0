import sys
from pathlib import Path
from typing import Any

import click

from judge.cli import options
from judge.cli.exits import ExitCode
from judge.cli.output import progress_bar, say, width
from judge.cli.usage import Command
from judge.errors import UsageError
from judge.formats.humaneval.format import holds_tasks
from judge.reports.tables import Format

_FOR_SAMPLES = ("ks", "db", "rejudge", "cluster", "jobs", "time_scale", "isolation")


@click.command(
    "grade",
    cls=Command,
    examples=[
        "judge grade submissions.zip --problem maze-ii --html report.html",
        "judge grade hand-ins --assignment week3.yaml --db marks.db",
        "judge grade samples.jsonl --problem HumanEval.jsonl.gz --k 1",
    ],
    headings={
        "What to grade": "--problem --assignment --roster --times",
        "Scoring": "--scoring --freeze --k",
        "Keeping marks": "--db --rejudge --dry-run --gradebook --column",
        "Reports": "--feedback --similarity",
    },
)
@click.argument("path", type=click.Path())
@click.option(
    "--problem",
    "problems",
    type=options.PROBLEM,
    multiple=True,
    help="Grade this problem; may be repeated.  [default: those that somebody answered]",
)
@click.option(
    "--assignment", type=options.FILE, help="Take problems and settings from this YAML file."
)
@click.option("--roster", type=options.FILE, help="Read the class's ids and names from this sheet.")
@click.option(
    "--times",
    type=options.FILE,
    help="Read each attempt's author, problem, file and time from this sheet.",
)
@click.option(
    "--scoring",
    type=click.Choice(["points", "icpc"]),
    help="Rank by points, or as an ICPC contest.  [default: points]",
)
@click.option(
    "--freeze", metavar="WHEN", help="In a contest, hide attempts from this time or minute."
)
@click.option("--db", type=options.FILE, help="Keep results in this SQLite file, and reuse them.")
@click.option("--rejudge", is_flag=True, help="With --db: judge everything again, and store that.")
@click.option("--dry-run", is_flag=True, help="With --db: only say what would be judged, and why.")
@click.option("--cluster", metavar="ADDRESS", help="Judge on the workers of this Dask scheduler.")
@click.option(
    "--gradebook",
    type=options.FILE,
    help="Fill a copy of this Canvas or Moodle sheet, named NAME-filled.",
)
@click.option(
    "--column",
    metavar="NAME",
    help="The Canvas column to fill.  [default: the assignment's title, or the only one]",
)
@click.option(
    "--feedback",
    type=click.Path(writable=True, path_type=Path),
    metavar="DIR|ZIP",
    help="Write a page for each student. Canvas or Moodle can hand out a .zip of them.",
)
@options.html
@options.junit
@click.option("--similarity", is_flag=True, help="List suspiciously alike pairs of files.")
@options.max_timeouts
@click.option(
    "--k",
    "ks",
    type=options.COUNT,
    metavar="K",
    multiple=True,
    help="For samples: report pass@K; may be repeated.  [default: 1, 10 and 100, where possible]",
)
@options.reveal
@options.output_format
@options.time_limit
@options.judging("full")
def command(path: str, problems: list[str], form: Format, **given: Any) -> None:
    """Grade a class and print the scoreboard.

    PATH is a folder, zip or tarball. It holds a Canvas or Moodle export, or a folder for each
    author. If you name the problems, one file for each author will do. PATH may also be a .jsonl
    file of a model's samples, with --problem HumanEval.jsonl.gz.
    """
    if holds_tasks(path):
        settings = {name: given.pop(name) for name in _FOR_SAMPLES}
        for option in command.params:
            if given.get(option.name or ""):
                raise UsageError(f"{option.opts[0]} is for a class: it does not go with samples")
        _grade_samples(Path(path), problems, form, settings)
    elif path.lower().endswith(".json") and any(map(holds_tasks, problems)):
        raise UsageError(
            f"{path}: samples are read from a .jsonl file, with one object on each line"
        )
    elif given.pop("ks"):
        raise UsageError("--k goes only with a .jsonl file of samples")
    else:
        from judge.cli.grade_class import grade_class

        grade_class(form, path=path, problems=problems, **given)


def _grade_samples(file: Path, tasks: list[str], form: Format, settings: dict[str, Any]) -> None:
    from judge.evaluation import evaluate
    from judge.reports.terminal.evaluation import (
        evaluation_document,
        remarks,
        sample_table,
        summary,
    )

    if len(tasks) != 1 or not holds_tasks(tasks[0]):
        raise UsageError("samples need one file of tasks, as in --problem HumanEval.jsonl.gz")
    with progress_bar("grading", "samples") as progress:
        evaluation = evaluate(file, tasks[0], progress=progress, **settings)
    table = sample_table(evaluation, form, width())
    for piece in evaluation_document(evaluation) if form is Format.JSON else table:
        say(piece)
    if form in (Format.TABLE, Format.MARKDOWN):
        say(f"\n{summary(evaluation, form)}")
    if lines := list(remarks(evaluation)):
        say("\n".join(["", *lines]), err=form is not Format.TABLE)
    sys.exit(ExitCode.FAILED if evaluation.judge_errors else ExitCode.OK)
