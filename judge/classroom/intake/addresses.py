"""Names the files that Canvas and Moodle take back as feedback, and says who would get each.

Canvas reads the first two numbers of a name as a user and one of her uploads, and gives the file
to her whole group. Moodle reads the number after the first underscore as a participant or, in a
group assignment, as a group. Neither reads the name, which is there for the teacher.
See Canvas's app/models/abstract_assignment.rb and Moodle's feedback/file/importziplib.php.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from judge.classroom.intake.authors import Roster
from judge.classroom.intake.layouts import AuthorWork
from judge.classroom.model import ReturnAddress, slug
from judge.languages.sources import is_source

FEEDBACK_FILE = "feedback.html"  # ends every name


def return_addresses(works: Sequence[AuthorWork], roster: Roster) -> Iterator[ReturnAddress]:
    """Yield an address for each hand-in that has one, and for the rest of a Moodle worksheet."""
    named = [work for work in works if work.system]
    holders = Counter(upload for work in named for upload in work.uploads)
    for work in named:
        if work.uploads:
            start = work.name if _is_anonymous(work) else f"{_prefix(work.name)}_{work.number}"
            file = f"{start}_{_best_upload(work.uploads)}_{FEEDBACK_FILE}"
        elif work.system == "Moodle" and work.number.isdecimal():
            file = _moodle_file(work.name, work.number)
        else:
            continue
        group = roster.students[work.key].group if work.key in roster.sharing else ""
        readers = tuple(roster.members(group) if group else [work.key])
        doubt = _doubt(work, readers, roster)
        if any(holders[upload] > 1 for upload in work.uploads):
            doubt = "Canvas would give each member's page to the whole group"
        yield ReturnAddress(work.system, file, readers, group, doubt)
    # The worksheet's numbers are good only if it is this assignment's, and that has no groups.
    is_alike = all(work.system == "Moodle" and work.number == work.key for work in named)
    if is_alike and not any(student.group for student in roster.students.values()):
        present = {work.key for work in named}
        for key, student in roster.students.items():
            if student.system == "Moodle" and key not in present:
                yield ReturnAddress("Moodle", _moodle_file(student.name, key), (key,))


def _best_upload(uploads: Mapping[int, str]) -> int:
    """Choose the upload whose name Canvas gives the page: the latest that opens in an editor."""
    plain = [
        n for n, file in uploads.items() if is_source(file) and not file.lower().endswith(".ipynb")
    ]
    return max(plain or uploads)


def _doubt(work: AuthorWork, readers: tuple[str, ...], roster: Roster) -> str:
    """Return why a file for this hand-in could reach anybody but its readers, or ""."""
    is_moodle = work.system == "Moodle"
    if work.key in roster.sharing:
        # Some versions of Moodle write a group's number, and read it back as a participant's.
        other = roster.students.get(work.number)
        if is_moodle and other and other.system == "Moodle" and other.key not in readers:
            return "the group's number is also a participant's, whom Moodle could take it for"
    elif work.is_group:
        return "the hand-in may be a group's, whose members are not known"
    elif student := roster.students.get(work.key):
        if roster.sharing and (is_moodle or student.group):
            return f"{work.system} could give the page to a group, as the others are groups"
        is_on_worksheet = is_moodle and student.system == "Moodle"  # which may hide the names
        if not (is_on_worksheet or _is_anonymous(work) or work.key in roster.called(work.name)):
            return f"the roster and {work.system} have different names for the id"
    elif not _is_anonymous(work):  # a group's hand-in is named just as a student's is
        sheet = "grading worksheet" if is_moodle else "gradebook"
        return f"the hand-in may be a group's (give --gradebook a {sheet} that lists its author)"
    return ""


def _is_anonymous(work: AuthorWork) -> bool:
    """Return whether Canvas hides the author, which it refuses to do in a group assignment."""
    return work.system == "Canvas" and work.name == f"anon_{work.number}"


def _moodle_file(name: str, number: str) -> str:
    """Name a file in the flat form, since older versions do not read today's folders."""
    return f"{_prefix(name)}_{number}_assignsubmission_file_{FEEDBACK_FILE}"


def _prefix(name: str) -> str:
    """Spell a name so that neither system can take it for a number or for `anon`."""
    return f"for-{slug(name)}"
