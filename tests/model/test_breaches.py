"""The shortcuts in checking bounds find just what a look at each item finds."""

import math
from unittest import mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from judge.model import bounds as module
from judge.model.bounds import Bounds, Span, breaches, hashable

ITEMS = (
    (0, 1, 2, 3),
    (0.0, 0.5, 2.5, math.nan, math.inf, -math.inf),
    ("", "a", "ab", "ba", "aa", "acb"),
    (1, 1.0, 2.5, True, None, "a"),
)


@st.composite
def values_and_bounds(draw):
    rng = draw(st.randoms(use_true_random=True))
    items, depth = rng.sample(rng.choice(ITEMS), 3), rng.randint(1, 3)

    def value(levels):
        if not levels:
            return rng.choice(items)
        return rng.choice((list, list, tuple))(value(levels - 1) for _ in range(rng.randint(0, 3)))

    def bounds(levels):
        stated = {
            "min": rng.choice((0, 1)),
            "max": rng.choice((2, 3)),
            "values": tuple(items[:2]),
            "alphabet": "ab",
            "length": Span(rng.randint(0, 1), rng.randint(2, 3)),
            "columns": Span(1, 3),
            "is_grid": levels > 1,
            "distinct": True,
            "sorted": all(type(item) is type(items[0]) for item in items) and levels < 2,
            "each": bounds(levels - 1) if levels else None,
        }
        odds = dict.fromkeys(stated, 0.15) | {"each": 0.8}
        return Bounds(**{key: it for key, it in stated.items() if rng.random() < odds[key]})

    return value(depth), bounds(depth)


def found(value, bounds):
    try:
        return list(breaches("x", value, bounds))
    except TypeError:  # None cannot be sorted
        return TypeError


@settings(max_examples=1500)
@given(values_and_bounds())
def test_the_shortcuts_change_no_breach(drawn):
    quick = found(*drawn)
    with (
        mock.patch.object(module, "_all_plainly_fit", return_value=False),
        mock.patch.object(module, "_are_distinct", lambda it: len({*map(hashable, it)}) == len(it)),
    ):
        assert quick == found(*drawn)


@pytest.mark.parametrize(
    ("items", "bounds"),
    [
        ([0.5, 1, None], Bounds(0, 1)),
        (["ab", "a"], Bounds(alphabet="ab", each=Bounds(length=Span(1, 2), distinct=True))),
        ([(0, 1), (1, 2)], Bounds(0, 2, each=Bounds(length=Span(2, 2), sorted=True))),
        ([[0, 1], [1, 0]], Bounds(0, 1, each=Bounds(distinct=True))),
    ],
)
def test_legal_items_are_not_looked_at_one_by_one(items, bounds):
    with mock.patch.object(module, "breaches", wraps=breaches) as looks:
        assert not list(breaches("x", items * 100, bounds))
    assert looks.call_count < 10
