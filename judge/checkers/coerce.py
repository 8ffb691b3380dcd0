"""Converts an answer to its declared type, so that checkers see no other."""

from collections.abc import Collection, Iterable, Sequence
from itertools import chain, repeat
from operator import itemgetter
from typing import Any, NamedTuple

from judge.model import trees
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
from judge.sandbox.wire import Opaque
from judge.text import brief, count, cut
from judge.verdicts import Reason, Rejected

WHOLE_FLOAT = "a whole float was accepted where an int is wanted"
_WIDENED = "an int became a float"  # not worth telling, but a union avoids it if it can

Call = Sequence[Any]  # a method's name, and its arguments
Position = tuple[object, ...]  # indices and keys, from the outside in

CLASSES: dict[Type, type] = {
    Scalar.INT: int,
    Scalar.FLOAT: float,
    Scalar.BOOL: bool,
    Scalar.STR: str,
    Scalar.NONE: type(None),
}
_SCALARS = frozenset({*CLASSES.values(), bytes})
_KINDS: dict[type, CollectionKind] = {
    list: CollectionKind.LIST,
    tuple: CollectionKind.TUPLE,
    set: CollectionKind.SET,
    frozenset: CollectionKind.SET,
}


def conform(value: object, wanted: Type, *, unordered: int = False) -> tuple[Any, tuple[str, ...]]:
    """Return the value as the declared type, with notes on any leniency, or raise `Rejected`.

    In the outer `unordered` levels (True is one), a set may stand for a list.
    """
    if type(wanted) is Scalar and type(value) is CLASSES.get(wanted):
        return value, ()
    notes: set[str] = set()
    try:
        return _Fitter(notes, unordered).fit(value, wanted), tuple(notes - {_WIDENED})
    except _Misfit as misfit:
        raise Rejected(str(misfit), Reason.BAD_SHAPE) from None
    except RecursionError:
        raise Rejected(f"expected {wanted}, got endless nesting", Reason.BAD_SHAPE) from None


def conform_replies(
    got: Any, wanted: CallsType, calls: Sequence[Call], unordered: int
) -> tuple[list[Any], tuple[str, ...]]:
    """Conform each reply to the return type of the method that was called."""
    if type(got) is not list or len(got) != len(calls):
        message = f"expected one reply for each of the calls ({len(calls)}), got {brief(got)}"
        raise Rejected(message, Reason.BAD_SHAPE)
    named = wanted.named
    kinds = set(zip(map(itemgetter(0), calls), map(type, got), strict=True))
    if all(CLASSES.get(named[name].returns) is kind for name, kind in kinds):
        return got, ()  # the usual case, found without a loop over what may be many calls
    replies: list[Any] = []
    notes: dict[str, None] = {}
    for call, reply in zip(calls, got, strict=True):
        try:
            fitted, more = conform(reply, named[call[0]].returns, unordered=unordered)
        except Rejected as rejection:
            raise in_call(calls, len(replies), rejection) from None
        replies.append(fitted)
        notes |= dict.fromkeys(more)
    return replies, tuple(notes)


def margin(expected: float, tolerance: float) -> float:
    """Return the allowed error, which is absolute up to 1 and relative beyond."""
    return tolerance * max(1.0, abs(expected))


def in_call(calls: Sequence[Call], index: int, rejection: Rejected) -> Rejected:
    name, *arguments = calls[index]
    call = f"{name}({cut(', '.join(map(brief, arguments)), 60)})"
    return Rejected(f"call {index + 1}, {call}: {rejection}", rejection.reason)


def located(position: Position, message: str) -> str:
    indices = "".join(f"[{brief(index, 20)}]" for index in position)
    return f"at {cut(indices, 60)}: {message}" if position else message


def with_type(value: object) -> str:
    """Write a value with its type, for a message."""
    if type(value) in (list, tuple):
        assert isinstance(value, Collection)
        return f"{brief(value)} ({type(value).__name__} of {count(len(value), 'item')})"
    if isinstance(value, Opaque):
        return "".join(filter(str.isprintable, repr(value)))
    if value is None or type(value) not in {*_SCALARS, *_KINDS, dict}:
        return brief(value)
    return f"{brief(value)} ({'set' if type(value) is frozenset else type(value).__name__})"


class _Misfit(Exception):
    """A value of the wrong type. Callers add its position, so values that fit cost nothing."""

    def __init__(self, value: object, wanted: Type | str) -> None:
        self.value, self.wanted = value, wanted
        self.position: Position = ()

    def progress(self) -> list[int]:
        """Return how far it got: of a union's options, the furthest is likely the one meant."""
        return [index if type(index) is int else 0 for index in self.position]

    def __str__(self) -> str:
        wanted = "plain data" if self.wanted is Scalar.ANY else self.wanted
        return located(self.position, f"expected {wanted}, got {with_type(self.value)}")


class _Fitter(NamedTuple):
    notes: set[str]
    unordered: int
    hashable: bool = False  # inside a set or a key

    def fit(self, value: Any, wanted: Type) -> Any:
        if type(wanted) is Scalar:
            return self._anything(value) if wanted is Scalar.ANY else self._scalar(value, wanted)
        match wanted:
            case CollectionType() if self._may_stand_for(value, wanted.kind):
                return self._collection(value, wanted)
            case TupleType(items) if type(value) in (list, tuple) and len(value) == len(items):
                return tuple(self._inside()._each(enumerate(value), items))
            case DictType() if type(value) is dict:
                return self._dict(value, wanted)
            case UnionType():
                return self._union(value, wanted)
            case LinkedListType() | TreeType() if value is None or type(value) in (list, tuple):
                return self._nodes(value or [], wanted)
            case CallsType() if type(value) in (list, tuple):
                return self._calls(value, wanted)
        raise _Misfit(value, wanted)

    def _scalar(self, value: Any, wanted: Scalar) -> Any:
        if type(value) is CLASSES[wanted]:
            return value
        if wanted is Scalar.INT and type(value) is float and value.is_integer():
            self.notes.add(WHOLE_FLOAT)
            return int(value)
        if wanted is Scalar.FLOAT and type(value) is int and value.bit_length() < 1024:
            self.notes.add(_WIDENED)
            return float(value)
        raise _Misfit(value, wanted)

    def _anything(self, value: Any) -> Any:
        if type(value) in _SCALARS:
            return value
        if type(value) in _KINDS:
            return self._collection(value, CollectionType(_KINDS[type(value)], Scalar.ANY))
        if type(value) is dict:
            return self._dict(value, DictType(Scalar.ANY, Scalar.ANY))
        raise _Misfit(value, Scalar.ANY)

    def _may_stand_for(self, value: object, kind: CollectionKind) -> bool:
        if type(value) in (set, frozenset):
            return kind is CollectionKind.SET or self.unordered > 0
        return type(value) in (list, tuple) and kind is not CollectionKind.SET

    def _collection(self, values: Collection[Any], wanted: CollectionType) -> Any:
        build = wanted.kind.builder(hashable=self.hashable)
        if _are_all(values, wanted.item):
            return build(values)
        if _are_flat_tuples(values, wanted.item):
            return build(map(tuple, values))
        if (
            wanted.kind is not CollectionKind.SET
            and not self.hashable
            and _are_rows(values, wanted.item)
        ):
            return build(map(list, values))
        inside = self._inside(hashable=wanted.kind is CollectionKind.SET)
        return build(inside._each(enumerate(values), repeat(wanted.item)))

    def _nodes(self, values: Collection[Any], wanted: LinkedListType | TreeType) -> list[Any]:
        item = (
            wanted.item
            if isinstance(wanted, LinkedListType)
            else UnionType((wanted.item, Scalar.NONE))
        )
        fitted = self._collection(values, CollectionType(CollectionKind.LIST, item))
        if trees.orphan(fitted) is not None:
            raise _Misfit(values, "a tree in level order, where null has no children")
        return trees.trimmed(fitted)

    def _calls(self, calls: Collection[Any], wanted: CallsType) -> list[Any]:
        records = {method.name: method.call for method in wanted.methods}
        for call in calls:
            is_named = type(call) in (list, tuple) and call and type(call[0]) is str
            if not is_named or call[0] not in records:
                raise _Misfit(call, f"a call of {' or '.join(records)}")
        # There may be very many calls, so each distinct list of argument types is tested once.
        looks = {(call[0], tuple(map(type, call))) for call in calls}
        if all(types == tuple(map(CLASSES.get, records[name].items)) for name, types in looks):
            return list(map(tuple, calls))
        return self._each(enumerate(calls), (records[call[0]] for call in calls))

    def _dict(self, table: dict[Any, Any], wanted: DictType) -> dict[Any, Any]:
        keys = self._inside(hashable=True)._each(((key, key) for key in table), repeat(wanted.key))
        values = self._inside()._each(table.items(), repeat(wanted.value))
        return dict(zip(keys, values, strict=True))

    def _union(self, value: Any, wanted: UnionType) -> Any:
        if any(type(value) is CLASSES.get(option) for option in wanted.options):
            return value
        fits, misfits = [], []
        for option in wanted.options:
            trial = self._replace(notes=set())
            try:
                fits.append((trial.fit(value, option), trial.notes))
            except _Misfit as misfit:
                misfits.append(misfit)
        if fits:
            fitted, notes = min(
                fits, key=lambda fit: (len(fit[1]), type(fit[0]) is not type(value))
            )
            self.notes.update(notes)
            return fitted
        furthest = max(misfits, key=_Misfit.progress)
        raise furthest if furthest.position else _Misfit(value, wanted)

    def _each(self, entries: Iterable[tuple[object, Any]], types: Iterable[Type]) -> list[Any]:
        fitted = []
        for (index, value), wanted in zip(entries, types, strict=False):
            try:
                fitted.append(self.fit(value, wanted))
            except _Misfit as misfit:
                misfit.position = (index, *misfit.position)
                raise
        return fitted

    def _inside(self, *, hashable: bool = False) -> "_Fitter":
        return _Fitter(self.notes, self.unordered - 1, self.hashable or hashable)


def _are_all(values: Iterable[object], wanted: Type) -> bool:
    """Return whether these are all scalars of the wanted type, without a loop in Python."""
    if isinstance(wanted, UnionType) and all(option in CLASSES for option in wanted.options):
        return set(map(type, values)) <= set(map(CLASSES.get, wanted.options))
    if type(wanted) is not Scalar:
        return False
    return set(map(type, values)) <= (_SCALARS if wanted is Scalar.ANY else {CLASSES[wanted]})


def _are_rows(values: Collection[Any], wanted: Type) -> bool:
    """Return whether these are all lists of the wanted scalars, such as a graph's edges."""
    return (
        isinstance(wanted, CollectionType)
        and wanted.kind is CollectionKind.LIST
        and set(map(type, values)) <= {list, tuple}
        and _are_all(chain.from_iterable(values), wanted.item)
    )


def _are_flat_tuples(values: Collection[Any], wanted: Type) -> bool:
    """Return whether these are all wanted tuples of one scalar type, such as a path's cells."""
    return (
        isinstance(wanted, TupleType)
        and len(set(wanted.items)) == 1
        and set(map(type, values)) <= {list, tuple}
        and set(map(len, values)) <= {len(wanted.items)}
        and _are_all(chain.from_iterable(values), wanted.items[0])
    )
