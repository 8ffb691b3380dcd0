"""Writes a finding as a pytest test, which passes on one side and fails on another."""

import builtins
import re
from collections import defaultdict

from judge.fuzzing.comparing import showing
from judge.fuzzing.comparing.assertions import Unwritable, condition, type_condition
from judge.fuzzing.comparing.descriptions import Call, Code, Script, arguments_of, places, source
from judge.fuzzing.comparing.differences import (
    TYPE,
    Comparer,
    Difference,
    Outcome,
    aspect_of,
    unwrapped,
)
from judge.fuzzing.comparing.subject import Subject, name_of
from judge.harness.python.comparing import messages
from judge.harness.python.comparing.messages import CLEAR, MAIN, RAISED, RESULT
from judge.harness.python.comparing.names import LIBRARIES
from judge.harness.python.runtime import nodes

_MODULES = (*LIBRARIES, "asyncio", "contextlib", "itertools", "math", "pytest", "random")
_FIXTURES = ("capsys", "monkeypatch", "tmp_path")
_STREAMS = {messages.PRINTED: "out", messages.STDERR: "err"}
_ITEMS_OF = "async def items_of(iterable):\n    return [item async for item in iterable]"
_NAME = re.compile(r"(?<![\w.])[^\W\d]\w*")


class TestWriter:
    """The writer of a test that imports one side, given by its index."""

    __test__ = False  # or pytest would collect it

    def __init__(self, subject: Subject, side: int, comparer: Comparer) -> None:
        self._subject, self._comparer = subject, comparer
        self._side = subject.sides[side]
        self._callee = subject.callees[side]
        self._instance = showing.instance_name(self._callee)

    def write(
        self, script: Script, ours: list[Outcome], theirs: Outcome, difference: Difference
    ) -> str | None:
        """Return a test that the side does as `ours` says, or None if none can be written."""
        script, body = script[: difference.step + 1], []
        for step, outcome, following in zip(script[:-1], ours, script[1:], strict=False):
            variable = "result" * (following == Code(CLEAR))
            if messages.SKIPPED not in outcome:
                body += [*self._seeding(step), *self._taking(step, outcome, variable)]
        try:
            body += self._seeding(script[-1])
            body += self._checking(script[-1], ours[difference.step], theirs, difference)
            if difference.aspect == messages.FILES or "text_file(" in "".join(body):
                body.insert(0, "monkeypatch.chdir(tmp_path)")
            return self._module(script, "\n".join(f"    {line}" for line in body))
        except Unwritable:
            return None

    def _uses(self, module: str) -> bool:
        imports = re.compile(rf"(?m)^\s*(from|import) .*\b{module}\b")
        return any(map(imports.search, self._side.survey.texts.values()))

    def _seeding(self, step: Call | Code) -> list[str]:
        if isinstance(step, Call) and step.name == MAIN and self._uses("random"):
            return [f"random.seed({messages.seed_for(arguments_of(step.keys))})"]
        return []

    def _call(self, step: Call | Code, outcome: Outcome, arguments: str | None = None) -> str:
        text, awaited = (
            showing.expression(step, self._callee, arguments),
            outcome.get(messages.AWAITED),
        )
        text = f"items_of({text})" if awaited == "items" else text
        return f"asyncio.run({text})" if awaited else text

    def _makes_instance(self, step: Call | Code) -> bool:
        return self._subject.is_class and name_of(step) == MAIN

    def _taking(
        self, step: Call | Code, outcome: Outcome, variable: str = "", arguments: str | None = None
    ) -> list[str]:
        """Return the lines that take a step for the sake of its effects."""
        call, result = self._call(step, outcome, arguments), outcome.get(RESULT)
        if messages.ITEMS in outcome or unwrapped(result) is not result:
            call = f"list({call})"
        if isinstance(result, dict) and messages.ENTERED in result:
            return [f"with {call}:", "    pass"]
        variable = self._instance if self._makes_instance(step) else variable
        line = f"{variable} = {call}" if variable else call
        if RAISED in outcome:
            return ["with contextlib.suppress(Exception):", f"    {line}"]
        return [line]

    def _checking(
        self, step: Call | Code, ours: Outcome, theirs: Outcome, difference: Difference
    ) -> list[str]:
        aspect, path = difference.aspect, difference.path
        one, other = aspect_of(aspect, ours, theirs)
        if aspect == RESULT and RAISED in ours:
            return _raising(self._call(step, ours), ours, theirs)
        if aspect == RESULT and self._makes_instance(step):
            return [self._call(step, ours)]
        if aspect == RESULT:
            return [f"assert {condition(self._call(step, ours), one, other, path, self._comparer)}"]
        if aspect == TYPE:
            return [f"assert {type_condition(self._call(step, ours), one, other, path)}"]
        if aspect == messages.ITEMS and len(one) >= len(other):
            first = f"list(itertools.islice({self._call(step, ours)}, {len(one)}))"
            return [f"assert {condition(first, one, other, path, self._comparer)}"]
        # pytest takes over the handlers of `logging`.
        if aspect == messages.ITEMS or (aspect == messages.STDERR and self._uses("logging")):
            raise Unwritable
        if aspect in _STREAMS:
            check = f"assert capsys.readouterr().{_STREAMS[aspect]} == {one!r}"
            return [
                *["capsys.readouterr()"] * bool(difference.step),
                *self._taking(step, ours),
                check,
            ]
        key, lines = path[0], self._taking(step, ours)
        if aspect == messages.FILES:
            file = f"pathlib.Path({key!r})"
            check = (
                f"not {file}.exists()"
                if one[key] is None
                else f"{file}.read_bytes() == {one[key]!r}"
            )
            return [*lines, f"assert {check}"]
        name = f"{self._instance}.{key}"
        if aspect == messages.ARGUMENTS and isinstance(step, Call):
            name = showing.argument_name(step, key)
            name += "_" * (name in (self._callee, self._instance))
            text = arguments_of([(at, Code(name) if at == key else it) for at, it in step.keys])
            lines = [
                f"{name} = {source(dict(step.keys)[key])}",
                *self._taking(step, ours, "", text),
            ]
        return [*lines, f"assert {condition(name, one[key], other[key], path[1:], self._comparer)}"]

    def _module(self, script: Script, body: str) -> str:
        name = re.sub(r"\W+", "_", self._subject.name).strip("_").lower()
        fixtures = ", ".join(it for it in _FIXTURES if it in _NAME.findall(body))
        parts = [messages.TEXT_FILE.rstrip()] * ("text_file(" in body)
        parts += [_ITEMS_OF] * ("items_of(" in body)
        parts.append(f"def test_{name}({fixtures}):\n{body}")
        code, homes = "\n".join(parts), self._homes(script)
        known = (it for side in self._subject.sides for it in side.survey.modules.items())
        modules = {*_MODULES, *(name for name, home in known if name == home)}
        lines = [f"import {it}" for it in sorted(modules) if re.search(rf"(?<![\w.]){it}\.", code)]
        lines += [""] * bool(lines)
        lines += [f"from {it} import {', '.join(sorted(homes[it]))}" for it in sorted(homes)]
        return "\n\n\n".join(["\n".join(lines), *parts]) + "\n"

    def _homes(self, script: Script) -> dict[str, set[str]]:
        """Return the names that a script needs of the user's code, by module."""
        own, homes = self._side, defaultdict[str, set[str]](set)
        homes[own.source.module].add(_NAME.findall(self._callee)[0])
        inside = (it for _, it in places([step.values for step in script if type(step) is Call]))
        for name in {word for it in inside for word in _NAME.findall(name_of(it))} - {*_MODULES}:
            sides = (it for it in self._subject.sides if name in it.survey.modules)
            if holder := own if name in own.survey.defined else next(sides, None):
                homes[holder.survey.modules.get(name) or holder.source.module].add(name)
            if name in nodes.LINKS and not (holder and name in holder.survey.modules):
                raise Unwritable  # only a box makes nodes from a list of their values
        return homes


def _raising(call: str, ours: Outcome, theirs: Outcome) -> list[str]:
    name, _, code = str(ours[RAISED]).partition("(")
    line = f"    list({call})" if messages.ITEMS in ours else f"    {call}"
    if code:
        return [
            f"with pytest.raises({name}) as caught:",
            line,
            f"assert caught.value.code == {code[:-1]}",
        ]
    if hasattr(builtins, name) and RAISED not in theirs:
        return [f"with pytest.raises({name}):", line]
    kind = name if hasattr(builtins, name) else "Exception"
    return [f"with pytest.raises({kind}) as caught:", line, f"assert caught.typename == {name!r}"]
