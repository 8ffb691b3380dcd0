"""Holds a package's inputs to its input validators, and its validators to its own tests of them."""

from collections.abc import Iterator

from judge.errors import ProblemError
from judge.grading.jury.inputs import InputValidators
from judge.grading.jury.outputs import OutputValidators
from judge.grading.marking import Marker
from judge.grading.problem import Problem
from judge.grading.programs.program import Run
from judge.grading.verification import Finding, Status
from judge.loading.protocol import Returned
from judge.sandbox.sandbox import Sandbox
from judge.spec.model import Case, Jury, Spec
from judge.spec.package import Probe
from judge.text import count, to_text
from judge.verdicts import Verdict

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
    sandbox: Sandbox, jury: Jury, legal: list[Case], illegal: list[Case]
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


def _outputs(sandbox: Sandbox, spec: Spec, jury: Jury, probes: list[Probe]) -> Iterator[Finding]:
    validators = OutputValidators(sandbox, jury) if jury.output_validators else None
    marker, faults = Marker(spec), []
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
