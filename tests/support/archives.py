"""Zips and tarballs made in memory, from pairs of a name and its content."""

import io
import stat
import struct
import tarfile
import warnings
import zipfile


def zipped(*entries, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with warnings.catch_warnings(action="ignore"), zipfile.ZipFile(buffer, "w", method) as archive:
        for name, content in entries:
            archive.writestr(name, content)
    return buffer.getvalue()


def zip_of(files):
    return zipped(*files.items(), method=zipfile.ZIP_STORED)


def tarred(*entries, mode="w", **options):
    """Pack a tarball. A content of one byte is the type of an entry that is not a file."""
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode=mode, **options) as archive:
        for name, content in entries:
            info = tarfile.TarInfo(name)
            if len(content) == 1:
                info.type, info.linkname = content, "ada/a.py"
            else:
                info.size = len(content)
            archive.addfile(info, io.BytesIO(content))
    return buffer.getvalue()


def patched(archive, offset, form, value):
    """Return a zip with one field of its last entry's record changed."""
    changed = bytearray(archive)
    struct.pack_into(form, changed, archive.rindex(b"PK\x01\x02") + offset, value)
    return bytes(changed)


def zip_entry(name, mode=stat.S_IFLNK):
    """Return a name for `zipped` that carries a file type or permissions."""
    info = zipfile.ZipInfo(name)
    info.external_attr = mode << 16
    return info
