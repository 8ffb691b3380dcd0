import sys
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import click

from judge.classroom.course import read_course
from judge.classroom.grading import Grading, open_grading
from judge.cli import options
from judge.cli.marks import exit_code, print_scoreboard
from judge.cli.output import save, say, working
from judge.errors import UsageError
from judge.grading.catalogue import names_tasks
from judge.grading.ranking import Scoreboard
from judge.grading.tally import Rules
from judge.reporting.tables import Format

_FILE = click.Path(dir_okay=False, path_type=Path)


class _Reports(NamedTuple):
    """Where to write what is asked for besides the scoreboard."""

    html: Path | None
    junit: Path | None
    feedback: Path | None

    def write(self, grading: Grading, board: Scoreboard) -> None:
        if self.html:
            from judge.reporting.pages.report import class_page

            save(self.html, class_page(board))
        if self.junit:
            from judge.reporting.junit import junit

            save(self.junit, junit(board))
        if self.feedback:
            from judge.reporting.pages.feedback import write_feedback

            write_feedback(grading.board(reveal=False, for_page=True), self.feedback)
            say(f"wrote a page for each student into {self.feedback}", err=True)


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
def command(
    *,
    db: Path | None,
    dry_run: bool,
    html: Path | None,
    junit: Path | None,
    feedback: Path | None,
    similarity: bool,
    max_timeouts: int | None,
    ks: tuple[int, ...],
    reveal: bool,
    form: Format,
    jobs: int | None,
    time_scale: float,
    isolation: str,
    **sources: Any,
) -> None:
    """Grade a class and print the scoreboard.

    PATH is a folder, zip or tarball: a Canvas or Moodle export, a folder for each author, or with
    --problem or --assignment one file for each. Or it is a .jsonl file of a model's samples, with
    --problem HumanEval.jsonl.gz.
    """
    if names_tasks(sources["path"]):
        from judge.cli.grade_samples import grade_samples

        grade_samples(click.get_current_context())
    if ks:
        raise UsageError("--k goes only with a .jsonl file of samples")
    if dry_run and not db:
        raise UsageError("--dry-run previews a rerun, so it needs --db")
    if similarity:
        from judge.classroom.similarity import alike_pairs, require_copydetect

        require_copydetect()
    reports = _Reports(html, junit, feedback)
    with ExitStack() as stack:
        with working("grading") as progress:
            course = read_course(isolation=isolation, **sources)
            opening = open_grading(course, db, filter(None, reports), dry_run=dry_run)
            grading = stack.enter_context(opening)
            grading.judge(Rules(max_timeouts, time_scale=time_scale), isolation, jobs, progress)
            board = grading.board(reveal=reveal, for_page=bool(html))
        if grading.store and dry_run:
            from judge.reporting.preview import preview_text

            say(preview_text(grading.store.preview(board), form))
            return
        if similarity:
            board = replace(board, similar=alike_pairs(grading.hand_ins, grading.problems))
        board = grading.saved(board)
        try:
            if course.gradebook:
                filled, notices = course.gradebook.filled(board)
                board = replace(board, notices=(*board.notices, *notices))
                save(course.gradebook.copy_file, filled)
            reports.write(grading, board)
        finally:  # a report that cannot be written must not cost the marks
            print_scoreboard(board, form)
    sys.exit(exit_code(board))
