"""Finds the solution files that a command was pointed at."""

import os
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from judge.engine.collector import Job
from judge.errors import UsageError
from judge.languages.registry import language_of
from judge.languages.sources import (
    is_clutter_name,
    is_part,
    is_source,
    read_alone,
    read_lone,
    read_with_packages,
)
from judge.model.problem import Problem, ProblemInfo

PathLike = str | os.PathLike[str]


def is_clutter(path: Path) -> bool:
    """What tools leave behind, and nobody hands in on purpose."""
    # Some people make their working folder itself a virtual environment.
    is_environment = os.path.exists(path / "pyvenv.cfg") and not any(map(is_source, entries(path)))
    return is_clutter_name(path.name) or is_environment


def files_under(folder: Path) -> Iterator[Path]:
    """Everything but real folders, in a stable order. Links are listed and not followed."""
    pending = [folder]
    while pending:
        path = pending.pop()
        if path == folder or (os.path.isdir(path) and not os.path.islink(path)):
            pending += sorted(
                filter(lambda entry: not is_clutter(entry), entries(path)), reverse=True
            )
        else:
            yield path


def entries(folder: Path) -> list[Path]:
    try:
        return sorted(folder.iterdir())
    except OSError as error:
        raise UsageError(f"cannot read {folder}: {error.strerror}") from None


def sources_in(folder: Path) -> list[Path]:
    """The source files directly in a folder, if there is such a folder."""
    found = entries(folder) if folder.is_dir() else []
    return [file for file in found if is_source(file) and not is_clutter(file)]


def own_files(problem: ProblemInfo) -> set[Path]:
    """Return the problem's files, which no solution may be given."""
    return {file.resolve() for file in (problem.file, *problem.sources)}


def lone_jobs(problem: Problem, paths: Iterable[Path], packages: Collection[str] = ()) -> list[Job]:
    """A job for each file, and for each source file in each folder."""
    own = own_files(problem)
    files = {file.resolve(): file for path in paths for file in _sources(path, own, problem)}
    for part in _parts_among(files.values()):
        del files[part]
    if not files:
        raise UsageError("there is no file to judge")
    excluded = own | files.keys() | _known_answers(problem, files)
    stems = Counter(file.stem for file in files.values())
    return [
        Job(
            problem,
            file.stem if stems[file.stem] == 1 else str(file),
            str(file),
            partial(read_with_packages, file, packages, excluded),
        )
        for file in files.values()
    ]


def _known_answers(problem: Problem, judged: Collection[Path]) -> set[Path]:
    """The problem's submissions, unless it is they that are being judged."""
    folder = problem.submissions.resolve()
    if any(file.is_relative_to(folder) for file in judged):
        return set()
    return set(folder.glob("*/**/*"))


def _parts_among(files: Collection[Path]) -> set[Path]:
    """Those, such as `util.cpp`, that another of the files is compiled with."""
    parts, mains = set(), []
    for file in files:
        with suppress(OSError):  # its job will meet the same error, and report it
            if is_part(file.name, read_alone(file).source):
                parts.add(file.resolve())
            else:
                mains.append(file)
    used = set()
    for file in mains if parts else ():
        used |= {(file.parent / name).resolve() for name in read_lone(file).modules}
    return parts & used


def _sources(path: Path, own: set[Path], problem: Problem) -> list[Path]:
    if path.is_dir():
        sources = filter(os.path.isfile, filter(is_source, files_under(path)))
        found = [file for file in sources if file.resolve() not in own]
        if not found:
            raise UsageError(f"{path} holds no Python file, nor one in another known language")
        callable_ = [file for file in found if language_of(file.name).can_be_called]
        return found if problem.interface.takes_any_language else callable_ or found
    if not path.exists():
        raise UsageError(f"{path}: no such file or folder")
    if not path.is_file() or not os.access(path, os.R_OK):
        raise UsageError(f"{path} is not a file that can be read")
    return [path]
