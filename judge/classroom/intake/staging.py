"""From a path to each author's files, on disk and under their own names."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from judge.classroom.intake.archives import is_archive, list_archive
from judge.classroom.intake.entries import Entry
from judge.classroom.intake.fitting import ProblemMatcher
from judge.classroom.intake.layouts import Bundle
from judge.classroom.intake.members import Allowance
from judge.classroom.intake.restoring import restored, with_data_names
from judge.classroom.intake.unpacking import ROOM_BYTES, Room, with_archives_opened, write_all
from judge.classroom.intake.workspace import Workspace
from judge.errors import SandboxError, UsageError

_CLASS_BYTES = 4 << 30  # for a whole archive, beyond its ordinary expansion
_ORDINARY_EXPANSION = 20
_CLASS_ENTRIES = 2_000_000
_MOST_EXPANSION = 2000  # beyond what gzip can do
_HINTS = {
    ".csv": "give the hand-ins first, and a sheet with --times, --gradebook or --roster",
    ".yaml": "give the hand-ins first, and this with --assignment or --problem",
}


def list_export(path: Path, stack: ExitStack) -> list[Entry]:
    export = Entry((path.name,), str(path), str(path))
    if not path.exists():
        raise UsageError(f"{path} does not exist")
    if not path.is_file() or not is_archive(export):
        hint = _HINTS.get(path.suffix.lower(), "`judge run` takes single files")
        raise UsageError(f"{path} is not a folder, a zip or a tarball; {hint}")
    return _listed(export, stack)


def list_wrapped(export: Entry, workspace: Workspace, stack: ExitStack) -> list[Entry]:
    """Of an archive that is all the work in a folder, or in another archive."""
    if export.packed:
        with _unpacking(export.shown):
            written = Room(workspace.new_home(), _CLASS_BYTES).admit([export])
            write_all([written])
        [export] = written
    return _listed(export, stack) if export.is_file else []


def _listed(export: Entry, stack: ExitStack) -> list[Entry]:
    most = _CLASS_BYTES + _MOST_EXPANSION * os.path.getsize(export.path)
    entries, fault = list_archive(export, Allowance(_CLASS_ENTRIES, most), stack)
    if fault:
        raise UsageError(
            f"{export.shown} {fault}; nothing is graded, as somebody's work could be lost"
        )
    return entries


def lay_out(
    bundles: list[Bundle], path: Path, workspace: Workspace, fitter: ProblemMatcher
) -> None:
    """Files that can be read where they lie stay there."""
    moving = [bundle for bundle in bundles if any(map(_must_move, bundle.entries))]
    total = _CLASS_BYTES + _ORDINARY_EXPANSION * path.stat().st_size
    share = ROOM_BYTES if path.is_dir() else min(ROOM_BYTES, total // max(len(moving), 1))
    with _unpacking(path):
        _move(moving, [Room(workspace.new_home(), share) for _ in moving], fitter)


@contextmanager
def _unpacking(path: object) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise SandboxError(
            f"cannot unpack {path} in the temporary folder: {error.strerror}; "
            "set TMPDIR to use another"
        ) from None


def _move(moving: list[Bundle], rooms: list[Room], fitter: ProblemMatcher) -> None:
    for bundle, room in zip(moving, rooms, strict=True):
        bundle.entries = room.admit(bundle.entries)
    write_all([bundle.entries for bundle in moving])
    for bundle, room in zip(moving, rooms, strict=True):
        if bundle.system == "Canvas":
            bundle.entries = restored(bundle.entries, fitter)
        bundle.entries = with_data_names(with_archives_opened(bundle.entries, room))


def _must_move(entry: Entry) -> bool:
    has_its_name = entry.path.endswith(os.path.join(os.sep, *entry.parts))
    return entry.is_file and (not has_its_name or is_archive(entry))
