"""Tells a folder that wraps a whole class from the folder of a class's only author."""

from collections import Counter
from typing import NamedTuple

from judge.classroom.intake.archives import is_named_as_archive, stem
from judge.classroom.intake.entries import Entry
from judge.classroom.intake.fitting import Fitter
from judge.classroom.intake.joining import Roster
from judge.classroom.intake.layouts import by_top, course_labels, is_folder
from judge.grading.files import is_source


class Clues(NamedTuple):
    fitter: Fitter
    roster: Roster
    named: bool
    archive: str  # the stem of its name, if the class came as one


def unwrapped(entries: list[Entry], clues: Clues) -> tuple[list[Entry], list[Entry], str]:
    """The entries of the class, those beside its wrapping folders, and the path of those."""
    inside, beside, path = entries, list[Entry](), ""
    found = inside, beside, path
    while top := _only_folder(by_top(inside)):
        if clues.roster.find(top):
            break
        beside = beside + [e for e in inside if len(e.parts) < 2 and not e.is_folder]
        inside = [entry._replace(parts=entry.parts[1:]) for entry in inside if len(entry.parts) > 1]
        path += f"{top}/"
        if _is_a_class(top, by_top(inside), clues):
            found = inside, beside, path
    return found


def _only_folder(tops: dict[str, list[Entry]]) -> str | None:
    """Where there are two authors, there is none: so no author can make her folder the class."""
    folders = [top for top in tops if is_folder(tops[top])]
    has_work = any(is_source(top) or is_named_as_archive(top) for top in tops)
    return folders[0] if len(folders) == 1 and not has_work and not course_labels(tops)[0] else None


def _is_a_class(folder: str, tops: dict[str, list[Entry]], clues: Clues) -> bool:
    if course_labels(tops)[0] or any(map(clues.roster.find, tops)):
        return True
    if folder == clues.archive and _only_folder(tops):
        return True
    # An author has one answer to a problem, give or take a draft. A class has many.
    answers: Counter[str] = Counter()
    for top, entries in tops.items():
        answers.update(_answered(top, entries, clues))
        if max(answers.values(), default=0) > 1:
            return True
    return False


def _answered(top: str, entries: list[Entry], clues: Clues) -> set[str]:
    """The problems that this answers, if it could be an author's folder, archive or file."""
    fitter = clues.fitter
    if is_named_as_archive(top):
        return set(fitter.problems)
    could_be_flat = clues.named and clues.archive
    if fitter.is_a_problem(stem(top)) or not (is_folder(entries) or could_be_flat):
        return set()
    answered = {problem for entry in entries if entry.is_source for problem in fitter.fits(entry)}
    # An archive of a single author is unlikely, so there any two answers will do.
    is_zipped = any(is_named_as_archive(entry.name) for entry in entries)
    return set(fitter.problems) if is_zipped or (answered and clues.archive) else answered
