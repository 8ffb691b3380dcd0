"""A problem as plain data, whatever format it was read from."""

import io
import pickle
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from judge import cache
from judge.errors import UsageError
from judge.model.bounds import Bounds
from judge.model.cases import Case, CaseOptions, DataFiles
from judge.model.checking import CheckerSpec, Compare, Custom, External, Paths
from judge.model.interfaces import Interface, TestSuite
from judge.model.scoring import Group
from judge.model.submission import AS_WRITTEN, SubmissionRules
from judge.sandbox.policy import Limits

ANSWER = "return"  # stands for the answer among the parameters' names, as in annotations


class Form(StrEnum):
    GRID = "grid"
    ARROWS = "arrows"
    CELLS = "cells"


class Picture(NamedTuple):
    """How to draw one argument, or the answer."""

    form: Form
    legend: dict[str, tuple[str, str]]  # of a grid: a cell's text to its symbol and meaning
    is_reversed: bool = False  # of arrows
    over: str | None = None  # of cells: the parameter that holds their grid


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class Display(NamedTuple):
    """What people read of a problem. No verdict depends on it."""

    statement: str = ""  # Markdown, like the editorial
    editorial: str = ""
    starter: str = ""  # one that the author hands out, besides the generated one
    prompt: str = ""  # the start of a solution, as a model is given it
    origin: str = ""
    difficulty: Difficulty | None = None
    tags: tuple[str, ...] = ()
    prerequisites: tuple[str, ...] = ()
    questions: tuple[tuple[str, str], ...] = ()  # each with its answer
    hints: tuple[str, ...] = ()
    pictures: tuple[tuple[str, Picture], ...] = ()  # by parameter, or ANSWER
    default_examples: int = 3  # how many visible cases are shown if none is marked as an example
    time_limit_source: str | None = ""  # how the limit was found; None if there is no limit
    derives_time_limit: bool = False  # it states none, so one is found by timing its submissions


class Growth(NamedTuple):
    """The generator that makes a hard input for any size from `least` to `most`."""

    generator: str
    least: int
    most: int
    unit: str = ""


class Authoring(NamedTuple):
    """The means of making new cases."""

    bounds: dict[str, Bounds]  # by parameter
    reference: Path | None = None
    inputs: Path | None = None  # the Python file with the generators and `validate`
    growth: Growth | None = None


@dataclass(frozen=True, repr=False, kw_only=True)
class ProblemInfo:
    """What is known of a problem without running any of its code."""

    id: str
    title: str
    file: Path  # the one that states it
    interface: Interface
    scoring: Group = Group("")
    display: Display = Display()
    rules: SubmissionRules = AS_WRITTEN
    sources: tuple[Path, ...] = ()  # its other files that no solution may be given
    is_trusted: bool = True  # if not, none of its code may run outside a fully confined box

    @property
    def boundary(self) -> Path | None:
        """Return the folder above which nothing may be read for it, if there is one."""
        return None if self.is_trusted else self.file.parent

    @property
    def max_score(self) -> float:
        return round(self.scoring.points, 6)

    @property
    def submissions(self) -> Path:
        """Return the folder of its author's own solutions, which need not exist."""
        return self.file.with_name("submissions")

    def __repr__(self) -> str:
        return f"<Problem {self.id}>"


@dataclass(frozen=True, repr=False, kw_only=True)
class Problem(ProblemInfo):
    """A problem that is ready to judge. Only `id`, `title` and `max_score` are public."""

    checker: CheckerSpec = Compare()
    # `checker_file` and its modules as they were loaded, so that a later edit changes no verdict.
    checker_code: dict[str, bytes] = field(default_factory=dict)
    checker_digest: str = ""  # of that code, and all that it reads
    limits: Limits = Limits()
    is_provisional: bool = False  # its time limit is not found yet, and this is the least it can be
    cases: tuple[Case, ...] = ()
    options: CaseOptions = CaseOptions()  # what a case has, as far as it states nothing else
    authoring: Authoring | None = None

    def __hash__(self) -> int:
        return hash(self.digest)

    @cached_property
    def digest(self) -> str:
        """Return a hash of all that a verdict depends on, which no name or folder changes."""
        return _digest(self.cases_digest, self.judging_digest, self.limits, self.scoring)

    @property
    def cases_digest(self) -> str:
        return cache.digest(case.digest for case in self.cases).hex()

    @cached_property
    def judging_digest(self) -> str:
        """Return a hash of how a solution is run and checked."""
        usual = CaseOptions()
        options = [(case.name, case.options) for case in self.cases if case.options != usual]
        parts = self.interface, self.checker, self.checker_digest, self.rules, options
        # Checkers and results are kept by this digest, and the two kinds must share neither.
        return _digest(*parts) if self.is_trusted else _digest(*parts, "untrusted")

    @property
    def files(self) -> DataFiles:
        """Return the data files for every case. Each case's options list them too."""
        return self.options.files

    @property
    def reference(self) -> Path | None:
        return self.authoring.reference if self.authoring else None

    @property
    def checker_file(self) -> Path | None:
        """Return the problem's own Python file that takes part in verdicts, if there is one."""
        return self.checker.file if isinstance(self.checker, Custom | Paths) else None

    @property
    def examples(self) -> tuple[Case, ...]:
        visible = tuple(case for case in self.cases if not case.hidden)
        marked = tuple(case for case in visible if case.example)
        return marked or visible[: self.display.default_examples]

    @cached_property
    def redacted(self) -> "Problem":
        """Return a copy that is enough to draw a case with, and gives no case or answer away."""
        interface = self.interface
        return Problem(
            id=self.id,
            title=self.title,
            file=self.file,
            interface=TestSuite(interface.names) if isinstance(interface, TestSuite) else interface,
            options=self.options,
            display=Display(pictures=self.display.pictures),
            checker=External() if isinstance(self.checker, External) else self.checker,
            is_trusted=self.is_trusted,
        )

    def new_case(self, name: str, packed_input: bytes) -> Case:
        """Return a case with no answer yet, and with the problem's own options."""
        return Case(name, packed_input, None, options=self.options)

    def is_plain(self, case: Case) -> bool:
        """Return whether a case's input is all there is to it, so that `new_case` can repeat it."""
        writes = tuple((name, None) for name, _ in case.options.writes)
        return case.options._replace(writes=writes) == self.options

    def with_cases(self, cases: Iterable[Case]) -> "Problem":
        """Return a copy with these cases. Each of the problem's own is worth what it was."""
        chosen = tuple(cases)
        scoring = self.scoring.narrowed({case.name: case.options.worth for case in chosen})
        return replace(self, cases=chosen, scoring=scoring)

    def with_time_limit(self, seconds: float | None) -> "Problem":
        if seconds is None:
            return self
        return replace(self, limits=replace(self.limits, time=float(seconds)), is_provisional=False)

    def with_languages(self, codes: Iterable[str]) -> "Problem":
        """Return a copy that allows only these languages, or all if there are none."""
        return replace(self, rules=self.rules._replace(languages=tuple(codes)))

    def require_calls(self, feature: str) -> None:
        """Refuse to debug or time a solution that the judge does not call with typed arguments."""
        if self.interface.is_typed:
            return
        instead = "A whole program also runs without the judge, under any debugger or profiler"
        if isinstance(self.interface, TestSuite):
            instead = "Tests make their own calls, in another process"
        raise UsageError(
            f"{feature} works only where a solution is a function or a class that gets a case's "
            f"arguments, and the interface of {self.id} is `{self.interface.keyword}`. {instead}. "
            "`--case NAME` shows one case, with its time and what the solution printed"
        )


class PathPickler(pickle.Pickler):
    """A pickler that writes `name_of(path)` for each path, and equal bytes for equal values."""

    def __init__(self, name_of: Callable[[Path], str]) -> None:
        self.output, self._name_of = io.BytesIO(), name_of
        super().__init__(self.output, protocol=5)
        self.fast = True  # with a memo, the bytes would depend on which parts are shared

    def persistent_id(self, obj: object) -> str | None:
        return self._name_of(obj) if isinstance(obj, Path) else None


def _digest(*parts: object) -> str:
    """Hash plain data without its paths, so that a copy in another folder hashes the same."""
    (pickler := PathPickler(lambda _: "path")).dump(parts)
    return cache.digest([pickler.output.getvalue()]).hex()
