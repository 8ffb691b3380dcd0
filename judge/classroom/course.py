"""What a teacher brings to a grading. All of it is read, and checked, before any judging."""

import os
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from judge.classroom.assignment import Assignment, Scoring
from judge.classroom.intake.authors import Roster
from judge.classroom.model import Student
from judge.engine.solutions import PathLike
from judge.errors import UsageError
from judge.formats.base import OWN_PYTHON
from judge.formats.catalogue import ProblemRef, find, load_problem
from judge.model.problem import Problem

if TYPE_CHECKING:
    from judge.classroom.gradebook.filling import Gradebook


class Course(NamedTuple):
    path: Path
    assignment: Assignment
    problems: list[Problem]  # none: those that somebody has answered
    load: Callable[[ProblemRef], Problem]  # as those were
    students: list[Student]
    times: Path | None
    gradebook: "Gradebook | None"
    files: list[Path]  # the teacher's own, which may lie among the hand-ins


def read_course(
    path: PathLike,
    problems: Sequence[ProblemRef] = (),
    *,
    assignment: PathLike | None = None,
    roster: PathLike | None = None,
    times: PathLike | None = None,
    gradebook: PathLike | None = None,
    column: str | None = None,
    scoring: str | None = None,
    freeze: str | None = None,
    time_limit: float | None = None,
    isolation: str = "full",
) -> Course:
    rules = _assignment(assignment).with_options(scoring, freeze)
    if rules.problems and problems:
        raise UsageError(f"{assignment} names the problems, so --problem cannot be given too")
    if column and not gradebook:
        raise UsageError("--column needs --gradebook")
    if gradebook and rules.freeze is not None:
        raise UsageError("a frozen scoreboard cannot fill a gradebook; lift it with --freeze none")
    has_deadline = rules.deadline is not None
    needs_times = not times and (has_deadline or rules.scoring is Scoring.ICPC)
    sheet, listed = None, []
    if gradebook:
        from judge.classroom.roster import read_gradebook

        sheet = read_gradebook(
            Path(gradebook),
            column,
            rules.zone,
            title=rules.title,
            needs_times=needs_times,
            needs_extensions=has_deadline,
        )
    if roster:
        from judge.classroom.roster import read_roster

        listed = read_roster(
            Path(roster),
            rules.zone,
            title=rules.title,
            needs_times=needs_times,
            needs_extensions=has_deadline,
        )
    load = partial(load_problem, time_limit=time_limit, isolation=isolation)
    return Course(
        Path(path),
        rules,
        _load_all(rules.problems or problems, Path(path), load),
        load,
        _merged(sheet.students if sheet else [], listed),
        Path(times) if times else None,
        sheet,
        [Path(file) for file in (assignment, roster, gradebook, sheet and sheet.copy_file) if file],
    )


def _assignment(file: PathLike | None) -> Assignment:
    if file is None:
        return Assignment()
    from judge.classroom.assignment_file import read_assignment

    return read_assignment(file)


def _merged(enrolled: list[Student], listed: list[Student]) -> list[Student]:
    """The gradebook's rows stand, and a roster fills their gaps. It may use other ids, or names."""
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


def _load_all(
    references: Sequence[ProblemRef], hand_ins: Path, load: Callable[[ProblemRef], Problem]
) -> list[Problem]:
    for reference in references:
        _refuse_python_among_hand_ins(reference, hand_ins)
    return distinct(map(load, references))


def distinct(loaded: Iterable[Problem]) -> list[Problem]:
    """Each once. Marks go by a problem's id, so two with one id are refused."""
    problems: dict[str, Problem] = {}
    for problem in loaded:
        first = problems.setdefault(problem.id, problem)
        if first.file != problem.file:
            raise UsageError(
                f"two problems have the id '{problem.id}': {first.file}, {problem.file}"
            )
    return list(problems.values())


def _refuse_python_among_hand_ins(problem: ProblemRef, folder: Path) -> None:
    """A problem's Python runs unconfined, so no author may be able to hand it in."""
    spec_file = problem.file if isinstance(problem, Problem) else find(problem)
    if os.path.realpath(spec_file.parent) == os.path.realpath(folder):
        for name in OWN_PYTHON:
            if spec_file.with_name(name).exists():
                raise UsageError(
                    f"{folder / name} could be a hand-in or the problem's own code; "
                    f"move the problem out of {folder}"
                )
