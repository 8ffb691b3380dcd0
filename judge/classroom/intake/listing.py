"""Lists the files of a folder or an archive, without clutter and under their true names."""

import os
import re
import stat
from collections.abc import Collection, Generator, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import replace
from functools import partial
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

from judge import archives
from judge.engine.solutions import own_files
from judge.errors import UsageError
from judge.formats.index import Summary
from judge.languages.sources import is_clutter_name, is_source, read_alone, read_in_folder
from judge.model.problem import ProblemInfo
from judge.model.submission import Submission

FEEDBACK_SIGNATURE = "<!-- judge feedback "  # starts the last line of a student's page
_TAIL_BYTES = 128
SUPERSEDED = "is superseded by"  # begins the faults that need no notice
FITS_NOTHING = "fits no problem, by its name or by its functions"
NO_SOURCE = "is not a Python file, nor one in another known language"

_LINK = "is a link to somebody else's file"
_ARCHIVE_SUFFIXES = (".zip", ".tar", ".tgz", ".tar.gz", ".tar.bz2", ".tar.xz", ".7z", ".rar")
_ZIPPED_DOCUMENTS = (
    *(".docx", ".xlsx", ".xlsm", ".pptx", ".odt", ".ods", ".odp", ".pages", ".numbers", ".key"),
    *(".epub", ".jar", ".npz", ".pt", ".whl"),
)
_ADDED_SUFFIX = re.compile(r"(?is)(.+)(\.[\w+]+)( ?\(\d+\)|)(\.txt|\.json)")
_ENVIRONMENT_PARTS = {
    "conda-meta", "pyvenv.cfg", "bin", "etc", "include", "lib", "lib64", "library", "scripts",
    "share",
}  # fmt: skip


class Entry(NamedTuple):
    """A file or folder among the hand-ins, on disk or still in an archive."""

    parts: tuple[str, ...]  # its name: within the class at first, later within its author's files
    shown: str  # its name in messages
    path: str = ""  # if it is on disk
    member: archives.ArchiveMember | None = None  # if it is in an archive
    fault: str = ""  # why it cannot be graded
    is_folder: bool = False
    home: str = ""  # the folder from which it may import, if any
    added_suffix: str = ""  # what a browser or an editor added to its name, and `parts` leaves out

    @property
    def name(self) -> str:
        return self.parts[-1] if self.parts else ""

    @property
    def is_file(self) -> bool:
        return not (self.fault or self.is_folder)

    @property
    def is_source(self) -> bool:
        return self.is_file and is_source(self.name)

    @property
    def is_archive(self) -> bool:
        if not self.is_file or self.is_source or self.name.lower().endswith(_ZIPPED_DOCUMENTS):
            return False
        return is_named_as_archive(self.name) or (
            bool(self.member or os.access(self.path, os.R_OK))
            and archives.starts_like_archive(self._head())
        )

    def refused(self, reason: str) -> "Entry":
        """Return the entry with a fault. An earlier fault is kept."""
        return self._replace(fault=self.fault or reason)

    def chunks(self) -> Generator[bytes, None, None]:
        if self.member:
            yield from self.member.chunks()
        else:
            with reading(self.shown), open(self.path, "rb") as stream:
                yield from iter(partial(stream.read, archives.CHUNK), b"")

    def source(self) -> bytes:
        """Return the code of a source file, or only its start if the file is not unpacked yet."""
        with reading(self.shown):
            return read_alone(Path(self.path)).source if self.path else self._head()

    def read(self, tested: Sequence[str] = ()) -> Submission:
        """Read a source file with the modules and data that it, or a suite, may use."""
        file = Path(self.path)
        found = read_in_folder(file, Path(self.home), (), tested) if self.home else read_alone(file)
        note = f"it was read as {self.name}, without the {self.added_suffix} at the end of its name"
        return replace(found, notes=(note, *found.notes)) if self.added_suffix else found

    def _head(self) -> bytes:
        try:
            with closing(self.chunks()) as chunks:
                return next(chunks, b"")
        except archives.ArchiveError:
            return b""


@contextmanager
def reading(shown: str) -> Iterator[None]:
    """Stop the grading on an `OSError`: to skip the file would turn our failure into a mark."""
    try:
        yield
    except OSError as error:
        raise UsageError(f"cannot read {shown}: {error.strerror}") from None


def is_named_as_archive(name: str) -> bool:
    return name.lower().endswith(_ARCHIVE_SUFFIXES)


def stem(name: str) -> str:
    """Return a file's name without its suffix, or without both in `.tar.gz`."""
    bare = os.path.splitext(name)[0]
    return bare[: -len(".tar")] if bare[1:].lower().endswith(".tar") else bare


def true_name(name: str) -> str:
    """Return a source's name without what a browser or an editor added, as in `hw.py.txt`."""
    found = _ADDED_SUFFIX.fullmatch(name)
    if not found or (found[4].lower() == ".json" and found[2].lower() != ".ipynb"):
        return name
    bare = found[1] + found[3] + found[2]  # the number of a copy goes before the suffix
    return bare if is_source(bare) else name


def list_archive(
    archive: Entry, limit: archives.ReadLimit, stack: ExitStack
) -> tuple[list[Entry], str]:
    """Return the entries, readable until `stack` is closed, and any fault that cut them short."""
    with reading(archive.shown):
        file = stack.enter_context(open(archive.path, "rb"))  # noqa: SIM115
    found, fault = [], ""
    try:
        for member in archives.read_archive(file, limit):
            shown = f"{archive.shown}/{member.name}"
            is_folder = stat.S_ISDIR(member.mode) and not member.fault
            if member.parts or member.fault:
                found.append(Entry(member.parts, shown, "", member, member.fault, is_folder))
    except archives.ArchiveError as error:
        fault = str(error)
    found = sorted(_cleaned(found), key=attrgetter("parts"))
    last = {entry.parts: entry for entry in found if entry.is_file}
    reason = f"{SUPERSEDED} a later entry of the same name"
    return [e.refused(reason) if e.is_file and last[e.parts] is not e else e for e in found], fault


def list_folder(
    folder: Path, infos: Sequence[ProblemInfo | Summary], *, named: bool
) -> list[Entry]:
    """Return all entries but the problems' own files. Only links at the top are followed."""
    top = Path(os.path.realpath(folder))
    homes = {Path(os.path.realpath(info.file.parent)) for info in infos}
    own = homes.union(
        *(own_files(info) for info in infos if named and isinstance(info, ProblemInfo))
    )
    holders = {parent for home in homes for parent in home.parents}
    found: list[Entry] = []
    for entry in _children(Entry((), str(folder), str(folder))):
        real = Path(os.path.realpath(entry.path)) if entry.fault else top / Path(entry.path).name
        if entry.fault == _LINK and os.path.isdir(real):
            entry = entry._replace(fault="", is_folder=True)
            if real.is_relative_to(top) or top.is_relative_to(real):
                entry = entry._replace(fault="is a link to somebody else's folder", is_folder=False)
        if real in holders:
            reason = "holds a problem, so it is not an author's folder"
            entry = entry.refused(reason)._replace(is_folder=False)
        if real not in own:
            found += _walk(entry)
    return _cleaned(found)


def with_home(entry: Entry, depth: int) -> Entry:
    """Set an entry's import folder (`home`) to `depth` levels up, and allow links within it."""
    home, fault = entry.path.rsplit(os.sep, depth)[0], entry.fault
    if fault == _LINK and Path(os.path.realpath(entry.path)).is_relative_to(os.path.realpath(home)):
        fault = "" if os.path.isfile(entry.path) else archives.IRREGULAR
    return entry._replace(home=home, fault=fault)


def _walk(entry: Entry) -> Iterator[Entry]:
    yield entry
    for child in _children(entry) if entry.is_folder else ():
        yield from _walk(child)


def _children(folder: Entry) -> Iterator[Entry]:
    with reading(folder.shown), os.scandir(folder.path) as listing:
        for child in sorted(listing, key=attrgetter("name")):
            name = archives.normal_name(child.name)
            shown = name if folder.shown == os.curdir else os.path.join(folder.shown, name)
            entry = Entry((*folder.parts, name), shown, child.path)
            if is_clutter_name(child.name):
                continue
            if archives.is_too_deep(entry.parts):
                yield entry.refused(archives.TOO_DEEP)
            elif child.is_symlink():
                yield entry.refused(_LINK)
            elif child.is_dir():
                yield entry._replace(is_folder=True)
            else:
                yield entry if child.is_file() else entry.refused(archives.IRREGULAR)


def _cleaned(entries: list[Entry]) -> list[Entry]:
    """Drop clutter and environments, and rename `hw.py.txt` unless `hw.py` lies beside it."""
    kept = [entry for entry in entries if not any(map(is_clutter_name, entry.parts))]
    taken = {entry.parts for entry in kept}
    environments = {entry.parts[:-1] for entry in kept if entry.name == "pyvenv.cfg"}
    environments |= {p[: p.index("conda-meta")] for p in taken if "conda-meta" in p}
    found = []
    for entry in kept:
        # Some people make their working folder itself an environment, so only its parts go.
        if entry.parts in environments or any(
            part.lower() in _ENVIRONMENT_PARTS and entry.parts[:depth] in environments
            for depth, part in enumerate(entry.parts if environments else ())
        ):
            continue
        parts = (*entry.parts[:-1], true_name(entry.name))
        if entry.is_file and parts not in taken:
            entry = entry._replace(parts=parts, added_suffix=os.path.splitext(entry.name)[1])
        found.append(entry)
    return found


def without_teachers_files(entries: list[Entry], kept: Collection[Path]) -> list[Entry]:
    """Drop the paths in `kept`, feedback pages, and the folders that hold nothing else.

    What lies within a folder of `kept` stays, so that no option can hide anybody's work.
    """
    real = set(map(os.path.realpath, kept))
    names = set(map(os.path.basename, real))
    named = (entry for entry in entries if os.path.basename(entry.path) in names)
    ours = [e for e in named if os.path.realpath(e.path) in real] + [*filter(_is_feedback, entries)]
    gone = {entry.parts[:depth] for entry in ours for depth in range(1, len(entry.parts) + 1)}
    return [entry for entry in entries if entry.parts not in gone]


def _is_feedback(entry: Entry) -> bool:
    """Recognise a feedback page by its content, since a later run may not name its folder."""
    if entry.is_file and entry.name.endswith(".html"):
        with suppress(OSError), open(entry.path, "rb") as page:
            page.seek(max(0, page.seek(0, os.SEEK_END) - _TAIL_BYTES))
            return FEEDBACK_SIGNATURE.encode() in page.read()
    return False
