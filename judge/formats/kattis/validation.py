"""A package's input validators, which say whether a case's input keeps to the statement."""

from collections.abc import Iterator
from dataclasses import astuple
from functools import partial
from pathlib import Path

from judge.checkers.external import OutputValidators, gist
from judge.checkers.validators import (
    ACCEPTS,
    Unsupported,
    Validator,
    build_validator,
    read_files,
    validator_sandbox,
)
from judge.engine.case import CaseJudge
from judge.errors import ProblemError
from judge.formats.kattis.model import ValidatorTest
from judge.formats.native.verify import Finding, Status
from judge.languages.executable import Finished, executable_for, execute
from judge.languages.python.client import Returned
from judge.languages.sources import Submission
from judge.languages.toolchain import BrokenToolchain, MissingToolchain
from judge.model.problem import Problem
from judge.model.spec import Case, Spec, Validators
from judge.programs.program import Run, retrying
from judge.programs.stdio import files_of
from judge.sandbox.policy import Limits
from judge.sandbox.sandbox import Sandbox
from judge.text import count, to_bytes, to_text
from judge.verdicts import Verdict

# The format sets none for an input validator. The time is what problemtools allows.
_LEAST_LIMITS = Limits(time=1000.0, memory=2048 << 20, output=64 << 20)
_ROLE = "input validator"
_GRAMMAR = "grammar.ctd"
# It runs in a box, like any other validator: the package turns a grammar into Python.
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
    """One that cannot be run is named in `skipped`, or in `broken` if the package is at fault."""

    def __init__(self, sandbox: Sandbox, jury: Validators) -> None:
        self.skipped: list[str] = []
        self.broken: list[str] = []
        self._sandbox = sandbox
        self._limits = Limits(*map(max, astuple(_LEAST_LIMITS), astuple(jury.limits)))
        self._members: dict[int, Validator] = {}
        for place, path in enumerate(jury.input_validators):
            try:
                self._members[place] = _member(sandbox, jury, path)
            except Unsupported as error:
                self.skipped.append(str(error))
            except (MissingToolchain, BrokenToolchain) as error:
                self.skipped.append(f"the {_ROLE} {path.name} cannot be run: {error}")
            except ProblemError as error:
                self.broken.append(str(error))

    def objections(self, case: Case) -> list[str]:
        """One for each validator that does not confirm the input."""
        found = []
        for place, member in self._members.items():
            ran = retrying(partial(self._run, member, place, case))
            if ran.status != ACCEPTS:
                found.append(f"{member.title} does not accept it: {_reason(ran)}")
        return found

    def _run(self, member: Validator, place: int, case: Case) -> Finished:
        terms = case.terms
        own = terms.input_validator_arguments[place] if terms.input_validator_arguments else ()
        return execute(
            validator_sandbox(self._sandbox),
            member.executable,
            self._limits,
            stdin=to_bytes(case.arguments[0]),
            arguments=(*own, *terms.arguments),
            files=(*member.files, *files_of(terms)),
        )


def _member(sandbox: Sandbox, jury: Validators, path: Path) -> Validator:
    title = f"the {_ROLE} {path.name}"
    if path.suffix == ".viva":
        raise Unsupported(f"{title} is a VIVA file, and those are not supported")
    if path.suffix != ".ctd" or path.is_dir():
        return build_validator(sandbox, jury, path, _ROLE)
    runner = executable_for(validator_sandbox(sandbox), Submission("runner.py", _CHECKTESTDATA))
    return Validator(title, runner, ((_GRAMMAR, read_files(path, title, jury)[path.name]),))


def _reason(ran: Finished) -> str:
    how = ran.failure.message if ran.failure else "exited with status 0"
    said = gist(ran.stderr or ran.stdout)
    return f"{said} ({how})" if said else how


_MOST_LISTED = 5


def validator_findings(problem: Problem, sandbox: Sandbox) -> Iterator[Finding]:
    spec = problem.spec
    assert spec.jury
    assert spec.package
    outputs = [probe for probe in spec.package.probes if probe.output]
    illegal = [probe.case for probe in spec.package.probes if not probe.output]
    legal = {case.name: case for case in (*problem.cases, *(probe.case for probe in outputs))}
    yield from _inputs(sandbox, spec.jury, list(legal.values()), illegal)
    if outputs:
        try:
            yield from _outputs(sandbox, spec, spec.jury, outputs)
        except ProblemError as error:
            yield Finding("outputs", Status.BROKEN, str(error))


def _inputs(
    sandbox: Sandbox, jury: Validators, legal: list[Case], illegal: list[Case]
) -> Iterator[Finding]:
    validators = InputValidators(sandbox, jury)
    yield from (Finding("inputs", Status.BROKEN, cause) for cause in validators.broken)
    yield from (Finding("not run", Status.SOUND, cause, True) for cause in validators.skipped)
    working = len(jury.input_validators) - len(validators.broken) - len(validators.skipped)
    if not jury.input_validators:
        yield Finding("inputs", Status.UNSOUND, "there is no input validator")
    if not working:
        return
    faults = [f"{case.name}: {cause}" for case in legal for cause in validators.objections(case)]
    proof = f"{count(len(legal), 'input')} accepted by {count(working, 'validator')}"
    if illegal and working < len(jury.input_validators):
        yield Finding("not run", Status.SOUND, "invalid_input, which needs every validator", True)
    elif illegal:
        passed = (case for case in illegal if not validators.objections(case))
        faults += [f"{case.name}: no input validator rejects it" for case in passed]
        proof += f", and {len(illegal)} invalid rejected"
    yield _summed_up("inputs", faults, proof)


def _outputs(
    sandbox: Sandbox, spec: Spec, jury: Validators, probes: list[ValidatorTest]
) -> Iterator[Finding]:
    validators = OutputValidators(sandbox, jury) if jury.output_validators else None
    marker, faults = CaseJudge(spec), []
    for case, file, is_valid in probes:
        assert file
        output = file.read_bytes()
        ruling = validators.rule(sandbox, case, output) if validators else None
        result = marker.mark(case, Run(Returned(to_text(output), {}), ruling=ruling)).result
        if result.verdict is Verdict.JE:
            raise ProblemError(f"on {case.name}: {result.message}")
        if is_valid != (result.verdict is Verdict.AC):
            got = f"is rejected: {result.message}" if is_valid else "is accepted"
            faults.append(f"{case.name}{file.suffix} {got}")
    yield _summed_up(
        "outputs", faults, f"{count(len(probes), 'output')} judged as the package says"
    )


def _summed_up(check: str, faults: list[str], proof: str) -> Finding:
    more = [f"and {len(faults) - _MOST_LISTED} more"] * (len(faults) > _MOST_LISTED)
    listed = "\n".join([*faults[:_MOST_LISTED], *more])
    return Finding(check, Status.UNSOUND if faults else Status.SOUND, listed or proof)
