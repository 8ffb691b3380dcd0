"""`judge grade` for a class."""

import sys
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Any

from judge.classroom.course import read_course
from judge.classroom.grade import open_grading
from judge.cli.exits import ExitCode
from judge.cli.marks import exit_code, print_scoreboard
from judge.cli.output import progress_bar, save, say
from judge.errors import UsageError
from judge.model.job import JudgeOptions
from judge.reports.tables import Format


def grade_class(
    form: Format,
    *,
    html: Path | None,
    junit: Path | None,
    feedback: Path | None,
    similarity: bool,
    reveal: bool,
    **given: Any,
) -> None:
    """Grade and report. `given` holds the options for judging, and those of `read_course`."""
    how = {name: given.pop(name) for name in ("db", "dry_run", "rejudge", "jobs", "cluster")}
    rules = JudgeOptions(given.pop("max_timeouts"), time_scale=given.pop("time_scale"))
    if how["dry_run"] and not how["db"]:
        raise UsageError("--dry-run previews a rerun, so it needs --db")
    if feedback:
        from judge.reports.html.handing_back import check_target

        check_target(feedback)
    if similarity:
        from judge.classroom.similarity import require_copydetect, similar_pairs

        require_copydetect()
    with ExitStack() as stack:
        with progress_bar("grading") as progress:
            course = read_course(**given, progress_bar=progress_bar)
            how |= {"reports": filter(None, (html, junit, feedback)), "progress": progress}
            how["review"] = bool(feedback or html)
            grading = stack.enter_context(open_grading(course, rules, given["isolation"], **how))
            board = grading.board(reveal=reveal, for_page=bool(html))
        if grading.history and how["dry_run"]:
            from judge.reports.terminal.preview import preview_text

            say(preview_text(grading.history.preview(board), form))
            return
        alike = similar_pairs(grading.hand_ins, grading.problems) if similarity else {}
        if similarity:
            board = replace(board, similar=tuple(alike))
        board = grading.saved(board)
        try:
            if course.gradebook:
                filled, notices = course.gradebook.filled(board)
                board = replace(board, notices=(*board.notices, *notices))
                save(course.gradebook.copy_file, filled)
            if html:
                from judge.reports.html.report import class_page

                save(html, class_page(board, alike))
            if junit:
                from judge.reports.junit import junit as junit_report

                save(junit, junit_report(board))
            if feedback:
                from judge.cli.feedback import hand_back

                hand_back(course, grading, feedback)
        finally:  # the marks are printed even if a report cannot be written
            print_scoreboard(board, form)
    is_withheld = course.gradebook and course.gradebook.withheld(board)
    sys.exit(exit_code(board) or (ExitCode.USAGE if is_withheld else ExitCode.OK))
