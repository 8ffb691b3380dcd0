"""`judge grade --feedback`."""

from datetime import UTC, datetime
from pathlib import Path

from judge.classroom.course import Course
from judge.classroom.grade import Grading
from judge.classroom.revealing import may_reveal
from judge.cli.output import note
from judge.reports.html.handing_back import write_feedback


def hand_back(course: Course, grading: Grading, target: Path) -> None:
    reveal, why = may_reveal(course.assignment, course.students, datetime.now(UTC))
    if why:
        note(why)
    board = grading.board(reveal=reveal, for_page=True)
    for line in write_feedback(board, target, grading.addresses, reveal=reveal):
        note(line)
