"""Reads and unpacks zips and tarballs that may be damaged or hostile.

zipfile and tarfile are slow to import, so each is imported when an archive needs it.
"""

import copy
import errno
import os
import re
import stat
import unicodedata
import zlib
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import IO, TYPE_CHECKING, NamedTuple, cast

if TYPE_CHECKING:
    from zipfile import ZipFile, ZipInfo

CHUNK = 1 << 16
IRREGULAR = "is not a regular file"
TOO_DEEP = "has a name that is too long, or lies too deep"
NAME_TAKEN = "is superseded by another file of the same name"

_DAMAGED = "is damaged or cut short"
_LINK = "is a link, which is never unpacked"
_TOO_MANY = "holds too many files to unpack"
_BAD_NAME = "has a name that no file can have"
_NAME_FAULTS = {
    errno.EEXIST: NAME_TAKEN,
    errno.EISDIR: NAME_TAKEN,
    errno.ENOTDIR: NAME_TAKEN,
    errno.ENAMETOOLONG: TOO_DEEP,
    errno.EILSEQ: _BAD_NAME,
    errno.EINVAL: _BAD_NAME,
}
_MAX_NAME_BYTES = 768
_MAX_DEPTH = 32

_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_ZIP_RECORD, _MIN_ZIP_RECORD_BYTES = b"PK\x01\x02", 46
_ENCRYPTED_FLAG, _UTF8_FLAG = 0x1, 0x800
_TAR, _TAR_OFFSET = b"ustar", 257
_MAX_TAR_READ = 1 << 20
_MAX_GLOBAL_HEADERS = 100  # tarfile copies them for each member
_PAGE = 4096
_COMPRESSORS = {b"\x1f\x8b": "gzip", b"BZh": "bz2", b"\xfd7zXZ\0": "lzma"}
_FOREIGN = {b"Rar!\x1a\x07": "RAR", b"7z\xbc\xaf\x27\x1c": "7z", b"\x28\xb5\x2f\xfd": "Zstandard"}


class ArchiveError(Exception):
    """A fault of an archive or of one member. The message is worded to follow its name."""


@dataclass
class ReadLimit:
    """How many more members and bytes may be scanned, whether or not they are unpacked."""

    members: int
    size: int

    def spend(self, members: int = 0, size: int = 0) -> None:
        if members > self.members:
            raise ArchiveError(_TOO_MANY)
        if size > self.size:
            raise ArchiveError("expands absurdly, so the rest of it is not read")
        self.members -= members
        self.size -= size


class ArchiveMember(NamedTuple):
    """A file, folder or link in an archive."""

    name: str  # as the archive gives it, so only for messages
    mode: int  # the type and permissions, as in `os.stat`
    size: int
    packed_size: int  # an upper bound
    position: int  # a compressed tarball is quick to read only in this order
    open: Callable[[], IO[bytes] | None]
    fault: str = ""  # why it must not be unpacked
    step: int = CHUNK  # the bytes to read at a time
    parts: tuple[str, ...] = ()  # the name, in a form that is safe to join to a folder

    def chunks(self) -> Generator[bytes, None, None]:
        """Yield the content. Raise `ArchiveError` rather than yield more or less than `size`."""
        left = self.size
        with _as_archive_error(), cast("IO[bytes]", self.open()) as stream:
            while chunk := stream.read(self.step):
                left -= len(chunk)
                if left < 0:
                    raise ArchiveError("expands to more than the archive says")
                yield chunk
        if left:
            raise ArchiveError(_DAMAGED)


def starts_like_archive(head: bytes) -> bool:
    return head.startswith((*_ZIP, *_COMPRESSORS, *_FOREIGN)) or head.startswith(_TAR, _TAR_OFFSET)


def is_too_deep(parts: tuple[str, ...]) -> bool:
    return len(parts) > _MAX_DEPTH or len(os.fsencode("/".join(parts))) > _MAX_NAME_BYTES


def normal_name(name: str, legacy: str = "latin-1") -> str:
    """Compose a file name that macOS decomposed, or read it in `legacy` if it is not UTF-8."""
    saved = name.encode("utf-8", "surrogateescape")
    try:
        return unicodedata.normalize("NFC", saved.decode())
    except UnicodeDecodeError:
        return saved.decode(legacy)


def read_archive(file: IO[bytes], limit: ReadLimit, links: bool = False) -> Iterator[ArchiveMember]:
    """Yield the members, which can be read until `file` is closed. Raise `ArchiveError`.

    An unsafe member has a `fault`. With `links`, a symbolic link in a zip is not a fault.
    """
    head, size = file.read(_TAR_OFFSET + len(_TAR)), os.fstat(file.fileno()).st_size
    file.seek(0)
    for magic, kind in _FOREIGN.items():
        if head.startswith(magic):
            raise ArchiveError(f"is a {kind} archive; only zips and tarballs can be unpacked")
    is_tar = head.startswith(_TAR, _TAR_OFFSET)
    module = next((module for magic, module in _COMPRESSORS.items() if head.startswith(magic)), "")
    with _as_archive_error():
        if head.startswith(_ZIP) or not (is_tar or module or file.name.lower().endswith(".tar")):
            yield from map(_checked, _read_zip(file, size, limit, links))
        else:
            stream = import_module(module).open(file) if module and not is_tar else file
            yield from map(_checked, _read_tar(stream, size, limit))


def write_file(path: str, chunks: Iterable[bytes], mode: int = 0o600) -> None:
    """Create a file and its folders. Raise `ArchiveError` if its name or content is at fault."""
    try:
        os.makedirs(os.path.dirname(path), exist_ok=True)
        with open(path, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.writelines(chunks)
    except ArchiveError:
        os.unlink(path)
        raise
    except OSError as error:
        if error.filename and error.errno in _NAME_FAULTS:
            raise ArchiveError(_NAME_FAULTS[error.errno]) from None
        raise


def unpack_all(members: list[ArchiveMember], root: Path) -> None:
    """Write faultless files and links under `root`. Raise `ArchiveError` if one fails."""
    links = [member for member in members if stat.S_ISLNK(member.mode)]
    # Each link is an empty file until all is written, so that nothing is written through one.
    for member in members:
        try:
            chunks = () if stat.S_ISLNK(member.mode) else member.chunks()
            write_file(str(root.joinpath(*member.parts)), chunks, member.mode & 0o100 | 0o600)
        except ArchiveError as error:
            if str(error) == NAME_TAKEN:
                raise ArchiveError(f"gives one name to two of its entries: {member.name}") from None
            raise ArchiveError(f"cannot be unpacked: {member.name} {error}") from None
    for link in links:
        path, target = root.joinpath(*link.parts), b"".join(link.chunks())
        if not target or b"\0" in target:
            raise ArchiveError(_DAMAGED)
        path.unlink()
        path.symlink_to(os.fsdecode(target))
    for link in links:
        if not Path(os.path.realpath(root.joinpath(*link.parts))).is_relative_to(root.resolve()):
            raise ArchiveError(f"has a link that leads out of it: {link.name}")


@contextmanager
def _as_archive_error() -> Iterator[None]:
    """Convert every error but the machine's own, since bad bytes raise almost every type."""
    try:
        yield
    except (ArchiveError, MemoryError, ImportError):
        raise
    except NotImplementedError:
        raise ArchiveError("is packed by a method that cannot be unpacked") from None
    except Exception as error:
        # EINVAL comes from a seek to where a bad header points.
        if isinstance(error, OSError) and error.errno not in (None, errno.EINVAL):
            raise
        raise ArchiveError(_DAMAGED) from None


def _checked(member: ArchiveMember) -> ArchiveMember:
    """Fill in `parts`, and give a member with an unsafe name its fault."""
    path = member.name.replace("\\", "/")
    parts = tuple(part for part in path.split("/") if part not in ("", "."))
    if ".." in parts or re.match("/|[A-Za-z]:/", path):
        return member._replace(fault="has a path that leads out of its archive")
    if "\0" in path or not (parts or stat.S_ISDIR(member.mode)):
        return member._replace(fault=_BAD_NAME)
    if is_too_deep(parts):
        return member._replace(parts=parts[:2], fault=TOO_DEEP)  # enough to tell where it lies
    return member._replace(parts=parts)


def _read_zip(file: IO[bytes], size: int, limit: ReadLimit, links: bool) -> Iterator[ArchiveMember]:
    from zipfile import ZIP_LZMA, ZipFile

    # zipfile reads the whole directory into memory, however many members the zip declares.
    if size > limit.members * _MIN_ZIP_RECORD_BYTES:
        chunks = iter(partial(file.read, CHUNK), b"")
        if sum(chunk.count(_ZIP_RECORD) for chunk in chunks) > limit.members:
            raise ArchiveError(_TOO_MANY)
    archive = ZipFile(file)
    for position, info in enumerate(archive.infolist()):
        limit.spend(members=1)
        name, mode = _zip_name(info), info.external_attr >> 16
        fault = "is encrypted" if info.flag_bits & _ENCRYPTED_FLAG else ""
        if stat.S_ISLNK(mode) and not (links and info.file_size < _PAGE):
            fault = _LINK
        elif stat.S_IFMT(mode) in (stat.S_IFBLK, stat.S_IFCHR, stat.S_IFIFO, stat.S_IFSOCK):
            fault = IRREGULAR
        if not stat.S_ISLNK(mode):
            mode = stat.S_IMODE(mode) | stat.S_IFDIR * name.endswith(("/", "\\"))
        # With LZMA, zipfile expands all that one read takes from the archive.
        step = _PAGE if info.compress_type >= ZIP_LZMA else CHUNK
        opener = partial(_open_zipped, archive, info)
        yield ArchiveMember(
            name, mode, info.file_size, info.compress_size, position, opener, fault, step
        )


def _open_zipped(archive: "ZipFile", info: "ZipInfo") -> IO[bytes]:
    from zipfile import ZIP_BZIP2, ZIP_STORED

    if info.compress_type != ZIP_BZIP2:
        return archive.open(info)
    # zipfile's smallest read of bzip2 can expand to gigabytes, so bz2 is given the raw bytes.
    raw = copy.copy(info)
    raw.compress_type, raw.file_size = ZIP_STORED, info.compress_size
    del raw.CRC  # it covers the expanded bytes, for which bzip2 has a checksum of its own
    return cast("IO[bytes]", import_module("bz2").open(archive.open(raw)))


def _zip_name(info: "ZipInfo") -> str:
    if info.flag_bits & _UTF8_FLAG:
        return normal_name(info.orig_filename)
    saved = info.orig_filename.encode("cp437")
    # A Unicode Path field has the id "up", a length, version 1, the old name's CRC and the name.
    start = b"\x01" + zlib.crc32(saved).to_bytes(4, "little")
    if field := re.search(b"up(..)%s(.+)" % re.escape(start), info.extra, re.DOTALL):
        saved = field[2][: int.from_bytes(field[1], "little") - len(start)] or saved
    # macOS writes UTF-8 and does not say so. Code page 850 has the letters of 437, and more.
    return normal_name(saved.decode("utf-8", "surrogateescape"), legacy="cp850")


class _MeteredStream:
    """A stream that charges reads and seeks to a limit, since tarfile trusts a header's sizes."""

    def __init__(self, stream: IO[bytes], limit: ReadLimit | None) -> None:
        self.limit, self._stream, self._header_bytes = limit, stream, 0
        self.tell, self.seekable = stream.tell, stream.seekable

    def read(self, size: int) -> bytes:
        if not 0 <= size <= _MAX_TAR_READ:
            raise ArchiveError(_DAMAGED)
        if self.limit:  # headers stay in memory, so each page of them counts as a member
            members, self._header_bytes = divmod(self._header_bytes + size, _PAGE)
            self.limit.spend(members, size)
        return self._stream.read(size)

    def seek(self, position: int) -> int:
        if self.limit:
            if position < self.tell():
                raise ArchiveError(_DAMAGED)
            self.limit.spend(size=position - self.tell())
        return self._stream.seek(position)


def _read_tar(stream: IO[bytes], size: int, limit: ReadLimit) -> Iterator[ArchiveMember]:
    from tarfile import BLOCKSIZE, TarFile

    metered = _MeteredStream(stream, limit)
    try:
        for info in (archive := TarFile(fileobj=cast("IO[bytes]", metered), encoding="utf-8")):
            limit.spend(members=1)
            if info.size < 0 or len(archive.pax_headers) > _MAX_GLOBAL_HEADERS:
                raise ArchiveError(_DAMAGED)
            fault = _LINK if info.issym() or info.islnk() else IRREGULAR
            fault = "" if info.isreg() or info.isdir() else fault
            name, mode = normal_name(info.name), info.mode & 0o777 | stat.S_IFDIR * info.isdir()
            opener, packed_size = partial(archive.extractfile, info), min(size, info.size)
            yield ArchiveMember(name, mode, info.size, packed_size, info.offset, opener, fault)
    finally:
        metered.limit = None
    # tarfile takes a missing or bad header for the end, and stops short of gzip's checksum.
    end = archive.offset + BLOCKSIZE
    is_whole = stream.tell() == end
    while chunk := stream.read(CHUNK):
        limit.spend(size=len(chunk))
        is_whole = is_whole and not chunk.strip(b"\0")
    if not is_whole or stream.tell() == end:
        raise ArchiveError(_DAMAGED)
