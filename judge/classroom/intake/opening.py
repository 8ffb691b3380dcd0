"""Reads a class from a path: lists it, finds its authors, unpacks it and matches it to problems."""

import os
import re
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from datetime import tzinfo
from functools import partial
from pathlib import Path

from judge.classroom.assignment import Assignment
from judge.classroom.intake.addresses import return_addresses
from judge.classroom.intake.attempts import IntakeBuilder
from judge.classroom.intake.authors import Roster
from judge.classroom.intake.extract import Unpacker
from judge.classroom.intake.layouts import Tops, by_author, by_top, course_labels, is_folder
from judge.classroom.intake.listing import (
    Entry,
    is_named_as_archive,
    list_folder,
    stem,
    without_teachers_files,
)
from judge.classroom.intake.matching import ProblemMatcher
from judge.classroom.intake.notebooks import spare_notebooks
from judge.classroom.intake.times_sheet import TIMES_FILE, take_times_sheet, timed_files
from judge.classroom.model import Intake, Student
from judge.errors import UsageError
from judge.formats.index import Summary
from judge.languages.sources import is_source
from judge.model.problem import ProblemInfo

_DRAFT_NAME = re.compile(r"(answer|backup|copy|draft|final|main|old|solution|test|v)[\W\d_]*")
_HINTS = {
    ".csv": "give the hand-ins first, and a sheet with --times, --gradebook or --roster",
    ".yaml": "give the hand-ins first, and this with --assignment or --problem",
}


@contextmanager
def open_intake(
    path: Path,
    infos: Sequence[ProblemInfo | Summary],
    *,
    named: bool,
    students: Sequence[Student] = (),
    times: Path | None = None,
    zone: tzinfo | None = None,
    kept: Collection[Path] = (),
    assignment: Assignment | None = None,
) -> Iterator[Intake]:
    """Yield all that a folder or an archive holds. What was unpacked is removed afterwards.

    `named` says that the user chose the problems, so a loose file is an author's submission.
    `zone` is for times without an offset. `kept` are the teacher's files, which are left out.
    `assignment` may choose an author's file, or supply a mended copy of it.
    """
    matcher, roster = ProblemMatcher(infos), Roster(students)
    with ExitStack() as stack:
        unpacker = Unpacker(stack)
        with ExitStack() as exports:
            list_export = partial(unpacker.list_export, stack=exports)
            if path.is_dir():
                entries, archive = (
                    without_teachers_files(list_folder(path, infos, named=named), kept),
                    "",
                )
            else:
                entries, archive = list_export(_export_at(path)), stem(path.name)
            # With a sheet of submission times, loose files may be one author's attempts.
            has_rows = times or any(entry.parts == (TIMES_FILE,) for entry in entries)
            may_be_flat = named and bool(archive or not has_rows)
            is_class = partial(_has_many_authors, matcher=matcher, may_be_flat=may_be_flat)
            inside, beside, wrapper = _unwrapped(entries, archive, roster, is_class, list_export)
            sheet = take_times_sheet(times, beside, inside)
            works = by_author(inside, roster.students, named=named)
            source = next(filter(os.path.exists, (path / wrapper, *(path / wrapper).parents)))
            # The sheet of submission times may give a stray file an author.
            unpacker.unpack([work for work in works if sheet or not work.stray], source, matcher)
        roster.join([work for work in works if not work.stray])
        bases = [str(path), os.path.join(path, wrapper), *([str(times.parent)] if times else [])]
        rows = timed_files(sheet, zone, works, bases, matcher, roster) if sheet else []
        builder = IntakeBuilder(works, rows, matcher, roster, named)
        if assignment and (assignment.chosen or assignment.mended):
            builder.follow(assignment.check(builder.names))
        folders = (path, unpacker.root) if unpacker.root else (path,)
        intake = builder.intake(beside, folders, sheet.file if sheet else "")
        yield intake._replace(
            addresses=tuple(return_addresses(works, roster)),
            notebooks=spare_notebooks(works, intake.unmatched),
        )


def _export_at(path: Path) -> Entry:
    export = Entry((path.name,), str(path), str(path))
    if not path.exists():
        raise UsageError(f"{path} does not exist")
    if not (path.is_file() and export.is_archive):
        hint = _HINTS.get(path.suffix.lower(), "`judge run` takes single files")
        raise UsageError(f"{path} is not a folder, a zip or a tarball; {hint}")
    return export


def _unwrapped(
    entries: list[Entry],
    archive: str,
    roster: Roster,
    has_many_authors: Callable[[Tops, bool], bool],
    list_export: Callable[[Entry], list[Entry]],
) -> tuple[list[Entry], list[Entry], str]:
    """Return the entries of the class, those beside what wraps it, and the path of the wrapper.

    `archive` is the stem of the archive that the class came in, if any. Only one archive within
    the entries is opened, so that nesting cannot go on for ever.
    """
    found = inside, beside, path = entries, list[Entry](), ""
    may_open = True
    while top := _only_holder(tops := by_top(inside)):
        if is_folder(tops[top]):
            if roster.find(top):
                break
            inside = [e._replace(parts=e.parts[1:]) for e in tops[top] if len(e.parts) > 1]
        elif may_open and tops[top][-1].is_file and not roster.find(stem(top)):
            inside, archive, may_open = list_export(tops[top].pop()), "", False
        else:
            break
        beside = beside + [e for own in tops.values() for e in own if not is_folder([e])]
        path, tops = f"{path}{top}/", by_top(inside)
        has_students = course_labels(tops)[0] or any(map(roster.find, tops))
        is_doubled = top == archive and _only_holder(tops)  # as in `class.zip/class/hw/`
        if has_students or is_doubled or has_many_authors(tops, bool(archive)):
            found = inside, beside, path
    return found


def _only_holder(tops: Tops) -> str | None:
    """Return the only folder or archive, unless other work lies beside it."""
    holders = [top for top in tops if is_folder(tops[top]) or is_named_as_archive(top)]
    is_alone = len(holders) == 1 and not any(map(is_source, tops)) and not course_labels(tops)[0]
    return holders[0] if is_alone else None


def _has_many_authors(
    tops: Tops, in_archive: bool, matcher: ProblemMatcher, may_be_flat: bool
) -> bool:
    """Return whether two folders, archives or files at the top answer the same problem."""
    seen: set[str] = set()
    for top, entries in tops.items():
        is_loose_work = may_be_flat and not _DRAFT_NAME.fullmatch(stem(top).lower())
        may_be_author = (is_folder(entries) or is_loose_work) and not matcher.named(stem(top))
        own = entries if may_be_author else []
        answered = {problem for entry in own if entry.is_source for problem in matcher.fits(entry)}
        has_archive = any(map(is_named_as_archive, (top, *(entry.name for entry in own))))
        # An export seldom holds a single author, so there any two answers will do.
        if has_archive or (answered and in_archive):
            answered = set(matcher.problems)
        if seen & answered:
            return True
        seen |= answered
    return False
