"""Lists a class that lies in a folder."""

import os
from collections.abc import Iterator, Sequence
from operator import attrgetter
from pathlib import Path

from judge.classroom.intake.entries import (
    IRREGULAR,
    LINK,
    TOO_DEEP,
    Entry,
    cannot_read,
    is_too_deep,
    readable,
    with_true_names,
    without_clutter,
)
from judge.engine.solutions import own_files
from judge.languages.sources import is_clutter_name
from judge.model.problem import ProblemInfo


def list_folder(folder: Path, infos: Sequence[ProblemInfo], *, named: bool) -> list[Entry]:
    """All that is in it, but for the problems' own files. Only links at its top are followed."""
    top = os.path.realpath(folder)
    homes = {os.path.realpath(info.file.parent) for info in infos}
    own = homes | {str(file) for info in (infos if named else ()) for file in own_files(info)}
    holders = {str(parent) for home in homes for parent in Path(home).parents}
    found: list[Entry] = []
    for entry in _children(Entry((), str(folder), str(folder))):
        is_link = entry.obstacle == LINK
        name = os.path.basename(entry.path)
        real = os.path.realpath(entry.path) if is_link else os.path.join(top, name)
        if real in own:
            continue
        if is_link and os.path.isdir(real):
            if _is_within(real, top) or _is_within(top, real):
                found.append(entry._replace(obstacle="is a link to somebody else's folder"))
                continue
            entry = entry._replace(obstacle="", is_folder=True)
        if real in holders:
            reason = "holds a problem, so it is no author's folder"
            found.append(entry._replace(obstacle=reason, is_folder=False))
        else:
            found += _walk(entry)
    return with_true_names(without_clutter(found))


def at_home(entry: Entry, depth: int) -> Entry:
    """An entry that lies `depth` names below its author's folder, within which it may link."""
    home = entry.path.rsplit(os.sep, depth)[0]
    obstacle = entry.obstacle
    if obstacle == LINK and _is_within(os.path.realpath(entry.path), os.path.realpath(home)):
        obstacle = "" if os.path.isfile(entry.path) else IRREGULAR
    return entry._replace(home=home, obstacle=obstacle)


def _walk(entry: Entry) -> Iterator[Entry]:
    yield entry
    if entry.is_folder:
        for child in _children(entry):
            yield from _walk(child)


def _children(folder: Entry) -> list[Entry]:
    try:
        with os.scandir(folder.path) as listing:
            found = sorted(listing, key=attrgetter("name"))
        return [_entry(folder, child) for child in found if not is_clutter_name(child.name)]
    except OSError as error:
        raise cannot_read(folder.shown, error) from None


def _entry(folder: Entry, child: os.DirEntry[str]) -> Entry:
    name = readable(child.name)
    parts = (*folder.parts, name)
    shown = name if folder.shown == os.curdir else os.path.join(folder.shown, name)
    if is_too_deep(parts):
        return Entry(parts, shown, child.path, obstacle=TOO_DEEP)
    if child.is_symlink():
        return Entry(parts, shown, child.path, obstacle=LINK)
    if child.is_dir():
        return Entry(parts, shown, child.path, is_folder=True)
    return Entry(parts, shown, child.path, obstacle="" if child.is_file() else IRREGULAR)


def _is_within(path: str, folder: str) -> bool:
    return Path(path).is_relative_to(folder)
