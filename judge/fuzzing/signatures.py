"""Asks a box which functions a file defines, and reads its reply as types."""

import marshal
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


def _parameter(
    name: str, text: str, values: list[Any], unsupported: str, *flags: bool
) -> Parameter:
    type_ = None
    try:
        type_ = parse_type(text) if text else None
    except ValueError as error:
        unsupported = "a union of nodes and other values" if "union" in str(error) else text
    return Parameter(name, type_, tuple(values), printable(cut(unsupported, 80)), *flags)
