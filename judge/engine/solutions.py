"""Finds the solution files that a command was pointed at, and judges them."""

import os
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from judge.engine.executor import Progress
from judge.engine.local import judge_locally
from judge.engine.pool import policy_for
from judge.engine.provisional import FinalLimit, judge_provisionally
from judge.errors import UsageError, message_of
from judge.languages.registry import PYTHON, Language, can_answer, language_of
from judge.languages.sources import (
    is_clutter_name,
    is_part,
    is_source,
    read_alone,
    read_lone,
    read_with_packages,
)
from judge.model.job import Job, JudgeOptions
from judge.model.problem import Problem, ProblemInfo
from judge.model.results import Record, Result
from judge.model.submission import Submission
from judge.text import decode

PathLike = str | os.PathLike[str]


class SolutionFile(NamedTuple):
    """A file to judge. It is read only when its turn comes, which keeps memory flat."""

    path: Path
    author: str
    read: Callable[[], Submission]

    def in_language(self, language: Language) -> "SolutionFile":
        """Return the file as `--language` has it judged, or raise `UsageError`."""
        from judge.languages.choosing import renamed_for, require_written_in

        require_written_in(self.path.name, language)
        return self._replace(read=lambda: renamed_for(language, self.read()))


def read_or_fault(read: Callable[[], Submission]) -> Submission:
    """Read a submission. If that fails, return one that will be a judge error."""
    try:
        return read()
    except Exception as error:
        return Submission("", b"", fault=message_of(error))


def source_text(read: Callable[[], Submission]) -> str:
    """Return the main file's text for a page, or "" if it cannot be read."""
    return decode(read_or_fault(read).source)


def judge_files(
    problem: Problem,
    files: Sequence[SolutionFile],
    options: JudgeOptions,
    isolation: str,
    cores: int | None = None,
    progress: Progress | None = None,
    *,
    reveal: bool = False,
    for_page: bool = False,
    final_limit: FinalLimit | None = None,
) -> list[Result]:
    """Judge files on this machine, and return their results in order.

    A provisional problem needs `final_limit`.
    """
    policy = policy_for(isolation, [problem], (file.path for file in files))

    def judge(limited: Problem, some: Sequence[SolutionFile]) -> list[Record]:
        jobs = (Job(limited, read_or_fault(file.read), options) for file in some)
        return judge_locally(jobs, policy, cores, progress, len(some) * len(problem.cases))

    records = judge_provisionally(problem, files, judge, options, final_limit)
    return [
        record.result(
            problem,
            file.author,
            str(file.path),
            reveal=reveal,
            show_passes=options.keep_passes,
            source=source_text(file.read) if for_page else None,
        )
        for file, record in zip(files, records, strict=True)
    ]


def is_clutter(path: Path) -> bool:
    """Return whether a file or folder is one that tools leave behind."""
    # Some people make their working folder itself a virtual environment.
    is_environment = os.path.exists(path / "pyvenv.cfg") and not any(map(is_source, entries(path)))
    return is_clutter_name(path.name) or is_environment


def _files_under(folder: Path) -> Iterator[Path]:
    """Yield everything but real folders, in a stable order. Links are listed and not followed."""
    for path in entries(folder):
        if not is_clutter(path):
            is_folder = os.path.isdir(path) and not os.path.islink(path)
            yield from _files_under(path) if is_folder else [path]


def entries(folder: Path) -> list[Path]:
    try:
        return sorted(folder.iterdir())
    except OSError as error:
        raise UsageError(f"cannot read {folder}: {error.strerror}") from None


def sources_in(folder: Path) -> list[Path]:
    """Return the source files directly in a folder, if there is such a folder."""
    found = entries(folder) if folder.is_dir() else []
    return [file for file in found if is_source(file) and not is_clutter(file)]


def own_files(problem: ProblemInfo) -> set[Path]:
    """Return the problem's files, which no solution may be given."""
    return {file.resolve() for file in (problem.file, *problem.sources)}


def find_solutions(
    problem: Problem, paths: Iterable[Path], packages: Collection[str] = ()
) -> list[SolutionFile]:
    """Return each file, and each source file in each folder."""
    own = own_files(problem)
    files = {file.resolve(): file for path in paths for file in _sources(path, own, problem)}
    # An answer that is called needs no `main`, so the lack of one does not make it a part.
    parts = _parts_among(files.values()) if problem.interface.takes_any_language else set()
    for part in parts | _other_modules(files, problem):
        del files[part]
    if not files:
        raise UsageError("there is no file to judge")
    excluded, examples = own | files.keys(), problem.submissions.resolve()
    if not any(file.is_relative_to(examples) for file in files):
        excluded.update(examples.glob("*/**/*"))  # they would give the answer away
    stems = Counter(file.stem for file in files.values())
    read = partial(read_with_packages, packages=packages, exclude=excluded)
    if tested := problem.interface.modules:
        read = partial(read_lone, exclude=excluded, tested=tested, top=problem.boundary)
    return [
        SolutionFile(file, file.stem if stems[file.stem] == 1 else str(file), partial(read, file))
        for file in files.values()
    ]


def _parts_among(files: Collection[Path]) -> set[Path]:
    """Return the files, such as `util.cpp`, that another of the files is compiled with."""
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


def _other_modules(files: Collection[Path], problem: Problem) -> set[Path]:
    """Return those of the files that go with another, which is the main module of a suite."""
    names = [module.rpartition(".")[2] for module in problem.interface.modules]
    mains = {file for file in files if names and _module_name(file) == names[0]}
    used = (read_lone(main, (), problem.interface.modules, problem.boundary) for main in mains)
    parts = {Path(name).name for each in used for name in each.modules} | {"conftest.py"}
    is_dotted = "." in "".join(problem.interface.modules[:1])
    packages = {main.parent for main in mains if is_dotted or main.stem == "__init__"}

    def is_beside(file: Path) -> bool:
        is_tests = file.stem.startswith("test_") or file.stem.endswith("_test")
        return is_tests or file.name in parts or not packages.isdisjoint(file.parents)

    return set(filter(is_beside, set(files) - mains)) if mains else set()


def _module_name(file: Path) -> str:
    return file.parent.name if file.stem == "__init__" else file.stem


def _sources(path: Path, own: set[Path], problem: Problem) -> list[Path]:
    if path.is_dir():
        sources = filter(os.path.isfile, filter(is_source, _files_under(path)))
        if not (found := [file for file in sources if file.resolve() not in own]):
            raise UsageError(f"{path} holds no Python file, nor one in another known language")
        return [it for it in found if can_answer(language_of(it.name), problem.interface)] or found
    if not path.exists():
        raise UsageError(f"{path}: no such file or folder")
    if not path.is_file() or not os.access(path, os.R_OK):
        raise UsageError(f"{path} is not a file that can be read")
    if path.suffix.lower() == ".txt" and (meant := language_of(path.stem)) is not PYTHON:
        raise UsageError(f"{path} would be read as Python; for {meant.name}, name it {path.stem}")
    return [path]
