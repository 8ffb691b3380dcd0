"""Imports a roster, and writes its invitations out for a mail merge."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from judge.classroom.assignment import Assignment
from judge.classroom.intake.authors import Roster
from judge.classroom.model import Student
from judge.classroom.roster import students_in
from judge.classroom.sheets import folded, parse_sheet
from judge.errors import UsageError
from judge.reports.tables import Format, Table
from judge.text import brief, cut
from judge.web.courses.members import changing
from judge.web.courses.models import Course, Member, Role

MAX_BYTES = 5 << 20
MAX_ROWS = 5000
_LONGEST = 150  # of a name or an id


class Imported(NamedTuple):
    added: int
    known: int
    removed: list[Member]  # who stay removed
    clashes: list[tuple[Member, Student]]  # the sheet has her id with another's name


def read_students(saved: bytes, file: str) -> list[Student]:
    """Return the students of a sheet, or raise `UsageError`."""
    students = students_in(parse_sheet(saved, file), Assignment())
    if len(students) > MAX_ROWS:
        raise UsageError(f"{file} lists more than {MAX_ROWS} students")
    if long := next((each.key for each in students if len(each.key) > _LONGEST), ""):
        raise UsageError(f"{file}: the id {brief(long)} has more than {_LONGEST} characters")
    # What several rows hold, such as `none` for an address, tells nobody apart.
    uses = Counter(alias for each in students for alias in set(each.aliases))
    return [
        each._replace(
            name=cut(" ".join(each.name.split()), _LONGEST),
            aliases=tuple(alias for alias in each.aliases if uses[alias] == 1),
        )
        for each in students
    ]


def import_students(course: Course, students: Sequence[Student]) -> Imported:
    """Add and invite the students who are new. The others only gain the aliases that they lack."""
    with changing(course) as rows:
        known = _rows_of(students, list(rows.exclude(student_id="")))
        added, changed, removed, clashes = [], [], [], []
        for each in students:
            if not (row := known.get(each.key)):
                listed = {"name": each.name, "student_id": each.key, "aliases": list(each.aliases)}
                added.append(Member(course=course, **listed).invite())
            elif _is_somebody_else(row, each):
                clashes.append((row, each))
            elif row.role == Role.REMOVED:
                removed.append(row)
            elif new := {each.key, *each.aliases} - {row.student_id, *row.aliases}:
                row.aliases += sorted(new)
                changed.append(row)
        rows.bulk_create(added)
        rows.bulk_update(changed, ["aliases"], batch_size=200)
    return Imported(len(added), len(known) - len(removed) - len(clashes), removed, clashes)


def _rows_of(students: Sequence[Student], rows: list[Member]) -> dict[str, Member]:
    """Return the row of each student who has one, by her key. A sheet may have other ids."""
    free = {row.student_id.casefold(): row for row in rows}
    found = {it.key: row for it in students if (row := free.pop(it.key.casefold(), None))}
    by_alias = Roster([Student(key, "", tuple(row.aliases)) for key, row in free.items()])
    by_name = Roster([Student(key, row.name) for key, row in free.items()])
    for each in (each for each in students if each.key not in found):
        keys = [by_alias.find(handle) for handle in (each.key, *each.aliases)]
        # Moodle numbers its participants anew in each worksheet, so only a name may be left.
        if not each.aliases and (each.system == "Moodle" or each.key == each.name):
            keys.append(by_name.find(each.name))
        if key := next((key for key in keys if key in free), None):
            found[each.key] = free.pop(key)
    return found


def _is_somebody_else(row: Member, student: Student) -> bool:
    if row.name == row.student_id or student.name == student.key:  # one of them has no name
        return False
    words = filter(None, map(folded, student.name.split()))
    return row.name != student.name and not any(word in folded(row.name) for word in words)


def invitations_csv(course: Course, absolute: Callable[[str], str]) -> str:
    """Return the students' invitations that still work. `absolute` makes a link of a path."""
    rows = [
        (row.name, row.student_id, _address(row), absolute(path))
        for row in course.members.filter(user=None, role=Role.STUDENT)
        if (path := row.invitation_path)
    ]
    # Without the byte-order mark, Excel and Word would misread each accent.
    return f"\ufeff{Table(('Name', 'ID', 'Email', 'Link'), rows).render(Format.CSV)}\n"


def _address(row: Member) -> str:
    return next((each for each in (row.student_id, *row.aliases) if "@" in each), "")
