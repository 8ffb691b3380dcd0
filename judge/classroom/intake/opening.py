"""The way from a path to an `Intake`: list, unwrap, sort by author, unpack, match to problems."""

import os
from collections.abc import Collection, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from datetime import tzinfo
from functools import partial
from pathlib import Path

from judge.classroom.intake import assigning, enrolled, groups
from judge.classroom.intake.archives import stem
from judge.classroom.intake.claiming import claims_of
from judge.classroom.intake.fitting import ProblemMatcher
from judge.classroom.intake.folders import list_folder
from judge.classroom.intake.joining import Roster
from judge.classroom.intake.layouts import bundles_of
from judge.classroom.intake.notices import notices, unrecognised
from judge.classroom.intake.ours import without_ours
from judge.classroom.intake.staging import lay_out, list_export, list_wrapped
from judge.classroom.intake.times import NAME as TIMES
from judge.classroom.intake.times import take_sheet
from judge.classroom.intake.workspace import Workspace
from judge.classroom.intake.wrapping import Clues, unwrapped
from judge.classroom.model import Intake, Student
from judge.model.problem import ProblemInfo


@contextmanager
def open_intake(
    path: Path,
    infos: Sequence[ProblemInfo],
    *,
    named: bool,
    students: Sequence[Student] = (),
    times: Path | None = None,
    zone: tzinfo | None = None,
    kept: Collection[Path] = (),
) -> Iterator[Intake]:
    """`named`: the user chose these problems, so a loose file is an author's whole submission.

    `zone`: that of the times which have no offset.
    `kept`: the teacher's own files, which may lie among the hand-ins.
    """
    with ExitStack() as stack:
        yield _intake(path, infos, named, Roster(students), times, zone, kept, Workspace(stack))


def _intake(
    path: Path,
    infos: Sequence[ProblemInfo],
    named: bool,
    roster: Roster,
    times: Path | None,
    zone: tzinfo | None,
    kept: Collection[Path],
    workspace: Workspace,
) -> Intake:
    fitter = ProblemMatcher(infos)
    with ExitStack() as export:
        if path.is_dir():
            entries, archive = without_ours(list_folder(path, infos, named=named), kept), ""
        else:
            entries, archive = list_export(path, export), stem(path.name)
        # Rows of times say whose the files are, and one author has many attempts.
        has_rows = times or any(entry.parts == (TIMES,) for entry in entries)
        clues = Clues(fitter, roster, named and bool(archive or not has_rows), archive)
        listed = partial(list_wrapped, workspace=workspace, stack=export)
        inside, beside, wrapper = unwrapped(entries, clues, listed)
        sheet = take_sheet(times, beside, inside)
        bundles = bundles_of(inside, roster.students, named=named)
        source = next(filter(os.path.exists, (path / wrapper, *(path / wrapper).parents)))
        # A row may give an author to a file that has none by the layout.
        lay_out([b for b in bundles if sheet or not b.stray], source, workspace, fitter)

    groups.enrol(bundles, roster)
    bases = [str(path), os.path.join(path, wrapper), *([str(times.parent)] if times else [])]
    claims = claims_of(sheet, zone, bundles, bases, fitter, roster) if sheet else []
    holdings = assigning.assign(bundles, claims, fitter, roster.students, named=named)

    authors = [each.bundle for each in holdings if each.is_an_author]
    timed = [claim.row.author for claim in claims]
    names = {bundle.key: bundle.name for bundle in authors}
    names |= {author: author for author in timed if author not in names}
    names |= {key: each.name or names.get(key, key) for key, each in roster.students.items()}
    unmatched = [entry.listed("lies beside the class's folder") for entry in beside]
    unmatched += [item for each in holdings for item in assigning.unmatched(each, fitter)]
    hand_ins = assigning.hand_ins(holdings, claims, fitter, roster.students)
    systems = {each.system for each in authors} | {each.system for each in roster.students.values()}
    intake = Intake(
        names,
        *enrolled.by_student(hand_ins, unmatched, roster),
        folders=(path, *filter(None, [workspace.root])),
        absences=enrolled.absences(authors, timed, roster),
        is_from_canvas="Canvas" in systems,
    )
    remarks = notices(intake, bundles, roster, sheet.file if sheet else "")
    doubts = unrecognised([each.choice for each in holdings], fitter)
    return intake._replace(notices=(*remarks, *doubts))
