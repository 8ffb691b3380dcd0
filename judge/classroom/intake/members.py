"""What the readers of zips and of tarballs share."""

import errno
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import IO

from judge.classroom.intake.entries import (
    CHUNK,
    TOO_DEEP,
    Chunks,
    Entry,
    Packed,
    Unreadable,
    is_too_deep,
)

DAMAGED = "is damaged or cut short"
LINK = "is a link, which is never unpacked"
TOO_MANY = "holds too many files to unpack"

_ABSOLUTE = re.compile(r"/|[A-Za-z]:/")


@dataclass
class Allowance:
    """How much may still be looked through, whether or not it is unpacked."""

    entries: int
    size: int

    def spend(self, *, entries: int = 0, size: int = 0) -> None:
        if entries > self.entries:
            raise Unreadable(TOO_MANY)
        if size > self.size:
            raise Unreadable("expands absurdly, so the rest of it is not read")
        self.entries -= entries
        self.size -= size


def member(archive: str, name: str, packed: Packed, *, obstacle: str, is_folder: bool) -> Entry:
    """An entry whose parts are safe to join to a folder. One with an unsafe name has none."""
    shown = f"{archive}/{name}"
    path = name.replace("\\", "/")
    parts = tuple(part for part in path.split("/") if part not in ("", "."))
    if ".." in parts or _ABSOLUTE.match(path):
        return Entry((), shown, obstacle="has a path that leads out of the archive")
    is_folder = is_folder or path.endswith("/")
    if "\0" in path or not (parts or is_folder):
        return Entry((), shown, obstacle="has a name that no file can have")
    if is_too_deep(parts):
        parts, obstacle = parts[:2], TOO_DEEP  # enough to tell whose it is
    return Entry(parts, shown, "", packed, obstacle, is_folder and not obstacle)


def chunks_of(opened: Callable[[], IO[bytes]], size: int, step: int = CHUNK) -> Chunks:
    """Exactly `size` bytes, so that the room which an entry asks for is all that it can take."""
    with blaming_the_archive(), opened() as stream:
        while chunk := stream.read(step):
            size -= len(chunk)
            if size < 0:
                raise Unreadable("expands to more than the archive says")
            yield chunk
    if size:
        raise Unreadable(DAMAGED)


@contextmanager
def blaming_the_archive() -> Iterator[None]:
    """Bad bytes raise errors of almost every type. Only the machine's own are let through."""
    try:
        yield
    except (Unreadable, MemoryError, ImportError):
        raise
    except NotImplementedError:
        raise Unreadable("is packed by a method that cannot be unpacked") from None
    except Exception as error:
        if isinstance(error, OSError) and error.errno not in (None, errno.EINVAL):
            raise  # EINVAL is a seek to where a bad header points
        raise Unreadable(DAMAGED) from None
