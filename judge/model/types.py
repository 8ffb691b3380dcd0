"""The types that a problem can declare. Each prints as its Python annotation."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum
from typing import Any

CALLS = "calls"  # the name of the parameter that holds an operation sequence


class Scalar(StrEnum):
    INT = "int"
    FLOAT = "float"
    BOOL = "bool"
    STR = "str"
    NONE = "None"
    ANY = "Any"


class CollectionKind(Enum):
    LIST = "list[{}]"
    SET = "set[{}]"
    TUPLE = "tuple[{}, ...]"

    def builder(self, *, hashable: bool = False) -> Callable[[Iterable[Any]], Any]:
        """Return the class of such collections, or with `hashable` its frozen counterpart."""
        if self is CollectionKind.SET:
            return frozenset if hashable else set
        return tuple if hashable or self is CollectionKind.TUPLE else list


@dataclass(frozen=True)
class CollectionType:
    """Any number of items of one type."""

    kind: CollectionKind
    item: "Type"

    def __str__(self) -> str:
        return self.kind.value.format(self.item)


@dataclass(frozen=True)
class TupleType:
    """A tuple of fixed length."""

    items: tuple["Type", ...]

    def __str__(self) -> str:
        return f"tuple[{', '.join(map(str, self.items))}]"


@dataclass(frozen=True)
class DictType:
    key: "Type"
    value: "Type"

    def __str__(self) -> str:
        return f"dict[{self.key}, {self.value}]"


@dataclass(frozen=True)
class UnionType:
    options: tuple["Type", ...]

    def __str__(self) -> str:
        return " | ".join(map(str, self.options))


@dataclass(frozen=True)
class LinkedListType:
    """A linked list. Outside a box it is the list of its values."""

    item: "Type" = Scalar.INT

    def __str__(self) -> str:
        return "ListNode" if self.item is Scalar.INT else f"ListNode[{self.item}]"


@dataclass(frozen=True)
class TreeType:
    """A binary tree. Outside a box it is a level-order list, with no None at its end."""

    item: "Type" = Scalar.INT

    def __str__(self) -> str:
        return "TreeNode" if self.item is Scalar.INT else f"TreeNode[{self.item}]"


@dataclass(frozen=True)
class Method:
    name: str
    parameters: tuple[tuple[str, "Type"], ...] = ()  # each one's name and type
    returns: "Type" = Scalar.NONE

    @property
    def call(self) -> TupleType:
        """Return the type of `(name, *arguments)`."""
        return TupleType((Scalar.STR, *(type_ for _, type_ in self.parameters)))


@dataclass(frozen=True)
class CallsType:
    """Operations on one object: a list of tuples `(name, *arguments)`."""

    methods: tuple[Method, ...]

    def __str__(self) -> str:
        return "a list of calls"

    @property
    def named(self) -> dict[str, Method]:
        return {method.name: method for method in self.methods}


@dataclass(frozen=True)
class RepliesType:
    """The answer to `CallsType`: a list with one reply for each call."""

    calls: CallsType

    def __str__(self) -> str:
        return "a list of replies"

    def to(self, calls: Iterable[Sequence[Any]]) -> list["Type"]:
        """Return the type of each reply."""
        named = self.calls.named
        return [named[call[0]].returns for call in calls]


Type = (
    Scalar
    | CollectionType
    | TupleType
    | DictType
    | UnionType
    | LinkedListType
    | TreeType
    | CallsType
    | RepliesType
)


def options_of(type_: Type) -> tuple[Type, ...]:
    return type_.options if isinstance(type_, UnionType) else (type_,)


def parts_of(type_: Type) -> Iterator[Type]:
    """Yield the type itself and every type inside it."""
    yield type_
    inside: Iterable[Type] = ()
    match type_:
        case CollectionType(_, item) | LinkedListType(item) | TreeType(item):
            inside = [item]
        case TupleType(parts) | UnionType(parts):
            inside = parts
        case DictType(key, value):
            inside = [key, value]
        case CallsType(methods):
            inside = [method.call for method in methods]
        case RepliesType(calls):
            inside = [method.returns for method in calls.methods]
    for part in inside:
        yield from parts_of(part)


def holds_nodes(type_: Type) -> bool:
    return any(isinstance(part, LinkedListType | TreeType) for part in parts_of(type_))
