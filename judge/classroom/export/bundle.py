"""A set of files, made in memory and tried out before any of it is written where the user said."""

import os
import shutil
import stat
import tempfile
import zipfile
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path

from judge.engine.solutions import is_clutter, own_files
from judge.errors import UsageError
from judge.model.problem import Problem
from judge.text import size

Bundle = dict[str, bytes]  # by relative POSIX path

SPEC = "problem.yaml"
_MAX_BYTES = 256 << 20


def folder_files(folder: Path, without: Collection[str] = ()) -> Bundle:
    """`without` names entries at the top. Links are followed, since a bundle must stand alone."""
    found: Bundle = {}
    total = 0
    for parent, folders, files in os.walk(folder, followlinks=True, onerror=_fail):
        here = Path(parent)
        for names in (folders, files):
            unwanted = without if here == folder else ()
            names[:] = sorted(n for n in names if n not in unwanted and not is_clutter(here / n))
        for file in filter(Path.is_file, map(here.joinpath, files)):
            if (total := total + file.stat().st_size) > _MAX_BYTES:
                raise UsageError(f"{folder} holds more than {size(_MAX_BYTES)}: too much to copy")
            found[file.relative_to(folder).as_posix()] = file.read_bytes()
    return found


def _fail(error: OSError) -> None:
    raise error


def problem_files(problem: Problem, *, with_extras: bool) -> Bundle:
    """The problem as a folder. The extras, which judging does not need, give the solution away."""
    folder, extras = problem.file.parent, ("editorial.md", problem.submissions.name)
    if problem.file.stem == "problem":
        found = folder_files(folder, () if with_extras else extras)
    else:  # a lone file shares its folder with anything
        texts = ("statement.md", "editorial.md") if with_extras else ("statement.md",)
        home = folder.resolve()
        files = [file for file in own_files(problem) if file.is_relative_to(home)]
        found = {file.relative_to(home).as_posix(): file.read_bytes() for file in files}
        found |= {
            file.name: file.read_bytes() for file in map(folder.joinpath, texts) if file.is_file()
        }
        if with_extras and problem.submissions.is_dir():
            found |= under(problem.submissions.name, folder_files(problem.submissions))
    found.pop(problem.file.name, None)
    return {SPEC: problem.file.read_bytes()} | found


def under(folder: str, bundle: Bundle) -> Bundle:
    return {f"{folder}/{name}": content for name, content in bundle.items()}


@contextmanager
def staged(name: str, bundle: Bundle) -> Iterator[Path]:
    """The bundle in a temporary folder of that name."""
    with tempfile.TemporaryDirectory(prefix="judge-") as parent:
        _fill(folder := Path(parent, name), bundle)
        yield folder


def refuse_taken(target: Path, *, as_folder: bool) -> None:
    is_vacant = as_folder and target.is_dir() and not any(target.iterdir())
    if os.path.lexists(target) and not is_vacant:
        raise UsageError(f"{target} already exists; choose another name")


def write_folder(target: Path, bundle: Bundle) -> None:
    refuse_taken(target, as_folder=True)
    with _undoing(target):
        _fill(target, bundle)


def write_zip(target: Path, bundle: Bundle, executable: Collection[str] = ()) -> None:
    """Entries carry no dates, so the same files make the same zip."""
    refuse_taken(target, as_folder=False)
    with _undoing(target):
        target.parent.mkdir(parents=True, exist_ok=True)
        with zipfile.ZipFile(target, "x") as archive:
            for name, content in bundle.items():
                entry = zipfile.ZipInfo(name)
                entry.create_system = 3  # Unix, or the mode would be ignored
                entry.external_attr = (
                    stat.S_IFREG | (0o755 if name in executable else 0o644)
                ) << 16
                archive.writestr(entry, content, zipfile.ZIP_DEFLATED)


def _fill(folder: Path, bundle: Bundle) -> None:
    for name, content in bundle.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        with (folder / name).open("xb") as file:
            file.write(content)


@contextmanager
def _undoing(target: Path) -> Iterator[None]:
    """Half a bundle must not pass for a whole one."""
    was_there = target.exists()
    try:
        yield
    except OSError as error:
        if not isinstance(error, FileExistsError):  # then it is somebody else's
            if os.path.isfile(target):
                target.unlink()
            shutil.rmtree(target, ignore_errors=True)
            if was_there:
                target.mkdir(exist_ok=True)
        raise UsageError(f"cannot write {error.filename or target}: {error.strerror}") from None
