"""The types that a spec can declare. Each prints as its Python annotation."""

from collections.abc import Iterable, Sequence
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


class Kind(Enum):
    LIST = "list[{}]"
    SET = "set[{}]"
    TUPLE = "tuple[{}, ...]"


@dataclass(frozen=True)
class Many:
    """Any number of items of one type."""

    kind: Kind
    item: "Type"

    def __str__(self) -> str:
        return self.kind.value.format(self.item)


@dataclass(frozen=True)
class Record:
    """A tuple of fixed length."""

    items: tuple["Type", ...]

    def __str__(self) -> str:
        return f"tuple[{', '.join(map(str, self.items))}]"


@dataclass(frozen=True)
class Table:
    key: "Type"
    value: "Type"

    def __str__(self) -> str:
        return f"dict[{self.key}, {self.value}]"


@dataclass(frozen=True)
class Either:
    options: tuple["Type", ...]

    def __str__(self) -> str:
        return " | ".join(map(str, self.options))


@dataclass(frozen=True)
class Linked:
    """A linked list. Outside a box it is the list of its values."""

    item: "Type" = Scalar.INT

    def __str__(self) -> str:
        return "ListNode" if self.item is Scalar.INT else f"ListNode[{self.item}]"


@dataclass(frozen=True)
class Tree:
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
    def call(self) -> Record:
        """The type of `(name, *arguments)`."""
        return Record((Scalar.STR, *(type_ for _, type_ in self.parameters)))


@dataclass(frozen=True)
class Calls:
    """Operations on one object: a list of tuples `(name, *arguments)`."""

    methods: tuple[Method, ...]

    def __str__(self) -> str:
        return "a list of calls"

    @property
    def named(self) -> dict[str, Method]:
        return {method.name: method for method in self.methods}


@dataclass(frozen=True)
class Replies:
    """The answer to `Calls`: a list with one reply for each call."""

    calls: Calls

    def __str__(self) -> str:
        return "a list of replies"

    def to(self, calls: Iterable[Sequence[Any]]) -> list["Type"]:
        """The type of each reply."""
        named = self.calls.named
        return [named[call[0]].returns for call in calls]


Type = Scalar | Many | Record | Table | Either | Linked | Tree | Calls | Replies
