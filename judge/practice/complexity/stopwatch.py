"""One size: the solution's time and the reference's, each from a fresh box, and the answer."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

from judge.engine.case import CaseJudge
from judge.engine.pool import announce_weak_isolation, policy_for
from judge.engine.reference import REFERENCE_POLICY, reference_answer, reference_program
from judge.engine.solutions import find_solutions
from judge.errors import ProblemError, UsageError
from judge.model.cases import Case
from judge.model.problem import Problem
from judge.model.runs import Failure, LoadError, Run
from judge.practice.complexity.inputs import Origin, SizedInputs, needs_key
from judge.programs.prepare import hosts_for, prepare
from judge.programs.program import Program
from judge.sandbox.sandbox import Sandbox
from judge.verdicts import Verdict

_SHORTEST_SECONDS = 1e-8  # a coarse clock may read zero


class CallTimes(NamedTuple):
    """Seconds for a process's first call, for its quickest, and for all that it did."""

    first: float
    best: float
    total: float


class SizeFailure(NamedTuple):
    """The size at which the solution failed."""

    size: int
    verdict: Verdict
    message: str


class Failed(Exception):
    def __init__(self, setback: SizeFailure) -> None:
        self.setback = setback


class _Runner(NamedTuple):
    program: Program
    sandbox: Sandbox

    def run(self, packed_input: bytes) -> tuple[Run, CallTimes | None]:
        [run] = self.program.run(self.sandbox, [Case("", packed_input, None)])
        times = [max(time, _SHORTEST_SECONDS) for time in run.timings]
        return run, CallTimes(*times) if times else None


class Stopwatch:
    def __init__(
        self, problem: Problem, supply: SizedInputs, solution: _Runner, reference: _Runner | None
    ) -> None:
        self._problem = problem
        self._judge = CaseJudge(problem)
        self._supply = supply
        self._solution = solution
        self._reference = reference
        self._checked: dict[int, bytes] = {}

    def measure(self, size: int) -> list[CallTimes]:
        """The solution's reading, then any reference's. Raises `Failed`."""
        packed = self._checked.get(size) or self._supply.make(size)
        runners = filter(None, (self._solution, self._reference))
        runs, readings = zip(*(runner.run(packed) for runner in runners), strict=True)
        if size not in self._checked or not all(readings):
            self._check(size, Case(f"n = {size}", packed, None), *runs)
            self._checked[size] = packed
        if not all(readings):
            raise Failed(
                SizeFailure(size, Verdict.SKIP, "the call could not be repeated and timed")
            )
        return list(readings)

    def _check(self, size: int, case: Case, run: Run, reference: Run | None = None) -> None:
        sandbox = self._solution.sandbox
        if reference:
            result = self._judge.judge(sandbox, self._answered(case, reference), run).result
        else:
            result = self._judge.judge_alone(sandbox, case, run)
        if result.verdict is Verdict.JE:
            raise ProblemError(f"on the growing input of size {size}: {result.message}")
        if result.verdict is Verdict.AC:
            return
        is_guess = self._supply.origin is Origin.TYPES and not reference
        if is_guess and result.verdict in (Verdict.WA, Verdict.RE):
            why = f"random ones of the declared types may be illegal here ({result.message})"
            raise needs_key(self._problem, why)
        raise Failed(SizeFailure(size, result.verdict, result.message))

    def _answered(self, case: Case, reference: Run) -> Case:
        if self._supply.origin is Origin.TYPES and isinstance(reference.outcome, Failure):
            raise needs_key(
                self._problem, "the reference fails on random ones of the declared types"
            )
        return reference_answer(self._problem, case, reference.outcome)


@contextmanager
def open_stopwatch(
    problem: Problem, file: Path, supply: SizedInputs, isolation: str, time_scale: float
) -> Iterator[Stopwatch]:
    found, *others = find_solutions(problem, [file])
    if others:
        raise UsageError(f"{file} holds several files, and growth is measured for one")
    policies = (policy_for(isolation, [problem], [found.path]), REFERENCE_POLICY)
    with ExitStack() as stack:
        confined, trusted = (
            stack.enter_context(Sandbox(policy._replace(hosts=hosts_for(timed=True))))
            for policy in policies
        )
        confined.warm_up()
        reference = None
        if problem.reference:
            reference = _Runner(reference_program(problem, trusted, timed=True), trusted)
        announce_weak_isolation(confined)
        try:
            program = prepare(confined, problem, found.read(), time_scale=time_scale, timed=True)
        except LoadError as error:
            raise UsageError(f"{file} cannot be timed: {error}") from None
        yield Stopwatch(problem, supply, _Runner(program, confined), reference)
