"""The stream of inputs to try: legal, distinct, and fixed by its seed."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sized
from itertools import chain, islice, takewhile
from random import Random

from judge import cache
from judge.engine.inputs import MAX_SIZE, Inputs
from judge.errors import UsageError
from judge.fuzzing.mutate import vary
from judge.fuzzing.values import Arguments
from judge.model.cases import Case, pack, unpack
from judge.model.interfaces import TestSuite
from judge.model.problem import Problem
from judge.sandbox.box import Cancel, never

_SMALL, _MEDIUM = 8, 20
_PATIENCE = 400  # misses in a row, after which there is taken to be nothing new
_MOST_REPEATS = 20  # more than new inputs
_COST_OF_A_CALL = 300  # in bytes of input
_DRAWN_AT_ONCE = 200
_SIZE_CLASSES_PER_DOUBLING = 2
_LARGEST_STORED = 1 << 20  # bytes: a larger case alone would take the time of a whole search
_LARGEST_CLIMBED = 4000  # bytes: beyond this, one changed value moves the answer too little

Supplier = Iterator[bytes | None]


class InputStream:
    """Mixes random inputs of three sizes, varied stored cases, and a climb toward large answers.

    Each kind gets its share of the bytes, not of the inputs, so large ones cannot eat the time.
    """

    def __init__(self, problem: Problem, seed: int, first: Iterable[bytes] = ()) -> None:
        if isinstance(problem.interface, TestSuite):
            raise UsageError(f"{problem.id} cannot be fuzzed: its cases are tests, not inputs")
        self.inputs = Inputs(problem)
        self.has_generator = "generate" in self.inputs.functions
        if not self.has_generator and not problem.interface.is_typed:
            raise UsageError(
                f"{problem.id} cannot be fuzzed, since no types say what its input looks like. "
                "Fuzzing needs a problem.yaml with `interface: streams`, and beside it an "
                "inputs.py whose `generate(rng, size)` returns the text of an input; "
                "with `validate(input)` too, failures shrink further"
            )
        # Where only the generator knows the rules, an edited input might break them unseen.
        self.may_edit = "validate" in self.inputs.functions or not self.has_generator
        self._problem = problem
        self._rng = Random(seed)
        self._seen: set[bytes] = set()
        self._peaks: dict[int, tuple[float, bytes]] = {}
        self._first = filter(None, (self.inputs.admit(unpack(packed)) for packed in first))
        visible = [case for case in problem.cases if _is_worth_trying(case)]
        visible.sort(key=lambda case: -_height(case.expected))
        self.stored = stored = [case.packed_input for case in visible]
        self._shares: dict[Supplier, int] = {self.small_inputs(): 4}
        if self.has_generator:
            self._shares[self._generated(_SMALL, _MEDIUM)] = 3
            self._shares[self._generated(_MEDIUM, MAX_SIZE)] = 2
        if self.may_edit:
            self._shares[chain(stored, self._varied(lambda: stored))] = 2
            self._shares[self._varied(lambda: [best for _, best in self._peaks.values()])] = 2
        self._spent = dict.fromkeys(self._shares, 0.0)

    def take(self, number: int, is_over: Cancel = never) -> list[bytes]:
        """Fewer than `number` only when the inputs, or the time, have run out."""
        return list(takewhile(lambda _: not is_over(), islice(self._new_inputs(), number)))

    def learn(self, cases: Iterable[Case]) -> None:
        """Remember the largest answer at each size. Equals replace it, to drift across plateaus."""
        for case in cases:
            if case.packed_output is not None and len(case.packed_input) <= _LARGEST_CLIMBED:
                size_class = int(math.log2(len(case.packed_input)) * _SIZE_CLASSES_PER_DOUBLING)
                height = _height(case.expected)
                if height >= self._peaks.get(size_class, (height, b""))[0]:
                    self._peaks[size_class] = (height, case.packed_input)

    def small_inputs(self) -> Supplier:
        return self._generated(1, _SMALL) if self.has_generator else self._drawn()

    def _new_inputs(self) -> Iterator[bytes]:
        misses = 0
        while misses < _PATIENCE:
            packed = next(self._first, None) or self._next_in_turn()
            if packed is None or self._is_known(packed):
                misses += 1
            else:
                misses = 0
                self._seen.add(cache.digest([packed]))
                yield packed

    def _next_in_turn(self) -> bytes | None:
        supplier = min(self._spent, key=self._spent.__getitem__)
        packed = next(supplier)
        self._spent[supplier] += (_COST_OF_A_CALL + len(packed or b"")) / self._shares[supplier]
        return packed

    def _generated(self, least: int, most: int) -> Supplier:
        """A size that mostly repeats itself is used up, and the larger ones take its turns."""
        repeats: Counter[int] = Counter()
        sizes = list(range(least, most + 1))
        while True:
            seed, size = self._rng.getrandbits(32), self._rng.choice(sizes)
            packed = self.inputs.generate("generate", seed, size)
            repeats[size] = max(0, repeats[size] + (1 if self._is_known(packed) else -1))
            if repeats[size] > _MOST_REPEATS and size < most:
                sizes.remove(size)
            yield packed

    def _is_known(self, packed: bytes) -> bool:
        return cache.digest([packed]) in self._seen

    def _drawn(self) -> Supplier:
        from judge.fuzzing import strategies

        strategy = strategies.strategy_for(self._problem)
        while True:
            drawn: list[Arguments] = strategies.draw(
                strategy, self._rng.getrandbits(32), _DRAWN_AT_ONCE
            )
            yield from map(self.inputs.admit, drawn)
            yield None

    def _varied(self, parents: Callable[[], list[bytes]]) -> Supplier:
        while True:
            choices = parents()
            if not choices:
                yield None
                continue
            parent = self._rng.choice(choices)
            varied = vary(self._problem.interface, self._rng, unpack(parent))
            child = None if self._is_known(pack(varied)) else self.inputs.admit(varied)
            yield child or parent  # if the parent was tried before, it is only charged for


def _is_worth_trying(case: Case) -> bool:
    return not case.hidden and len(case.packed_input) <= _LARGEST_STORED


def _height(answer: object) -> float:
    if isinstance(answer, (int, float)):
        return abs(answer)
    return len(answer) if isinstance(answer, Sized) else 0
