"""Finds the first difference between what two sides did with one script."""

import copy
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from judge.harness.python.comparing import messages
from judge.harness.python.comparing.messages import CLASS, RAISED, RESULT
from judge.harness.python.comparing.snapshots import are_identical

Outcome = dict[str, Any]
Path = tuple[Any, ...]  # the indices and keys that lead into a snapshot

IGNORABLE = ("order", "dict-order", "types", "printing", "arguments", "state", "clock")
TYPE = "type"  # the aspect of results with equal items in containers that `==` tells apart
UNCOMPARED = (messages.SKIPPED, messages.STALLED, messages.REFUSAL)
_USUAL_TOLERANCE = 1e-9
_WRAPPED = (messages.ITEMS, "tolist()")


class Difference(NamedTuple):
    step: int
    aspect: str  # TYPE, or a key of an outcome; RESULT also where either side raised or crashed
    path: Path = ()
    is_of_order: bool = False  # the path leads to dicts that differ only in the order of their keys


class Comparer:
    """The rules of agreement. A stated `tolerance` is absolute too; the usual one is relative."""

    def __init__(self, ignored: Sequence[str] = (), tolerance: float | None = None) -> None:
        self.ignores_order, self.ignores_clock = "order" in ignored, "clock" in ignored
        self._ignores_dict_order = "dict-order" in ignored or self.ignores_order
        self._ignores_types = "types" in ignored or self.ignores_order
        self.relative = _USUAL_TOLERANCE if tolerance is None else tolerance
        self.absolute = tolerance or 0.0
        aspects = {
            "printing": (messages.PRINTED, messages.STDERR),
            "arguments": (messages.ARGUMENTS,),
            "state": (messages.STATE,),
            "": (messages.FILES,),
        }
        self.aspects = [it for name in aspects if name not in ignored for it in aspects[name]]

    def for_ports(self) -> "Comparer":
        """Return the rules for another language, which has neither Python's types nor its dicts."""
        lenient = copy.copy(self)
        lenient._ignores_types = lenient._ignores_dict_order = True
        return lenient

    def first(
        self,
        ours: Sequence[Outcome],
        theirs: Sequence[Outcome],
        order_counts: Callable[[Difference], bool] = lambda _: True,
    ) -> Difference | None:
        """Return the first difference, up to the first step that only one side could take."""
        if are_identical(ours, theirs):
            return None
        for step, (one, other) in enumerate(zip(ours, theirs, strict=False)):
            if messages.SKIPPED in one and messages.SKIPPED in other:
                continue
            if any(key in one or key in other for key in UNCOMPARED):
                return None
            for found in self._in_step(step, one, other):
                if not found.is_of_order or order_counts(found):
                    return found
        return None

    def _in_step(self, step: int, one: Outcome, other: Outcome) -> Iterator[Difference]:
        """Yield the differences of values, then those of types, and then those of dicts' order."""
        if any(one.get(key) != other.get(key) for key in (RAISED, messages.CRASHED)):
            yield Difference(step, RESULT)
        is_lazy = messages.ITEMS in one and messages.ITEMS in other  # both raised, in the end
        aspects = (RESULT, *[messages.ITEMS] * is_lazy, *self.aspects)
        for aspect in aspects:
            path = self.path(*aspect_of(aspect, one, other), is_top=aspect == RESULT)
            if path is not None:
                yield Difference(step, aspect, path)
        # The items of an async generator are gathered in a list, which hides its type.
        is_gathered = "items" in (one.get(messages.AWAITED), other.get(messages.AWAITED))
        if not (self._ignores_types or is_gathered):
            for path in _other_types(*aspect_of(TYPE, one, other)):
                yield Difference(step, TYPE, path)
        for aspect in () if self._ignores_dict_order else aspects:
            for path in other_orders(aspect, one, other):
                yield Difference(step, aspect, path, is_of_order=True)

    def path(self, one: Any, other: Any, *, is_top: bool = False) -> Path | None:
        """Return the way to the first difference between two snapshots, or None if they agree."""
        most = messages.MOST_DRAWN if _is_cut(one) or _is_cut(other) else None
        one, other = unwrapped(one), unwrapped(other)
        if isinstance(one, list | tuple) and isinstance(other, list | tuple):
            one, other = one[:most], other[:most]
            is_record = isinstance(one, tuple) and isinstance(other, tuple) and not is_top
            if self.ignores_order and not is_record:
                return self._unordered(one, other)
            for index, pair in enumerate(zip(one, other, strict=False)):
                if (inner := self.path(*pair)) is not None:
                    return (index, *inner)
            return None if len(one) == len(other) else ()
        if isinstance(one, dict) and isinstance(other, dict):
            if one.keys() != other.keys() or one.get(CLASS) != other.get(CLASS):
                return ()
            inners = ((key, self.path(one[key], other[key])) for key in one)
            return next(((key, *inner) for key, inner in inners if inner is not None), None)
        kinds = (frozenset, list, tuple) if self.ignores_order else frozenset
        if isinstance(one, kinds) and isinstance(other, kinds):
            return self._unordered(one, other)
        return None if self._are_equal(one, other) else ()

    def _unordered(self, one: Any, other: Any) -> Path | None:
        ours, theirs = (sorted(it, key=self._sort_key) for it in (one, other))
        pairs = zip(ours, theirs, strict=False)
        return (
            None if len(ours) == len(theirs) and all(self.path(*it) is None for it in pairs) else ()
        )

    def _sort_key(self, value: Any) -> tuple[int, Any]:
        """Order snapshots so that those that agree come to the same place."""
        value = unwrapped(value)
        if isinstance(value, int | float) and not isinstance(value, bool):
            return (0, value) if value == value else (1, 0)
        if isinstance(value, dict):
            return 2, sorted(map(self._sort_key, value.items()))
        if isinstance(value, list | tuple | frozenset):
            keys = list(map(self._sort_key, value))
            is_ordered = isinstance(value, tuple if self.ignores_order else list | tuple)
            return 3, keys if is_ordered else sorted(keys)
        return 4, repr(value)

    def _are_equal(self, one: Any, other: Any) -> bool:
        if type(one) is type(other) is float:
            is_close = math.isclose(one, other, rel_tol=self.relative, abs_tol=self.absolute)
            return is_close or (math.isnan(one) and math.isnan(other))
        if self.absolute and {type(one), type(other)} == {int, float}:
            with suppress(OverflowError):
                return self._are_equal(float(one), float(other))
        return isinstance(one, bool) == isinstance(other, bool) and bool(one == other)


def aspect_of(aspect: str, one: Outcome, other: Outcome) -> tuple[Any, Any]:
    """Return what two outcomes have of one aspect, in the form in which it is compared."""
    if aspect == TYPE:
        return one.get(RESULT), other.get(RESULT)
    if aspect in (RESULT, messages.ITEMS):
        return one.get(aspect), other.get(aspect)
    if aspect in (messages.PRINTED, messages.STDERR):
        return one.get(aspect, ""), other.get(aspect, "")
    ours, theirs = one.get(aspect, {}), other.get(aspect, {})
    if aspect == messages.STATE:  # a rewrite may keep other things, under other names
        common = [name for name in ours if name in theirs]
        return {name: ours[name] for name in common}, {name: theirs[name] for name in common}
    before = {key: was for key, (was, _) in (theirs | ours).items()}  # of arguments and files
    mine, yours = ({key: now for key, (_, now) in it.items()} for it in (ours, theirs))
    return before | mine, before | yours


def unwrapped(snapshot: Any) -> Any:
    """Return the items of a generator or an array, and anything else as it is."""
    if is_object(snapshot) and len(snapshot) == 2:
        return next((snapshot[key] for key in _WRAPPED if key in snapshot), snapshot)
    return snapshot


def is_object(snapshot: Any) -> bool:
    return isinstance(snapshot, dict) and CLASS in snapshot


def type_name(snapshot: Any) -> str:
    return str(snapshot[CLASS]) if is_object(snapshot) else type(snapshot).__name__


def parts(one: Any, other: Any, path: Path = ()) -> Iterator[tuple[Path, Any, Any]]:
    """Yield two snapshots that agree, and each pair of containers inside them, with its path."""
    yield path, one, other
    one, other = unwrapped(one), unwrapped(other)
    keys: Iterable[Any] = ()
    if isinstance(one, list | tuple) and isinstance(other, list | tuple):
        keys = range(min(len(one), len(other)))
    elif isinstance(one, dict) and isinstance(other, dict):
        keys = filter(other.__contains__, one)
    for key in keys:
        if isinstance(one[key], list | tuple | dict):
            yield from parts(one[key], other[key], (*path, key))


def _other_types(one: Any, other: Any) -> Iterator[Path]:
    """Yield the places where one snapshot has a list or a tuple, and the other another sequence."""
    for path, *pair in parts(one, other):
        if len(kinds := set(map(type, pair))) > 1 and kinds & {list, tuple}:
            yield path


def other_orders(aspect: str, one: Outcome, other: Outcome) -> Iterator[Path]:
    """Yield the places where two outcomes have dicts with the same keys in another order."""
    for path, *pair in parts(*aspect_of(aspect, one, other)):
        is_users = path or aspect in (RESULT, messages.ITEMS)  # the others are dicts themselves
        if is_users and all(type(it) is dict and CLASS not in it for it in pair):
            ours, theirs = pair
            if list(ours) != list(theirs) and ours.keys() == theirs.keys():
                yield path


def _is_cut(snapshot: Any) -> bool:
    """Return whether a snapshot is of an iterator that had more items than were drawn."""
    return type(snapshot) is dict and len(snapshot.get(messages.ITEMS) or ()) == messages.MOST_DRAWN
