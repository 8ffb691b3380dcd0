"""Finds out which files some code reads, so that a cached result can notice when one changes."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import replace
from functools import cache as once
from pathlib import Path

from judge import cache
from judge.checkers.checker import checker_for
from judge.checkers.problem_code import is_installed
from judge.engine.reference import REFERENCE_POLICY
from judge.errors import JudgeError
from judge.harness.python.runtime.reads import watch_reads
from judge.languages.sources import read_in_folder
from judge.model.cases import pack
from judge.model.checking import Custom, Paths
from judge.model.problem import Problem
from judge.model.submission import Submission
from judge.sandbox.sandbox import Sandbox

_SCRATCH = re.compile(r"\bjudge-[0-9a-f]{16}\b")

_reads: ContextVar[tuple[set[str], ...]] = ContextVar("reads", default=())


@contextmanager
def recording_reads() -> Iterator[set[str]]:
    """Collect the paths that the calling thread reads within the block."""
    _start_watching()
    paths: set[str] = set()
    token = _reads.set((*_reads.get(), paths))
    try:
        yield paths
    finally:
        _reads.reset(token)


@contextmanager
def read_log() -> Iterator[str]:
    """Give the path of a log for a box, whose reads then count as those of the calling thread."""
    from tempfile import TemporaryDirectory

    with TemporaryDirectory() as folder:
        (log := Path(folder, "reads")).touch()
        yield str(log)
        for path in set(log.read_bytes().split(b"\0")[:-1]):
            _record(os.fsdecode(path))


def _record(path: str) -> None:
    for paths in _reads.get():
        paths.add(path)


def of_the_user(paths: Iterable[str], home: Path) -> list[str]:
    """Return the paths that the user could edit: those in `home`, and any that is not installed."""
    passing = ("/proc/", "/sys/", "/dev/", os.path.join(os.path.abspath(cache.folder()), ""))
    lasting = (path for path in paths if not (path.startswith(passing) or _SCRATCH.search(path)))
    return sorted(it for it in lasting if Path(it).is_relative_to(home) or not is_installed(it))


def read_checker(problem: Problem) -> Submission | None:
    """Read the checker's Python file, with the modules and data that it uses."""
    if not (isinstance(problem.checker, Custom | Paths) and problem.checker.file):
        return None
    file = problem.checker.file.resolve()
    prose = {path.resolve() for path in (problem.file, problem.file.with_name("statement.md"))}
    return read_in_folder(file, file.parent, prose)


def with_checker_digest(problem: Problem) -> Problem:
    """Return the problem with a new digest of its checker's file, and of all that this reads."""
    if not (isinstance(problem.checker, Custom | Paths) and (own := read_checker(problem))):
        return problem
    with recording_reads() as paths, suppress(JudgeError), Sandbox(REFERENCE_POLICY) as sandbox:
        checker = checker_for(problem)
        for case in problem.cases[:1]:  # it may read a file only when it is called
            checker.check(sandbox, case, case.expected)
    home = problem.file.parent
    # Its own folder is listed for imports, and gains files that mean nothing to the checker.
    read = [
        path
        for path in of_the_user(paths, home)
        if not Path(path).is_relative_to(home)
        or (os.path.isfile(path) and "__pycache__" not in path)
    ]
    files = pack((sorted((own.code | own.data).items()), own.notes))
    digest = cache.digest([files, *sorted(map(cache.digest_of_path, read))]).hex()
    return replace(problem, checker=problem.checker._replace(digest=digest))


@once
def _start_watching() -> None:
    watch_reads(_record)  # a hook cannot be removed, so one serves every recording
