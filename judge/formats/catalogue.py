"""Finds a problem by its folder, file, id or title, and hands it to its format."""

import os
import re
from collections.abc import Callable, Collection, Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from judge.errors import SpecError, UsageError
from judge.formats.base import (
    ForeignFormat,
    LoadOptions,
    Location,
    PackageFormat,
    ProblemFormat,
    problem_id,
)
from judge.formats.humaneval.format import HumanEvalFormat, holds_tasks
from judge.formats.index import Index, Summary
from judge.formats.kattis.format import KattisFormat
from judge.formats.kattis.recognising import ARCHIVES
from judge.formats.lists import Place, read_places
from judge.formats.native.format import NativeFormat
from judge.formats.suite.recognising import is_named_as_tests, is_suite
from judge.model.problem import Problem, ProblemInfo
from judge.text import slug, squashed, suggestion

if TYPE_CHECKING:
    from judge.formats.findings import Finding, VerifyOptions

ProblemRef = str | os.PathLike[str] | Problem

PACKAGE_FORMATS: tuple[PackageFormat, ...] = (KattisFormat(),)
FOREIGN_FORMATS: tuple[ForeignFormat, ...] = (HumanEvalFormat(), *PACKAGE_FORMATS)
FORMATS: tuple[ProblemFormat, ...] = (*FOREIGN_FORMATS, NativeFormat())
_YAML = (".yaml", ".yml")
SUFFIXES = (*_YAML, ".jsonl", ".jsonl.gz", *ARCHIVES)
TEMPLATE = Path(__file__).with_name("native") / "template"  # the files of a new problem
_NUMBER = r"(?:leetcode|#)? ?([0-9]{1,9})"
_ADDRESS = r"(?:https?://[^/]+|(?:www\.)?leetcode\.c(?:om|n))/problems/([\w-]+)"


def load_problem(
    problem: ProblemRef, *, time_limit: float | None = None, isolation: str = "ask"
) -> Problem:
    """Load the problem in a folder or a file, or by its id in ./problems or those bundled.

    `time_limit`, in seconds, takes the place of its own. Without either, a Kattis package's
    submissions are timed, under `isolation`.
    """
    return load(problem, LoadOptions(time_limit, isolation))


def load(problem: ProblemRef, options: LoadOptions) -> Problem:
    if options.time_limit is not None and not 0 < options.time_limit < 1e9:
        raise UsageError(
            f"time_limit must be a positive number of seconds, not {options.time_limit}"
        )
    if not isinstance(problem, Problem):
        if options.cases_file:
            require_authoring(problem, "--cases")
        location = _admitted(problem, options.is_trusted)
        problem = format_of(location).load(location, options)
    elif problem.is_trusted and not options.is_trusted:
        raise UsageError(f"{problem.id} was loaded as trusted: load it anew from its file")
    return problem.with_time_limit(options.time_limit)


def final_limit(problem: Problem, options: LoadOptions) -> float:
    """Find the time limit of a problem that was loaded with a provisional one."""
    return load(problem.file, options._replace(may_be_provisional=False)).limits.time


def foreign_format(problem: ProblemRef) -> ForeignFormat | None:
    """Return a problem's format, unless it is the judge's own."""
    location = Location(problem.file) if isinstance(problem, Problem) else locate(problem)
    return next((each for each in FOREIGN_FORMATS if each.matches(location)), None)


def package_format(problem: Problem) -> PackageFormat | None:
    return next((each for each in PACKAGE_FORMATS if each.matches(Location(problem.file))), None)


def require_authoring(problem: ProblemRef, feature: str) -> None:
    """Refuse a problem that can get no new cases, before any time is spent on loading it."""
    if its := foreign_format(problem):
        name = problem.id if isinstance(problem, Problem) else problem
        raise UsageError(f"{feature} does not take {name}: {its.no_new_cases}")


def describe(
    problem: str | os.PathLike[str], cases_file: Path | None = None, *, is_trusted: bool = True
) -> ProblemInfo:
    location = _admitted(problem, is_trusted)
    options = LoadOptions(cases_file=cases_file, is_trusted=is_trusted)
    return format_of(location).describe(location, options)


def verify(problem: str | os.PathLike[str], options: "VerifyOptions") -> list["Finding"]:
    from judge.formats.findings import Finding, Status

    try:
        location = _admitted(problem, options.is_trusted)
        return list(format_of(location).verify(location, options))
    except SpecError as error:
        return [Finding("spec", Status.BAD_SPEC, str(fault)) for fault in error.faults]


def _admitted(problem: str | os.PathLike[str], is_trusted: bool) -> Location:
    """Locate a problem. An untrusted one's folder is checked before any format reads it."""
    location = locate(problem)
    if not is_trusted:
        from judge.formats.untrusted import check_folder, refusal

        if holds_tasks(location.file):
            raise refusal(location.file, "cannot be in HumanEval's format")
        if location.file.suffix.lower() not in ARCHIVES:  # which are checked once unpacked
            check_folder(location.file.parent)
    return location


def short_name(problem: str | os.PathLike[str]) -> str:
    """Name a problem without reading it."""
    if holds_tasks(problem):
        return os.fspath(problem)
    return problem_id(find(problem))


def format_of(location: Location) -> ProblemFormat:
    return next(each for each in FORMATS if each.matches(location))


def locate(reference: str | os.PathLike[str]) -> Location:
    file, mark, name = os.fspath(reference).partition("::")
    if holds_tasks(file):
        return Location(Path(file), name if mark else None)
    return Location(find(reference))


def find(reference: str | os.PathLike[str]) -> Path:
    """Return the file that states a problem, given its path, id, title or LeetCode address."""
    name, path = os.fspath(reference), Path(os.path.abspath(reference))
    if holds_tasks(name):
        raise UsageError(
            f"{reference}: a task in HumanEval's format is made for a model's samples, and has no "
            "folder or hidden case. For a class, copy it first: judge new NAME --from FILE::TASK"
        )
    if file := _problem_file(path, (*_YAML, *ARCHIVES)):
        return file
    if is_suite(path):
        return path
    if name in (known := catalogue()):
        return known[name]
    if path.is_dir():
        if len(tests := list(filter(is_named_as_tests, path.iterdir()))) == 1:
            return tests[0]
        hint = "; for its test files, write one that says `tests: .`" * bool(tests)
        raise UsageError(f"{reference} is not a problem: it has no problem.yaml{hint}")
    if path.exists():
        raise UsageError(
            f"{reference} is not a problem: give an id, a folder, a YAML or test file, or a zip"
        )
    if address := re.match(_ADDRESS, name):
        name = address[1]
    elif path.suffix.lower() in SUFFIXES or os.sep in name:
        raise UsageError(f"{reference}: no such file or folder")
    return _by_another_name(name, known)


def matching(name: str, problems: Collection[Summary]) -> list[Summary]:
    """Return the problems that a LeetCode number, or a title or an id in any spelling, may mean."""
    wanted, number = squashed(name), re.fullmatch(_NUMBER, name.lower())
    found = [each for each in problems if number and each.number == int(number[1])]
    if wanted and not found:
        found = [each for each in problems if wanted in map(squashed, _titles(each))]
        found = found or [each for each in problems if wanted == squashed(each.id)]
    return [each for each in found if not is_bundled(each.file)] or found


def _by_another_name(name: str, known: Iterable[str]) -> Path:
    if len(found := matching(name, listed_problems()[0])) == 1:
        return found[0].file
    if found:
        raise UsageError(f"'{name}' could mean {' or '.join(it.id for it in found)}: give its id")
    number = re.fullmatch(_NUMBER, name.lower())
    here = [file.parent.name for file in Path().glob("*/problem.y*ml")]
    alike = () if number else {*known, *here}  # a number resembles an id only by chance
    hint = suggestion(name, alike, otherwise="`judge list` shows those that there are")
    adding = f"judge new {'NAME' if number else slug(name)} --paste"
    raise UsageError(f"there is no problem '{name}'{hint}\nTo add one from LeetCode: {adding}")


def _titles(problem: Summary) -> list[str]:
    """Return a problem's title, that with its number as on LeetCode's page, and the lists'."""
    numbered = [f"{problem.number}. {problem.title}"] if problem.number else []
    return [problem.title, *numbered, *([problem.place.title] if problem.place else [])]


def catalogue() -> dict[str, Path]:
    """Return each problem's file by its id. One in ./problems takes the place of a bundled one."""
    found: dict[str, Path] = {}
    for folder in dict.fromkeys((_bundled(), Path("problems").absolute())):
        found |= _problems_in(folder)
    return dict(sorted(found.items()))


def listed_problems(
    wanted: Callable[[Path], bool] = lambda _: True,
) -> tuple[list[Summary], list[UsageError]]:
    """Summarise the catalogue's problems, and say what is wrong with those that cannot be read.

    A problem that the index does not hold as it is now is read, unless `wanted` refuses its file.
    """
    index, problems, errors = Index(_bundled()), [], []
    for name, file in catalogue().items():
        try:
            if summary := index.get(name, file):
                problems.append(summary)
            elif wanted(file):
                problems.append(Summary.of(describe(file)))
        except UsageError as error:
            errors.append(error)
    # A place is taken once, and by the bundled problem if the user has a copy under another id.
    free, in_turn = places(), sorted(problems, key=lambda each: each.id not in index)
    taken = {each.id: free.pop(number, None) for each in in_turn if (number := each.number)}
    return [each._replace(place=taken.get(each.id)) for each in problems], errors


def places() -> dict[int, Place]:
    """Return the places in the study lists, by LeetCode number."""
    return read_places(_bundled())


def write_index() -> None:
    """Bring the index of the bundled problems up to date."""
    files = (file for _, file in sorted(_problems_in(_bundled()).items()))
    Index(_bundled()).write(Summary.of(describe(file)) for file in files)


def is_bundled(file: Path) -> bool:
    """Return whether a spec comes with the judge, and is not the user's own."""
    return file.parent.parent == _bundled()


def _bundled() -> Path:
    package = Path(__file__).absolute().parents[1]
    return (
        installed if (installed := package / "problems").is_dir() else package.parent / "problems"
    )


def _problems_in(folder: Path) -> dict[str, Path]:
    found = {}
    for entry in folder.iterdir() if folder.is_dir() else ():
        if not entry.name.startswith(".") and (file := _problem_file(entry, (*_YAML, ".kpp"))):
            found[entry.stem if file == entry else entry.name] = file
    return found


def _problem_file(path: Path, suffixes: Collection[str]) -> Path | None:
    inside = (path / f"problem{suffix}" for suffix in _YAML)
    itself = [path] if path.suffix.lower() in suffixes else []
    return next(filter(os.path.isfile, (*itself, *inside)), None)
