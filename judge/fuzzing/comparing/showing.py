"""Writes scripts and snapshots as text, with a long value cut around one place in it."""

import re
from collections.abc import Sequence
from typing import Any

from judge.fuzzing.comparing.descriptions import Call, Code, Script, arguments_of, quoted
from judge.fuzzing.comparing.differences import (
    TYPE,
    Difference,
    Outcome,
    Path,
    aspect_of,
    is_object,
    parts,
    type_name,
    unwrapped,
)
from judge.harness.python.comparing import messages
from judge.harness.python.comparing.messages import CLASS, CLEAR, MAIN
from judge.text import cut

_WIDTH, _CONTEXT = 32, 12  # of a value, and of what precedes the place in it
_MARK = "\0"
_SOLE_PARTS = (messages.TEXT, messages.REPR, messages.NODES)


def instance_name(callee: str) -> str:
    """Return the variable for an instance, such as `lru_cache` for `LRUCache`."""
    words = re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z0-9]+", callee.rpartition(".")[2])
    name = "_".join(words).lower()
    return name if name.isidentifier() and name not in (callee, "set", "list", "class") else "it"


def expression(step: Call | Code, callee: str, arguments: str | None = None) -> str:
    """Return a step as Python. `arguments` may stand in for its own."""
    instance = instance_name(callee)
    if isinstance(step, Code):
        return "result.clear()" if step.text == CLEAR else f"{instance}.{step.text}"
    text = arguments_of(step.keys) if arguments is None else arguments
    if step.name.endswith(messages.SETTER):
        return f"setattr({instance}, {step.name[:-1]!r}, {text})"
    if step.name in messages.OPERATORS:
        return messages.OPERATORS[step.name][1].format(instance, text)
    return f"{instance}.{step.name}({text})" if step.name else f"{callee}({text})"


def statements(script: Script, callee: str, *, is_class: bool) -> list[str]:
    lines = []
    for step, following in zip(script, [*script[1:], None], strict=True):
        is_making = is_class and isinstance(step, Call) and step.name == MAIN
        target = instance_name(callee) if is_making else "result" * (following == Code(CLEAR))
        lines.append(f"{target} = " * bool(target) + expression(step, callee))
    return lines


def written(snapshot: Any, path: Path | None = None) -> str:
    """Return a snapshot as text, with a mark before the part that `path` leads to."""
    snapshot = unwrapped(snapshot)

    def inner(key: Any) -> str:
        return written(snapshot[key], path[1:] if path and path[0] == key else None)

    mark = _MARK * (path == ())
    if isinstance(snapshot, list | tuple):
        items = ", ".join(map(inner, range(len(snapshot))))
        is_list = isinstance(snapshot, list)
        return mark + (f"[{items}]" if is_list else f"({items}{',' * (len(snapshot) == 1)})")
    if isinstance(snapshot, frozenset):
        return mark + (f"{{{', '.join(sorted(map(written, snapshot)))}}}" if snapshot else "set()")
    if not isinstance(snapshot, dict):
        is_huge = type(snapshot) is int and abs(snapshot) > 10**999
        return mark + (hex(snapshot) if is_huge else quoted(snapshot))
    if CLASS not in snapshot:
        return mark + f"{{{', '.join(f'{written(key)}: {inner(key)}' for key in snapshot)}}}"
    keys = (key for key in snapshot if key not in (CLASS, messages.OPAQUE))
    fields = (inner(key) if key in _SOLE_PARTS else f"{key}={inner(key)}" for key in keys)
    return f"{mark}{snapshot[CLASS]}({', '.join(fields)})"


def excerpt(snapshot: Any, other: Any, path: Path) -> str:
    """Return a snapshot, cut if it is long to the part where it begins to differ from another."""
    before, _, after = written(snapshot, path).partition(_MARK)
    others = written(other, path).partition(_MARK)[2]
    text, place = before + after, len(before) + _common_length(after, others)
    if len(text) <= _WIDTH + 3 or place < _WIDTH - _CONTEXT:
        return cut(text, _WIDTH + 3)
    return "..." + cut(text[min(place - _CONTEXT, len(text) - _WIDTH) :], _WIDTH)


def _common_length(one: str, other: str) -> int:
    unequal = (at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(unequal, min(len(one), len(other)))


def deed(ours: Outcome, theirs: Outcome, difference: Difference, step: Call | Code) -> str:
    """Say what one side did, in the respect in which the sides differ."""
    aspect, path = difference.aspect, difference.path
    if messages.CRASHED in ours:
        return str(ours[messages.CRASHED])
    if aspect == messages.RESULT and messages.RAISED in ours:
        return f"raised {ours[messages.MESSAGE]}"
    one, other = aspect_of(aspect, ours, theirs)
    if aspect == messages.RESULT:
        return f"returned {excerpt(one, other, path)}"
    if aspect == TYPE:
        part = next((own for place, own, _ in parts(one, other) if place == path), one)
        kind = f"{'with ' * bool(path)}type {type_name(part)}"
        return f"returned {excerpt(one, other, path)} ({kind})"
    if aspect == messages.ITEMS:
        return f"gave {excerpt(one, other, path)}, and then raised"
    if aspect in (messages.PRINTED, messages.STDERR):
        where = " to standard error" * (aspect == messages.STDERR)
        return f"printed {excerpt(one, other, path) if one else 'nothing'}{where}"
    key = path[0]
    value = excerpt(one[key], other[key], path[1:])
    if aspect == messages.FILES:
        return f"left no file {key}" if one[key] is None else f"left {value} in {key}"
    return f"left {argument_name(step, key) if aspect == messages.ARGUMENTS else key} = {value}"


def argument_name(step: Call | Code, key: int | str) -> str:
    """Return the parameter that got an argument, given its position or keyword."""
    if isinstance(key, str) or isinstance(step, Code):
        return str(key)
    marks = step.parameters[: key + 1]
    return f"argument_{key + 1}" if any("*" in mark for mark in marks) else marks[key].rstrip("/")


def as_answer(snapshot: Any) -> Any:
    """Return a snapshot with its generators and arrays as lists."""
    snapshot = unwrapped(snapshot)
    if is_object(snapshot) and messages.NODES in snapshot:
        return {snapshot[CLASS]: as_answer(snapshot[messages.NODES])}
    if isinstance(snapshot, dict):
        return {key: as_answer(value) for key, value in snapshot.items()}
    return (
        type(snapshot)(map(as_answer, snapshot)) if isinstance(snapshot, list | tuple) else snapshot
    )


def one_of(lines: Sequence[str]) -> str:
    """Return a script in one short line."""
    return cut("; ".join(lines), 100)
