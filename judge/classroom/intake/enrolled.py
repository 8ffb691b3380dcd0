"""Applies what the class list says of each student: group, excuse, extension and status."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from judge.classroom.intake.groups import UNKNOWN_GROUP, undecided
from judge.classroom.intake.joining import Roster
from judge.classroom.intake.layouts import Bundle
from judge.classroom.model import HandIn, Student
from judge.standings.points import NOTHING_FITS, Absence, Unmatched
from judge.verdicts import Verdict

_NOT_DOWNLOADED = Absence(Verdict.MISSING, "Moodle shows a submission, but it was not downloaded")


def by_student(
    hand_ins: Iterable[HandIn], unmatched: Iterable[Unmatched], roster: Roster
) -> tuple[list[HandIn], list[Unmatched]]:
    """Repeats a group's files for each member, and sets aside those of excused students."""
    graded = []
    spare = [
        replace(item, author=student.key) if item.author else item
        for item in unmatched
        for student in _owners(item.author or "", roster)
    ]
    for attempt, read in hand_ins:
        students = list(_owners(attempt.author, roster))
        if all(student.excuse for student in students):
            reason = f"is not graded, as {students[0].excuse}"
            spare += [Unmatched(attempt.file, reason, student.key) for student in students]
        for student in (each for each in students if not each.excuse):
            own = attempt._replace(
                author=student.key,
                is_marked_late=student.is_late or attempt.is_marked_late,
                extension=student.extension,
                is_draft=student.is_draft,
            )
            graded.append(HandIn(own, read))
    return graded, list(dict.fromkeys(spare))


def absences(authors: list[Bundle], timed: Iterable[str], roster: Roster) -> dict[str, Absence]:
    """What a problem without an attempt means for each author. `timed` are those of the rows."""
    keys = {*timed, *(bundle.key for bundle in authors if bundle.entries)}
    present = {student.key for key in keys for student in _owners(key, roster)}
    students = roster.students.values()
    return (
        {student.key: _NOT_DOWNLOADED for student in students if student.has_submitted}
        | dict.fromkeys(present, NOTHING_FITS)
        | dict.fromkeys(undecided(authors, present, roster), UNKNOWN_GROUP)
        | {each.key: Absence(Verdict.EXCUSED, each.excuse) for each in students if each.excuse}
    )


def _owners(author: str, roster: Roster) -> Iterator[Student]:
    for key in roster.members.get(author, [author]):
        yield roster.students.get(key) or Student(key, key)
