"""Unpacks a zipped package into the cache, and removes those that are no longer used."""

import os
import shutil
import stat
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from zipfile import is_zipfile

from judge import cache
from judge.archives import ArchiveError, ArchiveMember, ReadLimit, read_archive, unpack_all
from judge.errors import UsageError
from judge.formats.kattis.recognising import METADATA, is_package
from judge.text import shown, size

MAX_BYTES = 8 << 30
MAX_ENTRIES = 100_000
_KEPT_SECONDS = 14 * 86400


def unpacked(archive: Path) -> Path:
    """Unpack a package unless it is cached, and return the path of its problem.yaml."""
    store = cache.folder().absolute() / "packages"
    family = cache.digest([os.fsencode(archive)]).hex()
    home = store / f"{family}-{cache.stamp([archive]).hex()}"
    if not home.is_dir():
        cache.folder().mkdir(mode=0o700, parents=True, exist_ok=True)
        store.mkdir(mode=0o700, exist_ok=True)
        _evict(store, family, home)
        with tempfile.TemporaryDirectory(dir=store) as scratch:
            draft = Path(scratch, "draft")
            try:
                _unpack(archive, draft / archive.name)
            except ArchiveError as error:
                raise UsageError(f"{shown(archive)} {error}") from None
            try:
                draft.rename(home)
            except OSError:
                if not home.is_dir():  # another judge may have been quicker
                    raise
    os.utime(home)
    return home / archive.name / METADATA


def _evict(store: Path, family: str, wanted: Path) -> None:
    """Delete earlier versions of an archive, and whatever has not been used for a while."""
    for home in set(store.iterdir()) - {wanted}:
        with suppress(OSError):
            if home.name.startswith(family) or time.time() - home.stat().st_mtime > _KEPT_SECONDS:
                shutil.rmtree(home)


def _unpack(archive: Path, root: Path) -> None:
    root.mkdir(parents=True)
    with archive.open("rb") as file:
        if not is_zipfile(archive):
            raise ArchiveError("is not a zip, or is damaged")
        members = _package(list(read_archive(file, ReadLimit(MAX_ENTRIES, MAX_BYTES), links=True)))
        needed = sum(member.size for member in members)
        if needed > (room := min(MAX_BYTES, shutil.disk_usage(root).free // 2)):
            raise ArchiveError(f"expands to {size(needed)}, and there is room for {size(room)}")
        unpack_all(members, root)
    # The Python of a native problem is trusted, which an archive's must not be.
    if not is_package(root / METADATA):
        raise ArchiveError("is not a Kattis package; to use another kind of problem, unpack it")


def _package(members: list[ArchiveMember]) -> list[ArchiveMember]:
    """Return the package's files, named from its top. The package may lie in one folder."""
    members = [member for member in members if member.parts[:1] != ("__MACOSX",)]
    for member in members:
        if member.fault:
            raise ArchiveError(f"cannot be unpacked: {member.name} {member.fault}")
    files = [member for member in members if not stat.S_ISDIR(member.mode)]
    if any(file.parts == (METADATA,) for file in files):
        return files
    tops = [file.parts[0] for file in files if file.parts[1:] == (METADATA,)]
    if len(tops) != 1:
        many = f"holds several packages ({', '.join(tops)}); unpack it, and name one"
        raise ArchiveError(many if tops else f"is not a problem: it has no {METADATA} at its top")
    return [f._replace(parts=f.parts[1:]) for f in files if f.parts[1:] and f.parts[0] == tops[0]]
