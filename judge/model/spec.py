"""A problem as its spec describes it. None of the problem's Python has run yet."""

import marshal
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from judge.model.bounds import Bounds
from judge.model.types import CALLS, CallsType, Type
from judge.sandbox.policy import Limits

if TYPE_CHECKING:
    from judge.formats.kattis.model import Package

ANSWER = "return"  # stands for the answer among the parameters' names, as in annotations


def pack(value: Any) -> bytes:
    """Trusted data as bytes. Version 2 keeps no references, so shared rows come back separate."""
    return marshal.dumps(value, 2)


def unpack(packed: bytes) -> Any:
    return marshal.loads(packed)


class Interface(StrEnum):
    """How a solution meets a case. All but `CALL` have one parameter, `input`, and it is text."""

    CALL = "call"
    STREAMS = "streams"  # it reads the input, and prints the answer
    INTERACTIVE = "interactive"  # it talks to the problem's program, which reads the input
    ASSERTIONS = "assertions"  # the input is a test, which calls it


class Checker(StrEnum):
    EXACT = "exact"
    TOLERANCE = "tolerance"
    UNORDERED = "unordered"
    PATHS = "paths"
    CUSTOM = "checker.py"


class BoardSpec(NamedTuple):
    """Which parameters make up a maze. It is used for drawings and by the path checker."""

    grid: str
    wall: object = 1
    start: str | None = None  # by default the top left corner
    goal: str | None = None  # by default the bottom right corner
    moves: str | None = None  # a stock move rule, or a class in checker.py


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


class Question(NamedTuple):
    ask: str
    answer: str


class Study(NamedTuple):
    """What helps a candidate to choose a problem and to solve it. No verdict depends on it."""

    difficulty: Difficulty | None = None
    tags: tuple[str, ...] = ()
    prerequisites: tuple[str, ...] = ()
    questions: tuple[Question, ...] = ()
    hints: tuple[str, ...] = ()


class Growth(NamedTuple):
    """`generator(rng, n)` of inputs.py makes a hard input for any n from `least` to `most`."""

    generator: str
    least: int
    most: int
    unit: str = ""


class Group(NamedTuple):
    """Cases that share points. Those that belong to no group are in the one named ""."""

    name: str
    points: float
    all_or_nothing: bool = False


class PackageVersion(StrEnum):
    LEGACY = "legacy"
    V2025_09 = "2025-09"


class Validators(NamedTuple):
    """A package's own programs, each a file or a folder of them. They run only confined."""

    version: PackageVersion
    # All must accept; with none, the default validator decides. An interactor is the only one.
    output_validators: tuple[Path, ...] = ()
    input_validators: tuple[Path, ...] = ()
    limits: Limits = Limits(60.0, 2048 << 20, 8 << 20)  # of one run of an output validator
    scores: bool = False  # the output validator's score files count
    constants: tuple[tuple[str, str], ...] = ()  # `{{name}}` in their sources, and its replacement
    digest: str = ""  # of the output validators' sources, so that a stored result notices an edit
    whole_messages: bool = False  # a ruling keeps judgemessage.txt uncut, for `verify` to search


class CaseOptions(NamedTuple):
    """What a package says of one case, besides its input and answer."""

    validator_arguments: tuple[str, ...] = ()  # for the output validators, or the default one
    # One for each of `Validators.input_validators`.
    input_validator_arguments: tuple[tuple[str, ...], ...] = ()
    arguments: tuple[str, ...] = ()  # the solution's command line
    files: tuple[tuple[str, Path], ...] = ()  # for the solution's working folder, by name there
    # What the case earns if accepted, unless the validator gives a score. In 2025-09 it is the
    # most that the validator may give, and may be infinite. None where a case has no score.
    worth: float | None = None


@dataclass(frozen=True)
class Case:
    """Values are kept packed, so that each reader gets a copy of its own."""

    name: str
    packed_input: bytes  # the tuple of arguments
    packed_output: bytes | None  # None until the reference has answered
    group: str = ""
    hidden: bool = False
    example: bool = False
    line: int = 0
    path: str = ""  # where the spec has it, such as `cases[3]`
    terms: CaseOptions = CaseOptions()  # noqa: RUF009 (it is a tuple)

    @property
    def arguments(self) -> tuple[Any, ...]:
        return tuple(unpack(self.packed_input))

    @property
    def expected(self) -> Any:
        assert self.packed_output is not None
        return unpack(self.packed_output)


class GeneratedCase(NamedTuple):
    """One generated case: `generator(random.Random(seed), **options)` of inputs.py."""

    name: str
    generator: str
    options: dict[str, Any]
    seed: int
    group: str = ""
    hidden: bool = False
    line: int = 0
    path: str = ""


@dataclass(frozen=True)
class Spec:
    id: str
    file: Path
    title: str
    functions: tuple[str, ...]  # accepted entry points, each `name`, `Solution.name` or a class
    parameters: dict[str, Type]
    returns: Type
    limits: Limits
    cases: tuple[Case | GeneratedCase, ...]
    groups: tuple[Group, ...]  # only those that have cases; their points are the problem's
    interface: Interface = Interface.CALL
    checker: Checker = Checker.TOLERANCE
    tolerance: float = 1e-6
    unordered_depth: int = 1
    flags: tuple[str, ...] = ()  # the default validator's, for cases whose `CaseOptions` give none
    board: BoardSpec | None = None
    in_place: str | None = None  # the parameter whose final value is the answer
    lenient: bool = True
    implicit_imports: bool | None = None  # None: only for a file in LeetCode's form
    python2: bool = False
    reference_name: str = "reference.py"
    origin: str = ""
    study: Study = field(default_factory=Study)
    growth: Growth | None = None
    pictures: dict[str, Picture] = field(default_factory=dict)  # by parameter, or ANSWER
    sources: tuple[Path, ...] = ()  # the spec's file and every file that it includes
    bounds: dict[str, Bounds] = field(default_factory=dict)  # by parameter
    keywords: tuple[str, ...] = ()  # the names under which the last arguments are passed
    literals: tuple[object, ...] = ()  # of the code under test: worth trying in inputs
    unspecified: bool = False  # made from annotations alone, so an exception is an answer too
    helpers: str = ""  # code that runs before each test of assertions, and never near a solution
    prompt: str = ""  # the start of a solution, as a model is given it
    jury: Validators | None = None  # every Kattis package has one, and no other problem has
    package: "Package | None" = None  # likewise

    @property
    def answer_type(self) -> Type:
        return self.parameters[self.in_place] if self.in_place else self.returns

    @property
    def calls(self) -> CallsType | None:
        """The last parameter's type, if the task is a class with methods."""
        type_ = self.parameters.get(CALLS)
        return type_ if isinstance(type_, CallsType) else None

    @property
    def points(self) -> float:
        return self.package.points if self.package else sum(group.points for group in self.groups)

    @property
    def reference(self) -> Path | None:
        """It is trusted, so a package from elsewhere has none, whatever its files are named."""
        return None if self.jury else self.own_file(self.reference_name)

    @property
    def submissions(self) -> Path:
        return self.file.with_name("submissions")

    def own_file(self, name: str) -> Path | None:
        """A file beside the spec, such as statement.md or reference.py, if the problem has it."""
        path = self.file.with_name(name)
        return path if path.is_file() and not self.package else None  # its code is not trusted
