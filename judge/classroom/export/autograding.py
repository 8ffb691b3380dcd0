"""Marks one student's files inside an autograder."""

import shutil
import tempfile
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from judge.classroom.intake.opening import open_intake
from judge.classroom.model import Student
from judge.engine.local import judge_locally
from judge.engine.pool import policy_for
from judge.engine.solutions import read_or_fault
from judge.errors import JudgeError
from judge.languages.compiled import self_test
from judge.languages.registry import declared_languages
from judge.languages.toolchain import toolchain_of
from judge.model.job import Job, JudgeOptions
from judge.model.problem import Problem
from judge.model.results import CaseResult, Result
from judge.sandbox.policy import Policy
from judge.sandbox.sandbox import Sandbox
from judge.standings.points import Unmatched
from judge.verdicts import Verdict

_AUTHOR = "submission"


class AutogradedProblem(NamedTuple):
    problem: Problem
    file: str | None
    cases: tuple[CaseResult, ...]  # all of them, in the problem's order
    shown: Result | None  # on the visible cases alone


def mark_submission(
    folder: Path, problems: Sequence[Problem], rules: JudgeOptions, private: Sequence[Path]
) -> tuple[list[AutogradedProblem], list[Unmatched]]:
    """Raises `JudgeError` rather than give a mark that the judge's own failure has touched."""
    by_id = {problem.id: problem for problem in problems}
    students = [Student(_AUTHOR, _AUTHOR)]
    with tempfile.TemporaryDirectory(prefix="judge-") as course:
        home = Path(course, _AUTHOR)  # a class of one, so that files are matched as for any class
        shutil.copytree(folder, home, symlinks=True)
        with open_intake(Path(course), problems, named=True, students=students) as intake:
            last = {each.attempt.problem: each for each in intake.hand_ins}
            jobs = [Job(by_id[name], read_or_fault(last[name].read), rules) for name in last]
            files = {name: last[name].attempt.file.removeprefix(f"{home}/") for name in last}
            policy = _policy(problems, (*private, Path(course), *intake.folders))
            # Without Landlock a solution can leave a hidden input in /tmp, for another case to
            # print. So all that a student will read is made before any hidden case is run.
            shown = _judged(jobs, files, policy, hidden=False)
            hidden = _judged(jobs, files, policy, hidden=True)
    marks = [_joined(p, files.get(p.id), shown.get(p.id), hidden.get(p.id)) for p in problems]
    unused = [
        Unmatched(each.file.removeprefix(f"{home}/"), each.reason) for each in intake.unmatched
    ]
    return marks, unused


def try_languages() -> None:
    """Runs each language's self-test as a submission would be run. Raises `JudgeError`."""
    with Sandbox(_policy([], [])) as sandbox:
        for language in declared_languages():
            self_test(sandbox, toolchain_of(language))


def _policy(problems: Sequence[Problem], private: Sequence[Path]) -> Policy:
    return policy_for("auto", problems, private=private)._replace(unprivileged=True)


def _judged(
    jobs: list[Job], files: dict[str, str], policy: Policy, *, hidden: bool
) -> dict[str, Result]:
    work = [
        job._replace(problem=job.problem.with_cases(cases))
        for job in jobs
        if (cases := [case for case in job.problem.cases if case.hidden == hidden])
    ]
    # One at a time: a container sees its host's cores, but has the memory for few boxes.
    results = [
        record.result(job.problem, _AUTHOR, files[job.problem.id], reveal=True)
        for job, record in zip(work, judge_locally(work, policy, cores=1), strict=True)
    ]
    for result in results:
        if result.verdict is Verdict.JE:
            raise JudgeError(f"no mark for {result.problem}: {result.message}")
    return {result.problem: result for result in results}


def _joined(
    problem: Problem, file: str | None, shown: Result | None, hidden: Result | None
) -> AutogradedProblem:
    """Of a hidden case only the verdict is kept. Where a file did not load, that is the file's."""
    found = {case.name: _settled(case, shown) for case in shown.cases} if shown else {}
    if hidden:
        verdicts = {case.name: _settled(case, hidden).verdict for case in hidden.cases}
        found |= {name: CaseResult(name, each, hidden=True) for name, each in verdicts.items()}
    cases = (
        found.get(case.name) or CaseResult(case.name, Verdict.MISSING, hidden=case.hidden)
        for case in problem.cases
    )
    return AutogradedProblem(problem, file, tuple(cases), shown)


def _settled(case: CaseResult, result: Result) -> CaseResult:
    is_unloaded = case.verdict is Verdict.SKIP is result.cases[0].verdict
    return replace(case, verdict=result.verdict) if is_unloaded else case
