"""Picks the kind of program that a problem wants of a submission."""

from judge.grading.calls import CallProgram, entry_of
from judge.grading.program import Program
from judge.loading.submission import Submission
from judge.sandbox.sandbox import Sandbox
from judge.spec.model import Spec


def program_for(
    sandbox: Sandbox,
    spec: Spec,
    submission: Submission,
    time_scale: float = 1.0,
    banned: tuple[str, ...] = (),
) -> Program:
    entry = entry_of(spec)._replace(banned=banned)
    return CallProgram(sandbox, submission, entry, spec.limits, time_scale)
