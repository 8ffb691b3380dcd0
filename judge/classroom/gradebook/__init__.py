"""The teacher's own Canvas or Moodle sheet, and a copy of it with the marks in."""

from datetime import tzinfo
from pathlib import Path

from judge.classroom.gradebook.canvas import Canvas
from judge.classroom.gradebook.filling import Gradebook
from judge.classroom.gradebook.moodle import Moodle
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
    """Every error comes from here, so none can follow the judging.

    `title` is the assignment's, which chooses a column where `column` does not. With `needs_times`
    a time of handing in that cannot be read is an error; without, it is None.
    `needs_extensions` does the same for the end of an extension.
    """
    sheet = read_sheet(file)
    if canvas := Canvas.of(sheet):
        return canvas.gradebook(column, title)
    if moodle := Moodle.of(sheet):
        return moodle.gradebook(column, moodle.students(zone, needs_times, needs_extensions))
    raise UsageError(
        f"{file} is neither a Canvas gradebook (its headings begin Student, ID) nor a Moodle "
        "grading worksheet (its rows begin like Participant 123): give the sheet as downloaded"
    )
