"""What a solver starts from: the code to be written, with its types and without its bodies."""

from collections.abc import Iterable
from textwrap import indent

from judge.model.annotations import parts_of
from judge.model.spec import Interface, Spec
from judge.model.types import (
    CALLS,
    CollectionType,
    DictType,
    LinkedListType,
    Scalar,
    TreeType,
    TupleType,
    Type,
    UnionType,
)
from judge.text import decode

_WIDTH = 72
_INDENT = " " * 4
_LINKS = {LinkedListType: ("ListNode", ["next"]), TreeType: ("TreeNode", ["left", "right"])}
_SCRIPT = """
# Read standard input, and print the answer. Debugging output goes to sys.stderr.


def main() -> None:
    raise NotImplementedError


if __name__ == "__main__":
    main()
"""


def signature(spec: Spec) -> str:
    """The short form, for a statement."""
    return _task(spec, " ...", "\n")


def starter(spec: Spec) -> str:
    """A whole file. It loads as it is, under the judge and under plain Python."""
    head = [f"# {' '.join(spec.title.split())}"]
    if spec.interface in (Interface.STREAMS, Interface.INTERACTIVE):
        return head[0] + _SCRIPT
    types = [
        part for type_ in (*spec.parameters.values(), spec.returns) for part in parts_of(type_)
    ]
    nodes = {type(part): part for part in types if isinstance(part, LinkedListType | TreeType)}
    if spec.in_place:
        head.append(f"# Change `{spec.in_place}` in place.")
    if nodes:
        head += ["", "from __future__ import annotations"]
    if Scalar.ANY in types:
        head += ["", "from typing import Any"]
    task = _task(spec, f"\n{_INDENT}raise NotImplementedError", "\n\n")
    return "\n\n\n".join(["\n".join(head), *map(_node_class, nodes.values()), task]) + "\n"


def starters(spec: Spec) -> list[str]:
    """All that solvers may have been given: with the problem's own starter.py, if it has one."""
    own = spec.own_file("starter.py")
    return [starter(spec), *([decode(own.read_bytes())[0]] if own else [])]


def _task(spec: Spec, body: str, gap: str) -> str:
    if spec.interface is Interface.ASSERTIONS:  # only the tests know the parameters
        owner, _, name = spec.functions[0].rpartition(".")
        heads = [f"def {name}({'self, ' * bool(owner)}*arguments):"]
    elif calls := spec.calls:
        owner = spec.functions[0]
        given = [pair for pair in spec.parameters.items() if pair[0] != CALLS]
        heads = [_head("__init__", given, Scalar.NONE, is_method=True)]
        heads += [_head(m.name, m.parameters, m.returns, is_method=True) for m in calls.methods]
    else:
        owner, _, name = spec.functions[0].rpartition(".")
        heads = [_head(name, spec.parameters.items(), spec.returns, is_method=bool(owner))]
    functions = gap.join(head + body for head in heads)
    return f"class {owner}:\n{indent(functions, _INDENT)}" if owner else functions


def _head(
    name: str, parameters: Iterable[tuple[str, Type]], returns: Type, *, is_method: bool
) -> str:
    listed = ["self"] * is_method + [f"{key}: {_annotation(type_)}" for key, type_ in parameters]
    end = f") -> {_annotation(returns)}:"
    line = f"def {name}({', '.join(listed)}{end}"
    if len(line) <= _WIDTH:
        return line
    return "\n".join([f"def {name}(", *(f"{_INDENT}{each}," for each in listed), end])


def _annotation(type_: Type) -> str:
    """As a solution sees the type: an empty list or tree is None."""
    match type_:
        case LinkedListType() | TreeType():
            return f"{_LINKS[type(type_)][0]} | None"
        case CollectionType(kind, item):
            return kind.value.format(_annotation(item))
        case TupleType(items):
            return f"tuple[{', '.join(map(_annotation, items))}]"
        case DictType(key, value):
            return f"dict[{key}, {_annotation(value)}]"
        case UnionType(options):
            return " | ".join(map(_annotation, options))
    return str(type_)


def _node_class(node: LinkedListType | TreeType) -> str:
    name, links = _LINKS[type(node)]
    default = " = 0" if node.item in (Scalar.INT, Scalar.FLOAT) else ""
    listed = [f"val: {node.item}{default}", *(f"{link}: {name} | None = None" for link in links)]
    return "\n".join(
        [
            f"class {name}:",
            f"{_INDENT}def __init__(self, {', '.join(listed)}):",
            *(f"{_INDENT * 2}self.{field} = {field}" for field in ("val", *links)),
        ]
    )
