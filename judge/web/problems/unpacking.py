"""Turns what a teacher uploads into a problem's folder. None of its code is run or parsed."""

import re
import shutil
import stat
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from django.core.files.uploadedfile import UploadedFile

from judge.archives import (
    ArchiveError,
    ArchiveMember,
    ReadLimit,
    read_archive,
    starts_like_archive,
    unpack_all,
)
from judge.formats.base import problem_id
from judge.formats.suite.recognising import is_named_as_tests, is_suite
from judge.text import cut, printable, size, slug
from judge.web.pages.refusals import Refusal
from judge.web.problems.folders import is_clutter

MAX_UPLOAD_BYTES = 200 << 20
MAX_BYTES = 512 << 20  # once it is unpacked
MAX_ENTRIES = 10_000
_MAX_SLUG = 60
_HEAD_BYTES = 1 << 16
_SPECS = ("problem.yaml", "problem.yml")
_SPEC_KEY = re.compile(rb"(?m)^\W{0,3}(?:cases|tests|function|class|interface)\W? *:")
_TITLE = re.compile(r"(?m)^\W{0,3}(?:title|name)\W? *:\s*(?:en *:)?(.+)")


def unpack(
    uploads: "Sequence[UploadedFile[Any]]", place: Path, old_slug: str = ""
) -> tuple[Path, str]:
    """Make a problem's folder in `place`. Return its main file and its id, or raise `Refusal`."""
    if sum(each.size or 0 for each in uploads) > MAX_UPLOAD_BYTES:
        raise Refusal(f"An upload may be {size(MAX_UPLOAD_BYTES)} in all.", 413)
    draft = place / ".draft"
    try:
        with _members(uploads, place) as (members, archive_name):
            top, files = _below_top(_files(members))
            _write(files, draft)
    except ArchiveError as error:
        what = uploads[0].name if len(uploads) == 1 else "The upload"
        raise Refusal(printable(f"{what} {cut(str(error), 300)}.")) from None
    file, own_name = _main_file(draft), top[-1] if top else archive_name
    if file.name in _SPECS:  # such a problem has its folder's name
        name = new_slug = old_slug or _as_id(own_name or _title_in(file))
    else:  # tests may import from their folder by its name
        new_slug = old_slug or _as_id(problem_id(file))
        name = _as_id(top[-1]) if top else new_slug
    return draft.rename(place / name) / file.name, new_slug


@contextmanager
def _members(
    uploads: "Sequence[UploadedFile[Any]]", place: Path
) -> Iterator[tuple[list[ArchiveMember], str]]:
    """Yield the entries of a lone archive with its name, or else the uploaded files themselves."""
    first, name = uploads[0], Path(uploads[0].name or "")
    is_archive = name.suffix.lower() in (".zip", ".kpp") or starts_like_archive(first.read(512))
    if len(uploads) > 1 or not is_archive:
        yield list(map(_as_member, uploads)), ""
        return
    with tempfile.NamedTemporaryFile(dir=place) as file:
        file.writelines(first.chunks())
        file.seek(0)
        try:
            members = list(read_archive(file, ReadLimit(MAX_ENTRIES, MAX_BYTES), links=True))
        except ArchiveError as error:
            limits = f"{MAX_ENTRIES:,} entries, of {size(MAX_BYTES)} in all"
            raise ArchiveError(f"{error}. An archive may hold {limits}") from None
        yield members, name.stem.removesuffix(".tar")


def _as_member(upload: "UploadedFile[Any]") -> ArchiveMember:
    name, length = upload.name or "", upload.size or 0
    return ArchiveMember(name, 0, length, length, 0, partial(upload.open, "rb"), parts=(name,))


def _files(members: list[ArchiveMember]) -> list[ArchiveMember]:
    kept = [each for each in members if not any(map(is_clutter, each.parts))]
    for each in kept:
        if each.fault or not each.name.isprintable():
            raise ArchiveError(f"cannot be unpacked: {each.name} {each.fault or 'has an odd name'}")
    if not (files := [each for each in kept if not stat.S_ISDIR(each.mode)]):
        raise ArchiveError("holds no file of a problem")
    return files


def _below_top(files: list[ArchiveMember]) -> tuple[tuple[str, ...], list[ArchiveMember]]:
    """Return the problem's folder among the entries, and its files, named from there."""
    if homes := {each.parts[:-1] for each in files if each.parts[-1] in _SPECS}:
        top = min(homes, key=len)
        if any(home[: len(top)] != top for home in homes):
            raise ArchiveError("holds several problems. Upload one at a time")
    else:
        top = files[0].parts[:-1]
        for each in files:
            while each.parts[:-1][: len(top)] != top:
                top = top[:-1]
    inside = (each for each in files if each.parts[:-1][: len(top)] == top)
    return top, [each._replace(parts=each.parts[len(top) :]) for each in inside]


def _write(files: list[ArchiveMember], folder: Path) -> None:
    _require_room(sum(each.size for each in files), folder.parent)
    unpack_all(files, folder)
    paths = [folder.joinpath(*each.parts) for each in files]
    for each, path in zip(files, paths, strict=True):
        if not path.is_file():
            raise ArchiveError(f"has a link that leads to no file: {each.name}")
    _require_room(sum(path.stat().st_size for path in paths), folder)  # a copy follows the links


def _require_room(needed: int, folder: Path) -> None:
    if needed > MAX_BYTES:
        cause = f"These files come to {size(needed)}, and a problem may have {size(MAX_BYTES)}."
        raise Refusal(cause, 413)
    if needed > shutil.disk_usage(folder).free // 2:  # submissions need the disk too
        raise Refusal("The site's disk is too full for these files.", 503)


def _main_file(folder: Path) -> Path:
    """Return the file that states the problem: a spec, or else a file of tests."""
    files = sorted(filter(Path.is_file, folder.iterdir()))
    found = (
        [file for file in files if file.name in _SPECS][:1]
        or list(filter(_is_spec, files))
        or list(filter(is_named_as_tests, files))
        or [file for file in files if file.name != "conftest.py" and is_suite(file)]
    )
    if not found:
        raise Refusal(
            "There is no problem among these files. "
            "One needs a problem.yaml, or a test file such as test_bank.py, at its top."
        )
    if len(found) > 1:
        raise Refusal(
            f"Which of {cut(', '.join(file.name for file in found), 200)} is the problem? "
            "Upload one at a time, or add a problem.yaml that lists test files under `tests`."
        )
    return found[0]


def _is_spec(file: Path) -> bool:
    return file.suffix.lower() in (".yaml", ".yml") and bool(_SPEC_KEY.search(_head(file)))


def _title_in(spec: Path) -> str:
    found = _TITLE.search(_head(spec).decode(errors="ignore"))
    return slug(found[1]) if found else ""


def _head(file: Path) -> bytes:
    with file.open("rb") as stream:
        return stream.read(_HEAD_BYTES)


def _as_id(name: str) -> str:
    name = re.sub(r" ?\(\d+\)$", "", name)  # a browser's mark of a second download
    return re.sub(r"[^\w-]+", "-", name)[:_MAX_SLUG].strip("-") or "problem"
