"""The few runs of a submission that are kept as evidence, each cut to a bounded size."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from judge.languages.python.client import Returned
from judge.model.problem import Problem
from judge.model.spec import Case
from judge.programs.program import Failure, Run
from judge.sandbox import wire
from judge.text import brief
from judge.verdicts import Verdict

MOST_FAILURES = 8
_LARGE_ANSWER_BYTES = 1 << 20  # for the failure that is explained
_SMALL_ANSWER_BYTES = 32 << 10  # for those that only fill a page


class Sample(NamedTuple):
    case: int  # its place among the problem's cases
    answer: str | None  # in the wire format, which is JSON; None where the call gave none
    prints: str = ""
    traceback: str = ""

    def run(self) -> Run:
        """As much of the run as evidence needs."""
        if self.answer is None:
            return Run(Failure(Verdict.RE, "", self.traceback), prints=self.prints)
        return Run(Returned(wire.decode(self.answer.encode()), {}), prints=self.prints)


def smallest_failures(
    failed: Iterable[Sample], cases: Sequence[Case] | Mapping[int, Case]
) -> list[Sample]:
    return sorted(failed, key=lambda sample: len(cases[sample.case].packed_input))[:MOST_FAILURES]


class Sampler:
    """Keeps enough for both kinds of reader: one who may see hidden cases, and one who may not."""

    def __init__(self, problem: Problem, *, every_pass: bool) -> None:
        self._problem, self._every_pass = problem, every_pass
        self._failed: list[Sample] = []  # the smallest first
        self._failed_visibly: list[Sample] = []
        self._passed: list[Sample] = []

    def add_failure(self, index: int, run: Run) -> None:
        problem, sample = self._problem, None
        is_hidden = problem.cases[index].hidden
        for kept in [self._failed] if is_hidden else [self._failed, self._failed_visibly]:
            if len(kept) < MOST_FAILURES or _size(problem, index) < _size(problem, kept[-1].case):
                sample = sample or _sample(index, run, _LARGE_ANSWER_BYTES)
                kept[:] = smallest_failures([*kept, sample], problem.cases)

    def add_pass(self, index: int, run: Run) -> None:
        """Cases come in spec order. The first is kept, and the first that is not hidden."""
        cases = self._problem.cases
        if self._every_pass:
            self._passed.append(_sample(index, run, _LARGE_ANSWER_BYTES))
        elif not self._passed or (cases[self._passed[-1].case].hidden and not cases[index].hidden):
            self._passed.append(_sample(index, run, _SMALL_ANSWER_BYTES))

    def samples(self) -> tuple[Sample, ...]:
        others = map(_shortened, self._failed[1:] + self._failed_visibly[1:])
        passed = self._passed if self._every_pass or not self._failed else []
        kept = (*others, *self._failed[:1], *self._failed_visibly[:1], *passed)
        return tuple(sorted({sample.case: sample for sample in kept}.values()))


def _size(problem: Problem, index: int) -> int:
    return len(problem.cases[index].packed_input)


def _sample(index: int, run: Run, limit: int) -> Sample:
    if isinstance(run.outcome, Failure):
        return Sample(index, None, run.prints, run.outcome.traceback)
    try:
        answer = wire.encode(run.outcome.value, limit)
    except wire.TooLarge:
        answer = wire.encode(wire.Opaque(f"too long to keep: {brief(run.outcome.value)}"), limit)
    return Sample(index, answer.decode(), run.prints)


def _shortened(sample: Sample) -> Sample:
    is_small = len(sample.answer or "") <= _SMALL_ANSWER_BYTES
    return sample if is_small else _sample(sample.case, sample.run(), _SMALL_ANSWER_BYTES)
