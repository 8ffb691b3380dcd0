"""What a Kattis problem package says beyond its `Problem`."""

from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from judge.model.cases import Case
from judge.model.problem import Problem
from judge.sandbox.policy import Limits

Files = tuple[tuple[str, Path], ...]  # each with its name within a program or a folder


class PackageVerdict(StrEnum):
    """The format's verdicts, which are fewer than the judge's."""

    AC = "AC"
    WA = "WA"
    TLE = "TLE"
    RTE = "RTE"


class Expectation(NamedTuple):
    """What an example submission must get on some cases."""

    cases: frozenset[str]
    permitted: frozenset[PackageVerdict] = frozenset(PackageVerdict)
    required: frozenset[PackageVerdict] = frozenset(PackageVerdict)
    scope: str = ""  # how the package names those cases, unless they are all
    score: tuple[float, float] | None = None  # of each of `groups`
    groups: tuple[str, ...] = ()
    message: str = ""  # from the output validator, on some case
    is_partial: bool = False  # accepted as a whole, but short of the full score
    bounds_below: bool = False  # the time limit must leave it room
    bounds_above: bool = False  # the time limit must stop it, with room to spare


class Example(NamedTuple):
    """A file or folder under submissions/."""

    name: str  # such as accepted/ada.cc
    path: Path
    files: Files
    expectations: tuple[Expectation, ...]
    language: str = ""  # its code, if submissions.yaml gives one
    entry: str = ""


class ValidatorTest(NamedTuple):
    """A test of the validators. With no output, it is an input that they must reject."""

    case: Case
    output: Path | None = None
    is_valid: bool = False


class TimeLimitRule(NamedTuple):
    multiplier: float  # from the slowest accepted run to the limit
    margin: float  # from the limit to the fastest run that is too slow
    resolution: float = 1.0
    fixed: float | None = None


class Package(NamedTuple):
    problem: Problem  # its time limit is still to be settled
    is_scoring: bool
    is_legacy: bool  # its groups are legacy ones, whatever version it declares
    constants: tuple[tuple[str, str], ...]  # `{{name}}` in its programs, and the replacement
    timing: TimeLimitRule
    examples: tuple[Example, ...]
    validator_tests: tuple[ValidatorTest, ...]
    input_validators: tuple[Path, ...]
    input_arguments: dict[str, tuple[tuple[str, ...], ...]]  # by case: for each input validator
    validator_limits: Limits
    unused: tuple[str, ...]  # what the judge ignores in it, on which no verdict depends
    output_validators: tuple[Path, ...]
    statement: Path | None
