"""Sets of files that are made in memory, and tried out before they are written."""

import os
import re
import shutil
import stat
import tempfile
import zipfile
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from judge.engine.solutions import entries, is_clutter, own_files
from judge.errors import JudgeError, UsageError
from judge.formats.base import Contents, LoadOptions
from judge.formats.catalogue import foreign_format, load
from judge.formats.native.build import build
from judge.formats.native.reader import read_spec
from judge.model.problem import Problem
from judge.text import size

Bundle = dict[str, bytes]  # by relative POSIX path

SPEC = "problem.yaml"
_MAX_BYTES = 256 << 20
_IMAGE = re.compile(r"!\[[^\]]*\]\(([^)\s]+\.(?:png|jpe?g|gif|svg|webp))", re.IGNORECASE)


def folder_files(folder: Path, without: Collection[str] = ()) -> Bundle:
    """Read a folder, but not its clutter or the names `without` at its top. Links are followed."""
    paths = [path for path in entries(folder) if path.name not in without]
    for path in paths:  # the loop appends the entries of each subfolder
        if path.is_dir() and not is_clutter(path):
            paths += entries(path)
    files = (path for path in paths if path.is_file() and not is_clutter(path))
    return read({file.relative_to(folder).as_posix(): file for file in files}, folder)


def read(contents: Contents, folder: Path) -> Bundle:
    """Read those of a folder's files that are given by their paths, unless they are too large."""
    if sum(it.stat().st_size for it in contents.values() if isinstance(it, Path)) > _MAX_BYTES:
        raise UsageError(f"{folder} holds more than {size(_MAX_BYTES)}: too much to copy")
    return {name: it.read_bytes() if isinstance(it, Path) else it for name, it in contents.items()}


def problem_files(problem: Problem, *, with_solutions: bool, spec: str = SPEC) -> Bundle:
    """Return a problem as a folder, with or without its editorial and submissions.

    The file that states it gets the name `spec`.
    """
    home, solutions = problem.file.parent.resolve(), {"editorial.md", problem.submissions.name}
    without = set() if with_solutions else set(solutions)
    if its := foreign_format(problem):
        own = its.copy(problem)
        return read({name: own[name] for name in own if name.split("/")[0] not in without}, home)
    if problem.file.stem != "problem":  # a lone file shares its folder with anything
        without |= set(os.listdir(home)) - {"statement.md", *solutions}
    used = [file for file in sorted(own_files(problem)) if file.is_relative_to(home)]
    found = {file.relative_to(home).as_posix(): file.read_bytes() for file in used}
    found |= folder_files(home, without)
    found.pop(problem.file.name, None)
    return found | {spec: problem.file.read_bytes()}


def pictures(markdown: str, folder: Path) -> Bundle:
    """Return the pictures within a folder that a text shows."""
    home = folder.resolve()
    images = ((home / link).resolve() for link in _IMAGE.findall(markdown))
    inside = (image for image in images if image.is_relative_to(home) and image.is_file())
    return {image.relative_to(home).as_posix(): image.read_bytes() for image in inside}


def under(folder: str, bundle: Bundle) -> Bundle:
    return {f"{folder}/{name}": content for name, content in bundle.items()}


@contextmanager
def staged(name: str, bundle: Bundle, spec: str = SPEC) -> Iterator[Path]:
    """Write a problem into a temporary folder of this name, and yield its spec."""
    with tempfile.TemporaryDirectory(prefix="judge-") as parent:
        write_folder(Path(parent, name), bundle)
        yield Path(parent, name, spec)


def built_alone(
    original: Problem, bundle: Bundle, failure: str, place: str, *, is_solved: bool = False
) -> Problem:
    """Build a copy whose spec is at `place`, or raise a `UsageError` that says `failure`.

    If it `is_solved`, the original's reference must pass its cases.
    """
    name, _, spec = place.rpartition("/")
    with staged(name, bundle, spec) as file:
        try:
            if foreign_format(file):  # which has no submissions to derive a time limit from
                return load(file, LoadOptions(original.limits.time))
            stated = read_spec(file)
            if is_solved and original.reference and (authoring := stated.problem.authoring):
                authoring = authoring._replace(reference=original.reference)
                stated = stated._replace(problem=replace(stated.problem, authoring=authoring))
            return build(stated)
        except JudgeError as error:
            cause = str(error).replace(f"{file.parent}{os.sep}", "")
            raise UsageError(f"{failure}:\n{cause}") from None


def refuse_taken(target: Path, *, as_folder: bool) -> None:
    if os.path.lexists(target) and not (as_folder and target.is_dir() and not os.listdir(target)):
        raise UsageError(f"{target} already exists; choose another name")


def write_folder(target: Path, bundle: Bundle) -> None:
    with _creating(target, as_folder=True):
        for name, content in bundle.items():
            (target / name).parent.mkdir(parents=True, exist_ok=True)
            with (target / name).open("xb") as file:
                file.write(content)


def write_zip(target: Path, bundle: Bundle) -> None:
    """Write a zip in which scripts are executable. It has no dates, so it can be reproduced."""
    with _creating(target, as_folder=False), zipfile.ZipFile(target, "x") as archive:
        for name, content in bundle.items():
            entry, mode = zipfile.ZipInfo(name), 0o755 if content.startswith(b"#!") else 0o644
            entry.create_system = 3  # Unix, or the mode would be ignored
            entry.external_attr = (stat.S_IFREG | mode) << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)


@contextmanager
def _creating(target: Path, *, as_folder: bool) -> Iterator[None]:
    """Refuse a name that is taken, and remove what was written if the writing fails."""
    refuse_taken(target, as_folder=as_folder)
    was_there = target.exists()
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        yield
    except OSError as error:
        if not isinstance(error, FileExistsError):  # or else another program made it meanwhile
            if os.path.isfile(target):
                target.unlink()
            shutil.rmtree(target, ignore_errors=True)
            if was_there:
                target.mkdir(exist_ok=True)
        raise UsageError(f"cannot write {error.filename or target}: {error.strerror}") from None
