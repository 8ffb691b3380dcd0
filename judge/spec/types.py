"""The types that a spec can declare. Each prints as its Python annotation."""

from dataclasses import dataclass
from enum import Enum, StrEnum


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


Type = Scalar | Many | Record | Table | Either
