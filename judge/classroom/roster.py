"""Reads a gradebook, or a class list from any sheet."""

from pathlib import Path

from judge.classroom.assignment import Assignment
from judge.classroom.gradebook.canvas import find_canvas
from judge.classroom.gradebook.filling import Gradebook
from judge.classroom.gradebook.moodle import find_moodle
from judge.classroom.intake.authors import Roster
from judge.classroom.model import GROUP_HEADINGS, Student
from judge.classroom.sheets import Row, Sheet, read_sheet
from judge.errors import UsageError
from judge.text import cut

_IDS = (
    "canvas user id",
    "id", "student id", "user id", "student number", "student no", "id number", "sid", "uid",
    "sis user id", "sis id", "identifier", "orgdefinedid", "matriculation number", "roll number",
    "roll no", "matrikelnummer", "matrikelnr", "numéro étudiant", "matricule", "matrícula",
)  # fmt: skip
_LOGINS = (
    "login", "login id", "sis login id", "username", "user", "netid", "author", "github",
    "github username", "benutzername", "anmeldename", "identifiant", "usuario",
)  # fmt: skip
_ADDRESSES = (
    "email", "email address", "student email", "mail", "e-mail-adresse", "courriel",
    "adresse de courriel", "correo", "correo electrónico", "dirección de correo",
)  # fmt: skip
_NAMES = (
    "full name", "student name", "display name", "name", "student", "vollständiger name",
    "nom complet", "nombre completo", "nome completo", "nom", "nombre", "nome", "naam",
)  # fmt: skip
_FIRST_NAMES = ("first name", "given name", "forename", "first", "vorname", "prénom", "voornaam")
_LAST_NAMES = (
    "last name", "surname", "family name", "last", "nachname", "nom de famille", "apellidos",
    "apellido", "apellido(s)", "cognome", "sobrenome", "achternaam",
)  # fmt: skip
_HEADINGS = (_IDS, _LOGINS, _ADDRESSES, _NAMES, _FIRST_NAMES, _LAST_NAMES)


def read_roster(file: Path, assignment: Assignment, needs_times: bool = False) -> list[Student]:
    """Return the students of any sheet. The options are those of `read_gradebook`."""
    return students_in(read_sheet(file), assignment, needs_times)


def students_in(sheet: Sheet, assignment: Assignment, needs_times: bool = False) -> list[Student]:
    if canvas := find_canvas(sheet):
        return list(canvas.students(canvas.column_for(assignment.title)).values())
    if moodle := find_moodle(sheet):
        return list(moodle.students(assignment, needs_times).values())
    heading = sheet.heading(*_HEADINGS, GROUP_HEADINGS)
    if all(heading.column(*names) is None for names in _HEADINGS):
        line = cut(sheet.delimiter.join(heading.cells), 80)
        wanted = "a row of headings with id, login, email or name"
        raise sheet.error(heading, f"a roster needs {wanted}, and this is '{line}'")
    # The key is the id. Without such a column it is the login, the address or the name.
    found = (heading.column(name) for name in (*_IDS, *_LOGINS, *_ADDRESSES))
    handles = [column for column in dict.fromkeys(found) if column is not None]
    names, group = _name_columns(heading), heading.column(*GROUP_HEADINGS)
    students = {}
    for row in sheet.below(heading):
        name = " ".join(word for column in names for word in row[column].split())
        key, *aliases = [row[column] for column in handles] or [name]
        others = tuple(dict.fromkeys(filter(None, aliases)))
        students[row] = Student(key, name or key, others, group=row[group])
    sheet.check_ids({row: student.key for row, student in students.items()})
    return list(students.values())


def _name_columns(heading: Row) -> list[int | None]:
    first, last = heading.column(*_FIRST_NAMES), heading.column(*_LAST_NAMES)
    name = heading.column(*_NAMES)
    if first is not None and last is not None:
        return [first, last]
    # Beside one half, a bare Name or Nom is the other half.
    is_half = heading.column("name", "nom", "nombre", "nome", "naam") == name
    return [first, name, last] if is_half or name is None else [name]


def read_gradebook(
    file: Path, column: str | None, assignment: Assignment, needs_times: bool = False
) -> Gradebook:
    """Read and check a sheet, so that filling it after the judging cannot fail.

    The assignment's title chooses a column where `column` does not. An unreadable time of handing
    in is an error only with `needs_times`, and that of an extension only with a deadline.
    """
    return gradebook_in(read_sheet(file), column, assignment, needs_times)


def gradebook_in(
    sheet: Sheet, column: str | None, assignment: Assignment, needs_times: bool = False
) -> Gradebook:
    if canvas := find_canvas(sheet):
        may_dock = bool(assignment.late and assignment.late.may_be_repeated)
        return canvas.gradebook(column, assignment.title)._replace(may_dock=may_dock)
    if moodle := find_moodle(sheet):
        return moodle.gradebook(column, moodle.students(assignment, needs_times))
    raise UsageError(
        f"{sheet.file} is neither a Canvas gradebook (its headings begin Student, ID) nor a Moodle "
        "grading worksheet (its rows begin like Participant 123): give the sheet as downloaded"
    )


def merged(enrolled: list[Student], listed: list[Student]) -> list[Student]:
    """Fill the gaps in a gradebook's students from a roster, which may use other ids or names."""
    students, gradebook = {student.key: student for student in enrolled}, Roster(enrolled)
    keys = {alias.casefold(): student.key for student in enrolled for alias in student.aliases}
    for student in listed:
        handles = map(str.casefold, (*student.aliases, student.key))
        found = next((keys[handle] for handle in handles if handle in keys), None)
        key = found or gradebook.find(student.key) or student.key
        known = students.setdefault(key, student)
        aliases = dict.fromkeys((*known.aliases, student.key, *student.aliases))
        filled = Student._make(ours or theirs for ours, theirs in zip(known, student, strict=True))
        students[key] = filled._replace(aliases=tuple(alias for alias in aliases if alias != key))
    return list(students.values())
