"""Inputs for a problem with no generator, from its declared types and its bounds."""

import math
import string
import sys
from collections.abc import Sequence
from functools import cached_property, lru_cache
from random import Random
from typing import Any

from hypothesis import strategies as st
from hypothesis.control import BuildContext
from hypothesis.internal.conjecture.data import ConjectureData

from judge.fuzzing.biased_random import EVEN, BiasedRandom
from judge.model import trees
from judge.model.bounds import Bounds, Span, hashable
from judge.model.interfaces import BoardSpec
from judge.model.problem import Authoring, Problem
from judge.model.types import (
    CallsType,
    CollectionKind,
    CollectionType,
    DictType,
    LinkedListType,
    Scalar,
    TreeType,
    TupleType,
    Type,
    UnionType,
)

Arguments = tuple[Any, ...]

# An unbounded number may well be a count of steps, so it stays modest.
_REACH = 10_000
_SPARE_ITEMS = (60, 8, 3)  # beyond the least length, by depth
_USUAL_ITEMS = (12, 6, 3)  # where no length is given
_USUAL_LETTERS = 16
_USUAL_CALLS = Span(0, 40)
_LETTERS = (
    "ab" * 12 + "cAB01 " * 8 + string.printable[:-3] + "\0\xe9\xdf\u0130\u0663\u4e2d\U0001f600"
)
_PLAIN = UnionType((Scalar.INT, Scalar.STR, Scalar.NONE, Scalar.BOOL, Scalar.FLOAT))
_NESTED = UnionType(
    (*_PLAIN.options, CollectionType(CollectionKind.LIST, _PLAIN), DictType(Scalar.STR, _PLAIN))
)
_BYTE = 256
_FEW = 64
_PATIENCE = 20  # repeats in a row, after which there is taken to be no other value


def strategy_for(problem: Problem) -> st.SearchStrategy[Arguments]:
    """Bounds that cannot all be met, such as three distinct bools, give inputs that break them."""
    interface, authoring = problem.interface, problem.authoring or Authoring({})
    bounds = {name: authoring.bounds.get(name, Bounds()) for name in interface.parameters}
    if interface.board:
        bounds[interface.board.grid] = _maze_bounds(interface.board, bounds[interface.board.grid])

    @st.composite
    def arguments(draw: st.DrawFn) -> Arguments:
        maker = _Maker(draw, authoring.literals)
        made = {
            name: maker.value(type_, bounds[name]) for name, type_ in interface.parameters.items()
        }
        if interface.board:
            for name in filter(None, (interface.board.start, interface.board.goal)):
                made[name] = maker.place(
                    made[interface.board.grid], interface.board.wall, made[name]
                )
        return tuple(made.values())

    return arguments()


def draw(strategy: st.SearchStrategy[Arguments], seed: int, number: int) -> list[Arguments]:
    """No test is run, so no engine, settings or database is involved, and any thread may call."""
    rng = Random(seed)
    drawn = []
    for _ in range(number):
        data = ConjectureData(random=rng, provider=BiasedRandom, provider_kw={"rng": rng})
        data.max_length = sys.maxsize
        with BuildContext(data, wrapped_test=draw):
            drawn.append(data.draw(strategy))
    return drawn


def _maze_bounds(board: BoardSpec, given: Bounds) -> Bounds:
    """Unless the spec says otherwise, a maze has walls, floor and at least one cell."""
    floors: dict[type, object] = {str: " " if board.wall == "." else ".", bool: not board.wall}
    if given.for_keys() == Bounds() and not given.each:
        floor = floors.get(type(board.wall), int(not board.wall))
        given = given._replace(values=(floor, board.wall))
    if all(isinstance(cell, str) for cell in given.values):
        given = given._replace(alphabet=given.alphabet or "".join(map(str, given.values)))
    side = Span(1, 10)
    return given._replace(is_grid=True, length=given.length or side, columns=given.columns or side)


class _Maker:
    """Makes the values of one input."""

    def __init__(self, draw: st.DrawFn, literals: Sequence[object]) -> None:
        self._draw = draw
        self._words = [each for each in literals if isinstance(each, str)]
        self._numbers = [each for each in literals if isinstance(each, int | float)]
        self._spoken: list[str] = []

    def value(self, type_: Type, bounds: Bounds, depth: int = 0) -> Any:
        match type_:
            case Scalar.ANY:
                return self._pick(bounds.values) if bounds.values else self._any(bounds, depth)
            case Scalar():
                return self._scalar(type_, bounds, depth)
            case UnionType(options):
                return self.value(self._pick(options), bounds, depth)
            case TupleType(items):
                return tuple(self.value(item, bounds.for_items(), depth + 1) for item in items)
            case CollectionType():
                return type_.kind.builder()(self._items(type_, bounds, depth))
            case DictType(key, value):
                size = self._length(bounds.length, depth)
                keys = self._distinct(key, bounds.for_keys(), size, depth + 1)
                return {each: self.value(value, bounds.for_items(), depth + 1) for each in keys}
            case LinkedListType(item):
                return self._items(CollectionType(CollectionKind.LIST, item), bounds, depth)
            case TreeType(item):
                return self._tree(item, bounds, depth)
            case CallsType():
                return self._calls(type_, bounds)

    def place(self, grid: Any, wall: object, like: Any) -> Any:
        """A cell of the grid, and an open one if there is any."""
        if not grid or not isinstance(like, list | tuple):
            return like
        cells = [(r, c) for r, row in enumerate(grid) for c in range(len(row))]
        floor = [(r, c) for r, c in cells if grid[r][c] != wall]
        return type(like)(self._pick(floor or cells or [(0, 0)]))

    def _tree(self, item: Type, bounds: Bounds, depth: int) -> list[Any]:
        """Often a search tree, or one but for a single value."""
        values = self._items(CollectionType(CollectionKind.LIST, item), bounds, depth)
        if not bounds.sorted and values and self._chance(0.4):
            values.sort()
            if self._chance(0.5):
                values.insert(self._index(len(values)), values.pop(self._index(len(values))))
        is_chain = self._chance(0.2)
        return trees.from_in_order(
            values, lambda run: self._pick((run[0], run[-1]) if is_chain else run)
        )

    def _calls(self, type_: CallsType, bounds: Bounds) -> list[tuple[Any, ...]]:
        """Arguments of one name and type recur, or no call would meet what another left."""
        limits = {name: dict(arguments) for name, arguments in bounds.methods}
        used: dict[object, list[Any]] = {}

        def argument(method: str, name: str, kind: Type) -> Any:
            own = limits.get(method, {}).get(name, Bounds())
            earlier = used.setdefault((name, kind, own), [])
            if earlier and self._chance(0.5):
                return self._pick(earlier)
            earlier.append(self.value(kind, own, 1))
            return earlier[-1]

        least, most = bounds.length or _USUAL_CALLS
        size = least + self._index(min(most - least, self._pick((4, 12, _USUAL_CALLS.most))) + 1)
        methods = [self._pick(type_.methods) for _ in range(size)]
        return [(m.name, *(argument(m.name, *each) for each in m.parameters)) for m in methods]

    def _any(self, bounds: Bounds, depth: int) -> Any:
        return self.value(self._untyped_item if depth else _NESTED, bounds, depth)

    @cached_property
    def _untyped_item(self) -> Any:
        """The items of a bare `list` are mostly of one type, or little code would take them."""
        return self._pick((*[Scalar.INT] * 6, Scalar.STR, _PLAIN))

    def _scalar(self, type_: Scalar, bounds: Bounds, depth: int) -> object:
        if type_ is Scalar.NONE:
            return None
        if type_ is Scalar.STR and not (bounds.choices(str) and not bounds.length):
            return self._text(bounds, depth)
        if pool := _pool(type_, bounds):
            return self._pick(pool)
        if self._numbers and self._chance(0.2):
            near = self._pick(self._numbers) + self._pick((0, 0, 1, -1))
            return int(near) if type_ is Scalar.INT else float(near)
        return self._draw(_numbers(type_, bounds.min, bounds.max))

    def _text(self, bounds: Bounds, depth: int) -> str:
        if bounds.length or bounds.alphabet or bounds.distinct or bounds.sorted:
            size = self._length(bounds.length, depth)
            choose = self._sample if bounds.distinct else self._picks
            letters = choose(bounds.alphabet or _LETTERS, size)
            return "".join(sorted(letters) if bounds.sorted else letters)
        if self._spoken and self._chance(0.3):
            return str(self._pick(self._spoken))
        if self._words and self._chance(0.5):
            self._spoken.append(self._phrase())
        else:
            size = self._draw(_integers(0, _USUAL_LETTERS >> min(depth, 2)))
            self._spoken.append("".join(self._picks(_LETTERS, size)))
        return self._spoken[-1]

    def _phrase(self) -> str:
        """The code's own literals, among numbers and letters."""
        size = self._pick((1, 1, 2, 3, 4, 6))
        pools = (self._words, self._words, self._words, ("0", "1", "7", "10", "60"), "abA ")
        return "".join(self._pick(self._pick(pools)) for _ in range(size))

    def _items(self, type_: CollectionType, bounds: Bounds, depth: int) -> list[Any]:
        item, inside = type_.item, bounds.for_items()
        if bounds.is_grid or (_is_table(type_) and not bounds.length and not inside.length):
            width = self._length(inside.length, depth + 1)
            inside = inside._replace(length=Span(width, width))
            size = self._length(bounds.length, depth + 1)
        else:
            size = self._length(bounds.length, depth)
        if bounds.distinct or type_.kind is CollectionKind.SET:
            items = self._distinct(item, inside, size, depth + 1)
        elif pool := _pool(item, inside):
            items = self._picks(pool, size)
        else:
            items = [self.value(item, inside, depth + 1) for _ in range(size)]
        # Much code wants sorted input without saying so.
        if bounds.sorted or (item in (Scalar.INT, Scalar.FLOAT) and self._chance(0.1)):
            items.sort()
        return items

    def _distinct(self, type_: Type, bounds: Bounds, size: int, depth: int) -> list[Any]:
        if pool := _pool(type_, bounds):
            return self._sample(pool, size)
        found: dict[object, Any] = {}
        misses = 0
        while len(found) < size and misses < _PATIENCE:
            item = self.value(type_, bounds, depth)
            while type_ is Scalar.INT and item in found and item != bounds.max:
                item += 1
            misses = misses + 1 if hashable(item) in found else 0
            found[hashable(item)] = item
        return list(found.values())

    def _length(self, span: Span | None, depth: int) -> int:
        depth = min(depth, len(_USUAL_ITEMS) - 1)
        least, most = span or (0, _USUAL_ITEMS[depth])
        most = min(most, least + _SPARE_ITEMS[depth])
        return least if least == most else self._draw(_integers(least, most))

    def _picks(self, pool: Sequence[Any], size: int) -> list[Any]:
        """Many in one draw, which is many times faster than a draw each."""
        if len(pool) > _BYTE:
            return [self._pick(pool) for _ in range(size)]
        return [pool[byte % len(pool)] for byte in self._draw(_bytes(size))]

    def _sample(self, pool: Sequence[Any], size: int) -> list[Any]:
        left = list(dict.fromkeys(pool))
        return [left.pop(self._index(len(left))) for _ in range(min(size, len(left)))]

    def _pick(self, pool: Sequence[Any]) -> Any:
        return pool[self._index(len(pool))]

    def _index(self, size: int) -> int:
        return self._draw(_integers(0, EVEN)) % size

    def _chance(self, odds: float) -> bool:
        return self._index(100) < odds * 100


def _is_table(type_: CollectionType) -> bool:
    return (
        isinstance(type_.item, CollectionType)
        and type_.kind is type_.item.kind is CollectionKind.LIST
    )


def _pool(type_: Type, bounds: Bounds) -> Sequence[object]:
    """Every value that is allowed, if they are few."""
    if type_ is Scalar.BOOL:
        return bounds.choices(bool) or (False, True)
    if type_ is Scalar.STR:
        return () if bounds.length else bounds.choices(str)
    if type_ is not Scalar.INT:
        return bounds.choices(float) if type_ is Scalar.FLOAT else ()
    if bounds.choices(int) or bounds.min is None or bounds.max is None:
        return bounds.choices(int)
    is_narrow = bounds.max - bounds.min < _FEW
    return range(math.ceil(bounds.min), math.floor(bounds.max) + 1) if is_narrow else ()


@lru_cache(maxsize=1024)
def _numbers(type_: Scalar, low: float | None, high: float | None) -> st.SearchStrategy[float]:
    if low is None:
        low = min(high or 0, 0) - _REACH
    if high is None:
        high = max(low, 0) + _REACH
    if type_ is Scalar.INT:
        return _integers(math.ceil(low), max(math.ceil(low), math.floor(high)))
    return st.floats(float(low), float(high))


@lru_cache(maxsize=1024)
def _integers(low: int, high: int) -> st.SearchStrategy[int]:
    return st.integers(low, high)


@lru_cache(maxsize=1024)
def _bytes(size: int) -> st.SearchStrategy[bytes]:
    return st.binary(min_size=size, max_size=size)
