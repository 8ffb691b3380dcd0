"""From a failing input to the smallest one that fails in the same way."""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from heapq import nlargest
from itertools import chain, islice, takewhile
from random import Random

from hypothesis import HealthCheck, Phase, Verbosity, configuration, find, settings
from hypothesis import strategies as st
from hypothesis.errors import HypothesisException

from judge import cache
from judge.errors import ProblemError
from judge.fuzzing.generate import InputStream
from judge.fuzzing.mutate import vary
from judge.fuzzing.oracle import FailedInput, Oracle, Trial
from judge.fuzzing.reductions import reductions
from judge.fuzzing.targets import Target
from judge.fuzzing.values import weight
from judge.model.cases import pack, unpack
from judge.model.interfaces import Interface

MAX_SECONDS = 10.0
# Bounds on work, which end nearly every shrink before the clock does, and so keep it repeatable.
_MAX_WORK = 3_000_000  # bytes of input tried
_COST_OF_A_CALL = 200
_LEAPS = 1000
_CUTS_TO_LEAP_FROM = 16
_FRESH_DRAWS = 1500
_MOST_FRUITLESS_RESTARTS = 6
_THRIFT = 6  # divides those searches where every input costs a process
_WORTH_A_RESTART = 3  # times the size of the best so far
_TINY = 5  # values
_MOST_AT_ONCE = 64
_MOST_BYTES_AT_ONCE = 50_000


class Shrinker:
    def __init__(
        self,
        interface: Interface,
        referee: Oracle,
        source: InputStream,
        subject: Target,
        finding: FailedInput,
    ) -> None:
        self._interface = interface
        self._referee = referee
        self._source = source
        self._subject = subject
        self._first = finding
        self._verdict = finding.result.verdict
        self._tried: set[bytes] = set()
        self._work = 0
        self._thrift = 1 if interface.is_typed else _THRIFT
        self._confirms_each = False
        self._deadline = 0.0

    def shrink(self, seconds: float | None) -> tuple[FailedInput, bool]:
        """The smallest finding, and whether no single reduction is left to try on it."""
        self._deadline = time.monotonic() + (seconds or MAX_SECONDS)
        best, is_minimal = self._confirmed_descent(self._first) or self._first, not self._is_spent()
        while leap := next(self._failures(self._leaps(best)), None):
            other = self._confirmed_descent(leap)
            if not other:
                break
            best, is_minimal = other, not self._is_spent()
        fruitless = 0
        for restart in self._fresh_failures(best):
            other = self._confirmed_descent(restart)
            if other and self._weight(other) < self._weight(best):
                best, is_minimal = other, not self._is_spent()
            elif (fruitless := fruitless + 1) == _MOST_FRUITLESS_RESTARTS // self._thrift:
                break
        if self._source.may_edit:
            return best, is_minimal
        return self._redrawn(best), not self._is_spent()

    def _redrawn(self, best: FailedInput) -> FailedInput:
        """For a problem whose rules only its generator knows, so that no edit can be trusted."""

        failing = {best.case.packed_input: best}

        def fails(packed: bytes) -> bool:
            if packed not in failing and (finding := next(self._failures([packed]), None)):
                failing[packed] = finding
            return packed in failing

        with suppress(ProblemError):  # simplest choices can be too unlikely for a generator to bear
            redraw(lambda rng, size: self._source.inputs.generate("generate", rng, size), fails)
        return min(failing.values(), key=self._weight)

    def _confirmed_descent(self, start: FailedInput) -> FailedInput | None:
        """Only the end is confirmed. If it vanishes, the way down is taken again with more care."""
        for _ in range(2):
            if (end := self._descend(start)) is self._first:
                return end
            trial = Trial(end.case, {self._subject: end.run}, {}, {})
            again = self._referee.again(trial, self._subject).findings.get(self._subject)
            if again and again.result.verdict is self._verdict:
                return again
            self._confirms_each = True
        return None

    def _descend(self, finding: FailedInput) -> FailedInput:
        """After a success it goes on from the same place, and it ends on a full round of none."""
        start = 0
        while self._source.may_edit:
            places: dict[bytes, int] = {}
            smaller = next(self._failures(self._reduced(finding, start, places)), None)
            if smaller is None:
                break
            is_shorter = self._weight(smaller)[0] < self._weight(finding)[0]
            finding, start = smaller, 0 if is_shorter else places[smaller.case.packed_input]
        return finding

    def _reduced(
        self, finding: FailedInput, start: int, places: dict[bytes, int]
    ) -> Iterator[bytes]:
        """Legal reductions, from number `start` round. `places` is told the number of each."""
        limit = self._weight(finding)
        # Listed twice and never stored: a long list has more reductions than memory would hold.
        arguments = finding.case.arguments
        later, earlier = (enumerate(reductions(self._interface, arguments)) for _ in range(2))
        for place, edit in chain(islice(later, start, None), islice(earlier, start)):
            if self._is_spent():
                return
            packed = self._source.inputs.admit(edit())
            if packed and weight(self._interface, unpack(packed)) < limit:
                places[packed] = place
                yield packed

    def _leaps(self, best: FailedInput) -> Iterator[bytes]:
        """Reductions with a random change on top, which may mend what the reduction broke."""
        size = self._weight(best)[0]
        if size <= _TINY or not self._source.may_edit or self._is_spent():
            return
        rng = Random(0)
        edits = islice(reductions(self._interface, best.case.arguments), _LEAPS)
        reduced = (pack(edit()) for edit in edits)
        shorter = (packed for packed in reduced if len(packed) < len(best.case.packed_input))
        cuts = list(map(unpack, nlargest(_CUTS_TO_LEAP_FROM, shorter, key=len)))
        for _ in range(_LEAPS // self._thrift if cuts else 0):
            packed = self._source.inputs.admit(vary(self._interface, rng, rng.choice(cuts)))
            if packed and weight(self._interface, unpack(packed))[0] < size:
                yield packed

    def _fresh_failures(self, best: FailedInput) -> Iterator[FailedInput]:
        """Reductions get stuck, so the small sizes are searched again for another way down."""
        if self._weight(best)[0] > _TINY and not self._is_spent():
            longest = _WORTH_A_RESTART * len(best.case.packed_input)
            drawn = filter(None, islice(self._source.small_inputs(), _FRESH_DRAWS // self._thrift))
            in_time = takewhile(lambda _: not self._is_late(), chain(self._source.stored, drawn))
            fitting = dict.fromkeys(packed for packed in in_time if len(packed) <= longest)
            yield from self._failures(sorted(fitting, key=len))

    def _failures(self, candidates: Iterable[bytes]) -> Iterator[FailedInput]:
        for batch in self._batches(candidates):
            company = self._referee.company(self._subject)
            for trial in self._referee.try_inputs(batch, company, self._is_late, are_edited=True):
                finding = trial.findings.get(self._subject)
                if finding and finding.result.verdict is self._verdict and self._confirms_each:
                    finding = self._referee.again(trial, self._subject).findings.get(self._subject)
                if finding and finding.result.verdict is self._verdict:
                    yield finding
                elif self._subject in trial.runs:
                    self._tried.add(trial.case.packed_input)

    def _batches(self, candidates: Iterable[bytes]) -> Iterator[list[bytes]]:
        """They grow, since the longer that nothing has failed, the less likely the next is to."""
        batch: list[bytes] = []
        room = 4
        for packed in candidates:
            if self._is_spent():
                return
            if packed not in self._tried and packed not in batch:
                batch.append(packed)
                self._work += _COST_OF_A_CALL + len(packed)
                if len(batch) == room or sum(map(len, batch)) > _MOST_BYTES_AT_ONCE:
                    yield batch
                    batch, room = [], min(4 * room, _MOST_AT_ONCE)
        if batch:
            yield batch

    def _weight(self, finding: FailedInput) -> tuple[int, int, float]:
        return weight(self._interface, finding.case.arguments)

    def _is_late(self) -> bool:
        return time.monotonic() > self._deadline

    def _is_spent(self) -> bool:
        return self._work > _MAX_WORK or self._is_late()


_MOST_DRAWS = 300
_LARGEST_SIZE = 20


def redraw(generate: Callable[[Random, int], bytes], fails: Callable[[bytes], bool]) -> None:
    """Calls `fails` on ever simpler inputs, each of them one that the generator can make."""
    choices = st.builds(generate, st.randoms(use_true_random=False), st.integers(1, _LARGEST_SIZE))
    quiet = settings(
        max_examples=_MOST_DRAWS,
        database=None,
        deadline=None,
        phases=(Phase.generate, Phase.shrink),
        suppress_health_check=list(HealthCheck),
        verbosity=Verbosity.quiet,
    )
    with _files_in_the_cache(), suppress(HypothesisException):  # it may find nothing
        find(choices, fails, settings=quiet, random=Random(0))


@contextmanager
def _files_in_the_cache() -> Iterator[None]:
    """Hypothesis would otherwise write into the working folder."""
    usual = vars(configuration).get("__hypothesis_home_directory")
    configuration.set_hypothesis_home_dir(cache.folder() / "hypothesis")
    try:
        yield
    finally:
        configuration.set_hypothesis_home_dir(usual)
