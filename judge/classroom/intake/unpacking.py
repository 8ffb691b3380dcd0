"""Puts each author's files in a folder of her own, and unpacks the archives among them."""

import errno
import os
from contextlib import ExitStack
from dataclasses import dataclass, field
from itertools import count

from judge import text
from judge.classroom.intake.archives import is_archive, list_archive, stem
from judge.classroom.intake.entries import (
    SUPERSEDED,
    TOO_DEEP,
    Entry,
    Unreadable,
    cannot_read,
    is_too_deep,
)
from judge.classroom.intake.members import Allowance

ROOM_BYTES = 128 << 20
ROOM_FILES = 2000
_LOOK_AT_ENTRIES = 50_000  # a virtual environment is left packed, but must be looked through
_LOOK_AT_BYTES = 1 << 30
_MOST_NESTING = 3
_HARMLESS_BYTES = 16 << 20
_MOST_EXPANSION = 100
_NAME_TAKEN = f"{SUPERSEDED} another of its author's files of that name"
_CLASHES = (errno.EEXIST, errno.EISDIR, errno.ENOTDIR)
_BAD_NAMES = (errno.EILSEQ, errno.EINVAL)


@dataclass
class Room:
    """One author's folder, and what is left of her own share of the disk."""

    home: str
    size: int
    files: int = ROOM_FILES
    allowance: Allowance = field(
        default_factory=lambda: Allowance(_LOOK_AT_ENTRIES, _LOOK_AT_BYTES)
    )

    def admit(self, entries: list[Entry]) -> list[Entry]:
        """Gives each a place or a reason. Code and small files get theirs first."""
        first = {entry.parts: entry for entry in reversed(entries) if entry.is_file}
        admitted = [e if first.get(e.parts) is e else e.refused(_NAME_TAKEN) for e in entries]
        sizes = {index: _size(entry) for index, entry in enumerate(admitted) if entry.is_file}
        for index in sorted(sizes, key=lambda i: (not entries[i].is_source, sizes[i])):
            entry = entries[index]
            if obstacle := self._obstacle(entry, sizes[index]):
                admitted[index] = entry.refused(obstacle)
            else:
                self.size -= sizes[index]
                self.files -= 1
                admitted[index] = entry._replace(home=self.home)
        return admitted

    def _obstacle(self, entry: Entry, size: int) -> str:
        if entry.packed and size > max(_HARMLESS_BYTES, _MOST_EXPANSION * entry.packed.stored):
            return f"expands absurdly, to {text.size(size)}"
        if size > self.size:
            return f"is too large: its {text.size(size)} do not fit its author's room"
        if not self.files:
            return f"is past its author's limit of {ROOM_FILES} files"
        return TOO_DEEP if is_too_deep(entry.parts) else ""


def write_all(groups: list[list[Entry]]) -> None:
    """Replaces admitted entries by the files written. One pass suits a compressed tarball."""
    places = [(group, index) for group in groups for index in range(len(group))]
    for group, index in sorted(places, key=lambda place: _position(place[0][place[1]])):
        entry = group[index]
        group[index] = _written(entry) if entry.is_file else entry._replace(path="", packed=None)


def with_archives_opened(entries: list[Entry], room: Room, nesting: int = 0) -> list[Entry]:
    """An archive gives way to its entries, and stays listed only if they are not all of it."""
    found = []
    for entry in entries:
        if not is_archive(entry):
            found.append(entry)
        elif nesting == _MOST_NESTING:
            found.append(entry.refused("is an archive within too many archives"))
        else:
            members, fault = _unpacked(entry, room)
            found += with_archives_opened(members, room, nesting + 1)
            if fault or not members:
                found.append(entry.refused(fault or "is an archive with nothing in it"))
    return found


def _unpacked(archive: Entry, room: Room) -> tuple[list[Entry], str]:
    with ExitStack() as stack:
        listed, fault = list_archive(archive, room.allowance, stack)
        files = [entry for entry in listed if not entry.is_folder]
        folder = _free_folder(archive, {entry.parts[0] for entry in files if entry.is_file})
        members = room.admit([entry._replace(parts=folder + entry.parts) for entry in files])
        write_all([members])
    return members, fault


def _free_folder(archive: Entry, names: set[str]) -> tuple[str, ...]:
    """Beside the archive, unless one of its names is taken there."""
    beside = os.path.dirname(archive.path)
    if not any(os.path.lexists(f"{beside}/{name}") for name in names):
        return archive.parts[:-1]
    choices = (f"{stem(archive.name)[:50]}-{number}" for number in count(1))
    return (*archive.parts[:-1], next(c for c in choices if not os.path.lexists(f"{beside}/{c}")))


def _written(entry: Entry) -> Entry:
    path = os.sep.join((entry.home, *entry.parts))
    try:
        descriptor = _create(path)
        try:
            with open(descriptor, "wb") as file:
                file.writelines(entry.chunks())
        except Unreadable:
            os.unlink(path)
            raise
    except Unreadable as error:
        return entry._replace(path="", packed=None, obstacle=str(error))
    return entry._replace(path=path, packed=None)


def _create(path: str) -> int:
    """Only a fault of the name is its author's. Any other, like a full disk, stops the grading."""
    flags = os.O_WRONLY | os.O_CREAT | os.O_EXCL | getattr(os, "O_BINARY", 0)
    try:
        if not os.path.isdir(folder := os.path.dirname(path)):
            os.makedirs(folder)
        return os.open(path, flags, 0o600)
    except OSError as error:
        if error.errno in _CLASHES:
            raise Unreadable(_NAME_TAKEN) from None
        if error.errno == errno.ENAMETOOLONG:
            raise Unreadable(TOO_DEEP) from None
        if error.errno in _BAD_NAMES:
            raise Unreadable("has a name that no file can have here") from None
        raise


def _size(entry: Entry) -> int:
    if entry.packed:
        return max(entry.packed.size, entry.packed.stored)
    try:
        return os.path.getsize(entry.path)
    except OSError as error:
        raise cannot_read(entry.shown, error) from None


def _position(entry: Entry) -> int:
    return entry.packed.position if entry.packed else 0
