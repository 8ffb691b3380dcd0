"""What a Kattis problem package says beyond a `Spec`'s other fields."""

from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from judge.model.spec import Case, PackageVersion

PASS_FAIL_POINTS = 100.0


class Aggregate(StrEnum):
    SUM = "sum"
    AVG = "avg"
    MIN = "min"
    MAX = "max"
    PASS_FAIL = "pass-fail"


class Acceptance(StrEnum):
    """Which of its members must be accepted for a tier to be. A rejected tier scores nothing."""

    ALL = "all"
    ANY = "any"
    NONE = "none"


class Tier(NamedTuple):
    """A group of test data, and how the results of its members make its own."""

    name: str
    members: tuple["Tier | str", ...]  # a case goes by its name
    aggregate: Aggregate = Aggregate.SUM
    acceptance: Acceptance = Acceptance.ALL
    stops: bool = False  # at its first rejected member
    only_last: bool = False  # the other members, which are the samples, do not count
    reject_score: float = 0.0  # of a case
    requires: tuple[str, ...] = ()  # earlier tiers, all of whose cases must pass
    lowest: float = float("-inf")
    highest: float = float("inf")  # which is also what passing earns, under `PASS_FAIL`

    def tiers(self) -> list["Tier"]:
        """Itself, and all below it."""
        below = (member.tiers() for member in self.members if isinstance(member, Tier))
        return [self, *(tier for some in below for tier in some)]

    def cases(self) -> list[str]:
        return [name for m in self.members for name in (m.cases() if isinstance(m, Tier) else [m])]


class PackageVerdict(StrEnum):
    """The format's verdicts, which are fewer than ours."""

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
    score: tuple[float, float] | None = None  # of each of `tiers`
    tiers: tuple[str, ...] = ()
    message: str = ""  # from the output validator, on some case
    is_partial: bool = False  # accepted as a whole, but short of the full score
    bounds_below: bool = False  # the time limit must leave it room
    bounds_above: bool = False  # the time limit must stop it, with room to spare


class Example(NamedTuple):
    """A file or folder under submissions/."""

    name: str  # such as accepted/ada.cc
    path: Path
    files: tuple[tuple[str, Path], ...]  # by name within it
    demands: tuple[Expectation, ...]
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
    scheme: Tier  # of all the data
    points: float
    is_scoring: bool
    timing: TimeLimitRule
    examples: tuple[Example, ...] = ()
    probes: tuple[ValidatorTest, ...] = ()
    version: PackageVersion = PackageVersion.LEGACY  # as declared, whatever its groups are
    time_source: str = ""  # where `Spec.limits.time` comes from; empty until it is settled
    languages: tuple[str, ...] = ()  # the codes of those allowed; none means all
    code_limit: int | None = None  # bytes
    # By language code or `default`: the files that are added to a submission, by name there.
    included: tuple[tuple[str, tuple[tuple[str, Path], ...]], ...] = ()
    statement: Path | None = None
    # Samples that are shown otherwise than as their data: a name, and each file with its label.
    displays: tuple[tuple[str, tuple[tuple[str, Path], ...]], ...] = ()
    unused: tuple[str, ...] = ()  # what it holds that we pass over, and no verdict depends on
    digest: str = ""  # of all here, in `Jury` and in `Terms`, that a verdict depends on

    def narrowed(self, cases: tuple[Case, ...]) -> "Package":
        """For only these cases. Each keeps its own worth, if it has one."""
        names = tuple(case.name for case in cases)
        if points := sum(case.terms.worth or 0.0 for case in cases):
            return self._replace(scheme=Tier("", names, acceptance=Acceptance.NONE), points=points)
        return self._replace(scheme=Tier("", names, Aggregate.PASS_FAIL, highest=self.points))
