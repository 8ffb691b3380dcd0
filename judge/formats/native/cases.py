"""The `cases` of a spec: those written out and those to be generated."""

import zlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from judge import text
from judge.formats.native import pasted
from judge.formats.native.assertions import read_code
from judge.formats.native.streams import read_stream
from judge.formats.native.values import ValueReader, whole_items
from judge.model.cases import Case, pack
from judge.model.interfaces import Function, TestSuite
from judge.model.problem import Problem
from judge.model.types import DictType, RepliesType, Scalar, Type
from judge.yamlio.nodes import MappingNode, Node, ScalarNode, SequenceNode, child, is_empty
from judge.yamlio.parse import parse_bracketed
from judge.yamlio.schema import Section, any_resembles

MAX_CASES = 100_000

_OPTIONS = DictType(Scalar.STR, Scalar.ANY)
_LEETCODE_KEYS = ("Input", "Output", "Explanation")


class GeneratedCase(NamedTuple):
    """One generated case: `generator(random.Random(seed), **options)` of inputs.py."""

    name: str
    generator: str
    options: dict[str, Any]
    seed: int
    group: str = ""
    hidden: bool = False
    line: int = 0
    path: str = ""


class Spec(NamedTuple):
    """What a problem.yaml says. None of the problem's Python has run yet."""

    problem: Problem  # with no cases
    cases: tuple[Case | GeneratedCase, ...]


@dataclass(frozen=True)
class CaseReader:
    """A type is None where the spec's own is faulty; values of that type are passed over."""

    spec: Section
    file: Path
    parameters: dict[str, Type | None] | None
    answer_type: Type | None
    values: ValueReader
    interface: str  # its keyword
    reference_name: str

    def read_all(self) -> tuple[Case | GeneratedCase, ...]:
        cases: dict[str, Case | GeneratedCase] = {}
        found: list[Case | GeneratedCase] = []
        for index, entry in self._entries():
            name = entry.get("name", str(index + 1))
            new = (
                list(self._recipes(entry, name))
                if "generate" in entry
                else [self._case(entry, name)]
            )
            if clash := next((cases[case.name] for case in new if case.name in cases), None):
                entry.refuse("name", f"the case on line {clash.line} is also named {clash.name!r}")
            cases |= {case.name: case for case in new}
            found += new
            if len(found) > MAX_CASES:
                self.spec.refuse("cases", f"a problem has at most {MAX_CASES:,} cases")
                break
        return tuple(found)

    def _entries(self) -> list[tuple[int, Section]]:
        """The items of `cases`. LeetCode's keys are taken too, though the schema lacks them."""
        entries, taken = [], set()
        for index, entry in self.spec.sections("cases"):
            keys = [key for key in _LEETCODE_KEYS if key in entry and key.lower() not in entry]
            if self.interface == TestSuite.keyword or "generate" in entry:
                keys = []
            taken |= {child(entry.path, key) for key in keys}
            renamed = {key.lower(): entry.entries[key] for key in keys}
            entries.append((index, replace(entry, entries=entry.entries | renamed)))
        found = self.spec.faults.found
        found[:] = (f for f in found if not (f.path in taken and "unknown key" in f.cause))
        return entries

    def _case(self, entry: Section, name: str) -> Case:
        for key in ("args", "seed", "count"):
            if key in entry:
                entry.refuse(key, "belongs only to a case with `generate`")
        group, hidden = self._placement(entry)
        example = entry.get("example", False)
        if example and hidden:
            entry.refuse("example", "an example is shown, so it cannot be hidden")
        arguments: tuple[Any, ...] = ()
        with entry.faults.gathering():
            arguments = self._input(entry)
        output = None
        with entry.faults.gathering():
            output = self._output(entry, arguments)
        line = entry.node.line
        return Case(name, pack(arguments), output, group, hidden, example, line, entry.path)

    def _recipes(self, entry: Section, name: str) -> Iterator[GeneratedCase]:
        for key in ("input", "output", "example"):
            if key in entry:
                entry.refuse(key, "does not go with `generate`")
        if missing := [need for need in ("inputs.py", self.reference_name) if not self._has(need)]:
            entry.refuse("generate", f"needs {' and '.join(missing)} beside the spec")
        options = {}
        if "args" in entry and not is_empty(node := entry.value_node("args")):
            with entry.faults.gathering():
                options = self.values.read(node, _OPTIONS, child(entry.path, "args"))
        group, hidden = self._placement(entry)
        generator, line = entry.get("generate", ""), entry.node.line
        first_seed = entry.get("seed", zlib.crc32(name.encode(errors="replace")))
        names = [f"{name} {number + 1}" for number in range(entry.get("count", 0))] or [name]
        for seed, each in enumerate(names, first_seed):
            yield GeneratedCase(each, generator, options, seed, group, hidden, line, entry.path)

    def _placement(self, entry: Section) -> tuple[str, bool]:
        """The case's group, and whether it is hidden."""
        name, groups = entry.get("group", ""), self.spec.get("groups", {})
        if name and name not in groups:
            entry.refuse("group", f"{name!r} is not in `groups`{text.suggestion(name, groups)}")
        return name, entry.get("hidden", bool((groups.get(name) or {}).get("hidden")))

    def _has(self, name: str) -> bool:
        return self.file.with_name(name).is_file()

    def _output(self, entry: Section, arguments: tuple[Any, ...]) -> bytes | None:
        if self.interface == TestSuite.keyword:
            return pack(None)
        if "output" not in entry:
            if not self._has(self.reference_name):
                entry.require("output", "is missing, and there is no reference.py to supply it")
            return None
        if self.answer_type is None:
            return None
        node, path = entry.value_node("output"), child(entry.path, "output")
        if self.interface != Function.keyword:
            return pack(read_stream(node, self.values.includes, path))
        if not isinstance(self.answer_type, RepliesType):
            return pack(self.values.read(node, self.answer_type, path))
        if len(arguments) != len(self.parameters or ()):
            return None  # the input is faulty, so the calls are not known
        node = self.values.includes.resolve(node, path)
        if isinstance(entry.value_node("input"), ScalarNode):
            node = pasted.without_constructor(node, len(arguments[-1]))
        return pack(self.values.replies(node, self.answer_type.to(arguments[-1]), path))

    def _input(self, entry: Section) -> tuple[Any, ...]:
        if self.interface == TestSuite.keyword:
            entry.require("test")
            return (read_code(entry, "test", self.values.includes),)
        if self.parameters is None:
            return ()
        if "input" not in entry:
            if self.parameters:
                entry.require("input")
            return ()
        path = child(entry.path, "input")
        if self.interface != Function.keyword:
            return (read_stream(entry.value_node("input"), self.values.includes, path),)
        node = self.values.includes.resolve(entry.value_node("input"), path)
        node = (
            pasted.named_arguments(node, self.parameters, path)
            or pasted.listed_calls(node, self.parameters, path)
            or node
        )
        if isinstance(node, MappingNode):
            given = _by_name(Section.of(node, {}, path, entry.faults), list(self.parameters))
        else:
            given = _by_position(node, self.parameters, path)
        pasted.refuse_bracketed(given.values(), self.parameters, path)
        return tuple(
            self.values.each(
                (given[name], type_, child(path, name))
                for name, type_ in self.parameters.items()
                if type_ and name in given
            )
        )


def _by_name(given: Section, names: list[str]) -> dict[str, Node]:
    unknown = [name for name in given.entries if name not in names]
    for name in unknown:
        hint = "; put a space after the colon" if ":" in name else text.suggestion(name, names)
        hint = "; write `name = value` without the braces" if "=" in name else hint
        given.refuse(name, f"unknown parameter{hint}")
    for name in names:
        if name not in given and not any_resembles(unknown, name):
            given.refuse(name, "is missing")
    return {name: value for name, (_, value) in given.entries.items()}


def _by_position(node: Node, parameters: dict[str, Type | None], path: str) -> dict[str, Node]:
    if isinstance(node, ScalarNode) and len(parameters) > 1 and node.text.startswith("("):
        node = parse_bracketed(node, path)
    if isinstance(node, SequenceNode):
        items = whole_items(node, [type_ or Scalar.ANY for type_ in parameters.values()])
    else:
        items = [] if is_empty(node) else [node]
    if len(items) != len(parameters):
        form = ", ".join(f"{name}: ..." for name in parameters)
        cause = f"expected {text.count(len(parameters), 'argument')}, found {len(items)}"
        raise node.error(path, f"{cause}; write {{{form}}}")
    return dict(zip(parameters, items, strict=True))
