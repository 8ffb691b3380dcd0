"""Lists a zip."""

import copy
import stat
import struct
import zlib
from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial
from typing import IO, cast
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from judge.classroom.intake.entries import CHUNK, IRREGULAR, Entry, Packed, Unreadable, readable
from judge.classroom.intake.members import LINK, TOO_MANY, Allowance, chunks_of, member

_ENCRYPTED, _UTF_8 = 0x1, 0x800  # flags
_UNICODE_PATH = 0x7075  # an extra field
_RECORD, _SMALLEST_RECORD = b"PK\x01\x02", 46
_SMALL_STEP = 4096
_SPECIAL = (stat.S_IFBLK, stat.S_IFCHR, stat.S_IFIFO, stat.S_IFSOCK)


def entries(file: IO[bytes], shown: str, allowance: Allowance, stack: ExitStack) -> Iterator[Entry]:
    _refuse_a_huge_directory(file, allowance.entries)
    archive = stack.enter_context(ZipFile(file))
    for position, info in enumerate(archive.infolist()):
        allowance.spend(entries=1)
        # With the rarer methods, zipfile expands all that one read takes from the archive.
        is_bounded = info.compress_type in (ZIP_STORED, ZIP_DEFLATED, ZIP_BZIP2)
        step = CHUNK if is_bounded else _SMALL_STEP
        chunks = partial(chunks_of, partial(_open, archive, info), info.file_size, step)
        packed = Packed(position, info.file_size, info.compress_size, chunks)
        yield member(shown, _name(info), packed, obstacle=_obstacle(info), is_folder=False)


def _refuse_a_huge_directory(file: IO[bytes], most: int) -> None:
    """zipfile would read it all into memory, whatever number of entries the zip declares."""
    if file.seek(0, 2) > most * _SMALLEST_RECORD:
        file.seek(0)
        if sum(chunk.count(_RECORD) for chunk in iter(partial(file.read, CHUNK), b"")) > most:
            raise Unreadable(TOO_MANY)


def _open(archive: ZipFile, info: ZipInfo) -> IO[bytes]:
    if info.compress_type != ZIP_BZIP2:
        return archive.open(info)
    import bz2

    # The smallest read of zipfile's can expand to gigabytes; bz2's own reader holds back.
    raw = copy.copy(info)
    raw.compress_type, raw.file_size = ZIP_STORED, info.compress_size
    del raw.CRC  # that of the expanded bytes, for which bzip2 has one of its own
    return cast("IO[bytes]", bz2.open(archive.open(raw)))


def _obstacle(info: ZipInfo) -> str:
    kind = stat.S_IFMT(info.external_attr >> 16)
    if kind == stat.S_IFLNK:
        return LINK
    if kind in _SPECIAL:
        return IRREGULAR
    return "is encrypted" if info.flag_bits & _ENCRYPTED else ""


def _name(info: ZipInfo) -> str:
    if info.flag_bits & _UTF_8:
        return readable(info.orig_filename)
    saved = info.orig_filename.encode("cp437")
    saved = _unicode_path(info.extra, saved) or saved
    # macOS writes UTF-8 and does not say so. Code page 850 has the letters of 437, and more.
    return readable(saved.decode("utf-8", "surrogateescape"), legacy="cp850")


def _unicode_path(extra: bytes, name: bytes) -> bytes | None:
    """The UTF-8 that some tools store beside a name in a code page."""
    prefix = struct.pack("<BL", 1, zlib.crc32(name))
    start = 0
    while start + 4 <= len(extra):
        kind, size = struct.unpack_from("<HH", extra, start)
        field = extra[start + 4 : start + 4 + size]
        if kind == _UNICODE_PATH and field.startswith(prefix):
            return field.removeprefix(prefix)
        start += 4 + size
    return None
