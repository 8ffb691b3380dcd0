"""All that judging one submission found, as plain data, and the `Result` that is made from it.

A record is unredacted and unscored. It says nothing of who wrote the file or who will read the
result, so it can be stored, or sent from another machine, and then shown to anybody.
"""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, partial
from typing import TYPE_CHECKING, NamedTuple

from judge.engine.case import evidence_for
from judge.model.results import CaseResult, Details, Evidence, Result
from judge.model.samples import Sample, smallest_failures
from judge.model.scoring import breach, group_results_of, score
from judge.model.spec import Case, Spec
from judge.programs.program import Failure
from judge.text import count, decode
from judge.verdicts import Verdict

if TYPE_CHECKING:
    from judge.engine.collector import Job, JudgeOptions


class RedactedRecord(NamedTuple):
    """The fields of a `Result` that depend on whether hidden cases are revealed."""

    message: str
    cases: tuple[CaseResult, ...]
    cpu_ms: float
    memory_kb: int


class Record(NamedTuple):
    cases: tuple[CaseResult, ...]  # in spec order
    notes: tuple[str, ...] = ()
    load_failure: Failure | None = None
    samples: tuple[Sample, ...] = ()  # in spec order

    @property
    def verdict(self) -> Verdict:
        culprit = self.load_failure or _first_failure(self.cases)
        return culprit.verdict if culprit else Verdict.AC

    def result(self, job: "Job", rules: "JudgeOptions") -> Result:
        """Redacted and scored. Under `JudgeOptions.for_page` it reads the job's file."""
        problem, verdict, account = job.problem, self.verdict, self.account(rules.reveal)
        if not self.load_failure and (cause := breach(group_results_of(problem, self.cases))):
            verdict, account = Verdict.JE, account._replace(message=cause)
        shown = tuple(s for s in self.samples if rules.reveal or not self.cases[s.case].hidden)
        source = _source(job) if rules.for_page else None
        return Result(
            problem=problem.id,
            author=job.author,
            file=job.file,
            verdict=verdict,
            message=account.message,
            score=None if verdict is Verdict.JE else score(problem, self.cases),
            max_score=problem.max_score,
            notes=with_timing_note(self.notes, account.cases),
            cases=account.cases,
            cpu_ms=account.cpu_ms,
            memory_kb=account.memory_kb,
            _exhibits=_Exhibits(
                problem.spec_to_show,
                {sample.case: problem.cases[sample.case] for sample in shown},
                account.cases,
                shown,
                rules.show_passes,
                source,
            ),
        )

    def account(self, reveal: bool) -> RedactedRecord:
        cases = tuple(map(_revealed if reveal else _redacted, self.cases))
        if failure := self.load_failure:
            message = f"{failure.message}\n{failure.traceback}".rstrip()
        elif first := _first_failure(cases):
            message = f"case '{first.name}': {first.message or 'hidden'}"
        else:
            message = f"passed {count(len(cases), 'case')}"
        cpu_ms = round(sum(case.cpu_ms or 0 for case in cases), 1)
        memory_kb = max((case.memory_kb or 0 for case in cases), default=0)
        return RedactedRecord(message, cases, cpu_ms, memory_kb)


def with_timing_note(notes: Iterable[str], cases: Iterable[CaseResult]) -> tuple[str, ...]:
    """Return the notes, with one on those of these cases that ran close to the time limit."""
    ending = "ran close to the time limit"
    close = sum(case.near_limit for case in cases)
    timing = [f"{count(close, 'case')} {ending}"] if close else []
    return (*timing, *(note for note in notes if not note.endswith(ending)))


def _first_failure(cases: Iterable[CaseResult]) -> CaseResult | None:
    """A judge error comes before any other."""
    failures = [case for case in cases if case.verdict.is_failure]
    return min(failures, key=lambda case: case.verdict is not Verdict.JE, default=None)


def _revealed(case: CaseResult) -> CaseResult:
    if not case.judge_message:
        return case
    message = f"{case.message}: {case.judge_message}" if case.message else case.judge_message
    return replace(case, message=message)


def _redacted(case: CaseResult) -> CaseResult:
    """Even time and memory are withheld: a solution could spell out an input with them."""
    if case.hidden:
        return _hidden(case.name, case.verdict, case.group)
    if not case.judge_message:
        return case
    hint = " (--reveal shows more)" * case.verdict.is_failure
    return replace(case, message=case.message + hint, judge_message="")


@lru_cache(maxsize=4096)  # a whole class shares these
def _hidden(name: str, verdict: Verdict, group: str) -> CaseResult:
    hint = "hidden; --reveal shows the cause" if verdict is Verdict.JE else ""
    return CaseResult(name, verdict, None, hint, hidden=True, group=group)


def _source(job: "Job") -> str:
    with suppress(OSError):  # the verdict already says so
        return decode(job.read().source)[0]
    return ""


class _Exhibits(NamedTuple):
    """Draws the samples that may be shown, anew at each reading, so that results stay small."""

    spec: Spec  # without its cases
    inputs: dict[int, Case]  # the case of each sample
    cases: tuple[CaseResult, ...]
    samples: tuple[Sample, ...]
    show_passes: bool
    source: str | None

    @property
    def evidence(self) -> Evidence | None:
        return next(iter(self._drawn(self._failed()[:1])), None)

    @property
    def passes(self) -> tuple[Evidence, ...]:
        return self._drawn(self._passed() if self.show_passes else [])

    @property
    def details(self) -> Details | None:
        if self.source is None:
            return None
        has_failed = any(case.verdict.is_failure for case in self.cases)
        passed = self._passed()[: None if self.show_passes else 1]
        chosen = self._failed() if has_failed else passed
        return Details(self.spec.title, self.source, partial(self._drawn, chosen, for_page=True))

    def _failed(self) -> list[Sample]:
        failed = (sample for sample in self.samples if self.cases[sample.case].verdict.is_failure)
        return smallest_failures(failed, self.inputs)

    def _passed(self) -> list[Sample]:
        return [sample for sample in self.samples if not self.cases[sample.case].verdict.is_failure]

    def _drawn(self, samples: list[Sample], *, for_page: bool = False) -> tuple[Evidence, ...]:
        draw = partial(evidence_for, self.spec, for_page=for_page)
        return tuple(
            draw(self.inputs[sample.case], self.cases[sample.case], sample.run())
            for sample in samples
        )
