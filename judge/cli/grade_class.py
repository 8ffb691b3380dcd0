"""`judge grade` for a class."""

import sys
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from judge.classroom.course import read_course
from judge.classroom.grade import Grading, open_grading
from judge.cli.marks import exit_code, print_scoreboard
from judge.cli.output import save, say, working
from judge.errors import UsageError
from judge.model.job import JudgeOptions
from judge.reports.tables import Format
from judge.standings.points import Scoreboard


class _Reports(NamedTuple):
    """Where to write what is asked for besides the scoreboard."""

    html: Path | None
    junit: Path | None
    feedback: Path | None

    def write(self, grading: Grading, board: Scoreboard) -> None:
        if self.html:
            from judge.reports.html.report import class_page

            save(self.html, class_page(board))
        if self.junit:
            from judge.reports.junit import junit

            save(self.junit, junit(board))
        if self.feedback:
            from judge.reports.html.feedback import write_feedback

            write_feedback(grading.board(reveal=False, for_page=True), self.feedback)
            say(f"wrote a page for each student into {self.feedback}", err=True)


def grade_class(
    *,
    db: Path | None,
    dry_run: bool,
    rejudge: bool,
    html: Path | None,
    junit: Path | None,
    feedback: Path | None,
    similarity: bool,
    max_timeouts: int | None,
    reveal: bool,
    form: Format,
    jobs: int | None,
    cluster: str | None,
    time_scale: float,
    isolation: str,
    **sources: Any,
) -> None:
    if dry_run and not db:
        raise UsageError("--dry-run previews a rerun, so it needs --db")
    if similarity:
        from judge.classroom.similarity import alike_pairs, require_copydetect

        require_copydetect()
    reports = _Reports(html, junit, feedback)
    with ExitStack() as stack:
        with working("grading") as progress:
            course = read_course(isolation=isolation, **sources)
            opening = open_grading(
                course,
                JudgeOptions(max_timeouts, time_scale=time_scale),
                isolation,
                reports=filter(None, reports),
                progress=progress,
                db=db,
                dry_run=dry_run,
                rejudge=rejudge,
                jobs=jobs,
                cluster=cluster,
            )
            grading = stack.enter_context(opening)
            board = grading.board(reveal=reveal, for_page=bool(html))
        if grading.history and dry_run:
            from judge.reports.terminal.preview import preview_text

            say(preview_text(grading.history.preview(board), form))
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
