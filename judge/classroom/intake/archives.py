"""Tells an archive by its content, and lists it. Each reader is imported only when it is needed."""

import os
from collections.abc import Iterator
from contextlib import ExitStack
from importlib import import_module
from typing import IO, NamedTuple

from judge.classroom.intake.entries import (
    SUPERSEDED,
    Entry,
    Unreadable,
    cannot_read,
    with_true_names,
    without_clutter,
)
from judge.classroom.intake.members import Allowance, blaming_the_archive

_SUFFIXES = (".zip", ".tar", ".tgz", ".tar.gz", ".tar.bz2", ".tar.xz", ".7z", ".rar")
_ZIPS_IN_DISGUISE = (
    *(".docx", ".xlsx", ".xlsm", ".pptx", ".odt", ".ods", ".odp", ".pages", ".numbers", ".key"),
    *(".epub", ".jar", ".npz", ".pt", ".whl"),
)
_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_COMPRESSORS = {b"\x1f\x8b": "gzip", b"BZh": "bz2", b"\xfd7zXZ\0": "lzma"}
_FOREIGN = {b"Rar!\x1a\x07": "RAR", b"7z\xbc\xaf\x27\x1c": "7z", b"\x28\xb5\x2f\xfd": "Zstandard"}
_TAR, _TAR_AT = b"ustar", 257


class Listing(NamedTuple):
    entries: list[Entry]
    fault: str  # why they are not all of its entries


def is_named_as_archive(name: str) -> bool:
    return name.lower().endswith(_SUFFIXES)


def is_archive(entry: Entry) -> bool:
    if not entry.is_file or entry.is_source or entry.name.lower().endswith(_ZIPS_IN_DISGUISE):
        return False
    if is_named_as_archive(entry.name):
        return True
    head = entry.head() if entry.packed or os.access(entry.path, os.R_OK) else b""
    return head.startswith((*_ZIP, *_COMPRESSORS, *_FOREIGN)) or head.startswith(_TAR, _TAR_AT)


def stem(name: str) -> str:
    """A file's name without its suffix, or both of them in `.tar.gz`."""
    bare = os.path.splitext(name)[0]
    return bare[: -len(".tar")] if bare[1:].lower().endswith(".tar") else bare


def list_archive(archive: Entry, allowance: Allowance, stack: ExitStack) -> Listing:
    """Its entries can be read until `stack` is closed."""
    try:
        file = stack.enter_context(open(archive.path, "rb"))  # noqa: SIM115
    except OSError as error:
        raise cannot_read(archive.shown, error) from None
    found, fault = [], ""
    try:
        with blaming_the_archive():
            for entry in _entries(archive, file, allowance, stack):
                if entry.parts or entry.obstacle:
                    found.append(entry)
    except Unreadable as error:
        fault = str(error)
    return Listing(_without_repeats(with_true_names(without_clutter(found))), fault)


def _entries(
    archive: Entry, file: IO[bytes], allowance: Allowance, stack: ExitStack
) -> Iterator[Entry]:
    head = file.read(_TAR_AT + len(_TAR))
    stored = file.seek(0, os.SEEK_END)
    file.seek(0)
    is_tar = head.startswith(_TAR, _TAR_AT) and not head.startswith(_ZIP)
    for magic, kind in _FOREIGN.items():
        if head.startswith(magic):
            raise Unreadable(f"is a {kind} archive; only zips and tarballs can be unpacked")
    for magic, module in _COMPRESSORS.items():
        if head.startswith(magic) and not is_tar:
            file, is_tar = stack.enter_context(import_module(module).open(file)), True
    if is_tar or (archive.name.lower().endswith(".tar") and not head.startswith(_ZIP)):
        from judge.classroom.intake import tarballs

        return tarballs.entries(file, stored, archive.shown, allowance, stack)
    from judge.classroom.intake import zips

    return zips.entries(file, archive.shown, allowance, stack)


def _without_repeats(entries: list[Entry]) -> list[Entry]:
    """In order of their names. A file that was added again counts as it was added last."""
    last = {entry.parts: entry for entry in entries if entry.is_file}
    reason = f"{SUPERSEDED} a later entry of the same name"
    return [
        entry.refused(reason) if entry.is_file and last[entry.parts] is not entry else entry
        for entry in sorted(entries, key=lambda entry: entry.parts)
    ]
