"""What `judge.fuzz` returns."""

from dataclasses import dataclass, field
from typing import Any

from judge.model.cases import Case
from judge.model.problem import Problem
from judge.model.results import Evidence
from judge.verdicts import Reason, Verdict


@dataclass(frozen=True)
class Counterexample:
    """A shrunk input, confirmed in a fresh process. A file that cannot load has no input.

    With no reference, `expected` is what the largest other side answered, and `sides` pairs each
    group of agreeing files with what they did. `got` is None where the file gave no answer.
    """

    input: dict[str, Any] | None
    expected: Any
    got: Any
    verdict: Verdict
    reason: Reason | None
    message: str
    sides: tuple[tuple[tuple[str, ...], str], ...] = ()
    _evidence: Evidence | None = field(default=None, repr=False, compare=False)


@dataclass(frozen=True)
class FuzzResult:
    """The outcome of fuzzing one file."""

    file: str
    inputs: int  # distinct ones
    counterexample: Counterexample | None
    notes: tuple[str, ...] = ()
    cpu_ms: float | None = field(default=None, compare=False)  # over the inputs that all answered


@dataclass(frozen=True)
class Hunt:
    """The outcome of fuzzing some files.

    `agreement[a][b]` is the share of inputs on which `a` agrees with `b`, a file or "reference".
    """

    seed: int
    results: tuple[FuzzResult, ...]
    agreement: dict[str, dict[str, float]]
    _problem: Problem = field(repr=False, compare=False)

    @property
    def _cases(self) -> list[Case]:
        found = (result.counterexample for result in self.results)
        return [example._evidence.case for example in found if example and example._evidence]
