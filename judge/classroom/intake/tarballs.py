"""Lists a tarball. Its files are quick to read only in the order of their positions."""

import tarfile
from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial
from typing import IO, cast

from judge.classroom.intake.entries import CHUNK, IRREGULAR, Entry, Packed, Unreadable, readable
from judge.classroom.intake.members import DAMAGED, LINK, Allowance, chunks_of, member

_LONGEST_READ = 1 << 20
_HEADER_BYTES = 4096  # headers stay in memory, so this much of them counts as a further entry
_MOST_GLOBAL_HEADERS = 100  # tarfile copies them for each entry


class _Metered:
    """tarfile believes the sizes in headers: this makes it pay for what it reads and skips."""

    def __init__(self, stream: IO[bytes], allowance: Allowance) -> None:
        self._stream = stream
        self._header_bytes = 0
        self.allowance: Allowance | None = allowance
        self.tell = stream.tell
        self.seekable = stream.seekable

    def read(self, size: int) -> bytes:
        if not 0 <= size <= _LONGEST_READ:
            raise Unreadable(DAMAGED)
        if self.allowance:
            entries, self._header_bytes = divmod(self._header_bytes + size, _HEADER_BYTES)
            self.allowance.spend(entries=entries, size=size)
        return self._stream.read(size)

    def seek(self, position: int) -> int:
        if self.allowance:
            if position < self.tell():
                raise Unreadable(DAMAGED)
            self.allowance.spend(size=position - self.tell())
        return self._stream.seek(position)


def entries(
    stream: IO[bytes], stored: int, shown: str, allowance: Allowance, stack: ExitStack
) -> Iterator[Entry]:
    """`stream` is no longer compressed, and `stored` is its size when it was."""
    metered = _Metered(stream, allowance)
    try:
        file = cast("IO[bytes]", metered)
        archive = stack.enter_context(tarfile.TarFile(fileobj=file, encoding="utf-8"))
        for info in archive:
            allowance.spend(entries=1)
            if info.size < 0 or len(archive.pax_headers) > _MOST_GLOBAL_HEADERS:
                raise Unreadable(DAMAGED)
            chunks = partial(chunks_of, partial(_open, archive, info), info.size)
            packed = Packed(info.offset, info.size, min(stored, info.size), chunks)
            name = readable(info.name)
            yield member(shown, name, packed, obstacle=_obstacle(info), is_folder=info.isdir())
        _check_the_end(stream, archive.offset, allowance)
    finally:
        metered.allowance = None


def _check_the_end(stream: IO[bytes], end: int, allowance: Allowance) -> None:
    """tarfile takes a missing or bad header for the end, and stops short of gzip's checksum."""
    is_closed = stream.tell() == end + tarfile.BLOCKSIZE
    padding = 0
    while chunk := stream.read(CHUNK):
        allowance.spend(size=len(chunk))
        padding += len(chunk)
        is_closed = is_closed and not chunk.strip(b"\0")
    if not (is_closed and padding):
        raise Unreadable(DAMAGED)


def _open(archive: tarfile.TarFile, info: tarfile.TarInfo) -> IO[bytes]:
    stream = archive.extractfile(info)
    assert stream, "only regular files are read"
    return stream


def _obstacle(info: tarfile.TarInfo) -> str:
    if info.issym() or info.islnk():
        return LINK
    return "" if info.isreg() or info.isdir() else IRREGULAR
