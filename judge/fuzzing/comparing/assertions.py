"""Writes the condition that holds for one snapshot of a value and not for another."""

import math
from typing import Any

from judge.fuzzing.comparing.descriptions import source
from judge.fuzzing.comparing.differences import Comparer, Path, is_object, unwrapped
from judge.fuzzing.comparing.showing import written
from judge.harness.python.comparing import messages
from judge.harness.python.comparing.messages import CLASS

_LONGEST_WHOLE = 200  # characters of a value that is asserted whole
_LONGEST_FLOAT = 9  # characters; a longer one may have been rounded
_PARSERS = {"Decimal": "decimal.Decimal", "datetime": "datetime.datetime.fromisoformat"}


class Unwritable(Exception):
    """No test can say what a side did."""


def condition(text: str, one: Any, other: Any, path: Path, comparer: Comparer) -> str:
    """Say what the expression `text` gives: all of it if that is short and plain, or a part."""
    text, one, other = _as_list(text, one), unwrapped(one), unwrapped(other)
    whole = written(one) if _is_plain(one) else ""
    if whole and not path and comparer.ignores_order and isinstance(one, list):
        return f"sorted({text}, key=repr) == sorted({whole}, key=repr)"
    if one is None or isinstance(one, bool):
        return f"{text} is {one}"
    if whole and one != other and (not path or len(whole) <= _LONGEST_WHOLE):
        return f"{text} == {whole}"
    if is_object(one) and messages.TEXT in one:
        parser, value = _PARSERS.get(one[CLASS]), repr(one[messages.TEXT])
        return f"{text} == {parser}({value})" if parser else f"str({text}) == {value}"
    if not path:
        return _trait(text, one, other, comparer)
    inner = _attribute(text, path[0]) if is_object(one) else f"{text}[{path[0]!r}]"
    return condition(inner, one[path[0]], other[path[0]], path[1:], comparer)


def type_condition(text: str, one: Any, other: Any, path: Path) -> str:
    """Say which type of sequence the expression `text` has at the end of a path."""
    for key in path:
        text, one, other = _as_list(text, one), unwrapped(one), unwrapped(other)
        text = _attribute(text, key) if is_object(one) else f"{text}[{key!r}]"
        one, other = one[key], other[key]
    if isinstance(one, list | tuple):
        return f"isinstance({text}, {type(one).__name__})"
    return f"not isinstance({text}, {type(other).__name__})"


def _as_list(text: str, snapshot: Any) -> str:
    if (items := unwrapped(snapshot)) is snapshot:
        return text
    if messages.ITEMS not in snapshot:
        return f"{text}.tolist()"
    is_endless = len(items) == messages.MOST_DRAWN
    return f"list(itertools.islice({text}, {len(items)}))" if is_endless else f"list({text})"


def _trait(text: str, one: Any, other: Any, comparer: Comparer) -> str:
    """Return a condition that tells a value from another, of which no single part differs."""
    if isinstance(one, float):
        limits = f"rel={comparer.relative:g}, abs={comparer.absolute:g}"
        close = f"{text} == pytest.approx({source(one)}, {limits})"
        return f"math.isnan({text})" if math.isnan(one) else close
    if is_object(one):
        if not is_object(other) or other[CLASS] != one[CLASS]:
            return f"type({text}).__name__ == {one[CLASS]!r}"
        name = min(one.keys() ^ other.keys())
        return f"{'not ' * (name not in one)}hasattr({text}, {name!r})"
    if not isinstance(one, list | tuple | frozenset | dict):
        return f"repr({text}) == {repr(one)!r}"
    if type(other) is not type(one) or is_object(other):
        kind = "set | frozenset" if type(one) is frozenset else type(one).__name__
        return f"isinstance({text}, {kind})"
    if len(other) != len(one):
        return f"len({text}) == {len(one)}"
    if isinstance(one, dict) and _is_plain(keys := frozenset(one)):
        if keys == frozenset(other):
            return f"list({text}) == {written(list(one))}"
        return f"set({text}) == {written(keys)}"
    raise Unwritable


def _attribute(text: str, key: str) -> str:
    if key in (messages.CONTINUED, messages.NODES):
        raise Unwritable
    if key in (messages.ITEMS, messages.REPR, messages.PAIRS):
        return f"{key.removesuffix('()')}({text})"
    return f"{text}{key}" if key.startswith("(") else f"{text}.{key}"


def _is_plain(snapshot: Any) -> bool:
    """Return whether a snapshot is data that can be written out, and checked with `==`."""
    if isinstance(snapshot, float):
        return math.isfinite(snapshot) and len(repr(snapshot)) <= _LONGEST_FLOAT
    if isinstance(snapshot, dict):
        return all(map(_is_plain, snapshot.items()))
    if isinstance(snapshot, list | tuple | frozenset):
        return all(map(_is_plain, snapshot))
    return snapshot != CLASS and not (isinstance(snapshot, int) and abs(snapshot) > 10**300)
