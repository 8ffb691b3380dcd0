"""Puts each author's files in a folder of her own, and unpacks the archives among them."""

import errno
import os
from collections import Counter
from contextlib import ExitStack
from enum import IntEnum
from itertools import count

from judge import text
from judge.classroom.intake.archives import is_archive, is_named_as_archive, list_archive, stem
from judge.classroom.intake.entries import (
    SUPERSEDED,
    TOO_DEEP,
    Entry,
    Unreadable,
    cannot_read,
    is_too_deep,
)
from judge.classroom.intake.members import Allowance
from judge.languages.folder import size_limit

ROOM_BYTES = 128 << 20
ROOM_FILES = 2000  # of data; code is bounded by the bytes that it takes
_BLOCK_BYTES = 4096  # what the smallest file takes of a disk
_LOOK_AT_ENTRIES = 250_000  # installed packages are left packed, but must be looked through
_LOOK_AT_BYTES = 4 << 30
_MOST_NESTING = 3
_HARMLESS_BYTES = 16 << 20
_MOST_EXPANSION = 100
_NAME_TAKEN = f"{SUPERSEDED} another of its author's files of that name"
_CLASHES = (errno.EEXIST, errno.EISDIR, errno.ENOTDIR)
_BAD_NAMES = (errno.EILSEQ, errno.EINVAL)


class _Kind(IntEnum):
    """In the order in which they get room."""

    CODE = 0
    ARCHIVE = 1
    DATA = 2


class Room:
    """One author's folder, and what is left of her own share of the disk."""

    def __init__(self, home: str, size: int) -> None:
        self.home, self.size, self.data_files = home, size, ROOM_FILES
        self.allowance = Allowance(_LOOK_AT_ENTRIES, _LOOK_AT_BYTES)
        self._kept_for_code = size // 8  # an archive that is opened later may hold the answer

    def admit(self, entries: list[Entry]) -> list[Entry]:
        """Gives each a place or a reason.

        Of one kind, the files of small folders come first, and of those the small files.
        """
        first = {entry.parts: entry for entry in reversed(entries) if entry.is_file}
        admitted = [e if first.get(e.parts) is e else e.refused(_NAME_TAKEN) for e in entries]
        sizes = {index: _size(entry) for index, entry in enumerate(admitted) if entry.is_file}
        crowds = Counter(folder for index in sizes for folder in _folders(entries[index]))
        queue = sorted(
            (_kind(entries[i], size), [crowds[each] for each in _folders(entries[i])], size, i)
            for i, size in sizes.items()
        )
        for kind, _, size, index in queue:
            entry, taken = entries[index], max(size, _BLOCK_BYTES)
            if obstacle := self._obstacle(entry, kind, taken):
                admitted[index] = entry.refused(obstacle)
            else:
                self.size -= taken
                self.data_files -= kind is _Kind.DATA
                admitted[index] = entry._replace(home=self.home)
        return admitted

    def _obstacle(self, entry: Entry, kind: _Kind, size: int) -> str:
        if entry.packed and size > max(_HARMLESS_BYTES, _MOST_EXPANSION * entry.packed.stored):
            return f"expands absurdly, to {text.size(size)}"
        if size > self.size - (0 if kind is _Kind.CODE else self._kept_for_code):
            return "is too large for what is left of its author's room"
        if kind is _Kind.DATA and not self.data_files:
            return f"is past its author's limit of {ROOM_FILES} data files"
        return TOO_DEEP if is_too_deep(entry.parts) else ""


def _kind(entry: Entry, size: int) -> _Kind:
    if entry.is_source and size <= size_limit(entry.name):
        return _Kind.CODE
    return _Kind.ARCHIVE if is_named_as_archive(entry.name) else _Kind.DATA


def _folders(entry: Entry) -> list[tuple[str, ...]]:
    """Those that hold a file, the outermost first."""
    return [entry.parts[:depth] for depth in range(1, len(entry.parts))]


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
