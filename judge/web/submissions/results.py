"""Makes the result that one reader may see from a judging's record."""

from dataclasses import replace

from judge.errors import JudgeError
from judge.model.problem import Problem
from judge.model.results import Record, Result
from judge.reports.html.feedback import without_folders
from judge.store import codec
from judge.verdicts import Verdict
from judge.web.problems.loading import loaded
from judge.web.submissions.judging import posed
from judge.web.submissions.models import Judging, Kind

_OUR_FAULT = "The judge failed, through no fault of yours. This submission has no mark."
_CHANGED = "the problem has changed since this was judged, so its cases are not drawn"


def result_of(judging: Judging, *, reveal: bool) -> Result:
    """Return a finished judging's result. Without `reveal`, it holds nothing that is hidden."""
    stored, submission = judging.bare_result(), judging.submission
    stored = replace(stored, problem=judging.problem.slug)
    if stored.verdict is Verdict.JE and not reveal:  # its cause could quote the problem's code
        return replace(stored, message=_OUR_FAULT)
    record = codec.read_record(judging.record if reveal else without_folders(judging.record))
    if not reveal:
        record = record._replace(cases=tuple(replace(it, judge_message="") for it in record.cases))
    if problem := _as_judged(judging):
        passes = submission.kind != Kind.FULL
        whole = record.result(problem, "", submission.name, reveal=reveal, show_passes=passes)
        if passes:  # a run earns no points
            return replace(whole, score=None)
        # The cases are the same, but what they are worth may have changed.
        as_scored = "verdict", "score", "max_score", "adjustments", "review"
        return replace(whole, **{name: getattr(stored, name) for name in as_scored})
    return _without_evidence(stored, record, reveal)


def _as_judged(judging: Judging) -> Problem | None:
    """Return the problem, unless its cases have changed since, or it is gone."""
    expected = judging.expected and bytes(judging.expected)
    try:
        problem = posed(loaded(judging.problem), judging.submission, expected or None)
    except JudgeError:
        return None
    return problem if problem.cases_digest == judging.digest else None


def _without_evidence(stored: Result, record: Record, reveal: bool) -> Result:
    notes = (*record.notes, *([_CHANGED] if record.cases else []))
    return replace(stored, notes=notes, **record.redacted(reveal)._asdict())
