"""Asks a box which functions a file defines, and reads its reply as types."""

import marshal
from collections.abc import Iterator
from typing import Any, NamedTuple

from judge.errors import UsageError
from judge.harness import protocol as names
from judge.languages.folder import size_limit
from judge.languages.python.client import PREPARE_LIMITS, SURVEY_HOST
from judge.languages.registry import language_of
from judge.model.annotations import parse_type
from judge.model.submission import Submission
from judge.model.types import Type
from judge.sandbox.box import Stopped
from judge.sandbox.sandbox import Sandbox
from judge.text import cut, printable, size


class Parameter(NamedTuple):
    name: str
    type: Type | None
    values: tuple[object, ...]  # those of a `Literal`
    unsupported: str  # the part of the annotation that left it without a type
    is_optional: bool
    is_keyword_only: bool
    is_annotated: bool


class Signature(NamedTuple):
    parameters: tuple[Parameter, ...]
    literals: tuple[object, ...]
    is_async: bool
    needs_instance: bool


def survey(sandbox: Sandbox, file: str, submission: Submission) -> dict[str, Signature]:
    """By `name` or `Class.method`."""
    if not (language := language_of(submission.name)).can_be_called:
        raise UsageError(f"{file} is {language.name}; with no problem, only Python can be fuzzed")
    if len(submission.source) > (limit := size_limit(submission.name)):
        raise UsageError(f"{file} is larger than the limit of {size(limit)}")
    try:
        with sandbox.box(SURVEY_HOST, PREPARE_LIMITS, seconds=PREPARE_LIMITS.time) as box:
            request = marshal.dumps((submission.name, submission.source))
            kind, content = box.ask(request, PREPARE_LIMITS.time)
    except Stopped:
        raise UsageError(f"{file} is too large or too deeply nested to read") from None
    if kind == names.REFUSED:
        raise UsageError(f"{file}: {printable(cut(content, names.MAX_MESSAGE))}")
    return {
        name: Signature(tuple(_parameter(*each) for each in parameters), tuple(literals), *flags)
        for name, (parameters, literals, *flags) in content.items()
    }


def _parameter(name: str, shape: list[Any], unsupported: str, *flags: bool) -> Parameter:
    type_ = None
    if shape:
        try:
            type_ = parse_type(annotation := _annotation(shape))
        except ValueError as error:
            unsupported = (
                "a union of nodes and other values" if "union" in str(error) else annotation
            )
    choices = set(_literal_values(shape))
    if len(choices) > 1:
        type_, unsupported = None, "more than one Literal"
    return Parameter(name, type_, next(iter(choices), ()), printable(cut(unsupported, 80)), *flags)


def _annotation(shape: list[Any]) -> str:
    name, *arguments = shape
    if name == "Literal":
        return " | ".join(
            dict.fromkeys("None" if v is None else type(v).__name__ for v in arguments)
        )
    parts = list(map(_annotation, arguments))
    if name == "Union":
        return " | ".join(parts)
    if name == "tuple...":
        return f"tuple[{parts[0]}, ...]"
    return f"{name}[{', '.join(parts)}]" if parts or name == "tuple" else str(name)


def _literal_values(shape: list[Any]) -> Iterator[tuple[object, ...]]:
    if shape[:1] == ["Literal"]:
        yield tuple(shape[1:])
    else:
        for argument in shape[1:]:
            yield from _literal_values(argument)
