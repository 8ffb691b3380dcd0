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
from judge.model.job import Job, JudgeOptions
from judge.model.problem import Problem
from judge.model.record import Record
from judge.model.results import CaseResult, Result
from judge.sandbox.policy import Policy
from judge.standings.points import Unmatched
from judge.verdicts import Verdict

_AUTHOR = "submission"
_Records = dict[str, list[tuple[Problem, Record]]]  # by problem: on its visible and hidden cases


class AutogradedProblem(NamedTuple):
    problem: Problem
    file: str | None
    cases: tuple[CaseResult, ...]  # all of them, redacted, in the problem's order
    shown: Result | None  # on the visible cases alone


def autograder_policy(problems: Sequence[Problem] = (), private: Sequence[Path] = ()) -> Policy:
    return policy_for("auto", problems, private=private)._replace(unprivileged=True)


def mark_submission(
    folder: Path, problems: Sequence[Problem], options: JudgeOptions, private: Sequence[Path]
) -> tuple[list[AutogradedProblem], list[Unmatched]]:
    """Return the marks and the unused files. Raise `JudgeError` if the judge fails on any case."""
    with tempfile.TemporaryDirectory(prefix="judge-") as course:
        home = Path(course, _AUTHOR)  # a class of one, so that files are matched as for any class
        shutil.copytree(folder, home, symlinks=True)
        students = [Student(_AUTHOR, _AUTHOR)]
        with open_intake(Path(course), problems, named=True, students=students) as intake:
            code = {attempt.problem: read_or_fault(read) for attempt, read in intake.hand_ins}
            policy, records = autograder_policy(problems, (*private, *intake.folders)), _Records()
            # Without Landlock a solution can leave a hidden input in /tmp, for another case to
            # print. So all that a student will read is made before any hidden case is run.
            for hidden in (False, True):
                parts = (p.with_cases(c for c in p.cases if c.hidden == hidden) for p in problems)
                jobs = [Job(p, code[p.id], options) for p in parts if p.cases and p.id in code]
                # One core: a container sees its host's cores, but has the memory for few boxes.
                for job, record in zip(jobs, judge_locally(jobs, policy, cores=1), strict=True):
                    records.setdefault(job.problem.id, []).append((job.problem, record))
    files = {each.problem: each.file.removeprefix(f"{home}/") for each, _ in intake.hand_ins}
    unused = [Unmatched(u.file.removeprefix(f"{home}/"), u.reason) for u in intake.unmatched]
    return [_marked(problem, files.get(problem.id), records) for problem in problems], unused


def _marked(problem: Problem, file: str | None, records: _Records) -> AutogradedProblem:
    cases = {c.name: CaseResult(c.name, Verdict.MISSING, hidden=c.hidden) for c in problem.cases}
    shown = None
    for part, record in records.get(problem.id, ()):
        if record.verdict is Verdict.JE:
            raise JudgeError(f"no mark for {problem.id}: {record.redacted(reveal=True).message}")
        result = record.result(part, _AUTHOR, file or "")
        shown = shown if part.cases[0].hidden else result
        cases |= {case.name: case for case in result.cases}
        if record.load_failure:  # its cases were skipped, which would tell the student nothing
            cases |= {case.name: replace(case, verdict=record.verdict) for case in result.cases}
    return AutogradedProblem(problem, file, tuple(cases.values()), shown)
