"""Rolls the choices that a Hypothesis strategy asks for.

Hypothesis's own provider mixes in constants from whatever modules are loaded, and caches them in
the working folder. This one depends on its seed alone, and touches nothing.
"""

import math
from random import Random
from typing import Any

from hypothesis.internal.conjecture.data import ConjectureData
from hypothesis.internal.conjecture.providers import PrimitiveProvider

EVEN = (1 << 61) - 1  # the range from zero to this is rolled with no bias, for picking
_REACHES = (2, 3, 5, 5, 10, 10, 30, 100, 1000, math.inf)
_REPEATS = 0.15
_EDGES = 0.06
_STRAYS = 0.05
_FAR = 1 << 64


class BiasedRandom(PrimitiveProvider):
    """Serves one input. Its numbers share a magnitude, so that they meet, tie and add up."""

    lifetime = "test_case"

    def __init__(self, data: ConjectureData | None, /, *, rng: Random) -> None:
        super().__init__(data)
        self._rng = rng
        self._reach = rng.choice(_REACHES)
        self._is_signed = rng.random() < 0.5
        self._numbers: list[float] = []
        self._palette = rng.choices(range(256), k=rng.choice((2, 3, 4, 6, 12, 60)))

    def draw_boolean(self, p: float = 0.5) -> bool:
        return self._rng.random() < p

    def draw_integer(
        self, min_value: int | None = None, max_value: int | None = None, **_: Any
    ) -> int:
        if max_value == EVEN:
            return self._rng.randint(min_value or 0, EVEN)
        low = -_FAR if min_value is None else min_value
        high = _FAR if max_value is None else max_value
        familiar = self._familiar(low, high)
        number = self._rng.randint(*self._near(low, high)) if familiar is None else int(familiar)
        self._numbers.append(number)
        return min(max(number, low), high)

    def draw_float(self, *, min_value: float = -_FAR, max_value: float = _FAR, **_: Any) -> float:
        number = self._familiar(min_value, max_value)
        if number is None:
            low, high = self._near(min_value, max_value)
            share = self._rng.random()
            number = low * (1 - share) + high * share
            steps = self._rng.choice((1, 2, 4, 10, 100, 1000, 0))  # halves and cents round badly
            if steps and abs(number) < _FAR:
                number = round(number * steps) / steps
        self._numbers.append(number)
        return float(min(max(number, min_value), max_value))

    def draw_bytes(self, min_size: int = 0, max_size: int = 100) -> bytes:
        size = min_size if min_size == max_size else self.draw_integer(min_size, max_size)
        return bytes(self._rng.choices(self._palette, k=size))

    def draw_string(self, intervals: Any, *, min_size: int = 0, max_size: int = 100) -> str:
        places = self.draw_bytes(min_size, min(max_size, min_size + 100))
        return "".join(chr(intervals[place % len(intervals)]) for place in places)

    def _familiar(self, low: float, high: float) -> float | None:
        """Now and then an end of the range, or a number that this input already has."""
        roll = self._rng.random()
        if roll < _EDGES:
            return self._rng.choice((low, high, min(low + 1, high), max(high - 1, low)))
        if roll < _EDGES + _REPEATS and self._numbers:
            earlier = self._rng.choice(self._numbers)
            return earlier if low <= earlier <= high else None
        return None

    def _near(self, low: Any, high: Any) -> tuple[Any, Any]:
        """The part of the range within reach of zero."""
        reach = self._rng.choice(_REACHES) if self._rng.random() < _STRAYS else self._reach
        if reach == math.inf:
            return low, high
        centre = min(max(0, low), high)
        below = reach if self._is_signed or centre == high else 0
        return max(low, centre - below), min(high, centre + reach)
