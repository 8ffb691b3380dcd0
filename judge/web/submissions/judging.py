"""Turns one judging into a job for the engine, and the engine's record into its outcome."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from judge.classroom.assignment import Scoring
from judge.engine.executor import Executor
from judge.engine.review import Reviewer
from judge.errors import message_of
from judge.model.job import Job, JudgeOptions
from judge.model.problem import Problem
from judge.model.results import CaseResult, Record, Result
from judge.model.runs import Failure
from judge.store import codec
from judge.text import printable
from judge.verdicts import Verdict
from judge.web.problems.loading import loaded
from judge.web.submissions.models import Judging, Kind, Submission
from judge.web.submissions.own_input import Expected, expected_for, with_own_input

Outcome = dict[str, Any]  # the values of a finished `Judging`'s fields
OnProgress = Callable[[list[Verdict]], object]


def posed(problem: Problem, submission: Submission, expected: bytes | None) -> Problem:
    """Return the problem with the cases that a submission asks for."""
    if submission.kind == Kind.INPUT:
        return with_own_input(problem, submission, expected)
    return problem.with_cases(problem.examples) if submission.kind == Kind.EXAMPLES else problem


def judge(judging: Judging, executor: Executor, reviewer: Reviewer, report: OnProgress) -> Outcome:
    """Judge and review, in any thread and with no query. Only the executor's errors escape."""
    submission, expected = judging.submission, Expected(None)
    try:
        problem = loaded(judging.problem)
        if submission.kind == Kind.INPUT:
            expected = expected_for(problem, submission)
        problem = posed(problem, submission, expected.packed)
        options = _options(submission)._replace(only_runs=bool(expected.why_none))
        job = Job(problem, submission.for_engine(), options)
    except Exception as error:  # a fault of the problem or of the site must never become a mark
        return judge_error(judging, message_of(error))
    verdicts = [Verdict.PENDING] * len(problem.cases)
    places = iter(range(len(verdicts)))

    def on_case(case: CaseResult) -> None:
        verdicts[next(places)] = case.verdict

    report(verdicts)
    record = executor.submit(job, on_case).result()
    record = record._replace(notes=(*filter(None, [expected.why_none]), *record.notes))
    result = record.result(problem, "", submission.name)
    has_style_points = submission.task and submission.task.style and result.score is not None
    if submission.kind == Kind.FULL and (result.verdict is Verdict.AC or has_style_points):
        result = replace(result, review=reviewer.submit(lambda: job).result())
    return _outcome(record, result) | {"digest": problem.cases_digest, "expected": expected.packed}


def judge_error(judging: Judging, cause: str) -> Outcome:
    result = Result(
        "", "", judging.submission.name, Verdict.JE, "", None, judging.problem.max_score
    )
    return _outcome(Record((), load_failure=Failure(Verdict.JE, cause)), result)


def _options(submission: Submission) -> JudgeOptions:
    """Judge as `judge grade` does where each case earns points, and else as `judge run` does."""
    if submission.kind != Kind.FULL:
        return JudgeOptions(max_timeouts=1, keep_passes=True)
    if submission.task and submission.task.problem_set.scoring == Scoring.POINTS:
        return JudgeOptions(skip_lost_groups=True)
    return JudgeOptions(max_timeouts=1)


def _outcome(record: Record, result: Result) -> Outcome:
    failed = [printable(case.name) for case in record.cases if case.verdict.is_failure]
    return {
        "verdict": result.verdict,
        "score": result.score,
        "max_score": result.max_score,
        "failed_case": failed[0] if failed else "",
        "all_failed": failed,
        "summary": codec.dumps(replace(result, cases=(), message="", notes=())),
        "record": codec.record_json(record),
    }
