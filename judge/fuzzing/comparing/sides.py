"""One side of a comparison: its sandbox, and what a survey of its module found."""

import marshal
from collections.abc import Iterable, Sequence
from contextlib import ExitStack, suppress
from typing import Any, NamedTuple

from judge import cache
from judge.errors import UsageError
from judge.fuzzing.comparing.declared import Parameter
from judge.fuzzing.comparing.sources import Source
from judge.harness import protocol
from judge.harness.python.comparing.messages import SurveyRequest
from judge.languages.python.client import one_line
from judge.languages.running import explain_stop
from judge.sandbox.box import Box, Cancel, Stopped
from judge.sandbox.policy import Limits, Policy
from judge.sandbox.sandbox import Sandbox

CALL_HOST, _SURVEY_HOST, _PATTERN_HOST = _HOSTS = tuple(
    f"judge.harness.python.comparing.{name}_host:serve" for name in ("call", "survey", "pattern")
)
IMPORT_SECONDS = 30.0
_SURVEY_LIMITS = Limits(IMPORT_SECONDS, 1 << 30, 64 << 20)
_PATTERN_SECONDS = 0.6

Span = tuple[str, int, int]


class Unit(NamedTuple):
    """A function or a class. For a class, `parameters` are those of its constructor."""

    parameters: list[Any]
    is_class: bool
    focus: str  # the one method to compare, if one was named
    members: dict[str, list[Any] | None]  # each method's parameters, or None for a property
    literals: list[object]
    patterns: list[tuple[str, int]]
    digest: str  # of all that it reaches; empty if that is too much
    digests: dict[str, str]  # of each member
    spans: list[Span]  # of the functions that it reaches
    own: dict[str, Span]  # of the function, or of the constructor and each member
    returns: list[Any]  # the annotation of the function, or of the method in focus

    def signature(self, member: str = "") -> list[Parameter]:
        return [
            Parameter(*it) for it in (self.members[member] or [] if member else self.parameters)
        ]


class Survey(NamedTuple):
    units: dict[str, Unit]
    listed: list[str]  # the units that the module offers
    named: dict[str, list[str]]  # the units that each name which was asked for may mean
    defined: list[str]
    bindings: dict[str, str]  # with private names: for all but functions, what stands for a value
    effects: str  # the top-level statements that do more than bind names
    given: list[Any]  # for each typed example its scripts, or in a list why it has none
    examples: list[Any]  # the scripts found in the files
    assumed: list[tuple[list[str], list[str]]]  # each one's names, and those that are not global
    assumed_literals: list[object]
    plain: bytes
    traced: bytes
    main: bytes
    getters: list[str]
    probes: list[tuple[str, int, int]]
    texts: dict[str, str]
    last_lines: dict[str, dict[int, int]]  # by file and first line, of statements with several
    classes: dict[str, list[Any]]
    modules: dict[str, str]


class Side:
    survey: Survey

    def __init__(self, source: Source, policy: Policy) -> None:
        origin = source.origin
        readable = filter(None, (origin.path, *origin.first.values(), *origin.last.values()))
        own = policy._replace(hosts=_HOSTS, packages=origin.folders, readable=tuple(readable))
        self.source, self.label, self.sandbox = source, source.label, Sandbox(own)
        self.failure = ""  # why it cannot be imported

    def matches(self, patterns: Iterable[tuple[str, int]]) -> list[str]:
        """Return texts that match regular expressions. Hypothesis draws them in a box."""
        texts: list[str] = []
        with ExitStack() as stack:
            box = None
            for pattern in dict.fromkeys(patterns):
                content = cache.digest([request := marshal.dumps(pattern, 2)])
                if (found := cache.get(name := f"matches {content[:1].hex()}", content)) is None:
                    if box is None or box.exit:
                        stack.close()
                        box = stack.enter_context(self._box(_PATTERN_HOST))
                        box.ask(b"", IMPORT_SECONDS)
                    cache.put(name, content, found := _drawn(box, request))
                texts += found
        return texts

    def _box(self, host: str) -> Any:
        return self.sandbox.box(host, _SURVEY_LIMITS, seconds=2 * IMPORT_SECONDS)

    def _take_survey(self, box: Box) -> None:
        try:
            reply = box.receive()
        except Stopped as stopped:
            cause = explain_stop(stopped.why, _SURVEY_LIMITS, box.close().code)[1]
            reply = [protocol.REFUSED, f"while it was imported, it {cause}", False]
        match reply:
            case [protocol.SURVEYED, dict(found)]:
                found["units"] = {name: Unit(**unit) for name, unit in found["units"].items()}
                self.survey = Survey(**found)
            case [protocol.REFUSED, str(cause), True]:
                where = "" if cause.startswith("--") else f"{self.source.file}: "
                raise UsageError(where + one_line(cause))
            case _:
                self.failure = one_line(str(reply[1]))


def _drawn(box: Box, request: bytes) -> list[str]:
    with suppress(Stopped):  # next to nothing matches it
        return list(map(str, box.ask(request, _PATTERN_SECONDS)))
    return []


def survey_all(sides: Sequence[Side], request: SurveyRequest, is_over: Cancel) -> None:
    """Have each side's box import its module, side by side. The request lacks origin and text."""
    for side in sides:
        side.sandbox.warm_up()
    with ExitStack() as stack:
        boxes = [stack.enter_context(side._box(_SURVEY_HOST)) for side in sides]
        for side, box in zip(sides, boxes, strict=True):
            own = request._replace(origin=tuple(side.source.origin), text=side.source.text)
            box.send(marshal.dumps(tuple(own)), IMPORT_SECONDS)
        for side, box in zip(sides, boxes, strict=True):
            box.cancels = (is_over,)
            side._take_survey(box)
