"""Inputs of growing size: from the spec's `growth` key, or else from what the problem has."""

import math
from collections.abc import Callable, Iterable
from enum import StrEnum
from functools import partial
from random import Random
from string import ascii_lowercase
from typing import NamedTuple

from judge.engine.inputs import MAX_SIZE, Inputs
from judge.errors import UsageError
from judge.model.bounds import Bounds, Span
from judge.model.cases import unpack
from judge.model.problem import Problem
from judge.model.types import CollectionKind, CollectionType, LinkedListType, Scalar, Type
from judge.practice.complexity.classes import FEWEST_SIZES, LEAST_SPAN
from judge.text import shown

_SEEDS = 3  # for each size of `generate`, whose inputs are often far smaller than asked
_TYPED_SIZES = Span(8, 1 << 15)
_TYPED_VALUES = Span(1, 10**9)


class Origin(StrEnum):
    GROWTH = "growth"
    GENERATE = "generate"
    TYPES = "types"


class SizedInputs(NamedTuple):
    origin: Origin
    unit: str
    least: int
    most: int
    nearest: Callable[[float], int]  # the size that can be made in place of a wanted one
    make: Callable[[int], bytes]

    def ladder(self, steps: int, top: int) -> list[int]:
        """Sizes in equal ratios, from the smallest to `top`."""
        wanted = (self.least * (top / self.least) ** (step / steps) for step in range(steps + 1))
        return sorted({min(max(self.nearest(size), self.least), self.most) for size in wanted})


def supply_for(problem: Problem) -> SizedInputs:
    """Raises `UsageError` if the problem has nothing that grows."""
    inputs = Inputs(problem)
    if growth := inputs.authoring.growth:
        nearest = _nearest_square if growth.most >= 25 * growth.least + 200 else round
        sizes = (growth.least, growth.most, nearest)
        return SizedInputs(Origin.GROWTH, growth.unit, *sizes, inputs.grown)
    if "generate" in inputs.functions:
        return _generated(problem, inputs)
    return _typed(problem, inputs)


def needs_key(problem: Problem, why: str) -> UsageError:
    return UsageError(
        f"--complexity needs growing inputs, and {why}. Add the key "
        f"`growth: {{generate: NAME, from: 100, to: 10000}}` to {shown(problem.file)}, where "
        "NAME(rng, n) of inputs.py makes a hard input of size n"
    )


def _nearest_square(size: float) -> int:
    """A grid can have exactly that many cells, and other inputs do not mind."""
    return round(math.sqrt(size)) ** 2 if size < 1e12 else round(size)


def _generated(problem: Problem, inputs: Inputs) -> SizedInputs:
    """Nothing says what `size` means to `generate`, so its inputs are measured instead."""
    trials = range(_SEEDS, (MAX_SIZE + 1) * _SEEDS)
    made = [inputs.generate("generate", trial, trial // _SEEDS) for trial in trials]
    is_number = list(problem.interface.parameters.values()) == [Scalar.INT]
    pool = {abs(unpack(one)[0]) if is_number else _values_in(unpack(one)): one for one in made}
    sizes = [size for size in pool if size >= _TYPED_SIZES.least]
    if len(sizes) < FEWEST_SIZES or max(sizes) < LEAST_SPAN * min(sizes):
        raise needs_key(problem, "those of `generate` differ too little in size")
    nearest, unit = partial(_nearest_of, sizes), "" if is_number else "values"
    return SizedInputs(Origin.GENERATE, unit, min(sizes), max(sizes), nearest, pool.__getitem__)


def _nearest_of(sizes: Iterable[int], wanted: float) -> int:
    return min(sizes, key=lambda size: abs(math.log(size / wanted)))


def _values_in(value: object) -> int:
    if isinstance(value, dict):
        return _values_in(list(value.items()))
    if isinstance(value, list | tuple | set | frozenset):
        return sum(map(_values_in, value))
    return len(value) if isinstance(value, str) else 1


def _typed(problem: Problem, inputs: Inputs) -> SizedInputs:
    """Flat sequences get n random items, or a lone integer is n. The rest is a shown case's."""
    bounds = {
        name: inputs.authoring.bounds.get(name, Bounds()) for name in problem.interface.parameters
    }
    growing = [name for name, type_ in problem.interface.parameters.items() if _is_flat(type_)]
    if list(problem.interface.parameters.values()) == [Scalar.INT]:
        [(name, only)] = bounds.items()
        growing, spans = [name], [_span_of(only, _TYPED_SIZES)]
    else:
        spans = [bounds[name].length or _TYPED_SIZES for name in growing]
    fixed = [type_ for name, type_ in problem.interface.parameters.items() if name not in growing]
    if not growing or not all(isinstance(type_, Scalar) for type_ in fixed):
        raise needs_key(problem, "this problem's types do not say how an input grows")
    # A failure's message may quote the input, so a hidden case must lend it nothing.
    model = next((case for case in problem.cases if not (fixed and case.hidden)), None)
    if model is None:
        raise needs_key(
            problem, "only hidden cases have values for the parameters that do not grow"
        )
    first = model.arguments
    least = max(span.least for span in (*spans, _TYPED_SIZES))
    most = min(span.most for span in (*spans, _TYPED_SIZES))
    if most < LEAST_SPAN * least:
        raise needs_key(problem, "this problem's bounds leave too few sizes")

    def make(size: int) -> bytes:
        rng, arguments = Random(size), dict(zip(bounds, first, strict=True))
        for name in growing:
            arguments[name] = _random(rng, problem.interface.parameters[name], bounds[name], size)
        if packed := inputs.admit(tuple(arguments.values())):
            return packed
        raise needs_key(problem, "random ones of the declared types break this problem's rules")

    unit = "" if problem.interface.parameters[growing[0]] is Scalar.INT else "items"
    return SizedInputs(Origin.TYPES, unit, least, most, round, make)


def _is_flat(type_: Type) -> bool:
    return type_ in (
        Scalar.STR,
        LinkedListType(),
        CollectionType(CollectionKind.LIST, Scalar.INT),
        CollectionType(CollectionKind.TUPLE, Scalar.INT),
    )


def _span_of(bounds: Bounds, usual: Span) -> Span:
    most = usual.most if bounds.max is None else math.floor(bounds.max)
    least = min(usual.least, most - usual.most) if most < usual.least else usual.least
    if bounds.min is not None:
        least = math.ceil(bounds.min)
    return Span(least, max(least, most))


def _random(rng: Random, type_: Type, bounds: Bounds, size: int) -> object:
    if type_ is Scalar.INT:
        return size
    if type_ is Scalar.STR:
        return "".join(rng.choices(bounds.alphabet or ascii_lowercase, k=size))
    inside = bounds.for_items()
    least, most = _span_of(inside, _TYPED_VALUES)
    values = inside.choices(int) or range(least, min(most, least + (1 << 62)) + 1)
    is_distinct = bounds.distinct and size <= len(values)
    items = rng.sample(values, size) if is_distinct else rng.choices(values, k=size)
    return sorted(items) if bounds.sorted else items  # type: ignore[type-var]
