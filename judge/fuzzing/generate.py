"""The stream of inputs to try: legal, distinct, and fixed by its seed."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from itertools import chain, count, islice, repeat
from random import Random

from judge import cache
from judge.engine.from_types import random_input
from judge.engine.inputs import MAX_SIZE, Inputs
from judge.errors import ProblemError, UsageError
from judge.fuzzing import recipes
from judge.fuzzing.corpus import LARGEST_VARIED, MEDIUM, SMALL, Corpus, Entry, magnitude
from judge.fuzzing.recipes import Recipe, Replay
from judge.fuzzing.texts import TextEditor
from judge.fuzzing.values import ValueEditor
from judge.model.cases import pack, unpack
from judge.model.interfaces import TestSuite
from judge.model.problem import Problem
from judge.sandbox.box import Cancel, never

_MOST_MISSES = 1000  # in a row, after which there is taken to be no new input
_MOST_REPEATS = 40  # counting double, less the new inputs, after which a size is used up
_COST_OF_A_CALL = 300  # in bytes of input
_LARGEST_STORED = 1 << 20  # bytes: a larger case alone would take the time of a whole search

Source = Iterator[Entry | None]  # endless; None stands for an attempt that gave no legal input


class InputStream:
    """A mix of random inputs, varied stored cases, and varied inputs from the corpus.

    Each source gets a share of the bytes, not of the inputs, or large ones would take all the time.
    """

    def __init__(self, problem: Problem, seed: int, first: Iterable[bytes] = ()) -> None:
        if isinstance(interface := problem.interface, TestSuite):
            raise UsageError(
                f"{problem.id} cannot be fuzzed: its cases are tests, not inputs. With no problem, "
                "`judge fuzz FILE FILE` compares a solution with a right one"
            )
        self.inputs = Inputs(problem)
        self.has_generator = "generate" in self.inputs.functions
        if not self.has_generator and not interface.is_typed:
            raise UsageError(
                f"{problem.id} cannot be fuzzed, since no types say what its input looks like. "
                "Fuzzing needs, beside its problem.yaml, an inputs.py whose `generate(rng, size)` "
                "returns the text of an input; with `validate(input)` too, failures shrink further"
            )
        self.editor = ValueEditor(interface) if interface.is_typed else TextEditor()
        # Where only the generator knows the rules, an edited input might break them unseen.
        self.may_edit = "validate" in self.inputs.functions or not self.has_generator
        self._problem, self.rng, self.corpus = problem, Random(seed), Corpus()
        self._seen: set[bytes] = set()
        self._first = map(Entry, filter(None, (self.inputs.admit(unpack(it)) for it in first)))
        plain = filter(problem.is_plain, problem.cases)
        visible = [c for c in plain if not c.hidden and c.size <= _LARGEST_STORED]
        visible.sort(key=lambda case: -magnitude(case.expected))
        self.stored = [case.packed_input for case in visible]
        self.leaders: list[Entry] = []  # the inputs nearest to a goal, if the search has any
        self._shares: dict[Source, tuple[float, float]] = {}
        self._spent: dict[Source, float] = {}
        by_answer, by_count = self.corpus.by_answer.values(), self.corpus.by_count.values()
        self.add_source(self.small_inputs(), 18 if self.has_generator else 4, with_goal=3)
        if self.has_generator:
            self.add_source(self._generated(SMALL, MEDIUM), 2.5)
            self.add_source(self._generated(MEDIUM, MAX_SIZE), 2)
            self.add_source(self._regenerated(by_answer), 0.1)
            self.add_source(self._regenerated(by_count), 0.3)
            self.add_source(self._regenerated(self.leaders), 0.1, with_goal=8)
            self.add_source(self._enlarged(), 0.1, with_goal=8)
        if self.may_edit:
            stored = list(map(Entry, self.stored))
            self.add_source(chain(stored, repeat(None)), 8, with_goal=24)
            self.add_source(self._varied(stored, _LARGEST_STORED), 1)
            self.add_source(self._varied(by_answer), 0.25)
            self.add_source(self._varied(self.leaders, _LARGEST_STORED), 0.1, with_goal=6)
            self.add_source(self._varied(self.corpus.by_size.values()), 0.25, with_goal=0.5)
            self.add_source(self._varied(by_count), 0.25, with_goal=0.5)
            self.add_source(self._varied(self.corpus.novel), 0.25, with_goal=0.5)

    def add_source(self, source: Source, share: float, with_goal: float = 0) -> None:
        self._shares[source], self._spent[source] = (share, with_goal or share), 0.0

    def take(self, number: int, is_over: Cancel = never) -> list[Entry]:
        """Return `number` new inputs, or fewer if the inputs or the time run out."""
        return list(islice(self._new_inputs(is_over), number))

    def small_inputs(self) -> Source:
        if self.has_generator:
            return self._generated(1, SMALL)
        drawn = (self.inputs.admit(random_input(self._problem, self.rng)) for _ in count())
        return (Entry(packed, is_random=True) if packed else None for packed in drawn)

    def _new_inputs(self, is_over: Cancel) -> Iterator[Entry]:
        misses = 0
        while misses < _MOST_MISSES and not is_over():
            entry: Entry | None
            if not (entry := next(self._first, None)):
                source = min(self._spent, key=self._spent.__getitem__)
                entry = next(source)
                size, share = (
                    len(entry.packed) if entry else 0,
                    self._shares[source][bool(self.leaders)],
                )
                self._spent[source] += (_COST_OF_A_CALL + size) / share
            misses += 1
            if entry and not self._is_known(entry.packed):
                misses = 0
                self._seen.add(cache.digest([entry.packed]))
                yield entry

    def _generated(self, least: int, most: int) -> Source:
        repeats: Counter[int] = Counter()
        sizes = list(range(least, most + 1))
        while True:
            seed, size = self.rng.getrandbits(32), self.rng.choice(sizes)
            packed = self.inputs.generate("generate", seed, size)
            repeats[size] = max(0, repeats[size] + (2 if self._is_known(packed) else -1))
            if repeats[size] > _MOST_REPEATS and size < most:
                sizes.remove(size)
            yield Entry(packed, Recipe(seed, size), is_random=True)

    def _varied(self, parents: Collection[Entry], largest: int = LARGEST_VARIED) -> Source:
        while True:
            parent = self._chosen(list(parents))
            if not parent or len(parent.packed) > largest:
                yield None
                continue
            varied = self.editor.vary(self.rng, unpack(parent.packed))
            child = None if self._is_known(pack(varied)) else self.inputs.admit(varied)
            # A known parent is not tried again, but its size is charged.
            yield Entry(child, is_climbing=parents is self.leaders) if child else parent

    def _regenerated(self, parents: Collection[Entry]) -> Source:
        """Yield what the generator makes if a few of its choices for a parent are changed."""
        while True:
            parent = self._chosen([entry for entry in dict.fromkeys(parents) if entry.recipe])
            if parent and (recipe := self._recipe_of(parent)):
                yield self._made(recipes.varied(self.rng, recipe, parent.league)) or parent
            else:
                yield None

    def _enlarged(self) -> Source:
        """Yield what the generator makes of a medium leader's choices at the largest size."""
        done: set[Entry] = set()
        while True:
            parent = next(
                (it for it in self.leaders if it.league == MEDIUM and it not in done), None
            )
            if parent and (recipe := self._recipe_of(parent)):
                done.add(parent)
                yield self._made(recipe._replace(size=MAX_SIZE))
            else:
                yield None

    def _chosen(self, parents: list[Entry]) -> Entry | None:
        """Choose so that each gets as many bytes, since small steps climb faster than large."""
        weights = [1 / (_COST_OF_A_CALL + len(entry.packed)) for entry in parents]
        return self.rng.choices(parents, weights)[0] if parents else None

    def _recipe_of(self, entry: Entry) -> Recipe | None:
        """Return a recipe with its draws. Few are ever needed, so they are listed only now."""
        if not self._problem.is_trusted:  # its generator draws in a box, out of sight
            return None
        if entry.recipe and entry.recipe.draws is None:
            again = self._made(entry.recipe)
            entry.recipe = again.recipe if again else None
        return entry.recipe

    def _made(self, recipe: Recipe) -> Entry | None:
        try:
            packed = self.inputs.generate("generate", replay := Replay(recipe), recipe.size)
        except ProblemError:  # no seed need ever give such choices
            return None
        return Entry(packed, recipe._replace(draws=replay.draws))

    def _is_known(self, packed: bytes) -> bool:
        return cache.digest([packed]) in self._seen
