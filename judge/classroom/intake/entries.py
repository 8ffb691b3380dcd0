"""One file of a class, whether it lies in a folder or in an archive."""

import os
import re
import unicodedata
from collections.abc import Callable, Generator
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from judge.errors import UsageError
from judge.languages.sources import is_clutter_name, is_source, read_alone, read_in_folder
from judge.model.submission import Submission
from judge.standings.points import Unmatched

CHUNK = 1 << 16
LINK = "is a link to somebody else's file"
SUPERSEDED = "is superseded by"
NO_SOURCE = "is not a Python file, nor one in another known language"
IRREGULAR = "is not a regular file"
TOO_DEEP = "has a name that is too long, or lies too deep"

_LONGEST_NAME = 768
_DEEPEST = 32
_ADDED_SUFFIX = re.compile(
    r"(?P<stem>.+)(?P<suffix>\.[\w+]+)(?P<copy> ?\(\d+\))?(?P<added>\.txt|\.json)",
    re.IGNORECASE | re.DOTALL,
)
_CONDA = "conda-meta"
_OF_ENVIRONMENTS = {
    _CONDA, "pyvenv.cfg", "bin", "etc", "include", "lib", "lib64", "library", "scripts", "share",
}  # fmt: skip

Chunks = Generator[bytes, None, None]


class Unreadable(Exception):
    """The fault lies in what was handed in. The message follows the file's name."""


class Packed(NamedTuple):
    """Where an archive holds a file. `chunks` never yields more than `size` bytes."""

    position: int
    size: int
    stored: int  # at most so many bytes of the archive are this file's
    chunks: Callable[[], Chunks]


class Entry(NamedTuple):
    parts: tuple[str, ...]  # its name: in the class at first, later among its author's files
    shown: str
    path: str = ""  # on disk
    packed: Packed | None = None
    obstacle: str = ""  # why it cannot be graded
    is_folder: bool = False
    home: str = ""  # the folder from which it may import, if any
    added_suffix: str = ""  # that a browser or an editor gave it, and that `parts` leaves out

    @property
    def name(self) -> str:
        return self.parts[-1] if self.parts else ""

    @property
    def is_file(self) -> bool:
        return not (self.obstacle or self.is_folder)

    @property
    def is_source(self) -> bool:
        return self.is_file and is_source(self.name)

    def refused(self, reason: str) -> "Entry":
        """The first reason stands."""
        return self if self.obstacle else self._replace(obstacle=reason)

    def listed(self, reason: str, author: str | None = None) -> Unmatched:
        return Unmatched(self.shown, self.obstacle or reason, author)

    def chunks(self) -> Chunks:
        if self.packed:
            yield from self.packed.chunks()
            return
        try:
            with open(self.path, "rb") as stream:
                while chunk := stream.read(CHUNK):
                    yield chunk
        except OSError as error:
            raise cannot_read(self.shown, error) from None

    def head(self) -> bytes:
        """The first chunk, or nothing if that is damaged."""
        try:
            with closing(self.chunks()) as chunks:
                return next(chunks, b"")
        except Unreadable:
            return b""

    def read(self) -> Submission:
        file = Path(self.path)
        found = read_in_folder(file, Path(self.home)) if self.home else read_alone(file)
        if not self.added_suffix:
            return found
        note = f"it was read as {self.name}, without the {self.added_suffix} at the end of its name"
        return replace(found, notes=(note, *found.notes))


def cannot_read(shown: object, error: OSError) -> UsageError:
    """It stops the grading: to call the file missing would turn our failure into a mark."""
    return UsageError(f"cannot read {shown}: {error.strerror}")


def is_too_deep(parts: tuple[str, ...]) -> bool:
    return len(parts) > _DEEPEST or len(os.fsencode("/".join(parts))) > _LONGEST_NAME


def readable(name: str, legacy: str = "latin-1") -> str:
    """A name as it was typed, from one decoded as UTF-8 with escapes, or decomposed by macOS."""
    if name.isascii():
        return name
    saved = name.encode("utf-8", "surrogateescape")
    try:
        return unicodedata.normalize("NFC", saved.decode())
    except UnicodeDecodeError:
        return saved.decode(legacy)


def true_name(name: str) -> str:
    """A source's name without what a browser or an editor added, as in `hw.py.txt`."""
    found = _ADDED_SUFFIX.fullmatch(name)
    if not found or (found["added"].lower() == ".json" and found["suffix"].lower() != ".ipynb"):
        return name
    bare = f"{found['stem']}{found['copy'] or ''}{found['suffix']}"
    return bare if is_source(bare) else name


def with_true_names(entries: list[Entry]) -> list[Entry]:
    """Renames each file such as `hw.py.txt`, unless there is a `hw.py` beside it."""
    taken = {entry.parts for entry in entries}
    found = []
    for entry in entries:
        parts = (*entry.parts[:-1], true_name(entry.name))
        if entry.is_file and parts not in taken:
            entry = entry._replace(parts=parts, added_suffix=os.path.splitext(entry.name)[1])
        found.append(entry)
    return found


def without_clutter(entries: list[Entry]) -> list[Entry]:
    kept = [entry for entry in entries if not any(map(is_clutter_name, entry.parts))]
    environments = {entry.parts[:-1] for entry in kept if entry.name == "pyvenv.cfg"}
    environments |= {
        entry.parts[: entry.parts.index(_CONDA)] for entry in kept if _CONDA in entry.parts
    }
    if not environments:
        return kept
    # Some people make their working folder itself a virtual environment, so only its parts go.
    return [
        entry
        for entry in kept
        if entry.parts not in environments
        and not any(
            part.lower() in _OF_ENVIRONMENTS and entry.parts[:depth] in environments
            for depth, part in enumerate(entry.parts)
        )
    ]
