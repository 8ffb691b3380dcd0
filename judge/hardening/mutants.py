"""Programs that may be wrong: edits of correct ones."""

import ast
import difflib
import warnings
from dataclasses import dataclass, field, replace
from itertools import chain

from judge import text
from judge.hardening.design_operators import assumptions, forgetful_states, queues_for_heaps
from judge.hardening.operators import Source, slips
from judge.languages.toolkit import with_toolkit
from judge.model.interfaces import Interface
from judge.model.job import Job
from judge.model.problem import Problem
from judge.model.submission import Submission

LOOKUP = "a lookup of the visible cases"

_UNPARSABLE = (SyntaxError, ValueError, RecursionError, MemoryError)


@dataclass(frozen=True, eq=False)
class Mutant:
    """`file` is relative to the problem's folder, and empty for a program made from nothing."""

    what: str
    file: str
    submission: Submission = field(repr=False)
    line: int = 0
    diff: tuple[str, ...] = ()

    @property
    def place(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file

    def job(self, problem: Problem) -> Job:
        return Job(problem, with_toolkit(self.submission))


def mutants_of(original: Mutant, interface: Interface | None = None) -> list[Mutant]:
    """Each distinct program once. With an interface, also some that assume too much of its inputs.

    There are none of a file that is not plain Python 3.
    """
    before = text.decode(original.submission.source)[0]
    mutants = []
    with warnings.catch_warnings(action="ignore"):
        if not (own_shape := _shape(before)):
            return []
        source, seen = Source(before), {own_shape, ""}
        designs = (queues_for_heaps(source), forgetful_states(source))
        for slip in chain(
            slips(source), *designs, assumptions(source, interface) if interface else ()
        ):
            after = source.after(slip)
            if (shape := _shape(after)) not in seen:
                seen.add(shape)
                line = source.between(0, slip.edits[0].start).count("\n") + 1
                submission = replace(original.submission, source=after.encode())
                diff = _diff(before, after)
                mutants.append(Mutant(slip.what, original.file, submission, line, diff))
    return mutants


def _shape(source: str) -> str:
    """The same for sources that differ only in layout, and empty for one that is no program."""
    try:
        return ast.dump(ast.parse(source))
    except _UNPARSABLE:
        return ""


def _diff(before: str, after: str) -> tuple[str, ...]:
    lines = list(difflib.unified_diff(before.split("\n"), after.split("\n"), n=0))[2:]
    return tuple(f"{line[0]} {line[1:].strip()}" for line in lines if line[0] != "@")
