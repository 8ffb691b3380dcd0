"""Unpacks each author's files into a private folder, within her quota and under their own names."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path

from judge import archives, text
from judge.classroom.intake.layouts import AuthorWork
from judge.classroom.intake.listing import (
    SUPERSEDED,
    Entry,
    is_named_as_archive,
    list_archive,
    reading,
    stem,
)
from judge.classroom.intake.matching import ProblemMatcher
from judge.errors import SandboxError, UsageError
from judge.languages.folder import size_limit
from judge.sandbox.scratch import remove

AUTHOR_BYTES = 128 << 20
SCANNED_MEMBERS = 250_000  # of one author: installed packages stay packed, but must be scanned
_SCANNED_BYTES = 4 << 30
_MAX_DATA_FILES = 2000  # source files are bounded only by the bytes that they take
_BLOCK_BYTES = 4096  # what the smallest file takes of a disk
_MAX_NESTING = 3
_HARMLESS_BYTES = 16 << 20
_MAX_EXPANSION = 100

_CLASS_BYTES = 4 << 30  # for a whole export, beyond its usual expansion
_CLASS_MEMBERS = 2_000_000
_USUAL_EXPANSION = 20
_SCANNED_EXPANSION = 2000  # more than gzip can reach

_PREFIX = "judge-hand-ins-"
_SOURCE, _ARCHIVE, _DATA = range(3)  # the order in which files get a place
_TWO_SUFFIXES = re.compile(rb"(?i)\.[\w+]++\.(?:txt|json)")
# Canvas numbers a name that it has seen before, and after seven tries adds a UUID.
_NUMBERED = re.compile(
    r"(?s)(?P<stem>.+)-(?:[1-9]\d?|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})"
    r"(?P<suffix>(?:\.[A-Za-z][A-Za-z0-9]*)*)"
)


class Unpacker:
    """A temporary folder to unpack into, made on first use and removed when `stack` is closed."""

    def __init__(self, stack: ExitStack) -> None:
        self._stack, self._numbers = stack, count()
        self.root: Path | None = None

    def list_export(self, export: Entry, stack: ExitStack) -> list[Entry]:
        """List an archive that may hold the whole class, unpacking it first if it is in another."""
        if export.member:
            with _unpacking(export.shown):
                [export] = _written(self._quota(_CLASS_BYTES).admit([export]))
        if export.fault:
            return []
        most = _CLASS_BYTES + _SCANNED_EXPANSION * os.path.getsize(export.path)
        entries, fault = list_archive(export, archives.ReadLimit(_CLASS_MEMBERS, most), stack)
        if fault:
            outcome = "nothing is graded, as somebody's work could be lost"
            raise UsageError(f"{export.shown} {fault}; {outcome}")
        return entries

    def unpack(self, works: list[AuthorWork], source: Path, matcher: ProblemMatcher) -> None:
        """Replace each work's entries by files on disk, unless all can be read where they lie."""
        works = [work for work in works if any(map(_must_move, work.entries))]
        total = _CLASS_BYTES + _USUAL_EXPANSION * source.stat().st_size
        share = AUTHOR_BYTES if source.is_dir() else min(AUTHOR_BYTES, total // (len(works) or 1))
        with _unpacking(source):
            quotas = {work: self._quota(share) for work in works}
            written = iter(_written([e for w in works for e in quotas[w].admit(w.entries)]))
            for work in works:
                entries = [next(written) for _ in work.entries]
                if work.system == "Canvas":
                    entries = _without_canvas_numbers(entries, matcher)
                work.entries = _with_data_names(list(_expanded(entries, quotas[work])))

    def _quota(self, size: int) -> "_Quota":
        self.root = self.root or _temporary_folder(self._stack)
        return _Quota(str(self.root / str(next(self._numbers))), size)


def _temporary_folder(stack: ExitStack) -> Path:
    """Make a locked folder, and remove those that a killed run left behind without a lock."""
    import tempfile

    for left in Path(tempfile.gettempdir()).glob(f"{_PREFIX}*") if os.name == "posix" else ():
        with suppress(OSError), ExitStack() as held:
            # An empty folder may be new, and about to be locked.
            if left.lstat().st_uid == os.getuid() and os.listdir(left):
                _lock(left, held)
                remove(str(left))
    root = Path(os.path.realpath(tempfile.mkdtemp(prefix=_PREFIX)))
    with suppress(OSError, ImportError):  # where there are no locks, nothing is removed either
        _lock(root, stack)
    stack.callback(remove, str(root))  # runs before the unlocking, so no other run joins in
    return root


def _lock(folder: Path, stack: ExitStack) -> None:
    import fcntl

    descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW)
    stack.callback(os.close, descriptor)
    fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


@contextmanager
def _unpacking(shown: object) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = f"cannot unpack {shown} in the temporary folder: {error.strerror}"
        raise SandboxError(f"{cause}; set TMPDIR to use another") from None


def _must_move(entry: Entry) -> bool:
    has_its_name = entry.path.endswith(os.path.join(os.sep, *entry.parts))
    return entry.is_file and (not has_its_name or entry.is_archive)


class _Quota:
    """One author's folder, and what is left of her share of the disk."""

    def __init__(self, home: str, size: int) -> None:
        self.limit = archives.ReadLimit(SCANNED_MEMBERS, _SCANNED_BYTES)
        self._home, self._size, self._data_files = home, size, _MAX_DATA_FILES
        self._kept_for_sources = size // 8  # an archive that is opened later may hold the answer

    def admit(self, entries: list[Entry]) -> list[Entry]:
        """Admit or refuse each file under the quota. Of one kind, small folders and files win."""
        first = {entry.parts: entry for entry in reversed(entries) if entry.is_file}
        sizes = {entry: _size(entry) for entry in entries if first.get(entry.parts) is entry}
        folders = {e: [e.parts[:depth] for depth in range(1, len(e.parts))] for e in sizes}
        files_in = Counter(folder for own in folders.values() for folder in own)

        def priority(entry: Entry) -> tuple[int, list[int], int]:
            return _kind(entry, sizes[entry]), [files_in[f] for f in folders[entry]], sizes[entry]

        decided = {entry: self._admit(entry, sizes[entry]) for entry in sorted(sizes, key=priority)}
        return [decided.get(entry) or entry.refused(archives.NAME_TAKEN) for entry in entries]

    def _admit(self, entry: Entry, size: int) -> Entry:
        kind, size = _kind(entry, size), max(size, _BLOCK_BYTES)
        if entry.member and size > max(_HARMLESS_BYTES, _MAX_EXPANSION * entry.member.packed_size):
            return entry.refused(f"expands absurdly, to {text.size(size)}")
        if size > self._size - (0 if kind == _SOURCE else self._kept_for_sources):
            return entry.refused("is too large for what is left of its author's room")
        if kind == _DATA and not self._data_files:
            return entry.refused(f"is past its author's limit of {_MAX_DATA_FILES} data files")
        if archives.is_too_deep(entry.parts):
            return entry.refused(archives.TOO_DEEP)
        self._size -= size
        self._data_files -= kind == _DATA
        return entry._replace(home=self._home)


def _kind(entry: Entry, size: int) -> int:
    if entry.is_source and size <= size_limit(entry.name):
        return _SOURCE
    return _ARCHIVE if is_named_as_archive(entry.name) else _DATA


def _size(entry: Entry) -> int:
    if entry.member:
        return max(entry.member.size, entry.member.packed_size)
    with reading(entry.shown):
        return os.path.getsize(entry.path)


def _written(entries: list[Entry]) -> list[Entry]:
    """Write admitted entries into their homes, in one pass over their archive."""
    done = {}
    for entry in sorted(entries, key=lambda entry: entry.member.position if entry.member else 0):
        path, fault = os.sep.join((entry.home, *entry.parts)), entry.fault
        try:
            if not fault:
                archives.write_file(path, entry.chunks())
        except archives.ArchiveError as error:
            fault = str(error)
        done[entry] = entry._replace(path="" if fault else path, member=None, fault=fault)
    return [done[entry] for entry in entries]


def _expanded(entries: list[Entry], quota: _Quota, nesting: int = 0) -> Iterator[Entry]:
    """Unpack archives and yield their files, and also an archive that is empty or faulty."""
    for entry in entries:
        if not entry.is_archive:
            yield entry
        elif nesting == _MAX_NESTING:
            yield entry.refused("is an archive within too many archives")
        else:
            with ExitStack() as stack:
                listed, fault = list_archive(entry, quota.limit, stack)
                folder = _free_folder(entry, {each.parts[0] for each in listed if each.is_file})
                files = [e._replace(parts=folder + e.parts) for e in listed if not e.is_folder]
                files = _written(quota.admit(files))
            yield from _expanded(files, quota, nesting + 1)
            if fault or not files:
                yield entry.refused(fault or "is an archive with nothing in it")


def _free_folder(archive: Entry, names: set[str]) -> tuple[str, ...]:
    """Return the archive's own folder, or a new one within it if any of `names` is taken there."""
    beside = os.path.dirname(archive.path)
    if not any(os.path.lexists(f"{beside}/{name}") for name in names):
        return archive.parts[:-1]
    choices = (f"{stem(archive.name)[:50]}-{number}" for number in count(1))
    return (*archive.parts[:-1], next(c for c in choices if not os.path.lexists(f"{beside}/{c}")))


def _without_canvas_numbers(entries: list[Entry], matcher: ProblemMatcher) -> list[Entry]:
    """Undo Canvas's `-1` in one author's uploads, and refuse those that a later one replaces."""
    if not any(_NUMBERED.fullmatch(entry.name) for entry in entries):
        return entries
    code = b"".join(entry.source() for entry in entries if entry.is_source)
    names = [_own_name(entry, code, matcher) for entry in entries]
    originals, versions = set(names), defaultdict(list)
    for entry, name in zip(entries, names, strict=True):
        # Beside `part-1-1`, `part-1` is an original.
        versions[entry.name if name and entry.name in originals else name].append(entry)
    found = []
    for name, (latest, *earlier) in versions.items():
        has_original = any(entry.name == name for entry in (latest, *earlier))
        kept = {e for e in earlier if not (name and _replaces(latest, e, has_original, matcher))}
        # Where `part-1` stays beside `part-2`, the numbers are the author's.
        is_renamed = name and (not kept or (latest.is_source and not has_original))
        reason = f"{SUPERSEDED} {latest.name}, which was uploaded later"
        found.append(_renamed(latest, name) if is_renamed else latest)
        found += [e if e in kept else e.refused(reason)._replace(path="") for e in earlier]
    return found


def _own_name(entry: Entry, code: bytes, matcher: ProblemMatcher) -> str:
    """Return the name that the author gave an upload, or nothing if the entry is not an upload."""
    if not entry.is_file or len(entry.parts) > 1:
        return ""
    if not (numbered := _NUMBERED.fullmatch(entry.name)):
        return entry.name
    name = numbered["stem"] + numbered["suffix"]
    if entry.is_source:  # the number may be part of a problem's name
        before, after = matcher.fits(entry), matcher.fits(entry._replace(parts=(name,)))
        is_meant = bool(before) and before.keys().isdisjoint(after)
    else:
        is_meant = f"{numbered['stem']}-".encode() in code
    return entry.name if is_meant or os.path.isdir(f"{entry.home}/{name}") else name


def _replaces(latest: Entry, earlier: Entry, has_original: bool, matcher: ProblemMatcher) -> bool:
    if latest.is_source and (new := matcher.fits(latest)) and (old := matcher.fits(earlier)):
        return not new.keys().isdisjoint(old)
    return has_original


def _with_data_names(entries: list[Entry]) -> list[Entry]:
    """Give a file such as `sample.c.txt` its suffix back if other code opens it by that name."""
    if not any(entry.added_suffix for entry in entries):
        return entries
    sources = {entry: entry.source() for entry in entries if entry.is_source}
    users = {entry: code for entry, code in sources.items() if _TWO_SUFFIXES.search(code)}
    renamed = {}
    for entry in (entry for entry in sources if entry.added_suffix):
        name = entry.name + entry.added_suffix
        if any(name.encode() in code for other, code in users.items() if other != entry):
            renamed[entry] = _renamed(entry, name)._replace(added_suffix="")
    return [renamed.get(entry, entry) for entry in entries]


def _renamed(entry: Entry, name: str) -> Entry:
    path = os.path.join(os.path.dirname(entry.path), name)
    os.replace(entry.path, path)
    return entry._replace(parts=(*entry.parts[:-1], name), path=path)
