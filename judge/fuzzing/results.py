"""What a hunt gives back."""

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
    case: Case | None = field(default=None, repr=False)  # private, like the evidence
    _evidence: Evidence | None = field(default=None, repr=False, compare=False)


@dataclass(frozen=True)
class FuzzResult:
    """`inputs` counts distinct ones. `cpu_ms` is over those that every running file answered."""

    file: str
    inputs: int
    counterexample: Counterexample | None
    notes: tuple[str, ...] = ()
    cpu_ms: float | None = field(default=None, compare=False)


@dataclass(frozen=True)
class Hunt:
    """`agreement[a][b]` is the share of inputs on which file `a` agrees with file `b`.

    Where there is a reference, `b` may also be "reference".
    """

    seed: int
    results: tuple[FuzzResult, ...]
    agreement: dict[str, dict[str, float]]
    _problem: Problem = field(repr=False, compare=False)

    @property
    def _cases(self) -> list[Case]:
        found = (result.counterexample for result in self.results)
        return [example.case for example in found if example and example.case]
