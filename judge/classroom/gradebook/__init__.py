"""Reads a Canvas or Moodle sheet, and fills a copy of it with the marks."""

from datetime import tzinfo
from pathlib import Path

from judge.classroom.gradebook.canvas import find_canvas
from judge.classroom.gradebook.filling import Gradebook
from judge.classroom.gradebook.moodle import find_moodle
from judge.classroom.sheets import read_sheet
from judge.errors import UsageError

__all__ = ["Gradebook", "read_gradebook"]


def read_gradebook(
    file: Path,
    column: str | None,
    zone: tzinfo | None,
    *,
    title: str = "",
    needs_times: bool = False,
    needs_extensions: bool = False,
) -> Gradebook:
    """Read and check a sheet, so that filling it after the judging cannot fail.

    `title` is the assignment's, and chooses a column where `column` does not. An unreadable time of
    handing in is an error only with `needs_times`, and one of an extension with `needs_extensions`.
    """
    sheet = read_sheet(file)
    if canvas := find_canvas(sheet):
        return canvas.gradebook(column, title)
    if moodle := find_moodle(sheet):
        return moodle.gradebook(column, moodle.students(zone, needs_times, needs_extensions))
    raise UsageError(
        f"{file} is neither a Canvas gradebook (its headings begin Student, ID) nor a Moodle "
        "grading worksheet (its rows begin like Participant 123): give the sheet as downloaded"
    )
