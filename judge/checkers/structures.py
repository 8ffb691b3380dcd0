"""Says where replies and trees differ in their own terms: by call, and by the way from the root."""

from collections.abc import Sequence
from itertools import zip_longest
from operator import itemgetter
from typing import Any

from judge.checkers.coerce import CLASSES, conform
from judge.checkers.values import compare
from judge.model import trees
from judge.model.types import RepliesType
from judge.text import brief, cut
from judge.verdicts import Reason, Rejected

Call = Sequence[Any]

_CONTAINERS = (list, tuple, dict, set, frozenset)  # in which `==` takes True for 1


def fit_replies(
    got: Any, wanted: RepliesType, calls: Sequence[Call], unordered: int
) -> tuple[list[Any], tuple[str, ...]]:
    """As `conform`, with each reply held to the type of its own method."""
    if type(got) is not list or len(got) != len(calls):
        message = f"expected one reply for each of the calls ({len(calls)}), got {brief(got)}"
        raise Rejected(message, Reason.BAD_SHAPE)
    if _are_fitting_scalars(got, wanted, calls):
        return got, ()
    replies: list[Any] = []
    notes: dict[str, None] = {}
    try:
        for reply, type_ in zip(got, wanted.to(calls), strict=True):
            fitted, more = conform(reply, type_, unordered=unordered)
            replies.append(fitted)
            if more:
                notes |= dict.fromkeys(more)
    except Rejected as rejection:
        raise _in_call(calls, len(replies), rejection) from None
    return replies, tuple(notes)


def _are_fitting_scalars(replies: list[Any], wanted: RepliesType, calls: Sequence[Call]) -> bool:
    """The usual case, found at the speed of C: there may be a great many."""
    named = wanted.calls.named
    kinds = set(zip(map(itemgetter(0), calls), map(type, replies), strict=True))
    return all(CLASSES.get(named[name].returns) is kind for name, kind in kinds)


def compare_replies(
    got: list[Any], expected: list[Any], calls: Sequence[Call], tolerance: float, unordered: int
) -> tuple[str, ...]:
    """Order may be ignored within a reply, but never among them."""
    notes: list[str] = []
    for index, (ours, theirs) in enumerate(zip(got, expected, strict=True)):
        if type(ours) is not type(theirs) or ours != theirs or isinstance(ours, _CONTAINERS):
            try:
                notes += compare(ours, theirs, tolerance=tolerance, unordered=unordered)
            except Rejected as rejection:
                raise _in_call(calls, index, rejection) from None
    return tuple(notes)


def compare_trees(got: list[Any], expected: list[Any], tolerance: float) -> tuple[str, ...]:
    """Up to their first difference in level order, a position means the same in both."""
    for position, (ours, theirs) in enumerate(zip_longest(got, expected)):
        if ours == theirs:
            continue
        try:
            compare(ours, theirs, tolerance=tolerance)
        except Rejected:
            wanted, found = ("no node" if each is None else brief(each) for each in (theirs, ours))
            place = trees.place(trees.way_to(expected, position))
            raise Rejected(f"at {place}: expected {wanted}, got {found}") from None
    return ()


def _in_call(calls: Sequence[Call], index: int, rejection: Rejected) -> Rejected:
    name, *arguments = calls[index]
    call = f"{name}({cut(', '.join(map(brief, arguments)), 60)})"
    return Rejected(f"call {index + 1}, {call}: {rejection}", rejection.reason)
