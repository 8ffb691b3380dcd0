"""Unpacks a zipped package into the cache: once, and only for as long as it is in use."""

import os
import shutil
import stat
import tempfile
import time
import zlib
from contextlib import suppress
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from judge import cache
from judge.errors import UsageError
from judge.formats.kattis.recognising import METADATA, is_package, stamp
from judge.text import shown, size

MAX_BYTES = 8 << 30
MAX_ENTRIES = 100_000
_KEPT_SECONDS = 14 * 86400
_LONGEST_LINK = 4096
_DEEPEST = 32
_ENCRYPTED = 0x1

Members = dict[tuple[str, ...], ZipInfo]


class _Refused(Exception):
    """The message follows the archive's name."""


def unpacked(archive: Path) -> Path:
    """Its problem.yaml, in a folder that has the archive's name."""
    store = cache.folder().absolute() / "packages"
    family = cache.digest([os.fsencode(archive)]).hex()
    home = store / f"{family}-{stamp([archive]).hex()}"
    if not home.is_dir():
        cache.folder().mkdir(mode=0o700, parents=True, exist_ok=True)
        store.mkdir(mode=0o700, exist_ok=True)
        _evict(store, family, home)
        with tempfile.TemporaryDirectory(dir=store) as scratch:
            draft = Path(scratch, "draft")
            try:
                _unpack(archive, draft / archive.name)
            except _Refused as error:
                raise UsageError(f"{shown(archive)} {error}") from None
            try:
                draft.rename(home)
            except OSError:
                if not home.is_dir():  # or else another judge was quicker
                    raise
    os.utime(home)
    return home / archive.name / METADATA


def _evict(store: Path, family: str, wanted: Path) -> None:
    """Earlier editions of this archive, and whatever has not been used for a while."""
    for home in set(store.iterdir()) - {wanted}:
        with suppress(OSError):
            if home.name.startswith(family) or time.time() - home.stat().st_mtime > _KEPT_SECONDS:
                shutil.rmtree(home)


def _unpack(archive: Path, root: Path) -> None:
    root.mkdir(parents=True)
    try:
        with ZipFile(archive) as opened:
            members = _members(opened.infolist())
            needed = sum(info.file_size for info in members.values())
            if needed > (room := min(MAX_BYTES, shutil.disk_usage(root).free // 2)):
                raise _Refused(f"expands to {size(needed)}, and there is room for {size(room)}")
            _write(opened, members, root)
    except (BadZipFile, EOFError, zlib.error, ValueError, NotImplementedError):
        raise _Refused("is no zip, or is damaged") from None
    except (FileExistsError, NotADirectoryError, IsADirectoryError):
        raise _Refused("gives one name to two of its entries") from None
    # The Python of a problem of our own is trusted, which an archive is not.
    if not is_package(root / METADATA):
        raise _Refused("is not a Kattis package; to use another kind of problem, unpack it")


def _members(entries: list[ZipInfo]) -> Members:
    """The files, by their place in the package. It may lie within one folder."""
    if len(entries) > MAX_ENTRIES:
        raise _Refused(f"has more than {MAX_ENTRIES:,} entries")
    found: Members = {}
    for info in entries:
        name = info.filename.replace("\\", "/")
        parts = tuple(part for part in name.split("/") if part not in ("", "."))
        if ".." in parts or name.startswith("/") or len(parts) > _DEEPEST:
            raise _Refused(f"has an entry that leads out of it, or lies too deep: {name}")
        if name.endswith("/") or not parts or parts[0] == "__MACOSX":
            continue
        # With other methods, zipfile may expand far more than an entry declares.
        if info.flag_bits & _ENCRYPTED or info.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise _Refused(f"is encrypted, or packed otherwise than by deflate: {name}")
        if found.setdefault(parts, info) is not info:
            raise _Refused(f"holds {name} twice")
    if (METADATA,) in found:
        return found
    tops = [parts[0] for parts in found if parts[1:] == (METADATA,)]
    if len(tops) != 1:
        many = f"holds several packages ({', '.join(tops)}); unpack it, and name one"
        raise _Refused(many if tops else f"is not a problem: it has no {METADATA} at its top")
    return {parts[1:]: info for parts, info in found.items() if parts[1:] and parts[0] == tops[0]}


def _write(opened: ZipFile, members: Members, root: Path) -> None:
    """Every folder is made before any link, so nothing is ever written through one."""
    for parts in members:
        root.joinpath(*parts[:-1]).mkdir(parents=True, exist_ok=True)
    links = []
    for parts, info in members.items():
        path, mode = root.joinpath(*parts), info.external_attr >> 16
        with opened.open(info) as source:
            if stat.S_ISLNK(mode):
                path.symlink_to(os.fsdecode(source.read(_LONGEST_LINK)))
                links.append(path)
                continue
            with path.open("xb") as target:
                shutil.copyfileobj(source, target)
        path.chmod(0o700 if mode & stat.S_IXUSR else 0o600)
    for link in links:
        if not Path(os.path.realpath(link)).is_relative_to(root.resolve()):
            raise _Refused(f"has a link that leads out of it: {link.relative_to(root)}")
