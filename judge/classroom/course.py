"""Reads what a teacher gives for grading: the assignment, its problems and the students."""

import os
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from judge.classroom.assignment import Assignment, Scoring, is_assignment
from judge.classroom.gradebook.filling import Gradebook
from judge.classroom.model import Student
from judge.classroom.records import without_records
from judge.classroom.roster import merged, read_gradebook, read_roster
from judge.engine.executor import ProgressBar
from judge.engine.solutions import PathLike
from judge.errors import UsageError
from judge.formats.base import OWN_PYTHON, LoadOptions
from judge.formats.catalogue import ProblemRef, describe, find, load
from judge.model.problem import Problem


class Course(NamedTuple):
    path: Path
    assignment: Assignment
    problems: list[Problem]  # if empty, the problems that somebody has answered are graded
    load: Callable[[ProblemRef], Problem]  # with the teacher's time limit and isolation
    students: list[Student]
    times: Path | None
    gradebook: Gradebook | None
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
    progress_bar: ProgressBar | None = None,
) -> Course:
    rules, sheet, students = Assignment(), None, list[Student]()
    if assignment is not None:
        from judge.classroom.assignment_file import read_assignment

        rules = read_assignment(assignment)
    rules = rules.with_options(scoring, freeze)
    if rules.problems and problems:
        raise UsageError(f"{assignment} names the problems, so --problem cannot be given too")
    if column and not gradebook:
        raise UsageError("--column needs --gradebook")
    if gradebook and rules.freeze is not None:
        raise UsageError("a frozen scoreboard cannot fill a gradebook; lift it with --freeze none")
    if gradebook or roster:
        needs_times = not times and bool(rules.deadline or rules.scoring is Scoring.ICPC)
        sheet = read_gradebook(Path(gradebook), column, rules, needs_times) if gradebook else None
        listed = read_roster(Path(roster), rules, needs_times) if roster else []
        students = merged(sheet.students if sheet else [], listed)
    for problem in rules.problems or problems:
        if not isinstance(problem, Problem) and is_assignment(Path(problem)):
            cause = f"{problem} is an assignment, not a problem"
            raise UsageError(f"{cause}: give it with --assignment")
        _refuse_python_among_hand_ins(problem, Path(path))
    options = LoadOptions(time_limit, isolation, progress_bar=progress_bar)

    def read(problem: ProblemRef) -> Problem:
        sheets = [Path(file) for file in (roster, times) if file]
        return without_records(load(problem, options=options), sheets)

    loaded = distinct(map(rules.as_set, map(read, rules.problems or problems)))
    timed = Path(times) if times else None
    own = [
        Path(file) for file in (assignment, roster, gradebook, sheet and sheet.copy_file) if file
    ]
    own += [copy.file for copy in rules.mended]
    if folder := rules.marking_folder:
        own += [folder, *folder.glob("*")]
    return Course(Path(path), rules, loaded, read, students, timed, sheet, own)


def distinct(loaded: Iterable[Problem]) -> list[Problem]:
    """Return each problem once. Marks go by a problem's id, so two with one id are refused."""
    problems: dict[str, Problem] = {}
    for each in loaded:
        if (first := problems.setdefault(each.id, each)).file != each.file:
            raise UsageError(f"two problems have the id '{each.id}': {first.file}, {each.file}")
    return list(problems.values())


def _refuse_python_among_hand_ins(problem: ProblemRef, folder: Path) -> None:
    """Refuse a problem whose own code, which is trusted, an author could have handed in."""
    spec = problem.file if isinstance(problem, Problem) else find(problem)
    for file in map(folder.joinpath, (*OWN_PYTHON, "conftest.py")):
        is_beside = os.path.realpath(spec.parent) == os.path.realpath(folder) and file.exists()
        if is_beside and (file.name in OWN_PYTHON or describe(spec).interface.modules):
            cause = f"{file} could be a hand-in or the problem's own code"
            raise UsageError(f"{cause}; move the problem out of {folder}")
