"""Finds problems by folder, file or id, and remembers the work of reading them."""

import os
import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from judge import cache
from judge.checkers.problem_code import own_modules
from judge.errors import UsageError
from judge.formats.kattis.recognising import is_package
from judge.formats.native.file_reads import digest_of_path, of_the_user, recording_reads
from judge.model.problem import Problem
from judge.model.spec import Spec, pack
from judge.sandbox.policy import package_folders
from judge.text import shown, suggestion

T = TypeVar("T")
ProblemRef = str | os.PathLike[str] | Problem

OWN_PYTHON = ("reference.py", "checker.py", "inputs.py")
_SUFFIXES = (".yaml", ".yml")
_ADDRESS = r"https?://[^/]+/problems/([\w-]+)"


def load_problem(
    problem: ProblemRef, *, time_limit: float | None = None, isolation: str = "ask"
) -> Problem:
    """The problem in a folder, YAML file or zip, or with an id in ./problems or the bundled set.

    `time_limit`, in seconds, takes the place of its own. Without either, a Kattis package's
    submissions are timed, under `isolation`.
    """
    if time_limit is not None and not 0 < time_limit < 1e9:
        raise UsageError(f"time_limit must be a positive number of seconds, not {time_limit}")
    if file := _package_file(problem):
        from judge.formats.kattis.load import load_package

        return load_package(file, time_limit, isolation)
    return _load(problem, needs_cases=True).with_time_limit(time_limit)


def load_for_fuzzing(problem: ProblemRef) -> Problem:
    """As `load_problem`, but it may have no cases."""
    if _package_file(problem):
        raise UsageError(f"{problem} cannot be fuzzed: a Kattis package has no input generator")
    return _load(problem, needs_cases=False)


def load_for_copying(problem: ProblemRef, feature: str) -> Problem:
    """As `load_problem`, but only a problem in our own format."""
    if _package_file(problem):
        raise UsageError(f"{feature} does not take a Kattis package, and {problem} is one")
    if not isinstance(problem, Problem) and names_tasks(problem):
        raise UsageError(f"{feature} does not take tasks in HumanEval's format, as in {problem}")
    return _load(problem, needs_cases=True)


def _package_file(problem: ProblemRef) -> Path | None:
    if isinstance(problem, Problem) or names_tasks(problem):
        return None
    return file if is_package(file := find(problem)) else None


def _load(problem: ProblemRef, *, needs_cases: bool) -> Problem:
    if isinstance(problem, Problem):
        return problem
    if names_tasks(problem):
        from judge.formats.humaneval.tasks import load_task

        return load_task(os.fspath(problem))
    file = find(problem)

    def make() -> Problem:
        from judge.formats.native.build import build

        return build(read_spec(file, needs_cases=needs_cases))

    loaded = _remembered("problem", file, make)
    return make() if needs_cases and not loaded.cases else loaded  # fuzzing may have cached it


def load_spec(file: Path) -> Spec:
    if is_package(file):
        return read_spec(file)
    return _remembered("spec", file, lambda: read_spec(file))


def read_spec(file: Path, *, needs_cases: bool = True) -> Spec:
    if is_package(file):
        from judge.formats.kattis.load import read_package

        return read_package(file)
    from judge.formats.native import reader

    # Faults name the file as the user would; the spec must outlive a change of folder.
    path = file if file.parent == Path.cwd() and file.stem == "problem" else Path(shown(file))
    spec = reader.read_spec(path, needs_cases=needs_cases)
    return replace(spec, file=file, sources=tuple(source.absolute() for source in spec.sources))


def names_tasks(reference: str | os.PathLike[str]) -> bool:
    """Whether it is a file in HumanEval's format, or one task of such a file."""
    return os.fspath(reference).partition("::")[0].lower().endswith((".jsonl", ".jsonl.gz"))


def find(reference: str | os.PathLike[str]) -> Path:
    if names_tasks(reference):
        raise UsageError(
            f"{reference}: HumanEval's tasks serve only `judge run` with their own test, `show`, "
            "`verify`, and `grade` with a .jsonl file of samples"
        )
    path = Path(os.path.abspath(reference))
    if file := _spec_file(path):
        return file
    if is_package(path) and path.is_file():
        return path
    known = catalogue()
    if os.fspath(reference) in known:
        return known[os.fspath(reference)]
    if path.is_dir():
        raise UsageError(f"{reference} is not a problem: it has no problem.yaml")
    if path.exists():
        raise UsageError(
            f"{reference} is not a problem: give an id, a folder, a YAML file or a zip"
        )
    name = os.fspath(reference)
    if address := re.match(_ADDRESS, name):
        name = address[1]
    elif path.suffix in _SUFFIXES or is_package(path) or os.sep in name:
        raise UsageError(f"{reference}: no such file or folder")
    return _by_another_name(name, known)


def _by_another_name(name: str, known: Iterable[str]) -> Path:
    """A problem's title or LeetCode number, or LeetCode's slug of the title."""
    found = [spec.file for spec in listed_specs()[0] if _slug(name) in _other_names(spec)]
    if len(found) == 1:
        return found[0]
    here = [file.parent.name for file in Path().glob("*/problem.y*ml")]
    hint = suggestion(name, {*known, *here}, otherwise="`judge list` shows those that there are")
    raise UsageError(f"there is no problem '{name}'{hint}")


def _other_names(spec: Spec) -> set[str]:
    number = re.fullmatch(r"LeetCode (\d+)", spec.origin)
    return {_slug(spec.title), number[1] if number else ""} - {""}


def _slug(title: str) -> str:
    return "-".join(re.findall(r"\w+", title.lower()))


def catalogue() -> dict[str, Path]:
    """Spec files by id. A problem in ./problems takes the place of a bundled one."""
    package = Path(__file__).absolute().parents[1]
    installed, checkout = package / "problems", package.parent / "problems"
    found = {}
    for folder in (installed if installed.is_dir() else checkout, Path("problems").absolute()):
        for entry in folder.iterdir() if folder.is_dir() else ():
            if not entry.name.startswith(".") and (file := _spec_file(entry)):
                found[entry.name if entry.is_dir() else entry.stem] = file
    return dict(sorted(found.items()))


def listed_specs() -> tuple[list[Spec], list[UsageError]]:
    """The catalogue's specs, and what is wrong with those that cannot be read."""
    specs, errors = [], []
    for file in catalogue().values():
        try:
            specs.append(load_spec(file))
        except UsageError as error:
            errors.append(error)
    return specs, errors


def _spec_file(path: Path) -> Path | None:
    inside = (path / f"problem{suffix}" for suffix in _SUFFIXES)
    candidates = [path] if path.suffix.lower() in (*_SUFFIXES, ".kpp") else []
    return next((file for file in (*candidates, *inside) if os.path.isfile(file)), None)


def _remembered(kind: str, file: Path, make: Callable[[], T]) -> T:
    """Return what `make` gave, for as long as no file that it read has changed."""
    # The reader only asks whether these exist, and a new package changes what an import finds.
    present = [name for name in OWN_PYTHON if file.with_name(name).exists()]
    packages = [digest_of_path(folder) for folder in package_folders()] if present else []
    key = f"{kind} {file}", pack((present, packages))
    if kept := cache.get(*key):
        value: T = kept[0]
        if all(digest_of_path(path) == digest for path, digest in kept[1].items()):
            return value
    with recording_reads() as paths:
        value = make()
    if present:  # what the program had imported already was not read again
        paths.update(path for name, path in own_modules(file.parent).items() if name != "__main__")
    digests = {path: digest_of_path(path) for path in of_the_user(paths, file.parent)}
    cache.put(*key, (value, digests))
    return value
