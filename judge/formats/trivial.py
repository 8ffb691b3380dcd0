"""Finds the most that a trivial solution earns: a constant answer, or its own argument."""

import ast
import warnings
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import chain
from typing import Any, NamedTuple

from judge.engine.case import CaseJudge
from judge.engine.collector import Job
from judge.languages.python.client import Returned
from judge.languages.sources import Submission
from judge.model.problem import Problem
from judge.model.results import CaseResult, Result
from judge.model.scoring import score
from judge.model.spec import Case, Interface, Spec, pack, unpack
from judge.model.types import LinkedListType, TreeType
from judge.programs.program import Run
from judge.sandbox.sandbox import Sandbox
from judge.text import brief, cut, to_bytes
from judge.verdicts import Verdict

# Work is counted in the bytes of the cases checked, so that the result is the same on any machine.
_WORK = 20_000_000
_WORK_OF_A_CHECK = 1000
_WORK_OF_A_VALIDATOR = 500_000
_ALWAYS_TRIED = 3  # constants, however large the problem
# A constant far longer than a case is taken to fail it, so that a check costs what its case does.
_SHORT, _LONGER = 1000, 4
_PLAIN_VALUES: tuple[object, ...] = (None, False, True, 0, -1, "", [])


class Best(NamedTuple):
    what: str  # such as "always returning 0"
    score: float
    tried: int


class _Solution(NamedTuple):
    what: str
    answer: Callable[[Case], object]
    size: int = 0  # of its constant, packed


def best_answer(problem: Problem, sandbox: Sandbox | None = None) -> Best:
    """Tries the likeliest first, within a bound on work. A package's validators need `sandbox`."""
    spec, marker, validators = problem.spec, CaseJudge(problem.spec), None
    if sandbox and spec.jury and spec.jury.output_validators:
        from judge.checkers.external import OutputValidators

        validators = OutputValidators(sandbox, spec.jury)
    all_or_nothing = {group.name for group in spec.groups if group.all_or_nothing}
    work = 0

    def results(solution: _Solution) -> Iterator[CaseResult]:
        nonlocal work
        lost = set()
        for case in problem.cases:
            size = len(case.packed_input) + len(case.packed_output or b"")
            result = CaseResult(case.name, Verdict.SKIP)
            if case.group not in lost and solution.size <= _SHORT + _LONGER * size:
                answer, ruling = solution.answer(case), None
                if sandbox and validators:
                    ruling = validators.rule(sandbox, case, to_bytes(str(answer)))
                    work += _WORK_OF_A_VALIDATOR
                result = marker.mark(case, Run(Returned(answer, {}), ruling=ruling)).result
                work += size
            work += _WORK_OF_A_CHECK
            if result.verdict is not Verdict.AC and case.group in all_or_nothing:
                lost.add(case.group)
            yield result

    lazy, scores = list(_lazy_solutions(spec)), list[tuple[str, float]]()
    for solution in chain(lazy, _constants(problem)):
        if work > _WORK and len(scores) >= len(lazy) + _ALWAYS_TRIED:
            break
        scores.append((solution.what, score(problem, list(results(solution)))))
    return Best(*max(scores, key=lambda pair: pair[1]), len(scores))


def _lazy_solutions(spec: Spec) -> Iterator[_Solution]:
    """Those that do nothing, or give back what they were given."""

    def argument(index: int, case: Case) -> object:
        return case.arguments[index]

    if spec.interface is Interface.STREAMS:
        yield _Solution("printing nothing", lambda _: "")
        yield _Solution("printing the input", partial(argument, 0))
    elif spec.in_place:
        index = list(spec.parameters).index(spec.in_place)
        yield _Solution(f"leaving `{spec.in_place}` as it is", partial(argument, index))
    elif not spec.calls:
        for index, (name, type_) in enumerate(spec.parameters.items()):
            # Here nodes are plain lists, which a solution could not return in their place.
            has_nodes = any(
                isinstance(each, LinkedListType | TreeType) for each in (type_, spec.returns)
            )
            if type_ == spec.returns or not has_nodes:
                yield _Solution(f"returning `{name}` as it is", partial(argument, index))


def _constants(problem: Problem) -> Iterator[_Solution]:
    spec = problem.spec
    if spec.calls:
        yield from _constant_replies(problem)
        return
    answers = _likeliest_first(problem, (case.packed_output or pack("") for case in problem.cases))
    if spec.interface is Interface.STREAMS:
        verb = "printing"
    else:
        verb = f"setting `{spec.in_place}` to" if spec.in_place else "returning"
        # A checker may accept a value that is no case's stored answer.
        answers[_ALWAYS_TRIED:_ALWAYS_TRIED] = map(pack, _PLAIN_VALUES)
    for packed in dict.fromkeys(answers):
        what = f"always {verb} {brief(unpack(packed))}"
        yield _Solution(what, partial(_constant, packed), len(packed))


def _constant(packed: bytes, _: Case) -> object:
    return unpack(packed)


def _constant_replies(problem: Problem) -> Iterator[_Solution]:
    """Classes in which each method has one reply: as in some case, or else its usual one."""
    firsts: list[dict[str, bytes]] = []
    counts: dict[str, Counter[bytes]] = defaultdict(Counter)
    for case in problem.cases:
        firsts.append({})
        for call, reply in zip(case.arguments[-1], case.expected, strict=True):
            if call[0] not in firsts[-1]:
                firsts[-1][call[0]] = pack(reply)
                counts[call[0]][pack(reply)] += 1
    usual = {name: own.most_common(1)[0][0] for name, own in counts.items()}

    def answer(replies: dict[str, Any], case: Case) -> object:
        return [replies[call[0]] for call in case.arguments[-1]]

    for packed in _likeliest_first(problem, (pack(usual | own) for own in firsts)):
        replies = {name: unpack(reply) for name, reply in unpack(packed).items()}
        listed = ", ".join(f"{brief(reply)} from {name}" for name, reply in replies.items())
        yield _Solution(f"always returning {cut(listed, 80)}", partial(answer, replies))


def _likeliest_first(problem: Problem, answers: Iterable[bytes]) -> list[bytes]:
    """Sorts the distinct `answers`, one from each case, by what their own cases are worth."""
    groups = {group.name: group for group in problem.spec.groups}
    sizes = Counter(case.group for case in problem.cases)
    found = Counter(zip(answers, (case.group for case in problem.cases), strict=True))
    points: dict[bytes, float] = defaultdict(float)
    shares: dict[bytes, float] = defaultdict(float)  # a package's points are not in its groups
    for (answer, name), number in found.items():
        share = number / sizes[name]
        shares[answer] += share
        if share == 1 or not groups[name].all_or_nothing:
            points[answer] += groups[name].points * share
    return sorted(shares, key=lambda answer: (-points[answer], -shares[answer]))


def trivial_jobs(problem: Problem) -> list[Job]:
    """Programs to try on assertions, the likeliest first. A job's author says what it does."""
    spec = problem.spec
    tests = (spec.helpers, *(case.arguments[0] for case in problem.cases))
    literals = Counter(literal for code in tests for literal in _compared_literals(code))
    likeliest = [literal for literal, _ in literals.most_common(_ALWAYS_TRIED)]
    answers = {
        f"always returning {cut(value, 60)}": value
        for value in (*likeliest, *map(repr, _PLAIN_VALUES))
    } | {"returning its first argument": "given[0]"}
    owner, _, name = spec.functions[0].rpartition(".")
    head = f"class {owner}:\n    def {name}(self, " if owner else f"def {name}("
    jobs = []
    for what, answer in answers.items():
        source = f"{head}*given, **named): return {answer}\n".encode()
        jobs.append(Job(problem, what, str(spec.file), partial(Submission, "trivial.py", source)))
    return jobs


def best_result(results: list[Result]) -> Best:
    """The best of the results of `trivial_jobs`."""
    best = max(results, key=lambda result: result.score or 0)
    return Best(best.author, best.score or 0, len(results))


def _compared_literals(code: str) -> Iterator[str]:
    """The source of each literal that a test compares something with."""
    with warnings.catch_warnings(action="ignore"), suppress(SyntaxError, ValueError):
        for node in ast.walk(ast.parse(code)):
            for side in (node.left, *node.comparators) if isinstance(node, ast.Compare) else ():
                with suppress(ValueError, TypeError):
                    ast.literal_eval(side)
                    yield ast.unparse(side)
