"""From a spec to a problem: generates and validates the inputs, and proves the answers."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from judge.checkers.checker import checker_for, fitted
from judge.engine.inputs import Inputs
from judge.errors import ProblemError, SpecError, SpecIssue
from judge.formats.native.file_reads import read_log
from judge.languages.python.client import HOSTS, Returned
from judge.languages.sources import Submission, read_in_folder
from judge.model.problem import Problem
from judge.model.spec import Case, Checker, GeneratedCase, Interface, Spec, pack
from judge.programs.prepare import program_for
from judge.programs.program import Failure, Program, Unloadable
from judge.sandbox import wire
from judge.sandbox.policy import Isolation, Limits, Policy
from judge.sandbox.sandbox import Sandbox
from judge.text import brief, shown, suggestion, to_bytes
from judge.verdicts import BeatsReference, Rejected

# A problem's own code is trusted. It gets a box for the loader, the deep stack and the limits.
REFERENCE_POLICY = Policy(HOSTS, Isolation.PORTABLE, trusted=True)
_MIN_REFERENCE_SECONDS = 30.0
_REFERENCE_SLACK = 10  # `verify` holds it to the real limits


def build(spec: Spec, cases_file: Path | None = None) -> Problem:
    """Raises `SpecError` for what the spec got wrong, and `ProblemError` for its code's faults."""
    builder = _Builder(spec, cases_file or spec.file)
    complete = builder.passed if spec.interface is Interface.ASSERTIONS else builder.answered
    cases = complete(list(builder.legal_cases()))
    if builder.faults:
        raise SpecError(builder.faults)
    return Problem(spec, tuple(cases))


def read_reference(file: Path) -> Submission:
    return read_in_folder(file, file.parent)


class _Builder:
    def __init__(self, spec: Spec, cases_file: Path) -> None:
        self.faults: list[SpecIssue] = []
        self._cases_file = cases_file
        self._spec = spec
        self._check = checker_for(spec)

    def legal_cases(self) -> Iterator[Case]:
        inputs = Inputs(self._spec)
        for case in self._spec.cases:
            if isinstance(case, Case):
                if rule := inputs.broken_rule(case.arguments):
                    self._fault(case, "input", f"breaks a rule of the problem: {rule}")
                else:
                    yield case
            elif case.generator in inputs.functions:
                packed = inputs.generate(case.generator, case.seed, **case.options)
                yield Case(
                    case.name, packed, None, case.group, case.hidden, False, case.line, case.path
                )
            else:
                hint = suggestion(case.generator, inputs.functions)
                self._fault(case, "generate", f"inputs.py has no '{case.generator}'{hint}")

    def answered(self, cases: list[Case]) -> list[Case]:
        if cases and self._spec.reference:
            with read_log() as log, Sandbox(REFERENCE_POLICY) as sandbox:
                reference = reference_program(self._spec, sandbox, log)
                cases = [
                    self._agreed(case, reference.run(sandbox, case.packed_input).outcome)
                    for case in cases
                ]
        else:
            self._check_stored(cases)
        for case in cases:
            if not _fits_the_output_limit(self._spec, case.expected):
                self._fault(case, "output", "no solution could return it: raise limits.output")
        return cases

    def passed(self, cases: list[Case]) -> list[Case]:
        """Tests have no answers to work out, but the reference must pass each."""
        if cases and self._spec.reference:
            with read_log() as log, Sandbox(REFERENCE_POLICY) as sandbox:
                reference = reference_program(self._spec, sandbox, log)
                for case in cases:
                    run = reference.run(sandbox, case.packed_input)
                    if isinstance(failure := run.outcome, Failure):
                        what = f"on {_described(case)}: {failure.message}"
                        raise _blame(self._spec, what, failure.traceback)
                    if run.ruling and run.ruling.verdict.is_failure:
                        self._fault(case, "test", f"with reference.py, {run.ruling.message}")
        return cases

    def _check_stored(self, cases: list[Case]) -> None:
        """With no reference, the answers can still be held to the checker and to each other."""
        first_with: dict[bytes, Case] = {}
        for case in cases:
            twin = first_with.setdefault(case.packed_input, case)
            if objection := self._objection(case, case.expected):
                self._fault(case, "output", f"the problem's checker rejects it: {objection}")
            elif twin is not case and self._objection(case, twin.expected):
                cause = f"case '{twin.name}' has the same input, but wants {brief(twin.expected)}"
                self._fault(case, "output", cause)

    def _agreed(self, case: Case, outcome: Returned | Failure) -> Case:
        solved = reference_answer(self._spec, case, outcome)
        answer = solved.expected
        if objection := self._objection(solved, answer):
            cause = f"the problem's checker rejects its answer to {_described(case)}: {objection}"
            raise _blame(self._spec, cause)
        if case.packed_output is None:
            return solved
        if objection := self._objection(solved, case.expected):
            spec = self._spec
            cause = f"is {brief(case.expected)}, but {spec.reference_name} answers {brief(answer)}"
            is_called = spec.interface is Interface.CALL
            is_plain = is_called and spec.checker in (Checker.EXACT, Checker.TOLERANCE)
            self._fault(case, "output", cause if is_plain else f"{cause} ({objection})")
            return solved
        return case

    def _objection(self, case: Case, answer: Any) -> str:
        try:
            self._check(case, answer)
        except (Rejected, BeatsReference, ProblemError) as error:
            if isinstance(error, ProblemError) and self._spec.checker is not Checker.PATHS:
                raise
            return str(error) or type(error).__name__
        return ""

    def _fault(self, case: Case | GeneratedCase, key: str, cause: str) -> None:
        self.faults.append(
            SpecIssue(shown(self._cases_file), case.line, f"{case.path}.{key}", cause)
        )


def _fits_the_output_limit(spec: Spec, answer: Any) -> bool:
    if spec.interface is Interface.STREAMS:
        return len(to_bytes(answer)) <= spec.limits.output
    try:
        wire.encode(answer, spec.limits.output)
    except wire.TooLarge:
        return False
    return True


def reference_program(spec: Spec, sandbox: Sandbox, log: str = "") -> Program:
    limits = Limits(
        max(_MIN_REFERENCE_SECONDS, spec.limits.time * _REFERENCE_SLACK),
        spec.limits.memory * _REFERENCE_SLACK,
        max(Limits.output, spec.limits.output * 2),
    )
    submission = replace(read_reference(spec.file.with_name(spec.reference_name)), read_log=log)
    try:
        return program_for(sandbox, replace(spec, limits=limits), submission)
    except Unloadable as error:
        raise _blame(spec, error.failure.message, error.failure.traceback) from None


def reference_answer(spec: Spec, case: Case, outcome: Returned | Failure) -> Case:
    """The case, with what the reference made of it as its expected answer."""
    if isinstance(outcome, Failure):
        raise _blame(spec, f"on {_described(case)}: {outcome.message}", outcome.traceback)
    try:
        answer = pack(fitted(spec, outcome.value, case)[0])
    except (Rejected, ValueError) as error:
        raise _blame(spec, f"on {_described(case)}: {error}") from None
    return replace(case, packed_output=answer)


def _described(case: Case) -> str:
    if case.line:
        return f"case '{case.name}'"
    return f"the input {brief(case.arguments, 200)}, which `validate` and `bounds` let through"


def _blame(spec: Spec, what: str, traceback: str = "") -> ProblemError:
    file = shown(spec.file.with_name(spec.reference_name))
    return ProblemError(f"{file}: {what}\n{traceback}".rstrip())
