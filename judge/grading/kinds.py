"""Picks the kind of program that a problem wants of a submission."""

from judge.grading.calls import CallProgram, entry_of
from judge.grading.program import Program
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
    if spec.interface is Interface.STREAMS:
        from judge.grading.executables import executable_for
        from judge.grading.streams import StreamProgram

        executable = executable_for(sandbox, submission, banned, lenient=spec.lenient)
        return StreamProgram(executable, spec.limits, time_scale)
    entry = entry_of(spec)._replace(banned=banned)
    return CallProgram(sandbox, submission, entry, spec.limits, time_scale)
