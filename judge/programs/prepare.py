"""Picks the kind of program that a problem wants of a submission."""

from judge.languages.sources import Submission
from judge.model.spec import Interface, Spec
from judge.programs.program import Program
from judge.programs.python_call import CallProgram, dialect_of, entry_of
from judge.sandbox.sandbox import Sandbox


def program_for(
    sandbox: Sandbox,
    spec: Spec,
    submission: Submission,
    time_scale: float = 1.0,
    banned: tuple[str, ...] = (),
) -> Program:
    if spec.interface in (Interface.STREAMS, Interface.INTERACTIVE):
        from judge.languages.executable import executable_for
        from judge.programs.stdio import StreamProgram

        dialect = dialect_of(spec)
        if spec.package and spec.jury:
            from judge.programs.admission import admitted, dialect_in

            submission = admitted(submission, spec.package, spec.jury.constants)
            dialect = dialect_in(spec.package.version, submission)
        executable = executable_for(sandbox, submission, banned, dialect)
        if not (spec.jury and spec.jury.output_validators):
            return StreamProgram(executable, spec.limits, time_scale)
        from judge.checkers.external import ValidatedProgram
        from judge.programs.interactive import InteractiveProgram

        kind = ValidatedProgram if spec.interface is Interface.STREAMS else InteractiveProgram
        return kind(sandbox, executable, spec.jury, spec.limits, time_scale)
    if spec.interface is Interface.ASSERTIONS:
        from judge.programs.tests import AssertionProgram

        return AssertionProgram(sandbox, spec, submission, time_scale, banned)
    entry = entry_of(spec)._replace(banned=banned)
    return CallProgram(sandbox, submission, entry, spec.limits, time_scale)
