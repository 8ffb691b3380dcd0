"""Picks the kind of program that a problem wants of a submission."""

from judge.grading.programs.calls import CallProgram, dialect_of, entry_of
from judge.grading.programs.program import Program
from judge.loading.submission import Submission
from judge.sandbox.sandbox import Sandbox
from judge.spec.model import Interface, Spec


def program_for(
    sandbox: Sandbox,
    spec: Spec,
    submission: Submission,
    time_scale: float = 1.0,
    banned: tuple[str, ...] = (),
) -> Program:
    if spec.interface in (Interface.STREAMS, Interface.INTERACTIVE):
        from judge.grading.programs.executables import executable_for
        from judge.grading.programs.streams import StreamProgram

        dialect = dialect_of(spec)
        if spec.package and spec.jury:
            from judge.grading.packages.admission import admitted, dialect_in

            submission = admitted(submission, spec.package, spec.jury.constants)
            dialect = dialect_in(spec.package.version, submission)
        executable = executable_for(sandbox, submission, banned, dialect)
        if not (spec.jury and spec.jury.output_validators):
            return StreamProgram(executable, spec.limits, time_scale)
        from judge.grading.jury.interaction import InteractiveProgram
        from judge.grading.jury.outputs import ValidatedProgram

        kind = ValidatedProgram if spec.interface is Interface.STREAMS else InteractiveProgram
        return kind(sandbox, executable, spec.jury, spec.limits, time_scale)
    if spec.interface is Interface.ASSERTIONS:
        from judge.grading.programs.assertions import AssertionProgram

        return AssertionProgram(sandbox, spec, submission, time_scale, banned)
    entry = entry_of(spec)._replace(banned=banned)
    return CallProgram(sandbox, submission, entry, spec.limits, time_scale)
