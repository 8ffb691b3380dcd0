"""What a problem format must offer."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Protocol

from judge.formats.suite.recognising import is_suite, subject_of
from judge.model.problem import Problem, ProblemInfo

if TYPE_CHECKING:
    from judge.engine.executor import ProgressBar
    from judge.formats.findings import Finding, VerifyOptions

# Beside a problem's file, these run unconfined if it is trusted.
OWN_PYTHON = ("reference.py", "checker.py", "inputs.py")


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


class ProblemFormat(Protocol):
    """A format. Every command imports them all, so each imports its readers only when used."""

    name: str  # as in "this is ..."
    no_authoring: str  # why its problems cannot be copied or given new cases; empty if they can

    def matches(self, location: Location) -> bool: ...

    def describe(self, location: Location, options: LoadOptions) -> ProblemInfo:
        """Read a problem, and run none of its code outside a confined box."""

    def load(self, location: Location, options: LoadOptions) -> Problem: ...

    def verify(self, location: Location, options: "VerifyOptions") -> Iterable["Finding"]:
        """Check that a problem is sound, taking nothing from the cache."""
