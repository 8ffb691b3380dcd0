"""Judges under a provisional time limit, and asks for the final one only if a verdict needs it.

The final limit is at least as long, so a run that ended well within the provisional one stands.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeVar

from judge.model.job import JudgeOptions
from judge.model.problem import Problem
from judge.model.results import CaseResult, Record
from judge.verdicts import Verdict

T = TypeVar("T")
FinalLimit = Callable[[], float]  # it returns the seconds, and may take long to find them


def judge_provisionally(
    problem: Problem,
    solutions: Sequence[T],
    judge: Callable[[Problem, Sequence[T]], list[Record]],
    options: JudgeOptions,
    final_limit: FinalLimit | None,
) -> list[Record]:
    """Return a record for each solution, with the verdict and score that the final limit gives."""
    records = judge(problem, solutions)
    if not problem.is_provisional:
        return records
    assert final_limit
    decided = [it for record in records if (it := under_any_limit(record, problem, options))]
    if len(decided) == len(records):
        return decided
    final = problem.with_time_limit(final_limit())
    if final.limits != problem.limits:
        due = [at for at, record in enumerate(records) if _rests_on_limit(record)]
        for at, record in zip(due, judge(final, [solutions[at] for at in due]), strict=True):
            records[at] = record
    return records


def under_any_limit(record: Record, problem: Problem, options: JudgeOptions) -> Record | None:
    """Return a record that holds under every longer limit, or None if a longer one may matter.

    A timeout cannot matter once its group is lost. It then counts as a case that was not run.
    """
    if not _rests_on_limit(record):
        return record
    if record.load_failure or options.max_timeouts is None:  # every case is asked for
        return None
    may_be_lost, lost, cases = problem.scoring.all_or_nothing_groups(), set[str](), []
    for case in record.cases:
        if _is_open(case) or case.verdict is Verdict.SKIP:
            if case.verdict is Verdict.JE or case.group not in lost:
                return None
        elif case.verdict.is_failure:
            lost |= may_be_lost & {case.group}
        if case.verdict is Verdict.TLE:
            case = CaseResult(case.name, Verdict.SKIP, hidden=case.hidden, group=case.group)
        cases.append(replace(case, near_limit=False))
    samples = tuple(it for it in record.samples if cases[it.case].verdict is not Verdict.SKIP)
    return record._replace(cases=tuple(cases), samples=samples)


def _rests_on_limit(record: Record) -> bool:
    return record.verdict is Verdict.TLE or any(map(_is_open, record.cases))


def _is_open(case: CaseResult) -> bool:
    """Return whether a longer limit could change a result. A checker's own time may follow it."""
    return case.near_limit or case.verdict in (Verdict.TLE, Verdict.JE)
