"""Makes a submission into the kind of program that its problem wants."""

from judge.errors import JudgeError
from judge.languages.registry import PYTHON, executable_for, language_of
from judge.model.checking import External
from judge.model.interfaces import Class, Console, Function, Interactive, Stdio, TestSuite
from judge.model.problem import Problem
from judge.model.submission import Submission
from judge.programs.data_files import files_for_loading, without_own_copies
from judge.programs.program import Program
from judge.programs.python_call import CallProgram, TimedProgram, entry_of, halves_of
from judge.programs.round_trip import RoundTripProgram
from judge.sandbox.policy import Isolation
from judge.sandbox.sandbox import Sandbox


def _repaired(submission: Submission, problem: Problem) -> Submission:
    """Repair a pasted source, if the problem allows. Python is repaired as it is compiled."""
    if not problem.rules.lenient or language_of(submission.name) is PYTHON:
        return submission
    from judge.languages.repairs import repaired

    return repaired(submission)


def _require_isolation(sandbox: Sandbox, problem: Problem) -> None:
    """Refuse a weak sandbox, in whose siblings an untrusted problem's own code would run."""
    if not problem.is_trusted and sandbox.policy.isolation is not Isolation.FULL:
        raise JudgeError(f"{problem.id} is not trusted, so it is judged only under full isolation")


def prepare(
    sandbox: Sandbox,
    problem: Problem,
    submission: Submission,
    *,
    time_scale: float = 1.0,
    banned: tuple[str, ...] = (),
    timed: bool = False,
) -> Program:
    """Build a submission, or raise `LoadError`. With `timed`, each call also gives its timings."""
    if submission.fault:
        raise JudgeError(submission.fault)
    _require_isolation(sandbox, problem)
    submission = _repaired(without_own_copies(submission, problem), problem)
    if problem.rules.languages or problem.interface.takes_any_language:
        from judge.languages.admission import admitted

        submission = admitted(submission, problem.rules)
    interface, limits = problem.interface, problem.limits
    if isinstance(interface, TestSuite):
        from judge.programs.tests import tested_program

        return tested_program(sandbox, problem, submission, time_scale, banned)
    if not isinstance(interface, Stdio | Interactive):
        files, programs = files_for_loading(problem), list[Program]()
        language, kind = language_of(submission.name), TimedProgram if timed else CallProgram
        for half in halves_of(problem):
            called = half.interface
            assert isinstance(called, Function | Class)
            if language is not PYTHON and language.can_be_called:
                from judge.programs.driven import DrivenProgram

                given = limits, time_scale, files, interface
                programs.append(DrivenProgram(sandbox, submission, called, *given))
            else:
                entry = entry_of(half)._replace(banned=banned)
                programs.append(kind(sandbox, submission, entry, limits, time_scale, files, called))
        if isinstance(interface, Function) and interface.inverse:
            return RoundTripProgram(interface, *programs)
        return programs[0]
    from judge.programs.stdio import StdioProgram

    executable = executable_for(sandbox, submission, banned, problem.rules)
    if isinstance(interface, Console):
        from judge.programs.console import ConsoleProgram

        return ConsoleProgram(executable, limits, time_scale)
    if isinstance(interface, Stdio):
        return StdioProgram(executable, limits, time_scale)
    from judge.programs.interactive import InteractiveProgram

    assert isinstance(problem.checker, External)
    return InteractiveProgram(sandbox, executable, problem.checker, limits, time_scale)
