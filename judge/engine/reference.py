"""Runs a problem's reference solution, whose answers are the expected ones."""

from dataclasses import replace

from judge.checkers.checker import coerce_answer
from judge.engine.pool import policy_for
from judge.errors import ProblemError
from judge.languages.sources import read_in_folder, read_lone
from judge.model.cases import Case, pack
from judge.model.console import Session
from judge.model.interfaces import TestFiles
from judge.model.problem import Problem
from judge.model.runs import Failure, LoadError, Returned
from judge.model.submission import Submission
from judge.programs.prepare import prepare
from judge.programs.program import Program
from judge.programs.python_call import hosts_for
from judge.sandbox.policy import UNTRUSTED_LIMITS, Isolation, Limits, Policy
from judge.sandbox.sandbox import Sandbox
from judge.text import brief, shown
from judge.verdicts import Rejected

# A trusted problem's reference gets a box only for the loader, the deep stack and the limits.
REFERENCE_POLICY = Policy(hosts_for(), Isolation.PORTABLE, trusted=True)
_MIN_SECONDS = 30.0
_SLACK = 10  # `verify` holds it to the real limits


def reference_policy(problem: Problem) -> Policy:
    """Return the policy under which a problem's reference runs."""
    # Any test file is a problem, so what lies beside one need not have been read as trusted code.
    if problem.is_trusted and not isinstance(problem.interface, TestFiles):
        return REFERENCE_POLICY
    return policy_for(Isolation.AUTO, [problem])


def read_reference(problem: Problem) -> Submission:
    assert problem.reference
    if tested := problem.interface.modules:  # the files beside it are the tests' data
        return read_lone(problem.reference, (), tested, problem.boundary)
    return read_in_folder(problem.reference, problem.reference.parent)


def reference_program(
    problem: Problem, sandbox: Sandbox, *, read_log: str = "", timed: bool = False
) -> Program:
    """Prepare the reference under generous limits, or raise `ProblemError`."""
    limits = Limits(
        max(_MIN_SECONDS, problem.limits.time * _SLACK),
        problem.limits.memory * _SLACK,
        max(Limits.output, problem.limits.output * 2),
    )
    submission = replace(read_reference(problem), read_log=read_log)
    if not problem.is_trusted:
        from judge.languages.python.toolkit import with_toolkit

        submission = with_toolkit(submission)
        limits = replace(limits, memory=min(limits.memory, UNTRUSTED_LIMITS.memory))
    generous = replace(problem.with_languages(()), limits=limits)
    try:
        return prepare(sandbox, generous, submission, timed=timed)
    except LoadError as error:
        raise reference_error(problem, error.message, error.failure.traceback) from None


def reference_answer(problem: Problem, case: Case, outcome: Returned | Failure) -> Case:
    """Return the case with the reference's answer as its expected one."""
    if isinstance(outcome, Failure):
        raise reference_error(problem, f"on {_named(case)}: {outcome.message}", outcome.traceback)
    try:
        answer = pack(coerce_answer(problem, outcome.value, case)[0])
    except (Rejected, ValueError) as error:
        raise reference_error(problem, f"on {_named(case)}: {error}") from None
    options = case.options
    if options.writes and (session := Session.of(outcome.value)):
        written = dict(session.files)
        writes = ((name, written.get(name) if it is None else it) for name, it in options.writes)
        options = options._replace(writes=tuple(writes))
    return replace(case, packed_output=answer, options=options)


def reference_error(problem: Problem, what: str, traceback: str = "") -> ProblemError:
    assert problem.reference
    return ProblemError(f"{shown(problem.reference)}: {what}\n{traceback}".rstrip())


def _named(case: Case) -> str:
    if case.line:
        return f"case '{case.name}'"
    return f"the input {brief(case.arguments, 200)}, which `validate` and `bounds` let through"
