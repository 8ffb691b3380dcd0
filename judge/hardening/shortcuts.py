"""Programs that do not even try: constant answers, and a table of those that a solver can see."""

import inspect
import textwrap
from collections import Counter
from collections.abc import Iterable, Iterator

from judge import text
from judge.hardening.mutants import LOOKUP, Mutant
from judge.harness.protocol import NODES
from judge.harness.python.runtime.nodes import Shape
from judge.model.cases import Case
from judge.model.problem import Problem
from judge.model.submission import Submission
from judge.model.types import DictType
from judge.programs.python_call import entry_of

_CONSTANTS = 3
_MOST_CALLS_LOOKED_UP = 10_000  # more would not fit in a file


def cheats(problem: Problem) -> Iterator[Mutant]:
    return _class_cheats(problem) if problem.interface.calls else _function_cheats(problem)


def _function_cheats(problem: Problem) -> Iterator[Mutant]:
    answers = Counter(_literal(case.expected) for case in problem.cases)
    for answer, _ in answers.most_common(_CONSTANTS):
        yield _constant(_function(problem, answer), answer)
    visible = (case for case in problem.cases if not case.hidden)
    arguments = _plain(
        f"({''.join(f'{name}, ' for name in problem.interface.parameters)})",
        entry_of(problem).takes,
    )
    table = ((_key(case.arguments), case.expected) for case in visible)
    yield _lookup(_function(problem, f"_ANSWERS[_key({arguments})]"), table)


def _class_cheats(problem: Problem) -> Iterator[Mutant]:
    """A constant is each method's commonest reply. The lookup goes by all the calls so far."""
    entry = entry_of(problem)
    replies: dict[str, Counter[str]] = {name: Counter() for name, *_ in entry.methods}
    for case in problem.cases:
        for call, reply in zip(case.arguments[-1], case.expected, strict=True):
            replies[call[0]][_literal(reply)] += 1
    usual = {name: max(own, key=own.__getitem__, default="None") for name, own in replies.items()}
    start = f"class {problem.interface.names[0]}:\n    def __init__(self, *given): "
    constant = f"{start}pass\n"
    lookup = f"{start}self._past = _key({_plain('(*given, None)', entry.takes)}[:-1])\n"
    for name, _, takes, gives, _ in entry.methods:
        head = f"    def {name}(self, *given): "
        constant += f"{head}return {_built(usual[name], gives)}\n"
        step = f"self._past = _key((self._past, {name!r}, *{_plain('given', takes)}))"
        lookup += f"{head}{step}; return {_built('_ANSWERS[self._past]', gives)}\n"
    yield _constant(constant, ", ".join(usual.values()))
    visible = [case for case in problem.cases if not case.hidden]
    if sum(len(case.expected) for case in visible) <= _MOST_CALLS_LOOKED_UP:
        yield _lookup(lookup, (pair for case in visible for pair in _histories(case)))


def _histories(case: Case) -> Iterator[tuple[str, object]]:
    *given, calls = case.arguments
    past = _key(tuple(given))
    for call, reply in zip(calls, case.expected, strict=True):
        yield (past := _key((past, *call))), reply


def _constant(code: str, answer: str) -> Mutant:
    diff = (f"+ return {text.cut(answer, 80)}",)
    return Mutant("a constant answer", "", _submission(code), diff=diff)


def _lookup(code: str, answers: Iterable[tuple[str, object]]) -> Mutant:
    table = ", ".join(f"{key!r}: {_literal(answer)}" for key, answer in answers)
    head = f"{inspect.getsource(_key)}{inspect.getsource(_Table)}_ANSWERS = _Table({{{table}}})"
    return Mutant(LOOKUP, "", _submission(f"{head}\n{code}"))


def _submission(code: str) -> Submission:
    return Submission("cheat.py", f"import {NODES}\nfrom math import inf, nan\n{code}\n".encode())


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


def _function(problem: Problem, answer: str) -> str:
    owner, _, name = problem.interface.names[0].rpartition(".")
    gives = entry_of(problem).gives
    body = f"_answer = {_built(answer, gives)}; "
    if not (target := problem.interface.in_place):
        body += "return _answer"
    elif isinstance(gives, str):  # the first node takes the place of the answer's
        body += f"{target} and vars({target}).update(vars(_answer))"
    else:
        fill = "update" if _is_unordered(problem) else "extend"
        body += f"{target}.clear(); {target}.{fill}(_answer)"
    function = (
        f"def {name}({', '.join(['self'] * bool(owner) + [*problem.interface.parameters])}): {body}"
    )
    return f"class {owner}:\n{textwrap.indent(function, '    ')}" if owner else function


def _plain(code: str, shape: Shape) -> str:
    return f"{NODES}.to_plain({code}, {shape!r})" if shape else code


def _built(code: str, shape: Shape) -> str:
    return f"{NODES}.from_plain({code}, {shape!r})" if shape else code


def _is_unordered(problem: Problem) -> bool:
    type_ = problem.interface.answer_type
    return isinstance(type_, DictType) or str(type_).startswith("set")
