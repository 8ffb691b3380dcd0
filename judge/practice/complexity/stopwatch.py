"""One size: the solution's time and the reference's, each from a fresh box, and the answer."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

from judge.engine.case import CaseJudge
from judge.engine.local import announce_weak_isolation, policy_for
from judge.engine.solutions import lone_jobs
from judge.errors import ProblemError, UsageError
from judge.formats.native.build import REFERENCE_POLICY, reference_answer, reference_program
from judge.languages.python.client import TIMING_HOSTS, Returned
from judge.model.problem import Problem
from judge.model.spec import Case
from judge.practice.complexity.inputs import Origin, SizedInputs, needs_key
from judge.programs.program import Failure, Program, Run, Unloadable
from judge.programs.python_call import CallProgram, entry_of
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
        call, *rest = self.program.run_batch(self.sandbox, [packed_input, b""], bool)
        match rest:
            case [Run(Returned([float(), float(), float()] as times))] if all(map(_is_time, times)):
                return call, CallTimes(*(max(time, _SHORTEST_SECONDS) for time in times))
        return call, None


def _is_time(seconds: float) -> bool:
    return 0 <= seconds < 1e6


class Stopwatch:
    def __init__(
        self, problem: Problem, supply: SizedInputs, solution: _Runner, reference: _Runner | None
    ) -> None:
        self._spec = problem.spec
        self._marker = CaseJudge(problem.spec)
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
        if reference:
            result = self._marker.mark(self._answered(case, reference), run).result
        else:
            result = self._marker.mark_alone(case, run)
        if result.verdict is Verdict.JE:
            raise ProblemError(f"on the growing input of size {size}: {result.message}")
        if result.verdict is Verdict.AC:
            return
        is_guess = self._supply.origin is Origin.TYPES and not reference
        if is_guess and result.verdict in (Verdict.WA, Verdict.RE):
            why = f"random ones of the declared types may be illegal here ({result.message})"
            raise needs_key(self._spec, why)
        raise Failed(SizeFailure(size, result.verdict, result.message))

    def _answered(self, case: Case, reference: Run) -> Case:
        if self._supply.origin is Origin.TYPES and isinstance(reference.outcome, Failure):
            raise needs_key(self._spec, "the reference fails on random ones of the declared types")
        return reference_answer(self._spec, case, reference.outcome)


@contextmanager
def open_stopwatch(
    problem: Problem, file: Path, supply: SizedInputs, isolation: str, time_scale: float
) -> Iterator[Stopwatch]:
    spec, jobs = problem.spec, lone_jobs(problem, [file])
    if len(jobs) > 1:
        raise UsageError(f"{file} holds several files, and growth is measured for one")
    policies = (policy_for(jobs, isolation), REFERENCE_POLICY)
    with ExitStack() as stack:
        confined, trusted = (
            stack.enter_context(Sandbox(policy._replace(hosts=TIMING_HOSTS))) for policy in policies
        )
        confined.warm_up()
        reference = None
        if spec.own_file("reference.py"):
            reference = _Runner(reference_program(spec, trusted), trusted)
        announce_weak_isolation([confined])
        try:
            program = CallProgram(confined, jobs[0].read(), entry_of(spec), spec.limits, time_scale)
        except Unloadable as error:
            raise UsageError(f"{file} cannot be timed: {error.failure.message}") from None
        yield Stopwatch(problem, supply, _Runner(program, confined), reference)
