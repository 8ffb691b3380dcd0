"""Finds the solution files that a command was pointed at."""

import os
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from judge.engine.collector import Job
from judge.errors import UsageError
from judge.formats.catalogue import OWN_PYTHON
from judge.languages.sources import (
    SUFFIXES,
    Submission,
    declared_language,
    read_alone,
    read_in_folder,
    read_lone,
    read_with_packages,
)
from judge.model.problem import Problem
from judge.model.spec import Interface, Spec

PathLike = str | os.PathLike[str]

_CLUTTER = ("__MACOSX", "__pycache__", "site-packages", "Thumbs.db", "desktop.ini")


def is_clutter(path: Path) -> bool:
    """What tools leave behind, and nobody hands in on purpose."""
    # Some people make their working folder itself a virtual environment.
    is_environment = os.path.exists(path / "pyvenv.cfg") and not any(map(is_source, entries(path)))
    return is_clutter_name(path.name) or is_environment


def is_clutter_name(name: str) -> bool:
    is_hidden = name.startswith(".") and not is_source(name)
    return name in _CLUTTER or name.startswith("._") or is_hidden


def is_source(path: PathLike) -> bool:
    is_python = os.path.splitext(path)[1].lower() in SUFFIXES
    return is_python or declared_language(os.fspath(path)) is not None


def is_part(name: str, source: bytes) -> bool:
    """Whether a source has no entry point, in a language where that can be told."""
    if not (language := declared_language(name)):
        return False
    from judge.languages import companions

    return companions.is_part(language, source)


def takes_any_language(spec: Spec) -> bool:
    return spec.interface in (Interface.STREAMS, Interface.INTERACTIVE)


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


def own_files(spec: Spec) -> set[Path]:
    """The problem's files, with the modules that its Python imports. No solution may have them."""
    found = {source.resolve() for source in (spec.file, *spec.sources)}
    for file in filter(None, map(spec.own_file, (*OWN_PYTHON, spec.reference_name))):
        imported = read_lone(file, ()).modules
        found |= {path.resolve() for path in (file, *(file.parent / name for name in imported))}
    return found


def read_checker(spec: Spec) -> Submission | None:
    """checker.py, with the modules and data that it uses."""
    if not (file := spec.own_file("checker.py")):
        return None
    file = file.resolve()
    prose = {path.resolve() for path in (spec.file, spec.file.with_name("statement.md"))}
    return read_in_folder(file, file.parent, prose)


def lone_jobs(problem: Problem, paths: Iterable[Path], packages: Collection[str] = ()) -> list[Job]:
    """A job for each file, and for each source file in each folder."""
    own = own_files(problem.spec)
    files = {file.resolve(): file for path in paths for file in _sources(path, own, problem.spec)}
    for part in _parts_among(files.values()):
        del files[part]
    if not files:
        raise UsageError("there is no file to judge")
    excluded = own | files.keys() | _known_answers(problem.spec, files)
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


def _known_answers(spec: Spec, judged: Collection[Path]) -> set[Path]:
    """The problem's submissions, unless it is they that are being judged."""
    folder = spec.submissions.resolve()
    if any(file.is_relative_to(folder) for file in judged):
        return set()
    return set(folder.glob("*/**/*"))


def _parts_among(files: Collection[Path]) -> set[Path]:
    """Those, such as `util.cpp`, that another of the files is compiled with."""
    parts, mains = set(), []
    for file in files:
        with suppress(OSError):  # its job will meet the same error, and report it
            if declared_language(file.name):
                if is_part(file.name, read_alone(file).source):
                    parts.add(file.resolve())
                else:
                    mains.append(file)
    used = set()
    for file in mains if parts else ():
        used |= {(file.parent / name).resolve() for name in read_lone(file).modules}
    return parts & used


def _sources(path: Path, own: set[Path], spec: Spec) -> list[Path]:
    if path.is_dir():
        sources = filter(os.path.isfile, filter(is_source, files_under(path)))
        found = [file for file in sources if file.resolve() not in own]
        if not found:
            raise UsageError(f"{path} holds no Python file, nor one in another known language")
        python = [file for file in found if not declared_language(file.name)]
        return found if takes_any_language(spec) else python or found
    if not path.exists():
        raise UsageError(f"{path}: no such file or folder")
    if not path.is_file() or not os.access(path, os.R_OK):
        raise UsageError(f"{path} is not a file that can be read")
    return [path]
