"""Marks one student's files inside a Gradescope autograder, as `judge grade` would."""

import json
import re
import shutil
import tempfile
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from judge.classroom import steps
from judge.classroom.assignment import Assignment, HandMark
from judge.classroom.intake.opening import open_intake
from judge.classroom.model import Attempt, Student
from judge.engine.local import judge_locally
from judge.engine.pool import policy_for
from judge.engine.review import review_all
from judge.engine.solutions import read_or_fault
from judge.errors import JudgeError
from judge.model.job import Job, JudgeOptions
from judge.model.problem import Problem
from judge.model.results import CaseResult, Record, Result
from judge.sandbox.policy import Policy
from judge.standings.points import NOT_HANDED_IN, NOTHING_FITS, Unmatched, missing
from judge.verdicts import Verdict

ATTEMPT = Attempt("submission", "", "")  # one whose time does not matter

_Parts = list[tuple[Problem, Record]]  # a problem's visible cases, and then its hidden ones


class AutogradedProblem(NamedTuple):
    problem: Problem
    mark: Result  # with its steps, of which those for rubric items add nothing
    cases: tuple[CaseResult, ...]  # in the problem's order, and not redacted
    shown: Result | None  # on the visible cases alone


def autograder_policy(problems: Sequence[Problem] = (), private: Sequence[Path] = ()) -> Policy:
    return policy_for("auto", problems, private=private)._replace(unprivileged=True)


def read_attempt(file: Path, assignment: Assignment) -> Attempt:
    """Return when the work of submission_metadata.json came, and its authors' latest extension."""
    try:
        about = json.loads(file.read_bytes())
        time, usual = _time(about["created_at"]), _due(about)
        users = about.get("users") or ()
        extension = max(
            filter(None, (_extension(u, assignment, usual) for u in users)), default=None
        )
    except (OSError, ValueError, LookupError, TypeError, AttributeError) as error:
        raise JudgeError(f"no mark, as {file} gives no time of handing in: {error!r}") from None
    is_late = time > usual if usual else None
    return ATTEMPT._replace(time=time, is_marked_late=is_late, extension=extension)


def _extension(user: Any, assignment: Assignment, usual: datetime | None) -> datetime | None:
    """Return a user's own deadline. Her `id` is Gradescope's, which no assignment file knows."""
    names = {_spelling(user.get(key) or "") for key in ("email", "sid", "name")}
    if granted := [it.deadline for it in assignment.extensions if _spelling(it.author) in names]:
        return max(granted)
    own = _due(user)
    return own if own and usual and own > usual else None


def _spelling(name: object) -> str:
    """Spell a name, an id or an address so that `King, Ada` equals `ada king`."""
    return " ".join(sorted(re.findall(r"[^\s,]+", str(name).casefold())))


def _due(holder: Any) -> datetime | None:
    due = (holder.get("assignment") or {}).get("due_date")
    return _time(due) if due else None


def _time(text: str) -> datetime:
    if not (time := datetime.fromisoformat(text)).tzinfo:
        raise ValueError(f"{text} has no offset")
    return time


def mark_submission(
    folder: Path,
    problems: Sequence[Problem],
    assignment: Assignment,
    attempt: Attempt,
    options: JudgeOptions,
    private: Sequence[Path],
) -> tuple[list[AutogradedProblem], list[Unmatched]]:
    """Return the marks and the unused files. Raise `JudgeError` if any problem can get no mark."""
    author, parts = attempt.author, {problem.id: _Parts() for problem in problems}
    with tempfile.TemporaryDirectory(prefix="judge-") as course:
        home = Path(course, author)  # a class of one, so that files are matched as for any class
        shutil.copytree(folder, home, symlinks=True)
        students = [Student(author, author)]
        with open_intake(Path(course), problems, named=True, students=students) as intake:
            code = {each.problem: read_or_fault(read) for each, read in intake.hand_ins}
            policy = autograder_policy(problems, (*private, *intake.folders))

            def job(problem: Problem) -> Job:
                banned = assignment.banned_in(problem.id, code[problem.id].name)
                return Job(problem, code[problem.id], options._replace(banned=banned))

            # Without Landlock a solution can leave a hidden input in /tmp, for another case to
            # print. So all that a student will read is made before any hidden case is run.
            for hidden in (False, True):
                halves = (p.with_cases(c for c in p.cases if c.hidden == hidden) for p in problems)
                jobs = [job(half) for half in halves if half.cases and half.id in code]
                # One core: a container sees its host's cores, but has the memory for few boxes.
                for done, record in zip(jobs, judge_locally(jobs, policy, cores=1), strict=True):
                    parts[done.problem.id].append((done.problem, record))
    files = {each.problem: each.file.removeprefix(f"{home}/") for each, _ in intake.hand_ins}
    unused = [Unmatched(u.file.removeprefix(f"{home}/"), u.reason) for u in intake.unmatched]
    # People give these points on Gradescope. They still count towards a penalty `of: maximum`.
    items = ((author, task.id, item.name) for task in assignment.tasks for item in task.rubric)
    assignment, marks = replace(assignment, hand_marks=dict.fromkeys(items, HandMark(0))), []
    for problem in problems:
        record, shown = _joined(problem, parts[problem.id]), None
        result = missing(problem, author, NOTHING_FITS if files or unused else NOT_HANDED_IN)
        if file := files.get(problem.id):
            result, (first, its) = record.result(problem, author, file), parts[problem.id][0]
            shown = None if first.cases[0].hidden else its.result(first, author, file)
        if steps.needs_review(assignment, result):
            [review] = review_all([partial(job, problem)], policy, cores=1)
            result = replace(result, review=review)
        if (mark := steps.mark(assignment, attempt, result)).score is None:
            cause = mark.message if mark.verdict is Verdict.JE else mark.adjustments[-1].reason
            raise JudgeError(f"no mark for {problem.id}: {cause}")
        marks.append(AutogradedProblem(problem, mark, record.cases, shown))
    return marks, unused


def _joined(problem: Problem, parts: _Parts) -> Record:
    """Return one record of all the cases. With no part, each case is missing."""
    cases = {c.name: CaseResult(c.name, Verdict.MISSING, hidden=c.hidden) for c in problem.cases}
    for _, record in parts:
        if record.verdict is Verdict.JE:
            raise JudgeError(f"no mark for {problem.id}: {record.redacted(reveal=True).message}")
        cases |= {case.name: case for case in record.cases}
        if record.load_failure:  # its cases were skipped, which would tell the student nothing
            cases |= {case.name: replace(case, verdict=record.verdict) for case in record.cases}
    return Record(tuple(cases.values()), breaches=parts[0][1].breaches if parts else ())
