"""Programs that may be wrong: edits of correct ones."""

import ast
import difflib
import warnings
from dataclasses import dataclass, field, replace
from itertools import chain

from judge import text
from judge.hardening.assumptions import assumptions
from judge.hardening.operators import mutations
from judge.hardening.source import Source
from judge.model.interfaces import Interface
from judge.model.submission import Submission


@dataclass(frozen=True, eq=False)
class Mutant:
    """A program to try against a problem's cases."""

    what: str
    file: str  # relative to the problem's folder; empty for a program that has no original
    submission: Submission = field(repr=False)
    line: int = 0
    diff: tuple[str, ...] = ()

    @property
    def place(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file


def mutants_of(
    original: Mutant, interface: Interface | None = None, *, is_script: bool = False
) -> list[Mutant]:
    """Return each distinct mutant once, or none if the file is not plain Python 3."""
    before = text.decode(original.submission.source)
    if not (own_tree := _tree(before)):
        return []
    with warnings.catch_warnings(action="ignore"):
        source = Source(before, is_script=is_script)
    mutants, seen = [], {own_tree, ""}
    for what, edits in chain(
        mutations(source), assumptions(source, interface) if interface else ()
    ):
        if (tree := _tree(after := source.edited(edits))) not in seen:
            seen.add(tree)
            line = source.text((0, source.span(next(iter(edits)))[0])).count("\n") + 1
            lines = list(difflib.unified_diff(before.split("\n"), after.split("\n"), n=0))[2:]
            diff = tuple(f"{each[0]} {each[1:].strip()}" for each in lines if each[0] != "@")
            submission = replace(original.submission, source=after.encode())
            mutants.append(Mutant(what, original.file, submission, line, diff))
    return mutants


def _tree(source: str) -> str:
    """Return a source's syntax tree as text, or nothing if it is no program."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.dump(ast.parse(source))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return ""
