"""What a problem format must offer."""

from collections.abc import Collection, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Protocol

from judge.formats.suite.recognising import is_suite, subject_of
from judge.model.problem import Problem, ProblemInfo
from judge.model.submission import Submission

if TYPE_CHECKING:
    from judge.engine.executor import ProgressBar
    from judge.formats.findings import Finding, VerifyOptions

# Beside a problem's file, these run unconfined if it is trusted.
OWN_PYTHON = ("reference.py", "checker.py", "inputs.py")

Contents = dict[str, Path | bytes]  # of files, by relative POSIX path


def problem_id(file: Path) -> str:
    """Name a problem by its folder, by its own file, or by what its tests are named for."""
    if file.name.lower() in ("problem.yaml", "problem.yml"):
        return file.parent.name
    return subject_of(file) if is_suite(file) else file.stem


class Location(NamedTuple):
    """A problem's file, and its name there if the file holds several."""

    file: Path
    name: str | None = None

    def __str__(self) -> str:
        return str(self.file) if self.name is None else f"{self.file}::{self.name}"


class LoadOptions(NamedTuple):
    time_limit: float | None = None  # in place of the problem's own
    isolation: str = "ask"  # for the solutions that are timed to find a time limit
    cases_file: Path | None = None  # its cases take the place of the problem's own
    needs_cases: bool = True
    needs_time_limit: bool = True
    is_trusted: bool = True  # if not, its code is confined, and its folder and limits are bounded
    may_be_provisional: bool = False  # time nothing: the caller uses `engine/provisional.py`
    progress_bar: "ProgressBar | None" = None  # for that timing


class KnownSolution(NamedTuple):
    file: str  # relative to the problem's folder
    submission: Submission
    is_right: bool


class ProblemFormat(Protocol):
    """A format. Every command imports them all, so each imports its readers only when used."""

    def matches(self, location: Location) -> bool: ...

    def describe(self, location: Location, options: LoadOptions) -> ProblemInfo:
        """Read a problem, and run none of its code outside a confined box."""

    def load(self, location: Location, options: LoadOptions) -> Problem: ...

    def verify(self, location: Location, options: "VerifyOptions") -> Iterable["Finding"]:
        """Check that a problem is sound, taking nothing from the cache."""


class ForeignFormat(ProblemFormat, Protocol):
    """Another tool's format. Its problems have no `authoring`, and it alone knows their files."""

    no_new_cases: str  # why the judge can make or add none, and what to do instead

    def solutions(self, problem: Problem) -> list[KnownSolution]:
        """Return those of a problem's own solutions that are right or wrong, and can be run."""

    def copy(self, problem: Problem) -> Contents:
        """Return the files of a problem that its new owner can edit."""


class PackageFormat(ForeignFormat, Protocol):
    """A foreign format whose problems have hidden cases, and so can be set for a class."""

    def statement(self, problem: Problem) -> Contents:
        """Return the files of a problem's statement, as students may have them."""

    def kit(self, problem: Problem, allowed: Collection[str]) -> Contents:
        """Return a problem with its visible cases alone, and only its `allowed` programs."""
