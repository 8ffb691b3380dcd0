"""The format of a box's replies: faithful to plain data, and safe on any bytes."""

import itertools
import json
import math
import sys
from collections import Counter, deque, namedtuple
from contextlib import suppress
from unittest import mock

import numpy
import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge.sandbox import wire
from judge.sandbox.wire import MAX_DEPTH, Garbled, Opaque, TooLarge, decode, encode

LIMIT = 1 << 20
PLAIN = {type(None), bool, int, float, str, bytes, list, tuple, frozenset, dict, Opaque}

scalars = st.one_of(
    st.none(),
    st.booleans(),
    st.integers(),
    st.integers(-(1 << 300), 1 << 300),
    st.floats(allow_nan=False),
    st.text(st.characters()),
    st.binary(),
)
keys = scalars | st.tuples(scalars, scalars) | st.frozensets(scalars, max_size=3)
values = st.recursive(
    keys,
    lambda inner: st.lists(inner) | st.lists(inner).map(tuple) | st.dictionaries(keys, inner),
    max_leaves=12,
)
tables = st.one_of(
    st.lists(st.lists(cells, max_size=3).map(row), max_size=3)
    for cells in (st.none() | st.integers(-(1 << 257), 1 << 257), st.floats(), st.text(max_size=3))
    for row in (list, tuple)
)
tags = st.sampled_from(["tuple", "set", "dict", "int", "bytes", "opaque", "other"])
tagged_json = st.recursive(
    st.none() | st.integers() | st.floats() | st.text("0123456789abcdefx-_ "),
    lambda inner: st.lists(inner) | st.dictionaries(tags, inner, min_size=1, max_size=2),
    max_leaves=12,
)


def round_trip(value):
    return decode(encode(value, LIMIT))


def parts_of(value):
    yield value
    if isinstance(value, (list, tuple, frozenset, dict)):
        for part in (*value, *value.values()) if isinstance(value, dict) else value:
            yield from parts_of(part)


def assert_plain_or_garbled(data):
    with suppress(Garbled):
        assert set(map(type, parts_of(decode(data)))) <= PLAIN


def nested(depth, wrap=lambda inner: [inner]):
    value = 0
    for _ in range(depth):
        value = wrap(value)
    return value


@given(values)
def test_plain_data_arrives_unchanged(value):
    arrived = round_trip(value)
    assert arrived == value
    assert Counter(map(type, parts_of(arrived))) == Counter(map(type, parts_of(value)))


@given(values, st.integers(0, 400))
def test_the_limit_is_never_passed(value, limit):
    with suppress(TooLarge):
        assert len(encode(value, limit)) <= limit


@given(values | tables, st.integers(0, 600))
def test_the_shortcuts_change_no_byte_and_no_cost(value, limit):
    def sent():
        with suppress(TooLarge):
            (walk := wire._Flattener(limit)).flatten(value)
            return walk._bytes_left, encode(value, limit)

    quick = sent()
    with mock.patch.object(wire._Flattener, "_take_as_they_are", return_value=False):
        assert quick == sent()


@given(st.binary() | st.text('[]{}",:0123456789.e-\\u tuplesdicn').map(str.encode))
def test_any_bytes_are_plain_or_garbled(data):
    assert_plain_or_garbled(data)


@given(tagged_json)
def test_any_use_of_tags_is_plain_or_garbled(document):
    assert_plain_or_garbled(json.dumps(document).encode())


@given(values, st.integers(0, 200), st.integers(0, 5), st.binary(max_size=3))
def test_a_damaged_reply_is_plain_or_garbled(value, start, length, patch):
    data = bytearray(encode(value, LIMIT))
    start %= len(data)
    data[start : start + length] = patch
    assert_plain_or_garbled(bytes(data))


def test_awkward_scalars():
    assert math.isnan(round_trip(math.nan))
    assert math.copysign(1, round_trip(-0.0)) == -1
    assert round_trip("\ud800") == "\ud800"
    assert round_trip([10**20_000]) == [10**20_000]


@pytest.mark.parametrize(
    ("value", "plain"),
    [
        (type("Mine", (int,), {"__int__": lambda _: 9})(3), 3),
        (type("Mine", (str,), {"__str__": lambda _: "lie"})("a"), "a"),
        (type("Mine", (list,), {"__iter__": lambda _: iter([9])})([1]), [1]),
        (namedtuple("Point", "x y")(1, 2), (1, 2)),
        (Counter("aa"), {"a": 2}),
        (deque([1, 2]), [1, 2]),
        (range(2), [0, 1]),
        ({1}, frozenset({1})),
        (numpy.int64(3), 3),
        (numpy.eye(2, dtype=int), [[1, 0], [0, 1]]),
    ],
)
def test_other_types_arrive_as_their_plain_value(value, plain):
    assert (round_trip(value), type(round_trip(value))) == (plain, type(plain))


def test_what_is_not_data_equals_nothing():
    loop = []
    loop.append(loop)
    assert "contains itself" in repr(round_trip(loop))
    assert round_trip(object()) != round_trip(object())


@pytest.mark.parametrize(
    "make",
    [
        lambda: "x" * (LIMIT + 1),
        lambda: bytes(LIMIT),
        lambda: 1 << (8 * LIMIT),
        lambda: itertools.repeat(0, 10**8),
        lambda: nested(40, lambda inner: [inner, inner]),
        lambda: [[0] * 10**4] * 10**4,
        lambda: numpy.broadcast_to(0, (10**4, 10**3)),
    ],
    ids=["text", "bytes", "integer", "lazy", "shared", "shared rows", "array"],
)
def test_a_gigantic_value_is_refused(make):
    with pytest.raises(TooLarge):
        encode(make(), LIMIT)


@pytest.mark.parametrize("wrap", [lambda x: [x], lambda x: (x,), lambda x: {0: x}])
def test_depth_is_cut_at_the_limit(wrap):
    assert round_trip(nested(MAX_DEPTH, wrap)) == nested(MAX_DEPTH, wrap)
    *_, innermost = parts_of(round_trip(nested(MAX_DEPTH + 1, wrap)))
    assert "deep" in repr(innermost)


@pytest.mark.parametrize("depth", [MAX_DEPTH + 1, 100_000])
@pytest.mark.parametrize("around", [("[", "]"), ('{"tuple":[', "]}"), ('{"dict":[0,', "]}")])
def test_a_forged_deep_reply_is_garbled(around, depth):
    with pytest.raises(Garbled):
        decode(f"{around[0] * depth}0{around[1] * depth}".encode())


@pytest.mark.parametrize(
    "data",
    [b"", b"1 1", b"\xff", b"{}", b'{"dict":[1]}', b'{"int":"g"}', b'{"tuple":1}', b"9" * 100_000],
    ids=lambda data: repr(data[:12]),
)
def test_malformed_replies_are_garbled(data):
    with pytest.raises(Garbled):
        decode(data)


@pytest.mark.parametrize(("tag", "width"), [("set", 1), ("dict", 2)])
def test_keys_that_share_one_hash_are_not_inserted(tag, width):
    def with_keys(step):
        parts = [number * step for number in range(5000) for _ in range(width)]
        return decode(json.dumps({tag: parts}).encode())

    assert len(with_keys(step=1)) == 5000
    assert isinstance(with_keys(step=sys.hash_info.modulus), Opaque)
