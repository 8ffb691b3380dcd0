"""Programs that may be wrong: edits of correct ones, and some that do not even try."""

import ast
import difflib
import inspect
import re
import textwrap
import warnings
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import chain
from pathlib import Path

from judge import text
from judge.grading.problem import Problem
from judge.grading.tally import Job
from judge.hardening.misconceptions import assumptions, forgetful_states, queues_for_heaps
from judge.hardening.slips import Source, slips
from judge.loading.submission import Submission
from judge.spec.model import Spec
from judge.spec.types import Table

LOOKUP = "a lookup of the visible cases"

_CONSTANTS = 3
_UNPARSABLE = (SyntaxError, ValueError, RecursionError, MemoryError)
_JUDGE = re.compile(rb"(?<![\w.])judge(?=\.toolkit|\.text|\.verdicts| import)")
_TOOLKIT_COPY = "judge_copy"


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
        file = problem.spec.file.parent / (self.file or self.submission.name)
        return Job(problem, self.place, str(file), lambda: _with_toolkit(self.submission))


def mutants_of(original: Mutant, spec: Spec | None = None) -> list[Mutant]:
    """Each distinct program once. With a spec, also some that assume too much of its inputs.

    There are none of a file that is not plain Python 3.
    """
    before = text.decode(original.submission.source)[0]
    mutants = []
    with warnings.catch_warnings(action="ignore"):
        if not (own_shape := _shape(before)):
            return []
        source, seen = Source(before), {own_shape, ""}
        designs = (queues_for_heaps(source), forgetful_states(source))
        for slip in chain(slips(source), *designs, assumptions(source, spec) if spec else ()):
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


def cheats(problem: Problem) -> Iterator[Mutant]:
    """The commonest answers as constants, and a table of the answers that a solver can see."""
    answers = Counter(_literal(case.expected) for case in problem.cases)
    for answer, _ in answers.most_common(_CONSTANTS):
        program = _answering(problem.spec, answer)
        yield Mutant("a constant answer", "", program, diff=(f"+ return {text.cut(answer, 80)}",))
    visible = (case for case in problem.cases if not case.hidden)
    table = ", ".join(f"{_key(case.arguments)!r}: {_literal(case.expected)}" for case in visible)
    head = f"{inspect.getsource(_key)}{inspect.getsource(_Table)}_ANSWERS = _Table({{{table}}})"
    arguments = "".join(f"{name}, " for name in problem.spec.parameters)
    yield Mutant(LOOKUP, "", _answering(problem.spec, f"_ANSWERS[_key(({arguments}))]", head))


class _Table(dict[str, object]):
    def __missing__(self, key: str) -> object:
        raise LookupError("this input is not among the visible cases")


def _key(value: object) -> str:
    """The lookup holds a copy of this function, so it imports what it needs."""
    from hashlib import sha256

    if isinstance(value, set):
        value = sorted(map(_key, value))  # a set's order differs between processes
    elif isinstance(value, dict):
        value = _key(list(value.items()))
    elif isinstance(value, list | tuple) and "{" in repr(value):
        value = list(map(_key, value))
    return sha256(ascii(value).encode()).hexdigest()


def _literal(value: object) -> str:
    try:
        return ascii(value)
    except ValueError:  # an integer too long to print
        return "None"


def _answering(spec: Spec, answer: str, head: str = "") -> Submission:
    owner, _, name = spec.functions[0].rpartition(".")
    body = f"return {answer}"
    if target := spec.in_place:
        refill = "update" if _is_unordered(spec) else "extend"
        body = f"_answer = {answer}; {target}.clear(); {target}.{refill}(_answer)"
    function = f"def {name}({', '.join(['self'] * bool(owner) + [*spec.parameters])}): {body}"
    if owner:
        function = f"class {owner}:\n{textwrap.indent(function, '    ')}"
    return Submission("cheat.py", f"from math import inf, nan\n{head}\n{function}\n".encode())


def _is_unordered(spec: Spec) -> bool:
    return isinstance(spec.answer_type, Table) or str(spec.answer_type).startswith("set")


def _with_toolkit(submission: Submission) -> Submission:
    """A confined box cannot import `judge`, so a reference that does gets a copy of the toolkit."""
    if not any(map(_JUDGE.search, (submission.source, *submission.modules.values()))):
        return submission
    modules = {name: _renamed(code) for name, code in (submission.modules | _toolkit()).items()}
    return replace(submission, source=_renamed(submission.source), modules=modules)


def _renamed(source: bytes) -> bytes:
    return _JUDGE.sub(_TOOLKIT_COPY.encode(), source)


@cache
def _toolkit() -> dict[str, bytes]:
    package = Path(text.__file__).parent
    files = [*sorted(package.glob("toolkit/*.py")), package / "text.py", package / "verdicts.py"]
    return {
        f"{_TOOLKIT_COPY}/{file.relative_to(package).as_posix()}": file.read_bytes()
        for file in files
    }
