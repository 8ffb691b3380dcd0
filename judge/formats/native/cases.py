"""The `cases` of a spec, written out or to be generated, and the points of their groups."""

import ast
import math
import warnings
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from judge import text
from judge.engine.inputs import FROM_BOUNDS
from judge.formats.native.arguments import argument_nodes, without_constructor
from judge.formats.native.bounds import read_narrowings
from judge.formats.native.case_options import AS_BLOCK, read_options, read_text
from judge.formats.native.grids import check_comment
from judge.formats.native.values import Parameters, ValueReader
from judge.model.cases import Case, CaseOptions, pack
from judge.model.console import ANYTHING
from judge.model.interfaces import Console, Function, Stdio, TestSuite
from judge.model.problem import Problem
from judge.model.scoring import Group
from judge.model.types import DictType, RepliesType, Scalar, Type
from judge.yamlio.nodes import Node, ScalarNode, Style, child, is_empty
from judge.yamlio.schema import Section

REFERENCE = "reference.py"
_MAX_CASES = 100_000
_DEFAULT_POINTS = 100.0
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
    case_options: CaseOptions = CaseOptions()
    packed_output: bytes | None = None  # unless the reference is to supply it


class Spec(NamedTuple):
    """What a problem.yaml says, before any of the problem's Python has run."""

    problem: Problem  # with no cases
    cases: tuple[Case | GeneratedCase, ...]


@dataclass(frozen=True)
class CaseReader:
    """The reader of `cases`. It skips the values whose declared type is faulty, and so None."""

    spec: Section
    values: ValueReader
    keyword: str  # of the interface
    parameters: Parameters | None
    answer_type: Type | None
    reference: Path  # which need not exist
    usual: CaseOptions  # the spec's, for every case
    is_printed: bool = False  # a function's answer

    @classmethod
    def of(cls, problem: Problem, spec: Section, values: ValueReader) -> "CaseReader":
        """Return a reader for further cases of a problem."""
        given, reference = problem.interface, problem.reference or problem.file.with_name(REFERENCE)
        usual = read_options(spec, given.keyword, values.includes, problem.options)
        rest = given.answer_type, reference, usual, given.is_printed
        return cls(spec, values, given.keyword, {**given.parameters}, *rest)

    def read(self, *, is_required: bool) -> tuple[tuple[Case | GeneratedCase, ...], Group]:
        """Return the cases, and the groups that score them."""
        if is_required:
            self.spec.require("cases")
            if self.spec.get("cases") == []:
                self.spec.refuse("cases", "must not be empty")
        lines: dict[str, int] = {}
        found: list[Case | GeneratedCase] = []
        for index, entry in self._entries():
            new = list(self._cases(entry, entry.get("name", str(index + 1))))
            if clash := next((case.name for case in new if case.name in lines), None):
                entry.refuse("name", f"the case on line {lines[clash]} is also named {clash!r}")
            lines |= {case.name: case.line for case in new}
            found += new
            if len(found) > _MAX_CASES:
                self.spec.refuse("cases", f"a problem has at most {_MAX_CASES:,} cases")
                break
        return tuple(found), read_scoring(self.spec, found)

    def _entries(self) -> list[tuple[int, Section]]:
        """Return the items of `cases`, and accept LeetCode's keys, which the schema lacks."""
        entries, accepted = list(self.spec.sections("cases")), set()
        for _, entry in entries if self.keyword != TestSuite.keyword else ():
            for key in _LEETCODE_KEYS:
                if key in entry and key.lower() not in entry and "generate" not in entry:
                    entry.entries[key.lower()] = entry.entries[key]
                    accepted.add(child(entry.path, key))
        found = self.spec.faults.found
        found[:] = (f for f in found if not (f.path in accepted and "unknown key" in f.cause))
        return entries

    def _cases(self, entry: Section, name: str) -> Iterator[Case | GeneratedCase]:
        if self.keyword == TestSuite.keyword:
            cause = "does not go with `interface: assertions`"
            entry.forbid(["input", "output", "generate"], cause)
        else:
            entry.forbid(["test"], "needs `interface: assertions`")
        group, groups, line = entry.get("group", ""), self.spec.get("groups", {}), entry.node.line
        if group and group not in groups:
            entry.refuse("group", f"{group!r} is not in `groups`{text.suggestion(group, groups)}")
        hidden = entry.get("hidden", bool((groups.get(group) or {}).get("hidden")))
        own = self._own_options(entry)
        if "generate" not in entry:
            hint = "; a command line is `arguments`" * (self.keyword != Function.keyword)
            entry.forbid(["args"], f"belongs only to a case with `generate`{hint}")
            entry.forbid(["seed", "count"], "belongs only to a case with `generate`")
            if (example := entry.get("example", False)) and hidden:
                entry.refuse("example", "an example is shown, so it cannot be hidden")
            arguments, output = self._data(entry, own)
            yield Case(name, pack(arguments), output, group, hidden, example, line, entry.path, own)
            return
        entry.forbid(["input", "output", "example", "dialogue"], "does not go with `generate`")
        own_code = [self.reference.with_name("inputs.py")] * (entry.get("generate") != FROM_BOUNDS)
        needed = *own_code, self.reference
        if missing := [file.name for file in needed if not file.is_file()]:
            entry.refuse("generate", f"needs {' and '.join(missing)} beside the spec")
        generator, options = (
            entry.get("generate", ""),
            entry.read("args", partial(self._options, entry)) or {},
        )
        first_seed = entry.get("seed", zlib.crc32(name.encode(errors="replace")))
        names = [f"{name} {number + 1}" for number in range(entry.get("count", 0))] or [name]
        rest = group, hidden, line, entry.path, own, _implied_output(entry, own)
        for seed, each in enumerate(names, first_seed):
            yield GeneratedCase(each, generator, options, seed, *rest)

    def _own_options(self, entry: Section) -> CaseOptions:
        options = read_options(entry, self.keyword, self.values.includes, self.usual)
        if not self.reference.is_file() and any(text is None for _, text in options.writes):
            entry.refuse("writes", "gives no content, and there is no reference.py to supply it")
        return options

    def _options(self, entry: Section, node: Node, path: str) -> Any:
        if is_empty(node):
            return {}
        if entry.get("generate") == FROM_BOUNDS and self.parameters:
            return read_narrowings(entry.section("args"), self.parameters, self.values)
        return self.values.read(node, _OPTIONS, path)

    def _data(self, entry: Section, own: CaseOptions) -> tuple[tuple[Any, ...], bytes | None]:
        """Return a case's arguments and its packed answer."""
        if self.keyword == TestSuite.keyword:
            entry.require("test")
            return (read_code(entry, "test", self.values),), pack(None)
        if "dialogue" in entry:
            entry.forbid(["input", "output"], "does not go with `dialogue`, which states both")
            if self.reference.with_name("checker.py").is_file():
                entry.refuse("dialogue", "is compared turn by turn, so checker.py would be unused")
            typed = "".join(turn.typed for turn in own.dialogue if turn.is_answered)
            return (typed,), pack("".join(turn.printed for turn in own.dialogue))
        may_omit_input = self.keyword == Console.keyword or "arguments" in entry
        if self.parameters and not may_omit_input:
            entry.require("input")
        implied = _implied_output(entry, own)
        if "output" not in entry and not implied and not self.reference.is_file():
            entry.require("output", "is missing, and there is no reference.py to supply it")
        arguments = entry.read("input", partial(self._arguments, entry))
        arguments = arguments or ("",) * may_omit_input
        return arguments, entry.read("output", partial(self._answer, entry, arguments)) or implied

    def _arguments(self, entry: Section, node: Node, path: str) -> tuple[Any, ...]:
        if self.keyword != Function.keyword:
            return (self._stream(node, path),)
        if self.parameters is None:
            return ()
        node = self.values.includes.resolve(node, path)
        given = argument_nodes(entry, node, self.parameters, path)
        typed = ((name, type_) for name, type_ in self.parameters.items() if name in given)
        return tuple(self.values.each((given[n], t, child(path, n)) for n, t in typed if t))

    def _answer(self, entry: Section, arguments: Any, node: Node, path: str) -> bytes | None:
        if self.keyword != Function.keyword or self.is_printed:
            return pack(self._stream(node, path))
        if self.answer_type is None:
            return None
        if not isinstance(self.answer_type, RepliesType):
            return pack(self.values.read(node, self.answer_type, path))
        if len(arguments) != len(self.parameters or ()):
            return None  # the input is faulty, so the calls are not known
        node, calls = self.values.includes.resolve(node, path), arguments[-1]
        if isinstance(entry.section("input").node, ScalarNode):
            node = without_constructor(node, len(calls))
        return pack(self.values.replies(node, self.answer_type.to(calls), path))

    def _stream(self, node: Node, path: str) -> str:
        """Return text exactly as written, except that a bare value gains a line end."""
        if not isinstance(node, ScalarNode):
            raise node.error(path, f"expected text; put it in quotes, or {AS_BLOCK}")
        if node.style is Style.FILE and self.keyword != Stdio.keyword:
            return read_text(self.values.includes, node, path)
        if node.style is Style.FILE:
            return text.to_text(self.values.includes.read_bytes(node, path))
        if node.style is not Style.PLAIN:
            return node.text
        if node.wrapped:
            raise node.error(path, f"YAML joins these lines into one; {AS_BLOCK}")
        check_comment(node, path)
        return node.text and f"{node.text}\n"


def _implied_output(entry: Section, options: CaseOptions) -> bytes | None:
    """Return the output of a case that states none, if it is about a failure or a written file."""
    return pack(f"{ANYTHING}\n") if options.status or "writes" in entry else None


def read_code(section: Section, key: str, values: ValueReader) -> str:
    """Return a key's Python code if it compiles, or "" if it is absent or faulty."""
    return section.read(key, partial(_code, values)) or ""


def _code(values: ValueReader, node: Node, path: str) -> str:
    if not isinstance(node, ScalarNode) or (node.style is Style.PLAIN and node.wrapped):
        raise node.error(path, "expected Python code; write it as a literal block (`|`)")
    code, source = node.text, "the code"
    if node.style is Style.FILE:
        code, source = text.decode(values.includes.read_bytes(node, path)), node.text
    if not code.strip():
        raise node.error(path, "must not be empty")
    try:
        with warnings.catch_warnings(action="ignore"):
            warnings.filterwarnings("error", "assertion is always true")
            compile(code, path, "exec", dont_inherit=True)
            tree = ast.parse(code)
    except (SyntaxError, ValueError) as error:
        line, cause = getattr(error, "lineno", 1), getattr(error, "msg", error)
        raise node.error(path, f"line {line} of {source}: {cause}") from None
    except (RecursionError, MemoryError):
        raise node.error(path, f"{source} is nested too deeply") from None
    for part in ast.walk(tree):  # every solution would pass `f(1) == 2`
        if isinstance(part, ast.Expr) and isinstance(part.value, ast.Compare):
            cause = "this comparison checks nothing without `assert`"
            raise node.error(path, f"line {part.lineno} of {source}: {cause}")
    return code


def read_scoring(
    spec: Section, cases: Iterable[Case | GeneratedCase], weights: dict[str, float] | None = None
) -> Group:
    """Give each group its stated points, and share the rest among the other cases.

    They share equally, or by `weights`, which are then also their points by default.
    """
    members, groups = defaultdict(list), spec.section("groups")
    for case in cases:
        members[case.group].append(case.name)
    if not members:
        return Group.flat([])
    stated = {name: groups.section(name).get("points") for name in groups.entries}
    stated = {name: points for name, points in stated.items() if points is not None}
    groups.forbid(stated.keys() - members.keys(), "has points, but no case is in this group")
    shares = {
        group: math.fsum(weights[name] if weights else 1 for name in names)
        for group, names in members.items()
    }
    sharing = math.fsum(shares[group] for group in members if group not in stated)
    taken = math.fsum(stated.values())
    total = spec.get("points", _DEFAULT_POINTS if sharing and not weights else taken + sharing)
    rest = 0 if math.isclose(total, taken) else total - taken
    if rest < 0 or (rest and not sharing):
        cause = f"the groups' points add up to {taken:g}, but the problem's `points` are {total:g}"
        spec.refuse("points" if "points" in spec else "groups", cause)
    found = []
    for name, own in members.items():
        points = stated[name] if name in stated else rest * (shares[name] / (sharing or 1))
        is_weighted = weights and shares[name]
        if groups.section(name).get("scoring") == "all":
            found.append(Group(name, tuple(own), "pass-fail", "all", points, all_or_nothing=True))
        else:
            found.append(Group(name, tuple(own), "sum" if is_weighted else "share", points=points))
    return Group.flat(found)
