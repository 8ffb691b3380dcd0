"""A package's input validators, which say whether a case's input keeps to the statement."""

from collections.abc import Iterator
from dataclasses import astuple
from functools import partial
from pathlib import Path

from judge.checkers.checker import checker_for
from judge.checkers.external import (
    ACCEPTS,
    BuiltValidator,
    build_validator,
    last_reply,
    validator_sandbox,
)
from judge.errors import ProblemError
from judge.formats.findings import Finding, Status
from judge.formats.kattis.folder import filled_in
from judge.formats.kattis.model import Package, ValidatorTest
from judge.formats.kattis.programs import Unsupported, read_validator, title_of
from judge.languages.executable import Finished, execute
from judge.languages.running import retrying
from judge.languages.toolchain import BrokenToolchain, MissingToolchain
from judge.model.cases import Case
from judge.model.checking import Validator
from judge.model.problem import Problem
from judge.model.submission import Submission
from judge.sandbox.policy import Limits
from judge.sandbox.sandbox import Sandbox
from judge.text import count, to_bytes, to_text
from judge.verdicts import Verdict

# The format sets no limits for an input validator. The time is what problemtools allows.
_LEAST_LIMITS = Limits(time=1000.0, memory=2048 << 20, output=64 << 20)
_MOST_LISTED = 5
_ROLE = "input validator"
_GRAMMAR = "grammar.ctd"
# checktestdata turns a grammar into Python, so it runs in a box like any other validator.
_CHECKTESTDATA = f"""\
import sys
from checktestdata.pyctd import main

sys.argv[1:] = ["{_GRAMMAR}"]
try:
    main()
except SystemExit as ending:
    if ending.code:
        raise
sys.exit({ACCEPTS})
""".encode()


class InputValidators:
    """A package's built input validators. `skipped` and `broken` say why others are missing."""

    def __init__(self, sandbox: Sandbox, package: Package) -> None:
        self.skipped: list[str] = []
        self.broken: list[str] = []
        self._sandbox, self._arguments = sandbox, package.input_arguments
        self._limits = Limits(*map(max, astuple(_LEAST_LIMITS), astuple(package.validator_limits)))
        self._validators: dict[int, BuiltValidator] = {}
        for place, path in enumerate(package.input_validators):
            try:
                self._validators[place] = build_validator(sandbox, _read(package, path))
            except Unsupported as error:
                self.skipped.append(str(error))
            except (MissingToolchain, BrokenToolchain) as error:
                self.skipped.append(f"the {_ROLE} {path.name} cannot be run: {error}")
            except ProblemError as error:
                self.broken.append(str(error))

    def objections(self, case: Case) -> list[str]:
        """Return a message for each validator that does not accept the case's input."""
        found = []
        for place, validator in self._validators.items():
            ran = retrying(partial(self._run, validator, place, case))
            if ran.status != ACCEPTS:
                found.append(f"{validator.title} does not accept it: {_reason(ran)}")
        return found

    def _run(self, validator: BuiltValidator, place: int, case: Case) -> Finished:
        return execute(
            validator_sandbox(self._sandbox),
            validator.executable,
            self._limits,
            stdin=to_bytes(case.arguments[0]),
            arguments=(*self._arguments[case.name][place], *case.options.arguments),
            files=(*validator.files, *case.options.read_files()),
        )


def _read(package: Package, path: Path) -> Validator:
    title = title_of(path, _ROLE)
    if path.suffix == ".viva":
        raise Unsupported(f"{title} is a VIVA file, and those are not supported")
    if path.suffix != ".ctd" or path.is_dir():
        return read_validator(path, title, package.constants, package.is_legacy)
    grammar = {_GRAMMAR: filled_in(path, package.constants)}
    return Validator(title, Submission("runner.py", _CHECKTESTDATA, data=grammar))


def _reason(ran: Finished) -> str:
    how = ran.failure.message if ran.failure else "exited with status 0"
    said = last_reply(ran.stderr or ran.stdout)
    return f"{said} ({how})" if said else how


def validator_findings(package: Package, sandbox: Sandbox) -> Iterator[Finding]:
    problem = package.problem
    outputs = [test for test in package.validator_tests if test.output]
    illegal = [test.case for test in package.validator_tests if not test.output]
    legal = {case.name: case for case in (*problem.cases, *(test.case for test in outputs))}
    yield from _inputs(sandbox, package, list(legal.values()), illegal)
    if outputs:
        try:
            yield from _outputs(sandbox, problem, outputs)
        except ProblemError as error:
            yield Finding("outputs", Status.BROKEN, str(error))


def _inputs(
    sandbox: Sandbox, package: Package, legal: list[Case], illegal: list[Case]
) -> Iterator[Finding]:
    validators = InputValidators(sandbox, package)
    yield from (Finding("inputs", Status.BROKEN, cause) for cause in validators.broken)
    yield from (Finding("not run", Status.SOUND, cause, True) for cause in validators.skipped)
    working = len(package.input_validators) - len(validators.broken) - len(validators.skipped)
    if not package.input_validators:
        yield Finding("inputs", Status.UNSOUND, "there is no input validator")
    if not working:
        return
    faults = [f"{case.name}: {cause}" for case in legal for cause in validators.objections(case)]
    proof = f"{count(len(legal), 'input')} accepted by {count(working, 'validator')}"
    if illegal and working < len(package.input_validators):
        yield Finding("not run", Status.SOUND, "invalid_input, which needs every validator", True)
    elif illegal:
        passed = (case for case in illegal if not validators.objections(case))
        faults += [f"{case.name}: no input validator rejects it" for case in passed]
        proof += f", and {len(illegal)} invalid rejected"
    yield _summed_up("inputs", faults, proof)


def _outputs(sandbox: Sandbox, problem: Problem, tests: list[ValidatorTest]) -> Iterator[Finding]:
    checker, faults = checker_for(problem), []
    for case, file, is_valid in tests:
        assert file
        result = checker.check(sandbox, case, to_text(file.read_bytes()))
        if result.verdict is Verdict.JE:
            raise ProblemError(f"on {case.name}: {result.message}")
        if is_valid != (result.verdict is Verdict.AC):
            got = f"is rejected: {result.message}" if is_valid else "is accepted"
            faults.append(f"{case.name}{file.suffix} {got}")
    yield _summed_up("outputs", faults, f"{count(len(tests), 'output')} judged as the package says")


def _summed_up(check: str, faults: list[str], proof: str) -> Finding:
    more = [f"and {len(faults) - _MOST_LISTED} more"] * (len(faults) > _MOST_LISTED)
    listed = "\n".join([*faults[:_MOST_LISTED], *more])
    return Finding(check, Status.UNSOUND if faults else Status.SOUND, listed or proof)
