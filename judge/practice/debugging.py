"""Debugs one case. It is loaded and checked as always, but runs unconfined and with no limits."""

from collections.abc import Callable

from judge.engine.case import CaseJudge
from judge.engine.collector import ResultCollector
from judge.engine.pool import policy_for
from judge.engine.solutions import SolutionFile, source_text
from judge.errors import UsageError
from judge.model.job import Job, JudgeOptions
from judge.model.problem import Problem
from judge.model.results import Result
from judge.model.runs import LoadError
from judge.programs.python_debug import run_under_debugger
from judge.sandbox.sandbox import Sandbox
from judge.verdicts import Verdict


def case_to_debug(problem: Problem, judge: Callable[[], Result], *, reveal: bool) -> str:
    """Return the name of the only case, or else of the smallest failure that `judge` shows."""
    case, *others = problem.cases
    if not others:
        if case.hidden and not reveal:
            raise UsageError(f"case '{case.name}' is hidden: debugging it needs --reveal")
        return case.name
    if evidence := (result := judge())._evidence:
        return evidence.case.name
    if result.verdict is Verdict.AC:
        raise UsageError("every case passes: name the one to debug with --case")
    raise UsageError(f"no failing case can be debugged: {result.verdict}, {result.message}")


def debug(
    problem: Problem, file: SolutionFile, isolation: str, *, reveal: bool, for_page: bool
) -> Result | None:
    """Return the result on the problem's one case, or None if the user quit before the end."""
    collector = ResultCollector(job := Job(problem, file.read(), JudgeOptions(keep_passes=True)))
    with Sandbox(policy_for(isolation, [problem], [file.path])) as sandbox:
        try:
            notes, run = run_under_debugger(sandbox, job)
        except LoadError as error:
            collector.fail_to_load(error.failure)
        except (EOFError, BrokenPipeError):
            return None
        else:
            collector.start(notes)
            collector.add(0, CaseJudge(problem).judge(sandbox, problem.cases[0], run))
    record, source = collector.future.result(), source_text(file.read) if for_page else None
    return record.result(
        problem, file.author, str(file.path), reveal=reveal, show_passes=True, source=source
    )
