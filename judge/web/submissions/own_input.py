"""The expected answer for an input that a user typed."""

from dataclasses import replace
from typing import NamedTuple

from judge.engine.inputs import Inputs
from judge.engine.reference import reference_answer, reference_policy, reference_program
from judge.errors import JudgeError
from judge.formats.native.own_input import read_own_input
from judge.model.problem import Problem
from judge.sandbox.sandbox import Sandbox
from judge.web.submissions.models import Submission


class Expected(NamedTuple):
    packed: bytes | None
    why_none: str = ""


def with_own_input(problem: Problem, submission: Submission, expected: bytes | None) -> Problem:
    """Return the problem with only that input. None of its code is trusted with a user's data."""
    case = replace(read_own_input(problem, submission.own_input), packed_output=expected)
    return replace(problem.with_cases([case]), is_trusted=False)


def expected_for(problem: Problem, submission: Submission) -> Expected:
    """Ask the reference, but only in practice: where marks are given, it would solve the task."""
    if submission.task_id:
        return Expected(None, "the right answer is not shown in an assignment or a contest")
    if not problem.reference:
        return Expected(None, "this problem has no reference solution to give the right answer")
    problem = with_own_input(problem, submission, None)
    [case] = problem.cases
    try:
        if rule := Inputs(problem).broken_rule(case.arguments):
            return Expected(None, f"this input breaks a rule of the problem: {rule}")
        with Sandbox(reference_policy(problem)) as sandbox:
            [run] = reference_program(problem, sandbox).run(sandbox, [case])
        if (solved := reference_answer(problem, case, run.outcome)).options == case.options:
            return Expected(solved.packed_output)
    except JudgeError:
        pass  # its message would quote the reference
    return Expected(None, "the reference solution gives no answer for this input")
