from pathlib import Path
from typing import Any

import click

from judge.cli import options
from judge.errors import UsageError
from judge.grading.catalogue import names_tasks

_FILE = click.Path(dir_okay=False, path_type=Path)
_FOR_SAMPLES = ("path", "problems", "form", "ks", "db", "jobs", "time_scale", "isolation")


@click.command("grade")
@click.argument("path", type=click.Path())
@click.option(
    "--problem",
    "problems",
    metavar="PROBLEM",
    multiple=True,
    help="Grade this problem; may be repeated.  [default: those that somebody answered]",
)
@click.option("--assignment", type=_FILE, help="YAML: problems, weights, deadline, overrides.")
@click.option("--roster", type=_FILE, help="CSV: the ids and names of the class.")
@click.option("--times", type=_FILE, help="CSV: author, problem, file and time of each attempt.")
@click.option("--scoring", type=click.Choice(["points", "icpc"]), help="[default: points]")
@click.option("--freeze", metavar="TIME", help="ICPC: hide attempts from this time or minute on.")
@click.option("--db", type=_FILE, help="Keep results in this SQLite file, and reuse them.")
@click.option("--dry-run", is_flag=True, help="With --db: only say what would be judged, and why.")
@click.option("--gradebook", type=_FILE, help="Fill a copy of this Canvas or Moodle sheet.")
@click.option("--column", metavar="NAME", help="The gradebook's column to fill.")
@click.option(
    "--feedback",
    type=click.Path(file_okay=False, writable=True, path_type=Path),
    metavar="DIR",
    help="Write a page for each student.",
)
@options.html
@click.option("--junit", type=options.Output(".xml"), help="Also write the results as JUnit XML.")
@click.option("--similarity", is_flag=True, help="List suspiciously alike pairs of files.")
@click.option(
    "--max-timeouts",
    type=click.IntRange(min=1),
    metavar="N",
    help="Give up on a file after this many timeouts.",
)
@click.option(
    "--k",
    "ks",
    type=click.IntRange(min=1),
    metavar="K",
    multiple=True,
    help="For samples: report pass@K; may be repeated.  [default: 1, 10 and 100, where possible]",
)
@options.reveal
@options.output_format
@options.time_limit
@options.judging("full")
def command(**given: Any) -> None:
    """Grade a class and print the scoreboard.

    PATH is a folder, zip or tarball: a Canvas or Moodle export, a folder for each author, or with
    --problem or --assignment one file for each. Or it is a .jsonl file of a model's samples, with
    --problem HumanEval.jsonl.gz.
    """
    if names_tasks(given["path"]):
        from judge.cli.grade_samples import grade_samples

        for option in command.params:
            if option.name not in _FOR_SAMPLES and given.get(option.name or ""):
                raise UsageError(f"{option.opts[0]} is for a class: it does not go with samples")
        grade_samples(**{name: given[name] for name in _FOR_SAMPLES})
    elif given.pop("ks"):
        raise UsageError("--k goes only with a .jsonl file of samples")
    else:
        from judge.cli.grade_class import grade_class

        grade_class(**given)
