"""Tells a folder or an archive that wraps a whole class from that of a class's only author."""

import re
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from judge.classroom.intake.archives import is_named_as_archive, stem
from judge.classroom.intake.entries import Entry
from judge.classroom.intake.fitting import ProblemMatcher
from judge.classroom.intake.joining import Roster
from judge.classroom.intake.layouts import by_top, course_labels, is_folder
from judge.languages.sources import is_source

_NOBODYS_NAME = re.compile(r"(answer|backup|copy|draft|final|main|old|solution|test|v)[\W\d_]*")


class Clues(NamedTuple):
    fitter: ProblemMatcher
    roster: Roster
    could_be_flat: bool  # whether a loose file can be an author's
    archive: str  # the stem of its name, if the class came as one


def unwrapped(
    entries: list[Entry], clues: Clues, listed: Callable[[Entry], list[Entry]]
) -> tuple[list[Entry], list[Entry], str]:
    """The entries of the class, those beside what wraps it, and the path of that.

    `listed` gives the entries of an archive. Only one is looked into, so none can lead on for ever.
    """
    inside, beside, path = entries, list[Entry](), ""
    found = inside, beside, path
    may_open = True
    while top := _only_holder(tops := by_top(inside)):
        if is_folder(tops[top]):
            if clues.roster.find(top):
                break
            inside = [e._replace(parts=e.parts[1:]) for e in tops[top] if len(e.parts) > 1]
        elif may_open and tops[top][-1].is_file and not clues.roster.find(stem(top)):
            inside, clues, may_open = listed(tops[top].pop()), clues._replace(archive=""), False
        else:
            break
        beside = beside + [e for own in tops.values() for e in own if not is_folder([e])]
        path += f"{top}/"
        if _is_a_class(top, by_top(inside), clues):
            found = inside, beside, path
    return found


def _only_holder(tops: dict[str, list[Entry]]) -> str | None:
    """Where there are two authors, there is none: so no author can make her folder the class."""
    holders = [top for top in tops if is_folder(tops[top]) or is_named_as_archive(top)]
    has_work = any(map(is_source, tops))
    return holders[0] if len(holders) == 1 and not has_work and not course_labels(tops)[0] else None


def _is_a_class(folder: str, tops: dict[str, list[Entry]], clues: Clues) -> bool:
    if course_labels(tops)[0] or any(map(clues.roster.find, tops)):
        return True
    if folder == clues.archive and _only_holder(tops):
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
    is_loose_work = clues.could_be_flat and not _NOBODYS_NAME.fullmatch(stem(top).lower())
    if fitter.is_a_problem(stem(top)) or not (is_folder(entries) or is_loose_work):
        return set()
    answered = {problem for entry in entries if entry.is_source for problem in fitter.fits(entry)}
    # An archive of a single author is unlikely, so there any two answers will do.
    is_zipped = any(is_named_as_archive(entry.name) for entry in entries)
    return set(fitter.problems) if is_zipped or (answered and clues.archive) else answered
