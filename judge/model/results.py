"""All that judging one submission found, as a `Record`, and the `Result` that is made from it.

A record is unredacted and unscored, and names no author or reader, so it can be stored or sent. In
a result the hidden cases are already redacted, so no report can leak them.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import TYPE_CHECKING, Literal, NamedTuple

from judge.model.cases import Case
from judge.model.problem import Problem
from judge.model.review import Breach, Review
from judge.model.runs import Dependencies, Failure, Run
from judge.model.scoring import GroupResult
from judge.sandbox import wire
from judge.text import brief, count
from judge.verdicts import Reason, Verdict

if TYPE_CHECKING:
    from datetime import datetime

MOST_FAILURES = 8  # that are kept as evidence


@dataclass(frozen=True, slots=True)
class CaseResult:
    """One submission on one case. Time and memory are None where it was not run, or is redacted."""

    name: str
    verdict: Verdict
    reason: Reason | None = None
    message: str = ""
    cpu_ms: float | None = None
    memory_kb: int | None = None
    hidden: bool = False
    near_limit: bool = False
    group: str = ""
    score: float | None = None  # its points, where a validator or a test gave them
    judge_message: str = ""  # a validator's words for the judges; if revealed, they end `message`


class Sample(NamedTuple):
    """What is kept of one run, cut to a bounded size."""

    case: int  # its place among the problem's cases
    answer: str | None  # in the wire format, which is JSON; None where the run gave none
    prints: str = ""
    traceback: str = ""

    @classmethod
    def of(cls, case: int, run: Run, most_bytes: int = 1 << 20) -> "Sample":
        if isinstance(run.outcome, Failure):
            return cls(case, None, run.prints, run.outcome.traceback)
        try:
            answer = wire.encode(run.outcome.value, most_bytes)
        except wire.TooLarge:
            stand_in = wire.Opaque(f"too long to keep: {brief(run.outcome.value)}")
            answer = wire.encode(stand_in, most_bytes)
        return cls(case, answer.decode(), run.prints)

    @property
    def answers(self) -> tuple[object, ...]:
        """Return the answer as the only item, or no item if there was none."""
        return () if self.answer is None else (wire.decode(self.answer.encode()),)


class Evidence(NamedTuple):
    """A case that may be shown, with what the solution did on it. Reports draw it."""

    problem: Problem  # redacted
    case: Case
    result: CaseResult
    sample: Sample


class Details(NamedTuple):
    """The parts of a result that only an HTML page shows."""

    title: str
    source: str
    evidence: tuple[Evidence, ...]  # the smallest failures, or else passes


@dataclass(frozen=True)
class Adjustment:
    """One step from the judged score to the mark: `kind` is such as rule, weight or late."""

    kind: str
    before: float | None
    after: float | None
    reason: str


@dataclass(frozen=True)
class Result:
    """One submission on one problem. `score` is None where the judge itself failed."""

    problem: str
    author: str
    file: str | None
    verdict: Verdict
    message: str
    score: float | None
    max_score: float
    notes: tuple[str, ...] = ()
    cases: tuple[CaseResult, ...] = ()
    cpu_ms: float = 0.0  # of all cases together that are not redacted
    memory_kb: int = 0  # the highest of any case that is not redacted
    submitted: "datetime | None" = None
    adjustments: tuple[Adjustment, ...] = ()
    review: Review | None = None  # of accepted code, where one was asked for
    # `_evidence` is the smallest failure. `_passes` and `_details` are filled only on request.
    _evidence: Evidence | None = field(default=None, repr=False, compare=False)
    _passes: tuple[Evidence, ...] = field(default=(), repr=False, compare=False)
    _details: Details | None = field(default=None, repr=False, compare=False)


def judged_score(result: Result) -> float:
    """Return the score before any adjustment, which is 0 for a result that has no score."""
    return (result.adjustments[0].before if result.adjustments else result.score) or 0


def adjusted(result: Result, kind: str, score: float | None, reason: str) -> Result:
    step = Adjustment(kind, result.score, score, reason)
    return replace(result, score=score, adjustments=(*result.adjustments, step))


def charged(result: Result, breaches: Iterable[Breach]) -> Result:
    """Take the cost of each broken rule from a score, which never falls below zero."""
    for each in breaches:
        if result.score is not None:
            price = f" (costs {count(each.cost, 'point')})" if each.cost else ""
            score = round(max(0.0, result.score - each.cost), 12)
            result = adjusted(result, "rule", score, each.message + price)
    return result


Audience = Literal["revealed", "default", "student"]  # a student has no --reveal to be told of


class RedactedRecord(NamedTuple):
    """The fields of a `Result` that depend on whether hidden cases are revealed."""

    message: str
    cases: tuple[CaseResult, ...]
    cpu_ms: float
    memory_kb: int


class Record(NamedTuple):
    """The findings on one submission. Cases and samples are in the problem's order."""

    cases: tuple[CaseResult, ...]
    notes: tuple[str, ...] = ()
    load_failure: Failure | None = None
    samples: tuple[Sample, ...] = ()
    breaches: tuple[Breach, ...] = ()
    dependencies: Dependencies = ()

    @property
    def verdict(self) -> Verdict:
        culprit = self.load_failure or _first_failure(self.cases)
        return culprit.verdict if culprit else Verdict.AC

    def result(
        self,
        problem: Problem,
        author: str,
        file: str,
        *,
        reveal: bool = False,
        show_passes: bool = False,
        source: str | None = None,
    ) -> Result:
        """Score and redact the record. With `source`, the result has the details for a page."""
        verdict, (message, cases, cpu_ms, memory_kb) = self.verdict, self.redacted(reveal)
        groups = group_results(problem, self.cases)
        if not self.load_failure and (cause := breach(groups)):
            verdict, message = Verdict.JE, cause
        shown = [
            Evidence(problem.redacted, problem.cases[sample.case], cases[sample.case], sample)
            for sample in self.samples
            if reveal or not cases[sample.case].hidden
        ]
        failed = [each for each in shown if each.result.verdict.is_failure]
        failed = sorted(failed, key=lambda each: each.case.size)[:MOST_FAILURES]
        passed = [each for each in shown if not each.result.verdict.is_failure]
        details = None
        if source is not None:
            on_page = failed if _first_failure(cases) else passed[: None if show_passes else 1]
            details = Details(problem.title, source, tuple(on_page))
        result = Result(
            problem=problem.id,
            author=author,
            file=file,
            verdict=verdict,
            message=message,
            score=None if verdict is Verdict.JE else total(groups),
            max_score=problem.max_score,
            notes=with_timing_note(self.notes, cases),
            cases=cases,
            cpu_ms=cpu_ms,
            memory_kb=memory_kb,
            _evidence=failed[0] if failed else None,
            _passes=tuple(passed) if show_passes else (),
            _details=details,
        )
        return charged(result, self.breaches)

    def redacted(self, reveal: bool) -> RedactedRecord:
        cases = tuple(redact(case, "revealed" if reveal else "default") for case in self.cases)
        if failure := self.load_failure:
            message = f"{failure.message}\n{failure.traceback}".rstrip()
        elif first := _first_failure(cases):
            message = f"case '{first.name}': {first.message or 'hidden'}"
        else:
            message = f"passed {count(len(cases), 'case')}"
        cpu_ms = round(sum(case.cpu_ms or 0 for case in cases), 1)
        memory_kb = max((case.memory_kb or 0 for case in cases), default=0)
        return RedactedRecord(message, cases, cpu_ms, memory_kb)


def group_results(problem: Problem, results: Sequence[CaseResult]) -> dict[str, GroupResult]:
    """Return the result of each group by name, given one result for each case."""
    accepted = {
        case.name: (case.options.worth or 0.0) if result.score is None else result.score
        for case, result in zip(problem.cases, results, strict=True)
        if result.verdict is Verdict.AC
    }
    partial = {it.name: it.score for it in results if it.verdict is Verdict.WA and it.score}
    return problem.scoring.results(accepted, partial)


def total(groups: dict[str, GroupResult]) -> float:
    return round(groups[""].score, 12)  # further digits are the noise of binary fractions


def breach(groups: dict[str, GroupResult]) -> str:
    """Describe a score outside its group's range, which is the problem's fault; or return ""."""
    return next((group.breach for group in groups.values() if group.breach), "")


def with_timing_note(notes: Iterable[str], cases: Iterable[CaseResult]) -> tuple[str, ...]:
    """Return the notes, with one on those of these cases that ran close to the time limit."""
    ending = "ran close to the time limit"
    close = sum(case.near_limit for case in cases)
    timing = [f"{count(close, 'case')} {ending}"] if close else []
    return (*timing, *(note for note in notes if not note.endswith(ending)))


def _first_failure(cases: Iterable[CaseResult]) -> CaseResult | None:
    """Return the first judge error, or else the first failure."""
    failures = [case for case in cases if case.verdict.is_failure]
    return min(failures, key=lambda case: case.verdict is not Verdict.JE, default=None)


def redact(case: CaseResult, audience: Audience) -> CaseResult:
    """Return what an audience may see of a case. For "student", `case` may be already revealed."""
    if case.hidden and audience != "revealed":
        return _hidden(case.name, case.verdict, "" if audience == "student" else case.group)
    if not (secret := case.judge_message):
        return case
    if audience == "revealed":
        return replace(case, message=f"{case.message}: {secret}" if case.message else secret)
    if audience == "student":
        message = f": {case.message}".removesuffix(f": {secret}")[2:]
    else:
        message = case.message + " (--reveal shows more)" * case.verdict.is_failure
    return replace(case, message=message, judge_message="")


@lru_cache(maxsize=4096)  # a whole class shares these
def _hidden(name: str, verdict: Verdict, group: str) -> CaseResult:
    """Leave out even time and memory, with which a solution could spell out an input."""
    hint = "hidden; --reveal shows the cause" if verdict is Verdict.JE else ""
    return CaseResult(name, verdict, None, hint, hidden=True, group=group)
