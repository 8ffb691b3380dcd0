"""Makes a problem of a spec: generates and validates the inputs, and checks the answers."""

import time
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from judge.checkers.checker import checker_for
from judge.checkers.file_reads import read_log
from judge.checkers.lines import knowing
from judge.engine.checker_files import with_checker_digest
from judge.engine.inputs import Inputs
from judge.engine.reference import (
    reference_answer,
    reference_error,
    reference_policy,
    reference_program,
)
from judge.errors import ProblemError, SpecError, SpecIssue
from judge.formats.base import OWN_PYTHON
from judge.formats.native.cases import GeneratedCase, Spec
from judge.languages.sources import read_lone
from judge.model.cases import Case, CaseOptions
from judge.model.checking import Compare, Lines, Paths
from judge.model.console import WAITS, Session, Turn
from judge.model.interfaces import Console, TestFiles, TestSuite
from judge.model.problem import Problem
from judge.model.runs import Failure, Returned, Run
from judge.sandbox import wire
from judge.sandbox.sandbox import Sandbox
from judge.text import brief, shown, size, suggestion, to_bytes
from judge.verdicts import Verdict


def build(spec: Spec, cases_file: Path | None = None) -> Problem:
    """Build a problem. Raise `SpecError` for the spec's faults, `ProblemError` for its code's."""
    problem = _knowing(spec.problem, [case for case in spec.cases if isinstance(case, Case)])
    with Sandbox(reference_policy(problem)) as sandbox:
        builder = _Builder(problem, cases_file or problem.file, sandbox)
        cases = builder.answered(builder.within_bounds(builder.legal_cases(spec)))
    if builder.faults:
        raise SpecError(builder.faults)
    named = (*map(problem.file.with_name, OWN_PYTHON), problem.reference)
    code = [file for file in dict.fromkeys(named) if file and file.is_file()]
    tested, top = problem.interface.modules, problem.boundary
    imported = (it.parent / name for it in code for name in read_lone(it, (), tested, top).modules)
    sources = (*problem.sources, *code, *imported)
    problem = replace(_knowing(problem, cases), cases=tuple(cases), sources=sources)
    problem = with_checker_digest(problem)
    _ = problem.digest  # so that the cases' digests go into the cache with them
    return problem


def _knowing(problem: Problem, cases: list[Case]) -> Problem:
    """Tell a console problem's checker what answers look like, so that none passes as a prompt."""
    if isinstance(problem.interface, Console) and isinstance(problem.checker, Lines):
        return replace(problem, checker=knowing(problem.checker, cases))
    return problem


class _Builder:
    def __init__(self, problem: Problem, cases_file: Path, sandbox: Sandbox) -> None:
        self.faults: list[SpecIssue] = []
        self._problem, self._cases_file, self._sandbox = problem, cases_file, sandbox
        self._started = time.monotonic()
        self._checker = checker_for(problem)
        self._checker.prepare(sandbox)

    def within_bounds(self, cases: Iterable[Case]) -> list[Case]:
        """Draw all the cases, but refuse an untrusted problem once they take too much."""
        if self._problem.is_trusted:
            return list(cases)
        from judge.formats.untrusted import MAX_CASE_BYTES, refusal

        found, held = [], 0
        for case in cases:
            found.append(case)
            if (held := held + case.size + len(case.packed_output or b"")) > MAX_CASE_BYTES:
                cause = f"may have at most {size(MAX_CASE_BYTES)} of inputs and answers"
                raise refusal(self._cases_file, cause)
        return found

    def _require_time(self) -> None:
        if not self._problem.is_trusted:
            from judge.formats.untrusted import MAX_BUILD_SECONDS, refusal

            if time.monotonic() - self._started > MAX_BUILD_SECONDS:
                cause = f"may take at most {MAX_BUILD_SECONDS:g} s to make and check its cases"
                raise refusal(self._cases_file, cause)

    def legal_cases(self, spec: Spec) -> Iterator[Case]:
        inputs = Inputs(self._problem)
        for case in spec.cases:
            self._require_time()
            if isinstance(case, Case):
                is_cut_short = any(turn.typed == WAITS for turn in case.options.dialogue)
                if not is_cut_short and (rule := inputs.broken_rule(case.arguments)):
                    self._fault(case, "input", f"breaks a rule of the problem: {rule}")
                else:
                    yield case
            elif case.generator in inputs.functions:
                packed = inputs.generate(case.generator, case.seed, **case.options)
                about = case.group, case.hidden, False, case.line, case.path, case.case_options
                yield Case(case.name, packed, case.packed_output, *about)
            else:
                hint = suggestion(case.generator, inputs.functions)
                self._fault(case, "generate", f"inputs.py has no '{case.generator}'{hint}")

    def answered(self, cases: list[Case]) -> list[Case]:
        problem = self._problem
        if cases and problem.reference:
            with read_log() as log:
                is_unconfined = self._sandbox.policy.trusted
                posed = replace(problem, cases=tuple(cases))
                reference = reference_program(posed, self._sandbox, read_log=log * is_unconfined)
                runs = reference.run(self._sandbox, cases)
                cases = self.within_bounds(map(self._agreed, cases, runs))
        elif problem.interface.has_answers:
            self._check_stored(cases)
        for case in cases if problem.interface.has_answers else ():
            if not _fits_the_output_limit(problem, case.expected):
                self._fault(case, "output", "no solution could return it: raise limits.output")
        return cases

    def _check_stored(self, cases: list[Case]) -> None:
        """Check the stored answers with the checker, and against each other for equal inputs."""
        first_with: dict[tuple[bytes, CaseOptions], Case] = {}
        for case in cases:
            self._require_time()
            twin = first_with.setdefault((case.packed_input, case.options), case)
            if objection := self._objection(case, self._as_answer(case)):
                self._fault(case, "output", f"the problem's checker rejects it: {objection}")
            elif twin is not case and self._objection(case, self._as_answer(twin)):
                cause = f"case '{twin.name}' has the same input, but wants {brief(twin.expected)}"
                self._fault(case, "output", cause)

    def _as_answer(self, case: Case) -> object:
        """Return the answer of a solution that does just what a case states."""
        if not isinstance(self._problem.interface, Console):
            return case.expected
        options, printed = case.options, Turn(case.expected)
        files = tuple((name, text or "") for name, text in options.writes)
        return Session(options.dialogue or (printed,), abs(options.status), files)

    def _agreed(self, case: Case, run: Run) -> Case:
        """Compare a case with the reference's run on it, and return the case with its answer."""
        self._require_time()
        problem = self._problem
        if isinstance(problem.interface, TestSuite):  # a test has no answer
            self._check_passed(case, run)
            return case
        solved = reference_answer(problem, case, run.outcome)
        answer = solved.expected
        if isinstance(problem.interface, Console) or problem.interface.is_printed:
            return self._agreed_in_print(case, solved, run)
        if objection := self._objection(solved, answer):
            cause = f"the problem's checker rejects its answer to case '{case.name}': {objection}"
            raise reference_error(problem, cause)
        if case.packed_output is None:
            return solved
        if objection := self._objection(solved, case.expected):
            assert problem.reference
            cause = (
                f"is {brief(case.expected)}, but {problem.reference.name} answers {brief(answer)}"
            )
            is_plain = isinstance(problem.checker, Compare) and not problem.checker.unordered
            self._fault(case, "output", cause if is_plain else f"{cause} ({objection})")
        return case

    def _check_passed(self, case: Case, run: Run) -> None:
        problem = self._problem
        outcome = run.outcome if isinstance(run.outcome, Failure) else run.check_result
        assert problem.reference
        if outcome and outcome.verdict.is_failure:
            cause = f"with {problem.reference.name}, {outcome.message}"
            if isinstance(problem.interface, TestFiles):
                self.faults.append(SpecIssue(case.path, case.line, case.name, cause))
            elif isinstance(outcome, Failure):
                reference_answer(problem, case, outcome)  # which raises, with the traceback
            else:
                self._fault(case, "test", cause)

    def _agreed_in_print(self, case: Case, solved: Case, run: Run) -> Case:
        """Hold the reference to what a case states, as a solution is, and take the rest from it."""
        assert self._problem.reference
        assert isinstance(run.outcome, Returned)
        case = replace(solved, packed_output=case.packed_output or solved.packed_output)
        if objection := self._objection(case, run.outcome.value):
            key = "dialogue" if case.options.dialogue else "output"
            self._fault(case, key, f"{self._problem.reference.name} fails it: {objection}")
        return case

    def _objection(self, case: Case, answer: Any) -> str:
        try:
            result = self._checker.check(self._sandbox, case, answer)
        except ProblemError as error:
            if not isinstance(self._problem.checker, Paths):  # `Paths` raises on an illegal answer
                raise
            return str(error)
        return "" if result.verdict is Verdict.AC else result.message or "it gives no reason"

    def _fault(self, case: Case | GeneratedCase, key: str, cause: str) -> None:
        file = shown(self._cases_file)
        self.faults.append(SpecIssue(file, case.line, f"{case.path}.{key}", cause))


def _fits_the_output_limit(problem: Problem, answer: Any) -> bool:
    if not problem.interface.is_typed or problem.interface.is_printed:
        return len(to_bytes(answer)) <= problem.limits.output
    try:
        wire.encode(answer, problem.limits.output)
    except wire.TooLarge:
        return False
    return True
